"""Commands by which people come, go, and change phone or seat."""

from collections import Counter
from collections.abc import Iterator

from riskroom.rooms import commands, events, lobby
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_PER_PHONE
from riskroom.rooms.table import Table


def join(room: Room, sender: Sender, command: commands.Join) -> None:
    roster, count = room.roster, len(command.names)
    device = sender.device if sender.role == "player" else None
    if room.status == "finished":
        raise Refusal("finished")
    if device is not None:
        if room.locked:
            raise Refusal("locked")
        _check_phone(room, device, count)
    if len(roster.people) + count > room.settings.capacity:
        raise Refusal("room_full")
    names: list[str] = []
    for typed in command.names:
        names.append(room.directory.usable_name(typed, numbered=command.offered, also=names))
    if command.team is not None and not room.tables:
        lobby.check_space(room, command.team, count)

    people = []
    for name in names:
        number = roster.next_id
        room.emit(events.Joined(number, device))
        room.directory.set_name(number, name)
        room.directory.issue_code(number)
        people.append(roster.people[number])
    if room.competes:
        return
    if room.tables:
        if not command.watch:
            _take_over_bots(room, people, command.team)
    elif command.team is None:
        lobby.place_together(room, people)
    else:
        for person in people:
            room.emit(events.Placed(person.id, command.team))
    if room.settings.purpose == "solo" and not room.tables:
        lobby.begin_game(room, keep_empty_teams=True)


def rejoin(room: Room, sender: Sender, command: commands.Rejoin) -> None:
    person = room.roster.find(room.directory.owner_of(command.code))
    if person.device != sender.device:
        _check_phone(room, sender.device, 1)
        room.emit(events.Attached(person.id, sender.device))


def take_seat(room: Room, sender: Sender, command: commands.TakeSeat) -> None:
    person = room.roster.find(command.person)
    if room.status != "playing":
        raise Refusal("finished" if room.tables else "not_started")
    if room.locked and sender.role == "player":
        raise Refusal("locked")
    if person.place is None and not _take_over_bots(room, [person], command.team):
        raise Refusal("no_free_seat")


def remove(room: Room, sender: Sender, command: commands.Remove) -> None:
    person, own_wish = room.roster.find(command.person), sender.role == "player"
    if own_wish and room.status != "lobby":
        raise Refusal("already_started")
    room.emit(events.Removed(person.id, own_wish))
    room.directory.erase(person.id)


def rename(room: Room, sender: Sender, command: commands.Rename) -> None:
    person = room.roster.find(command.person)
    room.directory.set_name(person.id, room.directory.usable_name(command.name, owner=person.id))
    room.emit(events.Renamed(person.id))


def sign_out(room: Room, sender: Sender, command: commands.SignOut) -> None:
    person = room.roster.find(command.person)
    room.emit(events.Attached(person.id, None))
    room.directory.issue_code(person.id)


def swap(room: Room, sender: Sender, command: commands.Swap) -> None:
    one, other = room.roster.find(command.person), room.roster.find(command.other)
    if room.status == "finished":
        raise Refusal("finished")
    changes: list[events.Event] = (
        [events.Seated(one.id, other.place), events.Seated(other.id, one.place)]
        if room.tables
        else [events.Placed(one.id, other.team), events.Placed(other.id, one.team)]
    )
    for person, to in ((one, other.place), (other, one.place)):
        if to and person.place and person.place[1] in room.tables[person.place[0]].lent:
            changes.append(events.Lent(*to, to_bot=True))
    for change in changes:
        room.emit(change)


def free_seats(room: Room) -> Iterator[tuple[Table, int]]:
    """Seats of running games that nobody holds, in order."""
    for table in room.tables:
        if not table.match.finished:
            yield from ((table, seat) for seat in sorted(table.bots - table.lent))


def _take_over_bots(room: Room, people: list[Person], wanted: int | None) -> bool:
    """Seat people in the team they want if it has a bot, or else the first that takes them all."""
    free = [(table.team_of[seat], table.number, seat) for table, seat in free_seats(room)]
    bots = Counter(team for team, _, _ in free)
    free.sort(key=lambda each: (each[0] != wanted, -min(bots[each[0]], len(people))))
    for person, (_, table, seat) in zip(people, free, strict=False):
        room.emit(events.Seated(person.id, (table, seat)))
    return bool(free)


def _check_phone(room: Room, device: str, newcomers: int) -> None:
    if len(room.roster.on(device)) + newcomers > MAX_PER_PHONE:
        raise Refusal("phone_full", most=MAX_PER_PHONE)
