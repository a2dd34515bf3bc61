"""Whole lines that may be left out: titles, fields, quotations, signatures and attitudes."""

import re

from riskroom.games.predictions.entries.asides import signals
from riskroom.games.predictions.entries.asides.stretch import Stretch
from riskroom.games.predictions.entries.asides.wording import (
    could_matter,
    is_title,
    text_of,
)
from riskroom.games.predictions.entries.hints import hinted


def is_quotation(said: Stretch) -> bool:
    """Of the question that the entry answers."""
    return said.words[0].line.quoted and not said.has(signals.SMALL_NUMBER, signals.NAMES_A_TIME)


def is_an_attitude(said: Stretch) -> bool:
    """A sentence that names no case, as "we cannot gamble with lives", changes no rule."""
    text = said.text if said.setting.begun else signals.OF_A_LIFE.sub("", said.text)
    signs = (
        signals.SMALL_NUMBER,
        signals.SUPPOSES,
        signals.NAMES_A_TIME,
        signals.QUALIFIES,
        signals.PREPARING,
        signals.EXCEPTS,
        signals.AMENDS,
        signals.IS_AN_ORDER,
    )
    if any(each.search(text) for each in signs):
        return False
    means_to = said.setting.ruled and re.match(r"i (will|can|do|am going)", text)
    limits = hinted(text) - {"floods"} or signals.TURNS.search(text) or means_to
    if limits or said.orders():
        return False
    ended = said.words[-1].line.text.text[-1] != ":"
    return ended and len(said.words) > 3 and said.has(signals.IS_A_CLAUSE)


def is_resigned(said: Stretch) -> bool:
    """As in "if I get flooded, so be it"."""
    signs = (signals.PREPARING, signals.SMALL_NUMBER, signals.NAMES_A_TIME, signals.EXCEPTS)
    fits = signals.RESIGNS.fullmatch(said.text) and not said.has(*signs)
    return bool(fits) and not (said.setting.ruled and said.holds("holding", "comparison"))


def _is_a_title(said: Stretch) -> bool:
    """A few words on the first line, with the bids next, head no rule."""
    signs = (signals.SMALL_NUMBER, signals.SUPPOSES, signals.DENIES, signals.IS_AN_ORDER)
    alone = said.words[-1].line.text.text[-1] not in ".,;" and len(said.words) < 6
    bids = said.parser.find("bids", said.at.stop)
    limits = said.has(*signs, signals.PREPARING, signals.NAMES_A_PRIZE, signals.AMENDS)
    return bool(alone and bids) and not (said.setting.begun or limits or said.reads())


def is_signature(said: Stretch) -> bool:
    return len(said.words) <= 8 and not could_matter(said.text.replace("flood", ""))


def is_label(said: Stretch) -> bool:
    """A line such as "Name: Grey Heron", or a title."""
    colon = next((n for n, word in enumerate(said.words) if n and word.pause == ":"), 0)
    if colon and signals.FIELD.match(field := text_of(said.words[:colon])) and field != "no":
        bids = any(said.parser.find("stake", start) for start in said.at)
        return not (bids or said.holds("comparison", "period"))
    line = said.words[0].line
    if signals.EXPLANATION.match(line.text.text):
        own = said.has(signals.FIRST_PERSON) and said.setting.ruled and said.is_exact()
        acts = said.has(signals.PREPARING) and not said.has(signals.RECKONS)
        amends = said.setting.ruled and (said.has(signals.AMENDS) or said.adds())
        if not (own or acts or amends or said.orders() or said.has(signals.EXCEPTS)):
            return True
    if _is_a_title(said):
        return True
    return is_title(said.words) and (
        line.level > 0 or signals.SECTION.fullmatch(said.text) is not None
    )
