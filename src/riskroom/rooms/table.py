"""One game in a room: its match, who holds each seat, and what can be undone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from riskroom.engine.bots import Bot
from riskroom.engine.editions import Edition
from riskroom.engine.game import Game
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Decision, Pause, team_seats
from riskroom.engine.record import ChanceStep, MoveStep, Step
from riskroom.rooms.clock import Clock
from riskroom.rooms.events import ActionKind, TableOpened
from riskroom.rooms.results import Control
from riskroom.rooms.roster import Person

StageKind: TypeAlias = Literal["decision", "pause", "chance", "over"]


@dataclass(frozen=True, slots=True)
class Stage:
    """A stretch of play with one screen and one countdown."""

    kind: StageKind
    phase: str = ""
    round: int = 0
    turn: int = 0

    @classmethod
    def of(cls, match: Match) -> "Stage":
        awaited = match.awaited
        if isinstance(awaited, Decision):
            return cls("decision", awaited.phase, awaited.round, awaited.turn)
        if isinstance(awaited, Pause):
            return cls("pause", awaited.phase, awaited.round)
        return cls("over" if awaited is None else "chance")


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
class KeyMove:
    """A player's move that is worth asking about."""

    action: int
    step: int
    stage_id: int
    seat: int
    move: object
    reasons: Sequence[str]


@dataclass(frozen=True, slots=True)
class Missed:
    """A decision in which a seat made no choice."""

    phase: str
    round: int


@dataclass(frozen=True, slots=True)
class Rewind:
    """An undo: the steps from `step` on were taken back, perhaps after they revealed something."""

    step: int
    steps_undone: int
    crossed_reveal: bool
    fresh_dice: bool


