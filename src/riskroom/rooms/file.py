"""A room's file: its records, and who controlled each seat. It holds no key or rejoin code."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from pydantic import StrictInt, TypeAdapter

from riskroom.engine.contest import Tournament
from riskroom.engine.record import ChanceStep, Record, lay_out
from riskroom.rooms.competition import entries_to_run
from riskroom.rooms.results import Control
from riskroom.rooms.room import Room
from riskroom.rooms.table import Rewind, Table

ROOM_FILE_VERSION = 1


@dataclass(frozen=True, slots=True)
class FiledPerson:
    id: int
    name: str
    table: int | None
    seats: tuple[int, ...]
    """When the file was made."""


@dataclass(frozen=True, slots=True)
class FiledTable:
    teams: tuple[int, ...]
    control: tuple[Control, ...]
    """A seat is a bot's until its first row."""
    rewinds: tuple[Rewind, ...]
    chosen_draws: tuple[str, ...]
    """The purposes of the draws that the facilitator chose."""
    record: Record


@dataclass(frozen=True, slots=True)
class FiledCompetition:
    entries: dict[str, str]
    """By the labels that the result uses."""
    result: Tournament


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomFile:
    format: Literal["riskroom-room"] = "riskroom-room"
    version: StrictInt = ROOM_FILE_VERSION
    game: str
    preset: str
    code: str
    title: str
    opened: datetime
    people: tuple[FiledPerson, ...]
    tables: tuple[FiledTable, ...]
    competition: FiledCompetition | None = None
    """Once it has a result."""

    def to_json(self) -> str:
        return lay_out(ROOM_FILE.dump_python(self, mode="json"))


ROOM_FILE = TypeAdapter(RoomFile)


def room_file(room: Room) -> RoomFile:
    """A snapshot: later play does not change it."""
    return RoomFile(
        game=room.game.name,
        preset=room.settings.preset,
        code=room.code,
        title=room.title,
        opened=datetime.fromtimestamp(int(room.opened_at), UTC),
        people=tuple(
            FiledPerson(person.id, room.directory.names[person.id], person.table, person.seats)
            for person in room.roster.people.values()
        ),
        tables=tuple(map(_filed, room.tables)),
        competition=FiledCompetition(entries_to_run(room), room.result) if room.result else None,
    )


def _filed(table: Table) -> FiledTable:
    record = table.match.record()
    draws = (step.purpose for step in record.steps if isinstance(step, ChanceStep))
    chosen = tuple(filter(table.chosen_draws.__contains__, draws))
    return FiledTable(
        tuple(table.teams), tuple(table.control), tuple(table.rewinds), chosen, record
    )
