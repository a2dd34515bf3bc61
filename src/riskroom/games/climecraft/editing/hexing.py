"""Finding the town on a raster, and laying hexes over it in the projection of `grid.corners`."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from math import ceil, cos, radians, sqrt

import numpy as np

from riskroom.games.climecraft.editing.raster import Bounds, Classes, Raster
from riskroom.games.climecraft.edition import Ground
from riskroom.games.climecraft.grid import METRES_A_DEGREE, Position, around

HEXES = 190
WATER = 17
SPARSELY_BUILT = 9
_LEAST_PIXELS_ACROSS = 20
_MARGIN = 0.12
_SAMPLES_ACROSS = 24


@dataclass(frozen=True, slots=True)
class Patch:
    """What lies under one hex."""

    lcz: int
    built: float
    wet: float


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


def find_town(raster: Raster) -> Bounds | None:
    """The largest built-up area, with a margin of country."""
    (height, width), (west, south, east, north) = raster.classes.shape, raster.bounds
    cell_metres = raster.bounds.metres[0] / width
    step = max(ceil(4 * raster.pixel_metres / cell_metres), ceil(max(height, width) / 500))
    weights = np.zeros(18, np.uint8)
    weights[1:11], weights[SPARSELY_BUILT] = 4, 1
    built = np.pad(weights[raster.classes], ((0, -height % step), (0, -width % step)))
    density = built.reshape(built.shape[0] // step, step, -1, step).mean(axis=(1, 3))
    if not density.any():
        return None
    dense = [(int(x), int(y)) for y, x in np.argwhere(density >= density.max() / 2)]
    towns = clusters(
        dense, lambda at: [(at[0] + x, at[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    )
    town = max(towns, key=lambda cells: sum(density[y, x] for x, y in cells))
    # Ribbons along roads would leave the town itself only a few hexes.
    low, high = np.percentile(town, [3, 97], axis=0) + np.array([[0], [1]])
    least = _LEAST_PIXELS_ACROSS * raster.pixel_metres / cell_metres / step
    size = np.maximum((high - low) * (1 + 2 * _MARGIN) + 2, least)
    size = np.maximum(size, size[::-1] * [1, 0.55])  # Screens are wider than they are tall.
    (left, top), (right, bottom) = (step * (low + high + each) / 2 for each in (-size, size))
    across, down = (east - west) / width, (north - south) / height
    edges = west + left * across, north - bottom * down, west + right * across, north - top * down
    return _with_shores(raster, Bounds(*map(float, edges))).within(raster.bounds)


def _with_shores(raster: Raster, frame: Bounds) -> Bounds:
    """A town ends at its sea, which must not be cut off with the country."""
    west, south, east, north = frame
    across, down = _MARGIN * (east - west), _MARGIN * (north - south)
    beyond = (
        Bounds(west - across, south, west, north),
        Bounds(west, south - down, east, south),
        Bounds(east, south, east + across, north),
        Bounds(west, north, east, north + down),
    )
    wet = [(_probe(raster, strip) == WATER).mean() > 0.3 for strip in beyond]
    return Bounds(*((beyond[side] if wet[side] else frame)[side] for side in range(4)))


def _probe(raster: Raster, frame: Bounds) -> Classes:
    west, south, east, north = frame
    return raster.at(*np.meshgrid(np.linspace(west, east, 200), np.linspace(south, north, 200)))


def lay_hexes(raster: Raster, frame: Bounds) -> tuple[Ground, dict[Position, Patch]]:
    """About HEXES of them. Any that is mostly without data is left out."""
    west, south, east, north = frame
    covered, (across, down) = max(0.2, float((_probe(raster, frame) > 0).mean())), frame.metres
    metres = round(
        max(sqrt(across * down * covered / HEXES / (sqrt(3) / 2)), across / 60, down / 60)
    )
    metres = min(max(metres, 1), 20_000)
    radius = metres / sqrt(3) / METRES_A_DEGREE
    latitude = round(north - radius, 6)
    stretch = 1 / cos(radians(latitude))
    longitude = round(west + radius * sqrt(3) / 2 * stretch, 6)
    steps = (np.arange(_SAMPLES_ACROSS) + 0.5) / _SAMPLES_ACROSS * 2 - 1
    x, y = (each.ravel() for each in np.meshgrid(steps * sqrt(3) / 2, steps))
    inside = np.abs(y) <= 1 - np.abs(x) / sqrt(3)
    patches = {}
    for row in range(min(100, max(1, round((north - south) / radius / 1.5 - 1 / 3)))):
        for column in range(
            min(100, max(1, round((east - west) / (radius * sqrt(3) * stretch) - 0.5)))
        ):
            samples = raster.at(
                longitude + radius * stretch * ((column + row % 2 / 2) * sqrt(3) + x[inside]),
                latitude - radius * (1.5 * row + y[inside]),
            )
            shares = np.bincount(samples, minlength=18) / samples.size
            if shares[0] < 0.5:
                built = shares[1:11].sum() - shares[SPARSELY_BUILT] / 2
                lcz = 1 + int(shares[1:].argmax())
                patches[column, row] = Patch(lcz, float(built), float(shares[WATER]))
    return Ground(longitude=longitude, latitude=latitude, hex_metres=metres), patches
