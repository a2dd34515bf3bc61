"""What can be told of some words without parsing them."""

import re
from collections.abc import Sequence

from riskroom.games.predictions.entries.asides import signals
from riskroom.games.predictions.entries.hints import hinted
from riskroom.games.predictions.entries.spelling import Word


def signs_off(words: Sequence[Word]) -> bool:
    return len(words) < 8 and bool(signals.SIGN_OFF.match(text_of(words)))


def is_title(words: Sequence[Word]) -> bool:
    text = text_of(words)
    return bool(signals.SECTION.fullmatch(text)) or not could_matter(text)


def is_courtesy(words: Sequence[Word]) -> bool:
    """Unlike an opinion, it cannot be anybody's whole strategy."""
    text = text_of(words)
    wholes = (signals.SET_PHRASE, signals.SECTION)
    opens = any(each.match(text) for each in (signals.COURTESY, signals.FIELD, signals.SPEAKS_FOR))
    return bool(opens) or any(each.fullmatch(text) for each in wholes)


def stays_out(words: Sequence[Word]) -> bool:
    """Whether it says in any words that there is no bid, which is what a missing one means."""
    text = text_of(words)
    signs = (
        signals.SMALL_NUMBER,
        signals.SOME,
        signals.PREPARING,
        signals.SUPPOSES,
        signals.EXCEPTS,
        signals.AMENDS,
        signals.NAMES_A_TIME,
    )
    limited = any(each.search(text) for each in signs)
    denials = signals.STAYS_OUT.findall(re.sub(r"(?<=bid )(in|on|for) nothing", "", text))
    bids = re.search(r"\b(bid(s|ding)?|auctions?|budgeted)\b", text)
    return bool(bids) and len(denials) == 1 and not (limited or signals.NOT_A_REFUSAL.search(text))


def has_a_number(words: Sequence[Word]) -> bool:
    return signals.SMALL_NUMBER.search(text_of(words)) is not None and not is_courtesy(words)


def is_a_list_item(words: Sequence[Word]) -> bool:
    """It names a number or a round, and is no reason or statement."""
    text = text_of(words)
    counts = signals.SMALL_NUMBER.search(text) or "round" in hinted(text)
    goes_on = re.match(
        r"((and|or|plus|but) )?(\d|all|every|each|rounds?|in|on|from|last|first)", text
    )
    return bool(counts and goes_on) and not re.search(r"\b(is|are|costs?|beans?|gives?)\b", text)


def may_stake(words: Sequence[Word]) -> bool:
    text = text_of(words)
    return bool(signals.AN_AMOUNT.search(text) and signals.NAMES_A_PRIZE.search(text))


def keeps_beans(words: Sequence[Word]) -> bool:
    """As in "keep all ten beans at the auctions", which is what missing bids mean."""
    return signals.KEEPS_ALL.fullmatch(text_of(words)) is not None


def is_of_another_game(words: Sequence[Word]) -> bool:
    return signals.GIVEN_UP.match(text_of(words)) is not None


def is_an_aim(words: Sequence[Word]) -> bool:
    """It says loosely how one will play, so the rules must go on to say it exactly."""
    text = text_of(words)
    limits = signals.SUPPOSES.search(text) or hinted(text) & {"round", "holding"}
    return bool(signals.AIMS.match(text) and limits)


def may_be_a_bid(words: Sequence[Word], *, wanted: bool) -> bool:
    """With a prize that is `wanted` and not bid for, any amount or wish may be the bid."""
    text = text_of(words)
    if words[1:] and words[1].pause == ":" and signals.FIELD.match(words[0].text):
        return False
    if not signals.NAMES_A_PRIZE.search(text):
        text = re.sub(r"\b(is|of) \d+ or \d+\b", "", text) if signals.RECKONS.search(text) else text
        text = signals.COUNTS_ANOTHER_THING.sub("", text)
    if signals.SLIGHTS.search(text) and not signals.SMALL_NUMBER.search(text):
        return False
    if signals.OF_OTHERS.match(text) and not re.search(r"\b(so|same|too|and i)\b", text):
        return False
    if signals.OPENS_A_STAKE.match(text):
        return True
    explains = signals.GIVES_A_REASON.match(text) or signals.RECKONS.search(text)
    if explains and not (signals.NAMES_A_PRIZE.search(text) or re.search(r"\bother\b", text)):
        return False
    text = signals.COSTS.sub("", text)
    if not wanted:
        amount = signals.SMALL_NUMBER.search(text) and signals.AN_AMOUNT.search(text)
        return bool(amount or signals.STAKES.search(text))
    return bool(
        signals.SMALL_NUMBER.search(text)
        or re.search(r"\b(all|want|must|some|few|couple|\w*bid\w*|bet|\d+)\b", text)
    )


def text_of(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words if word.text.isalnum() or word.text == "%")


def could_matter(text: str) -> bool:
    text = re.sub(
        r"paying for|early action protocol|(flood|forecast) (strategy|game|plan)", "", text
    )
    signs = (
        signals.EXCEPTS,
        signals.AMENDS,
        signals.NAMES_A_TIME,
        signals.SUPPOSES,
        signals.ACTS,
        signals.GAME_THING,
    )
    cases = r"\b(with|without|won|lost|win|lose|early|late|informed|uninformed|blind|plan b)\b"
    return any(each.search(text) for each in signs) or bool(re.search(cases, text))
