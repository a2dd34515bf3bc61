"""The cities and a little country, for reports and printed plans. Its units are the screens'."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import dist, sqrt

from riskroom.authoring import printed
from riskroom.authoring.kit import INK, WHITE
from riskroom.authoring.kit_faces import tint
from riskroom.authoring.our_plan import MapName, PlanMap
from riskroom.authoring.pictures import Ink
from riskroom.games.climecraft.box import ClimeCraftBox, Hex
from riskroom.games.climecraft.climate_zones import class_colour
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.grid import CORNERS, Spot, border, middle, spot
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.phrases import told
from riskroom.games.climecraft.real_map import RealMap

RADIUS = 20
_WIDTH = RADIUS * sqrt(3)
_HEXAGON = "l17.3 10v20l-17.3 10-17.3-10v-20z"
"""From its top."""
_IN_CITY, _OUTSIDE = 0.55, 0.2
"""How strong a zone's colour is."""


def centre(site: Hex) -> tuple[float, float]:
    x, y = spot(site.position)
    return round(_WIDTH * x, 1), round(_WIDTH * y, 1)


def _extent(hexes: Sequence[Hex]) -> tuple[float, float, float, float]:
    """Of their centres: left, top, right and bottom."""
    xs, ys = zip(*map(centre, hexes), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def lettering(box: ClimeCraftBox) -> float:
    """The size of words that can be read when the whole map is shown."""
    left, top, right, bottom = _extent([each for each in box.hexes if each.city])
    return round(max(6, (right - left + _WIDTH) / 44, (bottom - top + 2 * RADIUS) / 28), 1)


def plan_map(edition: ClimeCraftEdition) -> PlanMap:
    box = box_of(edition)
    size, zones = lettering(box), {zone.id: zone for zone in box.zones}
    left, top, right, bottom = _extent([each for each in box.hexes if each.city])
    shown = [
        each
        for each in box.hexes
        if left - _WIDTH - 1 <= centre(each)[0] <= right + _WIDTH + 1
        and top - _WIDTH <= centre(each)[1] <= bottom + _WIDTH
    ]
    ground: defaultdict[str, str] = defaultdict(str)
    for each in shown:
        colour = tint(class_colour(zones[each.zone].lcz), _IN_CITY if each.city else _OUTSIDE)
        ground[colour] += _line(_corners(each, CORNERS[:1])) + _HEXAGON
    rivers = "".join(_rivers(box, {each.id for each in shown}))
    inks = [Ink(path, colour, WHITE, 0.6) for colour, path in ground.items()]
    inks += [Ink(rivers, stroke=c, width=w) for c, w in (("#17507d", 6), ("#b5e3ff", 4)) if rivers]
    inks.append(Ink("".join(_borders(box)), stroke=INK, width=size / 7))
    names = [_name(box, city.name, city.hexes) for city in box.cities]
    left, top, right, bottom = _extent(shown)
    margin = RADIUS + 2 * size
    if box.real:
        bar, words = _scale(box.real, left, bottom + RADIUS + size, size)
        inks, names = [*inks, bar], [*names, words]
    used = {each.zone for each in shown if each.city}
    return PlanMap(
        left=round(left - margin, 1),
        top=top - margin,
        width=round(right - left + 2 * margin, 1),
        height=bottom - top + 2 * margin,
        inks=inks,
        names=names,
        key=[
            (tint(class_colour(zone.lcz), _IN_CITY), printed(zone.name))
            for zone in box.zones
            if zone.id in used
        ],
        note=told("kit.plan_map.note", real=edition.ground is not None),
    )


def _corners(site: Hex, corners: Sequence[Spot]) -> list[tuple[float, float]]:
    x, y = centre(site)
    return [(x + _WIDTH * east, y + _WIDTH * south) for east, south in corners]


def _line(points: Sequence[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _rivers(box: ClimeCraftBox, shown: set[int]) -> Iterator[str]:
    for river in box.rivers:
        for inside, reach in groupby(river.path, shown.__contains__):
            points = [centre(box.hexes[at]) for at in reach]
            if inside:
                yield _line(points[:1])
                for (x, y), (to_x, to_y) in pairwise([*points, points[-1]]):
                    yield f"Q{x} {y} {(x + to_x) / 2:.1f} {(y + to_y) / 2:.1f}"


def _borders(box: ClimeCraftBox) -> Iterator[str]:
    cities = {each.position: each.city for each in box.hexes}
    for each in box.hexes:
        for side in border(each.position, cities):
            yield _line(_corners(each, side))


def _name(box: ClimeCraftBox, name: str, hexes: Sequence[int]) -> MapName:
    """Between two of its rows, where it hides no hex's centre, and the nearer its middle the
    better. A city of one row has it above."""
    sites = [box.hexes[at] for at in hexes]
    x, y = (_WIDTH * each for each in middle(site.position for site in sites))
    top = min(site.row for site in sites)
    lower = [site for site in sites if site.row > top] or sites
    spots = [(across, down - 0.75 * RADIUS) for across, down in map(centre, lower)]
    return MapName(printed(name), sorted(spots, key=lambda at: dist(at, (x, y))))


def _scale(real: RealMap, left: float, y: float, size: float) -> tuple[Ink, MapName]:
    end = left + real.bar_metres / real.hex_metres * _WIDTH
    path = _line([(left, y - size / 3), (left, y), (end, y), (end, y - size / 3)])
    words = told("kit.plan_map.scale", kilometres=real.bar_metres / 1000)
    return Ink(path, stroke=INK, width=size / 7), MapName(words, [(end + 2.5 * size, y)])
