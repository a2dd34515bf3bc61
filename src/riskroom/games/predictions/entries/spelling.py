"""From lines to words, with contractions and abbreviations spelt out and slips put right."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from riskroom.authoring.contest import Span
from riskroom.games.predictions.entries.layout import TypedLine


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    span: Span
    line: TypedLine
    pause: str = ""
    """The comma, colon or other such mark before it."""
    dropped: frozenset[str] = frozenset()
    """The words of IGNORED before it."""
    slip: bool = False
    """It was typed otherwise."""
    bracket: int = 0
    """Which of its passage's bracketed asides it lies in, counting from 1."""

    @property
    def is_own_die(self) -> bool:
        return bool(self.dropped & {"my", "your"}) and self.text in ("die", "dice", "roll", "own")


@dataclass(frozen=True, slots=True)
class Passage:
    """Words up to a full stop, a blank line or a list item. They may be several sentences."""

    words: tuple[Word, ...]
    ending: str = ""
    """The mark after the last word."""


IGNORED = frozenset(
    {"the", "my", "please", "still", "currently", "current", "just", "already", "also", "too"}
)


def _rewrites(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in pairs]


_MARKS = _rewrites((r"[\u2018\u2019\u02bc\u00b4]", "'"), (r"[\u2010-\u2015\u2212]", "-"))
_IN_PROSE = _rewrites(
    (
        r"[:;]-?[)dp](?!\w)|[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff](?<![✅❌✔✓✗✘❎🚫👍👎➡➔➜🎲🫘])",
        ",",
    ),
    (r"\b(for|the|to|if|i|and|prepare|never|always|very|really)( \1\b)+", r"\1"),
    ("🫘", " beans "),
    ("🎲", " die "),
    (r"\bif, and only if,", "if and only if"),
    (r"^d(?= ?[:=] ?\d)|(?<=\d, )d(?= ?[:=] ?\d)", "drr"),
    (r"\b(forecast)s? ?/ ?(drr)\b(?= bid)", r"\1 or \2"),
    (r"\b(may|might) as well\b", " "),
    (
        r"\b(\d+),000\b(?= (simulations|runs|trials))|(?<=al\., )\d{4}|(?<=\()(19|20)\d\d(?=\))",
        "many",
    ),
    (r"\bet al\.", "et al"),
    (r"\bwhat's", "what is"),
    (r"(?<=\w)'s(?= (entry|bids?|strategy|plan|answer|submission)\b)", ""),
    (r"\bupon\b", "on"),
    (r"(?<=[a-z])-wise\b", ","),
    (r"\b(personal|private|individual)(?= (die|dice|roll))", "local"),
    (r"\bfor to\b", "to"),
    (r"\b(\d{1,3}),(000)\b", r"\1\2"),
    (r"(?<= )x ?(?=\d)|(?<=\d) ?x(?= bean)", " "),
    (r"(?<= )@(?= ?\w)(?!\w+\.)", "at "),
    (r"[➡➔➜⇒]|-+>|=+>(?!\s*\d)", " -> "),
    (r"\b(can'?t|cannot|couldn'?t|could not)\b", "can not"),
    (r"\b(won'?t|wouldn'?t|shouldn'?t|shan'?t)\b", "will not"),
    (r"\b(im|i m)\b", "i am"),
    (r"\bive\b", "i have"),
    (r"\b(ill|id|we'll|we'd|you'll)\b", "i will"),
    (r"\byou'(re|ve)\b", r"you \1"),
    (r"\b(shows|hits|reaches|on|in|at|do|to|of|for|with) its\b", r"\1 the"),
    (r"\b(it|that|there|here|what)s\b", r"\1 is"),
    (r"\bif \(and only if\)", "if and only if"),
    (r"\b(bid|round|die|dice|that|here|forecast|roll|what)'s\b", r"\1 is"),
    (r"(?<=\d)'s\b", ""),
    (r"\b(\d)s\b|\b(one|two|three|four|five|six|seven|eight)e?s(?<!ones)\b", r"a \1\2"),
    (r"(?<=\d) a (?=\d)", ", a "),
    (r"\bn/a\b|(?<=: )-$", "none"),
    (r"(?<!\S)//|/\*|\*/", " . "),
    (r"(?<=\d) ?~ ?(?=\d)", " to "),
    (r"\bupto\b", "up to"),
    (r"(?<=bid )like(?= \d)", " "),
    (r"('ve| have) only got\b", " only have"),
    (r"\b(absolutely|defin[ia]te?ly|certainly|literally|basically|honestly|totally)\b", " "),
    (
        r"(?<=wait )for(?= climate| (round \w+(?! ?(-|to|through|(and|or|,) (round|\d)))"
        r"|the \w+th round)\b.{0,60}\b(then|before|to)\b)",
        "until",
    ),
    (r"(?<=bean )4(?= (the|forecast|drr))|(?<=beans )4(?= (the|forecast|drr))", "for"),
    (r"(?<=\b\d )4(?= the (forecast|drr))|(?<=none )4(?= (the|forecast|drr))", "for"),
    (r"(?<=beans) then(?= ?\.)|(?<=\b0) ?❌", " "),
    (r"\b(plan [ab]|(backup|fallback|main)( plan)?)(?=[,:]? if\b)", " "),
    (r"\bplan [ab] \((?=(we|i)\b)", "if "),
    (r"\bcomma\b|\btoo bad(?=,)", ","),
    (r"\b(w[io]n|have|get|got|with) just (?=(the )?(forecast|drr|one))", r"\1 only "),
    (r"\b([1-9])0 ?% of (my|our|the) starting beans( .{5,30}? and )([1-9])0 ?%", r"\1 beans\3\4"),
    (
        r"\b([1-9])0 ?% of (my|our|the) (starting )?beans(?= (on|for|to|into) (the )?forecast)",
        r"\1 beans",
    ),
    (r"\bp ?\(flood\w*\)", "chance of flooding"),
    (
        r"((?<!\d)\d+(\.\d+)?|\b(twenty|thirty|forty|fifty)(.five)?) ?(%(?! ?\d)|per ?cent)",
        "percent",
    ),
    (r"\ba\.k\.a\b\.?", "aka"),
    (r"\bpre-(?=position|emptive)", "pre"),
    (r"\bwithout(?=\.)", "without it"),
    (r"(?<=bid )too?(?= beans)", "two"),
    (r"\b(that|this|those) (?=(cup|regional|bean|little)\b)", " "),
    (r"\blets\b(?= (go+|say|bid|do|try|put|keep|prep\w*)\b)", "let s"),
    (r"\bgo{3,}\b", "go"),
    (r"\b1st\b", "first"),
    (r"\b(step|rule|part) (one|two|three|four|five|six):", " . "),
    (r"~~[^~]+~~|\(0 ?- ?10\)|👍\W*$|^\[?\d\d?:\d\d\]?( \w+:)?|\bp\.p\.s\b\.?", " "),
    (r"\btl;dr\b", "tldr"),
    (r"\b(has|have|won|regional|team)(forecast|drr|die|roll)\b", r"\1 \2"),
    (r"\b(forecast|drr)(bid)\b", r"\1 \2"),
    (r"\b(forecast|drr) ?\+ ?(forecast|drr)\b", r"\1 and \2"),
    (r"\bround no\.", "round"),
    (r"(?<=\b\d) (?=\d (or |and )?\d\b)|(?<=\b\d \d) (?=\d\b)", ", "),
    (r"\bw/o\b", "without"),
    (r"\bw/", "with "),
    (r"\bb/c\b", "because"),
    (r"\bi\.e\b\.?", "that is"),
    (r"\bd\.? r\.? r\b", "drr"),
    (r"^q\d+ ", ""),
    (r"\bp\.? ?s\b[.:]*", ""),
    (r"\b(student no|ext|approx|vs|incl|excl|prof|dr|mr|ms|mrs|rd|rnd|reg|min|max)\.", r"\1"),
    (r"\br(?=\d)", "round "),
    (r"\bd(6|8)\b|\b(6|8|six|eight)[- ]?(?:sided|faced|sides?)\b", r"\1\2 sided"),
    (r"(?<=\d)\.\.=?(?=\d)", " to "),
    (r"(?<=\d) ?- ?(?=round \d|end\b)", " to "),
    (r"\.{2,}|…", ","),
    (r"\(\)|[{}]|(?<=\w)\(s\)|(?<=reduction )\(drr\)", " "),
    (r"\bdonothing\b", "do nothing"),
    (r"!(?=[a-z(])(?<![\w!]!)", " not "),
    (r"(?<=[a-z])-(?=[a-z])", " "),
    (r"(?<=\d)-(?=[a-z])", " "),
    (r"(?<!rounds )(?<!round )(?<![\d/])(1/[2-9]|[23]/6|\d+/(1[1-9]|[2-9]\d))(?![\d/])", "percent"),
    (r"(?<=\d)/(?=\d)", " or "),
    (r"(?<=\d)\+(?= ?\d+ beans)", " or more "),
    (r"(?<!\d )- |(?<=\d )- (?!\d)|(?<=[a-z])-(?= ?\d)", " ~ "),
)
_ALWAYS = _rewrites(
    (r"\b(do|does|did|is|are|was|were|have|has)n'?t\b", r"\1 not"),
    (r"\b(i|we)'ve\b", r"\1 have"),
    (r"\bi'(ll|d)\b", "i will"),
    (r"\bi'm\b", "i am"),
    (r"\bwe're\b", "we are"),
    (r"\b(it|there)'s\b", r"\1 is"),
    (r"\bteam's\b", "teams"),
    (r"\bd\.r\.r\b", "drr"),
    (r"\b(?:(was|were|been)( not)?) (?:in|hit by|struck by) (?:a )?drought\b", r"\1\2 flooded"),
    (r"\bdrought(s?)\b", r"flood\1"),
    (r"(?<=\d)\s*-\s*(?=\d)", " to "),
    (r"(?<=\d)\+(?!\s*\d)", " or more"),
    (r"=>(?=\s*\d)", ">="),
    (r"!(?!=)", "."),
    (
        r"(?<!or )(?<!and )"
        r"\b(more|greater|higher|larger|bigger|less|fewer|lower|smaller) then(?= *\d)",
        r"\1 than",
    ),
    (r"^\s*(my )?(strategy|entry|rules?)\s*:", ""),
    (r"\*\*|(?<=[^\W\d])\*|\*(?=[^\W\d])", " "),
    (r"[\"'`_\u201c\u201d\u201e\u00ab\u00bb]", " "),
)
_IN_FORMAL = _rewrites(
    (r"\bif not\s*(,|then\b)", "otherwise"),
    (r"\bbid\s*=", "bid"),
    (r"\b(otherwise|else),? nothing(?=\W*$)", r"\1 do nothing"),
    (r"^\s*(forecast|drr)\s*:\s*(\d+)( beans?)?\W*$", r"bid \2 for \1."),
    (r"^\s*(my )?bids\s*:", ""),
)
_WORD = re.compile(
    r"\d+\.\d+|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d]+(?:-[^\W\d]+)*|[<>=!]=|=[<>]|<>|->|&&|\|\||\S"
)
_RUN_IN_NUMBER = re.compile(r"(?<= )[2-6]\)(?= )")
"""Of a list that was typed on one line."""
_OPENS, _CLOSES = "(aside", ",aside)"
"""Brackets that make a pause, which is their first character."""
_BEFORE_A_GROUP = frozenset({"if", "when", "elif", "unless", "and", "or", "not", "&&", "||", "("})

