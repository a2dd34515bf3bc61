"""Building the views of tables, and of their seats."""

from collections.abc import Callable, Mapping, Set
from dataclasses import replace
from functools import cached_property

from riskroom.engine.match import Match
from riskroom.engine.protocol import Decision, Form
from riskroom.rooms.handlers.pages import sat_out
from riskroom.rooms.handlers.play import pile_of
from riskroom.rooms.room import Room
from riskroom.rooms.slices import giving_way
from riskroom.rooms.table import Table
from riskroom.rooms.table.timeline import Stage
from riskroom.rooms.views import shapes
from riskroom.rooms.views.endings import Endings
from riskroom.rooms.views.holdups import holdups


class TableViews:
    """For a room at one moment. Parts that seats share are built once."""

    def __init__(self, room: Room, names: Mapping[int, str] | None = None) -> None:
        """`names` replace people's own at finished tables."""
        self._room = room
        self._stages: dict[int, shapes.StageInfo] = {}
        self._teams: dict[tuple[int, range], list[shapes.Mate]] = {}
        self._endings = Endings(room, room.personal.names if names is None else names)

    def seat(self, table: Table, seat: int) -> shapes.SeatView:
        match, team, awaited = table.match, table.seats.team_of[seat], table.match.awaited
        return shapes.SeatView(
            table=table.number,
            seat=seat,
            team=team,
            stage=self._stage(table),
            decision=table.decision_id(seat),
            must=seat in awaited_seats(table),
            asked=isinstance(awaited, Decision) and seat in awaited.asked,
            can_take_back=table.can_take_back(seat),
            offers=[
                shapes.LegalMove(each.move, dict(each.ranges))
                if isinstance(each, Form)
                else shapes.LegalMove(each, {})
                for each in match.legal(seat)
            ],
            mates=self._mates(table, table.seats.teams[team]),
            game=match.view(seat),
            ending=self._endings.of_seat(table, seat) if match.finished else None,
            taken_back=self._taken_back(table, seat),
        )

    def _taken_back(self, table: Table, seat: int) -> shapes.TakenBack | None:
        step = table.taken_back
        if step is None or step.seat == seat:
            return None
        return shapes.TakenBack(step.seat, table.game.insights.told(table.match.edition, step.move))

    @cached_property
    def shared(self) -> list[shapes.TableView]:
        """Only the one in the spotlight, or a room's only table, has its board."""
        return list(
            map(self._table, giving_way(self._room.shared_tables), self._endings.table_ranks)
        )

    @cached_property
    def with_boards(self) -> list[shapes.TableView]:
        return [
            replace(seen, game=seen.game or table.match.view())
            for seen, table in zip(giving_way(self.shared), self._room.shared_tables, strict=True)
        ]

    def recalled(self, table: Table, then: Match) -> shapes.TableView:
        """A table as it stood at an earlier step, with the people who played it."""
        now, stage = self._table(table, None), Stage.of(then)
        info = replace(now.stage, kind=stage.kind, phase=stage.phase, round=stage.round)
        podium = now.podium if then.finished else None
        return replace(now, stage=info, progress=[], game=then.view(), podium=podium)

    def _table(self, table: Table, rank: int | None) -> shapes.TableView:
        room, match, awaited = self._room, table.match, awaited_seats(table)
        progress = []
        for team, seats in giving_way(table.seats.teams.items()):
            people = [seat for seat in seats if seat not in table.seats.bots]
            waiting = sum(seat in awaited for seat in people)
            away = sat_out(table, seats) if room.way.has_sheet else ()
            progress.append(shapes.Progress(team, len(people), waiting, away))
        hosting, seen = room.game.hosting, match.view()
        blind = bool(room.arms.all)  # Another table's board would show how its rules differ.
        lit = len(room.tables) == 1 or room.spotlight == table.number
        ranks_itself = match.finished and room.game.layout.ranks_seats
        return shapes.TableView(
            table=table.number,
            stage=self._stage(table),
            progress=progress,
            mates=[] if room.game.layout.one_table else self._mates(table, match.seats),
            game=seen if lit and not blind else None,
            glance=hosting.glance(seen) if hosting.glance and not blind else None,
            rank=rank,
            podium=self._endings.podium(table) if ranks_itself else None,
        )

    def _stage(self, table: Table) -> shapes.StageInfo:
        if table.number not in self._stages:
            stage, clock = table.stage, table.clock
            self._stages[table.number] = shapes.StageInfo(
                id=table.stage_id,
                kind=stage.kind,
                phase=stage.phase,
                round=stage.round,
                paused=clock.paused and stage.kind != "over",
                held=table.held,
                deadline=clock.deadline,
                left=clock.left if clock.paused else None,
                seconds=None if clock.left is None else self._room.settings.timers[stage.phase],
                open=table.awaits_second_thoughts,
            )
        return self._stages[table.number]

    def _mates(self, table: Table, seats: range) -> list[shapes.Mate]:
        key = table.number, seats
        if key not in self._teams:
            self._teams[key] = self._build_mates(table, seats)
        return self._teams[key]

    def _build_mates(self, table: Table, seats: range) -> list[shapes.Mate]:
        if table.match.finished:
            return [self._endings.mate(table, seat) for seat in seats]
        return [
            shapes.Mate(
                seat,
                self._names(table, seat),
                seat in table.seats.bots,
                table.timeline.missed[seat],
                table.pointers.get(seat),
            )
            for seat in seats
        ]

    def _names(self, table: Table, seat: int) -> tuple[str, ...]:
        names = self._room.personal.names
        return tuple([names[person.id] for person in table.seats.holders[seat]])

    def controls(self, connected: Callable[[str], bool]) -> list[shapes.Controls]:
        """What only the console may know of each."""
        room = self._room
        return [
            shapes.Controls(
                self._undoable(table),
                table.stirred_at,
                len(table.match.steps),
                pile_of(room, table),
                table.draws.stacked,
                holdup,
            )
            for table, holdup in zip(room.shared_tables, holdups(room, connected), strict=True)
        ]

    def _undoable(self, table: Table) -> shapes.Undoable | None:
        if not table.actions:
            return None
        action = table.actions[-1]
        return shapes.Undoable(
            id=action.id,
            kind=action.kind,
            names=() if action.seat is None else self._names(table, action.seat),
            phase=action.stage.phase,
            round=action.stage.round,
            reveals=table.reveals(action),
            restarts=action.stage.kind == "decision",
        )


def awaited_seats(table: Table) -> Set[int]:
    awaited = table.match.awaited
    return awaited.must if isinstance(awaited, Decision) else frozenset()
