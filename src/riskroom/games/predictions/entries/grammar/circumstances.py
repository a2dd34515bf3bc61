"""One "if ...", "in ...", "with ..." or "on ...", and lists of them."""

from typing import Any

from riskroom.games.predictions.entries.gist import Gist
from riskroom.games.predictions.entries.grammar.conditions import possible
from riskroom.games.predictions.entries.grammar.glosses import confirmed
from riskroom.games.predictions.entries.grammar.holdings import FORECAST
from riskroom.games.predictions.entries.grammar.numbers import Test, between, bound, every_other
from riskroom.games.predictions.entries.grammar.rounds import same_rounds
from riskroom.games.predictions.entries.parser import prose
from riskroom.games.predictions.entries.pending import (
    ALL_ELSE,
    AMOUNT,
    AT_SOME,
    LATER,
    NUMBER,
    SOME_ROUND,
    WITH_SOME,
    further,
)
from riskroom.games.predictions.entries.situations import (
    EVERYWHERE,
    HOLDINGS,
    TIMES,
    is_about,
    is_lasting,
    rounds_of,
    where,
)
from riskroom.games.predictions.entries.strategy import (
    Condition,
    all_of,
    any_of,
    mentions,
    negation,
)


def on_die(*parts: Any, subject: str = "die") -> Condition | None:
    """With no die named, numbers that it cannot show must be something else."""
    test = next(each for each in parts if isinstance(each, Test))
    numbers = [term for _, right in test.bounds for _, term in right.terms]
    return test.of(subject) if all(isinstance(n, int) and n <= 8 for n in numbers) else None


def unnamed_number(*parts: Any) -> Condition | None:
    return on_die(*parts, subject=NUMBER)


def _once(condition: Condition) -> Condition | None:
    """ "Once it is round 7" goes on past round 7."""
    if is_about(condition, TIMES) and len(rounds := rounds_of(condition)) == 1:
        return bound(">=", rounds[0]).of("round")
    return condition if is_lasting(condition) or condition == further("<", "beans") else None


def together(*parts: Condition) -> tuple[Condition, ...] | None:
    """Two periods side by side must not quarrel: "the last three rounds (7 to 10)"."""
    periods = [where(each) for each in parts if is_about(each, TIMES - {"even"})]
    nested = len(periods) > 1 and periods[0] != periods[1] and periods[0] & periods[1] in periods
    return None if nested or len(parts) > 4 or possible(*parts) is None else parts


def occasion_of(parts: tuple[Condition, ...]) -> Gist:
    """In "on a 6 if I have DRR", having DRR is the case, and the 6 is what sets it off."""
    held = [each for each in parts if is_about(each, HOLDINGS)]
    rest = [each for each in parts if each not in held]
    if held and rest:
        return Gist(scope=all_of(*held), trigger=all_of(*rest))
    return Gist(trigger=all_of(*parts))


def _alternatives(*groups: tuple[Condition, ...]) -> Gist | None:
    either = any_of(*(all_of(*group) for group in groups))
    idle = any(where(all_of(*group)) == where(either) for group in groups)
    return None if idle or where(either) == EVERYWHERE else Gist(trigger=either)


def _close_alternatives(first: tuple[Condition, ...], second: tuple[Condition, ...]) -> list[Any]:
    """With no comma between them, the longer may share its outer part with the shorter."""
    readings = [_alternatives(first, second)]
    if len(second) > len(first) and possible(*first, second[-1]):
        readings.append(_alternatives((*first, second[-1]), second))
    if len(first) > len(second) and possible(first[0], *second):
        readings.append(_alternatives(first, (first[0], *second)))
    return readings


def _and_or_both(first: tuple[Condition, ...], second: tuple[Condition, ...]) -> list[Any]:
    """ "On a 6 and in round 10" lists two occasions. "If I have DRR and if ..." may be one."""
    both = possible(*first, *second)
    readings = _close_alternatives(first, second)
    listed = is_about(second[0], TIMES) and set(mentions(first[0])) & (TIMES | {"die", NUMBER})
    few = is_about(first[0], TIMES) and len(first) == 1 and len(rounds_of(first[0])) <= 2
    return readings if both is None or listed or few else [*readings, Gist(trigger=both)]


