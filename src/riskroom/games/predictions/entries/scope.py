"""Sentences that the grammar accepts, but whose author may well have meant something else."""

from collections.abc import Sequence
from itertools import groupby

from riskroom.engine.errors import BadEntry
from riskroom.games.predictions.entries.tokens import Token

ACTIONS = frozenset({"PREPARE", "WAIT"})
SETTINGS = frozenset(
    {"_IN", "_AFTER", "_BEFORE", "_FROM", "_WITH", "_WITHOUT", "_ROUND", "_ROUNDS"}
)

_SUBJECTS = frozenset({"_I", "_WE", "_MATES"})
_PREDICATES = frozenset({"VERDICT", "_WAS", "_HAVE", "_HAD", "NOT", "_NO"})
_OBJECTS = frozenset({"DID", "COMPARE", "NUMBER", "_A", "_ANY"})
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
    _check_clauses(tokens)


def _check_clauses(tokens: Sequence[Token]) -> None:
    """A clause that names nobody is about the player, unless another subject or a "not" is near."""
    subject, before, joiner = "_I", set[str](), tokens[0]
    for joins, group in groupby(
        tokens, lambda token: token.kind in ("_AND", "_OR", "_IF", "_THEN")
    ):
        clause = list(group)
        if joins:
            joiner = clause[-1]
            continue
        kinds, first = {token.kind for token in clause}, clause[0].kind
        if joiner.kind in ("_AND", "_OR") and kinds & _PERSONAL and not kinds & _SUBJECTS:
            if subject != "_I" and first in _PREDICATES | _OBJECTS:
                raise BadEntry(
                    f'say whom the part after "{joiner.text}" is about: "I", or "a teammate"'
                )
            if first in _OBJECTS and (
                "NOT" in before or ("_NO" in before and joiner.kind == "_OR")
            ):
                raise BadEntry('it is not clear how far "not" reaches. Start each part with "I"')
        subject = next(
            (token.kind for token in reversed(clause) if token.kind in _SUBJECTS), subject
        )
        before = kinds


def _has_heading(tokens: Sequence[Token]) -> bool:
    """Whether its first condition stands on a line of its own, as if over a list of rules."""
    rest = next(
        (at for at, token in enumerate(tokens) if at and token.kind in ("_IF", "_THEN", *ACTIONS)),
        0,
    )
    return rest > 0 and tokens[rest].line > tokens[0].line == tokens[rest - 1].line
