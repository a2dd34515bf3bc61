"""An edition's map as a file of its own, to look at before playing."""

from html import escape
from math import cos, pi, sin, sqrt
from statistics import fmean

from riskroom.games.climecraft.box import Hex
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.grid import around
from riskroom.games.climecraft.packing import box_of

_RADIUS = 24
_COLOURS = (
    "8c0000 d10000 ff0000 bf4d00 ff6600 ff9955 faee05 bcbcbc ffccaa 555555 "
    "006a00 00aa00 648525 b9db79 000000 fbf7ae 6a6aff"
)
"""The standard colour of each class."""
_HALO = 'stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"'


def class_label(lcz: int) -> str:
    return str(lcz) if lcz <= 10 else "ABCDEFG"[lcz - 11]


def picture(edition: ClimeCraftEdition) -> str:
    box = box_of(edition)
    zones = {zone.id: zone for zone in box.zones}
    owners = {(each.column, each.row): each.city for each in box.hexes}
    tiles, borders, labels = [], [], []
    for each in box.hexes:
        corners, lcz = _corners(each), zones[each.zone].lcz
        look = f'fill="{_colour(lcz)}" fill-opacity="{1 if each.city else 0.55}" stroke="#fff"'
        tiles.append(f'<polygon points="{" ".join(corners)}" {look}/>')
        labels.append(_text(*_centre(each), class_label(lcz), 'font-size="10"'))
        for side, beside in enumerate(around((each.column, each.row))):
            if each.city and owners.get(beside) != each.city:
                borders.append(f"M{corners[side]}L{corners[(side + 1) % 6]}")
    rivers = [
        "M" + "L".join("{:.1f},{:.1f}".format(*_centre(box.hexes[at])) for at in river.path)
        for river in box.rivers
    ]
    for city in box.cities:
        x, y = map(fmean, zip(*(_centre(box.hexes[at]) for at in city.hexes), strict=True))
        labels.append(_text(x, y, city.name, 'font-size="16" font-weight="bold"'))
    left = (box.columns + 1.5) * sqrt(3) * _RADIUS
    used = [zone for zone in box.zones if any(each.zone == zone.id for each in box.hexes)]
    for row, zone in enumerate(used, start=1):
        place = f'x="{left:.0f}" y="{24 * row - 8}" width="16" height="16"'
        name = f"{class_label(zone.lcz)} {zone.name}"
        labels.append(f'<rect {place} fill="{_colour(zone.lcz)}"/>')
        labels.append(_text(left + 24, 24 * row, name, 'font-size="13" text-anchor="start"'))
    size = f"{left + 190:.0f} {max(1.5 * _RADIUS * (box.rows + 1), 24 * len(used) + 24):.0f}"
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" font-family="sans-serif" '
        'text-anchor="middle"><rect width="100%" height="100%" fill="#fff"/>',
        *tiles,
        f'<path d="{"".join(rivers)}" stroke="#1f6fa8" stroke-width="7" {pen}/>',
        f'<path d="{"".join(borders)}" stroke="#12343f" stroke-width="3.5" {pen}/>',
        *labels,
        "</svg>\n",
    ]
    return "\n".join(parts)


def _colour(lcz: int) -> str:
    return f"#{_COLOURS.split()[lcz - 1]}"


def _centre(each: Hex) -> tuple[float, float]:
    return (each.column + each.row % 2 / 2 + 0.7) * sqrt(3) * _RADIUS, (
        1.5 * each.row + 1.3
    ) * _RADIUS


def _corners(each: Hex) -> list[str]:
    """Each begins the side that faces the same neighbour in `around`."""
    x, y = _centre(each)
    angles = [pi / 3 * (side - 0.5) for side in range(6)]
    return [f"{x + _RADIUS * cos(a):.1f},{y + _RADIUS * sin(a):.1f}" for a in angles]


def _text(x: float, y: float, text: str, look: str) -> str:
    shown = escape("".join(filter(str.isprintable, text)))
    return f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" {look} {_HALO}>{shown}</text>'
