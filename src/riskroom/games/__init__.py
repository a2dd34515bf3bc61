"""The installed games. Each registers a Game under the entry point group `riskroom.games`."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from riskroom.authoring.contest import Contest
from riskroom.authoring.game import Game
from riskroom.engine.causes import because
from riskroom.engine.errors import UnknownGame


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="riskroom.games")}


def game_names() -> list[str]:
    return sorted(_entry_points())


def find_game(name: str) -> Game:
    point = _entry_points().get(name.lower())
    if point is None:
        raise UnknownGame(
            because(
                f"there is no game {name!r}; the games are {', '.join(game_names())}",
                "console.fault.unknown",
                name=name,
            )
        )
    game: Game = point.load()
    return game


def find_contest(name: str) -> Contest:
    game = find_game(name)
    if game.contest is None:
        raise UnknownGame(f"{game.title} has no strategy competition")
    return game.contest()


def built_in(fits: Callable[[Game], object]) -> Game:
    """What a command means when it names no game. Installing another never changes that."""
    own = (name for name in game_names() if _entry_points()[name].module.startswith(f"{__name__}."))
    return next(game for game in map(find_game, own) if fits(game))


def contest_game() -> Game:
    """The one that commands for entries are about, unless they name another."""
    return built_in(lambda game: game.contest)
