"""Options that several commands share."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.engine.errors import BadEdition

if TYPE_CHECKING:
    from riskroom.authoring.game import Game
    from riskroom.engine.editions import Edition

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game, such as predictions.")]
WhichGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="Another installed game. By default, that of --edition."
    ),
]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="A named variant of the rules.")]
EditionFile = Annotated[
    Path | None,
    typer.Option("--edition", metavar="FILE", help="A TOML file with the game's numbers."),
]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one number. May be repeated."),
]
Language = Annotated[str, typer.Option(metavar="L", help="A language, such as en.")]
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


def contest_game(name: str | None, file: Path | None = None) -> "Game":
    """The one named, or else the edition's, or else the built-in one with a competition."""
    from riskroom import games
    from riskroom.api.records import MAX_EDITION_MB
    from riskroom.engine.editions import read_values
    from riskroom.files.disk import read_text
    from riskroom.games import find_contest, find_game, game_names

    if name is None and file is not None:
        named = read_values(read_text(file, MAX_EDITION_MB, BadEdition), str(file)).get("game")
        name = next((each for each in game_names() if each == str(named).strip().lower()), None)
    if name is None:
        return games.contest_game()
    find_contest(name)
    return find_game(name)


def contest_edition(
    preset: str | None, file: Path | None, sets: list[str] | None, name: str | None = None
) -> tuple["Game", "Edition"]:
    """For the commands that are about entries."""
    from riskroom.api.records import load_edition

    game = contest_game(name, file)
    return game, load_edition(game, preset, file, read_sets(sets))
