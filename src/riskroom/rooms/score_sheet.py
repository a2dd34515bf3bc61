"""The sheet of a game on paper: a page for each decision, read from a match or played into one.

The draw that opens a decision is a die for each team, and the draw that settles it a die for each
seat. The laptop makes any other draw, such as lots.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Decision, Form, Pause
from riskroom.engine.record import By, ChanceStep, MoveStep, StopStep

PageKey: TypeAlias = tuple[str, int]
"""A phase and a round."""

AWAY_DIE = 1
"""House: the record needs a die for someone who is away. The lowest leaves them as they were."""


@dataclass(frozen=True, slots=True)
class SheetCell:
    move: dict[str, Any] | None
    """None for someone who was away."""
    die: int | None = None
    by: By = "facilitator"


@dataclass(frozen=True, slots=True)
class SheetPage:
    phase: str
    round: int
    dice: dict[int, int] = field(default_factory=dict)
    """By the room's number for each team."""
    cells: dict[int, SheetCell] = field(default_factory=dict)
    """By seat."""

    @property
    def key(self) -> PageKey:
        return self.phase, self.round

    def reseated(self, seats: Mapping[int, int]) -> "SheetPage":
        """`seats` gives the new number of each seat that stays."""
        cells = {seats[seat]: cell for seat, cell in self.cells.items() if seat in seats}
        return replace(self, cells=cells)


@dataclass(slots=True)
class SheetReading:
    """What a match's record says."""

    pages: dict[PageKey, SheetPage] = field(default_factory=dict)
    """The decisions that were settled, in order."""
    scores: dict[PageKey, list[dict[str, int]]] = field(default_factory=dict)
    """Each seat's, after each of those."""
    unsettled: SheetPage | None = None
    stages: int = 0
    """How many pauses and decisions have been passed."""
    team_draws: dict[str, dict[int, int]] = field(default_factory=dict)
    """By purpose, and then by team."""
    stopped: bool = False


def read(match: Match, teams: Sequence[int]) -> SheetReading:
    found, then = SheetReading(), match.afresh()
    dice: dict[int, int] = {}
    for step in match.steps:
        awaited, page = then.awaited, found.unsettled
        then.apply(step, checked=True)
        if isinstance(step, StopStep):
            found.stopped = True
            break
        if isinstance(step, MoveStep) and page:
            move = match.game.moves.dump_python(step.move, mode="json")
            page.cells[step.seat] = (
                SheetCell(None) if step.by == "timeout" else SheetCell(move, by=step.by)
            )
        elif isinstance(step, ChanceStep):
            if len(step.values) == len(teams):
                dice = found.team_draws[step.purpose] = dict(zip(teams, step.values, strict=True))
            if page and len(step.values) == len(match.seats):
                for seat, die in enumerate(step.values):
                    page.cells[seat] = replace(page.cells[seat], die=die)
        elif isinstance(awaited, Pause):
            found.stages, dice = found.stages + 1, {}
        now = then.awaited
        if page and not isinstance(now, Chance) and _key(now) != page.key:
            found.pages[page.key] = page
            found.scores[page.key] = [each.scores for each in then.outcome().seats]
            found.stages, found.unsettled, dice = found.stages + 1, None, {}
        if isinstance(now, Decision) and found.unsettled is None:
            found.unsettled = SheetPage(now.phase, now.round, dice)
    return found


def play(
    match: Match,
    teams: Sequence[int],
    pages: Mapping[PageKey, SheetPage],
    old: SheetReading,
    stages: int,
) -> None:
    """Take a new match through so many pauses and decisions, as the pages say.

    Raises IllegalMove for a die that has no such face.
    """
    keys = _decisions(old)
    for passed in range(stages + 1):
        if isinstance(match.awaited, Chance):
            key = next(keys, None) if passed < stages else None
            dice = pages[key].dice if key else {}
            _draw(match, teams, old, [dice.get(team) for team in teams])
        elif isinstance(match.awaited, Decision):
            next(keys, None)
        if passed == stages:
            return
        if not isinstance(match.awaited, Decision):
            match.apply(match.next_step())
            continue
        page = pages[match.awaited.phase, match.awaited.round]
        cells = [page.cells.get(seat, SheetCell(None)) for seat in match.seats]
        for seat in match.waiting():
            match.apply(nearest_step(match, seat, cells[seat]))
        if isinstance(match.awaited, Chance):
            _draw(match, teams, old, [_die(cell) for cell in cells])


def nearest_step(match: Match, seat: int, cell: SheetCell) -> MoveStep:
    """The cell's move if it is possible. House: if not, it is brought within the limits, or else
    counts as the default. So a bid of too much bids everything.
    """
    default = match.default_step(seat)
    if cell.move is None:
        return default
    move = match.game.read_move(cell.move)
    for offer in match.legal(seat):
        if isinstance(offer, Form) and type(offer.move) is type(move):
            within = {
                name: max(low, min(high, cell.move[name]))
                for name, (low, high) in offer.ranges.items()
            }
            return MoveStep(seat, cell.move | within, cell.by)
        if offer == move:
            return MoveStep(seat, move, cell.by)
    return MoveStep(seat, default.move, cell.by)


def impossible(typed: SheetPage, recorded: SheetPage) -> dict[int, dict[str, Any]]:
    """By seat, what was counted in place of a move that could not be made."""
    return {
        seat: cell.move
        for seat, cell in recorded.cells.items()
        if cell.move is not None and cell.move != typed.cells.get(seat, cell).move
    }


def _key(awaited: object) -> PageKey | None:
    return (awaited.phase, awaited.round) if isinstance(awaited, Decision) else None


def _decisions(reading: SheetReading) -> Iterator[PageKey]:
    yield from reading.pages
    if reading.unsettled:
        yield reading.unsettled.key


def _die(cell: SheetCell) -> int | None:
    return AWAY_DIE if cell.move is None and cell.die is None else cell.die


def _draw(
    match: Match, teams: Sequence[int], old: SheetReading, given: Sequence[int | None]
) -> None:
    """What is not given comes up as it did before, so that a correction redraws no lots."""
    drawn = match.next_step()
    assert isinstance(drawn, ChanceStep)
    values = drawn.values
    if len(values) == len(teams):
        before = old.team_draws.get(drawn.purpose, {})
        values = tuple(before.get(team, own) for team, own in zip(teams, values, strict=True))
    if len(values) == len(given):
        pairs = zip(given, values, strict=True)
        values = tuple(own if real is None else real for real, own in pairs)
    match.apply(ChanceStep(drawn.purpose, values))
