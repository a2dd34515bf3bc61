"""One game in a room: its match, its seats, and what can be undone."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from operator import attrgetter
from random import Random

from riskroom.authoring.game import Game
from riskroom.engine.match import Match
from riskroom.engine.protocol import Bot, Decision
from riskroom.engine.quick import quick
from riskroom.engine.record import ChanceStep, MoveStep, Step, StopStep
from riskroom.rooms import score_sheet
from riskroom.rooms.clock import Clock
from riskroom.rooms.events import ActionKind, Rewritten, TableOpened
from riskroom.rooms.table.checkpoints import Checkpoints
from riskroom.rooms.table.draws import Draws
from riskroom.rooms.table.key_moves import KeyMove, KeyMoves
from riskroom.rooms.table.seats import Seats
from riskroom.rooms.table.timeline import Stage, Timeline
from riskroom.rooms.turnout import Credit, credit


@quick
@dataclass(frozen=True, slots=True)
class Action:
    """A person's move, a "next" or a "finish", with the bot moves and dice that it set off."""

    id: int
    kind: ActionKind
    seat: int | None
    stage: Stage
    stage_start: int
    start: int
    """Like `stage_start`, an index into the match's steps."""


@dataclass(frozen=True, slots=True)
class Rewind:
    """An undo: the steps from `step` on were taken back, perhaps after they revealed something."""

    step: int
    steps_undone: int
    crossed_reveal: bool
    fresh_dice: bool


