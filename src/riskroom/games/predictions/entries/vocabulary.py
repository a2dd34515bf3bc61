"""The ways in which people say things, by the grammar's name for each.

Phrases are in lower case, with contractions spelt out and without the words in IGNORED.
`a|b` offers a choice of words, and `[a]` is optional. After a colon comes the phrase's value.
"""

import re
from collections.abc import Iterator
from itertools import product

IGNORED = frozenset(
    {"the", "my", "please", "still", "currently", "current", "just", "already", "also", "too"}
)

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth"
_MORE = "more|greater|higher|larger|bigger|later"
_LESS = "less|fewer|lower|smaller|earlier"
_ACTION = "take|taking [an|any] [early] action|actions"
_MATES = "teammate|teammates|team-mate|team-mates"

_PHRASES: dict[str, list[str]] = {
    **{f"NUMBER:{value}": [word] for value, word in enumerate(_NUMBER_WORDS.split())},
    **{
        f"NUMBER:{20 + n}": [f"twenty {word}"]
        for n, word in enumerate(_NUMBER_WORDS.split()[1:10], 1)
    },
    **{f"NTH:{value}": [word] for value, word in enumerate(_ORDINALS.split(), start=2)},
    "_IF": ["if", "when", "whenever", "in case", "as|so long as", "provided [that]", "while"],
    "_ONLY_IF": ["only if|when", "if and only if"],
    "_UNLESS": ["unless", "except [if|when]"],
    "_THEN": ["then", "->", "=>", "→"],
    "OTHERWISE": [
        "otherwise",
        "[or] else",
        "or otherwise",
        "in [all|any|every] other case|cases|situations|rounds",
        "rest of time",
        "if none of above|these [applies|apply]",
        "if no [other] rule applies|matches",
    ],
    "_DEFAULT": ["[by] default", "as a default", "default action [is]", "default is", "normally"],
    "ALWAYS": ["always", "[in] every|each round", "in all rounds", "every time", "no matter what"],
    "NEVER": ["never"],
    "PREPARE": [
        "prepare",
        "prepare for [a] flood|floods|flooding",
        _ACTION,
        "early action",
        "act [early]",
        "get ready",
        "pay [1|one|a] [bean] to prepare",
    ],
    "WAIT": [
        "wait",
        "wait and see",
        "do nothing",
        "[take] no [early] action",
        "pass",
        "skip",
    ],
    "_BID": ["bid", "bids", "offer", "pay", "spend", "contribute", "put [in]"],
    "_FOR": ["for", "on", "toward|towards"],
    "ANYTHING": ["anything"],
    "NOTHING": ["nothing"],
    "EVERYTHING": [
        "everything",
        "all [of] [remaining] beans [left|remaining]",
        "all i have [left]",
    ],
    "FORECAST": ["[a] forecast|forecasts|prediction|predictions [auction]"],
    "DRR": ["drr [auction]", "[disaster] risk reduction"],
    "_I": ["i", "i will|would|shall|should|must", "i do"],
    "_WE": ["we", "[our] team"],
    "_IT": ["it", "this"],
    "_THERE": ["there"],
    "_HAVE": ["have|has [got]", "hold|holds|own|owns", "am having", "got"],
    "_HAD": ["[have] had", "[have] suffered"],
    "_WON": ["[have|has] won", "win|wins", "[have|has] bought", "get|gets"],
    "_LOST": ["[have|has] lost", "lose|loses", "lack|lacks"],
    "_AVAILABLE": ["available"],
    "_IS": ["is", "are", "am", "be"],
    "_WAS": ["was", "were"],
    "_SHOWS": [
        "shows|show|says|reads|predicts|rolled|gives|give",
        "is showing",
        "comes up",
        "lands on",
    ],
    "_ROLL": ["roll|rolls"],
    "NOT": ["[do|does|did] not"],
    "_NO": ["no", "none [of]"],
    "_NEITHER": ["neither [of]"],
    "_NOR": ["nor"],
    "_BOTH": ["both [of]"],
    "_EITHER": ["either [of]"],
    "_ALL": ["all [of]", "every", "each [of]"],
    "_ANY": ["any [of]", "some [of]"],
    "_A": ["a", "an"],
    "_AND": ["and", "but", "&", "&&"],
    "_OR": ["or [if|when]", "||", "and / or"],
    "_OPEN": ["(", "[", "{"],
    "_CLOSE": [")", "]", "}"],
    "_WITH": ["with"],
    "_WITHOUT": ["without", "with no"],
    "COMPARE:>": [
        f"[strictly] {_MORE} than",
        "over",
        "above",
        "exceeds|exceed",
        "superior to",
        ">",
    ],
    "COMPARE:<": [f"[strictly] {_LESS} than", "under", "below", "inferior to", "<"],
    "COMPARE:>=": [
        "at least",
        f"{_MORE} [than] or equal [to]",
        f"equal|equals [to] or {_MORE} than",
        "at or above",
        "a minimum of",
        f"no {_LESS} than",
        ">=",
        "≥",
    ],
    "COMPARE:<=": [
        "at most",
        f"{_LESS} [than] or equal [to]",
        f"equal|equals [to] or {_LESS} than",
        "at or below",
        "a maximum of",
        f"no {_MORE} than",
        "up to",
        "<=",
        "=<",
        "≤",
    ],
    "COMPARE:==": ["equal|equals [to]", "exactly", "same as", "=", "=="],
    "COMPARE:!=": ["other than", "different from", "!=", "<>", "≠"],
    "ONWARD:>=": [f"or|and {_MORE}|above|over|up|after", "onward|onwards"],
    "ONWARD:<=": [f"or|and {_LESS}|below|under|before"],
    "_BETWEEN": ["between"],
    "_TO": ["to", "through"],
    "_OF": ["of"],
    "SIGN:1": ["plus", "+"],
    "SIGN:-1": ["minus", "-"],
    "_COUNT_OF": ["number|amount|count|value|result of"],
    "_DIE": [
        "[our] [regional|team|teams|forecast|forecasted|hidden|blue] die|dice [roll|value|result]",
        "regional|team|teams|forecast roll|rainfall|rain|value",
    ],
    "_BEANS": ["bean|beans", "bean count"],
    "_CRISES": ["[humanitarian] crisis|crises"],
    "_ROUND": ["round|turn [number]"],
    "_ROUNDS": ["rounds|turns"],
    "_LEFT": ["left", "remaining", "remain|remains", "to go|play"],
    "_PLAYED": ["[have|has] [been] played", "completed", "[have|has] passed"],
    "_IN": ["in", "during"],
    "_AFTER": ["after", "past"],
    "_BEFORE": ["before"],
    "_FROM": ["from", "starting [in|from|at|with]"],
    "_FIRST": ["first"],
    "_LAST": ["last"],
    "_FINAL": ["final"],
    "_PREVIOUS": ["previous|preceding|prior"],
    "_TIME": ["time"],
    "_MATES": [f"[of] [our|other] {_MATES}", "[of] [our|other] team mate|mates"],
    "DID:prepared": ["prepared", "took [an] [early] action", "acted [early]"],
    "DID:waited": ["waited", "did nothing", "took no [early] action"],
    "DID:flooded": ["flooded", "had a flood"],
    "_WHO": ["who", "that"],
    "_THAN": ["than"],
    "_ONLY": ["only"],
    "MORE:>": ["more"],
    "MORE:<": ["fewer", "less"],
    "VERDICT:acted_in_vain": ["acted|prepared in vain"],
    "VERDICT:failed_to_act": ["failed to act"],
}

_SLOT = re.compile(r"\[(\S+)\]|(\S+)")


def _spellings(pattern: str) -> Iterator[tuple[str, ...]]:
    slots = [
        [*optional.split("|"), ""] if optional else [word] if word == "||" else word.split("|")
        for optional, word in _SLOT.findall(pattern)
    ]
    return (tuple(filter(None, words)) for words in product(*slots))


def _phrases() -> dict[tuple[str, ...], tuple[str, str]]:
    found: dict[tuple[str, ...], tuple[str, str]] = {}
    for name, patterns in _PHRASES.items():
        kind, _, value = name.partition(":")
        for words in (words for pattern in patterns for words in _spellings(pattern)):
            assert found.setdefault(words, (kind, value)) == (kind, value), (
                f"{words} means two things"
            )
    return found


PHRASES = _phrases()
LONGEST_PHRASE = max(map(len, PHRASES))
WORDS = sorted({word for words in PHRASES for word in words if word.isalpha()} | IGNORED)
