"""Building each screen's view from what that screen may know."""

from collections.abc import Callable, Set
from dataclasses import replace
from functools import cached_property

from riskroom.engine.match import Match
from riskroom.engine.protocol import Decision, Form
from riskroom.rooms import views
from riskroom.rooms.afterwards import restarts
from riskroom.rooms.asking import asks
from riskroom.rooms.endings import Endings, contenders
from riskroom.rooms.league import CompetitionView, league, own_entry
from riskroom.rooms.lobby import free_chairs
from riskroom.rooms.play import pile_of
from riskroom.rooms.results import table_ranks
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.seating import vacancies
from riskroom.rooms.survey import CONSENT
from riskroom.rooms.table import Stage, Table

MOST_TOURED = 8


class Viewing:
    """Views of a room at one moment. Parts that screens share are built once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._stages: dict[int, views.StageInfo] = {}
        self._endings = Endings(room)
        settings, hosting = room.settings, room.game.hosting
        self._info = views.RoomInfo(
            room.code,
            room.title,
            settings.game,
            settings.purpose,
            room.status,
            settings.pace,
            room.locked,
            hosting.layout,
            settings.team_size,
            settings.per_seat,
            hosting.seat_names(room.edition, settings.team_size) if hosting.seat_names else (),
            settings.same_luck,
            settings.together,
            bool(room.edition.wording or room.edition.translations or room.edition.scenery),
        )

    def phone(self, device: str) -> views.PhoneView:
        room = self._room
        people = room.roster.on(device)
        watches = bool(people) and all(person.table is None for person in people)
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
        settings = room.settings
        tour = (
            self._info.layout == "rivals"
            and 1 < len(room.tables) <= MOST_TOURED
            and room.spotlight is None
            and (settings.together or not settings.same_luck or room.status == "finished")
        )
        tables = self._with_boards if tour else self._tables
        return views.ProjectorView(
            self._info,
            len(room.roster.people),
            lobby,
            tables,
            tour,
            self._debrief,
            self._competition,
            room.address,
        )

    def console(self, connected: Callable[[str], bool]) -> views.ConsoleView:
        room = self._room
        return views.ConsoleView(
            room=self._info,
            preset=room.settings.preset,
            teams=room.settings.teams,
            people=[self._row(person, connected) for person in room.roster.people.values()],
            tables=self._with_boards,
            controls=[
                views.Controls(
                    self._undoable(table),
                    table.stirred_at,
                    len(table.match.steps),
                    pile_of(room, table),
                    table.stacked,
                )
                for table in room.tables
            ],
            meets=room.game.hosting.meeting is not None,
            card_names=room.card_names,
            spotlight=room.spotlight,
            survey=room.survey,
            tally=self._tally(),
            debrief=self._debrief,
            restarts=restarts(room),
            competition=self._competition,
            address=room.address,
        )

    def seat(self, table: Table, seat: int) -> views.SeatView:
        match, team, awaited = table.match, table.team_of[seat], table.match.awaited
        return views.SeatView(
            table=table.number,
            seat=seat,
            team=team,
            stage=self._stage(table),
            decision=table.decision_id(seat),
            must=seat in _awaited_seats(table),
            asked=isinstance(awaited, Decision) and seat in awaited.asked,
            can_take_back=table.can_take_back(seat),
            offers=[
                views.Offer(each.move, dict(each.ranges))
                if isinstance(each, Form)
                else views.Offer(each, {})
                for each in match.legal(seat)
            ],
            mates=self._mates(table, table.teams[team]),
            game=match.view(seat),
            ending=self._endings.of_seat(table, seat) if match.finished else None,
        )

    def _own(self, person: Person) -> views.Own:
        room, names = self._room, self._room.directory.names
        chairs: list[list[str]] = []
        seats = []
        if person.table is not None:
            seats = [self.seat(room.tables[person.table], seat) for seat in person.seats]
        elif not room.tables and person.team is not None:
            chairs = [[] for _ in range(room.settings.team_size)]
            for each in room.roster.teams[person.team]:
                chairs[each.chair].append(names[each.id])
        code = room.directory.codes[person.id]
        return views.Own(
            person.id,
            names[person.id],
            code,
            self._team(person),
            person.chair,
            chairs,
            seats,
            asks(room, person),
            own_entry(room, person.id),
        )

    def _row(self, person: Person, connected: Callable[[str], bool]) -> views.PersonRow:
        room = self._room
        waiting = room.competes and person.id not in room.directory.entries
        if person.table is not None:
            table = room.tables[person.table]
            waiting = any(s in _awaited_seats(table) and s not in table.lent for s in person.seats)
        return views.PersonRow(
            id=person.id,
            name=room.directory.names[person.id],
            rejoin_code=room.directory.codes[person.id],
            team=self._team(person),
            table=person.table,
            seats=person.seats,
            phone="none"
            if not person.device
            else "connected"
            if connected(person.device)
            else "away",
            waiting=waiting,
            lent=room.is_lent(person),
        )

    def _team(self, person: Person) -> int | None:
        if person.table is not None:
            return self._room.tables[person.table].team_of[person.seats[0]]
        return None if self._room.tables else person.team

    def _mates(self, table: Table, seats: range) -> list[views.Mate]:
        return [
            views.Mate(
                seat,
                self._names(table, seat),
                seat in table.bots,
                table.missed[seat],
                table.pointers.get(seat),
            )
            for seat in seats
        ]

    def _names(self, table: Table, seat: int) -> tuple[str, ...]:
        names = self._room.directory.names
        return tuple([names[person.id] for person in table.holders[seat]])

    def _tally(self) -> views.Tally:
        given = self._room.directory.answers.values()
        consents = [each[CONSENT].value for each in given if CONSENT in each]
        answering = sum(len(each) > (CONSENT in each) for each in given)
        return views.Tally(answering, consents.count(1), consents.count(0))

    @property
    def _debrief(self) -> views.Debriefing | None:
        room = self._room
        return views.Debriefing(room.showing, room.length) if room.showing else None

    @cached_property
    def _with_boards(self) -> list[views.TableView]:
        return [
            replace(seen, game=seen.game or table.match.view())
            for seen, table in zip(self._tables, self._room.tables, strict=True)
        ]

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
            free = vacancies(room)
        else:
            free = {} if room.competes else dict(enumerate(free_chairs(room)))
        full = len(room.roster.people) >= room.settings.capacity
        return views.Door(free, full, room.settings.per_phone)

    @cached_property
    def _tables(self) -> list[views.TableView]:
        ranked = contenders(self._room) if self._info.layout == "allies" else []
        places = table_ranks(table.match.outcome().teams[0].scores for table in ranked)
        ranks = dict(zip(ranked, places, strict=True))
        return [self._table(table, ranks.get(table)) for table in self._room.tables]

    def recalled(self, table: Table, then: Match) -> views.TableView:
        """A table as it stood at an earlier step, with its people of today."""
        now, stage = self._table(table, None), Stage.of(then)
        info = replace(now.stage, kind=stage.kind, phase=stage.phase, round=stage.round)
        podium = now.podium if then.finished else None
        return replace(now, stage=info, progress=[], game=then.view(), podium=podium)

    def _table(self, table: Table, rank: int | None) -> views.TableView:
        room, match, awaited = self._room, table.match, _awaited_seats(table)
        progress = []
        for team, seats in table.teams.items():
            people = [seat for seat in seats if seat not in table.bots]
            progress.append(views.Progress(team, len(people), sum(s in awaited for s in people)))
        hosting, seen = room.game.hosting, match.view()
        ranks_itself = match.finished and hosting.layout != "allies"
        return views.TableView(
            table=table.number,
            stage=self._stage(table),
            progress=progress,
            mates=[] if hosting.layout == "hall" else self._mates(table, match.seats),
            game=seen if len(room.tables) == 1 or room.spotlight == table.number else None,
            glance=hosting.glance(seen) if hosting.glance else None,
            rank=rank,
            podium=self._endings.podium(table) if ranks_itself else None,
        )

    def _stage(self, table: Table) -> views.StageInfo:
        if table.number not in self._stages:
            stage, clock = table.stage, table.clock
            self._stages[table.number] = views.StageInfo(
                id=table.stage_id,
                kind=stage.kind,
                phase=stage.phase,
                round=stage.round,
                paused=clock.paused and stage.kind != "over",
                held=table.held,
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


def at_the_door(room: Room, device: str) -> bool:
    """Whether the phone's view follows the whole room, not just its own teams."""
    people = room.roster.on(device)
    if room.competes:
        return not people
    if room.tables:
        return not people or any(person.table is None for person in people)
    return not people or any(person.team is None for person in people)


def _awaited_seats(table: Table) -> Set[int]:
    awaited = table.match.awaited
    return awaited.must if isinstance(awaited, Decision) else frozenset()