class Table:
    def __init__(
        self, number: int, match: Match, opened: TableOpened, *, on_paper: bool, same_luck: bool
    ) -> None:
        self.number, self.game = number, Game.of(match)
        self.on_paper, self.same_luck = on_paper, same_luck
        self.seats = Seats(opened.teams, opened.seating)
        self.draws = Draws(opened.seed)
        self.key_moves = KeyMoves()
        self.actions: list[Action] = []
        self.rewinds: list[Rewind] = []
        self.clock = Clock(paused=False, left=None, since=0)
        self.stage_id = 0
        """Never used twice, even after an undo."""
        self.held = False
        """It is at the meeting, and another table has yet to get there."""
        self.stirred_at = 0.0
        """When its game last moved, or became free to."""
        self.pointers: dict[int, str] = {}
        self.taken_back: MoveStep | None = None
        """The move that has just been undone, until the next is made."""
        self.kept_pages: dict[score_sheet.PageKey, score_sheet.SheetPage] = {}
        """On paper, what was typed and the record lacks: pages undone, or impossible in part."""
        self.commands_in_stage: Counter[int] = Counter()
        self._moves: Counter[int] = Counter()
        self._action_count = 0
        self._checkpoints = Checkpoints()
        self._start(Timeline(match))

    def _start(self, timeline: Timeline) -> None:
        self.match, self.timeline = timeline.match, timeline
        self._brains: dict[int, Bot] = {}

    @property
    def stage(self) -> Stage:
        return self.timeline.stage

    def credit(self) -> Credit:
        end = len(self.match.steps) if self.match.finished else None
        return credit(self.timeline.turnout, self.seats.control, end=end)

    def decision_id(self, seat: int) -> str:
        """Names what the seat is asked now. It changes with each of its moves and each stage."""
        return f"{self.stage_id}.{self._moves.get(seat, 0)}"

    def bots_due(self) -> list[int]:
        """Bots go last, so that someone who takes over a bot's seat gets the decision in hand.
        Among allies they go first, so that people plan around them and have the last word.

        With only bots at the table, a decision waits to be closed, or nobody would see it.
        """
        awaited, bots = self.match.awaited, self.seats.bots
        if not isinstance(awaited, Decision) or self.seats.all_bots:
            return []
        if asked := bots.intersection(awaited.asked):
            return sorted(asked)
        due = self.game.layout.open_hands or awaited.must <= bots
        return sorted(bots & awaited.must) if due else []

    @property
    def awaits_second_thoughts(self) -> bool:
        """Whether bots wait for the facilitator while phones can still move, as after an undo that
        they would only do again."""
        return self.clock.paused and self.clock.by_itself and bool(self.bots_due())

    def bot_step(self, seat: int) -> MoveStep:
        match = self.match
        if seat not in self._brains:
            self._brains[seat] = self.game.bots[self.game.hosting.bot]()
        rng = Random(f"{self.draws.first_seed}/{seat}/{self.stage}/{self._moves[seat]}")
        return MoveStep(seat, self._brains[seat](match.view(seat), match.legal(seat), rng), "bot")

    def take(self, step: Step, action: ActionKind | None) -> Collection[int] | None:
        """Take a step. Returns the seats that it shows to, or None for everyone."""
        stage, stage_start, start = self.stage, self.timeline.stage_start, len(self.match.steps)
        awaited = self.match.awaited
        if not self.seats.all_bots:
            self._checkpoints.before(self.timeline)
        changed = self.timeline.apply(step)
        self.draws.passed(awaited)
        self.taken_back = None if action == "move" else self.taken_back
        step = self.match.steps[start]  # As checked, and no longer JSON.
        mover = step.seat if isinstance(step, MoveStep) else None
        if action:
            self._action_count += 1
            seat = mover if action == "move" else None
            self.actions.append(Action(self._action_count, action, seat, stage, stage_start, start))
        if isinstance(step, MoveStep) and step.by == "player":
            ask = self.game.insights.reasons
            reasons = ask(self.match.edition, stage.phase, stage.round, step.move)
            self.key_moves.note(
                KeyMove(self._action_count, start, self.stage_id, step.seat, step.move, reasons)
            )
        if self.timeline.stage_start != stage_start:
            if mover is not None:
                self.kept_pages.pop((stage.phase, stage.round), None)
            self._new_stage()
            return None
        assert mover is not None
        self._moves[mover] += 1
        self.commands_in_stage[mover] += 1
        return None if changed is None else [mover, *changed]

    def point(self, seat: int, at: str | None) -> None:
        self.commands_in_stage[seat] += 1
        self.pointers.pop(seat, None)
        if at is not None:
            self.pointers[seat] = at

    def reveals(self, action: Action) -> bool:
        """Whether people may have learnt something from the action that undoing cannot hide."""
        if self.game.layout.sealed_moves:
            return self.timeline.stage_start != action.stage_start
        return any(isinstance(step, ChanceStep) for step in self.match.steps[action.start :])

    def can_take_back(self, seat: int) -> bool:
        """Whether the last step is this seat's own move, in this stage.

        In a hall, players change their minds with another move, as an undo replays the round.
        """
        if not self.actions or self.game.layout.sealed_moves:
            return False
        action = self.actions[-1]
        last = action.start == len(self.match.steps) - 1
        return last and action.seat == seat and action.stage_start == self.timeline.stage_start

    def undo(self, fresh_seed: str | None) -> None:
        """Take back the last action.

        With fresh dice, a decision starts again from before the dice that opened it: those have
        been seen, and the choices already made may rest on them.
        """
        action, old = self.actions[-1], self.match
        keep, crossed = action.start, self.reveals(action)
        same_stage = self.timeline.stage_start == action.stage_start
        if fresh_seed is not None and action.stage.kind == "decision":
            keep = self._before_dice(action.stage_start)
        self.rewinds.append(Rewind(keep, len(old.steps) - keep, crossed, fresh_seed is not None))
        self._go_back(keep, fresh_seed)
        if not same_stage:
            self._new_stage()
            return
        undone = old.steps[action.start]
        if isinstance(undone, MoveStep) and not self.game.layout.sealed_moves:
            self.taken_back = undone
        # Others' moves that are on their way still count, unless they answer what was undone.
        self._moves.update(step.seat for step in old.steps[keep:] if isinstance(step, MoveStep))
        self._moves.update(old.awaited.asked if isinstance(old.awaited, Decision) else ())

    def branch(self, phase: str, round: int, fresh_seed: str | None) -> None:
        """Go back to just before one of the `openings`."""
        keep = self._before_dice(self.timeline.openings[phase, round])
        self.rewinds = [each for each in self.rewinds if each.step < keep]
        self.kept_pages = {
            key: page
            for key, page in self.kept_pages.items()
            if self.timeline.openings.get(key, keep) < keep
        }
        self.key_moves.latest.clear()
        self._go_back(keep, fresh_seed)
        self._new_stage()

    @property
    def before_stage(self) -> int:
        return self._before_dice(self.timeline.stage_start)

    def reopen(self) -> None:
        self._go_back(self.before_stage, None)
        self._new_stage()

    def read_sheet(self) -> score_sheet.SheetReading:
        return score_sheet.read(self.match, list(self.seats.teams))

    def keep_page(self) -> None:
        """On paper, before an undo: hold on to the page that it takes back."""
        stage = self.actions[-1].stage
        key = stage.phase, stage.round
        if page := self.read_sheet().pages.get(key):
            self.kept_pages = {key: page} | self.kept_pages

    def rewrite(self, event: Rewritten) -> None:
        """Whatever happened in a stage of the old game stays in that stage of the new."""
        old, old_starts = self.match, self.timeline.stage_starts
        self.seats = self.seats.rearranged(event.teams, event.seating, event.sources)
        self.actions, self.key_moves = [], KeyMoves()
        self._checkpoints = Checkpoints()
        self._start(Timeline(old.afresh(seating=event.seating)))
        for at, step in enumerate([*old.steps[: event.keep], *event.steps]):
            first = at == self.timeline.stage_start and not isinstance(step, ChanceStep)
            self.take(step, "finish" if isinstance(step, StopStep) else "next" if first else None)
        self._new_stage()
        starts = [0, *self.timeline.stage_starts]

        def moved(step: int) -> int:
            return starts[min(bisect_right(old_starts, step), len(starts) - 1)]

        self.seats.move_steps(moved)
        self.rewinds = [replace(each, step=moved(each.step)) for each in self.rewinds]
        self.kept_pages = {page.key: page for page in event.kept_pages}

    def _before_dice(self, stage_start: int) -> int:
        """Only the draw that opened the stage: any before it closed someone else's turn."""
        opened_by = self.match.steps[stage_start - 1] if stage_start else None
        return stage_start - isinstance(opened_by, ChanceStep)

    def _go_back(self, keep: int, fresh_seed: str | None) -> None:
        old = self.match
        del self.actions[bisect_left(self.actions, keep, key=attrgetter("start")) :]
        self.key_moves.forget_from(keep)
        self.seats.move_steps(lambda step: min(step, keep))
        self.draws.undo(old.steps[keep:], fresh=fresh_seed is not None)
        self._start(self._checkpoints.back_to(self.timeline, keep, fresh_seed))

    def _new_stage(self) -> None:
        self.stage_id, self.taken_back = self.stage_id + 1, None
        for tally in (self._moves, self.commands_in_stage, self.pointers):
            tally.clear()
