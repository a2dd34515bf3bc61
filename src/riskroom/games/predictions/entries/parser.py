"""Finding every meaning of every stretch of words, by a grammar whose rules carry their meanings.

A pattern is a row of parts, with `|`, `( )`, `?`, `*` and `+` as in a regular expression:

| `BEANS`      | a phrase of the vocabulary, which hands on its value if it has one |
| `<at least>` | a phrase of prose, written in place                                |
| `number`     | another rule, which hands on its meaning                           |
| `,` `:` `_`  | any pause here; a colon or the like; no pause                      |
| `~`          | no pause, or a bracket or dash                                     |
| `^`          | an opening bracket                                                 |
| `!`          | no "not" comes next                                                |
| `@`          | no "or" or "and" comes just before, unless after a pause           |
| `$`          | a pause, "and", "but", "so" or the end comes next                  |
| `STRETCH`    | any words up to such a place, which hands on their text            |
| `%` `&`      | this way of reading takes a liberty; its parts confirm each other  |

A rule's function gets what was handed on. It returns the meaning, a list of several, or None to
turn the words down. Meanings are worked out while parsing, so nonsense is dropped at once.
Of the ways to read a sentence, only those that take fewest liberties stand.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from riskroom.games.predictions.entries.light import is_light
from riskroom.games.predictions.entries.patterns import (
    RULES,
    Diction,
    Effort,
    Found,
    Headway,
    Meaning,
    compiled,
    moves,
    pattern_of,
)
from riskroom.games.predictions.entries.spelling import Word
from riskroom.games.predictions.entries.vocabulary import (
    PROSE,
    Phrase,
    ends_a_part,
    forgoes,
    is_a_thing,
    is_odd,
    is_slack,
    is_vague,
    longest_phrases,
    pads,
    stretches,
)

_Partial: TypeAlias = tuple[Headway, int, tuple[Any, ...], int, int]
"""With where it has got to, what it was handed, its liberties, and the words passed over."""
_Match: TypeAlias = tuple[tuple[int, Meaning], int, tuple[Any, ...], tuple[int, int]]
Leeway: TypeAlias = Literal["none", "small words", "light words"]
"""What may be passed over, besides padding. Each includes the one before."""
PASSING = 3
"""The liberties that passing over a light word takes."""
_LIBERTIES = {"%": 1, "&": -1}
_LISTS = frozenset({"round_values", "round_list", "numbers", "count"})
_FEW = 8


def rule(name: str, pattern: str, meaning: Any = None, *, only: Diction | None = None) -> None:
    """`meaning` is a function, or the meaning itself. Without it, the first part's is taken."""
    parsed = pattern_of(pattern)
    function = _first if meaning is None else meaning if callable(meaning) else lambda *_: meaning
    for style, rules in RULES.items():
        if only in (None, style):
            rules[name].append((parsed, function))


def _first(handed: Any, *_: Any) -> Any:
    return handed


def prose(name: str, pattern: str, meaning: Any = None) -> None:
    rule(name, pattern, meaning, only="prose")


def formal(name: str, pattern: str, meaning: Any = None) -> None:
    rule(name, pattern, meaning, only="formal")


@lru_cache(maxsize=4096)
def _shared(kinds: frozenset[str]) -> frozenset[str]:
    """One set for all equal ones, which makes looking them up quick."""
    return kinds


