"""A table as a room's file holds it."""

from dataclasses import dataclass

from riskroom.engine.record import ChanceStep, Record
from riskroom.rooms.results import Control, Count
from riskroom.rooms.table import Rewind, Table


@dataclass(frozen=True, slots=True)
class FiledReason:
    person: Count
    step: int
    reason: str | None
    text: str


@dataclass(frozen=True, slots=True)
class FiledTable:
    teams: tuple[Count, ...]
    control: tuple[Control, ...]
    """A seat is a bot's until its first row."""
    rewinds: tuple[Rewind, ...]
    chosen_draws: tuple[str, ...]
    """The purposes of the draws that the facilitator chose."""
    record: Record
    reasons: tuple[FiledReason, ...] = ()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Reasons can be erased, so they are added only when a file is made."""

    table: FiledTable
    steps: dict[str, int]
    """Of its key moves, by the topic that asks why."""
    stage_id: int

    @classmethod
    def of(cls, table: Table) -> "Snapshot":
        record = table.match.record()
        draws = (step.purpose for step in record.steps if isinstance(step, ChanceStep))
        chosen = tuple(filter(table.chosen_draws.__contains__, draws))
        return cls(
            FiledTable(
                tuple(table.teams), tuple(table.control), tuple(table.rewinds), chosen, record
            ),
            {f"why.{table.number}.{move.action}": move.step for move in table.key_moves.values()},
            table.stage_id,
        )


@dataclass(frozen=True, slots=True)
class Shelved:
    """An attempt that the room went back from, to `phase` of `round`."""

    phase: str
    round: int
    fresh_dice: bool
    tables: tuple[Snapshot, ...]
