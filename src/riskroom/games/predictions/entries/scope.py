"""Sentences that the grammar accepts, but whose author may well have meant something else."""

from collections.abc import Sequence
from itertools import takewhile

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.tokens import Token

ACTIONS = frozenset({"PREPARE", "WAIT"})
SETTINGS = frozenset(
    {"_IN", "_AFTER", "_BEFORE", "_FROM", "_WITH", "_WITHOUT", "_ROUND", "_ROUNDS"}
)

_SUBJECTS = frozenset({"_I", "_WE", "_MATES"})
_PREDICATES = frozenset(
    {"DID", "VERDICT", "_WAS", "_HAVE", "_HAD", "NOT", "_NO", "COMPARE", "NUMBER", "_A"}
)
_PERSONAL = frozenset({"DID", "VERDICT", "_BEANS", "_CRISES", "_LAST", "_PREVIOUS"})


def unclear_reach(line: int | None = None) -> BadEntry:
    return BadEntry(
        "it is not clear how far the first condition reaches. Give each rule its whole condition:",
        line,
        (
            "If the round is more than 6 and the die is at least 5, then take early action.",
            "If the round is more than 6 and I have fewer than 4 beans, then take early action.",
        ),
    )


def check_sentence(
    tokens: Sequence[Token], *, two_conditions: bool, otherwise_prepares: bool
) -> None:
    if tokens[0].text == "but":
        raise BadEntry(
            'the first rule that fits decides, so put an exception before its rule, without "but"'
        )
    if two_conditions and (otherwise_prepares or _has_heading(tokens)):
        raise unclear_reach()
    subject = "_I"
    for at, token in enumerate(tokens):
        if token.kind in _SUBJECTS:
            subject = token.kind
        elif (
            subject != "_I" and token.kind in ("_AND", "_OR") and tokens[at + 1].kind in _PREDICATES
        ):
            clause = {
                each.kind
                for each in takewhile(
                    lambda t: t.kind not in ("_AND", "_OR", "_THEN"), tokens[at + 1 :]
                )
            }
            if clause & _PERSONAL and not clause & _SUBJECTS:
                raise BadEntry(
                    f'say whom the part after "{token.text}" is about: "I", or "a teammate"'
                )


def _has_heading(tokens: Sequence[Token]) -> bool:
    """Whether its first condition stands on a line of its own, as if over a list of rules."""
    rest = next(
        (at for at, token in enumerate(tokens) if at and token.kind in ("_IF", "_THEN", *ACTIONS)),
        0,
    )
    return rest > 0 and tokens[rest].line > tokens[0].line == tokens[rest - 1].line
