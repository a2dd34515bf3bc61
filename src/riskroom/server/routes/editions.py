"""Routes for choosing, changing and keeping editions."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from riskroom.authoring.editing import (
    CountryAnswers,
    CountryChoices,
    CountryHazard,
    Force,
    MapRequest,
    PlaceRecord,
    editing_of,
)
from riskroom.authoring.maps import BoundaryFile, MapBrush, MapEdit
from riskroom.editions.console import MEGABYTES, Look, Uploaded, UploadKind
from riskroom.editions.examples import edition_text, example_names
from riskroom.editions.forms import Setting
from riskroom.editions.maps import MAX_BOUNDARIES_MB, Repainted
from riskroom.engine.causes import because
from riskroom.games import find_game
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.proposal import sized_for
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import Teams, TeamSize
from riskroom.rooms.views.own_edition import edition_for
from riskroom.server import jobs
from riskroom.server.editor import EditionText
from riskroom.server.keys import Screen
from riskroom.server.routes.answers import XLSX, as_json
from riskroom.server.routes.context import Facilitator, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.routes.series import SERIES_BODY_LIMIT
from riskroom.server.routes.uploading import Base64File, UploadRoute
from riskroom.server.wire import Short
from riskroom.server.workers import Order
from riskroom.text import is_for_facilitator
from riskroom.text.rewording import reworded

router = APIRouter(prefix="/api")
_console = APIRouter(
    prefix="/editions",
    tags=["console"],
    dependencies=[Depends(console_only)],
    route_class=UploadRoute,
)

_WITH_EDITION = 4 * 2**20
BODY_LIMITS = {
    **dict.fromkeys(("/api/plan", "/api/rooms"), _WITH_EDITION),
    **{f"/api/editions/{job}": _WITH_EDITION for job in ("look", "workbook", "saved", "kit")},
    "/api/editions/place": _WITH_EDITION,
    "/api/editions/country": _WITH_EDITION,
    "/api/editions/repaint": _WITH_EDITION,
    "/api/series": SERIES_BODY_LIMIT,
    **{
        f"/api/editions/upload/{kind}": _WITH_EDITION + megabytes * 2**20 * 4 // 3
        for kind, megabytes in (MEGABYTES | {"map": MEGABYTES["map"] + MAX_BOUNDARIES_MB}).items()
    },
}
"""In bytes, for the routes that take more than a message, and then only with the console's key."""

EditionName = Annotated[str, Field(min_length=1, max_length=80)]


@dataclass(frozen=True, slots=True)
class Shelf:
    """A game's editions, by name, and what can be uploaded for it."""

    examples: list[str]
    saved: list[str]
    has_cards: bool
    has_map: bool
    megabytes: dict[str, int]
    has_series: bool
    country: CountryChoices | None
    """For a game that builds an edition for a country."""


@dataclass(frozen=True, slots=True)
class Wording:
    """What the room's edition changes on screens."""

    messages: dict[str, dict[str, str]]
    """By language, and then by key."""
    phrases: dict[str, dict[str, str]]
    """Its translations, by language and then by its own text in lower case."""
    scenery: str | None


class EditionFile(BaseModel):
    game: Short
    name: EditionName
    text: EditionText


class EditionDraft(EditionFile):
    preset: Short
    changes: Annotated[dict[Short, Setting], Field(max_length=1000)] = {}
    """By the keys of the form's controls."""


class KitOrder(BaseModel):
    game: Short
    preset: Short
    edition: EditionText | None = None
    language: Short
    paper: Literal["a4", "letter"]
    teams: Teams | None = None
    team_size: TeamSize | None = None
    """Like `teams`, in place of the edition's own."""


class BoundaryUpload(Base64File):
    """GeoJSON."""


class Upload(Base64File):
    game: Short
    text: EditionText = ""
    """The edition that cards or a map go into."""
    bbox: tuple[float, float, float, float] | None = None
    water: Literal["auto", "sea", "river"] = "auto"
    no_data: Literal["auto", "sea", "outside"] = "auto"
    hex_metres: int | None = None
    districts: int | None = None
    boundaries: BoundaryUpload | None = None
    name_property: Annotated[str, Field(max_length=80)] = ""
    """Which property of the boundaries holds their names."""


