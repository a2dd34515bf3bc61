"""A GeoTIFF becomes a map that is fair to play on, and that lies where the town does."""

import io
import json
import sys
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from rasterio.transform import from_origin

import riskroom
from riskroom.authoring import printed
from riskroom.authoring.editing import CountryAnswers, CountryHazard, MapRequest
from riskroom.editions.console import put_country
from riskroom.editions.documents import with_values
from riskroom.editions.examples import edition_text
from riskroom.editions.maps import repaint, with_map
from riskroom.engine.errors import BadEdition
from riskroom.games.climecraft import GAME
from riskroom.games.climecraft.editing.picture import picture
from riskroom.games.climecraft.editing.plane import clusters
from riskroom.games.climecraft.editing.raster import read_raster
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.projection import corners
from riskroom.games.magnitude.country.building import choices
from riskroom.text.translating import Translator
from tests.support.cities import imported, plain
from tests.support.commands import complaint, run_here
from tests.support.rasters import UTM, geotiff, resampled, saved, town_at, vast

PLACE = {"crs": UTM, "transform": from_origin(400_000, 5_800_000, 100, 100)}


def mapped(data, **request):
    text, made = with_map(GAME, edition_text(GAME), data, "town.tif", MapRequest(**request))
    return GAME.edition(text=text), " ".join(map(Translator(), made.notes))


def agreement(rings_and_classes):
    """The share of hexes that have the class of the town at their middle."""
    same = [
        {9: 6}.get(found := int(town_at(*np.mean(ring[:6], axis=0))), found) == lcz
        for ring, lcz in rings_and_classes
    ]
    assert len(same) > 100
    return np.mean(same)


FILES = {
    "plain": plain,
    "degrees": lambda: geotiff("EPSG:4326", "int32", -999),
    "float": lambda: geotiff("EPSG:3035", "float32", np.nan),
    "mercator": lambda: geotiff("EPSG:3857", "int16", None),
    "letters": lambda: geotiff(nodata=255, change=lambda c: [np.where(c > 10, c + 90, c)]),
    "bands": lambda: geotiff(change=lambda c: [c * 0 + 87, c, c * 0 + 3]),
}


@pytest.mark.parametrize("kind", FILES)
def test_any_kind_of_file_gives_the_town_in_six_fair_districts(kind):
    edition, notes = mapped(FILES[kind]())
    box, lcz = box_of(edition), {zone.id: zone.lcz for zone in edition.zones}
    rings = [(corners((h.column, h.row), edition.ground), lcz[h.zone]) for h in box.hexes]
    assert agreement(rings) > 0.9
    districts = [[box.hexes[each] for each in city.hexes] for city in box.cities]
    assert [len(clusters([(h.column, h.row) for h in each])) for each in districts] == [1] * 6
    rooms = [sum(h.capacity for h in each) for each in districts]
    assert min(rooms) >= 0.85 * max(rooms)
    assert all(h.city for h in box.hexes if h.zone == "cm")
    assert [place.kind for place in box.places] == ["sea"]
    assert len(box.rivers) == 1
    assert "class 9" in notes
    assert ("band 2 of 3" in notes) == (kind == "bands")


def test_a_warning_names_cards_in_the_readers_language():
    said = " ".join(map(Translator("fr"), GAME.part("editing").warnings(imported()[0])))
    assert f"48 {Translator('fr')(printed('Luxury housing'))}" in said
    assert "Luxury" not in said


def test_the_command_makes_a_game_whose_export_lands_on_the_raster(tmp_path):
    source, out = tmp_path / "town.tif", tmp_path / "town.toml"
    source.write_bytes(geotiff("EPSG:3035"))
    made = run_here("edition", "from-lcz", source, "--out", out, "--names", "<Old> town, Docks")
    assert "48 Luxury housing" in made.stdout, made.stderr
    assert "<Old> town" in ElementTree.parse(tmp_path / "town.svg").getroot().itertext()
    match = riskroom.new_game("climecraft", edition=out, seating=[6], seed=1)
    riskroom.play_out(match, "greedy")
    assert any(player.percent == 100 for player in match.view().players)
    riskroom.save(match, tmp_path / "game.json")
    run_here("export", tmp_path / "game.json", "--out", tmp_path / "town.geojson")
    features = json.loads((tmp_path / "town.geojson").read_text(encoding="utf-8"))["features"]
    rings = [(each["geometry"]["coordinates"][0], each["properties"]["lcz"]) for each in features]
    assert agreement(rings) > 0.9
    assert "already exists" in complaint("edition", "from-lcz", source, "--out", out)


def test_a_box_and_the_kind_of_water_can_be_given():
    edition, _ = mapped(plain(), bbox=(14.48, 51.97, 14.55, 52.01), water="river")
    assert edition.ground.longitude == pytest.approx(14.48, abs=0.005)
    assert edition.ground.latitude == pytest.approx(52.01, abs=0.005)
    assert [place.kind for place in edition.places] == ["river"]


