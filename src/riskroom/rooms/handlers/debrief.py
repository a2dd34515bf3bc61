"""Commands for a room whose games are over: presenting its debrief, and trying again."""

from riskroom.engine.chance import secret_seed
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room

MAX_ATTEMPTS = 10


def present(room: Room, sender: Sender, command: commands.Present) -> None:
    _check_over(room)
    showing = command.showing
    if showing and showing.replay:
        table, step = showing.replay
        if step > len(room.table(table).match.steps):
            raise Refusal("moved_on")
    room.emit(events.Presented(showing))


def restarts(room: Room) -> list[tuple[str, int]]:
    """The phases and rounds that a finished room can try again from, in the order of play."""
    if room.status != "finished":
        return []
    phases = room.game.hosting.restarts
    longest_first = sorted(room.shared_tables, key=lambda table: -len(table.timeline.openings))
    found = dict.fromkeys(opening for table in longest_first for opening in table.timeline.openings)
    return [(phase, round) for phase, round in found if phase in phases or not phases]


def branch(room: Room, sender: Sender, command: commands.Branch) -> None:
    _check_over(room)
    if (command.phase, command.round) not in restarts(room):
        raise Refusal("moved_on")
    if len(room.earlier) + 1 >= MAX_ATTEMPTS:
        raise Refusal("too_many_attempts", most=MAX_ATTEMPTS)
    seeds = None
    if command.dice == "fresh":
        shared = secret_seed() if room.settings.same_luck else None
        seeds = tuple(shared or secret_seed() for _ in room.tables)
    room.emit(events.Branched(command.phase, command.round, seeds))
    for table in room.tables:
        if table.clock.deadline is not None:  # Nobody is ready for a countdown yet.
            room.emit(events.ClockSet(table.number, True, table.clock.left_at(room.now)))


def _check_over(room: Room) -> None:
    if not room.tables:
        raise Refusal("not_started")
    room.check_debrief()
