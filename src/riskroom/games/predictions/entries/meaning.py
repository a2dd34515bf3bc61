"""The one meaning of an entry, or why it has none."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from riskroom.authoring.contest import Remark
from riskroom.games.predictions.entries import grammar, layout  # noqa: F401
from riskroom.games.predictions.entries.asides.wording import is_title
from riskroom.games.predictions.entries.audit import audit
from riskroom.games.predictions.entries.choices import Choices
from riskroom.games.predictions.entries.context import understand
from riskroom.games.predictions.entries.cuts import Cut
from riskroom.games.predictions.entries.definitions import spelt_out
from riskroom.games.predictions.entries.formal import read_formal
from riskroom.games.predictions.entries.gist import PlacedClause
from riskroom.games.predictions.entries.layout import TypedLine
from riskroom.games.predictions.entries.messages import Refused, Senseless, remark
from riskroom.games.predictions.entries.parser import Parser
from riskroom.games.predictions.entries.patterns import Effort
from riskroom.games.predictions.entries.precedence import in_order
from riskroom.games.predictions.entries.sentences import Prose, read_prose
from riskroom.games.predictions.entries.situations import play
from riskroom.games.predictions.entries.spelling import Word, runs, span_of
from riskroom.games.predictions.entries.statements import strategy_of
from riskroom.games.predictions.entries.strategy import Strategy
from riskroom.games.predictions.entries.vocabulary import known_words

MAX_READINGS = 128
MAX_CLAUSES = 60
"""Of prose, whose rules are all compared with one another."""
MAX_NESTING = 6
_UNANSWERED = re.compile(r"\b(prep\w*|early action)( when| if)? ?:$")
_A_BID_OR_NAME = re.compile(r"(bid|name|thank|(forecast|drr)( bid)?\W*\d+( beans?)?\W*$)")
_ORDINARY_LENGTH = 1000


def meaning(typed: str, effort: Effort) -> Strategy:
    """Raises Refused."""
    lines = layout.lines(typed)
    _check_nesting(lines)
    _check_answered(lines)
    titles = [line for line in lines if 0 < line.level < 7]
    strategy = None
    if all(is_title(_words(line)) for line in titles):
        strategy = read_formal([line for line in lines if not 0 < line.level < 7])
    if strategy is None:
        strategy = _prose(typed, lines, effort)
    elif len(typed) <= _ORDINARY_LENGTH:
        with suppress(Refused):
            if play(_prose(typed, lines, effort)) != play(strategy):
                strategy = replace(
                    strategy, doubts=(*strategy.doubts, remark("read_strictly", None))
                )
    unbid = not (strategy.forecast_bid.line or strategy.drr_bids[0].line)
    return replace(strategy, doubts=(*_commented_out(lines, effort, unbid=unbid), *strategy.doubts))


def _words(line: TypedLine) -> list[Word]:
    return [word for run in runs([line], known_words()) for word in run.words]


def _check_nesting(lines: Sequence[TypedLine]) -> None:
    depth = 0
    for line in lines:
        for mark in re.findall(r"[][(){}.]", line.text.text):
            depth = 0 if mark == "." else max(0, depth + (1 if mark in "([{" else -1))
            if depth > MAX_NESTING:
                raise Refused("too_deep", line.number, line.text.span, most=MAX_NESTING)


def _check_answered(lines: Sequence[TypedLine]) -> None:
    """ "Prepare:", with nothing after it but bids, is a question that was left open."""
    for line in reversed(lines):
        if asked := _UNANSWERED.search(line.text.text):
            span = line.text[asked.start() :].span
            raise Refused("stops_short", line.number, span, words=asked[0])
        if line.text.text and not _A_BID_OR_NAME.match(line.text.text):
            return


def _commented_out(lines: Sequence[TypedLine], effort: Effort, *, unbid: bool) -> Iterator[Remark]:
    for line in lines:
        if line.comment is None or line.text.text:
            continue
        bids = (
            unbid
            and re.search(r"\b(forecast|drr)\b", line.comment.text)
            and re.search(r"\d", line.comment.text)
        )
        if bids or re.match(r"#\d+\W+(bid|if|prepare|otherwise)\b", line.comment.text):
            yield remark("commented_out", line.number, line.comment.span)
        elif len(line.comment.text) < 100 and "(((" not in line.comment.text:
            words = _words(replace(line, text=line.comment[1:]))
            with suppress(Refused):
                found = Parser(words, "prose", effort).find("label", 0) if words[1:] else {}
                if any(end == len(words) for end, _ in found):
                    yield remark("commented_condition", line.number, line.comment.span)


def _prose(typed: str, lines: Sequence[TypedLine], effort: Effort) -> Strategy:
    prose = read_prose(typed, spelt_out(lines), effort)
    strategy = _agreed(typed, prose, effort)
    notes = [
        remark("set_aside", words[0].line.number, span_of(words), words=_quoted(typed, words))
        for words in (*prose.aside, *([word] for word in prose.passed_over))
    ] + [
        remark(
            "respelt", word.line.number, word.span, typed=typed[slice(*word.span)], word=word.text
        )
        for word in prose.respelt
    ]
    return replace(strategy, notes=tuple(sorted(notes, key=lambda each: each.span or (0, 0))))


def _quoted(typed: str, words: Sequence[Word]) -> str:
    start, end = span_of(words)
    before = re.search(
        r"\b(the|my|please|just) +$", typed[max(0, start - 10) : start], re.IGNORECASE
    )
    return " ".join(typed[start - (len(before[0]) if before else 0) : end].split())


def _agreed(typed: str, prose: Prose, effort: Effort) -> Strategy:
    """Every way of cutting the sentences and settling the doubts must play alike."""
    cuts, first = prose.cuts, None
    choices = Choices()
    readings: dict[tuple[int, ...], tuple[Strategy, list[tuple[PlacedClause, int]]]] = {}
    senseless = None
    for _ in range(MAX_READINGS):
        clauses = [
            placed for ways in cuts if ways[0] for placed in choices.among(ways, _whole(ways))
        ]
        if len(clauses) > MAX_CLAUSES:
            raise Refused("intricate", clauses[MAX_CLAUSES].line.number)
        effort.spend(20 * len(clauses) ** 2)
        try:
            bids, cases, guesses = understand(clauses, choices)
            rules, doubts = in_order(
                cases,
                as_listed=any(
                    each.clause.kind == "nothing" and each.clause.firm for each in clauses
                ),
            )
            strategy = replace(
                strategy_of([*bids, *rules]), doubts=tuple(dict.fromkeys(guesses + doubts))
            )
            taken = [
                (placed, n) for (placed, _), n in zip(choices.doubts, choices.taken, strict=True)
            ]
            readings.setdefault(play(strategy), (strategy, taken))
            first = first or (clauses, cases)
        except Senseless as error:
            senseless = senseless or error
        if len(readings) > 2 or not choices.advance():
            break
    else:
        raise Refused("intricate", None)
    if first is None:
        assert senseless is not None
        raise senseless
    (strategy, taken), *others = readings.values()
    if others:
        placed = next(a[0] for a, b in zip(taken, others[0][1], strict=False) if a[1] != b[1])
        refused = Refused("two_meanings", *placed.place)
        refused.readings = tuple(each for each, _ in readings.values())
        raise refused
    audit(typed, prose, *first, strategy)
    return strategy


def _whole(ways: list[Cut]) -> PlacedClause:
    first, last = ways[0][0], ways[0][-1]
    return replace(first, span=(first.span[0], last.span[1]))
