"""Exact best play for one player, by dynamic programming over rounds and beans.

Nobody else's choices touch a player's beans, and past crises change nothing to come. The
arithmetic is in fractions, so that a tie between two choices is a true tie.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from riskroom.games.predictions.edition import PredictionsEdition


class Value(NamedTuple):
    """Expected beans at the end, and crises still to come."""

    beans: Fraction
    crises: Fraction


@dataclass(frozen=True, slots=True)
class Aim:
    """Most beans, with each crisis counted as `price` beans; or, with None, fewest crises."""

    price: Fraction | None

    def merit(self, value: Value) -> tuple[Fraction, Fraction]:
        """More is better. Between choices of equal worth, it favours the other score."""
        if self.price is None:
            return -value.crises, value.beans
        return value.beans - self.price * value.crises, -value.crises


@dataclass(frozen=True, slots=True)
class Policy:
    values: list[Value]
    """From the first round, for each number of beans."""
    prepares: dict[tuple[int, int | None], frozenset[int]]
    """By round and forecast die, the numbers of beans with which to prepare."""


def best_play(edition: PredictionsEdition, aim: Aim, *, forecast: bool, drr: bool) -> Policy:
    purses, price = range(edition.beans + 1), edition.prepare_cost
    values = [Value(Fraction(beans), Fraction(0)) for beans in purses]
    prepares = {}
    for round in range(edition.rounds, 0, -1):
        sides, cost = edition.regional_sides(round), edition.flood_cost_in(round, drr=drr)
        outlooks = []
        for die in range(1, sides + 1) if forecast else [None]:
            odds = edition.odds(sides, die)
            risk = Fraction(odds.floods, odds.rolls)
            chosen, preparing = [], set()
            for beans in purses:
                wet, dry = values[max(0, beans - cost)], values[beans]
                best = Value(
                    risk * wet.beans + (1 - risk) * dry.beans,
                    risk * (wet.crises + (beans < cost)) + (1 - risk) * dry.crises,
                )
                if beans >= price and aim.merit(values[beans - price]) > aim.merit(best):
                    best = values[beans - price]
                    preparing.add(beans)
                chosen.append(best)
            outlooks.append(chosen)
            prepares[round, die] = frozenset(preparing)
        values = [
            Value(*(sum(column, Fraction(0)) / len(outlooks) for column in zip(*each, strict=True)))
            for each in zip(*outlooks, strict=True)
        ]
    return Policy(values, prepares)