class Parser:
    def __init__(
        self, words: Sequence[Word], style: Diction, effort: Effort, leeway: Leeway = "none"
    ) -> None:
        self.words, self._style, self.effort, self.leeway = words, style, effort, leeway
        wording = tuple((word.text, word.pause, word.is_own_die, word.bracket) for word in words)
        self._found = effort.parsed.setdefault((wording, style, leeway), {})
        self.phrases: list[dict[str, list[Phrase]]] = [{} for _ in range(len(words) + 1)]
        """By where they begin. In prose, that may be before some words of padding."""
        self.padding: list[dict[int, int]] = [{at: 0} for at in range(len(words) + 1)]
        """The places that can be reached from each by passing over padding, and the light words."""
        if style == "formal":
            for start, phrase in longest_phrases(words):
                self.phrases[start] = {phrase.kind: [phrase]}
        else:
            self._look_up_prose()
        self._kinds = [_shared(frozenset(["", *each])) for each in self.phrases]

    def _look_up_prose(self) -> None:
        words, lenient = self.words, self.leeway != "none"
        self.effort.spend(5 * len(words))
        for start in reversed(range(len(words))):
            here = self.phrases[start]
            if is_vague(words[start]):
                here["VAGUE"] = [Phrase("VAGUE", None, start + 1)]
            here["STRETCH"] = list(stretches(words, start))
            if is_a_thing(words[start]):
                here["THING"] = [Phrase("THING", None, start + 1)]
            if is_odd(words[start]):
                here["ODD"] = [Phrase("ODD", None, start + 1)]
            for phrase in (
                () if words[start].is_own_die else PROSE.at(words, start, inflected=lenient)
            ):
                if phrase.kind == "LOST" and forgoes(words, phrase.end):
                    continue
                slack = lenient and phrase.kind == "SLACK" and is_slack(words, start)
                if not slack and not (phrase.kind == "FILLER" and pads(words, start, phrase.end)):
                    here.setdefault(phrase.kind, []).append(phrase)
                    continue
                self._pass_over(start, phrase.end)
            if self.leeway == "light words" and is_light(words, start):
                self._pass_over(start, start + 1, 1 << start)

    def _pass_over(self, start: int, end: int, light: int = 0) -> None:
        here = self.phrases[start]
        for at, passed in self.padding[end].items():
            self.padding[start].setdefault(at, passed | light)
        for kind, later in self.phrases[end].items():
            if kind != "STRETCH":
                known = here.setdefault(kind, [])
                met = {each[:3] for each in known}
                known += [Phrase(*e[:3], e.passed | light) for e in later if e[:3] not in met]

    def find(self, name: str, start: int) -> Found:
        """Each meaning of a rule from here, with where it ends."""
        found = self._found.get((name, start))
        if found is None:
            found = {}
            for (_, function), end, handed, taken in self._matches(name, start):
                broken = self._crosses(start, end) or (name in _LISTS and self._tallies(start, end))
                meant = None if broken else function(*handed)
                for each in meant if isinstance(meant, list) else [meant]:
                    if each is not None and found.setdefault((end, each), taken) > taken:
                        found[end, each] = taken
            self._found[name, start] = found
        return found

    def _matches(self, name: str, start: int) -> list[_Match]:
        matches: list[_Match] = []
        partials: list[_Partial] = [(compiled(self._style, name), start, (), 0, 0)]
        steps = 0
        while partials:
            steps += len(partials)
            further: list[_Partial] = []
            for headway, at, handed, taken, passed in partials:
                for ended in headway.ends:
                    matches.append((ended, at, handed, (taken, passed)))
                for kind, part, then in moves(headway, self._kinds[at]):
                    if kind == "phrase":
                        for _, value, end, light in self.phrases[at][part]:
                            values = handed if value is None else (*handed, value)
                            more = light and PASSING * light.bit_count()
                            further.append((then, end, values, taken + more, passed | light))
                    elif kind == "rule":
                        for (end, meant), (more, light) in self.find(part, at).items():
                            values = (*handed, meant)
                            further.append((then, end, values, taken + more, passed | light))
                    elif kind in _LIBERTIES or self.is_at(kind, at):
                        further.append((then, at, handed, taken + _LIBERTIES.get(kind, 0), passed))
            partials = list(dict.fromkeys(further)) if len(further) > _FEW else further
            if steps > _FEW**2 and partials:  # Only a long list gets here.
                self.effort.spend(len(partials) + len(partials[0][2]), self.words[0].line.number)
        self.effort.spend(steps + 3 * len(matches), self.words[0].line.number)
        return sorted(matches, key=lambda each: each[0][0]) if matches[1:] else matches

    def _crosses(self, start: int, end: int) -> bool:
        """Whether these words take part of a bracket with words outside it."""
        words = self.words
        if start >= end or words[start].bracket == words[end - 1].bracket:
            return False
        first, last = words[start].bracket, words[end - 1].bracket
        after = max(self.padding[end])
        cut_short = last and after < len(words) and words[after].bracket == last
        return bool(cut_short or (first and start and words[start - 1].bracket == first))

    def _tallies(self, start: int, end: int) -> bool:
        """In "rounds 9 and 10: 2", the colon ends the list."""
        return any(
            self.words[at].pause == ":"
            and "NUMBER" in self.phrases[at - 1]
            and not {"NUMBER", "A"}.isdisjoint(self.phrases[at])
            for at in range(start + 1, end)
        )

    def is_at(self, kind: str, at: int) -> bool:
        if kind == "@":
            before = self.words[at - 1]
            return not at or bool(before.pause) or before.text not in ("or", "and")
        if kind == "$":
            return any(ends_a_part(self.words, each) for each in self.padding[at])
        if kind == "!":
            return "NOT" not in self.phrases[at] or bool(self.words[at].pause)
        pause = self.words[at].pause if at < len(self.words) else ""
        later = {self.words[n].pause for n in self.padding[at] if n < len(self.words)}
        if kind == "^":
            return "(" in later
        if kind == ",":
            return any(later)
        if kind == "~":
            return pause in ("", "(", "~")
        return not later.isdisjoint(":?~") if kind == ":" else not pause
