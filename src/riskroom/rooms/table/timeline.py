"""The stages of a table's game, and all else that follows from its steps alone."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from riskroom.authoring.game import Game
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Decision, Pause
from riskroom.engine.quick import quick
from riskroom.engine.record import ChanceStep, MoveStep, Step
from riskroom.rooms.turnout import Turnout, must_move

StageKind: TypeAlias = Literal["decision", "pause", "chance", "over"]


@quick
@dataclass(frozen=True, slots=True)
class Stage:
    """A stretch of play with one screen and one countdown."""

    kind: StageKind
    phase: str = ""
    round: int = 0
    turn: int = 0

    @classmethod
    def of(cls, match: Match) -> "Stage":
        awaited = match.awaited
        if isinstance(awaited, Decision):
            return cls("decision", awaited.phase, awaited.round, awaited.turn)
        if isinstance(awaited, Pause):
            return cls("pause", awaited.phase, awaited.round)
        return cls("over" if awaited is None else "chance")


@quick
@dataclass(frozen=True, slots=True)
class Missed:
    """A decision in which a seat made no choice."""

    phase: str
    round: int


class Timeline:
    """Of a match that has taken no step yet. Going back starts a new one, or from a copy."""

    def __init__(self, match: Match) -> None:
        self.match, self._meeting = match, Game.of(match).hosting.meeting
        self.stage = Stage.of(match)
        self.stage_start = 0
        self.stage_starts: list[int] = []
        """The steps at which each pause and decision opened."""
        self.openings: dict[tuple[str, int], int] = {}
        """By phase and round, the step at which its first decision opened."""
        self.missed: defaultdict[int, tuple[Missed, ...]] = defaultdict(tuple)
        self.movers: set[int] = set()
        """Seats whose people have made a move."""
        self.turnout = Turnout(Game.of(match), len(match.seats))
        self.meetings = 0
        self.pile: tuple[str, ...] | None = None
        """The cards left in the pile that can be stacked; None until one has been drawn."""

    @property
    def at_meeting(self) -> bool:
        return self.stage.kind == "pause" and self.stage.phase == self._meeting

    def copy(self) -> Self:
        twin = copy(self)
        twin.match, twin.turnout = self.match.copy(), self.turnout.copy()
        twin.stage_starts, twin.openings = self.stage_starts.copy(), self.openings.copy()
        twin.missed, twin.movers = self.missed.copy(), self.movers.copy()
        return twin

    def apply(self, step: Step, *, checked: bool = False) -> Collection[int] | None:
        awaited = self.match.awaited
        must = must_move(awaited, step)
        changed = self.match.apply(step, checked=checked)
        self.turnout.count(len(self.match.steps) - 1, step, awaited, must=must)
        if isinstance(awaited, Chance) and awaited.cards and isinstance(step, ChanceStep):
            drawn = step.values[0]
            self.pile = awaited.cards[: drawn - 1] + awaited.cards[drawn:]
        if isinstance(step, MoveStep) and step.by == "timeout":
            self.missed[step.seat] += (Missed(self.stage.phase, self.stage.round),)
        if isinstance(step, MoveStep) and step.by == "player":
            self.movers.add(step.seat)
        stage = Stage.of(self.match)
        if stage != self.stage or not isinstance(step, MoveStep):
            self.stage, self.stage_start = stage, len(self.match.steps)
            self.meetings += self.at_meeting
            if stage.kind != "chance":
                self.stage_starts.append(self.stage_start)
            if stage.kind == "decision":
                self.openings.setdefault((stage.phase, stage.round), self.stage_start)
        return changed