class MapEditOrder(BaseModel):
    brush: MapBrush
    longitude: Annotated[float, Field(ge=-200, le=200)]
    latitude: Annotated[float, Field(ge=-90, le=90)]
    hex_metres: Annotated[float, Field(ge=1, le=20_000)]
    """Like the two before, of the hex as it was when it was changed."""
    value: Annotated[str, Field(max_length=80)] = ""


class RepaintOrder(BaseModel):
    game: Short
    text: EditionText
    edits: Annotated[list[MapEditOrder], Field(max_length=10_000)]


PlaceLevel = Annotated[float, Field(ge=-1e12, le=1e12)]
PlaceYear = Annotated[int, Field(ge=1000, le=2999)]


class PlaceOrder(BaseModel):
    game: Short
    text: EditionText
    """The edition that the place goes into."""
    name: Annotated[str, Field(max_length=80)]
    unit: Annotated[str, Field(max_length=24)]
    danger: PlaceLevel
    source: Annotated[str, Field(max_length=255)]
    peaks: Annotated[list[tuple[PlaceYear, PlaceLevel]], Field(min_length=1, max_length=700)]
    part_years: Annotated[list[PlaceYear], Field(max_length=700)]
    """Like `peaks`, as `/api/series` gives them."""


class HazardOrder(BaseModel):
    id: Short
    every: Annotated[int, Field(ge=1, le=1000)]
    """It strikes about one year in so many."""
    force: Force
    name: Annotated[str, Field(max_length=80)] = ""


class CountryOrder(BaseModel):
    game: Short
    text: EditionText = ""
    """An edition whose translations and wording are to be kept."""
    name: Annotated[str, Field(max_length=80)]
    hazards: Annotated[list[HazardOrder], Field(max_length=100)]
    goals: Annotated[list[Short], Field(max_length=100)]
    """Like `hazards`, out of those in the shelf's `country`."""


@_console.get("")
async def shelf(game: str, server: Server, owner: Facilitator) -> Shelf:
    found = find_game(game)
    editing, saved = editing_of(found), await server.rooms.store.edition_names(owner, found.name)
    limits = {str(kind): megabytes for kind, megabytes in MEGABYTES.items()}
    limits["boundaries"] = MAX_BOUNDARIES_MB
    cards, maps = bool(editing.tables), bool(editing.from_map)
    series, country = bool(editing.from_series), editing.country
    choices = country.choices() if country else None
    return Shelf(example_names(found), saved, cards, maps, limits, series, choices)


@_console.get("/built-in")
def built_in(game: str, example: str | None = None) -> str:
    """The text of the standard edition, or of an example."""
    return edition_text(find_game(game), example)


@_console.get("/saved")
async def saved(game: str, name: str, server: Server, owner: Facilitator) -> str:
    text = await server.rooms.store.edition(owner, find_game(game).name, name)
    if text is None:
        raise Refusal(
            "bad_settings", cause=because("that edition has been deleted", "console.fault.deleted")
        )
    return text


@_console.post("/saved")
async def save(document: EditionFile, server: Server, owner: Facilitator) -> str:
    """In place of any with the same name. Answers with the name, tidied."""
    game, name = find_game(document.game), clean_text(document.name)
    if not name:
        raise Refusal(
            "bad_settings", cause=because("an edition needs a name", "console.fault.needs_name")
        )
    await server.rooms.editor.run(jobs.edition_values, game.name, None, document.text, owner=owner)
    await server.rooms.store.save_edition(owner, game.name, name, document.text)
    return name


@_console.delete("/saved", status_code=204)
async def delete(game: str, name: str, server: Server, owner: Facilitator) -> None:
    await server.rooms.store.save_edition(owner, find_game(game).name, name, None)


@_console.post("/look", response_model=Look)
async def look(draft: EditionDraft, server: Server, owner: Facilitator) -> Response:
    """The edition after the changes: its problems, or else how it plays."""
    found = await server.rooms.editor.run(
        jobs.look,
        draft.game,
        draft.preset,
        draft.text,
        clean_text(draft.name),
        draft.changes,
        owner=owner,
    )
    return as_json(found)


