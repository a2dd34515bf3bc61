"""Laying hexes over a raster, placed by `projection.to_degrees`."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, cos, radians, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskroom.games.climecraft.editing.plane import WATER
from riskroom.games.climecraft.editing.raster import OPEN_SEA, Bounds, Raster
from riskroom.games.climecraft.edition import MAX_COLUMNS, MAX_HEXES, Ground
from riskroom.games.climecraft.grid import METRES_A_DEGREE, RISE, Position, spot
from riskroom.games.climecraft.projection import to_degrees

SPARSELY_BUILT = 9
_TOWN_HEXES = 102
"""Seventeen for each of six districts, about as on the standard map."""
_USUAL_HEXES = (150, 330)
_FEWEST_HEXES = 40
_SAMPLES_ACROSS = 24
_FAVOUR = np.array([0, 1.4, 1.4, 1.4, 1.2, 1.2, 1, 1, 1, 1, 1.2])
"""A centre is small, and would be lost among its suburbs."""


@dataclass(frozen=True, slots=True)
class Patch:
    """What lies under one hex."""

    lcz: int
    built: float
    wet: float
    open_sea: bool
    """It is a sea that the file stores as no data."""


@dataclass(frozen=True, slots=True)
class Lattice:
    ground: Ground
    columns: int
    rows: int

    def positions(self, beyond: int = 0) -> list[Position]:
        """With so many more on every side."""
        columns, rows = (range(-beyond, size + beyond) for size in (self.columns, self.rows))
        return [(column, row) for row in rows for column in columns]


def sizes(frame: Bounds) -> tuple[int, int]:
    """The smallest and the largest hexes, in metres, that make a map of this area."""
    across, down = frame.metres
    smallest = max(
        sqrt(across * down / RISE / (0.95 * MAX_HEXES)), max(across, down / RISE) / MAX_COLUMNS
    )
    least = min(ceil(smallest), 20_000)
    return least, max(least, min(int(sqrt(across * down / RISE / _FEWEST_HEXES)), 20_000))


def usual_size(raster: Raster, frame: Bounds) -> int:
    """Such that the town itself, and not its fields, fills six districts."""
    classes, (across, down) = raster.over(frame, 200, 200), frame.metres
    town = (classes > 0) & (classes <= 10) & (classes != SPARSELY_BUILT)
    built = (town.reshape(20, 10, 20, 10).mean(axis=(1, 3)) >= 0.6).mean()
    covered = max(0.2, float((classes > 0).mean()))
    count = np.clip(_TOWN_HEXES * covered / max(built, 0.01), *_USUAL_HEXES)
    return round_size(sqrt(across * down * covered / RISE / count), frame)


def round_size(metres: float, frame: Bounds) -> int:
    least, most = sizes(frame)
    return min(max(int(float(f"{metres:.2g}")), least), most)


def lay_out(frame: Bounds, metres: int) -> Lattice:
    west, south, east, north = frame
    step = metres / METRES_A_DEGREE
    latitude = round(north - step / sqrt(3), 6)
    width = step / cos(radians(latitude))
    ground = Ground(longitude=round(west + width / 2, 6), latitude=latitude, hex_metres=metres)
    columns, rows = (east - west) / width - 0.5, (north - south) / step / RISE - 1 / 3
    return Lattice(ground, *(min(MAX_COLUMNS, max(1, round(each))) for each in (columns, rows)))


def samples(ground: Ground, hexes: Iterable[Position]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Longitudes and latitudes all over these hexes, with a row for each."""
    steps = (np.arange(_SAMPLES_ACROSS) + 0.5) / _SAMPLES_ACROSS * 2 - 1
    x, y = (each.ravel() for each in np.meshgrid(steps / 2, steps / sqrt(3)))
    inside = np.abs(y) * sqrt(3) <= 1 - np.abs(x)
    centres = np.array([spot(at) for at in hexes])
    return to_degrees(ground, centres[:, :1] + x[inside], centres[:, 1:] + y[inside])


def patches_under(raster: Raster, ground: Ground, hexes: list[Position]) -> dict[Position, Patch]:
    """Any that is mostly without data is left out."""
    patches = {}
    for at, classes in zip(hexes, raster.at(*samples(ground, hexes)), strict=True):
        shares = np.bincount(classes, minlength=OPEN_SEA + 1) / classes.size
        if shares[0] >= 0.5:
            continue
        wet, open_sea = shares[WATER], shares[OPEN_SEA]
        shares[WATER] += open_sea
        if shares[1:11].sum() >= 0.5 * (1 - shares[0]):
            lcz = int((shares[:11] * _FAVOUR).argmax())
        else:
            lcz = 1 + int(shares[1:OPEN_SEA].argmax())
        built = shares[1:11].sum() - shares[SPARSELY_BUILT] / 2
        patches[at] = Patch(lcz, float(built), float(wet), lcz == WATER and bool(open_sea > wet))
    return patches
