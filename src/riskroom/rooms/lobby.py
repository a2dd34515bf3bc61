"""Commands that arrange teams and start the game."""

import secrets
from collections.abc import Sequence

from riskroom.engine.chance import secret_seed
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_TEAMS, check_teams


def free_chairs(room: Room) -> list[int]:
    """For each of the lobby's teams."""
    size, teams = room.settings.team_size, room.roster.teams
    return [size - len(teams[team]) for team in range(room.settings.teams)]


def check_space(room: Room, team: int, people: int) -> None:
    settings = room.settings
    if team >= settings.teams or len(room.roster.teams[team]) + people > settings.team_size:
        raise Refusal("team_full", team=team + 1)


def place_together(room: Room, people: Sequence[Person]) -> None:
    """Put people in the first team with space for them all, adding a team if none has."""
    size, teams = room.settings.team_size, room.roster.teams
    for start in range(0, len(people), size):
        group = people[start : start + size]
        team = next((t for t in range(MAX_TEAMS) if len(teams[t]) + len(group) <= size), None)
        if team is None:
            return
        if team >= room.settings.teams:
            room.emit(events.Configured(team + 1, size, room.settings.pace, room.locked))
        for person in group:
            room.emit(events.Placed(person.id, team))


def place(room: Room, sender: Sender, command: commands.Place) -> None:
    _check_lobby(room)
    person = room.roster.find(command.person)
    if command.team is not None and command.team != person.team:
        check_space(room, command.team, 1)
    room.emit(events.Placed(person.id, command.team))


def shuffle(room: Room, sender: Sender, command: commands.Shuffle) -> None:
    _check_lobby(room)
    groups = _by_phone(list(room.roster.people.values()))
    secrets.SystemRandom().shuffle(groups)
    for person in room.roster.people.values():
        room.emit(events.Placed(person.id, None))
    for group in sorted(groups, key=len, reverse=True):
        place_together(room, group)


def configure(room: Room, sender: Sender, command: commands.Configure) -> None:
    settings = room.settings
    teams, size = command.teams or settings.teams, command.team_size or settings.team_size
    resized = (teams, size) != (settings.teams, settings.team_size)
    if resized:
        _check_lobby(room)
        check_teams(room.game, teams, size)
    locked = room.locked if command.locked is None else command.locked
    room.emit(events.Configured(teams, size, command.pace or settings.pace, locked))
    if resized:
        displaced = [
            person
            for team, members in room.roster.teams.items()
            for person in members[size if team < teams else 0 :]
        ]
        for person in displaced:
            room.emit(events.Placed(person.id, None))
        for group in _by_phone(displaced):
            place_together(room, group)


def start(room: Room, sender: Sender, command: commands.Start) -> None:
    _check_lobby(room)
    begin_game(room, keep_empty_teams=command.keep_empty_teams)


def begin_game(room: Room, *, keep_empty_teams: bool) -> None:
    roster, hosting = room.roster, room.game.hosting
    for group in _by_phone([person for person in roster.people.values() if person.team is None]):
        place_together(room, group)
    everyone = range(room.settings.teams)
    playing = [team for team in everyone if keep_empty_teams or roster.teams[team]]
    empty = [team for team in everyone if not keep_empty_teams and not roster.teams[team]]
    playing = sorted(playing + empty[: max(0, hosting.least_teams - len(playing))])
    for teams in [playing] if hosting.layout == "hall" else [[team] for team in playing]:
        seating = (room.settings.team_size,) * len(teams)
        room.emit(events.TableOpened(tuple(teams), seating, secret_seed()))
        table = room.tables[-1]
        for team, seats in table.teams.items():
            for person, seat in zip(roster.teams[team], seats, strict=False):
                room.emit(events.Seated(person.id, (table.number, seat)))


def _by_phone(people: Sequence[Person]) -> list[list[Person]]:
    groups: dict[str | int, list[Person]] = {}
    for person in people:
        groups.setdefault(person.device or person.id, []).append(person)
    return list(groups.values())


def _check_lobby(room: Room) -> None:
    if room.competes:
        raise Refusal("not_allowed")
    if room.tables:
        raise Refusal("already_started")
