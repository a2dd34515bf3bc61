"""The map as a board, and its key."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, dist

from riskroom.authoring import printed
from riskroom.authoring.kit import (
    INK,
    LINE,
    PAGE,
    SOFT,
    WHITE,
    Area,
    Card,
    Deck,
    Face,
    Label,
    Mark,
    Panel,
    Paragraph,
    Shape,
)
from riskroom.authoring.kit_faces import disc, sheet_heading, tint, words
from riskroom.games.climecraft.art import SILHOUETTES
from riskroom.games.climecraft.box import ClimeCraftBox, Zone
from riskroom.games.climecraft.climate_zones import class_colour, class_label
from riskroom.games.climecraft.grid import CORNERS, TALL, Spot, border, crossroads, spot
from riskroom.games.climecraft.phrases import told
from riskroom.games.climecraft.real_map import RealMap

_WIDEST, _NARROWEST = 44.0, 26.0
"""A hex, in millimetres. It shrinks to keep a large map near `_TABLE`."""
_TABLE = 1100.0
_MARGIN = 7.0
_WAVE = "M2 9q2.5-3 5 0t5 0 5 0 5 0M2 16q2.5-3 5 0t5 0 5 0 5 0"
_MAX_DOTS = 10
_ZONES_A_PAGE = 20
_NORTH = "M12 1l8 22-8-6-8 6z"
_KEY_ROW, _KEY_WIDTH = 13.0, 95.0
"""Of one district's name, below a real map."""


def _line(corners: Iterable[Spot]) -> str:
    """In hundredths of a hex's width, from the top left of its area."""
    return "M" + "L".join(f"{50 + 100 * x:.1f} {50 * TALL + 100 * y:.1f}" for x, y in corners)


def zone_labels(box: ClimeCraftBox) -> dict[str, str]:
    """Each zone's standard label, numbered where zones share a class."""
    sharing, seen = Counter(zone.lcz for zone in box.zones), Counter[int]()
    labels = {}
    for zone in box.zones:
        seen[zone.lcz] += 1
        labels[zone.id] = class_label(zone.lcz) + (
            f".{seen[zone.lcz]}" if sharing[zone.lcz] > 1 else ""
        )
    return labels


def _part(area: Area, x: float, y: float, width: float, height: float) -> Area:
    """In hexes' widths."""
    unit = area.width
    return Area(area.x + x * unit, area.y + y * unit, width * unit, height * unit)


def _ground(area: Area, zone: Zone, *, in_city: bool, filled: bool = True) -> Mark:
    """Paler than on a screen, so that black reads on every zone and the ink lasts."""
    fill = tint(class_colour(zone.lcz), 0.45 if in_city else 0.22) if filled else None
    return Shape(area, _line(CORNERS) + "z", SOFT if in_city else LINE, fill, 0.6, 100)


def _silhouette(area: Area, zone: Zone, *, in_city: bool) -> Mark:
    place = _part(area, 0.28, 0.13 if in_city else 0.36, 0.44, 0.44)
    return Shape(place, SILHOUETTES[zone.lcz], None, INK if in_city else tint(INK, 0.35))


def _signs(area: Area, label: str, capacity: int, *, coastal: bool) -> Iterator[Mark]:
    plate = _part(area, 0.36, 0.52, 0.28, 0.2)
    yield Panel(plate, WHITE, radius=plate.height / 2)
    yield words(plate, label, area.width * 0.38)
    if coastal:
        yield Shape(_part(area, 0.7, 0.52, 0.2, 0.2), _WAVE, INK, weight=2.4)
    if capacity > _MAX_DOTS:
        yield words(_part(area, 0.3, 0.76, 0.4, 0.2), f"\u2022 {capacity}", area.width * 0.3)
        return
    for index in range(capacity):
        row, column = divmod(index, 5)
        left = 0.5 - 0.05 * min(5, capacity - 5 * row) + 0.1 * column
        yield disc(_part(area, left + 0.0125, 0.77 + 0.1 * row, 0.075, 0.075), WHITE, INK, 0.2)


