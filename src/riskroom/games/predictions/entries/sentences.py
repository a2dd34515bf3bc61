"""Finding the sentences in a run of tokens, and their one meaning. Two meanings are an error."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import lark

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.advice import unreadable
from riskroom.games.predictions.entries.meanings import MEANINGS, Sentence
from riskroom.games.predictions.entries.scope import (
    ACTIONS,
    SETTINGS,
    check_sentence,
    unclear_reach,
)
from riskroom.games.predictions.entries.tokens import Token

MAX_SENTENCE_TOKENS = 150
MAX_NESTING = 6
MAX_LISTED_NUMBERS = 20
MAX_PARSED_TOKENS = 8000
"""Over the different shapes of sentence tried in one entry. It bounds the time to read one."""

_VERBS = ACTIONS | {"_BID"}
_OPENERS = frozenset({"_IF", "_BID", "OTHERWISE", "_DEFAULT"})
_TWO_MEANINGS = "this can be read in two ways. Use brackets, full stops or shorter sentences"


@dataclass(frozen=True, slots=True)
class Found:
    sentence: Sentence
    line: int
    mixes_and_with_or: bool
    opens_with_condition: bool
    two_conditions: bool
    """As in "after round 6, prepare if...", whose first may be meant for further rules too."""


class _Kinds(lark.lexer.Lexer):
    """Hands the parser the kinds of tokens, each with its position as its value."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(kind, position) for position, kind in enumerate(kinds))


