"""Exact best play for one player, by dynamic programming over rounds and beans.

Nobody else's choices touch a player's beans, and past crises change nothing to come. The
arithmetic is in fractions, so that a tie between two choices is a true tie.
"""

from collections.abc import Sequence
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


MOST_BEANS, FEWEST_CRISES = Aim(Fraction(0)), Aim(None)


@dataclass(frozen=True, slots=True)
class Policy:
    by_round: dict[int, list[Value]]
    """As each round begins, and after the last, for each number of beans."""
    prepares: dict[tuple[int, int | None], frozenset[int]]
    """By round and forecast die, the numbers of beans with which to prepare."""

    @property
    def values(self) -> list[Value]:
        return self.by_round[1]


def waiting(after: Sequence[Value], beans: int, cost: int, risk: Fraction) -> Value:
    """The value of not preparing, given the values `after` the round and a flood's `cost`."""
    wet, dry = after[max(0, beans - cost)], after[beans]
    return Value(
        risk * wet.beans + (1 - risk) * dry.beans,
        risk * (wet.crises + (beans < cost)) + (1 - risk) * dry.crises,
    )


def best_play(edition: PredictionsEdition, aim: Aim, *, forecast: bool, drr: bool) -> Policy:
    purses, price = range(edition.beans + 1), edition.prepare_cost
    values = [Value(Fraction(beans), Fraction(0)) for beans in purses]
    by_round, prepares = {edition.rounds + 1: values}, {}
    for round in range(edition.rounds, 0, -1):
        sides, cost = edition.regional_sides(round), edition.flood_cost_in(round, drr=drr)
        outlooks = []
        for die in range(1, sides + 1) if forecast else [None]:
            odds = edition.odds(sides, die)
            risk = Fraction(odds.floods, odds.rolls)
            chosen, preparing = [], set()
            for beans in purses:
                best = waiting(values, beans, cost, risk)
                if beans >= price and aim.merit(values[beans - price]) > aim.merit(best):
                    best = values[beans - price]
                    preparing.add(beans)
                chosen.append(best)
            outlooks.append(chosen)
            prepares[round, die] = frozenset(preparing)
        values = by_round[round] = [
            Value(*(sum(column, Fraction(0)) / len(outlooks) for column in zip(*each, strict=True)))
            for each in zip(*outlooks, strict=True)
        ]
    return Policy(by_round, prepares)


def fair_price(without: Policy, having: Policy, beans: int) -> float:
    """What someone with these beans could pay for a prize and expect to end no poorer.

    Between whole beans it is interpolated.
    """
    even = without.values[beans].beans
    for price in range(1, beans + 1):
        cheaper, dearer = (having.values[beans - paid].beans for paid in (price - 1, price))
        if dearer < even:
            return max(0.0, price - 1 + float((cheaper - even) / (cheaper - dearer or 1)))
    return beans
