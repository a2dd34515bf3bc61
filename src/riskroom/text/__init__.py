"""The text of every screen: catalogues of ICU messages, in TOML, one for each language.

The shell's are in this folder. A game's are in its own `text` folder, under the game's name.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from riskroom.games import find_game, game_names

FALLBACK = "en"


@cache
def languages() -> list[str]:
    names = (entry.name for entry in files(__name__).iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every message by its dotted key, in English where the language has none."""
    messages = {} if language == FALLBACK else dict(catalogue(FALLBACK))
    for name in game_names():
        messages.update(_read(find_game(name).files / "text", language, f"{name}."))
    messages.update(_read(files(__name__), language, ""))
    return messages


def is_for_facilitator(key: str) -> bool:
    """Phones never receive these messages: the script would spoil surprises."""
    parts = key.split(".")
    return "console" in parts[:2] or parts[0] == "report" or parts[1::2] == ["slide", "note"]


def _read(folder: Traversable, language: str, prefix: str) -> Iterator[tuple[str, str]]:
    file = folder / f"{language}.toml"
    if file.is_file():
        yield from _flatten(tomllib.loads(file.read_text(encoding="utf-8")), prefix)


def _flatten(table: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)
