"""One game being played: the only way in to a game's state."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, Self, get_args

from riskroom.engine.causes import because
from riskroom.engine.chance import MAX_SEED, Seed, draw
from riskroom.engine.copying import copied
from riskroom.engine.editions import Edition
from riskroom.engine.errors import BadEdition, IllegalMove
from riskroom.engine.making import maker
from riskroom.engine.protocol import (
    Awaited,
    Bot,
    Chance,
    Decision,
    Form,
    Outcome,
    Pause,
    Seating,
    whole,
)
from riskroom.engine.record import By, ChanceStep, GoStep, MoveStep, Record, Step, StopStep
from riskroom.engine.ruleset import Ruleset

MAX_SEATS = 20_000
_MOVERS = get_args(By)
_GO = GoStep()
_move_step, _chance_step = maker(MoveStep), maker(ChanceStep)


@lru_cache(maxsize=8)
def _values(edition: Edition) -> dict[str, Any]:
    """A room's records share them, so they must not be changed."""
    return edition.model_dump(mode="json")


def _seating(given: Sequence[int]) -> Seating:
    sizes = tuple(whole(each) or 0 for each in given) if isinstance(given, Iterable) else ()
    if not sizes or min(sizes) < 1 or sum(sizes) > MAX_SEATS:
        raise BadEdition(
            because(
                f"a game has 1 to {MAX_SEATS:,} seats, and no empty team: "
                "its seating is a list of whole numbers",
                "console.fault.seats",
                most=MAX_SEATS,
            )
        )
    return sizes


def _key(given: object) -> int:
    value = whole(given)
    if value is None or not 0 <= value <= MAX_SEED:
        raise BadEdition(
            f"a seed and a game number lie between 0 and {MAX_SEED}, and are whole numbers"
        )
    return value


def _listed(move: object, legal: Sequence[Any]) -> Any:
    """The rules' own move that equals this one, or None. They never meet a 1.0 in place of a 1."""
    with suppress(ValueError):  # An array cannot say whether it is equal.
        for each in legal:
            if isinstance(each, Form):
                if (own := each.member(move)) is not None:
                    return own
            elif each == move:
                return each
    return None


