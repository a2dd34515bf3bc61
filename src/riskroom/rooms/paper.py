"""A hall that plays with real dice and pieces, whose facilitator writes down what happens."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from riskroom.engine.errors import IllegalMove
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance
from riskroom.engine.record import ChanceStep, MoveStep, Step
from riskroom.rooms import commands, events
from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.table import Stage, Table


def fill_teams(room: Room) -> None:
    """Stand-ins named 1A, 1B and so on take the free seats. They can be renamed or removed."""
    for team in range(room.settings.teams):
        taken = {person.chair for person in room.roster.teams[team]}
        for chair in sorted(set(range(room.settings.team_size)) - taken):
            person = room.roster.next_id
            name = room.directory.usable_name(
                f"{team + 1}{ascii_uppercase[chair % 26]}", numbered=True
            )
            room.emit(events.Joined(person, None))
            room.directory.set_name(person, name)
            room.directory.issue_code(person)
            room.emit(events.Placed(person, team, chair))


def transcribe(room: Room, sender: Sender, command: commands.Transcribe) -> None:
    """The draw that opened the decision is taken back and made again, as it was really rolled."""
    table = room.running(command.table)
    if room.settings.purpose != "paper":
        raise Refusal("not_allowed")
    if table.stage_id != command.stage or table.stage.kind != "decision":
        raise Refusal("moved_on")
    old = table.match
    trial = Match(old.game, old.edition, old.seating, seed=old.seed, auto=False)
    for step in old.steps[: table.before_stage]:
        trial.apply(step)
    steps = []
    try:
        for step in _steps(table, trial, command):
            trial.apply(step)
            steps.append(trial.steps[-1])
    except IllegalMove:
        raise Refusal("illegal_move") from None
    room.emit(events.Reopened(table.number))
    first_move = next(step for step in steps if isinstance(step, MoveStep))
    for step in steps:
        room.emit(events.Stepped(table.number, step, "next" if step is first_move else None))


def _steps(table: Table, trial: Match, command: commands.Transcribe) -> Iterator[Step]:
    """Each is applied to `trial` before the next is asked for."""
    yield from _rolled(trial, command.before)
    if set(trial.waiting()) - table.bots != command.moves.keys():
        raise IllegalMove("each person who must move needs one move")
    for seat in trial.waiting():
        if Stage.of(trial) != table.stage:
            raise IllegalMove("the decision has closed")
        if seat in table.bots:
            yield table.bot_step(seat, trial)
        else:
            yield MoveStep(seat, command.moves[seat], "facilitator")
    yield from _rolled(trial, command.after)


def _rolled(trial: Match, values: Sequence[int | None]) -> Iterator[Step]:
    """The laptop rolls whatever is not given."""
    if isinstance(trial.awaited, Chance):
        drawn = trial.next_step()
        assert isinstance(drawn, ChanceStep)
        if len(values) not in (0, len(drawn.values)):
            raise IllegalMove("the number of dice is wrong")
        given = values or [None] * len(drawn.values)
        pairs = zip(given, drawn.values, strict=True)
        yield ChanceStep(drawn.purpose, tuple(own if real is None else real for real, own in pairs))
