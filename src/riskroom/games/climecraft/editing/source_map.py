"""Small copies of a raster: one to lie beneath the hexes, and one to choose an area on."""

from math import ceil, sqrt
from typing import Any

import numpy as np

from riskroom.authoring.maps import MapLayer
from riskroom.games.climecraft.editing.hexing import Lattice
from riskroom.games.climecraft.editing.plane import WATER
from riskroom.games.climecraft.editing.raster import Raster
from riskroom.games.climecraft.grid import RISE, TALL
from riskroom.games.climecraft.projection import to_degrees
from riskroom.games.climecraft.real_map import layers, written

_BACKDROP_CELLS = 30_000
"""Every phone fetches it, and every record holds it."""
_LONGEST = 480
"""Cells along a side, within what an edition may hold."""
_OVERVIEW_CELLS = 160_000


def backdrop(raster: Raster, lattice: Lattice) -> dict[str, Any]:
    across, down = lattice.columns + 0.5, (lattice.rows + 1 / 3) * RISE
    per_hex = int(min(sqrt(_BACKDROP_CELLS / across / down), _LONGEST / max(across, down), 12))
    x, y = ((np.arange(ceil(size * per_hex)) + 0.5) / per_hex for size in (across, down))
    classes = raster.at(*to_degrees(lattice.ground, *np.meshgrid(x - 0.5, y - TALL / 2)))
    return {"per_hex": per_hex, "rows": list(map(written, np.minimum(classes, WATER).tolist()))}


def overview(raster: Raster) -> tuple[int, int, tuple[MapLayer, ...]]:
    """Its columns, rows and layers."""
    across, down = raster.bounds.metres
    cell = max(raster.pixel_metres / 2, sqrt(across * down / _OVERVIEW_CELLS))
    columns, rows = ceil(across / cell), ceil(down / cell)
    classes = np.minimum(raster.over(raster.bounds, columns, rows), WATER)
    return columns, rows, layers(map(written, classes.tolist()))
