"""Options that several commands share."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.engine.errors import BadEdition

if TYPE_CHECKING:
    from riskroom.engine.editions import Edition
    from riskroom.engine.game import Game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game, such as predictions.")]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="A named variant of the rules.")]
EditionFile = Annotated[
    Path | None,
    typer.Option("--edition", metavar="FILE", help="A TOML file with the game's numbers."),
]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one number. May be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def read_sets(sets: list[str] | None) -> dict[str, object]:
    changes: dict[str, object] = {}
    for each in sets or []:
        key, equals, text = (part.strip() for part in each.partition("="))
        if not (key and equals):
            raise BadEdition(f"--set takes KEY=VALUE, such as rounds=12, not {each!r}")
        changes[key] = read_value(text)
    return changes


def read_value(text: str) -> object:
    """As TOML, or else as plain text."""
    if text.lower() in ("true", "false"):
        text = text.lower()
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text


def contest_edition(
    preset: str | None, file: Path | None, sets: list[str] | None
) -> tuple["Game", "Edition"]:
    """For the commands that are about entries."""
    from riskroom.api.files import load_edition
    from riskroom.games import contest_game

    game = contest_game()
    return game, load_edition(game, preset, file, read_sets(sets))
