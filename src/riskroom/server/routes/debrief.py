"""Routes for after the game: slides, each player's story, replays, reports and exports."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from riskroom import text
from riskroom.reports.paging import Shown
from riskroom.reports.played_room import pseudonym
from riskroom.reports.short import minutes_left
from riskroom.rooms.cleaning import clean_code
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.slices import in_slices
from riskroom.rooms.views.replay import ReplayView, replay_view, replayed
from riskroom.server import clock, jobs
from riskroom.server.debrief_views import DebriefView, Wanted
from riskroom.server.routes.answers import XLSX, as_json, attachment
from riskroom.server.routes.context import Codes, Facilitator, Index, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.workers import Order

router = APIRouter(prefix="/api", tags=["debrief"])

Onlooker = Literal["console", "projector"]

_DOWNLOADS: dict[str, tuple[Literal["html", "xlsx", "zip", "geojson"], str]] = {
    "report.html": ("html", "text/html"),
    "tables.xlsx": ("xlsx", XLSX),
    "tables.zip": ("zip", "application/zip"),
    "city.geojson": ("geojson", "application/geo+json"),
}


@router.get("/rooms/{code}/debrief", response_model=DebriefView)
async def debrief(code: str, screen: Onlooker, server: Server, key: Key) -> Response:
    """Once every game is over. The projector gets only the slide that is being presented."""
    writer = await server.rooms.find(code)
    server.keys.sender(writer.room, screen, key)
    async with writer.saved_room() as room:
        showing = room.showing
        minutes = minutes_left(room, clock.now())
    if screen == "projector" and showing is None:
        return as_json(DebriefView([], []))
    wanted = Wanted(showing, minutes, whole=screen == "console")
    return as_json(await server.rooms.debriefs.view(writer, wanted))


@router.get("/rooms/{code}/tables/{table}/seats/{seat}/story", response_model=DebriefView)
async def story(code: str, table: Index, seat: Index, server: Server, key: Key) -> Response:
    """For the phone that holds the seat, once its game is over."""
    writer = await server.rooms.find(code)
    device = server.keys.sender(writer.room, "player", key).device
    slides = await server.rooms.debriefs.story(writer, device, table, seat)
    return as_json(DebriefView([Shown(slide) for slide in slides], []))


@router.get("/rooms/{code}/tables/{table}/steps/{steps}", response_model=ReplayView)
async def step(
    code: str, table: Index, steps: Index, screen: Onlooker, server: Server, key: Key
) -> Response:
    """A finished table after so many steps. The projector gets only what is being presented."""
    writer = await server.rooms.find(code)
    server.keys.sender(writer.room, screen, key)
    async with writer.saved_room() as room:
        showing, found = room.showing, room.table(table)
        if screen == "projector" and not (showing and showing.replay == (table, steps)):
            raise Refusal("moved_on")
        if not found.match.finished:
            raise Refusal("not_over")
        match = found.match  # Going back replaces a table's match, so this one stays as it is.
    then = await in_slices(replayed, match, steps)
    async with writer.saved_room() as room:
        tells_moves = screen == "console" or bool(showing and showing.named)
        names, consent_of = room.personal.names, room.personal.consent_of
        if screen == "projector":
            names = {
                person: name if room.survey.takes_part(consent_of(person)) else pseudonym(person)
                for person, name in names.items()
            }
        found = room.table(table)
        return as_json(
            await in_slices(
                replay_view, room, found, match, then, tells_moves=tells_moves, people=names
            )
        )


@router.get("/downloads/{file}", dependencies=[Depends(console_only)])
async def download(
    file: Literal["report.html", "tables.xlsx", "tables.zip", "city.geojson"],
    rooms: Codes,
    request: Request,
    server: Server,
    owner: Facilitator,
    names: bool = False,
    language: str = text.FALLBACK,
    ids: Annotated[bool, Query(description="Tables give participant ids.")] = False,
) -> Response:
    """As `riskroom report` and `riskroom export` write them. Several rooms are compared."""
    files, (format, media_type) = {}, _DOWNLOADS[file]
    for code in dict.fromkeys(rooms.split(",")):
        await server.rooms.check_owner(code, owner)
        files[clean_code(code)] = await server.rooms.handed_over(code)
    order = Order("download", owner, ",".join(files), file)
    terms = format, [*files.values()], names, server.languages.known(owner, language), ids
    writing = server.rooms.workers.run(order, jobs.write_download, *terms)
    name = order.room if len(files) == 1 else "rooms"
    return attachment(await while_wanted(request, writing), media_type, f"riskroom-{name}-{file}")
