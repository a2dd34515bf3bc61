"""What the rules remember or abridge for speed is what working it out afresh would give."""

from collections import Counter
from dataclasses import fields
from itertools import combinations, product

import pytest

from riskroom.engine.bots import play_with
from riskroom.engine.match import Match
from riskroom.games.climecraft import GAME, Bank, Build, EndTurn
from riskroom.games.climecraft.amounts import RESOURCES, Resources
from riskroom.games.climecraft.bank import make_up
from riskroom.games.climecraft.hands import HandCard
from tests.support.size import SOAK

SELF_ENABLING = {"interventions.15.combo.after": [15, 16], "interventions.15.copies": 20}


def shortfall(rate, *balances):
    """Spends the largest surplus, one trade at a time."""
    short = Resources(*(max(0, -each) for each in balances))
    left, trades = dict(zip(RESOURCES, balances, strict=True)), []
    for get in RESOURCES:
        for _ in range(getattr(short, get)):
            give = max(left, key=left.get)
            if left[give] < rate:
                return short, ()
            left[give] -= rate
            trades.append(Bank(give, get))
    return short, tuple(trades)


def hand_card(view, at, used):
    box, numbers = view.box, [card.number for card in view.hand]
    card = box.cards[numbers.pop(at)]
    terms, enabler = card.terms_after({built.card for built in view.me.built})
    own = [site for site in box.hexes if site.city == view.me.city]
    sites = tuple(site.id for site in own if card.fits(site) and used[site.id] < site.capacity)
    short, trades = shortfall(box.bank_rate, *(view.me.resources - terms.cost).values)
    obstacle = "resources" if short.total else None
    if card.needs_site and not sites:
        obstacle, trades = "no_site", ()
    beside = None if enabler else card.terms_after(numbers)[1]
    return HandCard(card.number, terms, enabler, beside, sites, obstacle, short, trades)


def endings(view):
    """Any cards with no site, and from a hand that is too large one more, or at least one."""
    for count in range(view.must_discard, len(view.hand) + 1):
        for cards in combinations(view.hand, count):
            if sum(card.obstacle != "no_site" for card in cards) <= view.must_discard:
                yield EndTurn(tuple(card.number for card in cards))


@pytest.mark.parametrize("rate", [2, 3])
def test_the_bank_makes_up_any_balances_from_the_largest_surplus(rate):
    for balances in product(range(-3, 13), repeat=3):
        assert make_up(rate, *balances) == shortfall(rate, *balances)


@pytest.mark.parametrize(
    ("preset", "changes"), [*((preset, {}) for preset in GAME.presets), (None, SELF_ENABLING)]
)
def test_views_and_moves_are_as_if_worked_out_afresh(preset, changes):
    edition, seen = GAME.edition(preset, changes), set()

    def checking(view, legal, rng):
        assert all(hasattr(each, f.name) for each in (view, view.me) for f in fields(each))
        used = Counter(built.hex for player in view.players for built in player.built)
        assert view.used == tuple(used[site.id] for site in view.box.hexes)
        assert view.hand == tuple(hand_card(view, at, used) for at in range(len(view.hand)))
        seen.update(card.obstacle for card in view.hand)
        if view.seat == view.active:
            playable = [card for card in view.hand if not card.obstacle]
            builds = {Build(card.number, at) for card in playable for at in card.sites or [None]}
            listed = Counter(move for move in legal if isinstance(move, Build | EndTurn))
            assert listed == Counter({*builds, *endings(view)})
        return GAME.bots["random"]()(view, legal, rng)

    for number in range(300 if SOAK else 2):
        players = (7, 2, 4, 12)[number % 4]  # With seven, two share a city and its sites.
        play_with(Match(GAME, edition, [players], seed=3, number=number), [checking] * players)
    assert seen == {None, "resources", "no_site"}
