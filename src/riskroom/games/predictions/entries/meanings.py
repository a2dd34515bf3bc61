"""What each production of the grammar means. Its parts arrive with their meanings worked out.

A terminal arrives as its Token, unless the grammar drops it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.strategy import (
    ALL_BEANS,
    ALWAYS,
    Compare,
    Condition,
    Is,
    Not,
    Operator,
    Quantity,
    Sum,
    all_of,
    any_of,
    negation,
)
from riskroom.games.predictions.entries.tokens import Token


@dataclass(frozen=True, slots=True)
class Statement:
    """A rule, a default (which has no condition), or a bid."""

    about: Literal["round", "forecast", "drr", "same bid"]
    """`same bid` is an "otherwise bid 2" that does not say what for."""
    condition: Condition | None
    value: int
    """Beans, or 1 to prepare."""
    otherwise: bool = False


@dataclass(frozen=True, slots=True)
class Test:
    """What is said of a number: all, or any, of some bounds."""

    bounds: tuple[tuple[Operator, Sum], ...]
    needs_all: bool = True

    def of(self, subject: Sum | Quantity) -> Condition:
        left = subject if isinstance(subject, Sum) else Sum.of(subject)
        parts = [Compare(left, sign, right) for sign, right in self.bounds]
        return all_of(*parts) if self.needs_all else any_of(*parts)

    def opposite(self) -> "Test":
        return Test(
            tuple((_OPPOSITES[sign], right) for sign, right in self.bounds), not self.needs_all
        )


Sentence: TypeAlias = tuple[Statement, ...]

_OPPOSITES: dict[Operator, Operator] = {
    "<": ">=",
    "<=": ">",
    "==": "!=",
    "!=": "==",
    ">=": "<",
    ">": "<=",
}
_FORECAST, _DRR = Is("forecast"), Is("drr")
_VERDICTS = {
    "acted_in_vain": all_of(Is("prepared"), Not(Is("flooded"))),
    "failed_to_act": all_of(Is("waited"), Is("flooded")),
}


def _test(sign: Any, right: Sum | Quantity | int) -> Test:
    return Test(((sign, right if isinstance(right, Sum) else Sum.of(right)),))


def _plain(parts: tuple[Any, ...]) -> list[Any]:
    return [part for part in parts if not isinstance(part, Token)]


def _rule(condition: Condition, prepare: bool, fallback: bool | None = None) -> Sentence:
    default = () if fallback is None else (Statement("round", None, fallback, otherwise=True),)
    return (Statement("round", condition, prepare), *default)


def _only_if(prepare: bool, condition: Condition, fallback: bool | None = None) -> Sentence:
    if fallback == prepare:
        raise BadEntry("this sentence asks for the same action either way")
    return (Statement("round", condition, prepare), Statement("round", ALWAYS, not prepare))


def _unless(*parts: Any) -> Sentence:
    prepare, condition, *fallback = _plain(parts)
    return _only_if(not prepare, condition, *(not each for each in fallback))


def _bid_rule(condition: Condition, bid: Statement, other: int | None = None) -> Sentence:
    default = () if other is None else (Statement(bid.about, None, other),)
    return (Statement(bid.about, condition, bid.value), *default)


def _amount(token: Token | None = None) -> int:
    if token is None or token.kind == "NOTHING":
        return 0
    return ALL_BEANS if token.kind == "EVERYTHING" else int(token.value)


def _sum(first: Quantity, *rest: Any) -> Sum:
    signs = (int(token.value) for token in rest[0::2])
    return Sum(((1, first), *zip(signs, rest[1::2], strict=True)))


def _span(low: int, high: int) -> Test:
    if low > high:
        raise BadEntry(f"nothing lies from {low} up to {high}: give the smaller number first")
    return Test(((">=", Sum.of(low)), ("<=", Sum.of(high))))


def _two_prizes(join: Callable[..., Condition], held: bool) -> Callable[..., Condition]:
    def meaning(*parts: Any) -> Condition:
        if len(_plain(parts)) != len(set(_plain(parts))):
            raise BadEntry("the same prize is named twice")
        return join(*(each if held else Not(each) for each in (_FORECAST, _DRR)))

    return meaning


def _bare_number(number: int) -> Test:
    if number:
        raise BadEntry(
            "say whether that is the least or the exact number of teammates:",
            suggestions=tuple(
                f"... {which} {number} of my teammates prepared last round"
                for which in ("at least", "exactly")
            ),
        )
    return _test("==", 0)


def _from_round(number: int, onward: Token | None = None) -> Condition:
    return _test(onward.value if onward else ">=", number).of("round")


MEANINGS: dict[str, Any] = {
    "first": lambda *parts: parts[0],
    "last": lambda *parts: parts[-1],
    "second": lambda *parts: parts[1],
    # What to do in a round.
    "action": lambda *tokens: (tokens[-1].kind == "PREPARE") == (len(tokens) == 1),
    "rule": _rule,
    "rule_after": lambda prepare, condition, *rest: _rule(condition, prepare, *rest),
    "rule_between": lambda first, prepare, second, *rest: _rule(
        all_of(first, second), prepare, *rest
    ),
    "else_if": lambda _, *parts: _rule(*parts),
    "only_if": _only_if,
    "unless": _unless,
    "unless_first": lambda condition, prepare, *rest: _unless(prepare, condition, *rest),
    "always": lambda *parts: _rule(ALWAYS, *_plain(parts)),
    "otherwise": lambda _, prepare: (Statement("round", None, prepare, otherwise=True),),
    "default": lambda prepare, *_: (Statement("round", None, prepare),),
    # Bids.
    "prize": lambda token: token.kind.lower(),
    "amount": _amount,
    "one": lambda: 1,
    "stake": lambda beans, prize: Statement(prize, None, beans),
    "stake_after": lambda prize, beans: Statement(prize, None, beans),
    "no_stake": lambda _, prize: Statement(prize, None, 0),
    "bids": lambda *bids: bids,
    "each_bid": lambda beans, *prizes: tuple(Statement(each, None, beans) for each in prizes),
    "no_bids": lambda *_: (Statement("forecast", None, 0), Statement("drr", None, 0)),
    "bid_rule": _bid_rule,
    "bid_rule_after": lambda bid, condition, *rest: _bid_rule(condition, bid, *rest),
    "else_if_bid": lambda _, *parts: _bid_rule(*parts),
    "other_bids": lambda _, bid: (bid,),
    "other_drr_bid": lambda _, beans: (Statement("same bid", None, beans),),
    # Conditions.
    "all": all_of,
    "narrowed": all_of,
    "any": any_of,
    "bracketed": lambda condition: condition,
    "negated": lambda _, condition: negation(condition),
    "holds": Is,
    "holds_and": lambda prize, rest: all_of(Is(prize), rest),
    "lacks": lambda *parts: Not(Is(*_plain(parts))),
    "both": _two_prizes(all_of, held=True),
    "one_or_other": _two_prizes(any_of, held=True),
    "neither": _two_prizes(all_of, held=False),
    "forecast_of": lambda _, test: all_of(_FORECAST, test.of("die")),
    # Numbers.
    "number": lambda token: int(token.value),
    "constant": Sum.of,
    "sum": _sum,
    "die": lambda *_: "die",
    "round": lambda: "round",
    "played": lambda: "played",
    "remaining": lambda: "remaining",
    "beans": lambda: "beans",
    "crises": lambda: "crises",
    "mates": lambda: "mates",
    "compare": lambda subject, test: test.of(subject),
    "die_onward": lambda die, number, token: _test(token.value, number).of(die),
    "compare_not": lambda subject, _, test: test.opposite().of(subject),
    "opposite": lambda _, test: test.opposite(),
    "bound": lambda token, right: _test(token.value, right),
    "within": lambda a, low, b, high: Test(((a.value, low), (b.value, high))),
    "outside": lambda a, low, b, high: Test(((a.value, low), (b.value, high)), needs_all=False),
    "span": _span,
    "one_of": lambda *numbers: Test(tuple(("==", Sum.of(n)) for n in numbers), len(numbers) == 1),
    "onward": lambda number, token: _test(token.value, number),
    "same_as": lambda other: _test("==", other),
    "none": lambda: _test("==", 0),
    "some": lambda: _test(">=", 1),
    "every": lambda: _test("==", "mates"),
    "bare_number": _bare_number,
    "has_beans": lambda test: test.of("beans"),
    "has_beans_onward": lambda number, token: _test(token.value, number).of("beans"),
    "has_not_beans": lambda _, test: test.opposite().of("beans"),
    "has_a_bean": lambda: _test(">=", 1).of("beans"),
    "more_beans": lambda token, other: _test(token.value, other).of("beans"),
    "has_crises": lambda test: test.of("crises"),
    "has_not_crises": lambda _, test: test.opposite().of("crises"),
    "has_remaining": lambda test: test.of("remaining"),
    "has_played": lambda test: test.of("played"),
    # When.
    "in_rounds": lambda test: test.of("round"),
    "nth_round": lambda token: _test("==", int(token.value)).of("round"),
    "first_rounds": lambda count=1: _test("<=", count).of("round"),
    "last_rounds": lambda count=1: _test("<=", count).of("remaining"),
    "after": lambda number: _test(">", number).of("round"),
    "before": lambda number: _test("<", number).of("round"),
    "strictly_between": lambda low, high: _span(low + 1, high - 1).of("round"),
    "from_round": _from_round,
    "from_to": lambda low, high: _span(low, high).of("round"),
    # The last round.
    "did": lambda token: Is(token.value),
    "did_not": lambda _, token: Not(Is(token.value)),
    "did_not_prepare": lambda *_: Not(Is("prepared")),
    "verdict": lambda token: _VERDICTS[token.value],
    "had_crisis": lambda: Is("crisis"),
    "had_no_crisis": lambda *_: Not(Is("crisis")),
    "mates_did": lambda token: f"mates_{token.value}",
    "mates_did_not_prepare": lambda *_: "mates_waited",
    "mates_past": lambda test, quantity: test.of(quantity),
}
