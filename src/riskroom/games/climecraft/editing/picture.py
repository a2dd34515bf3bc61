"""An edition's map as a file of its own, to look at before playing."""

from collections.abc import Iterable, Iterator
from html import escape
from math import sqrt

from riskroom.games.climecraft.box import ClimeCraftBox, Hex
from riskroom.games.climecraft.climate_zones import class_colour, class_label
from riskroom.games.climecraft.editing.names import legible
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.grid import CORNERS, Spot, border, crossroads, spot
from riskroom.games.climecraft.packing import box_of

_RADIUS = 24
_WIDTH = sqrt(3) * _RADIUS
_INK = "#12343f"
_HALO = 'stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"'


def picture(edition: ClimeCraftEdition) -> str:
    """Names stand beside the map, where they hide no hex."""
    box = box_of(edition)
    zones = {zone.id: zone for zone in box.zones}
    owners = {each.position: each.city for each in box.hexes}
    beneath = list(_source_map(box))
    tiles, borders, labels = [], [], []
    for each in box.hexes:
        corners, lcz = _corners(each, CORNERS), zones[each.zone].lcz
        opacity = (0.6 if beneath else 1) if each.city else 0.12 if beneath else 0.55
        look = f'fill="{class_colour(lcz)}" fill-opacity="{opacity}" stroke="#fff"'
        tiles.append(f'<polygon points="{corners}" {look}/>')
        if each.city or not beneath:
            labels.append(_text(*_centre(each), class_label(lcz), 'font-size="10"'))
        borders += [f"M{_corners(each, side)}" for side in border(each.position, owners)]
    rivers = [
        "M" + "L".join("{:.1f},{:.1f}".format(*_centre(box.hexes[at])) for at in river.path)
        for river in box.rivers
    ]
    left, bottom = (box.columns + 1.5) * _WIDTH, 1.5 * _RADIUS * (box.rows + 1)
    beside_it = 'font-size="13" text-anchor="start"'
    for seat, city in enumerate(box.cities, start=1):
        corner = crossroads(box.hexes[at].position for at in city.hexes)
        labels.append(_number(*_placed(corner), seat))
        labels.append(_number(left + 8, 24 * seat, seat))
        labels.append(_text(left + 24, 24 * seat, city.name, f'{beside_it} font-weight="bold"'))
    used = [zone for zone in box.zones if any(each.zone == zone.id for each in box.hexes)]
    for row, zone in enumerate(used, start=len(box.cities) + 2):
        place = f'x="{left:.0f}" y="{24 * row - 8}" width="16" height="16"'
        labels.append(f'<rect {place} fill="{class_colour(zone.lcz)}"/>')
        labels.append(_text(left + 24, 24 * row, f"{class_label(zone.lcz)} {zone.name}", beside_it))
    longest = max(22, *(len(city.name) for city in box.cities))
    height = max(bottom + 36, 24 * (len(box.cities) + len(used) + 2))
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {left + 32 + 8 * longest:.0f} '
        f'{height:.0f}" font-family="sans-serif" text-anchor="middle">'
        '<rect width="100%" height="100%" fill="#fff"/>',
        *beneath,
        *tiles,
        f'<path d="{"".join(rivers)}" stroke="#1f6fa8" stroke-width="7" {pen}/>',
        f'<path d="{"".join(borders)}" stroke="{_INK}" stroke-width="3.5" {pen}/>',
        *labels,
        *_bearings(box, bottom + 16),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _source_map(box: ClimeCraftBox) -> Iterator[str]:
    if real := box.real:
        place = f"translate({0.2 * _WIDTH:.1f} {0.3 * _RADIUS:.1f})"
        look = f'transform="{place} scale({_WIDTH / real.per_hex:.4f})" fill-opacity="0.4"'
        for layer in real.layers:
            yield f'<path d="{layer.path}" fill="{class_colour(layer.lcz)}" {look}/>'


def _bearings(box: ClimeCraftBox, y: float) -> Iterator[str]:
    """North, and a scale bar."""
    if real := box.real:
        length, metres = real.bar_metres / real.hex_metres * _WIDTH, real.bar_metres
        yield f'<path d="M16 {y - 11:.0f}l7 20-7-5-7 5z" fill="{_INK}"/>'
        yield _text(32, y, "N", 'font-size="14" font-weight="bold"')
        yield f'<path d="M60 {y - 4:.0f}v8h{length:.1f}v-8" fill="none" stroke="{_INK}"/>'
        label = f"{metres // 1000} km" if metres >= 1000 else f"{metres} m"
        yield _text(68 + length, y, label, 'font-size="13" text-anchor="start"')


def _number(x: float, y: float, seat: int) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="10" fill="{_INK}" stroke="#fff"/>'
        f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" font-size="12" fill="#fff">{seat}</text>'
    )


def _placed(at: Spot) -> tuple[float, float]:
    return (at[0] + 0.7) * _WIDTH, at[1] * _WIDTH + 1.3 * _RADIUS


def _centre(each: Hex) -> tuple[float, float]:
    return _placed(spot(each.position))


def _corners(each: Hex, corners: Iterable[Spot]) -> str:
    x, y = _centre(each)
    return " ".join(f"{x + _WIDTH * east:.1f},{y + _WIDTH * south:.1f}" for east, south in corners)


def _text(x: float, y: float, text: str, look: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" {look} {_HALO}>{escape(legible(text))}</text>'
