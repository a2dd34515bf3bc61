"""The map against what the rulebook says of its cities."""

from collections import Counter
from itertools import pairwise
from math import dist, sqrt
from statistics import fmean

import pytest

from tests.climecraft.table import BOX

AREAS = {area.id: area.hexes for area in (*BOX.cities, *BOX.places)}
COASTAL = ["posidoniaville", "mangrove_town", "corallia"]
EACH_CITY = pytest.mark.parametrize("city", BOX.cities, ids=lambda city: city.id)


def centre(hexes):
    """In hex widths, east and south."""
    found = [BOX.hexes[each] for each in hexes]
    return fmean(h.column + h.row % 2 / 2 for h in found), fmean(h.row * sqrt(0.75) for h in found)


def touch(some, others):
    return any(0.9 < dist(centre([one]), centre([other])) < 1.1 for one in some for other in others)


def bearing(origin, target):
    east, south = (b - a for a, b in zip(centre(origin), centre(target), strict=True))
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"


def of_kind(kind):
    return [each for place in BOX.places if place.kind == kind for each in place.hexes]


def banks(city):
    return [each for each in AREAS[city] if BOX.hexes[each].river]


def test_it_has_164_hexes_and_suits_a_projector():
    assert (len(BOX.hexes), BOX.columns, BOX.rows) == (164, 16, 11)
    assert {each.zone for each in BOX.hexes} == {zone.id for zone in BOX.zones}


@pytest.mark.parametrize("area", AREAS)
def test_every_city_and_place_is_in_one_piece(area):
    reached, rest = [AREAS[area][0]], list(AREAS[area][1:])
    for each in reached:
        near = [other for other in rest if touch([each], [other])]
        reached += near
        rest = [other for other in rest if other not in near]
    assert rest == []


@EACH_CITY
def test_cities_are_alike_and_fit_a_phone(city):
    hexes = [BOX.hexes[each] for each in city.hexes]
    assert Counter(h.zone for h in hexes) == Counter(BOX.hexes[h].zone for h in AREAS["corallia"])
    assert (len(hexes), len({h.zone for h in hexes}), sum(h.capacity for h in hexes)) == (
        14,
        10,
        101,
    )
    across = [centre([each])[0] for each in city.hexes]
    assert max(across) - min(across) < 4
    assert len({h.row for h in hexes}) == 4


@EACH_CITY
def test_every_green_card_has_a_site_on_the_river(city):
    assert len(banks(city.id)) >= 2
    assert all(set(BOX.sites[city.id][card]) & set(banks(city.id)) for card in range(24, 29))


@EACH_CITY
def test_three_cities_are_coastal_and_three_are_near_mountains(city):
    coastal = city.id in COASTAL
    assert city.coastal == bool(BOX.sites[city.id][40]) == coastal
    assert city.mountains == touch(city.hexes, of_kind("hills")) != coastal


@pytest.mark.parametrize(
    ("city", "neighbours"),
    {
        "posidoniaville": {"turtle_bay", "dendropolis", "owls_grove"},
        "mangrove_town": {"scirocco_dunes", "kelp_sea", "corallia"},
        "corallia": {"kelp_sea", "mangrove_town", "phytopolis"},
        "bumbleville": {"oakwood_farnia", "dendropolis", "juniperus_hills"},
        "dendropolis": {"eagle_peaks", "posidoniaville", "bumbleville"},
        "phytopolis": {"mistral_grove", "corallia", "juniperus_hills"},
    }.items(),
)
def test_a_city_has_its_stated_neighbours_and_borders_no_other_city(city, neighbours):
    touching = {area for area in AREAS if area != city and touch(AREAS[city], AREAS[area])}
    assert neighbours <= touching
    assert not (touching - neighbours) & {each.id for each in BOX.cities}


def test_the_compass_directions():
    assert bearing(AREAS["posidoniaville"], AREAS["dendropolis"]) == "north"
    assert bearing(AREAS["posidoniaville"], AREAS["owls_grove"]) == "east"
    assert bearing(AREAS["corallia"], banks("corallia")) == "north"
    for city, woods in (("bumbleville", "oakwood_farnia"), ("phytopolis", "mistral_grove")):
        far = centre(AREAS[woods])
        assert dist(centre(banks(city)), far) > dist(centre(AREAS[city]), far)


def test_the_river_runs_from_the_peaks_to_the_seas():
    main, *branches = BOX.rivers
    assert main.path[0] in AREAS["eagle_peaks"]
    assert all(branch.path[0] in main.path for branch in branches)
    for river in BOX.rivers:
        assert all(touch([upper], [lower]) for upper, lower in pairwise(river.path))
        assert [each for each in river.path if each in of_kind("sea")] == [river.path[-1]]
    assert {h.id for h in BOX.hexes if h.river} == {at for each in BOX.rivers for at in each.path}


def test_coastal_hexes_touch_the_sea_and_only_cities_can_be_built_on():
    sea = of_kind("sea")
    for each in BOX.hexes:
        assert each.coastal == (each.id not in sea and touch([each.id], sea))
        assert bool(each.capacity) == bool(each.city)
