"""A city's own districts as hexes: as many as are wanted, and each small enough for a phone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import dist, sqrt

import numpy as np

from riskroom.authoring import Message
from riskroom.authoring.editing import warning
from riskroom.games.climecraft.editing.boundaries import MAX_NAME, Boundaries
from riskroom.games.climecraft.editing.centre import centre_of, pull
from riskroom.games.climecraft.editing.districts import LARGEST, Plot
from riskroom.games.climecraft.editing.hexing import round_size, samples, usual_size
from riskroom.games.climecraft.editing.raster import Bounds, Raster
from riskroom.games.climecraft.editing.town import find_town
from riskroom.games.climecraft.editing.wording import listed, words
from riskroom.games.climecraft.edition import Ground
from riskroom.games.climecraft.grid import RISE, Position, around, middle, spot

_CELLS = 600
_SMALL_DISTRICT = 7
"""Hexes. Three districts in four should have so many."""
_MOST_HEXES = 600


@dataclass(slots=True)
class GivenDistrict:
    names: list[str]
    """Of the areas in it, the chief one first."""
    hexes: set[Position]

    @property
    def name(self) -> str:
        named = list(filter(None, self.names))
        if len(whole := " + ".join(named)) <= 32 or len(named) == 1:
            return whole
        return f"{named[0][: MAX_NAME - 7]} + {len(named) - 1}"


def area_for(raster: Raster, boundaries: Boundaries) -> Bounds | None:
    """All of them, unless they reach far into the country: then the town that is inside them."""
    height, width = raster.classes.shape
    inside = boundaries.painted(raster.bounds, width, height) > 0
    town = find_town(replace(raster, classes=raster.classes * inside))
    if town is None:
        return None
    whole = boundaries.bounds.grown(0.08)
    snug = all(own <= 1.6 * towns for own, towns in zip(whole.metres, town.metres, strict=True))
    frame = whole if snug else town.grown(0.1).within(whole)
    return frame.within(raster.bounds)


def size_for(raster: Raster, frame: Bounds, boundaries: Boundaries, count: int) -> int:
    """The usual size, or less if that would leave small districts with no room."""
    across, down = frame.metres
    cells = np.bincount(boundaries.painted(frame, 200, 200).ravel())[1:]
    areas = np.sort(cells[cells > 0]) * across * down / 200**2
    metres = float(usual_size(raster, frame))
    if len(areas):
        small = np.percentile(areas, 25) * max(1, len(areas) / count / 2)
        least = sqrt(across * down / RISE / _MOST_HEXES)
        metres = min(metres, max(sqrt(small / RISE / _SMALL_DISTRICT), least))
    return round_size(metres, frame)


def as_hexes(
    boundaries: Boundaries, frame: Bounds, ground: Ground, land: Mapping[Position, Plot]
) -> tuple[list[GivenDistrict], list[Message]]:
    """Those with a hex to build on. A hex goes to the area that has most of it."""
    painted, hexes = boundaries.painted(frame, _CELLS, _CELLS), sorted(land)
    west, south, east, north = frame
    longitudes, latitudes = samples(ground, hexes)
    columns = np.clip((longitudes - west) / (east - west) * _CELLS, 0, _CELLS - 1).astype(int)
    rows = np.clip((north - latitudes) / (north - south) * _CELLS, 0, _CELLS - 1).astype(int)
    found = [GivenDistrict([area.name], set()) for area in boundaries.areas]
    for at, numbers in zip(hexes, painted[rows, columns], strict=True):
        shares = np.bincount(numbers, minlength=2)
        if shares[0] < 0.55 * len(numbers):
            found[shares[1:].argmax()].hexes.add(at)
    kept = [each for each in found if any(land[at].capacity for at in each.hexes)]
    seen, notes = set(np.unique(painted).tolist()), []
    for key, on_map in (("districts_off_map", False), ("districts_too_small", True)):
        left_out = [
            each.name or f"#{number}"
            for number, each in enumerate(found, start=1)
            if (number in seen) == on_map and not any(land[at].capacity for at in each.hexes)
        ]
        if left_out:
            notes.append(warning(words(key, count=len(left_out), names=listed(left_out))))
    return kept, notes


def joined(
    districts: list[GivenDistrict],
    count: int,
    land: Mapping[Position, Plot],
    classes: Mapping[Position, int],
) -> tuple[list[GivenDistrict], list[Message]]:
    """The one with least town, and farthest out, joins a neighbour, until there are so many. So
    the best-known districts stay as they are. Large ones lose fields."""
    owners = {at: each for each in districts for at in each.hexes}
    centre = centre_of(classes) or min(land)
    towns = {id(each): pull(each.hexes, classes, centre) for each in districts}
    weights = {each.names[0]: towns[id(each)] for each in districts}
    districts, found = list(districts), len(districts)
    while len(districts) > count:
        districts.sort(key=lambda each: -towns[id(each)])
        least = districts.pop()
        beside = [id(owners[to]) for at in least.hexes for to in around(at) if to in owners]
        touching = [each for each in districts if id(each) in beside]
        place = middle(least.hexes)
        host = min(
            touching or districts,
            key=lambda each: (
                towns[id(each)] / beside.count(id(each)) ** 0.5
                if touching
                else dist(middle(each.hexes), place)
            ),
        )
        host.names = sorted(host.names + least.names, key=lambda name: -weights[name])
        host.hexes |= least.hexes
        towns[id(host)] += towns[id(least)]
        owners.update(dict.fromkeys(least.hexes, host))
    notes = [words("joined", found=found, count=count)] if found > count else []
    if large := [each for each in districts if len(each.hexes) > LARGEST]:
        for each in large:
            each.hexes = _core(each.hexes, land, centre)
        names = listed([each.name or "?" for each in large])
        notes.append(words("trimmed", most=LARGEST, names=names))
    return districts, notes


def _core(hexes: set[Position], land: Mapping[Position, Plot], centre: Position) -> set[Position]:
    """Grown from the centre or else its most built hex, by town before fields."""

    def built_near(at: Position) -> float:
        return sum(land[each].built for each in [at, *around(at)] if each in hexes)

    first = max(sorted(hexes), key=lambda at: (at == centre, land[at].capacity > 0, built_near(at)))
    core = {first}
    while len(core) < LARGEST:
        edge = {to for at in core for to in around(at) if to in hexes} - core
        core.add(
            min(
                sorted(edge or hexes - core),
                key=lambda at: dist(spot(at), spot(first)) - 6 * land[at].built,
            )
        )
    return core