class Match:
    """A game in progress. Every step is checked; a refused one raises IllegalMove.

    With `auto`, dice roll and pauses pass by themselves, so the match always rests at a
    decision or at its end. Without it, call `advance` for each.
    """

    def __init__(
        self,
        game: Ruleset,
        edition: Edition,
        seating: Sequence[int],
        *,
        seed: Seed,
        number: int = 0,
        auto: bool = True,
        rules_version: int | None = None,
    ) -> None:
        self.game = game
        self.rules_version = rules_version or game.rules_version
        self.edition = edition
        self.seating = _seating(seating)
        self.seats = range(sum(self.seating))
        self.seed: Seed = str(seed) if isinstance(seed, str) else _key(seed)
        self.number = _key(number)
        self.auto = auto
        self._rules = game.earlier_rules.get(self.rules_version, game.rules)
        self._state = self._rules.start(edition, self.seating)
        self._steps: list[Step] = []
        self._awaited = self._rules.awaited(self._state)
        self._offered: tuple[int, tuple[Any, ...]] | None = None
        """The seat that last asked for its moves since the last step, and those moves."""
        self._run_on()

    @property
    def awaited(self) -> Awaited:
        """A Decision, a Chance or a Pause; None once the game is over."""
        return self._awaited

    @property
    def finished(self) -> bool:
        return self._awaited is None

    @property
    def steps(self) -> Sequence[Step]:
        return self._steps

    def waiting(self) -> list[int]:
        """The seats that must move now, in order."""
        return sorted(self._awaited.must) if isinstance(self._awaited, Decision) else []

    def legal(self, seat: int) -> Sequence[Any]:
        """The seat's moves and Forms; empty if it cannot move now."""
        awaited = self._awaited
        if type(seat) is not int:
            seat = self._seat(seat)
        if isinstance(awaited, Decision) and (seat in awaited.must or seat in awaited.may):
            moves = self._rules.legal(self._state, seat)
            self._offered = seat, tuple(moves)
            return moves
        return ()

    def view(self, seat: int | None = None) -> Any:
        """What the seat, or an onlooker, may know."""
        if seat is not None and not (type(seat) is int and seat in self.seats):
            given, seat = seat, whole(seat)
            if seat is None or seat not in self.seats:
                raise IndexError(f"there is no seat {given!r}")
        return self._rules.view(self._state, seat)

    def outcome(self) -> Outcome:
        """The standings now. They are final once `finished`."""
        return self._rules.outcome(self._state)

    def record(self) -> Record:
        return Record(
            game=self.game.name,
            rules_version=self.rules_version,
            edition=_values(self.edition),
            seating=self.seating,
            seed=self.seed,
            number=self.number,
            steps=tuple(self._steps),
            outcome=self.outcome() if self.finished else None,
        )

    def copy(self) -> Self:
        """A match that goes on from here by itself. It has the same dice to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._state, twin._steps, twin._offered = copied(self._state), list(self._steps), None
        if not self.finished:  # A Decision may hold parts of the state.
            twin._awaited = self._rules.awaited(twin._state)
        return twin

    __copy__ = copy

    def afresh(self, *, seed: Seed | None = None, seating: Sequence[int] | None = None) -> Self:
        """The same game before its first step, with `auto` off."""
        return type(self)(
            self.game,
            self.edition,
            seating or self.seating,
            seed=self.seed if seed is None else seed,
            number=self.number,
            auto=False,
            rules_version=self.rules_version,
        )

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        """A pickle holds what a record does, so a game's state need not be fit for one."""
        options = {"seed": self.seed, "number": self.number, "rules_version": self.rules_version}
        return self.game, self.edition, self.seating, options, self.auto, self._steps

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        game, edition, seating, options, auto, steps = saved
        Match.__init__(self, game, edition, seating, auto=False, **options)
        for step in steps:
            self.apply(step, checked=True)
        self.auto = auto

    def play(self, seat: int, move: object, *, by: By = "player") -> None:
        if by not in _MOVERS:
            raise IllegalMove(f"a move is made by one of {', '.join(_MOVERS)}, not {by!r}")
        self._move(self._checked_move(seat, move, by))
        if not isinstance(self._awaited, Decision):
            self._run_on()

    def time_out(self, seat: int) -> None:
        """Make the seat's default move, marked as no choice."""
        self.apply(self.default_step(seat))
        self._run_on()

    def advance(self, *values: int) -> None:
        """Pass the awaited Pause or Chance. Give `values` to use your own dice."""
        if not values:
            self.apply(self.next_step())
        elif isinstance(self._awaited, Chance):
            self.apply(ChanceStep(self._awaited.purpose, values))
        else:
            raise self._not_awaited("dice")
        self._run_on()

    def stop(self) -> None:
        """End the game now, scored as it stands."""
        self.apply(StopStep())

    def default_step(self, seat: int) -> MoveStep:
        """The step that a time-out of this seat would be."""
        seat = self._seat(seat)
        if not (isinstance(self._awaited, Decision) and seat in self._awaited.must):
            raise self._not_awaited(f"seat {seat}")
        return MoveStep(seat, self._rules.default(self._state, seat), "timeout")

    def next_step(self) -> ChanceStep | GoStep:
        """The step that would pass the awaited Chance, with this match's dice, or Pause."""
        awaited = self._awaited
        if isinstance(awaited, Chance):
            return ChanceStep(awaited.purpose, draw(self.seed, self.number, awaited))
        if isinstance(awaited, Pause):
            return _GO
        raise self._not_awaited("dice or a pause")

    def apply(self, step: Step, *, checked: bool = False) -> Collection[int] | None:
        """Take exactly one step. Returns the seats that it shows to, or None for everyone.

        `checked` vouches for a move, such as one that a match has already taken at this point.
        """
        if self._awaited is None:
            raise IllegalMove("the game is over")
        if isinstance(step, MoveStep):
            return self._move(
                step if checked else self._checked_move(step.seat, step.move, step.by)
            )
        if isinstance(step, ChanceStep):
            step = self._checked_chance(step)
            self._pass(step, step.values)
        elif isinstance(step, GoStep):
            if not isinstance(self._awaited, Pause):
                raise self._not_awaited("the end of a pause")
            self._pass(step, ())
        elif isinstance(step, StopStep):
            self._steps.append(step)
            self._awaited = self._offered = None
        else:
            raise IllegalMove(f"{step!r} is not a step")
        return None

    def _move(self, step: MoveStep) -> Collection[int] | None:
        changed = self._rules.apply(self._state, step.seat, step.move)
        self._steps.append(step)
        self._awaited, self._offered = self._rules.awaited(self._state), None
        return changed

    def _pass(self, step: ChanceStep | GoStep, draws: tuple[int, ...]) -> None:
        self._rules.advance(self._state, draws)
        self._steps.append(step)
        self._awaited, self._offered = self._rules.awaited(self._state), None

    def _run_on(self) -> None:
        """The match's own dice need no check."""
        while self.auto:
            if isinstance(awaited := self._awaited, Chance):
                draws = draw(self.seed, self.number, awaited)
                self._pass(_chance_step(awaited.purpose, draws), draws)
            elif isinstance(awaited, Pause):
                self._pass(_GO, ())
            else:
                return

    def _play_out(self, bots: Sequence[Bot], rngs: Sequence[Random]) -> None:
        """For `play_with`: `view`, `legal` and `play`, less their checks that a seat is awaited."""
        rules, state = self._rules, self._state
        while (awaited := self._awaited) is not None:
            if not isinstance(awaited, Decision):
                self.advance()
                continue
            seats = awaited.asked or awaited.must
            for seat in sorted(seats) if len(seats) > 1 else tuple(seats):
                if seat in awaited.must:
                    view, legal = rules.view(state, seat), rules.legal(state, seat)
                elif seat in awaited.asked:
                    view, legal = self.view(seat), self.legal(seat)
                else:
                    continue
                self._offered = seat, tuple(legal)
                self._move(self._checked_move(seat, bots[seat](view, legal, rngs[seat]), "bot"))
                if not isinstance(awaited := self._awaited, Decision):
                    self._run_on()
                    if not isinstance(awaited := self._awaited, Decision):
                        break

    def _checked_move(self, seat: int, move: object, by: By) -> MoveStep:
        if (offered := self._offered) and offered[0] == seat and type(seat) is int:
            # A bot mostly hands back one of the very moves that it was given.
            for each in offered[1]:
                if each is move and by != "timeout" and not isinstance(move, Form):
                    return _move_step(seat, move, by)
        seat = self._seat(seat)
        if not (legal := self.legal(seat)):
            raise self._not_awaited(f"seat {seat}")
        given = self.game.read_move(move)
        if (move := _listed(given, legal)) is None:
            offers = " or ".join(map(repr, legal[:5]))
            raise IllegalMove(f"seat {seat} cannot play {given!r}; it can play {offers}")
        if by == "timeout" and move != self.default_step(seat).move:
            raise IllegalMove(f"a time-out cannot play {move!r}")
        return _move_step(seat, move, by)

    def _checked_chance(self, step: ChanceStep) -> ChanceStep:
        awaited = self._awaited
        if not isinstance(awaited, Chance) or awaited.purpose != step.purpose:
            raise self._not_awaited(f"the draw {step.purpose!r}")
        if len(step.values) != len(awaited.sides):
            given, wanted = len(step.values), len(awaited.sides)
            raise IllegalMove(f"{step.purpose!r} takes {wanted} values, not {given}")
        plain = type(step.values) is tuple
        for each, sides in zip(step.values, awaited.sides, strict=True):
            if type(each) is not int or not 1 <= each <= sides:
                if not 1 <= (whole(each) or 0) <= sides:
                    cause = f"takes values of 1 to {sides}, not {each!r}"
                    raise IllegalMove(f"{step.purpose!r} {cause}")
                plain = False
        return step if plain else ChanceStep(step.purpose, tuple(map(int, step.values)))

    @staticmethod
    def _seat(given: object) -> int:
        if (seat := whole(given)) is None:
            raise IllegalMove(f"a seat is a whole number, not {given!r}")
        return seat

    def _not_awaited(self, what: str) -> IllegalMove:
        awaited = self._awaited
        if awaited is None:
            return IllegalMove("the game is over")
        if isinstance(awaited, Chance):
            wanted = f"the draw {awaited.purpose!r}"
        elif isinstance(awaited, Pause):
            wanted = f"the end of the pause {awaited.phase!r}"
        else:
            wanted = f"a move by seat {min(awaited.must)} in {awaited.phase!r}"
        return IllegalMove(f"the game is waiting for {wanted}, not for {what}")