def _at(test: Test, *named: Any) -> list[Condition | None]:
    """ "At 5" may be a threshold, and may count beans."""
    [(sign, right), *more] = test.bounds
    threshold = on_die(bound(">=", right)) if sign == "==" and not more else None
    return [on_die(test), threshold, None if named else test.of(AT_SOME)]


def listed(*parts: Any) -> Gist:
    return Gist(prepare=True, trigger=parts[-1])


prose("if", "IF | <if and only if> | <iff>", True)

prose("case", "if (condition | echoing ,)", lambda _, condition: condition)
prose("case", "<if|should> echoing")
prose("case", "period | holding_with")
prose("case", "ONCE condition", _once)
prose(
    "case",
    "period , (period | rounds | IF changed)",
    lambda *parts: same_rounds(parts[0], parts[-1]),
)
prose("case", "(WITH | <at|on>) beans")
prose(
    "case",
    "(<on|for|by> | <with|from> die OF? | <on|at|for> die OF? | <with a|an>) (bound"
    " | numbers) (<on> die)?",
    on_die,
)
prose(
    "case",
    "<with> (bound | numbers) <on> die | <from> number <up|upwards|upward>",
    lambda first, *_: on_die(first if isinstance(first, Test) else bound(">=", first)),
)
prose(
    "case", "<on|at|for|with> (<anything> | <any|every> <number|roll>?) (bound | numbers)", on_die
)
prose("case", "<on|at|for|with> A? (numbers | bound) (DIE | FORECAST | ROLL)", on_die)
prose("case", "if (bound | numbers)", unnamed_number)
prose("case", "<on|at|for> A? (DIE | FORECAST) OF? (numbers | bound)", on_die)
prose("case", "<at|on> <any|a> (DIE | ROLL | FORECAST) (bound | numbers)", on_die)
prose(
    "case",
    "ONCE comparison",
    lambda test: (
        test
        if is_about(test, frozenset({"die"})) and getattr(test, "operator", "") != "=="
        else None
    ),
)
prose(
    "case",
    "<with> (bound | numbers)",
    lambda test: None if test == bound("==", 1) else test.of(WITH_SOME),
)
prose("case", "& IF I HAVE (bound | numbers)", lambda test: test.of(AMOUNT))
prose("case", "<at> (bound | numbers) (<on> die)?", _at)
prose("case", "<on|for|at> ANY die OF? (bound | numbers)", on_die)
prose("case", "<[in] every|each round> (I HAVE beans)")
prose(
    "case",
    "<on|at|for|with> <anything|something> higher",
    lambda sign: further(sign, "die"),
)
prose(
    "case",
    "<on|at|for> (A | ANY)? (DIE | ROLL | FORECAST) <that|which> (IS | SHOWS) test",
    lambda test: test.of("die"),
)
prose(
    "case",
    "<on|at|for|with> A? (DIE | FORECAST) <showing|reading|saying> test",
    lambda test: test.of("die"),
)
prose("case", "<on|at|for|in|near|towards|toward|during|with> explained")
prose("case", "<[in|on|for] every|each|any round> (I HAVE beans | holding)")
prose(
    "case",
    "<on|for> (<anything|everything> | ANY die) (UNLESS | <but> | <that|which is not>) A? die? OF?"
    " (numbers | bound)",
    lambda *p: p[-1].opposite().of("die"),
)
prose("case", "FROM A? number <on> die", lambda n, _: bound(">=", n).of("die"))
prose("case", "<when|if> <on> die IS (numbers | bound)", on_die)
prose("case", "AFTER changed")
prose(
    "case",
    "<on|for> ANY? (parity (<on> die | DIE | ROLL))",
    lambda odd, *_: every_other(odd, 8).of("die"),
)
prose(
    "case",
    "<for|on> die (numbers | bound) <or> <unknown|unseen|hidden>",
    lambda _, test: any_of(test.of("die"), negation(FORECAST)),
)
prose("case", "ONCE I HAVE (bound | numbers)", lambda test: _once(test.of(AMOUNT)))
prose("case", "(<after|on> <seeing>) (bound | numbers) (<on> die)?", on_die)
prose(
    "case",
    "<at|with> A? <threshold> OF number ONWARD?",
    lambda n, sign=">=": on_die(bound(sign, n)),
)
prose(
    "case",
    "<on|at|for|with> (<anything|everything> | <every|any> <other>? (DIE | ROLL)) higher",
    lambda sign: further(sign, "die"),
)
prose(
    "case",
    "<on|at|for> <every|any|all|a>? higher (DIE | ROLL | <one|ones|numbers>)",
    lambda sign: further(sign, "die"),
)
prose("case", "<on|for> <every|any|all> <other> (DIE | ROLL | <numbers>) seen_by_me", ALL_ELSE)
prose("case", "<on|at|for|with> A? die (OF | <at>)? (numbers | bound) seen_by_me", on_die)
prose("case", "IF loose_condition | (IN | <with>) % loose_climate")
prose("case", "(ONCE | AFTER) loose_condition", _once)
prose(
    "case",
    "<on|for> (<every|any> | ALL) (DIE | FORECAST | ROLL) (UNLESS | <but>) (numbers | bound)",
    lambda test: test.opposite().of("die"),
)
prose("case", "(<after|on> <seeing>) A? die OF? (bound | numbers)", on_die)
prose("case", "<any|every|each> ROUND I HAVE (bound | numbers)", lambda test: test.of(AMOUNT))
prose("case", "(WITH | <using|on>) LAST BEANS", bound("==", 1).of("beans"))

