"""Hexes as points on a plane, in hexes' widths east and south of hex [0, 0]."""

from collections.abc import Callable, Collection, Iterable
from math import dist

from riskroom.games.climecraft.grid import RISE, Position, Spot, around, spot

WATER = 17
"""Its class."""
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def apart(one: Position, other: Position) -> float:
    return dist(spot(one), spot(other))


def hex_at(point: Spot) -> Position:
    row = round(point[1] / RISE)
    near = round(point[0] - row % 2 / 2), row
    return min([near, *around(near)], key=lambda at: dist(spot(at), point))


def line(start: Position, end: Position) -> list[Position]:
    """Adjacent hexes, with both ends."""
    (x, y), (to_x, to_y), hexes = spot(start), spot(end), [start]

    def astray(at: Position) -> float:
        return abs((spot(at)[0] - x) * (to_y - y) - (spot(at)[1] - y) * (to_x - x))

    while hexes[-1] != end:
        left = apart(hexes[-1], end)
        hexes.append(
            min((at for at in around(hexes[-1]) if apart(at, end) < left - 0.4), key=astray)
        )
    return hexes


def progress(course: list[Position], way: str) -> float:
    """How far it gets in that direction."""
    (x, y), (to_x, to_y), (east, south) = spot(course[0]), spot(course[-1]), COMPASS[way]
    return (to_x - x) * east + (to_y - y) * south


def squares_around(at: Position) -> list[Position]:
    """The neighbours of a cell in a raster."""
    return [(at[0] + 1, at[1]), (at[0], at[1] + 1), (at[0] - 1, at[1]), (at[0], at[1] - 1)]


def clusters(
    cells: Collection[Position], beside: Callable[[Position], Iterable[Position]] = around
) -> list[list[Position]]:
    """Groups of cells that touch, the largest first."""
    left, found = set(cells), []
    for first in sorted(cells):
        if first in left:
            left.remove(first)
            found.append(group := [first])
            for cell in group:
                reached = [each for each in beside(cell) if each in left]
                left.difference_update(reached)
                group += reached
    return sorted(found, key=len, reverse=True)