@cache
def _parser() -> lark.Lark:
    grammar = (files(__package__) / "grammar.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, lexer=_Kinds, ambiguity="explicit", maybe_placeholders=False)


@lru_cache(maxsize=4096)
def _parse(kinds: tuple[str, ...]) -> lark.Tree[lark.Token] | int:
    """Every parse, or the position of the first token that no sentence could have there."""
    try:
        return _parser().parse(kinds)
    except lark.UnexpectedToken as error:
        return int(error.token.value)
    except lark.UnexpectedEOF:
        return len(kinds)


class Reader:
    """Reads the runs of one entry."""

    def __init__(self) -> None:
        self._budget = MAX_PARSED_TOKENS
        self._tried: set[tuple[str, ...]] = set()

    def sentences(self, run: Sequence[Token]) -> list[Found]:
        """Sentences end with their lines if they can, and otherwise where a new one may open."""
        _check_size(run)
        possible = [at for at in range(1, len(run)) if _may_begin(run[at : at + 2])]
        line_starts = {at for at in possible if run[at].line != run[at - 1].line}
        openings = {at for at in possible if _may_begin_within_line(run, at)}
        stuck = (0, 0)
        for breaks in (line_starts, line_starts | openings):
            found, failure = self._cut(run, sorted(breaks))
            if found is not None:
                return found
            stuck = max(stuck, failure, key=lambda each: each[1])
        raise unreadable(run, *stuck)

    def _cut(
        self, run: Sequence[Token], breaks: list[int]
    ) -> tuple[list[Found] | None, tuple[int, int]]:
        """The sentences, or else the start of the one that got furthest and where it stuck."""
        readings: dict[int, list[Found] | BadEntry] = {0: []}
        stuck = (0, 0)
        for index, start in enumerate([0, *breaks]):
            if start not in readings or _severs_an_action(run, start):
                continue
            for end in [*breaks[index:], len(run)]:
                tokens = run[start:end]
                if len(tokens) > MAX_SENTENCE_TOKENS:
                    if start == max(readings):
                        raise BadEntry("this sentence is too long: split it up", run[start].line)
                    break
                if end < len(run) and not any(token.kind in _VERBS for token in tokens):
                    continue
                tree = self._parse(tokens)
                if isinstance(tree, int):
                    stuck = max(stuck, (start, start + tree), key=lambda each: each[::-1])
                    if tree < len(tokens):
                        break
                else:
                    same_line = start > 0 and run[start - 1].line == run[start].line
                    longer = _extend(readings[start], tree, tokens, same_line)
                    readings[end] = _agreed(readings.get(end), longer, tokens)
                    if end < len(run) and run[end].kind == "_BID":
                        break  # Reading on would only string the same bids together.
        whole = readings.get(len(run))
        if isinstance(whole, BadEntry):
            raise whole
        return whole, stuck

    def _parse(self, tokens: Sequence[Token]) -> lark.Tree[lark.Token] | int:
        kinds = tuple(token.kind for token in tokens)
        self._budget -= 0 if kinds in self._tried else len(kinds)
        self._tried.add(kinds)
        if self._budget < 0:
            raise BadEntry(
                "the entry is too intricate: use fewer or shorter sentences, with full stops",
                tokens[0].line,
            )
        return _parse(kinds)


def _may_begin(tokens: Sequence[Token]) -> bool:
    """A quick look at two tokens, which spares the parser most hopeless cuts."""
    first, second = tokens[0].kind, tokens[-1].kind
    if first in ("_I", "NOT", "_NO", "_ONLY", "FORECAST", "DRR"):
        return second in (*_VERBS, "NOT", "ALWAYS", "NEVER", "_ONLY")
    if first == "_AND":
        return second == "_IF" or second in SETTINGS
    return first in (*_OPENERS, *ACTIONS, *SETTINGS, "ALWAYS", "NEVER", "_UNLESS", "_FOR")


def _may_begin_within_line(run: Sequence[Token], at: int) -> bool:
    """It must say on the same line what to do, or it might take the next line's action."""
    rest = [each.kind for each in run[at : at + MAX_SENTENCE_TOKENS] if each.line == run[at].line]
    opens = (
        rest[0] in _OPENERS or rest[:2] in (["_AND", "_IF"], ["_I", "_BID"]) or run[at].after_pause
    )
    return opens and not _VERBS.isdisjoint(rest)


def _severs_an_action(run: Sequence[Token], at: int) -> bool:
    """In "wait if...", at the start of a line, the "if" can only belong to the "wait"."""
    before = [each.kind for each in run[max(0, at - 3) : at] if each.line == run[at].line]
    bare = bool(before) and before[-1] in ACTIONS and set(before[:-1]) <= {"_I", "NOT", "NEVER"}
    return bare and len(before) < 3 and not run[at].after_pause


def _extend(
    before: list[Found] | BadEntry,
    tree: lark.Tree[lark.Token],
    tokens: Sequence[Token],
    same_line: bool,
) -> list[Found] | BadEntry:
    """An error is kept, not raised: it matters only if this cut turns out to be the right one."""
    if isinstance(before, BadEntry):
        return before
    first, line = tokens[0].kind, tokens[0].line
    two = any(node.data in ("rule_between", "narrowed") for node in tree.iter_subtrees())
    try:
        sentence: Sentence = _meaning(tree, tokens, {})
        check_sentence(
            tokens,
            two_conditions=two,
            otherwise_prepares=sentence[-1].otherwise and bool(sentence[-1].value),
        )
    except BadEntry as error:
        return BadEntry(error.cause, line, error.suggestions)
    opens_with_condition = first in ("_IF", "_AND", *SETTINGS)
    if same_line:  # Does it stand alone, or come under the condition before it?
        stands_alone = (
            opens_with_condition or "OTHERWISE" in (first, tokens[-1].kind) or first == "_DEFAULT"
        )
        last = before[-1]
        harmless = stands_alone and not any(each.value or each.condition for each in sentence)
        if (last.two_conditions and not harmless) or (
            last.opens_with_condition and not stands_alone
        ):
            return unclear_reach(line)
    return [*before, Found(sentence, line, _mixes(tree), opens_with_condition, two)]


def _agreed(
    known: list[Found] | BadEntry | None, new: list[Found] | BadEntry, tokens: Sequence[Token]
) -> list[Found] | BadEntry:
    if known is None:
        return new
    if isinstance(known, BadEntry) or isinstance(new, BadEntry):
        error, other = (known, new) if isinstance(known, BadEntry) else (new, known)
        assert isinstance(error, BadEntry)
        # A cut that would put a heading over rules is no rival to one that needs none.
        return other if error.cause == unclear_reach().cause else error
    statements = [[each for found in cut for each in found.sentence] for cut in (known, new)]
    return new if statements[0] == statements[1] else BadEntry(_TWO_MEANINGS, tokens[0].line)


def _meaning(node: Any, tokens: Sequence[Token], seen: dict[int, Any]) -> Any:
    if isinstance(node, lark.Token):
        return tokens[node.value]
    if id(node) not in seen:
        parts = [_meaning(child, tokens, seen) for child in node.children]
        if node.data != "_ambig":
            seen[id(node)] = MEANINGS[node.data](*parts)
        elif all(part == parts[0] for part in parts):
            seen[id(node)] = parts[0]
        else:
            raise BadEntry(_TWO_MEANINGS)
    return seen[id(node)]


def _mixes(tree: lark.Tree[lark.Token]) -> bool:
    """Whether an "and" and an "or" meet with no brackets to say which comes first."""

    def is_a(node: object, *names: str) -> bool:
        return isinstance(node, lark.Tree) and node.data in names

    return any(
        is_a(child, "all") if node.data == "any" else is_a(child, "any")
        for node in tree.iter_subtrees()
        if is_a(node, "any", "all")
        for child in node.children
    )


def _check_size(run: Sequence[Token]) -> None:
    depth = listed = 0
    for token in run:
        depth += (token.kind == "_OPEN") - (token.kind == "_CLOSE")
        listed = (
            listed + (token.kind == "NUMBER")
            if token.kind in ("NUMBER", "_OR", "_AND", "_A")
            else 0
        )
        if listed > MAX_LISTED_NUMBERS:
            raise BadEntry(f"a list has at most {MAX_LISTED_NUMBERS} numbers", token.line)
        if depth > MAX_NESTING:
            raise BadEntry(f"brackets go at most {MAX_NESTING} deep", token.line)
