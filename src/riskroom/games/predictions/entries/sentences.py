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
from riskroom.games.predictions.entries.tokens import Token

MAX_SENTENCE_TOKENS = 150
MAX_NESTING = 6
MAX_PARSED_TOKENS = 40_000
"""For one entry, over every way of cutting it into sentences. It bounds the time to read one."""

_OPENERS = ("_IF", "_BID", "OTHERWISE", "_DEFAULT")
_TWO_MEANINGS = "this can be read in two ways. Use brackets, full stops or shorter sentences"


@dataclass(frozen=True, slots=True)
class Found:
    sentence: Sentence
    line: int
    mixes_and_with_or: bool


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

    def sentences(self, run: Sequence[Token]) -> list[Found]:
        """Sentences end with their lines if they can, and otherwise where a new one may open."""
        _check_nesting(run)
        line_starts = {at for at in range(1, len(run)) if run[at].line != run[at - 1].line}
        openings = {at for at in range(1, len(run)) if _may_open(run[at : at + 2])}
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
            if start not in readings:
                continue
            for end in [*breaks[index:], len(run)]:
                tokens = run[start:end]
                if len(tokens) > MAX_SENTENCE_TOKENS:
                    if end == [*breaks[index:], len(run)][0]:
                        raise BadEntry("this sentence is too long: split it up", run[start].line)
                    break
                tree = self._parse(tokens)
                if isinstance(tree, int):
                    stuck = max(stuck, (start, start + tree), key=lambda each: each[::-1])
                    if tree < len(tokens):
                        break
                else:
                    readings[end] = _agreed(
                        readings.get(end), _extend(readings[start], tree, tokens), tokens
                    )
        whole = readings.get(len(run))
        if isinstance(whole, BadEntry):
            raise whole
        return whole, stuck

    def _parse(self, tokens: Sequence[Token]) -> lark.Tree[lark.Token] | int:
        self._budget -= len(tokens)
        if self._budget < 0:
            raise BadEntry(
                "the entry is too long to read: end sentences with full stops", tokens[0].line
            )
        return _parse(tuple(token.kind for token in tokens))


def _may_open(tokens: Sequence[Token]) -> bool:
    """Within a line, a bare action never opens a sentence: it might belong to the "if" before."""
    first, last = tokens[0], tokens[-1]
    if first.kind in _OPENERS or (first.kind in ("_AND", "_I") and last.kind in ("_IF", "_BID")):
        return True
    return first.after_pause and first.kind in (
        "_IN",
        "_AFTER",
        "_BEFORE",
        "_FROM",
        "_FOR",
        "ALWAYS",
        "NEVER",
    )


def _extend(
    before: list[Found] | BadEntry, tree: lark.Tree[lark.Token], tokens: Sequence[Token]
) -> list[Found] | BadEntry:
    """An error is kept, not raised: it matters only if this cut turns out to be the right one."""
    if isinstance(before, BadEntry):
        return before
    try:
        return [*before, Found(_meaning(tree, tokens, {}), tokens[0].line, _mixes(tree))]
    except BadEntry as error:
        return BadEntry(error.cause, tokens[0].line, error.suggestions)


def _agreed(
    known: list[Found] | BadEntry | None, new: list[Found] | BadEntry, tokens: Sequence[Token]
) -> list[Found] | BadEntry:
    if known is None or isinstance(new, BadEntry):
        return new
    if isinstance(known, BadEntry):
        return known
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


def _check_nesting(run: Sequence[Token]) -> None:
    depth = 0
    for token in run:
        depth += (token.kind == "_OPEN") - (token.kind == "_CLOSE")
        if depth > MAX_NESTING:
            raise BadEntry(f"brackets go at most {MAX_NESTING} deep", token.line)
