"""Bots for ClimeCraft. They see a player's view and nothing else, and keep no memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from operator import sub
from random import Random
from statistics import fmean
from typing import TypeAlias

from riskroom.authoring import Form
from riskroom.games.climecraft.amounts import RESOURCES
from riskroom.games.climecraft.bank import make_up
from riskroom.games.climecraft.edition import Infrastructure
from riskroom.games.climecraft.hands import HandCard, builds_of
from riskroom.games.climecraft.moves import Accept, Bank, Decline, EndTurn, Move
from riskroom.games.climecraft.plans import Plan, plans
from riskroom.games.climecraft.siting import POINTS_A_ROUND, site_values, strikes_expected
from riskroom.games.climecraft.state import OpenOffer
from riskroom.games.climecraft.views import PlayerView

Legal: TypeAlias = Sequence[Move | Form[Move]]
Judge: TypeAlias = Callable[[Plan], tuple[float, ...]]
"""Says how good a plan is: higher is better."""

NEARLY_WON = 85
"""The percentage of their targets at which a rival is given nothing."""
WHIM = 0.1
"""How often the random bot tries a trade when it has nothing to build."""

SPARE_RESOURCE, INCOME, FRESH_CARD, POINT_SAVED = 0.4, 0.65, 0.8, 0.3
"""What the expert thinks each is worth, in points of distance from its targets. Found by trial."""
FAVOUR = 3
"""Likewise a card of a kind that it favours: about half of what a card scores."""


def random_bot(view: PlayerView, legal: Legal, rng: Random) -> Move:
    """Builds at random while it can, and trades now and then. It accepts any even offer."""
    if view.offers and (offer := _offer_to(view)):
        return _answer(view, offer, offer.gives.total >= offer.gets.total)
    playable = []
    for card in view.hand:
        if card.obstacle is None:
            playable.append(card)
    if playable:
        card = rng.choice(playable)
        return builds_of(card.number)[rng.choice(card.sites) if card.sites else None]
    if not isinstance(legal[-1], (Bank, Form)) or rng.random() > WHIM:  # Trades are listed last.
        return rng.choice(_endings(legal))
    move = rng.choice([each for each in legal if isinstance(each, (Bank, Form))])
    if isinstance(move, Form):
        give, get = rng.sample(RESOURCES, 2)
        swap = {give: max(-1, move.ranges[give][0]), get: min(1, move.ranges[get][1])}
        return move.fill(**{str(name): amount for name, amount in swap.items()})
    return move


def greedy_bot(view: PlayerView, legal: Legal, rng: Random) -> Move:
    """Plays the affordable set that gets nearest its targets, and past them the highest scoring.

    Where hazards strike the map, it builds where a card protects most of its own residents.
    """
    targets = view.me.targets.values

    def judge(plan: Plan) -> tuple[float, ...]:
        return sum(map(min, plan.scores, targets)), sum(plan.scores), plan.left

    def site(card: HandCard) -> int:
        values = site_values(view, [card], strikes_expected(view), rivalry=0)
        return _best_site(view, card, values[card.number])

    return _play(view, legal, judge, site)


@dataclass(frozen=True, slots=True)
class Expert:
    """Invests in income early, wastes little at the bank, and works on its furthest targets.

    Where hazards strike the map, it counts the points that a card would save on its best site.
    Each setting takes one thing away, or overdoes it, so that the lab can say what that is worth.
    """

    sites: bool = True
    """Without, it builds on any legal hex, and values a card by the average of those."""
    forecast: bool = True
    """Without, it knows which hazards have yet to strike, but not which is next."""
    caution: float = 1
    """What it makes of a point that a hazard would take. At 0 it plays as if none could."""
    thrift: float = 1
    """What it makes of income."""
    favours: tuple[Infrastructure, ...] = ()
    """The kinds of card that it builds for their own sake."""

    def __call__(self, view: PlayerView, legal: Legal, rng: Random) -> Move:
        targets, cards = view.me.targets.values, view.box.cards
        turns_left = max(1.0, max(map(sub, targets, view.me.scores.values)) / POINTS_A_ROUND - 1)
        expected = strikes_expected(view, forecast=self.forecast) if self.caution else {}
        rivalry = 1 / (len(view.players) - 1)
        values = site_values(view, view.hand, expected, rivalry)
        saves = {
            number: (max if self.sites else fmean)(by_site or [0.0])
            for number, by_site in values.items()
        }
        extras = {
            number: self.caution * POINT_SAVED * saved
            + FAVOUR * (cards[number].type in self.favours)
            for number, saved in saves.items()
        }

        def judge(plan: Plan) -> tuple[float, ...]:
            gaps = [gap for gap in map(sub, targets, plan.scores) if gap > 0]
            if not gaps or view.final_round:
                return -sum(gaps), sum(plan.scores), plan.left
            distance = sum([gap**3 for gap in gaps]) ** (1 / 3)  # The widest gaps count most.
            prospects = (
                SPARE_RESOURCE * plan.left
                + self.thrift * INCOME * plan.income * turns_left
                + FRESH_CARD * len(plan.cards)
                + sum(map(extras.__getitem__, plan.cards))
            )
            return -inf, prospects - distance

        def site(card: HandCard) -> int:
            if not self.sites:
                return rng.choice(card.sites)
            return _best_site(view, card, values[card.number])

        return _play(view, legal, judge, site)


expert_bot = Expert()


def _play(view: PlayerView, legal: Legal, judge: Judge, site: Callable[[HandCard], int]) -> Move:
    if offer := _offer_to(view):
        return _answer(view, offer, _gains_by(view, offer, judge))
    plan = max(plans(view, view.me.resources), key=judge)
    if min(plan.lowest) < 0:
        return make_up(view.box.bank_rate, *plan.lowest)[1][0]
    if plan.cards:
        card = next(each for each in view.hand if each.number == plan.cards[0])
        return builds_of(card.number)[site(card) if card.sites else None]
    return max(_endings(legal), key=lambda move: _relief(view, move))


def _best_site(view: PlayerView, card: HandCard, values: Sequence[float]) -> int:
    """Of equal sites, green cards take the river, against floods, and others spread out."""
    hexes, green = view.box.hexes, view.box.cards[card.number].type == "green"
    best = max(values)
    sites = [at for at, value in zip(card.sites, values, strict=True) if value == best]
    return min(sites, key=lambda at: (hexes[at].river != green, view.used[at]))


def _endings(legal: Legal) -> list[EndTurn]:
    return [move for move in legal if type(move) is EndTurn]


def _relief(view: PlayerView, move: EndTurn) -> tuple[int, float]:
    """Best to be rid of: every card with no site, then the dearest for its points."""
    cards = [card for card in view.hand if card.number in move.discard]
    price = sum(card.terms.cost.total / (1 + card.terms.scores.total) for card in cards)
    return len(move.discard), price


def _offer_to(view: PlayerView) -> OpenOffer | None:
    for offer in view.offers:
        if offer.to == view.seat:
            return offer
    return None


def _answer(view: PlayerView, offer: OpenOffer, attractive: bool) -> Move:
    helps_a_winner = offer.gets.total > 0 and view.players[offer.seat].percent >= NEARLY_WON
    accepts = attractive and offer.payable and not helps_a_winner
    return Accept(offer.id) if accepts else Decline(offer.id)


def _gains_by(view: PlayerView, offer: OpenOffer, judge: Judge) -> bool:
    """Whether its next cards would be better for it, at a price below the bank's."""
    if not offer.payable or offer.gets.total >= view.box.bank_rate * offer.gives.total:
        return False
    held = view.me.resources
    if view.seat != view.active:
        held += view.me.income
    traded = held + offer.gives - offer.gets
    return max(map(judge, plans(view, traded))) > max(map(judge, plans(view, held)))
