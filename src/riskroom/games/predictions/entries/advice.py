"""Saying why a sentence cannot be read, and offering ones that can."""

from collections.abc import Sequence

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.tokens import UNKNOWN, Token

EXAMPLES = {
    "bid": (
        "Bid 2 beans for the forecast.",
        "Bid 1 bean for DRR.",
        "If I won the forecast, then bid 0 for DRR.",
    ),
    "teammates": (
        "If at least 1 teammate prepared last round, then take early action.",
        "If all my teammates were flooded last round, then take early action.",
    ),
    "past": (
        "If I was flooded last round, then take early action.",
        "If I acted in vain last round, then take no early action.",
    ),
    "rule": (
        "If I have the forecast and the die is at least 5, then take early action.",
        "If the round is more than 6, then take early action.",
        "If I have fewer than 4 beans, then take early action.",
        "If I don't have DRR and I was flooded last round, then take early action.",
        "Otherwise, take no early action.",
    ),
}


def unreadable(run: Sequence[Token], start: int, at: int) -> BadEntry:
    """For a sentence that began at `start`, and could not go on with the token at `at`."""
    token = run[min(at, len(run) - 1)]
    kinds = {each.kind for each in run[start:] if each.line <= token.line}
    if at >= len(run):
        cause = f'the sentence stops short after "{token.text}"'
    elif token.kind == UNKNOWN:
        slip = f'; did you mean "{token.value}"?' if token.value else ""
        cause = f'"{token.text[:30]}" is not a word that entries can use here{slip}'
    elif at > start and run[at - 1].kind == "DID":
        cause = f'say when: add "last round" after "{run[at - 1].text}"'
    else:
        place = f'after "{run[at - 1].text}"' if at > start else "at the start of a sentence"
        cause = f'"{token.text}" cannot come {place}'
    topic = (
        "bid"
        if "_BID" in kinds
        else "teammates"
        if "_MATES" in kinds
        else "past"
        if "DID" in kinds
        else "rule"
    )
    ending = "" if cause.endswith("?") else "."
    return BadEntry(f"{cause}{ending} Sentences like these would do:", token.line, EXAMPLES[topic])
