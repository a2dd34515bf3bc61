"""A Local Climate Zone GeoTIFF as an edition's map, cities and waters."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import isfinite

from riskroom.authoring import Message, printed
from riskroom.authoring.editing import Mapped, MapRequest, warning
from riskroom.authoring.maps import MapSurvey
from riskroom.games.climecraft.climate_zones import class_label
from riskroom.games.climecraft.editing import given_districts, source_map
from riskroom.games.climecraft.editing.boundaries import MAX_NAME, Boundaries, read_boundaries
from riskroom.games.climecraft.editing.centre import centre_first, centre_of
from riskroom.games.climecraft.editing.districts import Plot, divide
from riskroom.games.climecraft.editing.given_districts import GivenDistrict
from riskroom.games.climecraft.editing.hex_map import Course, HexMap
from riskroom.games.climecraft.editing.hexing import (
    Patch,
    lay_out,
    patches_under,
    sizes,
    usual_size,
)
from riskroom.games.climecraft.editing.plane import WATER, hex_at
from riskroom.games.climecraft.editing.raster import Bounds, Raster, read_raster
from riskroom.games.climecraft.editing.town import find_town
from riskroom.games.climecraft.editing.waters import find_waters, gap_of
from riskroom.games.climecraft.editing.wording import listed, refusal, words
from riskroom.games.climecraft.edition import PLAYERS, CityRow, ClimeCraftEdition, ZoneRow
from riskroom.games.climecraft.grid import Position, around, middle, spot
from riskroom.games.climecraft.projection import from_degrees, to_degrees

DISTRICTS = 6
MOST_DISTRICTS = PLAYERS[-1]
LIKEST = {7: 3, 9: 6}
"""Lightweight low-rise is played as compact low-rise, and sparsely built as open low-rise."""
_LEAST_PIXELS = 10


def from_map(edition: ClimeCraftEdition, data: bytes, source: str, request: MapRequest) -> Mapped:
    _check(request)
    box = request.bbox and Bounds(*request.bbox)
    raster = read_raster(data, source, box, request.band, request.no_data)
    boundaries = read_boundaries(request.boundaries, raster) if request.boundaries else None
    frame = _area(raster, box, boundaries, source)
    lattice = lay_out(frame, _hex_size(raster, frame, boundaries, request))
    ground, gap = lattice.ground, gap_of(lattice.ground.hex_metres)
    around_too = patches_under(raster, ground, lattice.positions(beyond=gap))
    patches = {at: around_too[at] for at in lattice.positions() if at in around_too}
    counts = Counter(patch.lcz for patch in patches.values())
    zones = {lcz: _zone(edition, lcz, source) for lcz in counts}
    drawn = HexMap(
        edition, ground, {at: zones[p.lcz].id for at, p in patches.items()}, {}, [], [], []
    )
    pixels = ground.hex_metres / raster.pixel_metres
    waters = find_waters(around_too, patches, request, gap, pixels)
    cards = {lcz: _cards_for(edition, zone) for lcz, zone in zones.items()}
    coast = {beside for at in waters.sea for beside in around(at)}
    land = {
        at: Plot(zones[patch.lcz].capacity, patch.built, cards[patch.lcz], at in coast)
        for at, patch in patches.items()
        if patch.lcz != WATER
    }
    if boundaries:
        districts, most, notes = _given(boundaries, frame, drawn, land, request.districts)
    else:
        count = request.districts or max(DISTRICTS, len(request.names))
        districts, most, notes = _grown(frame, drawn, land, count, source), MOST_DISTRICTS, []
    _seat(drawn, districts, request.names)
    for kind, hexes in (("sea", waters.sea), ("river", waters.wide)):
        if hexes:
            drawn.marks |= dict.fromkeys(hexes, drawn.mark_of(kind))
    drawn.rivers = [Course("River", course) for course in waters.courses]
    notes += _keep_names(drawn)
    if waters.guessed_flow and not request.downstream:
        notes.append(words("flow", way=waters.guessed_flow))
    notes = [
        words("made", hexes=len(patches), metres=round(ground.hex_metres), box=str(frame)),
        *raster.notes,
        *(
            words("mapped", lcz=class_label(lcz), count=counts[lcz], zone=printed(zone.name))
            for lcz, zone in sorted(zones.items())
            if zone.lcz != lcz
        ),
        words("water", sea=len(waters.sea), river=len(waters.wide.union(*waters.courses))),
        *_on_no_data(patches, lattice.columns * lattice.rows, request),
        *notes,
    ]
    survey = MapSurvey(
        raster.bounds,
        *source_map.overview(raster),
        area=frame,
        hex_metres=sizes(frame),
        most_districts=most,
        name_properties=boundaries.name_properties if boundaries else [],
    )
    return Mapped(
        drawn.values() | {"backdrop": source_map.backdrop(raster, lattice)}, notes, survey
    )


def _check(request: MapRequest) -> None:
    count = MOST_DISTRICTS if request.districts is None else request.districts
    if not PLAYERS[0] <= count <= MOST_DISTRICTS:
        english = f"a map has {PLAYERS[0]} to {MOST_DISTRICTS} districts"
        raise refusal("", english, "district_count", least=PLAYERS[0], most=MOST_DISTRICTS)
    if len(request.names) > count or any(len(name) > MAX_NAME for name in request.names):
        english = f"give at most {count} names, of at most {MAX_NAME} characters"
        raise refusal("", english, "names", most=count, letters=MAX_NAME)
    if request.bbox:
        west, south, east, north = box = Bounds(*request.bbox)
        on_earth = -180 <= west < east <= 180 and -90 <= south < north <= 90
        if not (all(map(isfinite, box)) and on_earth):
            english = f"a box is west, south, east and north, in degrees, which {box} is not"
            raise refusal("", english, "bad_box")


def _area(raster: Raster, box: Bounds | None, boundaries: Boundaries | None, source: str) -> Bounds:
    frame = raster.bounds.within(box or raster.bounds)
    if min(frame.metres) < _LEAST_PIXELS * raster.pixel_metres:
        english = f"{'the box' if box else 'it'} is less than {_LEAST_PIXELS} pixels across"
        raise refusal(source, english, "few_pixels", least=_LEAST_PIXELS)
    if box:
        return frame
    town = given_districts.area_for(raster, boundaries) if boundaries else find_town(raster)
    if town is None and boundaries:
        english = "the map has no town inside these districts"
        raise refusal(boundaries.source, english, "no_town_inside")
    if town is None:
        raise refusal(source, "it has no town, since no pixel has a class from 1 to 10", "no_town")
    return town


def _hex_size(
    raster: Raster, frame: Bounds, boundaries: Boundaries | None, request: MapRequest
) -> int:
    if request.hex_metres is None and boundaries:
        count = request.districts or MOST_DISTRICTS
        return given_districts.size_for(raster, frame, boundaries, count)
    if request.hex_metres is None:
        return usual_size(raster, frame)
    least, most = sizes(frame)
    if not least <= request.hex_metres <= most:
        english = f"in this area, hexes can be from {least} to {most} m across"
        raise refusal("", english, "hex_size", least=least, most=most)
    return request.hex_metres


def _zone(edition: ClimeCraftEdition, lcz: int, source: str) -> ZoneRow:
    for wanted in (lcz, LIKEST.get(lcz)):
        for zone in edition.zones:
            if zone.lcz == wanted:
                return zone
    english = f"it has class {class_label(lcz)}; add a zone with lcz = {lcz}"
    raise refusal(source, english, "no_zone", label=class_label(lcz), lcz=lcz)


def _cards_for(edition: ClimeCraftEdition, zone: ZoneRow) -> frozenset[int]:
    """Those that list it, and need no water."""
    dry = (card for card in edition.interventions if card.copies and not card.near)
    return frozenset(card.number for card in dry if zone.id in card.zones)


def _grown(
    frame: Bounds, drawn: HexMap, land: Mapping[Position, Plot], count: int, source: str
) -> list[GivenDistrict]:
    districts = divide(land, count, centre_of(drawn.classes))
    if districts is None:
        english = (
            f"fewer than {count} hexes can be built on within {frame}; "
            "give a box close around the town"
        )
        raise refusal(source, english, "few_sites", count=count)
    return [GivenDistrict([], hexes) for hexes in districts]


def _given(
    boundaries: Boundaries,
    frame: Bounds,
    drawn: HexMap,
    land: Mapping[Position, Plot],
    count: int | None,
) -> tuple[list[GivenDistrict], int, list[Message]]:
    """With how many there could be. One outline of the whole city is divided like any town."""
    found, notes = (
        given_districts.as_hexes(boundaries, frame, drawn.ground, land) if land else ([], [])
    )
    notes = [*boundaries.notes, *notes]
    if not found:
        english = f"none of its districts has a hex to build on within {frame}"
        raise refusal(boundaries.source, english, "no_district")
    if len(found) == 1:
        inside = {at: land[at] for at in found[0].hexes}
        grown = _grown(frame, drawn, inside, count or DISTRICTS, boundaries.source)
        return grown, MOST_DISTRICTS, [*notes, words("one_outline")]
    most = min(len(found), MOST_DISTRICTS)
    if count and count > most:
        notes.append(warning(words("fewer_districts", count=most)))
    districts, more = given_districts.joined(found, min(count or most, most), land, drawn.classes)
    return districts, most, notes + more


def _seat(drawn: HexMap, districts: list[GivenDistrict], names: Sequence[str]) -> None:
    """Names are given from north to south, and seats from the centre outwards."""
    districts = sorted(districts, key=lambda each: middle(each.hexes)[::-1])
    given = dict(enumerate(names))
    order = centre_first([each.hexes for each in districts], drawn.classes)
    for number, index in enumerate(order, start=1):
        name = given.get(index) or districts[index].name or f"District {number}"
        row = CityRow(id=f"district_{number}", name=name, mark=f"d{number}", mountains=False)
        drawn.districts.append(row)
        drawn.marks |= dict.fromkeys(districts[index].hexes, row.mark)


def _keep_names(drawn: HexMap) -> list[Message]:
    """From the edition's last map, if that was of the same place."""
    if drawn.edition.ground is None:
        return []
    old = HexMap.of(drawn.edition, drawn.edition.ground)

    def moved(hexes: Collection[Position]) -> list[Position]:
        places = (to_degrees(old.ground, *spot(at)) for at in hexes)
        return [hex_at(from_degrees(drawn.ground, *place)) for place in places]

    shared = Counter(
        (index, drawn.marks[at])
        for index, row in enumerate(old.districts)
        for at in moved(old.hexes_of(row.mark))
        if at in drawn.marks
    )
    left = dict(enumerate(old.districts))
    free = {row.mark: index for index, row in enumerate(drawn.districts)}
    for (index, mark), _ in shared.most_common():
        if index in left and mark in free:
            was, new = left[index], drawn.districts[seat := free.pop(mark)]
            kept = was.model_dump(include={"mountains", "text"}, exclude_defaults=True)
            if _is_unnamed(new.name) and not _is_unnamed(was.name):
                kept["name"] = was.name
            drawn.districts[seat] = new.model_copy(update=kept)
            del left[index]
    for river in drawn.rivers:
        names = Counter(o.name for o in old.rivers for at in moved(o.path) if at in river.path)
        river.name = next((name for name, _ in names.most_common()), river.name)
    for index, place in enumerate(drawn.places):
        for before in old.places:
            there = map(drawn.marks.get, moved(old.hexes_of(before.mark)))
            if before.kind == place.kind and place.mark in there:
                drawn.places[index] = place.model_copy(update={"name": before.name})
    shown = {row.name for row in drawn.districts}
    lost = [row.name for row in old.districts if not (_is_unnamed(row.name) or row.name in shown)]
    return [warning(words("names_unshown", names=listed(lost)))] if lost and shared else []


def _is_unnamed(name: str) -> bool:
    return bool(re.fullmatch(r"District \d+", name))


def _on_no_data(patches: Mapping[Position, Patch], room: int, request: MapRequest) -> list[Message]:
    """A guess is always told."""
    if request.no_data != "auto":
        return []
    if sea := sum(patch.open_sea for patch in patches.values()):
        return [words("no_data_sea", count=sea)]
    return [words("no_data_left")] if len(patches) < 0.9 * room else []
