"""From typed text to the grammar's terminals, in runs that end where a sentence must."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.vocabulary import IGNORED, LONGEST_PHRASE, PHRASES, WORDS

LARGEST_NUMBER = 999
UNKNOWN = "UNKNOWN"

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[\u2018\u2019\u02bc\u00b4]", "'"),
        (r"[\u2010-\u2015\u2212]", "-"),
        (r"\b(do|does|did|is|are|was|were|have|has)n'?t\b", r"\1 not"),
        (r"\b(i|we)'ve\b", r"\1 have"),
        (r"\bi'(ll|d)\b", "i will"),
        (r"\b(i'm|we're)\b", "we are"),
        (r"\b(it|there)'s\b", r"\1 is"),
        (r"\bteam's\b", "teams"),
        (r"\bd\.r\.r\b", "drr"),
        (r"(?<=\d)\s*-\s*(?=\d)", " to "),
        (r"(?<=\d)\+(?!\s*\d)", " or more"),
        (r"\bif not\s*(,|then\b)", "otherwise"),
        (r"\bbid\s*=", "bid"),
        (r"\b(otherwise|else),? nothing(?=\W*$)", r"\1 do nothing"),
        (r"=>(?=\s*\d)", ">="),
        (r"^\s*(forecast|drr)\s*:\s*(\d+)( beans?)?\W*$", r"bid \2 for \1."),
        (r"!(?!=)", "."),
        (
            r"(?<!or )(?<!and )"
            r"\b(more|greater|higher|larger|bigger|less|fewer|lower|smaller) then(?= *\d)",
            r"\1 than",
        ),
        (r"^\s*(my )?(strategy|entry|rules?|bids)\s*:", ""),
        (r"\*\*|(?<=[^\W\d])\*|\*(?=[^\W\d])", " "),
        (r"[\"'`_\u201c\u201d\u201e\u00ab\u00bb]", " "),
    ]
]
_LIST_MARK = re.compile(
    r"[\s']*(?:(?:rule|step)\s*\d+\s*[.):-]|\(?\d+[.):](?!\d)|\(?[a-z]\)|[-*+•·◦▪\u2013\u2014](?=\s))"
)
_HEADING = re.compile(r"\s*(```\w*|[-=_*]{3,}|(my )?(bids?|rules?|strategy|entry)\s*:)\s*$")
_WORD = re.compile(
    r"\d+\.\d+|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d]+(?:-[^\W\d]+)*|[<>=!]=|=[<>]|<>|->|&&|\|\||\S"
)
_BEFORE_NUMBERS = frozenset(
    {"than", "least", "most", "exactly", "is", "are", "or", "and", "to", "bid", "plus", "minus"}
)
_STOPS, _PAUSES = frozenset(".;"), frozenset(",:")


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    value: str
    line: int
    text: str
    after_pause: bool = False
    """A comma or colon came before it."""


@dataclass(frozen=True, slots=True)
class _Word:
    text: str
    line: int
    after_pause: bool
    mine: bool
    """It follows "my"."""


def runs(text: str) -> Iterator[list[Token]]:
    """A run ends at a full stop, a blank line or a list item. It may hold several sentences."""
    words: list[_Word] = []
    for word in _words(text):
        if word is not None:
            words.append(word)
        elif words:
            yield list(_tokens(words))
            words = []


def _words(text: str) -> Iterator[_Word | None]:
    """None stands for the end of a run."""
    pause, previous, item = False, "", 0
    for number, typed in enumerate(re.split(r"\r\n|[\n\r\v\f\u2028\u2029]", text), start=1):
        line = "".join(
            c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf"
        )
        line, comment, _ = line.lower().partition("#")
        if comment and not line.strip():
            continue
        line = " ".join(line.split())
        mark = _LIST_MARK.match(line)
        digits = re.search(r"\d+", mark[0]) if mark else None
        # A wrapped sentence can leave "5." or "5)" at the start of a line, which is no list item.
        if mark and digits and previous:
            rest, follows = line[mark.end() :], digits[0] == str(item + 1)
            mark = (
                mark
                if follows and rest.strip() and not _wants_number(previous, pause, item)
                else None
            )
        if mark:
            item = int(digits[0][:9]) if digits else item
            line = line[mark.end() :]
            yield None
        if not line.strip() or _HEADING.match(line):
            previous = ""
            yield None
            continue
        for pattern, replacement in _REWRITES:
            line = pattern.sub(replacement, line)
        for word in _WORD.findall(line):
            if word in _STOPS:
                word = ""  # noqa: PLW2901
                yield None
            elif word in _PAUSES:
                pause = True
                continue
            elif word not in IGNORED:
                yield _Word(word, number, pause, previous == "my")
                pause = False
            previous = word
    yield None


def _wants_number(previous: str, pause: bool, items: int) -> bool:
    """In a list that has begun, a line may well end in "last round" or a comma."""
    return previous in _BEFORE_NUMBERS or (not items and (pause or previous in ("round", "rounds")))


def _tokens(words: list[_Word]) -> Iterator[Token]:
    at = 0
    while at < len(words):
        word, texts = words[at], [each.text for each in words[at : at + LONGEST_PHRASE]]
        # A phrase never spans a comma: "take no action, early on" is not about early action.
        reach = next((n for n in range(1, len(texts)) if words[at + n].after_pause), len(texts))
        size = next((n for n in range(reach, 0, -1) if tuple(texts[:n]) in PHRASES), 0)
        if size == 2 and PHRASES[texts[0], texts[1]][0] == "ONWARD" and _goes_on(texts[2:reach]):
            size = 1  # As in "or more than 3", where "or" joins two comparisons.
        kind, value = PHRASES[tuple(texts[:size])] if size else _numeral(word)
        token = Token(kind, value, word.line, " ".join(texts[: size or 1]), word.after_pause)
        if word.text == "local" or (word.mine and word.text in ("die", "dice", "roll", "own")):
            raise BadEntry(
                "your own die is rolled only after you decide, so a rule cannot use it. "
                "The forecast shows your team's die:",
                word.line,
                ("If I have the forecast and the die is at least 5, then take early action.",),
            )
        yield token if kind != UNKNOWN else replace(token, value=_nearest(word.text))
        at += size or 1


def _goes_on(rest: list[str]) -> bool:
    counts = bool(rest) and (rest[0].isdigit() or PHRASES.get((rest[0],), ("",))[0] == "NUMBER")
    return (
        counts
        or "than" in rest[:2]
        or rest[:1] in (["to"], ["round"])
        or rest[:2] == ["or", "equal"]
    )


def _numeral(word: _Word) -> tuple[str, str]:
    found = re.fullmatch(r"(\d+)(st|nd|rd|th)?", word.text)
    if found is None:
        if word.text[0].isdigit():
            raise BadEntry(f"{word.text[:20]} is not a whole number", word.line)
        return UNKNOWN, ""
    if len(found[1]) > len(str(LARGEST_NUMBER)):
        raise BadEntry(f"numbers go up to {LARGEST_NUMBER}", word.line)
    return "NTH" if found[2] else "NUMBER", str(int(found[1]))


def _nearest(word: str) -> str:
    """The known word that this may be a slip for."""
    close = (
        []
        if word in WORDS or len(word) < 4
        else difflib.get_close_matches(word[:30], WORDS, n=1, cutoff=0.82)
    )
    return close[0] if close else ""
