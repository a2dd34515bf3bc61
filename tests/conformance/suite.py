"""What our own games add to the exported suite: many set-ups, and faults to prove it on."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

from hypothesis.strategies import SearchStrategy

import riskroom


@dataclass(frozen=True, kw_only=True)
class Audit(riskroom.Audit):
    setups: SearchStrategy
    """Small (edition, seating) pairs."""
    weight: int = 1
    """How many times fewer games to try, because each is long."""


def with_fault(game, part, fault):
    """The game with one function of its rules replaced."""
    parts = {name: getattr(game.rules, name) for name in game.rules.__all__}
    return replace(game, rules=SimpleNamespace(**parts | {part: fault}))
