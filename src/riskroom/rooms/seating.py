"""Commands by which people take, leave and swap seats once the game has begun."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.lobby import open_table
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_TEAMS
from riskroom.rooms.table import Table


def take_seat(room: Room, sender: Sender, command: commands.TakeSeat) -> None:
    person = room.roster.find(command.person)
    if room.status != "playing":
        raise Refusal("finished" if room.tables else "not_started")
    if person.table is not None:
        if command.seat is not None:
            _take_another(room, person, room.running(person.table, command.seat), command.seat)
    elif room.locked and sender.role == "player":
        raise Refusal("locked")
    elif not seat_latecomers(room, [person], command.team):
        raise Refusal("no_free_seat")


def leave_seat(room: Room, sender: Sender, command: commands.LeaveSeat) -> None:
    person = room.roster.find(command.person)
    kept = tuple(seat for seat in person.seats if seat != command.seat)
    if person.table is None or not kept:
        raise Refusal("not_allowed")
    room.emit(events.Seated(person.id, room.running(person.table).number, kept))


def swap(room: Room, sender: Sender, command: commands.Swap) -> None:
    one, other = room.roster.find(command.person), room.roster.find(command.other)
    if room.status == "finished":
        raise Refusal("finished")
    changes: list[events.Event] = []
    for person, to in ((one, other), (other, one)):
        if not room.tables:
            changes.append(events.Placed(person.id, to.team, to.chair))
            continue
        if person.table is not None:
            room.running(person.table)
        changes.append(events.Seated(person.id, to.table, to.seats))
    for person, to in ((one, other), (other, one)):
        if to.table is not None and room.is_lent(person):
            changes += [events.Lent(to.table, seat, to_bot=True) for seat in to.seats]
    for change in changes:
        room.emit(change)


def vacancies(room: Room) -> dict[int, int]:
    """How many latecomers each team can take, counting tables that would open for them."""
    free = Counter(table.team_of[seat] for table, seat in _free_seats(room))
    return dict(free) | dict.fromkeys(_unopened(room, spare=not free), room.settings.chairs)


def seat_latecomers(room: Room, people: Sequence[Person], wanted: int | None) -> bool:
    """Seat people in the team they want if it has space, or else the first that takes them all."""
    spare = next(_free_seats(room), None) is None
    unopened = _unopened(room, spare=spare)
    if unopened and (spare or wanted in unopened):
        open_table(room, [wanted if wanted is not None and wanted in unopened else unopened[0]])
    free = [(table.team_of[seat], table.number, seat) for table, seat in _free_seats(room)]
    space = Counter(team for team, _, _ in free)
    free.sort(key=lambda each: (each[0] != wanted, -min(space[each[0]], len(people))))
    for person, (_, table, seat) in zip(people, free, strict=False):
        room.emit(events.Seated(person.id, table, (seat,)))
    return bool(free)


def _free_seats(room: Room) -> Iterator[tuple[Table, int]]:
    """A seat of a running game for each person that it can still take, bots' seats first."""
    for sharers in range(room.settings.per_seat):
        for table in room.tables:
            if not table.match.finished:
                seats = table.match.seats if sharers else sorted(table.bots - table.lent)
                yield from ((table, seat) for seat in seats if len(table.holders[seat]) <= sharers)


def _unopened(room: Room, *, spare: bool) -> list[int]:
    """Teams whose table can still open: the lobby's empty ones or, with `spare`, a new one."""
    if room.game.hosting.layout == "hall" or room.settings.together or room.status != "playing":
        return []
    opened = {team for table in room.tables for team in table.teams}
    teams = [team for team in range(room.settings.teams) if team not in opened]
    if spare and not teams and len(opened) < MAX_TEAMS:
        teams = [next(team for team in count() if team not in opened)]
    return teams


def _take_another(room: Room, person: Person, table: Table, seat: int) -> None:
    if room.game.hosting.layout != "allies":
        raise Refusal("not_allowed")
    if table.holders[seat]:
        raise Refusal("seat_taken")
    room.emit(events.Seated(person.id, table.number, tuple(sorted((*person.seats, seat)))))
