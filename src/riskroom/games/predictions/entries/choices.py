"""Doubts about what a clause means: trying each meaning in turn, or refusing."""

from collections.abc import Sequence
from typing import TypeVar

from riskroom.games.predictions.entries.gist import PlacedClause
from riskroom.games.predictions.entries.messages import Refused

T = TypeVar("T")


class Choices:
    """One way through an entry's doubts. `advance` moves to the next, until none is left."""

    def __init__(self) -> None:
        self.doubts: list[tuple[PlacedClause, int]] = []
        """Where each arose, and how many meanings it has."""
        self.taken: list[int] = []

    def among(self, options: Sequence[T], placed: PlacedClause) -> T:
        if len(options) == 1:
            return options[0]
        if len(self.taken) == len(self.doubts):
            self.taken.append(0)
        self.doubts.append((placed, len(options)))
        return options[self.taken[len(self.doubts) - 1]]

    def either(self, placed: PlacedClause) -> bool:
        return self.among((False, True), placed)

    def advance(self) -> bool:
        while self.taken and self.taken[-1] + 1 == self.doubts[len(self.taken) - 1][1]:
            self.taken.pop()
        self.doubts = []
        if self.taken:
            self.taken[-1] += 1
        return bool(self.taken)


def refuse_if(unclear: bool, placed: PlacedClause) -> None:
    if unclear:
        raise Refused("two_meanings", *placed.place)
