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
        room.emit(events.Stepped(table.number, table.next_step(), "next"))
    action: ActionKind | None = "next"
    while table.stage_id == stage:
        _move_seats(room, table, table.match.waiting(), action)
        action = None


def run_on(room: Room, table: Table, action: ActionKind | None = None) -> None:
    """Roll dice and let bots move. With `action`, the bots' moves are undone on their own."""
    while True:
        if isinstance(table.match.awaited, Chance):
            room.emit(events.Stepped(table.number, table.next_step()))
        elif seats := bots_to_move(table):
            _move_seats(room, table, seats, action)
            action = None
        else:
            return


def keep_bots_abreast(room: Room) -> None:
    """Tables of bots alone keep up with the slowest table of people, as nobody taps for them."""
    peopled = [table for table in room.tables if not table.all_bots]
    if len(peopled) in (0, len(room.tables)):
        return
    pace = min((each.stage.round for each in peopled if not each.match.finished), default=math.inf)
    for table in room.tables:
        while table.all_bots and table.stage.round < pace:
            if table.match.finished or table.clock.paused:
                break
            if pace == math.inf and any(table.holders):  # Its people may yet come back.
                break
            close_stage(room, table)
            run_on(room, table)


def bots_to_move(table: Table) -> list[int]:
    """Bots go last, so that someone who takes over a bot's seat gets the decision in hand. Among
    allies they go first, so that people plan around them and have the last word.

    With only bots at the table, a decision waits to be closed, or nobody would see it.
    """
    awaited = table.match.awaited
    if not isinstance(awaited, Decision) or table.all_bots or table.clock.paused:
        return []
    if asked := table.bots.intersection(awaited.asked):
        return sorted(asked)
    first = table.match.game.hosting.layout == "allies"
    return sorted(table.bots & awaited.must) if first or awaited.must <= table.bots else []


def _move_seats(room: Room, table: Table, seats: Iterable[int], action: ActionKind | None) -> None:
    match, stage = table.match, table.stage_id
    for seat in seats:
        awaited = match.awaited
        if table.stage_id != stage or not isinstance(awaited, Decision):
            return
        if seat in awaited.must or seat in awaited.asked:
            step = table.bot_step(seat) if seat in table.bots else match.default_step(seat)
            room.emit(events.Stepped(table.number, step, action))
            action = None
