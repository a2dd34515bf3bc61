"""Commands that move a table's game."""

from collections.abc import Sequence

from riskroom.engine.chance import secret_seed
from riskroom.engine.errors import IllegalMove
from riskroom.engine.protocol import Decision
from riskroom.engine.record import By, MoveStep
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.finishing import last_steps
from riskroom.rooms.handlers.automatic import close_stage
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.table import Table

MAX_OPTIONAL_MOVES = 50
"""In one stage of a hall, for a seat that is changing its mind."""
MAX_COMMANDS = 500
"""In one stage of a table, for a seat that is pointing and taking back. Both bound the log."""


def play(room: Room, sender: Sender, command: commands.Play) -> None:
    table, seat = _answering(room, sender, command), command.seat
    awaited = table.match.awaited
    optional = isinstance(awaited, Decision) and seat not in awaited.must
    sealed = room.game.layout.sealed_moves
    if sealed and optional and table.commands_in_stage[seat] >= MAX_OPTIONAL_MOVES:
        raise Refusal("too_many_changes")
    try:
        by: By = "player" if sender.role == "player" else "facilitator"
        step = MoveStep(seat, room.game.read_move(command.move), by)
        room.emit(events.Stepped(table.number, step, "move"))
    except IllegalMove:
        raise Refusal("illegal_move") from None


def take_back(room: Room, sender: Sender, command: commands.TakeBack) -> None:
    table = _answering(room, sender, command)
    if not table.can_take_back(command.seat):
        raise Refusal("moved_on")
    _check_limit(table, command.seat)
    room.emit(events.Undone(table.number, None))


def point(room: Room, sender: Sender, command: commands.PointAt) -> None:
    if not room.game.layout.open_hands:
        raise Refusal("not_allowed")
    table = room.table(command.table, command.seat)
    _check_limit(_at_stage(room, table.number, command.stage), command.seat)
    room.emit(events.Pointed(table.number, command.seat, command.at))


def next_stage(room: Room, sender: Sender, command: commands.Next) -> None:
    table = _at_stage(room, command.table, command.stage)
    if sender.role == "player":
        if room.settings.pace != "players" or table.stage.kind != "pause":
            raise Refusal("not_allowed")
        if table.clock.paused:
            raise Refusal("paused")
        if table.held:
            raise Refusal("held")
    close_stage(room, table)


def set_paused(room: Room, sender: Sender, command: commands.SetPaused) -> None:
    table = room.running(command.table)
    room.emit(events.ClockSet(table.number, command.paused, table.clock.left_at(room.now)))


def add_time(room: Room, sender: Sender, command: commands.AddTime) -> None:
    table = _at_stage(room, command.table, command.stage)
    clock, left = table.clock, table.clock.left_at(room.now)
    if left is not None:
        left += command.seconds
        room.emit(events.ClockSet(table.number, clock.paused, left, clock.by_itself))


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
    left = table.clock.left_at(room.now)
    alone = table.seats.all_bots and len(room.tables) > 1
    if table.bots_due() or alone or (reopens and table.clock.deadline is not None):
        room.emit(events.ClockSet(table.number, True, left, by_itself=True))
    elif command.resume:
        room.emit(events.ClockSet(table.number, False, left))


def finish(room: Room, sender: Sender, command: commands.Finish) -> None:
    table = room.running(command.table)
    for index, step in enumerate(last_steps(table.match)):
        room.emit(events.Stepped(table.number, step, None if index else "finish"))


def stack(room: Room, sender: Sender, command: commands.Stack) -> None:
    table = room.running(command.table)
    if command.card is not None and command.card not in pile_of(room, table):
        raise Refusal("no_such_card")
    room.emit(events.Stacked(table.number, command.card))


def spotlight(room: Room, sender: Sender, command: commands.Spotlight) -> None:
    if room.arms.all:
        raise Refusal("not_allowed")
    room.emit(events.Spotlit(None if command.table is None else room.table(command.table).number))


def pile_of(room: Room, table: Table) -> Sequence[str]:
    """The cards that the facilitator can still put on top. In a study, none."""
    if room.arms.all:
        return ()
    return tuple(room.card_names) if table.timeline.pile is None else table.timeline.pile


def _answering(room: Room, sender: Sender, command: commands.Play | commands.TakeBack) -> Table:
    table = room.table(command.table, command.seat)
    if command.decision != table.decision_id(command.seat):
        answered = command.decision.startswith(f"{table.stage_id}.")
        raise Refusal("moved_on" if answered else "too_late")
    if sender.role == "player" and table.clock.paused and not table.clock.by_itself:
        raise Refusal("paused")
    if sender.role == "player" and command.seat in table.seats.bots:
        raise Refusal("bot_has_seat")
    return table


def _check_limit(table: Table, seat: int) -> None:
    if table.commands_in_stage[seat] >= MAX_COMMANDS:
        raise Refusal("too_many_changes")


def _at_stage(room: Room, number: int, stage: int) -> Table:
    if room.table(number).stage_id != stage:
        raise Refusal("moved_on")
    return room.running(number)
