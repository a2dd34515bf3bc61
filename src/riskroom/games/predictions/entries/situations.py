"""Where a condition holds, as a set of situations, so that meanings can be compared.

A set is a whole number with a bit for each situation of the rulebook's game in which a player
has a bean: every round, purse, die and holding, each with a sample of last rounds.
"""

import zlib
from functools import cache, lru_cache, reduce
from operator import and_, or_
from typing import Any

import numpy as np

from riskroom.games.predictions.entries.strategy import (
    ALWAYS,
    All,
    Compare,
    Condition,
    Either,
    Not,
    Strategy,
    Sum,
    holds,
    mentions,
)

HOLDINGS = frozenset({"forecast", "drr", "?prize", "?one", "?so"})
TIMES = frozenset({"round", "played", "remaining", "climate", "even"})

_COUNTED = {
    "?number": "die",
    "?amount": "beans",
    "?with": "beans",
    "?at": "beans",
    "?round": "round",
}
_SHAPE = (10, 10, 9, 2, 6)
EVERYWHERE: int = (1 << int(np.prod(_SHAPE))) - 1


def _sample(name: str, values: int) -> Any:
    return np.random.default_rng(zlib.crc32(name.encode())).integers(values, size=np.prod(_SHAPE))


@cache
def _known() -> dict[str, Any]:
    played, purse, die, drr, _ = (axis.ravel() for axis in np.indices(_SHAPE))
    later, prepared, mates = played > 0, _sample("prepared", 2) > 0, _sample("mates", 3)
    return {
        "round": played + 1,
        "played": played,
        "remaining": 10 - played,
        "climate": played >= 6,
        "even": played % 2 == 1,
        "beans": purse + 1,
        "crises": _sample("crises", 4),
        "die": die,
        "forecast": die > 0,
        "drr": drr > 0,
        "prepared": later & prepared,
        "waited": later & ~prepared,
        "flooded": later & (_sample("flooded", 2) > 0),
        "crisis": later & (_sample("crisis", 2) > 0),
        "mates": 2,
        "mates_prepared": later * mates,
        "mates_waited": later * (2 - mates),
        "mates_flooded": later * _sample("mates_flooded", 3),
    }


@lru_cache(maxsize=8192)
def where(condition: Condition) -> int:
    """What the context has yet to settle, such as "it", is taken to depend on nothing else."""
    match condition:
        case Not(part):
            return EVERYWHERE ^ where(part)
        case All(parts):
            return reduce(and_, map(where, parts), EVERYWHERE)
        case Either(parts):
            return reduce(or_, map(where, parts), 0)
    known = dict(_known())
    for name in set(mentions(condition)) - known.keys():
        known[name] = known[_COUNTED[name]] if name in _COUNTED else _sample(name, 2) > 0
    truths = np.broadcast_to(holds(condition, known), known["die"].shape)
    return int.from_bytes(np.packbits(truths).tobytes())


def play(strategy: Strategy) -> tuple[int, ...]:
    """Equal for strategies that bid and prepare alike."""
    prepares = 0
    for rule in reversed(strategy.rules):
        there = where(rule.condition)
        prepares = prepares | there if rule.prepare else prepares & ~there
    drr_bids = (
        strategy.drr_bid(forecast=won, beans=beans).beans
        for won in (False, True)
        for beans in range(11)
    )
    return prepares, strategy.forecast_bid.beans, *drr_bids


def is_about(condition: Condition | None, names: frozenset[str]) -> bool:
    return condition is not None and condition != ALWAYS and set(mentions(condition)) <= names


def topics(*conditions: Condition | None) -> set[str]:
    """What they are about, with all ways of naming rounds as one."""
    found = {name for each in conditions if each for name in mentions(each)}
    return {"round" if name in TIMES or name == "?round" else name.split()[0] for name in found}


def rounds_of(condition: Condition) -> list[int]:
    """In which it can hold."""
    return values_of("round", condition)


def values_of(quantity: Any, condition: Condition) -> list[int]:
    """Of the round, the die or beans: those at which the condition can hold."""
    there = where(condition)
    return [n for n in range(1, 11) if there & where(Compare(Sum.of(quantity), "==", Sum.of(n)))]


def is_lasting(condition: Condition) -> bool:
    """Whether it holds for good once it has held, as rounds pass and beans go."""
    bits = np.frombuffer(where(condition).to_bytes(EVERYWHERE.bit_length() // 8), np.uint8)
    truths = np.unpackbits(bits).reshape(_SHAPE)
    return bool((truths[1:] >= truths[:-1]).all() and (truths[:, :-1] >= truths[:, 1:]).all())
