"""A game of ClimeCraft with stacked piles, played through its public steps alone."""

import tomllib
from functools import cache
from pathlib import Path

from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Decision, Pause
from riskroom.games.climecraft import GAME, Build, EndTurn

PRINTED = tomllib.loads((Path(__file__).parent / "printed.toml").read_text(encoding="utf-8"))
CARDS = {int(number): card for number, card in PRINTED["interventions"].items()}
BOX = GAME.box(GAME.edition())
RICH = {"start.money": 100, "start.materials": 100, "start.energy": 100}
COASTAL, INLAND = 0, 3
"""Seats."""
HARMLESS = 13
"""An event that does nothing to a player with low scores."""


@cache
def _edition(preset, changes):
    return GAME.edition(preset, dict(changes))


def targets(**scores):
    """Changes that give every character these targets, and no other."""
    names = ("neutrality", "adaptation", "environmental", "social", "economic")
    return {
        f"characters.{character.id}.targets.{name}": scores.get(name, 0)
        for character in BOX.characters
        for name in names
    }


class Table:
    """`cards` says what each seat draws, in order. Then come the lowest that nobody wants."""

    def __init__(self, cards=None, changes=None, *, players=2, first=0, preset=None, edition=None):
        edition = edition or _edition(preset, tuple((changes or {}).items()))
        self.match = Match(GAME, edition, [players], seed=0, auto=False)
        self.wanted = {seat: list((cards or {}).get(seat, ())) for seat in range(players)}
        self.pile = list(GAME.box(edition).deck)
        self.match.advance(*[1] * players)
        self.match.advance(first + 1)
        self._deal([seat for _ in range(edition.hand_size) for seat in range(players)])
        self.go()

    def _deal(self, seats):
        values = []
        for seat in seats:
            reserved = [card for cards in self.wanted.values() for card in cards]
            spare = [card for card in self.pile if card not in reserved]
            card = self.wanted[seat].pop(0) if self.wanted[seat] else spare[0]
            values.append(self.pile.index(card) + 1)
            self.pile.remove(card)
        self.match.advance(*values)

    def go(self):
        """Pass one pause, if there is one, and then any draws."""
        if isinstance(self.match.awaited, Pause):
            self.match.advance()
        while isinstance(awaited := self.match.awaited, Chance):
            self._deal([self.active] * len(awaited.sides))

    @property
    def active(self):
        return self.match.view().active

    def player(self, seat):
        return self.match.view().players[seat]

    def held(self, number, seat=None):
        view = self.match.view(self.active if seat is None else seat)
        return next(card for card in view.hand if card.number == number)

    def build(self, *numbers, river=None):
        for number in numbers:
            sites = [at for at in self.held(number).sites if river in (None, BOX.hexes[at].river)]
            self.match.play(self.active, Build(number, sites[0] if sites else None))

    def end_turn(self, *discard):
        """With no cards named, as a time-out would. Stops at an omen."""
        if discard:
            self.match.play(self.active, EndTurn(discard))
        else:
            self.match.time_out(self.active)
        if not isinstance(self.match.awaited, Pause):
            self.go()

    def to_omen(self):
        while isinstance(self.match.awaited, Decision):
            self.end_turn()

    def strike(self, event):
        """Play on to the next event, make it this one, and return each seat's impact."""
        self.to_omen()
        self.match.advance()
        self.match.advance(self.match.awaited.cards.index(str(event)) + 1)
        return self.match.view().aftermath.impacts
