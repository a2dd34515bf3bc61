"""The grammar's patterns, which `parser` describes, compiled for matching."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import Any, Literal, TypeAlias

from riskroom.games.predictions.entries.messages import Refused
from riskroom.games.predictions.entries.vocabulary import PROSE

MAX_STEPS = 400_000
"""For an entry's prose, and again for each formal reading. It bounds the time to read one."""

Diction: TypeAlias = Literal["formal", "prose"]
Meaning: TypeAlias = Callable[..., Any]
Pattern: TypeAlias = tuple[Any, ...]
"""Its kind, and then its parts."""
Found: TypeAlias = dict[tuple[int, Any], tuple[int, int]]
"""Each end and meaning, with the fewest liberties that reach it, and the words passed over."""


class Effort:
    def __init__(self) -> None:
        self.steps = MAX_STEPS
        self.parsed: dict[Any, dict[tuple[str, int], Found]] = {}
        """By wording, so that `repair` pays only for the sentences that it changes."""

    def spend(self, steps: int, line: int | None = None) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Refused("intricate", line)


RULES: dict[Diction, defaultdict[str, list[tuple[Pattern, Meaning]]]] = {
    "formal": defaultdict(list),
    "prose": defaultdict(list),
}
_PART = re.compile(r"<[^>]+>|\w+|\S")


def pattern_of(text: str) -> Pattern:
    parts = _PART.findall(text)[::-1]
    pattern = _choice(parts)
    assert not parts, text
    return pattern


def _choice(parts: list[str]) -> Pattern:
    rows: list[list[Pattern]] = [[]]
    while parts and parts[-1] != ")":
        part = parts.pop()
        if part == "|":
            rows.append([])
        elif part == "(":
            rows[-1].append(_choice(parts))
            parts.pop()
        elif part in "?*+":
            last = rows[-1].pop()
            rows[-1] += [last, ("*", last)] if part == "+" else [(part, last)]
        elif part in ",:_!~^@$%&":
            rows[-1].append((part,))
        else:
            if part[0] == "<":
                PROSE.add(part, part[1:-1])
            rows[-1].append(("rule" if part[0].islower() else "phrase", part))
    options = [row[0] if len(row) == 1 else ("row", *row) for row in rows]
    return options[0] if len(options) == 1 else ("choice", *options)


@cache
def _openers(style: Diction, pattern: Pattern) -> frozenset[str]:
    """The phrases that it can begin with, which spares trying most. "" if it can match nothing."""
    kind, *parts = pattern
    if kind == "phrase":
        return frozenset(parts)
    if kind in ("rule", "choice"):
        options = parts if kind == "choice" else [each for each, _ in RULES[style][parts[0]]]
        return frozenset().union(*(_openers(style, each) for each in options))
    found = frozenset({""})
    for part in parts:
        if "" in found:
            found = found - {""} | _openers(style, part)
    return found if kind == "row" else found | {""}


@dataclass(eq=False, slots=True)
class _Place:
    """One part of one pattern, or its end."""

    part: Pattern
    then: list["_Place"] = field(default_factory=list)


class Headway:
    """How far all the patterns of a rule have got. Those that begin alike are matched once."""

    def __init__(self, style: Diction, places: Iterable[_Place]) -> None:
        self._style = style
        self._ahead: dict[Pattern, list[_Place]] = {}
        self.ends: list[tuple[int, Meaning]] = []
        """The patterns that are complete, each with its rank in the rule."""
        for place in dict.fromkeys(places):
            if place.part[0] == "end":
                self.ends.append(place.part[1:])
            else:
                self._ahead.setdefault(place.part, []).extend(place.then)

    @cached_property
    def moves(self) -> list[tuple[frozenset[str], "Advance"]]:
        """Each part that may come next, after the phrases that it can begin with."""
        return [
            (_openers(self._style, part), (part[0], part[-1], _at(self._style, tuple(then))))
            for part, then in self._ahead.items()
        ]


_at = cache(Headway)
Advance: TypeAlias = tuple[str, str, Headway]
"""A part's kind and name, and where it leads."""


@lru_cache(maxsize=50_000)
def moves(headway: Headway, kinds: frozenset[str]) -> tuple[Advance, ...]:
    """Those worth trying where these kinds of phrase begin."""
    return tuple(move for openers, move in headway.moves if not openers.isdisjoint(kinds))


@cache
def compiled(style: Diction, name: str) -> Headway:
    firsts = (
        _linked(pattern, [_Place(("end", rank, meaning))])
        for rank, (pattern, meaning) in enumerate(RULES[style][name])
    )
    return Headway(style, chain.from_iterable(firsts))


def _linked(pattern: Pattern, then: list[_Place]) -> list[_Place]:
    """The places where a pattern may begin, linked to those that follow it."""
    kind, *parts = pattern
    if kind == "row":
        for part in reversed(parts):
            then = _linked(part, then)
        return then
    if kind == "choice":
        return [place for part in parts for place in _linked(part, then)]
    if kind == "?":
        return then + _linked(parts[0], then)
    if kind == "*":
        again = list(then)
        again += _linked(parts[0], again)
        return again
    return [_Place(pattern, then)]
