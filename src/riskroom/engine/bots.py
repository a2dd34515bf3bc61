"""What a bot is, and the one bot that can play any game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from riskroom.engine.protocol import Form, MoveT

Bot: TypeAlias = Callable[[Any, Sequence[Any], Random], Any]
"""Takes its seat's view, its legal moves and random numbers of its own; returns a move."""


def random_bot(view: object, legal: Sequence[MoveT | Form[MoveT]], rng: Random) -> MoveT:
    option = rng.choice(legal)
    if isinstance(option, Form):
        return option.fill(**{name: rng.randint(*ends) for name, ends in option.ranges.items()})
    return option
