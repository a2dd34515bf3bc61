"""A room's file: its records, who controlled each seat, and people's answers. It holds no key."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal

from pydantic import StrictInt, TypeAdapter

from riskroom.engine.contest import Tournament
from riskroom.engine.record import lay_out
from riskroom.rooms.competition import entries_to_run
from riskroom.rooms.filed import FiledReason, FiledTable, Snapshot
from riskroom.rooms.results import Count
from riskroom.rooms.room import Room
from riskroom.rooms.survey import ACTIONS, CONSENT, Answer, Picked, Survey, When

ROOM_FILE_VERSION = 1

_TIMES: tuple[When, ...] = ("before", "after", "live")


@dataclass(frozen=True, slots=True)
class FiledPerson:
    id: Count
    name: str
    table: int | None
    seats: tuple[int, ...]
    """When the file was made."""
    consent: bool | None = None


@dataclass(frozen=True, slots=True)
class FiledAttempt:
    """Games that the room went back from, to try again from `phase` of `round`."""

    phase: str
    round: Count
    fresh_dice: bool
    tables: tuple[FiledTable, ...]


@dataclass(frozen=True, slots=True)
class FiledAnswer:
    person: Count
    when: When
    question: str
    value: Picked
    text: str
    approved: bool


@dataclass(frozen=True, slots=True)
class FiledAction:
    team: Count
    number: Count
    person: Count
    """Who wrote it down."""
    text: str
    approved: bool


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
    earlier: tuple[FiledAttempt, ...] = ()
    survey: Survey = field(default_factory=Survey)
    answers: tuple[FiledAnswer, ...] = ()
    actions: tuple[FiledAction, ...] = ()
    competition: FiledCompetition | None = None
    """Once it has a result."""

    @property
    def attempts(self) -> list[tuple[FiledTable, ...]]:
        """The tables of each, the latest last."""
        return [*(attempt.tables for attempt in self.earlier), self.tables]

    def to_json(self) -> str:
        return lay_out(ROOM_FILE.dump_python(self, mode="json"))


ROOM_FILE = TypeAdapter(RoomFile)


def room_file(room: Room) -> RoomFile:
    """A snapshot: later play does not change it."""
    by_topic: dict[str, list[tuple[int, Answer]]] = {}
    for person, given in sorted(room.directory.answers.items()):
        for topic, answer in given.items():
            by_topic.setdefault(topic, []).append((person, answer))

    def filed(snapshots: Iterable[Snapshot]) -> Iterator[FiledTable]:
        for snapshot in snapshots:
            reasons = (
                FiledReason(
                    person, step, None if each.value is None else str(each.value), each.text
                )
                for topic, step in snapshot.steps.items()
                for person, each in by_topic.get(topic, ())
            )
            yield replace(snapshot.table, reasons=tuple(reasons))

    consents = {person: bool(answer.value) for person, answer in by_topic.get(CONSENT, ())}
    answers = (
        FiledAnswer(person, when, question.id, each.value, each.text, each.approved)
        for when in _TIMES
        for question in room.survey.asked(when)
        for person, each in by_topic.get(f"{when}.{question.id}", ())
        if not isinstance(each.value, str)
    )
    actions = (
        FiledAction(each.value, number, person, each.text, each.approved)
        for number in ACTIONS
        for person, each in by_topic.get(f"action.{number}", ())
        if isinstance(each.value, int)
    )
    names = room.directory.names
    return RoomFile(
        game=room.game.name,
        preset=room.settings.preset,
        code=room.code,
        title=room.title,
        opened=datetime.fromtimestamp(int(room.opened_at), UTC),
        people=tuple(
            FiledPerson(each.id, names[each.id], each.table, each.seats, consents.get(each.id))
            for each in room.roster.people.values()
        ),
        tables=tuple(filed(map(Snapshot.of, room.tables))),
        earlier=tuple(
            FiledAttempt(each.phase, each.round, each.fresh_dice, tuple(filed(each.tables)))
            for each in room.earlier
        ),
        survey=room.survey,
        answers=tuple(answers),
        actions=tuple(sorted(actions, key=lambda action: action.team)),
        competition=FiledCompetition(entries_to_run(room), room.result) if room.result else None,
    )
