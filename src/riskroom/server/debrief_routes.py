"""Routes for after the game: slides, each player's story, replays, reports and exports."""

import asyncio
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Response

from riskroom import text
from riskroom.engine.charts import abridged
from riskroom.engine.insights import Slide
from riskroom.reports import polls
from riskroom.rooms.file import RoomFile, room_file
from riskroom.rooms.recall import Recall, recall, replayed
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.viewing import Viewing
from riskroom.rooms.views import SeatView
from riskroom.server.context import Facilitator, Key, Server, console_only
from riskroom.server.wire import to_json

router = APIRouter(prefix="/api", tags=["debrief"])

Index = Annotated[int, Path(ge=0)]
Onlooker = Literal["console", "projector"]

MOST_ROWS = 10
_DOWNLOADS = {
    "report.html": "text/html",
    "tables.xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "tables.zip": "application/zip",
    "city.geojson": "application/geo+json",
}


@dataclass(frozen=True, slots=True)
class Shown:
    slide: Slide
    left_out: int
    """Rows of its chart that would not fit on a screen."""


@dataclass(frozen=True, slots=True)
class Written:
    """Something that a person wrote, for the facilitator to approve."""

    slide: str
    person: int
    topic: str
    text: str
    approved: bool


@dataclass(frozen=True, slots=True)
class Deck:
    slides: list[Shown]
    remarks: list[Written]


def _shown(slide: Slide) -> Shown:
    chart, left_out = abridged(slide.chart, MOST_ROWS)
    return Shown(replace(slide, chart=chart), left_out)


def _json(value: object) -> Response:
    return Response(to_json(value), media_type="application/json")


@router.get("/rooms/{code}/debrief", response_model=Deck)
async def debrief(code: str, screen: Onlooker, server: Server, key: Key) -> Response:
    """Once every game is over. The projector gets only the slide that is being presented."""
    host = await server.hub.find(code)
    server.keys.sender(host.room, screen, key)
    async with host.saved_room() as room:
        showing = room.showing
    if screen == "projector" and showing is None:
        return _json(Deck([], []))
    file, slides = await server.hub.debriefer.deck(host, named=bool(showing and showing.named))
    if screen == "console":
        return _json(Deck(list(map(_shown, slides)), _remarks(file)))
    assert showing is not None
    slides = [slide for slide in slides if slide.id == showing.slide]
    for question in file.survey.asked("live"):
        if showing.slide == f"live.{question.id}" and question.kind != "text":
            slides = slides if showing.results else [polls.concealed(slides[0], question)]
    return _json(Deck(list(map(_shown, slides)), []))


def _remarks(file: RoomFile) -> list[Written]:
    topics = ((f"{each.when}.{each.question}", each) for each in file.answers if each.text)
    return [
        *(Written(topic, each.person, topic, each.text, each.approved) for topic, each in topics),
        *(
            Written("actions", each.person, f"action.{each.number}", each.text, each.approved)
            for each in file.actions
        ),
    ]


@router.get(
    "/rooms/{code}/tables/{table}/seats",
    response_model=list[SeatView],
    dependencies=[Depends(console_only)],
)
async def sheet(code: str, table: Index, server: Server) -> Response:
    """Every seat's view, in a room that plays on paper."""
    async with (await server.hub.find(code)).saved_room() as room:
        found, viewing = room.table(table), Viewing(room)
        if room.settings.purpose != "paper":
            raise Refusal("not_allowed")
        return _json([viewing.seat(found, seat) for seat in found.match.seats])


@router.get("/rooms/{code}/tables/{table}/seats/{seat}/story", response_model=Deck)
async def story(code: str, table: Index, seat: Index, server: Server, key: Key) -> Response:
    """For the phone that holds the seat, once its game is over."""
    host = await server.hub.find(code)
    device = server.keys.sender(host.room, "player", key).device
    slides = await server.hub.debriefer.story(host, device, table, seat)
    return _json(Deck([Shown(slide, 0) for slide in slides], []))


@router.get("/rooms/{code}/tables/{table}/steps/{steps}", response_model=Recall)
async def step(
    code: str, table: Index, steps: Index, screen: Onlooker, server: Server, key: Key
) -> Response:
    """A finished table after so many steps. The projector gets only what is being presented."""
    host = await server.hub.find(code)
    server.keys.sender(host.room, screen, key)
    async with host.saved_room() as room:
        showing, found = room.showing, room.table(table)
        if screen == "projector" and not (showing and showing.replay == (table, steps)):
            raise Refusal("moved_on")
        if not found.match.finished:
            raise Refusal("not_over")
        match = found.match  # Going back replaces a table's match, so this one stays as it is.
    then = await asyncio.to_thread(replayed, match, steps)
    async with host.saved_room() as room:
        tells_moves = screen == "console" or bool(showing and showing.named)
        return _json(recall(room, room.table(table), match, then, tells_moves=tells_moves))


@router.get("/downloads/{file}", dependencies=[Depends(console_only)])
async def download(
    file: Literal["report.html", "tables.xlsx", "tables.zip", "city.geojson"],
    rooms: Annotated[str, Query(max_length=1000, description="Codes, with commas between.")],
    server: Server,
    owner: Facilitator,
    names: bool = False,
    language: str = text.FALLBACK,
) -> Response:
    """As `riskroom report` and `riskroom export` write them. Several rooms are compared."""
    files = []
    for code in dict.fromkeys(rooms.split(",")):
        await server.hub.check_owner(code, owner)
        async with (await server.hub.find(code)).saved_room() as room:
            files.append(room_file(room))
    body = await server.hub.slow.call(
        "reports.writing:written", file.split(".")[1], files, names, text.known(language)
    )
    name = files[0].code if len(files) == 1 else "rooms"
    saved_as = {"Content-Disposition": f'attachment; filename="riskroom-{name}-{file}"'}
    return Response(body, 200, saved_as, _DOWNLOADS[file])
