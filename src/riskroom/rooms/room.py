"""A room's state, and how each event changes it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias, assert_never

from riskroom.authoring.messages import Text
from riskroom.engine.editions import Edition
from riskroom.engine.errors import BadRecord
from riskroom.engine.match import Match
from riskroom.games import find_game
from riskroom.rooms import events
from riskroom.rooms.arms import Arms
from riskroom.rooms.clock import Clock
from riskroom.rooms.commands import Showing
from riskroom.rooms.competition import Competition
from riskroom.rooms.early_action import EarlyPage
from riskroom.rooms.events import LOG_ENTRY, Event, LogEntry
from riskroom.rooms.log import Log
from riskroom.rooms.our_plan import PlanSession
from riskroom.rooms.personal_data import PersonalData
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.roster import Person, Roster
from riskroom.rooms.table import Table
from riskroom.rooms.table.stopwatch import Stopwatch
from riskroom.rooms.table_file import EarlierAttempt, Snapshot
from riskroom.rooms.way import Way

Status: TypeAlias = Literal["lobby", "playing", "finished"]


@dataclass(slots=True)
class Touched:
    """Whose view may have changed."""

    everyone: bool = False
    devices: set[str] = field(default_factory=set)

    def add(self, people: Iterable[Person]) -> None:
        self.devices.update([person.device for person in people if person.device is not None])


class Room:
    """Change it only through `emit`, between `begin` and `end`, so that the log stays whole."""

    def __init__(
        self,
        code: str,
        title: str,
        at: float,
        opened: events.Opened,
        way: Way,
        texts: Mapping[str, str],
        *,
        like: "Room | None" = None,
    ) -> None:
        """A room that is `like` another shares its editions."""
        self.code, self.title, self.way = code, title, way
        self.owner = ""
        """The facilitator who opened it. The store sets it."""
        self.opened_at = self.now = at
        self.started_at: float | None = None
        self.opened, self.settings = opened, opened.settings
        self.chosen_teams = opened.settings.teams
        """Without any that were added as people arrived."""
        self.game, self.rules_version = find_game(opened.settings.game), opened.rules_version
        if self.rules_version > self.game.rules_version:
            raise Refusal("newer_room")
        read = self.game.edition_type.model_validate
        self.edition: Edition = like.edition if like else read(opened.edition)
        """In a study, the first arm's."""
        editions = like.arms.editions if like else [read(arm.edition) for arm in opened.arms]
        self.arms: Arms = Arms(opened.arms, editions)
        self.locked = False
        self.address: str | None = None
        self.roster = Roster()
        self.personal = PersonalData(texts)
        self._tables: list[Table] = []
        self.tables: Sequence[Table] = self._tables
        self.stopwatches: defaultdict[int, Stopwatch] = defaultdict(Stopwatch)
        """By table."""
        self.spotlight: int | None = None
        self.survey = opened.settings.survey
        self.consent_answered = False
        self.showing: Showing | None = None
        self.early_page: EarlyPage | None = None
        self.early_level: float | None = None
        self.early_stamp = 0
        """0 until our trigger or the plan is opened. It then rises with each record."""
        self.our_plan = PlanSession()
        self.earlier: list[EarlierAttempt] = []
        self.competition = Competition()
        self.touched = Touched()
        self.log = Log()

    @cached_property
    def card_names(self) -> Mapping[str, Text]:
        pile = self.game.hosting.pile
        return pile(self.edition) if pile and not self.arms.all else {}

    @property
    def status(self) -> Status:
        if self.competition.closed is not None:
            return "playing" if self.competition.result is None else "finished"
        if not self.tables:
            return "lobby"
        return "finished" if all(table.match.finished for table in self.tables) else "playing"

    @property
    def has_debrief(self) -> bool:
        return bool(self.tables) and self.status == "finished"

    def check_debrief(self) -> None:
        if not self.has_debrief:
            raise Refusal("nobody_finished" if self.way.own_games else "not_over")

    @property
    def shared_tables(self) -> Sequence[Table]:
        """Those that the whole room follows."""
        return self.tables

    def edition_at(self, table: int | None) -> Edition:
        arm = None if table is None else self.arms.of_table.get(table)
        return self.edition if arm is None else self.arms.editions[arm]

    def table(self, number: int, seat: int = 0) -> Table:
        """The table, if it exists and has this seat."""
        if not self.tables:
            raise Refusal("not_started")
        if number >= len(self.tables) or seat >= len(self.tables[number].seats.holders):
            raise Refusal("no_such_seat")
        return self.tables[number]

    def running(self, number: int, seat: int = 0) -> Table:
        """Likewise, if its game is not over."""
        table = self.table(number, seat)
        if table.match.finished:
            raise Refusal("finished")
        return table

    def is_lent(self, person: Person) -> bool:
        """Whether bots are playing for this person."""
        return person.table is not None and self.tables[person.table].seats.lent.issuperset(
            person.seats
        )

    def planning_table(self, person: Person) -> int | None:
        """The table whose plan they write: their own, or with no seat one that they have joined."""
        return self.our_plan.guests.get(person.id) if person.table is None else person.table

    def finished_at(self, person: Person) -> float | None:
        """When their game first ended, unless they let its every decision go by."""
        if person.finished_at is not None or person.table is None:
            return person.finished_at
        table = self.tables[person.table]
        made = [table.timeline.turnout.seats[seat] for seat in person.seats]
        idle = any(each.total for each in made) and not any(each.by_people for each in made)
        if idle or not table.match.finished:
            return None
        return self.stopwatches[table.number].stage_opened_at

    def snapshot(self, table: Table) -> Snapshot:
        snapshot = Snapshot.of(table, self.stopwatches[table.number].timings)
        arm = self.arms.of_table[table.number]
        return replace(snapshot, table=replace(snapshot.table, arm=arm))

    def snapshots(self) -> Iterator[Snapshot]:
        return map(self.snapshot, self.tables)

    def stage_ids(self) -> list[int]:
        return [table.stage_id for table in self.tables]

    def file_ahead(self) -> None:
        """Do what would make `snapshots` slow. The room may change meanwhile."""

    def tick(self, now: float) -> None:
        """Time has passed."""

    def read_back(self, entry: LogEntry | str) -> None:
        """The next entry of a log that has been saved."""
        entry = LOG_ENTRY.validate_json(entry) if isinstance(entry, str) else entry
        self.begin(entry.at, entry.command)
        for event in entry.events:
            self.emit(event)
        self.log.end_saved()

    def finish_reading(self) -> None:
        """The whole log has been read back."""

    def begin(self, now: float, command: str | None = None) -> None:
        self.now = now
        self.log.begin(now, command)

    def emit(self, event: Event) -> None:
        self._apply(event)
        self.log.add(event)

    def end(self) -> None:
        self.log.end()

    def _apply(self, event: Event) -> None:
        roster = self.roster
        match event:
            case events.Stepped():
                self._step(self.tables[event.table], event)
            case events.Joined():
                roster.add(event.person, event.device)
                roster.people[event.person].joined_at = self.now
                self._touch_around(roster.people[event.person])
            case events.Attached():
                person = roster.people[event.person]
                self.touched.add([person])
                roster.attach(person, event.device)
                self.touched.add([person])
            case events.Renamed():
                self._touch_around(roster.people[event.person])
                self._touch_results()
            case events.Removed():
                person = roster.people[event.person]
                self._seat(person, None, ())
                roster.remove(person, "erased" if event.own_wish else "removed")
            case events.Placed():
                person = roster.people[event.person]
                self._touch_around(person)
                roster.place(person, event.team, event.chair)
                self._touch_around(person)
            case events.Seated():
                self._seat(roster.people[event.person], event.table, event.seats)
            case events.Lent():
                table = self.tables[event.table]
                waited = table.awaits_second_thoughts
                table.seats.lend(event.seat, len(table.match.steps), to_bot=event.to_bot)
                self._touch_if_wait_changed(table, waited)
                self.stopwatches[table.number].restart(event.seat, self.now)
                self._touch_seats(table, table.seats.of_team_with(event.seat))
                self._review_meeting()
            case events.Configured():
                self._configure(event)
            case events.TableOpened():
                self._open_table(event, len(self.tables))
            case events.Undone():
                table = self.tables[event.table]
                stage = table.stage_id
                self.touched.everyone |= table.match.finished
                self.showing = self.early_page = self.our_plan.page = None
                if self.way.has_sheet:
                    table.keep_page()
                table.undo(event.seed)
                self.stopwatches[table.number].forget_from(len(table.match.steps))
                self._stir(table)
                if table.stage_id != stage:
                    self._enter_stage(table)
            case events.Reopened():
                self.tables[event.table].reopen()
            case events.Rewritten():
                self.tables[event.table].rewrite(event)
                self._enter_stage(self.tables[event.table])
            case events.ClockSet():
                table = self.tables[event.table]
                table.clock = Clock(event.paused, event.left, self.now, event.by_itself)
                self.stopwatches[table.number].pause(self.now, paused=event.paused)
                self._stir(table)
            case events.Pointed():
                table = self.tables[event.table]
                table.point(event.seat, event.at)
                self._touch_seats(table, table.match.seats)
            case events.Stacked():
                self.tables[event.table].draws.stacked = event.card
            case events.Spotlit():
                self.spotlight = event.table
            case events.AddressChosen():
                self.address = event.address
            case events.SurveySet():
                self.survey, self.touched.everyone = event.survey, True
            case events.ParticipationSet():
                changes = {"participation": event.participation}
                self.settings = self.settings.model_copy(update=changes)
                self.touched.everyone = True
            case events.ClassListSet():
                self.touched.everyone = True
            case events.Answered():
                roster.people[event.person].answers_given += 1
                self.consent_answered |= event.consent
                self._touch_around(roster.people[event.person])
            case events.Approved():
                pass
            case events.Presented():
                old, new = (each and each.slide for each in (self.showing, event.showing))
                self.showing = event.showing
                self.touched.everyone |= old != new
                if new:
                    self.early_page = self.our_plan.page = None
            case events.EarlyShown():
                self.early_page, self.early_stamp = event.page, self.early_stamp or 1
                self.showing, self.touched.everyone = None, True
            case events.EvidenceSet():
                self.early_stamp, self.touched.everyone = self.early_stamp + 1, True
            case events.LevelSet():
                self.early_level = event.at
                self.touched.everyone |= self.early_page in ("plan", None)
            case events.OurPlanShown():
                self.our_plan.page, self.our_plan.opened = event.page, True
                self.showing, self.touched.everyone = None, True
            case events.BudgetSet():
                self.our_plan.budget, self.touched.everyone = event.budget, True
            case events.PlanJoined():
                self.our_plan.guests[event.person] = event.table
                self.touched.add([roster.people[event.person]])
            case events.Branched():
                self._branch(event)
            case events.Entered():
                self.touched.add([roster.people[event.person]])
            case events.EntriesClosed():
                self.competition, self.touched.everyone = Competition(event), True
            case events.EntriesReopened():
                self.competition, self.touched.everyone = Competition(failed=event.failed), True
            case events.Ranked():
                self.competition = Competition(self.competition.closed, event.result)
                self.touched.everyone = True
            case events.Reached() | events.ClosingSet():
                raise BadRecord("only homework has this event")
            case events.Opened():
                raise BadRecord("a room is opened once")
            case _:
                assert_never(event)

    def _open_table(self, event: events.TableOpened, number: int) -> None:
        self.arms.note_table(number, event.arm)
        match = Match(
            self.game,
            self.edition_at(number),
            event.seating,
            seed=event.seed,
            auto=False,
            rules_version=self.rules_version,
        )
        on_paper, same_luck = self.way.has_sheet, self.settings.same_luck
        table = Table(number, match, event, on_paper=on_paper, same_luck=same_luck)
        if not self.tables:
            self.started_at = self.now
        self._tables.append(table)
        self._wind_clock(table)
        self.touched.everyone = True

    def _step(self, table: Table, event: events.Stepped) -> None:
        stage, waited = table.stage_id, table.awaits_second_thoughts
        changed = table.take(event.step, event.action)
        self._touch_if_wait_changed(table, waited)
        table.stirred_at = self.now
        if not table.on_paper:  # There, the times are those of the typing.
            self.stopwatches[table.number].note(table.match, self.now)
        if table.stage_id != stage:
            self._enter_stage(table)
        elif changed is None or not self.game.layout.sealed_moves:
            self._stir(table)  # At a table, any move ends another seat's chance to take back.
        else:
            self._touch_seats(table, changed)

    def _branch(self, event: events.Branched) -> None:
        for person in self.roster.people.values():
            person.finished_at = self.finished_at(person)
        tables = tuple(map(self.snapshot, self.tables))
        self.earlier.append(
            EarlierAttempt(event.phase, event.round, event.seeds is not None, tables)
        )
        self.showing = self.early_page = self.our_plan.page = None
        self.touched.everyone = True
        for table in self.tables:
            if (event.phase, event.round) in table.timeline.openings:
                table.branch(
                    event.phase, event.round, event.seeds[table.number] if event.seeds else None
                )
                self.stopwatches[table.number].forget_from(len(table.match.steps))
                self._wind_clock(table)
        self._review_meeting()

    def _configure(self, event: events.Configured) -> None:
        before = self.settings
        shown = {"team_size": event.team_size, "pace": event.pace, "together": event.together}
        self.settings = before.model_copy(update={"teams": event.teams, **shown})
        if not event.for_crowd and (event.teams, event.team_size) != (
            before.teams,
            before.team_size,
        ):
            self.chosen_teams = event.teams
        # One more team in the lobby shows only at the door, so a filling hall is not redrawn.
        if before.model_copy(update=shown) != before or event.locked != self.locked:
            self.touched.everyone = True
        self.locked = event.locked
        if event.pace != before.pace:
            for table in self.tables:
                self._wind_clock(table)
        if event.together != before.together:
            self._review_meeting(always=True)

    def _enter_stage(self, table: Table) -> None:
        self.touched.everyone |= table.match.finished
        self._review_meeting()
        self._wind_clock(table)

    def _review_meeting(self, *, always: bool = False) -> None:
        """Hold the tables that are at the meeting before others. Nobody waits for bots."""
        if not (always or self.settings.together):
            return
        awaited = [each for each in self.tables if not (each.match.finished or each.seats.all_bots)]
        slowest = min((each.timeline.meetings for each in awaited), default=math.inf)
        for table in self.tables:
            held = (
                self.settings.together
                and table.timeline.at_meeting
                and table.timeline.meetings > slowest
            )
            if held != table.held:
                table.held = held
                self._wind_clock(table)

    def _wind_clock(self, table: Table) -> None:
        timed = self.settings.pace == "timer" and not table.held
        seconds = self.settings.timers.get(table.stage.phase) if timed else None
        table.clock = Clock(table.clock.paused, seconds, self.now)
        self.stopwatches[table.number].enter(table.stage_id, self.now)
        self._stir(table)

    def _stir(self, table: Table) -> None:
        """Mark a whole table. Screens that follow several are refreshed at intervals anyway."""
        table.stirred_at = self.now
        self.touched.everyone |= len(self.tables) == 1
        self._touch_seats(table, table.match.seats)

    def _seat(self, person: Person, table: int | None, seats: tuple[int, ...]) -> None:
        self._touch_around(person)
        before = {(person.table, seat) for seat in person.seats if person.table is not None}
        after = {(table, seat) for seat in seats if table is not None}
        for number, seat in sorted(before ^ after):
            at = self.tables[number]
            if not at.seats.control:
                self.arms.note_people(at.number)
            waited = at.awaits_second_thoughts
            at.seats.seat(person, seat, len(at.match.steps), holds=(number, seat) in after)
            self._touch_if_wait_changed(at, waited)
            if at.seats.holders[seat] == [person]:
                self.stopwatches[at.number].restart(seat, self.now)
        person.table, person.seats = table, seats
        self._touch_around(person)
        self._touch_results()
        self._review_meeting()

    def _touch_if_wait_changed(self, table: Table, waited: bool) -> None:
        """Every seat is told when bots begin or cease to wait for the facilitator."""
        if table.awaits_second_thoughts != waited:
            self._touch_seats(table, table.match.seats)

    def _touch_results(self) -> None:
        """Results name people, and everyone sees them."""
        shown = self.competition.result is not None or any(
            table.match.finished for table in self.tables
        )
        self.touched.everyone |= shown

    def _touch_around(self, person: Person) -> None:
        """Mark the person and their teammates. Those with no seat follow the whole room anyway."""
        self.touched.add([person])
        if self.our_plan.opened and (planning := self.planning_table(person)) is not None:
            self._touch_seats(self.tables[planning], self.tables[planning].match.seats)
        if person.table is not None:
            table = self.tables[person.table]
            self._touch_seats(table, table.seats.of_team_with(person.seats[0]))
        elif person.team is not None:
            self.touched.add(self.roster.teams[person.team])

    def _touch_seats(self, table: Table, seats: Iterable[int]) -> None:
        if not self.touched.everyone:
            self.touched.add([person for seat in seats for person in table.seats.holders[seat]])
