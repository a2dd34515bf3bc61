"""Building each screen's view from what that screen may know."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from riskroom.rooms.handlers.debrief import restarts
from riskroom.rooms.handlers.lobby import free_chairs
from riskroom.rooms.handlers.questions import asks
from riskroom.rooms.handlers.seating import vacancies
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.slices import giving_way
from riskroom.rooms.survey import CONSENT
from riskroom.rooms.views import shapes
from riskroom.rooms.views.early_action import early_phone, early_room
from riskroom.rooms.views.homework import homework_info, own_progress
from riskroom.rooms.views.league import CompetitionView, competition_view, own_entry
from riskroom.rooms.views.our_plan import plan_phone, plan_room
from riskroom.rooms.views.participation import completion, id_request, participation_view
from riskroom.rooms.views.pictured import names_at, names_on_phone
from riskroom.rooms.views.same_cards import cards_differ
from riskroom.rooms.views.tables import TableViews, awaited_seats

MAX_TOURED = 8
_TABLE, _TEAM = attrgetter("table"), attrgetter("team")


class Screens:
    """Views of a room at one moment. Parts that screens share are built once."""

    def __init__(self, room: Room) -> None:
        self._room, self._tables = room, TableViews(room)
        settings, edition = room.settings, room.arms.common if room.arms.all else room.edition
        self._info = shapes.RoomInfo(
            room.code,
            room.title,
            settings.game,
            settings.purpose,
            room.status,
            settings.pace,
            room.locked,
            room.game.hosting.layout,
            settings.team_size,
            settings.per_seat,
            self._seat_names(None),
            settings.same_luck,
            settings.together,
            bool(edition.wording or edition.translations or edition.scenery),
            homework_info(room, counted=False),
            participant=id_request(room),
            by_table=bool(room.arms.all),
        )

    def _seat_names(self, table: int | None) -> Sequence[str]:
        """In a study, those of one table's arm, or with none only those that all arms share."""
        room, names = self._room, self._room.game.hosting.seat_names
        editions = room.arms.editions if table is None else ()
        found = [
            names(edition, room.settings.team_size) if names else ()
            for edition in editions or [room.edition_at(table)]
        ]
        return found[0] if found.count(found[0]) == len(found) else ()

    def _info_at(self, table: int | None) -> shapes.RoomInfo:
        if not self._room.arms.all:
            return self._info
        return replace(self._info, seat_names=self._seat_names(table))

    def phone(self, device: str) -> shapes.PhoneView:
        room = self._room
        people = room.roster.on(device)
        own, waits = [self._own(person) for person in people], at_the_door(room, device)
        watching = self._tables.shared if waits and self._watches(people) else []
        names = names_on_phone(own)
        return shapes.PhoneView(
            room=self._info_at(people[0].table if people else None),
            people=own,
            parting=room.roster.partings.get(device),
            door=self._door if waits else None,
            watching=watching,
            competition=self._phones_competition,
            pictures=room.personal.pictures_of(names + names_at(watching) if watching else names),
            early=early_phone(room, people),
            our_plan=plan_phone(room, people),
        )

    def _watches(self, people: Sequence[Person]) -> bool:
        if people:
            return all(person.table is None for person in people)
        return self._info.status == "finished"

    def projector(self) -> shapes.ProjectorView:
        room, names = self._room, self._room.personal.names
        lobby = [
            shapes.LobbyTeam(team, [names[person.id] for person in room.roster.teams[team]])
            for team in range(room.settings.teams if _has_lobby(room) else 0)
        ]
        settings = room.settings
        tour = (
            room.game.layout.ranks_seats
            and 1 < len(room.shared_tables) <= MAX_TOURED
            and room.spotlight is None
            and not room.arms.all
            and (settings.together or not settings.same_luck or room.status == "finished")
        )
        tables = self._tables.with_boards if tour else self._tables.shared
        named = [*(name for team in lobby for name in team.names), *names_at(tables)]
        return shapes.ProjectorView(
            self._counted_info,
            len(room.roster.people),
            lobby,
            tables,
            tour,
            self._debrief,
            self._competition,
            room.address,
            pictures=room.personal.pictures_of(named),
            early=early_room(room, console=False),
            our_plan=plan_room(room, console=False),
        )

    def console(self, connected: Callable[[str], bool]) -> shapes.ConsoleView:
        room = self._room
        return shapes.ConsoleView(
            room=self._counted_info,
            preset=room.settings.preset,
            arms=[
                shapes.ArmSize(a.name, n)
                for a, n in zip(room.arms.all, room.arms.sizes, strict=True)
            ],
            teams=room.settings.teams,
            people=[self._row(each, connected) for each in giving_way(room.roster.people.values())],
            tables=self._tables.with_boards,
            controls=self._tables.controls(connected),
            meets=room.game.hosting.meeting is not None,
            cards_differ=cards_differ(room),
            card_names=room.card_names,
            spotlight=room.spotlight,
            survey=room.survey,
            participation=participation_view(room),
            tally=self._tally(),
            debrief=self._debrief,
            restarts=restarts(room),
            competition=self._competition,
            address=room.address,
            pictures=room.personal.pictures_of(giving_way(room.personal.names.values())),
            early=early_room(room, console=True),
            our_plan=plan_room(room, console=True),
        )

    def _own(self, person: Person) -> shapes.Own:
        room, names = self._room, self._room.personal.names
        chairs: list[list[str]] = []
        seats = []
        if person.table is not None:
            seats = [self._tables.seat(room.tables[person.table], seat) for seat in person.seats]
        elif not room.tables and person.team is not None:
            chairs = [[] for _ in range(room.settings.team_size)]
            for each in room.roster.teams[person.team]:
                chairs[each.chair].append(names[each.id])
        code = room.personal.codes[person.id]
        return shapes.Own(
            person.id,
            names[person.id],
            code,
            self._team(person),
            person.chair,
            chairs,
            seats,
            asks(room, person),
            own_entry(room, person.id),
            progress=own_progress(room, person),
            completion=completion(room, person),
        )

    def _row(self, person: Person, connected: Callable[[str], bool]) -> shapes.PersonRow:
        room = self._room
        waiting = room.way.takes_entries and person.id not in room.personal.entries
        if person.table is not None and not room.way.own_games:
            table = room.tables[person.table]
            waiting = not awaited_seats(table).isdisjoint(set(person.seats) - table.seats.lent)
        return shapes.PersonRow(
            id=person.id,
            name=room.personal.names[person.id],
            rejoin_code=room.personal.codes[person.id],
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
            participant=room.personal.ids.of(person.id),
            listed_as=listed.name if (listed := room.personal.ids.listed(person.id)) else "",
            progress=own_progress(room, person),
        )

    def _team(self, person: Person) -> int | None:
        if self._room.way.own_games:
            return None
        if person.table is not None:
            return self._room.tables[person.table].seats.team_of[person.seats[0]]
        return None if self._room.tables else person.team

    def _tally(self) -> shapes.AnswerCounts:
        given = self._room.personal.answers.values()
        consents = [each[CONSENT].value for each in given if CONSENT in each]
        answering = sum(len(each) > (CONSENT in each) for each in given)
        return shapes.AnswerCounts(answering, consents.count(1), consents.count(0))

    @property
    def _counted_info(self) -> shapes.RoomInfo:
        return replace(self._info, homework=homework_info(self._room, counted=True))

    @property
    def _debrief(self) -> shapes.Debriefing | None:
        room = self._room
        return shapes.Debriefing(room.showing, room.log.length) if room.showing else None

    @cached_property
    def _competition(self) -> CompetitionView | None:
        room = self._room
        if not room.way.takes_entries:
            return None
        return competition_view(room)

    @cached_property
    def _phones_competition(self) -> CompetitionView | None:
        return self._competition and replace(self._competition, entered=None, revision=None)

    @cached_property
    def _door(self) -> shapes.Door:
        room = self._room
        if room.shared_tables:
            free = vacancies(room)
        else:
            free = dict(enumerate(free_chairs(room))) if _has_lobby(room) else {}
        full = len(room.roster.people) >= room.settings.capacity
        return shapes.Door(free, full, room.settings.per_phone, room.personal.pictures.on_offer())


def at_the_door(room: Room, device: str) -> bool:
    """Whether the phone's view follows the whole room, not just its own teams."""
    people = room.roster.on(device)
    if room.way.takes_entries:
        return not people
    return not people or None in map(_TABLE if room.tables else _TEAM, people)


def _has_lobby(room: Room) -> bool:
    return room.status == "lobby" and not room.way.takes_entries