@_console.post("/upload/{kind}", response_model=Uploaded)
async def upload(kind: UploadKind, file: Upload, server: Server, owner: Facilitator) -> Response:
    """An edition of up to 1 MB, cards of up to 10 MB, or a map of up to 32 MB."""
    boundaries = None
    if sent := file.boundaries:
        boundaries = BoundaryFile(clean_text(sent.name), sent.data, file.name_property)
    request = MapRequest(
        file.bbox,
        file.water,
        hex_metres=file.hex_metres,
        districts=file.districts,
        no_data=file.no_data,
        boundaries=boundaries,
    )
    found = await server.rooms.editor.run(
        jobs.upload,
        kind,
        file.game,
        file.text,
        clean_text(file.name),
        file.data,
        request,
        owner=owner,
    )
    return as_json(found)


@_console.post("/repaint", response_model=Repainted)
async def repaint(order: RepaintOrder, server: Server, owner: Facilitator) -> Response:
    """The edition after these changes to its map, which must be of a real place."""
    edits = [
        MapEdit(each.brush, each.longitude, each.latitude, each.hex_metres, clean_text(each.value))
        for each in order.edits
    ]
    found = await server.rooms.editor.run(jobs.repaint, order.game, order.text, edits, owner=owner)
    return as_json(found)


@_console.post("/place", response_model=Uploaded)
async def place(order: PlaceOrder, server: Server, owner: Facilitator) -> Response:
    """The edition with the odds of a gauge's record."""
    name, unit, source = map(clean_text, (order.name, order.unit, order.source))
    if not name:
        raise Refusal(
            "bad_settings", cause=because("a place needs a name", "console.fault.needs_name")
        )
    record = PlaceRecord(name, unit, order.danger, source, dict(order.peaks), order.part_years)
    found = await server.rooms.editor.run(
        jobs.put_place, order.game, order.text, record, owner=owner
    )
    return as_json(found)


@_console.post("/country", response_model=Uploaded)
async def country(order: CountryOrder, server: Server, owner: Facilitator) -> Response:
    """An edition with this country's hazards and goals. `/look` then has bots try it."""
    hazards = [CountryHazard(e.id, e.every, e.force, clean_text(e.name)) for e in order.hazards]
    answers = CountryAnswers(clean_text(order.name), hazards, order.goals)
    found = await server.rooms.editor.run(
        jobs.put_country, order.game, order.text, answers, owner=owner
    )
    return as_json(found)


@_console.post("/workbook")
async def workbook(document: EditionFile, server: Server, owner: Facilitator) -> Response:
    """The edition's cards, with a sheet for each table."""
    data = await server.rooms.editor.run(jobs.workbook, document.game, document.text, owner=owner)
    return Response(data, media_type=XLSX)


@_console.post("/kit")
async def kit(order: KitOrder, request: Request, server: Server, owner: Facilitator) -> Response:
    """A print-and-play kit, as `riskroom print` makes it."""
    game = find_game(order.game)
    edition = await server.rooms.editor.edition(game, order.preset, order.edition, owner=owner)
    edition = sized_for(game, edition, order.teams, order.team_size)
    terms = game.name, edition, server.languages.chosen(owner, order.language), order.paper
    printing = server.rooms.workers.run(Order("kit", owner), jobs.kit, *terms)
    return Response(await while_wanted(request, printing), media_type="application/pdf")


@router.get("/rooms/{code}/wording")
async def wording(
    code: str, screen: Screen, server: Server, key: Key, table: int | None = None
) -> Wording:
    room = (await server.rooms.find(code)).room
    sender = server.keys.sender(room, screen, key)
    edition, everything = edition_for(room, sender, table), sender.role == "console"
    messages = {
        language: {
            name: message
            for name, message in reworded(edition, language).items()
            if everything or not is_for_facilitator(name)
        }
        for language in edition.wording
    }
    return Wording(messages, edition.translations, edition.scenery)


router.include_router(_console)
