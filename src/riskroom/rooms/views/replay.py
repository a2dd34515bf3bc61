"""Looking back at a table, step by step."""

from collections.abc import Mapping
from dataclasses import dataclass

from riskroom.authoring.messages import Text
from riskroom.engine.match import Match
from riskroom.engine.record import By, ChanceStep, MoveStep
from riskroom.rooms.room import Room
from riskroom.rooms.table import Table
from riskroom.rooms.views.shapes import TableView
from riskroom.rooms.views.tables import TableViews


@dataclass(frozen=True, slots=True)
class ToldMove:
    seat: int
    names: tuple[str, ...]
    by: By
    move: Text


@dataclass(frozen=True, slots=True)
class ReplayView:
    steps: int
    table: TableView
    move: ToldMove | None
    """The latest step, if it was a move."""
    back: int
    """The point before that step."""
    previous: int
    """Like `following`, the nearest point either way at which another screen came up."""
    following: int


def replayed(match: Match, steps: int) -> Match:
    """After so many steps, and any draws that follow at once: nobody saw the moment between."""
    then = match.afresh()
    for index, step in enumerate(match.steps):
        if index >= steps and not isinstance(step, ChanceStep):
            break
        then.apply(step)
    return then


def replay_view(
    room: Room,
    table: Table,
    whole: Match,
    then: Match,
    *,
    tells_moves: bool,
    people: Mapping[int, str] | None = None,
) -> ReplayView:
    """`people` are the names to use, in place of their own."""
    people = room.personal.names if people is None else people
    at, move = len(then.steps), None
    seen = (index for index in reversed(range(at)) if not isinstance(then.steps[index], ChanceStep))
    back = next(seen, 0)
    latest = then.steps[back] if at else None
    if tells_moves and isinstance(latest, MoveStep):
        names = tuple(people.get(id, "") for id in table.seats.held_by(latest.seat, back))
        move = ToldMove(
            latest.seat, names, latest.by, room.game.insights.told(whole.edition, latest.move)
        )
    previous = max((start for start in table.timeline.stage_starts if start < at), default=0)
    following = min(
        (start for start in table.timeline.stage_starts if start > at), default=len(whole.steps)
    )
    seen_then = TableViews(room, people).recalled(table, then)
    return ReplayView(at, seen_then, move, back, previous, following)
