"""Dividing a town into districts that are each in one piece, with about equal room to build."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist, sqrt
from random import Random

from riskroom.games.climecraft.editing.hexing import clusters
from riskroom.games.climecraft.grid import Position, around

_ATTEMPTS = 60
_TOWN = 0.4
"""The share of a hex that is built on, if it is part of the town."""
_USUAL_HEXES = (10, 16)
"""A district is large enough for a game, and small enough for a phone."""


@dataclass(frozen=True, slots=True)
class Plot:
    """A hex of land."""

    capacity: int
    built: float
    zone: str


def divide(land: Mapping[Position, Plot], count: int) -> list[set[Position]] | None:
    """From north to south. None if there are fewer sites than districts."""
    sites = sorted(at for at, plot in land.items() if plot.capacity)
    if len(sites) < count:
        return None
    town = [at for at in sites if land[at].built >= _TOWN]
    size = min(max(len(town), count * _USUAL_HEXES[0]), count * _USUAL_HEXES[1])
    middle = _middle(town or sites)
    core = sorted(sites, key=lambda at: dist(_place(at), middle) - 6 * land[at].built)[:size]
    share, rng = sum(land[at].capacity for at in core) / count, Random(0)
    attempts = (_grow(land, _seeds(core, count, rng), share) for _ in range(_ATTEMPTS))
    best = min(attempts, key=lambda districts: _blemish(land, districts))
    return sorted(best, key=lambda district: _middle(sorted(district))[::-1])


def _place(at: Position) -> tuple[float, float]:
    return at[0] + at[1] % 2 / 2, at[1] * sqrt(3) / 2


def _middle(hexes: list[Position]) -> tuple[float, float]:
    xs, ys = zip(*map(_place, hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _seeds(core: list[Position], count: int, rng: Random) -> list[Position]:
    """Drawn at random, and spread out by two rounds of k-means."""
    seeds = rng.sample(core, count)
    for _ in range(2):
        groups: dict[Position, list[Position]] = {seed: [] for seed in seeds}
        for at in core:
            groups[min((dist(_place(at), _place(seed)), seed) for seed in seeds)[1]].append(at)
        middles = [(_middle(group), group) for group in groups.values()]
        seeds = [min((dist(_place(at), mid), at) for at in group)[1] for mid, group in middles]
    return seeds


def _grow(
    land: Mapping[Position, Plot], seeds: list[Position], share: float
) -> list[set[Position]]:
    """The district with least room takes a hex: a free one, or one that another can spare."""
    districts = [{seed} for seed in seeds]
    rooms = [land[seed].capacity for seed in seeds]
    owners = {seed: index for index, seed in enumerate(seeds)}

    def best_hex(index: int) -> Position | None:
        def cost(at: Position) -> tuple[bool, float]:
            plot, joins = land[at], sum(owners.get(each) == index for each in around(at))
            away = dist(_place(at), _place(seeds[index]))
            return at in owners, away - 2.5 * plot.built + 3 * (not plot.capacity) - 0.4 * joins

        edge = {each for at in districts[index] for each in around(at) if each in land}
        for at in sorted(sorted(edge - districts[index]), key=cost):
            if at not in owners:
                return at
            spare = 0 < land[at].capacity < rooms[owners[at]] - rooms[index]
            if spare and len(clusters(districts[owners[at]] - {at})) == 1:
                return at
        return None

    stuck: set[int] = set()
    while needy := [i for i, room in enumerate(rooms) if room < share - 3 and i not in stuck]:
        index = min(needy, key=rooms.__getitem__)
        if (at := best_hex(index)) is None:
            stuck.add(index)
            continue
        if at in owners:
            districts[owners[at]].remove(at)
            rooms[owners[at]] -= land[at].capacity
            stuck.clear()
        districts[index].add(at)
        rooms[index] += land[at].capacity
        owners[at] = index
    for at in sorted(land.keys() - owners.keys()):  # Holes in the town join a neighbour.
        beside = [owners[each] for each in around(at) if each in owners]
        if len(beside) > 3 and land[at].built >= _TOWN:
            owners[at] = index = min(beside, key=rooms.__getitem__)
            districts[index].add(at)
            rooms[index] += land[at].capacity
    return districts


def _blemish(land: Mapping[Position, Plot], districts: list[set[Position]]) -> float:
    """Unequal room counts most, and then town left out, straggling shapes and few kinds of zone."""
    rooms = [sum(land[at].capacity for at in district) for district in districts]
    taken = sorted(set().union(*districts))
    border = sum(each not in d for d in districts for at in d for each in around(at))
    kinds = min(len({land[at].zone for at in d if land[at].capacity}) for d in districts)
    return (
        10 * (max(rooms) - min(rooms)) / max(rooms)
        - 4 * sum(land[at].built for at in taken) / sum(0.01 + plot.built for plot in land.values())
        + border / len(taken)
        - 0.15 * kinds
    )
