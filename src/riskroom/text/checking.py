"""Checking a translation against the English."""

from collections.abc import Iterator, Mapping
from typing import Any

from riskroom.games import find_game, game_names
from riskroom.text import FALLBACK, PRINTED, catalogue
from riskroom.text.speaking import parse

_PLURALS = {"zero", "one", "two", "few", "many", "other"}


def english() -> dict[str, str]:
    """Everything to translate, by its key in a language's file."""
    editions = (find_game(name).edition().model_dump() for name in game_names())
    printed = (text for edition in editions for text in printed_texts(edition))
    return catalogue(FALLBACK) | {PRINTED + text.lower(): text for text in printed}


def printed_texts(value: object) -> Iterator[str]:
    for key, each in value.items() if isinstance(value, dict) else ():
        if key in ("name", "text") and isinstance(each, str) and each:
            yield each
        for inner in each if isinstance(each, list) else [each]:
            yield from printed_texts(inner)


def faults(translation: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each key that is missing, unknown or broken, and how."""
    source = english()
    given = {k.lower() if k.startswith(PRINTED) else k: v for k, v in translation.items()}
    yield from ((key, "is missing") for key in source if not given.get(key, "").strip())
    for key, text in given.items():
        if key not in source:
            yield key, "is not in the English"
        elif text.strip() and not key.startswith(PRINTED) and (cause := fault(source[key], text)):
            yield key, cause


def fault(original: str, message: str) -> str | None:
    """Why a message cannot stand in for the original, if it cannot."""
    if "'" in message:
        return "has a straight apostrophe, which escapes braces: write ’"
    try:
        ours, theirs = set(_slots(parse(original))), set(_slots(parse(message)))
    except SyntaxError as error:
        return f"is not a valid message: {error}"
    lacks, adds = (", ".join(sorted(each)) for each in (ours - theirs, theirs - ours))
    return f"lacks {lacks}" if lacks else f"has {adds}, which the English has not" if adds else None


def _slots(nodes: list[Any]) -> Iterator[str]:
    """The values that a message uses, how it shows numbers, and the cases that it selects."""
    for node in nodes:
        if isinstance(node, str):
            continue
        name, kind = node["name"], node.get("type")
        yield f"{{{name}}}"
        if "format" in node or kind not in (None, "number", "select", "plural", "selectordinal"):
            yield f"{{{name}, {kind}, {node.get('format')}}}"
        for case, inner in node.get("options", {}).items():
            if kind == "select" or not (case in _PLURALS or case.startswith("=")):
                yield f"the case {case} of {name}"
            yield from _slots(inner)
