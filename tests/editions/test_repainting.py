"""Changes by hand do what they say, and can be made again on a map with other hexes."""

from functools import cache
from random import Random

import pytest

from riskroom.authoring.maps import MapEdit
from riskroom.engine.errors import BadEdition
from riskroom.games.climecraft.editing.plane import line
from riskroom.games.climecraft.editing.repainting import repaint
from riskroom.games.climecraft.grid import spot
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.projection import to_degrees
from tests.support.cities import after, district_under, hex_under, imported, standard

town = cache(lambda **request: imported(**{"hex_metres": 500} | request)[0])


def at(east, north):
    site = hex_under(town(), east, north)
    return site.column, site.row


def edits(brush, *hexes, value=""):
    return [MapEdit(brush, *to_degrees(town().ground, *spot(each)), 500, value) for each in hexes]


def painted(*changes, on=None):
    edition = on or town()
    return after(edition, repaint(edition, [each for some in changes for each in some]))


def courses(edition):
    return [[tuple(each) for each in river.path] for river in edition.rivers]


def test_no_change_changes_nothing():
    assert painted()[0] == town()


def test_a_zone_changes_one_hex_which_stays_in_its_district():
    edition, _ = painted(edits("zone", at(0, 0), value="hi"))
    pairs = zip(box_of(town()).hexes, box_of(edition).hexes, strict=True)
    changed = [(b.column, b.row, b.zone, b.city) for a, b in pairs if a != b]
    assert changed == [(*at(0, 0), "hi", "district_1")]


def test_sea_makes_a_coast_and_a_zone_takes_it_away():
    bay = edits("sea", at(1, 2))
    edition, _ = painted(bay)
    assert (hex_under(edition, 1, 2).place, hex_under(edition, 1.5, 2).coastal) == ("sea", True)
    edition, _ = painted(bay, edits("zone", at(1, 2), value="lp"))
    assert (hex_under(edition, 1, 2).place, hex_under(edition, 1.5, 2).coastal) == (None, False)


def test_a_river_that_is_cut_and_painted_again_is_whole_and_flows_as_before():
    [river] = courses(town())
    cut = edits("dry", *river[4:7])
    assert courses(painted(cut)[0]) == [river[:4], river[7:]]
    for mending in (river[4:7], river[6:3:-1]):
        assert courses(painted(cut, edits("river", *mending))[0]) == [river]
    for way, course in (("north", river[::-1]), ("south", river)):
        assert courses(painted(edits("flow", river[5], value=way))[0]) == [course]


@pytest.mark.parametrize("order", [1, -1])
def test_a_branch_flows_into_the_river_from_whichever_end_it_is_painted(order):
    [river] = courses(town())
    branch = line((river[5][0] + 7, river[5][1]), river[5])
    main, new = courses(painted(edits("river", *branch[::order]))[0])
    assert (main, new[:-1]) == (river, branch[:-1])
    assert new[-1] in river


@pytest.mark.parametrize("metres", [230, 800])
def test_work_by_hand_is_made_again_on_other_hexes(metres):
    edition, notes = painted(
        edits("zone", at(1, -1), value="hi"),
        edits("river", *line(at(2, 2), at(-1.6, 1))),
        edits("name", at(0, 0), value="Old town"),
        edits("mountains", at(0, 0), value="yes"),
        edits("river_name", at(-2, -1), value="Oder"),
        on=town(hex_metres=metres, districts=4),
    )
    works = sum(each.zone == "hi" for each in box_of(edition).hexes)
    assert works == pytest.approx(max(1, (500 / metres) ** 2), abs=1.5)
    assert works > 0
    main, branch = courses(edition)
    assert branch[-1] in main
    assert len(branch) > 3600 / metres - 1
    assert (district_under(edition, 0, 0), edition.cities[0].mountains) == ("Old town", True)
    assert (edition.rivers[0].name, notes) == ("Oder", "")


def test_what_has_no_place_on_the_map_now_is_told():
    names = [*edits("name", at(0, 0), value="First"), *edits("name", at(0.5, 0), value="Second")]
    _, notes = painted(names, edits("sea", (-9, 3)), on=town(districts=2))
    assert "No district has these names now: First." in notes
    assert "1 hex that you painted is outside" in notes


def test_the_district_that_is_given_the_centre_gets_the_first_seat():
    box = box_of(town())
    core = [(box.hexes[each].column, box.hexes[each].row) for each in box.cities[0].hexes]
    edition, _ = painted(edits("district", *core[1:], value="district_5"))
    assert edition.cities[0].id == hex_under(edition, 0, 0).city == "district_5"
    with pytest.raises(BadEdition, match="District 1 would have no hex to build on"):
        painted(edits("district", *core))


def test_any_scribble_leaves_a_valid_edition_with_river_where_it_was_last_painted():
    rng = Random(1)
    for metres in [500] * 12 + [230, 800]:
        strokes = [
            (rng.choice(["river", "river", "dry", "flow"]), (rng.randrange(7), rng.randrange(7)))
            for _ in range(60)
        ]
        on = town(hex_metres=metres, districts=4) if metres != 500 else town()
        edition, _ = painted(*(edits(brush, each, value="east") for brush, each in strokes), on=on)
        wanted = dict.fromkeys(courses(town())[0], "river")
        wanted |= {each: brush for brush, each in strokes if brush != "flow"}
        wet = {each for course in courses(edition) for each in course}
        assert metres != 500 or wet == {each for each, brush in wanted.items() if brush == "river"}


def test_the_standard_map_is_not_repainted():
    with pytest.raises(BadEdition, match="only the map of a real place"):
        repaint(standard(), [])
