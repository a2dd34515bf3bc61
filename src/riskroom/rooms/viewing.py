"""Building each screen's view from what that screen may know."""

from collections import Counter
from collections.abc import Callable, Set
from dataclasses import replace
from functools import cached_property

from riskroom.engine.protocol import Decision, Form, Outcome
from riskroom.rooms import views
from riskroom.rooms.league import CompetitionView, league, own_entry
from riskroom.rooms.lobby import free_chairs
from riskroom.rooms.people import free_seats
from riskroom.rooms.results import Results, results
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.table import Table

PODIUM_ROWS = 12


class Viewing:
    """Views of a room at one moment. Parts that screens share are built once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._stages: dict[int, views.StageInfo] = {}
        self._finals: dict[int, _Final] = {}
        settings = room.settings
        self._info = views.RoomInfo(
            room.code,
            room.title,
            settings.game,
            settings.purpose,
            room.status,
            settings.pace,
            room.locked,
            settings.team_size,
        )

    def phone(self, device: str) -> views.PhoneView:
        room = self._room
        people = room.roster.on(device)
        watches = bool(people) and all(person.place is None for person in people)
        return views.PhoneView(
            room=self._info,
            people=[self._own(person) for person in people],
            parting=room.roster.partings.get(device),
            door=self._door if at_the_door(room, device) else None,
            watching=self._tables if watches or (not people and room.status == "finished") else [],
            competition=self._competition and replace(self._competition, entered=None),
        )

    def projector(self) -> views.ProjectorView:
        room, names = self._room, self._room.directory.names
        lobby = [
            views.LobbyTeam(team, [names[person.id] for person in room.roster.teams[team]])
            for team in range(0 if room.tables or room.competes else room.settings.teams)
        ]
        return views.ProjectorView(
            self._info, len(room.roster.people), lobby, self._tables, self._competition
        )

    def console(self, connected: Callable[[str], bool]) -> views.ConsoleView:
        room = self._room
        return views.ConsoleView(
            room=self._info,
            preset=room.settings.preset,
            teams=room.settings.teams,
            people=[self._row(person, connected) for person in room.roster.people.values()],
            tables=self._tables,
            undo=[self._undoable(table) for table in room.tables],
            competition=self._competition,
        )

    def seat(self, table: Table, seat: int) -> views.SeatView:
        match, team = table.match, table.team_of[seat]
        return views.SeatView(
            table=table.number,
            seat=seat,
            team=team,
            stage=self._stage(table),
            decision=table.decision_id(seat),
            must=seat in _awaited_seats(table),
            offers=[
                views.Offer(each.move, dict(each.ranges))
                if isinstance(each, Form)
                else views.Offer(each, {})
                for each in match.legal(seat)
            ],
            mates=[
                views.Mate(mate, self._names(table, mate), mate in table.bots, table.missed[mate])
                for mate in table.teams[team]
            ],
            game=match.view(seat),
            ending=self._final(table).ending(seat, team) if match.finished else None,
        )

    def _own(self, person: Person) -> views.Own:
        room, names = self._room, self._room.directory.names
        teammates, seat = [], None
        if person.place is not None:
            seat = self.seat(room.tables[person.place[0]], person.place[1])
        elif not room.tables and person.team is not None:
            teammates = [names[each.id] for each in room.roster.teams[person.team]]
        code = room.directory.codes[person.id]
        return views.Own(
            person.id,
            names[person.id],
            code,
            self._team(person),
            teammates,
            seat,
            own_entry(room, person.id),
        )

    def _row(self, person: Person, connected: Callable[[str], bool]) -> views.PersonRow:
        room, lent = self._room, False
        waiting = room.competes and person.id not in room.directory.entries
        if person.place is not None:
            table, seat = room.tables[person.place[0]], person.place[1]
            lent = seat in table.lent
            waiting = seat in _awaited_seats(table) and not lent
        return views.PersonRow(
            id=person.id,
            name=room.directory.names[person.id],
            rejoin_code=room.directory.codes[person.id],
            team=self._team(person),
            place=person.place,
            phone="none"
            if not person.device
            else "connected"
            if connected(person.device)
            else "away",
            waiting=waiting,
            lent=lent,
        )

    def _team(self, person: Person) -> int | None:
        if person.place is not None:
            return self._room.tables[person.place[0]].team_of[person.place[1]]
        return None if self._room.tables else person.team

    def _names(self, table: Table, seat: int) -> tuple[str, ...]:
        names = self._room.directory.names
        return tuple([names[person.id] for person in table.holders[seat]])

    @cached_property
    def _competition(self) -> CompetitionView | None:
        room = self._room
        if not room.competes:
            return None
        return CompetitionView(len(room.directory.entries), room.judging_failed, league(room))

    @cached_property
    def _door(self) -> views.Door:
        room = self._room
        if room.tables:
            free = dict(Counter(table.team_of[seat] for table, seat in free_seats(room)))
        else:
            free = {} if room.competes else dict(enumerate(free_chairs(room)))
        full = len(room.roster.people) >= room.settings.capacity
        return views.Door(free, full, room.settings.per_phone)

    @cached_property
    def _tables(self) -> list[views.TableView]:
        return [self._table(table) for table in self._room.tables]

    def _table(self, table: Table) -> views.TableView:
        match, awaited = table.match, _awaited_seats(table)
        progress = []
        for team, seats in table.teams.items():
            people = [seat for seat in seats if seat not in table.bots]
            progress.append(views.Progress(team, len(people), sum(s in awaited for s in people)))
        podium = self._final(table).podium if match.finished else None
        return views.TableView(table.number, self._stage(table), progress, match.view(), podium)

    def _stage(self, table: Table) -> views.StageInfo:
        if table.number not in self._stages:
            stage, clock = table.stage, table.clock
            self._stages[table.number] = views.StageInfo(
                id=table.stage_id,
                kind=stage.kind,
                phase=stage.phase,
                round=stage.round,
                paused=clock.paused and stage.kind != "over",
                deadline=clock.deadline,
                left=clock.left if clock.paused else None,
                seconds=None if clock.left is None else self._room.settings.timers[stage.phase],
            )
        return self._stages[table.number]

    def _undoable(self, table: Table) -> views.Undoable | None:
        if not table.actions:
            return None
        action = table.actions[-1]
        return views.Undoable(
            id=action.id,
            kind=action.kind,
            names=() if action.seat is None else self._names(table, action.seat),
            phase=action.stage.phase,
            round=action.stage.round,
            reveals=table.reveals(action),
            restarts=action.stage.kind == "decision",
        )

    def _final(self, table: Table) -> "_Final":
        if table.number not in self._finals:
            names = self._room.directory.names
            found = results(table.match, list(table.teams), table.control, names)
            self._finals[table.number] = _Final(found, table.match.outcome())
        return self._finals[table.number]


class _Final:
    def __init__(self, found: Results, outcome: Outcome) -> None:
        self._outcome = outcome
        self._ranks = {each.seat: each.rank for each in found.seats}
        self._teams = {each.team: each for each in found.teams}
        self.podium = views.Podium(
            stopped_early=found.stopped_early,
            seats=found.seats[:PODIUM_ROWS],
            teams=found.teams[:PODIUM_ROWS],
            seats_ranked=len(found.seats),
            teams_ranked=len(found.teams),
            winners=sum(each.rank == 1 for each in found.seats),
            winning_teams=sum(each.rank == 1 for each in found.teams),
        )

    def ending(self, seat: int, team: int) -> views.Ending:
        standing, rank = self._outcome.seats[seat], self._ranks.get(seat)
        overall = standing.rank, len(self._outcome.seats)
        return views.Ending(self.podium, rank, overall, standing.scores, self._teams[team])


def at_the_door(room: Room, device: str) -> bool:
    """Whether the phone's view follows the whole room, not just its own teams."""
    people = room.roster.on(device)
    if room.competes:
        return not people
    if room.tables:
        return not people or any(person.place is None for person in people)
    return not people or any(person.team is None for person in people)


def _awaited_seats(table: Table) -> Set[int]:
    awaited = table.match.awaited
    return awaited.must if isinstance(awaited, Decision) else frozenset()
