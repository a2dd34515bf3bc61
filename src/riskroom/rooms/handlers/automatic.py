"""What happens at a table by itself: dice, bots' moves and time-outs."""

import math
from collections.abc import Iterable

from riskroom.engine.protocol import Chance, Decision
from riskroom.rooms import events
from riskroom.rooms.events import ActionKind
from riskroom.rooms.room import Room
from riskroom.rooms.table import Table


def close_stage(room: Room, table: Table) -> None:
    """Leave a pause, or end a decision: people who have not decided time out, and bots move."""
    stage = table.stage_id
    if table.stage.kind == "pause":
        room.emit(events.Stepped(table.number, table.draws.next_step(table.match), "next"))
    action: ActionKind | None = "next"
    while table.stage_id == stage:
        _move_seats(room, table, table.match.waiting(), action)
        action = None


def run_on(room: Room, table: Table, action: ActionKind | None = None) -> None:
    """Roll dice and let bots move. With `action`, the bots' moves are undone on their own."""
    while True:
        if isinstance(table.match.awaited, Chance):
            room.emit(events.Stepped(table.number, table.draws.next_step(table.match)))
        elif seats := bots_to_move(table):
            _move_seats(room, table, seats, action)
            action = None
        else:
            return


def keep_bots_abreast(room: Room, played: Table | None = None) -> None:
    """Tables of bots alone keep up with the slowest table of people, as nobody taps for them.

    They follow the last one to the end if it has just been `played` out. If it ended any other
    way, a table that is only lent to bots waits, as its people may yet come back.
    """
    to_the_end = played is not None and played.match.finished and not played.seats.all_bots
    peopled = [table for table in room.tables if not table.seats.all_bots]
    if len(peopled) in (0, len(room.tables)):
        return
    pace = min((each.stage.round for each in peopled if not each.match.finished), default=math.inf)
    for table in room.tables:
        while table.seats.all_bots and table.stage.round < pace:
            if table.match.finished or table.clock.paused:
                break
            if pace == math.inf and any(table.seats.holders) and not to_the_end:
                break
            close_stage(room, table)
            run_on(room, table)


def bots_to_move(table: Table) -> list[int]:
    return [] if table.clock.paused else table.bots_due()


def _move_seats(room: Room, table: Table, seats: Iterable[int], action: ActionKind | None) -> None:
    match, stage = table.match, table.stage_id
    for seat in seats:
        awaited = match.awaited
        if table.stage_id != stage or not isinstance(awaited, Decision):
            return
        if seat in awaited.must or seat in awaited.asked:
            bot = seat in table.seats.bots and not room.way.has_sheet
            step = table.bot_step(seat) if bot else match.default_step(seat)
            room.emit(events.Stepped(table.number, step, action))
            action = None
