"""Commands that arrange teams and start the game."""

import secrets
from collections.abc import Sequence
from itertools import chain

from riskroom.engine.chance import secret_seed
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers.shared_phones import (
    by_phone,
    fits,
    party_of,
    phone_mates,
    place_in,
    reunite,
)
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_TEAMS, check_teams, check_together
from riskroom.rooms.table import Table


def free_chairs(room: Room) -> list[int]:
    """For each of the lobby's teams."""
    chairs, teams = room.settings.chairs, room.roster.teams
    return [chairs - len(teams[team]) for team in range(room.settings.teams)]


def check_space(room: Room, team: int, people: int) -> None:
    settings = room.settings
    if team >= settings.teams or len(room.roster.teams[team]) + people > settings.chairs:
        raise Refusal("team_full", team=team + 1)


def place_together(room: Room, people: Sequence[Person]) -> None:
    """Put people from one phone in its team, or else the first with space for them all, adding a
    team if none has."""
    teams, size = room.roster.teams, room.settings.chairs
    for start in range(0, len(people), size):
        group = people[start : start + size]
        own = [each.team for each in phone_mates(room, group[0]) if each.team is not None]
        roomy = (t for t in range(MAX_TEAMS) if len(teams[t]) + len(group) <= size)
        team = next((t for t in chain(own, roomy) if fits(room, group, t)), None)
        if team is None:
            return
        add_teams_up_to(room, team)
        place_in(room, group, team)


def add_teams_up_to(room: Room, team: int) -> None:
    now = room.settings
    if team >= now.teams:
        kept = now.team_size, now.pace, room.locked, now.together
        room.emit(events.Configured(team + 1, *kept, for_crowd=True))


def place(room: Room, sender: Sender, command: commands.PlaceInTeam) -> None:
    check_lobby(room)
    person = room.roster.find(command.person)
    team, seat = command.team, command.seat
    if team is None:
        room.emit(events.Placed(person.id, None))
        return
    party = party_of(room, person)
    if team != person.team:
        check_space(room, team, len(party))
    if seat is None:
        place_in(room, party, team)
        return
    if seat >= room.settings.team_size:
        raise Refusal("no_such_seat")
    sitting = sum(each.chair == seat for each in room.roster.teams[team] if each not in party)
    if sitting + len(party) > room.settings.per_seat:
        raise Refusal("seat_taken")
    for each in party:
        room.emit(events.Placed(each.id, team, seat))


def shuffle(room: Room, sender: Sender, command: commands.Shuffle) -> None:
    check_lobby(room)
    groups = by_phone(list(room.roster.people.values()))
    secrets.SystemRandom().shuffle(groups)
    for person in room.roster.people.values():
        room.emit(events.Placed(person.id, None))
    for group in sorted(groups, key=len, reverse=True):
        place_together(room, group)


def resizes(room: Room, command: commands.Configure) -> bool:
    now = room.settings
    return command.teams not in (None, now.teams) or command.team_size not in (None, now.team_size)


def configure(room: Room, sender: Sender, command: commands.Configure) -> None:
    settings = room.settings
    teams, size = command.teams or settings.teams, command.team_size or settings.team_size
    resized = resizes(room, command)
    if resized:
        check_lobby(room)
        check_teams(room.game, teams, size)
    locked = room.locked if command.locked is None else command.locked
    together = settings.together if command.together is None else command.together
    check_together(room.game, together)
    room.emit(events.Configured(teams, size, command.pace or settings.pace, locked, together))
    if resized:
        _refit(room)


def choose_address(room: Room, sender: Sender, command: commands.ChooseAddress) -> None:
    room.emit(events.AddressChosen(command.address))


def _refit(room: Room) -> None:
    """Move people whose seat has gone, with those on their phone: within their team if it has
    space, or else to another."""
    settings = room.settings
    displaced = []
    for team, members in room.roster.teams.items():
        for group in by_phone(members):
            gone = [p for p in group if team >= settings.teams or p.chair >= settings.team_size]
            if gone:
                displaced.append((group if len(group) <= settings.chairs else gone, team))
    for group, _ in displaced:
        for person in group:
            room.emit(events.Placed(person.id, None))
    for group, team in displaced:
        if team < settings.teams and fits(room, group, team):
            place_in(room, group, team)
    for group, _ in displaced:
        if group[0].team is None:
            place_together(room, group)


def start(room: Room, sender: Sender, command: commands.Start) -> None:
    check_lobby(room)
    begin_game(room, keep_empty_teams=command.keep_empty_teams)


def begin_game(room: Room, *, keep_empty_teams: bool) -> None:
    roster, hosting = room.roster, room.game.hosting
    for group in by_phone([person for person in roster.people.values() if person.team is None]):
        place_together(room, group)
    everyone = range(room.settings.teams)
    for team in everyone:
        reunite(room, team)
    playing = [team for team in everyone if keep_empty_teams or roster.teams[team]]
    empty = [team for team in everyone if not keep_empty_teams and not roster.teams[team]]
    playing = sorted(playing + empty[: max(0, hosting.least_teams - len(playing))])
    for teams in [playing] if room.game.layout.one_table else [[team] for team in playing]:
        table = open_table(room, teams)
        for team, seats in table.seats.teams.items():
            for person in roster.teams[team]:
                room.emit(events.Seated(person.id, table.number, (seats[person.chair],)))


def open_table(room: Room, teams: Sequence[int]) -> Table:
    shared = room.settings.same_luck and room.tables
    seed = room.tables[0].draws.first_seed if shared else secret_seed()
    seating = (room.settings.team_size,) * len(teams)
    room.emit(events.TableOpened(tuple(teams), seating, seed, room.arms.draw()))
    return room.tables[-1]


def check_lobby(room: Room) -> None:
    if room.tables:
        raise Refusal("already_started")
