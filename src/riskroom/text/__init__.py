"""The text of every screen: catalogues of ICU messages, in TOML, one for each language.

The shell's are in this folder. A game's are in its own `text` folder, under the game's name.
English comes in several files, such as `kit.en.toml`. Any other language can be one file here.
Its keys under `printed` are not messages: they translate editions' text, such as cards' names.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from riskroom.games import find_game, game_names
from riskroom.text.defaults import stand_ins

FALLBACK = "en"
PRINTED = "printed."


@cache
def languages() -> list[str]:
    names = (entry.name.split(".") for entry in files(__name__).iterdir())
    return sorted({name[-2] for name in names if name[-1] == "toml"})


def known(wanted: str) -> str:
    """The first that there is of a list such as `pt-BR,es`, or else English."""
    codes = (each.strip().lower().split("-")[0] for each in wanted[:200].split(","))
    return next((code for code in codes if code in languages()), FALLBACK)


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every message by its dotted key, in English where the language has none."""
    messages = {} if language == FALLBACK else dict(catalogue(FALLBACK))
    messages |= {k: v for k, v in own_text(language).items() if not k.startswith(PRINTED)}
    if language == FALLBACK:
        for name in game_names():
            messages = stand_ins(find_game(name), messages) | messages
    return messages


@cache
def phrases(language: str) -> dict[str, str]:
    """Translations of the built-in editions' text, by that text in lower case."""
    found = own_text(language).items()
    return {k.removeprefix(PRINTED).lower(): v for k, v in found if k.startswith(PRINTED)}


def own_text(language: str) -> dict[str, str]:
    """What the language's own files hold."""
    found: dict[str, str] = {}
    for name in game_names():
        found.update(_read(find_game(name).files / "text", language, f"{name}."))
    return found | dict(_read(files(__name__), language, ""))


def is_for_facilitator(key: str) -> bool:
    """Phones never receive these messages: the script would spoil surprises."""
    parts = key.split(".")
    return (
        "console" in parts[:2]
        or parts[:2] == ["plain", "default"]
        or parts[0] == "report"
        or "kit" in parts[:2]
        or parts[1::2] == ["slide", "note"]
    )


def _read(folder: Traversable, language: str, prefix: str) -> Iterator[tuple[str, str]]:
    for file in sorted(folder.iterdir(), key=str) if folder.is_dir() else ():
        if file.name.split(".")[-2:] == [language, "toml"]:
            yield from flatten(tomllib.loads(file.read_text(encoding="utf-8-sig")), prefix)


def flatten(table: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)