@pytest.mark.parametrize(
    ("make", "request_", "cause"),
    [
        (lambda: b"<VRTDataset></VRTDataset>", {}, "not a GeoTIFF"),
        (lambda: b"", {}, "not a GeoTIFF"),
        (lambda: plain()[:3000], {}, "cannot be read as a GeoTIFF"),
        (lambda: vast(tiled=True, blockxsize=4096, blockysize=4096), {}, "more than the limit"),
        (
            lambda: vast(tiled=True, blockxsize=32768, blockysize=32768),
            {"bbox": (14, 52, 14.01, 52.01)},
            "blocks are too large",
        ),
        (lambda: saved(np.ones((1, 50, 50), "uint8"), transform=PLACE["transform"]), {}, "Earth"),
        (lambda: saved(np.full((1, 50, 50), 14, "uint8"), **PLACE), {}, "no town"),
        (lambda: saved(np.ones((1, 3, 3), "uint8"), **PLACE), {}, "10 pixels across"),
        (lambda: geotiff(dtype="float32", change=lambda c: [c + 0.5]), {}, "values such as 11.5"),
        (plain, {"bbox": (0, 0, 1, 1)}, "outside the map"),
        (plain, {"bbox": (15, 52, 14, 53)}, "west, south, east and north"),
        (plain, {"band": 2}, "no band 2"),
    ],
)
def test_a_file_that_is_no_usable_map_is_refused(make, request_, cause):
    with pytest.raises(BadEdition, match=cause):
        mapped(make(), **request_)


def test_without_rasterio_it_says_what_to_install(monkeypatch):
    data = plain()
    monkeypatch.setitem(sys.modules, "rasterio", None)
    with pytest.raises(BadEdition, match=r'`geo`.* install .*"rasterio>='):
        mapped(data)


def speckled(classes, share=0.1):
    rng = np.random.default_rng(1)
    return np.where(rng.random(classes.shape) < share, rng.integers(1, 18, classes.shape), classes)


def notes_on(data, band=None):
    return " ".join(map(Translator(), read_raster(data, "town.tif", None, band).notes))


@pytest.mark.parametrize("noise", [0, 0.02, 0.4])
@pytest.mark.parametrize("scale", [0.5, 1, 2])
def test_a_map_whose_classes_were_averaged_is_told_from_a_noisy_one(noise, scale):
    data = geotiff(change=lambda classes: [speckled(classes, noise)])
    assert notes_on(data) == notes_on(resampled(data, "nearest", scale)) == ""
    if noise < 0.1:
        assert notes_on(resampled(data, "bilinear", scale)).startswith("Warning: This map looks re")


@pytest.mark.parametrize(
    "names", [(), ("lcz", "lczFilter", "classProbability"), ("unfiltered", "LCZ_Filter", "p")]
)
def test_the_filtered_band_is_preferred_with_or_without_its_name(names):
    data = geotiff(change=lambda c: [speckled(c), c, c * 0 + 87], names=names)
    assert "band 2 of 3, the filtered one" in notes_on(data)
    assert notes_on(data, band=1) == "Classes were read from band 1 of 3."
    chosen, clean = (read_raster(each, "town.tif", None, None) for each in (data, plain()))
    assert (chosen.classes == clean.classes).all()


def test_a_band_of_another_map_is_not_taken_for_the_filtered_one():
    for second in (lambda c: c * 0 + 3, speckled):
        assert "band 1 of 2." in notes_on(geotiff(change=lambda c, f=second: [c, f(c)]))


@pytest.mark.parametrize(
    ("name", "inside", "advice"),
    [
        ("town.kmz", ["town.kml", "town.png"], "Google Earth.* the link 'geotif' on the map's"),
        ("download", ["doc.kml"], "take the .tif file from the same download"),
        ("town.zip", ["areas.kml", "town.kmz", "data/town.tif"], "unzip .* 'data/town.tif'"),
    ],
)
def test_wudapts_other_downloads_are_told_where_the_geotiff_is(name, inside, advice):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for each in inside:
            archive.writestr(each, "")
    with pytest.raises(BadEdition, match=advice):
        read_raster(data.getvalue(), name, None, None)


def test_joiners_and_unusual_spaces_in_names_reach_the_picture_and_the_title():
    persian = "ده\u200cونک"
    request = MapRequest(names=[persian, "La\u00a0Paz\uffff"])
    text, _ = with_map(GAME, edition_text(GAME), plain(), f"C:\\{persian}\n.tif", request)
    assert text.startswith(f"# ClimeCraft, on a map made from {persian} .tif.\n")
    drawn = ElementTree.fromstring(picture(GAME.edition(text=text)))
    assert {persian, "La Paz"} <= set(drawn.itertext())


def test_a_screen_gets_no_english_name_for_an_edition_that_is_in_no_file():
    text, _ = with_map(GAME, edition_text(GAME), plain(), "town.tif", MapRequest())
    penniless = dict.fromkeys(("money", "materials", "energy"), 0)
    text = with_values(text, {"start": penniless, "income": penniless})
    answers = CountryAnswers("Ours", [CountryHazard("flood", 5, "mild")], choices().usual_goals)
    for refused in (repaint("climecraft", text, []), put_country("magnitude", "[", answers)):
        [told] = map(Translator("es"), refused.said)
        assert Translator("es").message("console.edition.title") in told
