"""The installed games. Each registers a Game under the entry point group `riskroom.games`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from riskroom.engine.contest import Contest
from riskroom.engine.errors import UnknownGame
from riskroom.engine.game import Game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="riskroom.games")}


def game_names() -> list[str]:
    return sorted(_entry_points())


def find_game(name: str) -> Game:
    point = _entry_points().get(name.lower())
    if point is None:
        raise UnknownGame(f"there is no game {name!r}; the games are {', '.join(game_names())}")
    game: Game = point.load()
    return game


def find_contest(name: str) -> Contest:
    game = find_game(name)
    if game.contest is None:
        raise UnknownGame(f"{game.title} has no strategy competition")
    return game.contest()


def contest_game() -> Game:
    """The game that commands for entries are about: the first with a strategy competition."""
    return next(game for game in map(find_game, game_names()) if game.contest is not None)
