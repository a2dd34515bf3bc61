"""An edition's own wording of its game's messages, such as drought in place of flood."""

import difflib
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pyicumessageformat import Parser

from riskroom.engine.editions import Edition
from riskroom.engine.reading import Path
from riskroom.text import FALLBACK, catalogue

_MOST_HINTS = 40
_PLURAL_CASE = re.compile(r"=\d+|zero|one|two|few|many|other")


def reworded(edition: Edition, language: str) -> dict[str, str]:
    """By their keys in the catalogue. Any that a screen could not show is left out."""
    own = edition.wording.get(language, {})
    keyed = {f"{edition.game}.{key}": message for key, message in own.items()}
    return {key: message for key, message in keyed.items() if _fault(key, message) is None}


def wording_faults(edition: Edition) -> Iterator[tuple[Path, str]]:
    prefix, hints = f"{edition.game}.", 0
    known = [key.removeprefix(prefix) for key in catalogue(FALLBACK) if key.startswith(prefix)]
    for language, messages in edition.wording.items():
        for key, message in messages.items():
            if (cause := _fault(prefix + key, message)) is None:
                continue
            if key not in known and (hints := hints + 1) <= _MOST_HINTS:
                close = difflib.get_close_matches(key, known, n=1)
                cause += "".join(f"; did you mean {each}?" for each in close)
            yield ["wording", language, key], cause


@lru_cache(maxsize=20_000)
def _fault(key: str, message: str) -> str | None:
    standard = catalogue(FALLBACK).get(key)
    if standard is None:
        return "is not one of this game's messages"
    offered = set(_uses(Parser().parse(standard)))
    try:
        used = list(_uses(Parser().parse(message)))
    except (SyntaxError, RecursionError, ValueError) as error:
        return f"is not a valid message: {error}"
    names = {name for name, _ in offered}
    for name, way in used:
        if name not in names:
            choices = ", ".join(f"{{{each}}}" for each in sorted(names)) or "no values"
            return f"uses {{{name[:40]}}}, but this message is given {choices}"
        if way and (name, way) not in offered:
            return f"uses {{{name}}} as '{way[:40]}', which the standard message does not"
    return None


def _uses(nodes: list[Any]) -> Iterator[tuple[str, str]]:
    """Each value that a message names, and how it is formatted."""
    for node in nodes:
        if isinstance(node, str):
            continue
        way = "" if node.get("hash") else f"{node.get('type', '')} {node.get('format', '')}"
        yield node["name"], way.strip()
        for case, inner in node.get("options", {}).items():
            pattern = r"\w+" if node["type"] == "select" else _PLURAL_CASE
            if not re.fullmatch(pattern, case):
                raise ValueError(f"{case[:40]!r} is no case of a {node['type']}")
            yield from _uses(inner)
