"""The map as an edition writes it: rows of pointy-topped hexes, odd rows shifted to the right."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import cos, dist, floor, log10, pi, sin, sqrt
from typing import TypeAlias

Position: TypeAlias = tuple[int, int]
"""Column and row, from 0 at the top left."""
Spot: TypeAlias = tuple[float, float]
"""In hexes' widths, east and south of the centre of hex [0, 0]."""

METRES_A_DEGREE = 111_195
RISE = sqrt(3) / 2
"""From one row to the next. It is also a hex's area."""
TALL = 2 / sqrt(3)
"""From a hex's top to its bottom."""
CORNERS = tuple((TALL / 2 * sin(pi / 3 * n), -TALL / 2 * cos(pi / 3 * n)) for n in range(6))
"""From a hex's centre, clockwise from the top."""


@dataclass(frozen=True, slots=True)
class GridCell:
    key: str
    """Its row's key in the edition."""
    position: Position
    mark: str
    """Of its city or place. Empty in open country."""
    zone: str


def cells(rows: Mapping[str, str]) -> Iterator[GridCell]:
    """Every hex, in reading order."""
    for key in sorted(rows, key=int):
        for column, token in enumerate(rows[key].lower().split()):
            if token != ".":
                mark, _, zone = token.rpartition(":")
                yield GridCell(key, (column, int(key)), mark, zone)


def around(position: Position) -> list[Position]:
    """The six neighbours, clockwise from the east, whether or not they are on the map."""
    column, row = position
    right = column + row % 2
    return [
        (column + 1, row),
        (right, row + 1),
        (right - 1, row + 1),
        (column - 1, row),
        (right - 1, row - 1),
        (right, row - 1),
    ]


@lru_cache(maxsize=8192)
def spot(position: Position) -> Spot:
    """A hex's centre."""
    column, row = position
    return column + row % 2 / 2, row * RISE


def middle(hexes: Iterable[Position]) -> Spot:
    xs, ys = zip(*map(spot, sorted(hexes)), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def crossroads(hexes: Iterable[Position]) -> Spot:
    """Where a district's number hides least: the corner nearest its middle, of those that most
    of its hexes share."""
    group = list(hexes)
    centre = middle(group)
    shared = Counter(
        (round(x + east, 3), round(y + south, 3))
        for x, y in map(spot, group)
        for east, south in CORNERS
    )
    return min(shared, key=lambda corner: (-shared[corner], dist(corner, centre)))


def border(position: Position, cities: Mapping[Position, str | None]) -> list[tuple[Spot, Spot]]:
    """The sides of a hex at which its city ends, each as two of `CORNERS`."""
    return [
        (CORNERS[(side + 1) % 6], CORNERS[(side + 2) % 6])
        for side, beyond in enumerate(around(position))
        if cities[position] and cities.get(beyond) != cities[position]
    ]


def bar_metres(hex_metres: float) -> int:
    """A round length for a scale bar, of up to four hexes."""
    longest = 4 * hex_metres
    unit: int = 10 ** floor(log10(longest))
    return max(each * unit for each in (1, 2, 5) if each * unit <= longest)
