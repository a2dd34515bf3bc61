"""What can be done with the cards in a hand."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from typing import Literal, Self, TypeAlias

from riskroom.authoring import maker
from riskroom.games.climecraft.amounts import NOTHING, Resources
from riskroom.games.climecraft.bank import make_up
from riskroom.games.climecraft.box import CardTerms, ClimeCraftBox, Sites
from riskroom.games.climecraft.moves import Bank, Build

Combos: TypeAlias = dict[int, tuple[int, int]]
"""For each card whose combo a player has enabled, its number and its enabler's."""
Obstacle: TypeAlias = Literal["no_site", "resources"]


@dataclass(slots=True)
class HandCard:
    """A card as it would play now, were it its holder's turn. Views share these."""

    number: int
    terms: CardTerms
    """After its combo, if that is active."""
    enabler: int | None
    """The played card that makes its combo active."""
    enabler_in_hand: int | None
    """A card in the same hand that would, if played first."""
    sites: tuple[int, ...]
    obstacle: Obstacle | None
    short: Resources
    bank_trades: tuple[Bank, ...]
    """Trades that would make it playable. Empty if it is already, or if none would."""


Appraisal: TypeAlias = tuple[tuple[HandCard, ...], dict[int, tuple[Build, ...]], tuple[int, ...]]
"""Each card as its holder sees it, the ways to play each, and the cards that have no site."""


@dataclass(slots=True)
class _Prospect:
    """What is known of a card before looking at its holder's resources and other cards."""

    cost: Resources
    paid_for: HandCard
    builds: tuple[Build, ...]
    wants: tuple[int, ...]
    """The cards that would enable its combo, if none has been played."""
    beside: dict[int, HandCard]
    """`paid_for`, when it is held with each of those."""


class Openings:
    """Where each card can go in one city. Games share it: a full hex makes a new one."""

    __slots__ = ("_box", "_full", "_prospects", "_rate", "_sites")

    def __init__(self, box: ClimeCraftBox, sites: Sites, full: frozenset[int]) -> None:
        self._box, self._rate, self._sites, self._full = box, box.bank_rate, sites, full
        self._prospects: dict[object, _Prospect] = {}
        """Those worked out so far, by the card's number, or its entry in `Combos`."""

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def without(self, site: int) -> "Openings":
        return Openings(self._box, self._sites, self._full | {site})

    def appraise(self, hand: list[int], combos: Combos, held: Resources) -> Appraisal:
        """A card needs its cost and, unless it is general, a hex with room."""
        money, materials, energy = held.money, held.materials, held.energy
        cards, builds = [], {}
        without_site: tuple[int, ...] = ()
        for number in hand:
            try:
                prospect = self._prospects[combos.get(number, number)]
            except KeyError:
                prospect = self._work_out(number, combos.get(number))
            card, cost = prospect.paid_for, prospect.cost
            for enabler in prospect.wants:
                if enabler in hand and (enabler != number or hand.count(number) > 1):
                    card = prospect.beside[enabler]
                    break
            if card.obstacle:
                without_site += (number,)
            if money < cost.money or materials < cost.materials or energy < cost.energy:
                short, trades = make_up(
                    self._rate, money - cost.money, materials - cost.materials, energy - cost.energy
                )
                card = HandCard(
                    number, card.terms, card.enabler, card.enabler_in_hand, card.sites,
                    card.obstacle or "resources", short, () if card.obstacle else trades,
                )  # fmt: skip
            else:
                builds[number] = prospect.builds
            cards.append(card)
        return tuple(cards), builds, without_site

    def _work_out(self, number: int, combo: tuple[int, int] | None) -> _Prospect:
        enabler = combo[1] if combo else None
        card = self._box.cards[number]
        sites = tuple(filterfalse(self._full.__contains__, self._sites[number]))
        terms = card.combo.terms if card.combo and enabler else card.terms
        builds = tuple(map(builds_of(number).__getitem__, sites if card.needs_site else (None,)))
        obstacle: Obstacle | None = None if builds else "no_site"
        paid_for = HandCard(number, terms, enabler, None, sites, obstacle, NOTHING, ())
        wants = card.combo.after if card.combo and not enabler else ()
        beside = {
            each: HandCard(number, terms, None, each, sites, obstacle, NOTHING, ())
            for each in wants
        }
        prospect = _Prospect(terms.cost, paid_for, builds, wants, beside)
        self._prospects[combo or number] = prospect
        return prospect


def first_openings(box: ClimeCraftBox) -> dict[str, Openings]:
    """By city, before anything is built."""
    if len(box.openings) < len(box.cities):
        for city, sites in box.sites.items():
            box.openings[city] = Openings(box, sites, frozenset())
    return dict(box.openings)


_build = maker(Build)


class _Builds(dict[int | None, Build]):
    """The moves that play one card, by hex."""

    def __init__(self, card: int) -> None:
        self._card = card

    def __missing__(self, site: int | None) -> Build:
        self[site] = _build(self._card, site)
        return self[site]


builds_of = lru_cache(maxsize=512)(_Builds)
"""The same objects each time, which the engine finds quickest among the legal moves."""