prose("circumstance", "case again?", confirmed)

prose("bare", "(comparison | round_list | restated) again?", confirmed)
prose("bare", "(bound | numbers) (<on> die)?", unnamed_number)
prose("bare", "FROM number TO number", lambda a, b: (test := between(a, b)) and test.of("round"))
prose("bare", "number TO number", lambda a, b: (test := between(a, b)) and test.of(SOME_ROUND))
prose("bare", "number ONWARD", lambda n, sign: bound(sign, n).of(SOME_ROUND) if n >= 7 else None)
prose("bare", "explained")

prose("bare_number", "numbers | bound", unnamed_number)
prose("bare_number", "<a|an> _ numbers", on_die)
prose(
    "bare_number",
    "(numbers | bound) again",
    lambda test, again: (die := unnamed_number(test)) and confirmed(die, again),
)

prose(
    "group",
    "(circumstance | bare) (manner? circumstance)*",
    lambda *parts: together(*(p for p in parts if not isinstance(p, Gist))),
)
prose(
    "group",
    "(comparison | OPEN condition CLOSE) (AND part)+",
    lambda *parts: together(all_of(*parts)),
)
prose("group", "comparison (_ OR part)+", lambda *parts: (any_of(*parts),))
prose(
    "group",
    "(DIE | FORECAST) numbers",
    lambda test: (test.of("die"),) if len(test.bounds) > 1 else None,
)

prose(
    "next_group",
    "circumstance (manner? circumstance)*",
    lambda *parts: together(*(p for p in parts if not isinstance(p, Gist))),
)
prose(
    "next_group",
    "number ONWARD circumstance+",
    lambda n, sign, *rest: (die := unnamed_number(bound(sign, n))) and together(die, *rest),
)

prose("occasions", "group", occasion_of)
prose("occasions", "EITHER? group _ <or> next_group", _close_alternatives)
prose("occasions", "group _ <and> next_group", _and_or_both)
prose(
    "occasions",
    "EITHER? group regardless? ((, | <or>) next_group)* , (<or|and|plus>"
    " | <as well as>) ALWAYS? next_group",
    lambda *parts: _alternatives(*(p for p in parts if p is not True)),
)
prose("occasions", "group _ (<plus> | <as well as> | <and> ALWAYS) next_group", _alternatives)
prose(
    "occasions",
    "group (_ <or> next_group)+ _ <or> next_group",
    lambda *groups: _alternatives(*groups) if all(len(g) == 1 for g in groups) else None,
)
prose(
    "occasions",
    "group <and> circumstance <after|afterwards>",
    lambda first, second: _alternatives(first, (second, LATER)),
)
prose(
    "occasions",
    "group <and> number ONWARD <after|afterwards>",
    lambda first, n, sign: (
        (die := unnamed_number(bound(sign, n))) and _alternatives(first, (die, LATER))
    ),
)
prose(
    "occasions",
    "group <and> ALWAYS <after|afterwards>",
    lambda first: _alternatives(first, (LATER,)),
)