class Table:
    def __init__(self, number: int, game: Game, edition: Edition, opened: TableOpened) -> None:
        self.number = number
        self.match = Match(game, edition, opened.seating, seed=opened.seed, auto=False)
        self.teams = dict(zip(opened.teams, team_seats(opened.seating), strict=True))
        self.team_of = [team for team, seats in self.teams.items() for _ in seats]
        self.holders: list[list[Person]] = [[] for _ in self.match.seats]
        self.lent: set[int] = set()
        self.bots = set(self.match.seats)
        """Seats that nobody holds, and seats lent to a bot."""
        self.control: list[Control] = []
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
        self.stacked: str | None = None
        self.chosen_draws: set[str] = set()
        """The purposes of draws that the facilitator stacked."""
        self.key_moves: dict[str, KeyMove] = {}
        """By the id of their action."""
        self.latest_key: dict[int, KeyMove] = {}
        """By seat, until it moves in a later stage."""
        self.first_seed = opened.seed
        self.commands_in_stage: Counter[int] = Counter()
        self._moves: Counter[int] = Counter()
        self._action_count = 0
        self._kept_dice: dict[str, ChanceStep] = {}
        """Draws that were undone and are to come up again, whatever the seed is by now."""
        self._reset()

    def _reset(self) -> None:
        self.missed: defaultdict[int, tuple[Missed, ...]] = defaultdict(tuple)
        self._brains: dict[int, Bot] = {}
        self.stage = Stage.of(self.match)
        self._stage_start = 0
        self.openings: dict[tuple[str, int], int] = {}
        """By phase and round, the step at which its first decision opened."""
        self.stage_starts: list[int] = []
        """The steps at which each pause and decision opened."""
        self.movers: set[int] = set()
        """Seats whose people have made a move."""
        self.meetings = 0
        self.pile: tuple[str, ...] | None = None
        """The cards left in the pile that can be stacked; None until one has been drawn."""

    @property
    def at_meeting(self) -> bool:
        return self.stage.kind == "pause" and self.stage.phase == self.match.game.hosting.meeting

    @property
    def all_bots(self) -> bool:
        return len(self.bots) == len(self.holders)

    def decision_id(self, seat: int) -> str:
        """Names what the seat is asked now. It changes with each of its moves and each stage."""
        return f"{self.stage_id}.{self._moves[seat]}"

    def seat(self, person: Person, seat: int, *, holds: bool) -> None:
        if holds:
            self.holders[seat].append(person)
        else:
            self.holders[seat].remove(person)
        self.lend(seat, to_bot=False)

    def lend(self, seat: int, *, to_bot: bool) -> None:
        (self.lent.add if to_bot else self.lent.discard)(seat)
        bot = to_bot or not self.holders[seat]
        (self.bots.add if bot else self.bots.discard)(seat)
        people = tuple(person.id for person in self.holders[seat])
        self.control.append(Control(len(self.match.steps), seat, people, bot))

    def bot_step(self, seat: int, trial: Match | None = None) -> MoveStep:
        match = trial or self.match
        if seat not in self._brains:
            self._brains[seat] = match.game.bots[match.game.hosting.bot]()
        rng = Random(f"{self.first_seed}/{seat}/{self.stage}/{self._moves[seat]}")
        return MoveStep(seat, self._brains[seat](match.view(seat), match.legal(seat), rng), "bot")

    def next_step(self) -> Step:
        """The step that passes the awaited pause or chance."""
        step, awaited = self.match.next_step(), self.match.awaited
        if isinstance(awaited, Chance) and self.stacked in awaited.cards:
            return ChanceStep(awaited.purpose, (awaited.cards.index(self.stacked) + 1,))
        if isinstance(awaited, Chance) and (kept := self._kept_dice.get(awaited.purpose)):
            sides = awaited.sides
            if len(kept.values) == len(sides) and all(map(int.__le__, kept.values, sides)):
                return kept
        return step

    def take(self, step: Step, action: ActionKind | None) -> Collection[int] | None:
        """Take a step. Returns the seats that it shows to, or None for everyone."""
        stage, stage_start, start = self.stage, self._stage_start, len(self.match.steps)
        awaited = self.match.awaited
        changed = self._apply(step)
        if isinstance(awaited, Chance) and awaited.cards:
            if self.stacked in awaited.cards:
                self.chosen_draws.add(awaited.purpose)
            self.stacked = None
        mover = step.seat if isinstance(step, MoveStep) else None
        if action:
            self._action_count += 1
            seat = mover if action == "move" else None
            self.actions.append(Action(self._action_count, action, seat, stage, stage_start, start))
        if isinstance(step, MoveStep) and step.by == "player":
            self._note_key_move(stage, start)
        if self._stage_start != stage_start:
            self._new_stage()
            return None
        assert mover is not None
        self._moves[mover] += 1
        self.commands_in_stage[mover] += 1
        return None if changed is None else [mover, *changed]

    def _note_key_move(self, stage: Stage, index: int) -> None:
        match, step = self.match, self.match.steps[index]  # As checked, and no longer JSON.
        assert isinstance(step, MoveStep)
        seat = step.seat
        reasons = match.game.insights.reasons(match.edition, stage.phase, stage.round, step.move)
        if reasons:
            move = KeyMove(self._action_count, index, self.stage_id, seat, step.move, reasons)
            self.latest_key[seat] = self.key_moves[str(move.action)] = move
        elif seat in self.latest_key and self.latest_key[seat].stage_id != self.stage_id:
            del self.latest_key[seat]

    def point(self, seat: int, at: str | None) -> None:
        self.commands_in_stage[seat] += 1
        self.pointers.pop(seat, None)
        if at is not None:
            self.pointers[seat] = at

    def reveals(self, action: Action) -> bool:
        """Whether people may have learnt something from the action that undoing cannot hide."""
        if self.match.game.hosting.layout == "hall":  # Closing a stage may unseal choices.
            return self._stage_start != action.stage_start
        return any(isinstance(step, ChanceStep) for step in self.match.steps[action.start :])

    def can_take_back(self, seat: int) -> bool:
        """Whether the last step is this seat's own move, in this stage.

        In a hall, players change their minds with another move, as an undo replays the game.
        """
        if not self.actions or self.match.game.hosting.layout == "hall":
            return False
        action = self.actions[-1]
        last = action.start == len(self.match.steps) - 1
        return last and action.seat == seat and action.stage_start == self._stage_start

    def undo(self, fresh_seed: str | None) -> None:
        """Take back the last action.

        With fresh dice, a decision starts again from before the dice that opened it: those have
        been seen, and the choices already made may rest on them.
        """
        action, old = self.actions[-1], self.match
        keep, crossed = action.start, self.reveals(action)
        same_stage = self._stage_start == action.stage_start
        if fresh_seed is not None and action.stage.kind == "decision":
            keep = self._before_dice(action.stage_start)
        self.rewinds.append(Rewind(keep, len(old.steps) - keep, crossed, fresh_seed is not None))
        self._go_back(keep, fresh_seed)
        if not same_stage:
            self._new_stage()
            return
        # Others' moves that are on their way still count, unless they answer what was undone.
        self._moves.update(step.seat for step in old.steps[keep:] if isinstance(step, MoveStep))
        self._moves.update(old.awaited.asked if isinstance(old.awaited, Decision) else ())

    def branch(self, phase: str, round: int, fresh_seed: str | None) -> None:
        """Go back to just before one of the `openings`."""
        keep = self._before_dice(self.openings[phase, round])
        self.rewinds = [each for each in self.rewinds if each.step < keep]
        self.latest_key.clear()
        self._go_back(keep, fresh_seed)
        self._new_stage()

    @property
    def before_stage(self) -> int:
        return self._before_dice(self._stage_start)

    def reopen(self) -> None:
        self._go_back(self.before_stage, None)
        self._new_stage()

    def _before_dice(self, stage_start: int) -> int:
        """Only the draw that opened the stage: any before it closed someone else's turn."""
        opened_by = self.match.steps[stage_start - 1] if stage_start else None
        return stage_start - isinstance(opened_by, ChanceStep)

    def _go_back(self, keep: int, fresh_seed: str | None) -> None:
        old = self.match
        self.actions = [each for each in self.actions if each.start < keep]
        self.key_moves = {id: each for id, each in self.key_moves.items() if each.step < keep}
        self.latest_key = {seat: each for seat, each in self.latest_key.items() if each.step < keep}
        self.control = [Control(min(c.step, keep), c.seat, c.people, c.bot) for c in self.control]
        undone = {step.purpose: step for step in old.steps[keep:] if isinstance(step, ChanceStep)}
        self._kept_dice = self._kept_dice | undone if fresh_seed is None else {}
        if fresh_seed is not None:
            self.chosen_draws -= undone.keys()
        seed = fresh_seed or old.seed
        self.match = Match(old.game, old.edition, old.seating, seed=seed, auto=False)
        self._reset()
        for step in old.steps[:keep]:
            self._apply(step)

    def _apply(self, step: Step) -> Collection[int] | None:
        awaited = self.match.awaited
        changed = self.match.apply(step)
        if isinstance(awaited, Chance) and awaited.cards and isinstance(step, ChanceStep):
            drawn = step.values[0]
            self.pile = awaited.cards[: drawn - 1] + awaited.cards[drawn:]
        if isinstance(step, MoveStep) and step.by == "timeout":
            self.missed[step.seat] += (Missed(self.stage.phase, self.stage.round),)
        if isinstance(step, MoveStep) and step.by == "player":
            self.movers.add(step.seat)
        stage = Stage.of(self.match)
        if stage != self.stage or not isinstance(step, MoveStep):
            self.stage, self._stage_start = stage, len(self.match.steps)
            self.meetings += self.at_meeting
            if stage.kind != "chance":
                self.stage_starts.append(self._stage_start)
            if stage.kind == "decision":
                self.openings.setdefault((stage.phase, stage.round), self._stage_start)
        return changed

    def _new_stage(self) -> None:
        self.stage_id += 1
        for tally in (self._moves, self.commands_in_stage, self.pointers):
            tally.clear()
