"""Finding `phrases` among words, and judging the words that are in none."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from riskroom.games.predictions.entries.hints import hinted
from riskroom.games.predictions.entries.phrases import OF_PROSE, OF_THE_MANUAL
from riskroom.games.predictions.entries.spelling import IGNORED, Word

LARGEST_NUMBER = 999
UNKNOWN = "UNKNOWN"

_UPSETS_A_BID = re.compile(
    r"refus\w*|reserv\w*|retain\w*|withh\w*|deduct\w*|subtract\w*|add\w*|extra|further|remov\w*"
    r"|rais\w*|increas\w*|decreas\w*|reduc\w*|cut|maybe|perhaps|probably|possibly|roughly|around"
    r"|about"
    r"|approx\w*|nearly|almost|might|may|could|consider\w*|tempt\w*|\w+ed|expect\w*|doubl\w*|twice"
    r"|tripl\w*|percent|thirds?|quarters?|tenths?|dozen|hundred|thousand|negative|few|several"
    r"|leav\w*"
    r"|he|she|his|her|their|friends?|rivals?|opponents?|somebody|someone|nobody|avoid\w*|versus|vs"
    r"|flip\w*|toss\w*|coin|dice|gut|mood|previous\w*|former\w*|original\w*|initial\w*|rather"
    r"|random\w*|sometimes|usually|occasional\w*|rarely|hardly|beat\w*|outbid\w*|match\w*|per|.|.."
)
_DEFINITE = re.compile(
    r"and|or|but|not|no|never|nor|neither|unless|except|if|when|only|drr|with|without|rounds?"
    r"|turns?"
    r"|prep\w*|wait\w*|bid\w*|otherwise|\d|10|two|three|four|five|six|seven|eight|nine|ten|[^\w%]+"
)
_NUMERAL = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|\w+th|first|second|third|an?"
)
_IN_FIGURES = re.compile(r"(\d{1,3})(st|nd|rd|th)?")
_NEGATIVE = re.compile(r"not|no|never")
_FIGURE = re.compile(r"\d+|one|two|three|four|five|six|seven|eight|nine|ten")
_HESITATES = re.compile(r"actually|really|well|oh|um+|uh|erm?|hm+|ok|okay|in")
_VERBS = frozenset({"PREPARE", "WAIT", "BID", "WON", "LOST", "HAVE", "SEE", "SHOWS"})
_PLURAL = re.compile(r"(round|turn|one|other|time|bid|auction|thing|number|roll|case|rest)s|.*ss")
_OPENS_A_PART = re.compile(r"i|we|then|meaning|namely|which|that|prep\w*|do|never|always|wait")
_LONGEST_STRETCH = 16
_NO_THING = re.compile(
    r"evens|odds|primes|\w*(days?|wards?|times|ways|ends|game)|opener|closer|remainder|majority"
    r"|minimum|occasion\w*|highs|lows|extremes|perhaps"
)
_SLOT = re.compile(r"\[(\S+)\]|(\S+)")


class Phrase(NamedTuple):
    kind: str
    value: int | str | None
    end: int
    """The position of the word after it."""
    passed: int = 0
    """The light words before it, with a bit for the position of each."""


class Vocabulary:
    def __init__(self, *tables: dict[str, list[str]]) -> None:
        self.meanings: defaultdict[tuple[str, ...], list[tuple[str, int | str | None]]]
        self.meanings = defaultdict(list)
        self._openings: set[tuple[str, ...]] = set()
        for table in tables:
            for name, patterns in table.items():
                for pattern in patterns:
                    self.add(name, pattern)

    def add(self, name: str, pattern: str) -> None:
        kind, _, said = name.partition(":")
        value = int(said) if said.lstrip("-").isdigit() else said or None
        slots = [
            [*optional.split("|"), ""] if optional else [word] if word == "||" else word.split("|")
            for optional, word in _SLOT.findall(pattern)
        ]
        for choice in product(*slots):
            words = tuple(filter(None, choice))
            self._openings.update(words[:size] for size in range(1, len(words) + 1))
            if (kind, value) not in self.meanings[words]:
                self.meanings[words].append((kind, value))

    def words(self) -> frozenset[str]:
        return IGNORED.union(*self.meanings)

    def at(self, words: Sequence[Word], start: int, *, inflected: bool = False) -> Iterator[Phrase]:
        """The phrases that begin here, shortest first. None spans a comma.

        With `inflected`, a verb may begin one in any form of the present tense.
        """
        if numeral := _IN_FIGURES.fullmatch(words[start].text):
            yield Phrase("NTH" if numeral[2] else "NUMBER", int(numeral[1]), start + 1)
        yield from self._from(words[start].text, words, start)
        for stem in _stems(words[start].text) if inflected else ():
            found = self._from(stem, words, start)
            yield from (each for each in found if each.kind in _VERBS or each.kind[0] == "<")

    def _from(self, first: str, words: Sequence[Word], start: int) -> Iterator[Phrase]:
        said: tuple[str, ...] = ()
        for at in range(start, len(words)):
            said += (words[at].text if said else first,)
            if said not in self._openings or (at > start and words[at].pause):
                return
            if said in (("if", "not"), ("if", "no")) and _goes_on(words[at + 1 :][:1]):
                continue
            for kind, value in self.meanings.get(said, ()):
                yield Phrase(kind, value, at + 1)


def _stems(word: str) -> list[str]:
    """What "skipping", "declines" or "tries" may be a form of."""
    if word.endswith("ing") and len(word) > 4:
        return [word[:-3], f"{word[:-3]}e", *[word[:-4]] * (word[-4] == word[-5])]
    if word.endswith("s") and len(word) > 3 and not _PLURAL.fullmatch(word):
        return [word[:-1], *[word[:-2]] * word.endswith(("hes", "oes", "ses", "xes"))]
    return []


def ends_a_part(words: Sequence[Word], at: int) -> bool:
    return at == len(words) or bool(words[at].pause) or words[at].text in ("and", "but", "so")


def stretches(words: Sequence[Word], start: int) -> Iterator[Phrase]:
    """The words from here to each place where a part of a sentence may end, up to a pause."""
    for end in range(start + 1, min(start + _LONGEST_STRETCH, len(words)) + 1):
        if ends_a_part(words, end) or _OPENS_A_PART.fullmatch(words[end].text):
            yield Phrase("STRETCH", " ".join(word.text for word in words[start:end]), end)
        if end < len(words) and (words[end].pause or words[end].line is not words[start].line):
            return


def _goes_on(rest: Sequence[Word]) -> bool:
    """ "If not" means otherwise, but not in "if not won"."""
    return any(not word.pause and word.text not in ("i", "we", "then") for word in rest)


FORMAL = Vocabulary(OF_THE_MANUAL)
PROSE = Vocabulary(OF_THE_MANUAL, *OF_PROSE)


def longest_phrases(words: Sequence[Word]) -> Iterator[tuple[int, Phrase]]:
    """The words as the manual's phrases, each with its start."""
    at = 0
    while at < len(words):
        found = [Phrase(UNKNOWN, None, at + 1), *FORMAL.at(words, at)]
        if (
            found[-1].kind == "ONWARD"
            and found[-1].end == at + 2
            and _compares(words[at + 2 :][:2])
        ):
            found.pop()  # As in "or more than 3", where "or" joins two comparisons.
        yield at, found[-1]
        at = found[-1].end