def board(box: ClimeCraftBox) -> Face:
    spots = [spot(each.position) for each in box.hexes]
    left, top = (min(at[axis] for at in spots) for axis in (0, 1))
    across, down = max(x for x, _ in spots) - left + 1, max(y for _, y in spots) - top + TALL
    unit = max(_NARROWEST, min(_WIDEST, _TABLE / max(across, down)))
    areas = [
        Area(_MARGIN + (x - left) * unit, _MARGIN + (y - top) * unit, unit, unit * TALL)
        for x, y in spots
    ]
    zones, labels = {zone.id: zone for zone in box.zones}, zone_labels(box)
    size = across * unit + 2 * _MARGIN, down * unit + 2 * _MARGIN
    first = Area(_MARGIN - left * unit, _MARGIN - top * unit, unit, unit * TALL)
    marks = list(_source_map(box.real, first, size)) if box.real else []
    beneath = bool(marks)
    for each, area in zip(box.hexes, areas, strict=True):
        zone, in_city = zones[each.zone], each.city is not None
        marks.append(_ground(area, zone, in_city=in_city, filled=not beneath or zone.lcz == 17))
        if beneath and in_city:  # Its own colour, with the source map showing around that.
            marks.append(_core(area, zone))
    marks += _rivers(box, areas)
    cities = {each.position: each.city for each in box.hexes}
    for each, area in zip(box.hexes, areas, strict=True):
        if each.city or not (each.river or beneath):
            marks.append(_silhouette(area, zones[each.zone], in_city=each.city is not None))
        if each.city:
            if sides := border(each.position, cities):
                marks.append(Shape(area, "".join(map(_line, sides)), INK, None, 4, 100))
            marks += _signs(area, labels[each.zone], each.capacity, coastal=each.coastal)
    marks += _names(box, areas)
    if box.real:
        columns = max(1, int(across * unit / _KEY_WIDTH))
        rows = 1 + ceil(len(box.cities) / columns)
        strip = Area(_MARGIN, size[1], across * unit, rows * _KEY_ROW).rows(rows, 2)
        marks += _bearings(box.real, strip[0], unit)
        marks += _numbers(box, first, [cell for row in strip[1:] for cell in row.columns(columns)])
        size = size[0], size[1] + rows * _KEY_ROW + _MARGIN
    return Face(size, marks, mirrors=False)


def _source_map(real: RealMap, first: Area, size: tuple[float, float]) -> Iterator[Mark]:
    """`first` is where hex [0, 0] is, or would be."""
    area = Area(first.x, first.y, size[0] - first.x, size[1] - first.y)
    cells = real.per_hex * area.width / first.width
    for layer in real.layers:
        yield Shape(area, layer.path, None, tint(class_colour(layer.lcz), 0.22), grid=cells)


def _core(area: Area, zone: Zone) -> Mark:
    inner = _part(area, 0.14, 0.14 * TALL, 0.72, 0.72 * TALL)
    return Shape(inner, _line(CORNERS) + "z", None, tint(class_colour(zone.lcz), 0.45), grid=100)


