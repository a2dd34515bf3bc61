"""The one bot that can play any game, and letting bots play."""

from collections.abc import Sequence
from random import Random

from riskroom.engine.errors import RiskroomError
from riskroom.engine.match import Match
from riskroom.engine.protocol import Bot, Form, MoveT
from riskroom.engine.ruleset import Ruleset


def random_bot(view: object, legal: Sequence[MoveT | Form[MoveT]], rng: Random) -> MoveT:
    option = rng.choice(legal)
    if isinstance(option, Form):
        return option.fill(**{name: rng.randint(*ends) for name, ends in option.ranges.items()})
    return option


def named_bot(game: Ruleset, name: str) -> Bot:
    if name.lower() not in game.bots:
        raise RiskroomError(f"{game.name} has no bot {name!r}; its bots are {', '.join(game.bots)}")
    return game.bots[name.lower()]()


def play_with(match: Match, bots: Sequence[Bot]) -> None:
    """Play to the end with a bot for each seat. Each has random numbers of its own."""
    rngs = [Random(f"{match.seed}/{match.number}/{seat}") for seat in match.seats]
    match._play_out(bots, rngs)