_SHORT_FORMS = {
    short: full
    for full, shorts in {
        "forecast": "fc fcst fcast f",
        "round": "rd rnd",
        "rounds": "rds rnds",
        "and": "n adn nad",
        "because": "bc cuz coz cos",
        "drr": "ddr drrr",
        "less": "les",
        "beans": "beens bens bns",
        "bean": "been bn",
        "regional": "reg",
        "the": "teh hte",
        "for": "fro fr",
        "from": "form frm",
        "with": "wiht w wit",
        "when": "wen whn",
        "have": "hav hve ahve",
        "more": "mor",
        "higher": "hier",
        "then": "thn",
        "or": "ot",
        "are": "r",
        "prepare": "preper prepair prepear perpare",
        "nothing": "nuthing nothin nuthin",
        "ready": "redy",
        "none": "non",
        "if": "fi",
        "die": "dye dies dices",
        "lose": "loose",
        "you": "u",
        "otherwise": "ow",
        "please": "pls plz",
    }.items()
    for short in shorts.split()
}
_WORTH_MENDING = re.findall(
    r"\w+",
    """forecast prediction prepare preparing preparation regional higher lower greater fewer
    otherwise nothing rounds round beans always never every before after onwards unless except
    without disaster reduction auction auctions bidding remaining climate change least until
    when have more less than with from last first only wait dice both roll shows above below
    between action exactly whenever because three seven four five equal teammate teammates
    flooded previous anything strategy starting bigger larger smaller eight number final second
    minimum maximum including through everything regardless neither either""",
)


