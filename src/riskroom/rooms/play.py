"""Commands that move a table's game, and what follows from them by itself."""

from riskroom.engine.chance import secret_seed
from riskroom.engine.errors import IllegalMove
from riskroom.engine.protocol import Chance, Decision
from riskroom.engine.record import MoveStep, StopStep
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.events import ActionKind
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.table import Table

MAX_MOVES_IN_STAGE = 50
"""For a seat that need not move, such as one changing its mind. It bounds the log."""


def play(room: Room, sender: Sender, command: commands.Play) -> None:
    table, seat = room.table(command.table, command.seat), command.seat
    by_player = sender.role == "player"
    if command.decision != table.decision_id(seat):
        answered = command.decision.startswith(f"{table.stage_id}.")
        raise Refusal("moved_on" if answered else "too_late")
    if by_player and table.clock.paused and not table.clock.by_itself:
        raise Refusal("paused")
    if by_player and seat in table.bots:
        raise Refusal("bot_has_seat")
    awaited = table.match.awaited
    optional = isinstance(awaited, Decision) and seat not in awaited.must
    if optional and table.moves_in_stage(seat) >= MAX_MOVES_IN_STAGE:
        raise Refusal("too_many_changes")
    try:
        step = MoveStep(
            seat, room.game.read_move(command.move), "player" if by_player else "facilitator"
        )
        room.emit(events.Stepped(table.number, step, "move"))
    except IllegalMove:
        raise Refusal("illegal_move") from None


def next_stage(room: Room, sender: Sender, command: commands.Next) -> None:
    table = _at_stage(room, command.table, command.stage)
    if sender.role == "player":
        if room.settings.pace != "players" or table.stage.kind != "pause":
            raise Refusal("not_allowed")
        if table.clock.paused:
            raise Refusal("paused")
    close_stage(room, table)


def set_paused(room: Room, sender: Sender, command: commands.SetPaused) -> None:
    table = _running(room, command.table)
    room.emit(events.ClockSet(table.number, command.paused, table.clock.left_at(room.now)))


def add_time(room: Room, sender: Sender, command: commands.AddTime) -> None:
    table = _at_stage(room, command.table, command.stage)
    left = table.clock.left_at(room.now)
    if left is not None:
        room.emit(events.ClockSet(table.number, table.clock.paused, left + command.seconds))


def undo(room: Room, sender: Sender, command: commands.Undo) -> None:
    table = room.table(command.table)
    if not table.actions or table.actions[-1].id != command.action:
        raise Refusal("moved_on")
    reveals = table.reveals(table.actions[-1])
    if reveals and command.dice is None:
        raise Refusal("choose_dice")
    fresh = reveals and command.dice == "fresh"
    reopens = table.match.finished
    room.emit(events.Undone(table.number, secret_seed() if fresh else None))
    # Bots would only do it all again, and a reopened game should not run on unwatched.
    if _bots_turn(table) or (reopens and table.clock.deadline is not None):
        room.emit(events.ClockSet(table.number, True, table.clock.left_at(room.now)))


def finish(room: Room, sender: Sender, command: commands.Finish) -> None:
    room.emit(events.Stepped(_running(room, command.table).number, StopStep(), "finish"))


def lend(room: Room, sender: Sender, command: commands.Lend) -> None:
    table = room.table(command.table, command.seat)
    if table.holders[command.seat]:
        room.emit(events.Lent(table.number, command.seat, command.to_bot))


def close_stage(room: Room, table: Table) -> None:
    """Leave a pause, or end a decision: people who have not decided time out, and bots move."""
    stage = table.stage_id
    if table.stage.kind == "pause":
        room.emit(events.Stepped(table.number, table.next_step(), "next"))
    action: ActionKind | None = "next"
    while table.stage_id == stage:
        _move_waiting_seats(room, table, action)
        action = None


def run_on(room: Room, table: Table, action: ActionKind | None = None) -> None:
    """Roll dice and let bots move. With `action`, the bots' moves are undone on their own."""
    while True:
        if isinstance(table.match.awaited, Chance):
            room.emit(events.Stepped(table.number, table.next_step()))
        elif _bots_turn(table):
            _move_waiting_seats(room, table, action)
            action = None
        else:
            return


def _bots_turn(table: Table) -> bool:
    """Bots go last, so that someone who takes over a bot's seat gets the decision in hand.

    With only bots at the table, a decision waits to be closed, or nobody would see it.
    """
    awaited = table.match.awaited
    if not isinstance(awaited, Decision) or table.all_bots or table.clock.paused:
        return False
    return awaited.must <= table.bots


def _move_waiting_seats(room: Room, table: Table, action: ActionKind | None) -> None:
    match, stage = table.match, table.stage_id
    for seat in match.waiting():
        awaited = match.awaited
        if table.stage_id == stage and isinstance(awaited, Decision) and seat in awaited.must:
            step = table.bot_step(seat) if seat in table.bots else match.default_step(seat)
            room.emit(events.Stepped(table.number, step, action))
            action = None


def _running(room: Room, number: int) -> Table:
    table = room.table(number)
    if table.match.finished:
        raise Refusal("finished")
    return table


def _at_stage(room: Room, number: int, stage: int) -> Table:
    if room.table(number).stage_id != stage:
        raise Refusal("moved_on")
    return _running(room, number)
