"""Commands by which people come, go, and change name or phone."""

from riskroom.rooms import commands, events, lobby, seating
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.settings import MAX_PER_PHONE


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
            seating.seat_latecomers(room, people, command.team)
    elif command.team is None:
        lobby.place_together(room, people)
    else:
        for person in people:
            lobby.place_in(room, person, command.team)
    if room.settings.purpose == "solo" and not room.tables:
        lobby.begin_game(room, keep_empty_teams=True)


def rejoin(room: Room, sender: Sender, command: commands.Rejoin) -> None:
    person = room.roster.find(room.directory.owner_of(command.code))
    if person.device != sender.device:
        _check_phone(room, sender.device, 1)
        room.emit(events.Attached(person.id, sender.device))


def remove(room: Room, sender: Sender, command: commands.Remove) -> None:
    person, own_wish = room.roster.find(command.person), sender.role == "player"
    over = room.status == "finished" or (
        person.table is not None and room.tables[person.table].match.finished
    )
    if own_wish and room.status != "lobby" and not over:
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


def _check_phone(room: Room, device: str, newcomers: int) -> None:
    if len(room.roster.on(device)) + newcomers > MAX_PER_PHONE:
        raise Refusal("phone_full", most=MAX_PER_PHONE)
