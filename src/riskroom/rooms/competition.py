"""Commands of a strategy competition. The server runs the tournament, and hands in its result."""

import secrets

from riskroom.engine.contest import Tournament
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room

_PERSON = "person "


def enter(room: Room, sender: Sender, command: commands.Enter) -> None:
    _check(room)
    if room.closed is not None:
        raise Refusal("entries_closed")
    person = room.roster.find(command.person)
    room.directory.set_entry(person.id, command.text)
    room.emit(events.Entered(person.id))


def close_entries(room: Room, sender: Sender, command: commands.CloseEntries) -> None:
    _check(room)
    if room.closed is not None:
        raise Refusal("moved_on")
    if not room.directory.entries:
        raise Refusal("no_entries")
    room.emit(events.EntriesClosed(command.games, secrets.randbelow(10**9), command.reference))


def reopen_entries(room: Room, sender: Sender, command: commands.ReopenEntries) -> None:
    _check(room)
    room.emit(events.EntriesReopened(failed=False))


def hand_in(
    room: Room, now: float, closed: events.EntriesClosed, result: Tournament | None
) -> None:
    """Record the tournament that `closed` asked for, or with None that it could not be run."""
    if room.closed == closed and room.result is None:
        room.begin(now)
        room.emit(events.EntriesReopened(failed=True) if result is None else events.Ranked(result))
        room.end()


def entries_to_run(room: Room) -> dict[str, str]:
    """By a label that holds no name, since the result goes in the log."""
    return {label_of(person): text for person, text in sorted(room.directory.entries.items())}


def label_of(person: int) -> str:
    return f"{_PERSON}{person}"


def name_behind(room: Room, label: str) -> str | None:
    """Empty for someone since removed, and None for a reference entry."""
    if not label.startswith(_PERSON):
        return None
    return room.directory.names.get(int(label.removeprefix(_PERSON)), "")


def _check(room: Room) -> None:
    if not room.competes:
        raise Refusal("not_allowed")