def runs(lines: Sequence[TypedLine], known: frozenset[str] | None = None) -> Iterator[Passage]:
    """Prose comes with the `known` words, and has the others mended. A formal entry does not."""
    prose = known is not None
    stops, pauses = (".", ",:;?/|~") if prose else (".;", ",:")
    words: list[Word] = []
    pause, dropped, alone = "", frozenset[str](), False
    opened = bracket = 0
    for line in lines:
        bracket = 0
        if words and line.text.text and (line.gap or line.item or alone or (prose and line.level)):
            yield Passage(tuple(words), pause)
            words, pause, dropped = [], "", frozenset()
        alone = prose and bool(line.level)
        for word in _words(line, known):
            if word.text in stops:
                if words:
                    yield Passage(tuple(words), ".")
                words, pause, dropped = [], "", frozenset()
            elif word.text in pauses or word.text in (_OPENS, _CLOSES):
                opened += word.text == _OPENS
                bracket = {_OPENS: opened, _CLOSES: 0}.get(word.text, bracket)
                pause = pause if pause in (":", ";", "?") else word.text[0]
            elif word.text in IGNORED or (prose and word.text in ("our", "your")):
                dropped |= {word.text}
            else:
                words.append(Word(word.text, word.span, line, pause, dropped, word.slip, bracket))
                pause, dropped = "", frozenset()
            if word.text in ("also", "too") and words and not pause:
                words[-1] = replace(words[-1], dropped=words[-1].dropped | {"too"})
    if words:
        yield Passage(tuple(words), pause)


