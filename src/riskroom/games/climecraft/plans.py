"""For bots: every set of cards in a hand that could be played this turn."""

from operator import add, sub
from typing import NamedTuple

from riskroom.games.climecraft.amounts import Resources
from riskroom.games.climecraft.moves import Bank
from riskroom.games.climecraft.trading import make_up
from riskroom.games.climecraft.views import PlayerView


class Plan(NamedTuple):
    """Bank trades, then cards in order, and where they would leave the player."""

    trades: tuple[Bank, ...]
    cards: tuple[int, ...]
    scores: tuple[int, ...]
    left: int
    """Resources unspent, of any kind."""
    income: int
    """Resources that it adds to every later turn."""


def plans(view: PlayerView, held: Resources) -> list[Plan]:
    """The first is to play nothing. Enablers are played first, and then cards that pay at once."""
    box, rate = view.box, view.box.bank_rate
    cards = [box.cards[card.number] for card in view.hand if card.obstacle != "no_site"]
    cards.sort(key=lambda card: (not card.enables, -card.terms.once.total, card.number))
    played = tuple(built.card for built in view.me.built)
    found = [Plan((), (), view.me.scores.values, held.total, 0)]

    def extend(plan: Plan, start: int, balance: tuple[int, ...], lowest: tuple[int, ...]) -> None:
        """`balance` leaves out the bank, which must cover the `lowest` that it ever gets."""
        for index in range(start, len(cards)):
            card = cards[index]
            if index > start and card is cards[index - 1]:
                continue
            terms = card.terms_after(played + plan.cards)[0]
            paid = tuple(map(sub, balance, terms.cost.values))
            if sum(paid) < 0:
                continue
            low = tuple(map(min, lowest, paid))
            short, trades = make_up(rate, *low)
            if len(trades) == short.total:
                after = tuple(map(add, paid, terms.once.values))
                longer = Plan(
                    trades,
                    (*plan.cards, card.number),
                    tuple(map(add, plan.scores, terms.scores.values)),
                    sum(after) - len(trades) * (rate - 1),
                    plan.income + terms.income.total,
                )
                found.append(longer)
                extend(longer, index + 1, after, low)

    extend(found[0], 0, held.values, held.values)
    return found