def _compares(rest: Sequence[Word]) -> bool:
    if not rest or rest[0].pause:
        return False
    texts = [word.text for word in rest if not word.pause]
    counts = any(phrase.kind == "NUMBER" for phrase in FORMAL.at(rest, 0))
    return counts or "than" in texts or texts[0] in ("to", "round") or texts == ["or", "equal"]


@cache
def known_words() -> frozenset[str]:
    """The grammar adds its own, so it must have been imported."""
    return PROSE.words()


def is_odd(word: Word) -> bool:
    """An unknown word, other than one that would turn a bid into something else."""
    text = word.text
    return text.isalpha() and text not in known_words() and not upsets_a_bid(word)


def is_a_thing(word: Word) -> bool:
    """An unknown word that can only be a noun, and names no time or number: "the volunteers"."""
    noun = word.dropped & {"the", "my", "our"} or re.fullmatch(r"\w{3,}[^sui]s", word.text)
    return bool(noun) and is_odd(word) and not (hinted(word.text) or _NO_THING.fullmatch(word.text))


def upsets_a_bid(word: Word) -> bool:
    return _UPSETS_A_BID.fullmatch(word.text) is not None


def is_vague(word: Word) -> bool:
    """It may be part of words that their author goes on to explain: "if I am poor (2 beans)"."""
    return not _DEFINITE.fullmatch(word.text)


def is_slack(words: Sequence[Word], at: int) -> bool:
    """Whether a small word may be passed over here. Beside a number it may be a bound."""
    before, text, after = (
        words[n].text if 0 <= n < len(words) else "" for n in (at - 1, at, at + 1)
    )
    if "out of" in (f"{text} {after}", f"{before} {text}"):
        return False
    if text in ("on", "in", "up", "down", "out", "to", "at", "for", "of", "one", "back"):
        counts = any(
            each.isdigit() or each[:1].isdigit() or _NUMERAL.fullmatch(each)
            for each in (before, after)
        )
        return not (
            counts
            or before == "so"
            or before.startswith("round")
            or after.startswith(("round", "last", "first"))
        )
    if text in ("is", "are", "be", "am"):
        return not any(map(is_odd, words[at + 1 : at + 2]))
    return text not in ("always", "good", "big", "little", "nice") or not _NEGATIVE.fullmatch(
        before
    )


def forgoes(words: Sequence[Word], at: int) -> bool:
    """Whether "without" ends here, and is about preparing and not a prize."""
    after = at < len(words) and not words[at].pause and words[at].text.startswith(("prep", "act"))
    return after and words[at - 1].text == "without"


def pads(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether filler is only that. In "on a 5, actually 6" it corrects."""
    before, after = words[start - 1 : start], [word.text for word in words[end : end + 2]]
    if words[start].text == "so" and after[:1] == ["on"] and ends_a_part(words, end + 1):
        return False
    if words[start].text == "that" and after[:1] == ["i"] and not words[end].pause:
        return False
    counted = any(_FIGURE.fullmatch(word.text) for word in before) and bool(words[start].pause)
    counts = any(map(_FIGURE.fullmatch, after)) and not {"for", "on", "beans"} & {*after}
    return not (counted and counts and _HESITATES.fullmatch(words[start].text))