def _words(line: TypedLine, known: frozenset[str] | None) -> Iterator[Word]:
    text = line.text
    if known is not None and "(" not in text.text:
        text = text.sub(_RUN_IN_NUMBER, " . ")
    for pattern, replacement in (
        _MARKS + _ALWAYS + _IN_FORMAL if known is None else _MARKS + _IN_PROSE + _ALWAYS
    ):
        text = text.sub(pattern, replacement)
    before, groups = "", list[bool]()
    for found in _WORD.finditer(text.text):
        typed = spelt = found[0]
        if known is not None:
            if typed == "(":  # Brackets either group conditions, or are a kind of comma.
                logic = re.match(
                    r"[^)]*([<>=].*\b(and|or)\b|&&|\|\|)", text.text[found.end() :][:200]
                )
                groups.append(before in _BEFORE_A_GROUP or bool(logic))
                spelt = typed if groups[-1] else _OPENS
            elif typed == ")":
                spelt = typed if groups and groups.pop() else _CLOSES
            elif typed not in known or typed in ("form", "been"):
                spelt = (
                    _mended(typed) if before not in ("have", "has") or typed != "been" else typed
                )
        slip = spelt != typed and spelt.isalpha()
        yield Word(spelt, text[slice(*found.span())].span, line, slip=slip)
        before = typed


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    """The one word that this can be a slip for. In a short word, only two letters swapped."""
    if word in _SHORT_FORMS:
        return _SHORT_FORMS[word]
    if not (word.isalpha() and 4 <= len(word) <= 20):
        return word
    most = 2 if len(word) >= 7 else 1
    near = [
        (distance, each)
        for each, distance in _within(word, most)
        if (each[0] == word[0] or (distance == 1 and each == "prepare"))
        and (len(word) > 4 or len(each) > 4 or sorted(each) == sorted(word))
    ]
    nearest = {each.removesuffix("s"): each for distance, each in near if distance == near[0][0]}
    return nearest.popitem()[1] if len(nearest) == 1 else word


def near_words(word: str) -> list[str]:
    """Words that it may have been meant for, though too far off to take without asking."""
    return [each for each, distance in _within(word[:30], len(word) // 2 - 1)[:2] if distance]


def _within(word: str, slips: int) -> list[tuple[str, int]]:
    """Nearest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(word, _WORTH_MENDING, scorer=OSA.distance, score_cutoff=max(slips, 0))
    return [(each, distance) for each, distance, _ in found]


def span_of(words: Sequence[Word]) -> Span:
    return min(word.span[0] for word in words), max(word.span[1] for word in words)
