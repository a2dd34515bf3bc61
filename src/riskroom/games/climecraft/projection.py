"""Where a map's hexes lie on Earth."""

from math import cos, radians
from typing import Any

from riskroom.games.climecraft.edition import Ground
from riskroom.games.climecraft.grid import CORNERS, METRES_A_DEGREE, Position, spot


def to_degrees(ground: Ground, x: Any, y: Any) -> tuple[Any, Any]:
    """Longitude and latitude. Like `from_degrees`, it takes arrays.

    The centre of hex [0, 0] is at the ground's place, and neighbours' centres are `hex_metres`
    apart on a plate carrée that is true to scale there.
    """
    step = ground.hex_metres / METRES_A_DEGREE
    return ground.longitude + x * step / cos(radians(ground.latitude)), ground.latitude - y * step


def from_degrees(ground: Ground, longitude: Any, latitude: Any) -> tuple[Any, Any]:
    step = ground.hex_metres / METRES_A_DEGREE
    east = (longitude - ground.longitude) * cos(radians(ground.latitude))
    return east / step, (ground.latitude - latitude) / step


def corners(position: Position, ground: Ground) -> list[tuple[float, float]]:
    """A hex's longitudes and latitudes, anticlockwise and closed, as GeoJSON wants them."""
    (x, y), closed = spot(position), (CORNERS[0], *reversed(CORNERS))
    ring = (to_degrees(ground, x + east, y + south) for east, south in closed)
    return [(round(longitude, 7), round(latitude, 7)) for longitude, latitude in ring]
