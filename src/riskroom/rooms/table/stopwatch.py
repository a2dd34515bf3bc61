"""When people made a table's moves, and how long they took. It all follows from the log's times."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from riskroom.engine.match import Match
from riskroom.engine.protocol import Decision
from riskroom.engine.quick import quick
from riskroom.engine.record import MoveStep
from riskroom.rooms.turnout import Count

Seconds = Annotated[float, Field(ge=0, le=10**11)]


@quick
@dataclass(frozen=True, slots=True)
class Timing:
    step: Count
    at: Seconds
    """Since 1970."""
    seconds: Seconds
    """Since the seat was asked, or last moved in that decision. Pauses are left out."""


class Stopwatch:
    """Its readings are the room's time less the table's pauses."""

    def __init__(self) -> None:
        self.timings: list[Timing] = []
        """Of every move but bots', in order."""
        self.stage_opened_at = 0.0
        self._stage_id = -1
        self._paused_at: float | None = None
        self._paused_for = 0.0
        self._opened = 0.0
        self._since: dict[int, float] = {}
        """For seats whose time does not run from the stage's opening."""
        self._laps: dict[int, tuple[int, float]] = {}
        """By step of this stage, who moved and the reading that their time ran from."""
        self._asked: Collection[int] = ()

    def _read(self, now: float) -> float:
        return (now if self._paused_at is None else self._paused_at) - self._paused_for

    def pause(self, now: float, *, paused: bool) -> None:
        self._paused_for = now - self._read(now)
        self._paused_at = now if paused else None

    def enter(self, stage_id: int, now: float) -> None:
        if stage_id != self._stage_id:
            self._stage_id, self.stage_opened_at, self._opened = stage_id, now, self._read(now)
            self._since, self._laps, self._asked = {}, {}, ()

    def restart(self, seat: int, now: float) -> None:
        """Someone new has the seat."""
        self._since[seat] = self._read(now)

    def note(self, match: Match, now: float) -> None:
        """After each step, and before entering any stage that it opens."""
        index, reading = len(match.steps) - 1, self._read(now)
        step, awaited = match.steps[index], match.awaited
        if isinstance(step, MoveStep) and step.by != "bot":
            since = self._since.get(step.seat, self._opened)
            self.timings.append(Timing(index, round(now, 3), round(max(0.0, reading - since), 3)))
            self._since[step.seat], self._laps[index] = reading, (step.seat, since)
        asked = tuple(awaited.asked) if isinstance(awaited, Decision) else ()
        for seat in asked:
            if seat not in self._asked:
                self._since[seat] = reading
        self._asked = asked

    def forget_from(self, step: int) -> None:
        """The time spent on a move that is taken back counts towards the seat's next."""
        while self.timings and self.timings[-1].step >= step:
            if lap := self._laps.pop(self.timings.pop().step, None):
                self._since[lap[0]] = lap[1]
