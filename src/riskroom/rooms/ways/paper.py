"""A hall that plays with real dice and pieces, whose facilitator writes down what happens.

There are no bots: the game has a seat for each person, and is played again from the sheet
whenever a page or the seating changes.
"""

from string import ascii_uppercase

from riskroom.authoring.game import Game
from riskroom.engine.causes import because
from riskroom.engine.chance import secret_seed
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers import lobby, people
from riskroom.rooms.handlers.pages import present_places, rewrite, without_empty_seats, write_page
from riskroom.rooms.handlers.transcribing import transcribe
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_ON_PAPER, Settings
from riskroom.rooms.way import Way
from riskroom.rooms.ways.workshop import WORKSHOP


def start(room: Room, sender: Sender, command: commands.Start) -> None:
    """Stand-ins named 1A, 1B and so on make up the numbers. They can be renamed or removed."""
    lobby.check_lobby(room)
    roster, settings = room.roster, room.settings
    teams = range(settings.teams)

    def place(person: int) -> None:
        team = min(teams, key=lambda each: len(roster.teams[each]))
        room.emit(events.Placed(person, team, len(roster.teams[team])))

    for person in [each for each in roster.people.values() if each.team is None]:
        place(person.id)
    sizes = [len(roster.teams[team]) for team in teams]
    wanted = settings.people or settings.teams * settings.team_size
    while sum(sizes) < wanted or not all(sizes):
        sizes[sizes.index(min(sizes))] += 1
    for team, size in enumerate(sizes):
        for chair in range(len(roster.teams[team]), size):
            number, label = roster.next_id, f"{team + 1}{ascii_uppercase[chair % 26]}"
            name = room.personal.usable_name(label, numbered=True)
            room.emit(events.Joined(number, None))
            room.personal.set_name(number, name)
            room.personal.issue_code(number)
            room.emit(events.Placed(number, team, chair))
    room.emit(events.TableOpened(tuple(teams), tuple(sizes), secret_seed()))
    for team, seats in room.tables[0].seats.teams.items():
        for person, seat in zip(roster.teams[team], seats, strict=True):
            room.emit(events.Seated(person.id, 0, (seat,)))


def join(room: Room, sender: Sender, command: commands.Join) -> None:
    """The facilitator's latecomers get seats of their own. A phone that arrives late watches."""
    seated = room.status == "playing" and sender.role == "console" and not command.watch
    team = _team_with_space(room, command.team, len(command.names)) if seated else None
    first = room.roster.next_id
    people.join(room, sender, command.model_copy(update={"watch": True}))
    if team is not None:
        for number in range(first, room.roster.next_id):
            _add_seat(room, room.roster.people[number], team)


def take_seat(room: Room, sender: Sender, command: commands.TakeSeat) -> None:
    person = room.roster.find(command.person)
    room.running(0)
    if sender.role != "console":
        raise Refusal("no_free_seat")
    if person.table is None:
        _add_seat(room, person, _team_with_space(room, command.team, 1))


def remove(room: Room, sender: Sender, command: commands.Remove) -> None:
    """A seat that has played stays, as its bids and results were real. It is away from now on."""
    people.remove(room, sender, command)
    if room.status == "playing":
        table = room.tables[0]
        reading = table.read_sheet()
        pages = reading.pages | table.kept_pages
        if (places := without_empty_seats(room, table, pages)) != present_places(table):
            rewrite(room, table, reading, pages, places, reading.stages)


def _team_with_space(room: Room, wanted: int | None, newcomers: int) -> int:
    table = room.tables[0]
    if room.earlier:  # Attempts are compared seat by seat.
        raise Refusal("no_free_seat")
    if len(table.seats.holders) + newcomers > MAX_ON_PAPER:
        raise Refusal("room_full")
    team = (
        min(table.seats.teams, key=lambda each: len(table.seats.teams[each]))
        if wanted is None
        else wanted
    )
    if team not in table.seats.teams:
        raise Refusal("no_such_seat")
    if len(table.seats.teams[team]) + newcomers > room.game.hosting.team_sizes[-1]:
        raise Refusal("team_full", team=team + 1)
    return team


def _add_seat(room: Room, person: Person, team: int) -> None:
    table = room.tables[0]
    reading, places = table.read_sheet(), present_places(table)
    places[team] = [*places[team], None]
    rewrite(room, table, reading, reading.pages | table.kept_pages, places, reading.stages)
    room.emit(events.Seated(person.id, table.number, (table.seats.teams[team][-1],)))


def configure(room: Room, sender: Sender, command: commands.Configure) -> None:
    if lobby.resizes(room, command) or command.pace:
        raise Refusal("not_allowed")
    lobby.configure(room, sender, command)


def _check(game: Game, settings: Settings) -> None:
    if not game.layout.one_table or settings.pace != "facilitator":
        raise Refusal(
            "bad_settings",
            cause=because(
                "only a hall led by hand can play on paper", "console.fault.mismatch", name="paper"
            ),
        )
    seats = settings.teams * settings.team_size
    playing = settings.people or seats
    if playing > MAX_ON_PAPER:
        raise Refusal(
            "bad_settings",
            cause=because(
                f"at most {MAX_ON_PAPER} can play on paper",
                "console.fault.seats",
                most=MAX_ON_PAPER,
            ),
        )
    if not settings.teams <= playing <= seats:
        english = f"on paper, these teams need {settings.teams} to {seats} people"
        cause = because(english, "console.fault.team_size", least=1, most=settings.team_size)
        raise Refusal("bad_settings", cause=cause)


PAPER = Way(
    handlers={
        **WORKSHOP.handlers,
        commands.Start: start,
        commands.Join: join,
        commands.TakeSeat: take_seat,
        commands.Remove: remove,
        commands.Configure: configure,
        commands.WritePage: write_page,
        commands.Transcribe: transcribe,
    },
    check=_check,
    has_sheet=True,
)
