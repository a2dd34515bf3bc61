"""A table as a room's file holds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from riskroom.engine.record import ChanceStep, Record
from riskroom.rooms import score_sheet
from riskroom.rooms.slices import giving_way
from riskroom.rooms.table import Rewind, Table
from riskroom.rooms.table.stopwatch import Timing
from riskroom.rooms.turnout import Control, Count

IF_ANY = Field(exclude_if=lambda value: not value)
"""Left out otherwise, so that most files stay just as the first release wrote them."""


@dataclass(frozen=True, slots=True)
class ReasonInFile:
    person: Count
    step: int
    reason: str | None
    text: str


@dataclass(frozen=True, slots=True)
class TableInFile:
    teams: tuple[Count, ...]
    control: tuple[Control, ...]
    """A seat is a bot's until its first row."""
    rewinds: tuple[Rewind, ...]
    chosen_draws: tuple[str, ...]
    """The purposes of the draws that the facilitator chose."""
    record: Record
    reasons: tuple[ReasonInFile, ...] = ()
    on_paper: Annotated[bool, IF_ANY] = False
    """A time-out then stands for someone who was away, and an undo for a slip in typing."""
    impossible_moves: Annotated[Count, IF_ANY] = 0
    """On its score sheet. The record holds the nearest possible ones."""
    same_luck: Annotated[bool, IF_ANY] = False
    """It was to have the same cards as the room's other tables."""
    timings: Annotated[tuple[Timing, ...], IF_ANY] = ()
    arm: Annotated[Count | None, Field(exclude_if=lambda arm: arm is None)] = None
    """In a study: its place in the room's `arms`."""

    @property
    def undos_across_a_reveal(self) -> int:
        """On paper the dice are on the table, and going back on the sheet shows nobody anything."""
        return 0 if self.on_paper else sum(each.crossed_reveal for each in self.rewinds)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Reasons can be erased, so they are added only when a file is made."""

    table: TableInFile
    steps: dict[str, int]
    """Of its key moves, by the topic that asks why."""
    stage_id: int

    @classmethod
    def of(cls, table: Table, timings: Sequence[Timing] = ()) -> "Snapshot":
        record = table.match.record()
        draws = (step.purpose for step in giving_way(record.steps) if isinstance(step, ChanceStep))
        chosen = tuple(filter(table.draws.chosen.__contains__, draws))
        return cls(
            TableInFile(
                tuple(table.seats.teams),
                tuple(table.seats.control),
                tuple(table.rewinds),
                chosen,
                record,
                on_paper=table.on_paper,
                impossible_moves=_impossible_moves(table),
                same_luck=table.same_luck,
                timings=tuple(timings),
            ),
            {
                f"why.{table.number}.{move.action}": move.step
                for move in giving_way(table.key_moves.by_action.values())
            },
            table.stage_id,
        )


def _impossible_moves(table: Table) -> int:
    kept = table.kept_pages
    recorded = table.read_sheet().pages if kept else {}
    return sum(
        len(score_sheet.impossible(kept[key], recorded[key])) for key in kept.keys() & recorded
    )


@dataclass(frozen=True, slots=True)
class EarlierAttempt:
    """An attempt that the room went back from, to `phase` of `round`."""

    phase: str
    round: int
    fresh_dice: bool
    tables: tuple[Snapshot, ...]