def _bearings(real: RealMap, row: Area, unit: float) -> Iterator[Mark]:
    """North, and a scale bar."""
    yield Shape(row._replace(width=row.height), _NORTH, None, INK)
    yield words(row._replace(x=row.x + 11, width=20), told("map.north"), 16, align="start")
    bar = Area(row.x + 35, row.y + 4, real.bar_metres / real.hex_metres * unit, 3)
    for half, fill in zip(bar.columns(2), (INK, WHITE), strict=True):
        yield Panel(half, fill, INK)
    metres = real.bar_metres
    length = told("map.km", count=metres // 1000) if metres >= 1000 else told("map.m", count=metres)
    yield words(row._replace(x=bar.x + bar.width + 3, width=40), length, 14, align="start")


def _numbers(box: ClimeCraftBox, first: Area, key: Sequence[Area]) -> Iterator[Mark]:
    """Each district's number between its hexes, and again beside its name in the key."""
    for seat, (city, cell) in enumerate(zip(box.cities, key, strict=False), start=1):
        x, y = crossroads(box.hexes[at].position for at in city.hexes)
        on_map = _part(first, x + 0.35, y + TALL / 2 - 0.15, 0.3, 0.3)
        for place in (on_map, cell._replace(width=cell.height)):
            yield disc(place, INK, WHITE, 0.5)
            yield words(place, str(seat), 1.5 * place.width, WHITE)
        beside = cell._replace(x=cell.x + cell.height + 2, width=cell.width - cell.height - 4)
        yield words(beside, printed(city.name), 16, align="start")


def _rivers(box: ClimeCraftBox, areas: Sequence[Area]) -> Iterator[Mark]:
    """Drawn hex by hex, from edge to edge, so that they touch no hex but their own."""

    def halfway(area: Area, to: Area) -> str:
        x, y = (to.x - area.x) / area.width, (to.y - area.y) / area.width
        return f"{50 + 50 * x:.1f} {50 * TALL + 50 * y:.1f}"

    reaches = []
    for river in box.rivers:
        course = [areas[each] for each in (river.path[0], *river.path, river.path[-1])]
        for above, area, below in zip(course, course[1:], course[2:], strict=False):
            start, middle, end = (halfway(area, to) for to in (above, area, below))
            reaches.append((area, f"M{start}Q{middle} {end}" if start != end else "M15 58h70"))
    for colour, weight in (("#17507d", 12), ("#b5e3ff", 9)):
        yield from (Shape(area, path, colour, None, weight, 100) for area, path in reaches)


def _names(box: ClimeCraftBox, areas: Sequence[Area]) -> Iterator[Mark]:
    def nearest(hexes: Sequence[int], among: Sequence[int]) -> Area:
        middle = [sum(areas[each][axis] for each in hexes) / len(hexes) for axis in (0, 1)]
        return areas[min(among, key=lambda each: dist(areas[each][:2], middle))]

    named = [(place.name, place.hexes) for place in box.places]
    for river in sorted(box.rivers, key=lambda river: len(river.path))[-1:]:
        wild = (each for each in river.path if not (box.hexes[each].city or box.hexes[each].place))
        named.append((river.name, tuple(wild)))
    for name, hexes in named:
        if hexes:
            dry = [each for each in hexes if not box.hexes[each].river]
            plate = _part(nearest(hexes, dry or hexes), 0.08, 0.42, 0.84, 0.3)
            yield Panel(plate, WHITE, radius=3)
            yield words(plate.inset(1), printed(name), 11, SOFT)
    for city in () if box.real else box.cities:
        row = min(box.hexes[each].row for each in city.hexes)
        area = nearest(city.hexes, [each for each in city.hexes if box.hexes[each].row == row])
        plate = _part(area, -0.1, -0.09, 1.2, 0.25)
        yield Panel(plate, INK, WHITE, plate.height / 2, 0.5)
        yield words(plate.inset(0.8), printed(city.name), 16, WHITE)


def key(box: ClimeCraftBox) -> Deck:
    labels, title = zone_labels(box), told("glossary.zones")
    pages = []
    for start in range(0, len(box.zones), _ZONES_A_PAGE):
        zones = box.zones[start : start + _ZONES_A_PAGE]
        hint = words(Area(4, 12, 178, 13), told("kit.key"), 9, SOFT, bold=False, align="start")
        marks = [*sheet_heading(title), hint]
        rows = Area(4, 27, 178, 217).rows(max(8, ceil(len(zones) / 2)), 1.5)
        for cell, zone in zip((c for row in rows for c in row.columns(2, 5)), zones, strict=False):
            area = cell._replace(width=cell.height / TALL)
            text = [
                Paragraph(printed(zone.name), 10, True),
                Paragraph(told("kit.capacity", count=zone.capacity), 8.5, before=0.1),
                Paragraph(printed(zone.text), 8, colour=SOFT, before=0.2),
            ]
            marks += [_ground(area, zone, in_city=True), _silhouette(area, zone, in_city=True)]
            marks += _signs(area, labels[zone.id], zone.capacity, coastal=False)
            beside = cell._replace(x=cell.x + area.width + 2.5, width=cell.width - area.width - 2.5)
            marks.append(Label(beside, text, "start"))
        pages.append(Card(Face(PAGE, marks)))
    return Deck(title, pages)
