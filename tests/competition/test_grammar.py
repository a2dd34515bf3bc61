"""The grammar's rules are well formed, whether or not any entry has yet used them."""

import inspect

from riskroom.games.predictions.entries import grammar, patterns, spelling, vocabulary  # noqa: F401

VALUED = {"STRETCH"} | {
    kind for each in vocabulary.PROSE.meanings.values() for kind, value in each if value is not None
}


def counts(pattern):
    """How many values a pattern may hand on, with a repeat taken up to twice."""
    kind, *parts = pattern
    if kind in ("phrase", "rule"):
        return {int(kind == "rule" or parts[0] in VALUED)}
    if kind == "choice":
        return set().union(*map(counts, parts))
    found = {0}
    for part in parts * (2 if kind == "*" else 1):
        longer = {a + b for a in found for b in counts(part)}
        found = longer if kind == "row" else found | longer
    return found


def takes(function, count):
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def test_every_rule_takes_all_that_its_pattern_can_hand_on():
    wrong = [
        (name, function.__code__.co_firstlineno, count)
        for rules in patterns.RULES.values()
        for name, ways in rules.items()
        for pattern, function in ways
        for count in counts(pattern)
        if not takes(function, count)
    ]
    assert wrong == []


def test_no_phrase_holds_a_word_that_is_dropped_before_it_is_looked_up():
    assert [each for each in vocabulary.PROSE.meanings if spelling.IGNORED & {*each}] == []
