"""Importing the made-up town, and reading the result by longitude and latitude."""

from functools import cache

from riskroom.authoring.editing import MapRequest
from riskroom.editions.examples import edition_text
from riskroom.games.climecraft import GAME
from riskroom.games.climecraft.editing.city import from_map
from riskroom.games.climecraft.editing.plane import hex_at
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.projection import from_degrees
from riskroom.text.translating import Translator
from tests.support.rasters import LATITUDE, LONGITUDE, geotiff

plain = cache(geotiff)
standard = cache(lambda: GAME.edition(text=edition_text(GAME)))


def degrees(east, north):
    """Of a spot so many kilometres from the town's middle."""
    return LONGITUDE + east / 68.46, LATITUDE + north / 111.195


def after(edition, mapped):
    """The edition with these values, and the notes in English."""
    values = edition.model_dump(exclude_unset=True) | dict(mapped.values)
    kept = {key: value for key, value in values.items() if value is not None}
    return type(edition).model_validate(kept), " ".join(map(Translator(), mapped.notes))


def imported(data=None, into=None, **request):
    into = into or standard()
    return after(into, from_map(into, data or plain(), "town.tif", MapRequest(**request)))


def hex_under(edition, east, north):
    at = hex_at(from_degrees(edition.ground, *degrees(east, north)))
    return next((each for each in box_of(edition).hexes if (each.column, each.row) == at), None)


def district_under(edition, east, north):
    city = hex_under(edition, east, north).city
    return next((each.name for each in edition.cities if each.id == city), None)
