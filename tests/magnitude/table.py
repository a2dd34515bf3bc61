"""A game of Magnitude with scripted cards, which can be put straight into any position."""

import riskroom
from riskroom.engine.protocol import Chance
from riskroom.games.magnitude import Done, Fundraise
from riskroom.games.magnitude.rules import _initiative_pile

GOALS = "poverty education gender children mothers diseases environment partnership".split()  # noqa: SIM905
EDUCATION, WELFARE, HEALTH, ENVIRONMENT = range(4)
UNNAMED_DRM = ["ecosystems", "power"]
"""No disaster names these."""


def spread(cards):
    """So many MDG cards, a level at a time across all the goals."""
    return {goal: (cards + 7 - index) // 8 for index, goal in enumerate(GOALS)}


class Table:
    def __init__(self, nation="valleys", preset=None, initiatives=(), **changes):
        changes = {"nation": nation, **changes}
        self.match = riskroom.new_game(
            "magnitude", preset=preset, changes=changes, seed=1, auto=False
        )
        self._initiatives = list(initiatives)
        self.go_on()
        self.go_on()

    @property
    def view(self):
        return self.match.view()

    @property
    def money(self):
        return [ministry.money for ministry in self.view.ministries]

    def holding(self, levels=None, drm=()):
        self.match._state.levels.update(levels or {})
        self.match._state.drm = tuple(drm)
        return self

    def go_on(self):
        """Leave a pause, and turn up any Global Initiatives that are due."""
        if self.view.phase in ("intro", "disaster"):
            self.match.advance()
        while self.view.phase == "initiative":
            left = _initiative_pile(self.match._state)
            self.match.advance(left.index(self._initiatives.pop(0)) + 1 if self._initiatives else 1)
        return self

    def finish_investing(self, move=None):
        for seat in self.match.waiting():
            self.match.play(seat, move or Done())
        return self

    def turn(self, card):
        """End the year's investing, and turn this disaster card."""
        self.finish_investing().match.advance()
        assert isinstance(self.match.awaited, Chance)
        self.match.advance(self.match.awaited.cards.index(card) + 1)
        return self.view.strikes[-1]

    def next_year(self, card="wave", *, fundraise=False):
        """Losses, if any, fall by default."""
        self.finish_investing(Fundraise() if fundraise else None).turn(card)
        self.go_on()
        while self.view.phase == "losses":
            self.match.time_out(self.view.chooser)
        return self.go_on()
