"""Routes for the facilitator alone."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Path, Response
from pydantic import BaseModel, Field

from riskroom.engine.hosting import Layout
from riskroom.engine.questions import Question
from riskroom.games import find_game, game_names
from riskroom.rooms.file import RoomFile, room_file
from riskroom.rooms.planning import Plan, plan
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import MAX_PEOPLE, PerSeat, Settings
from riskroom.rooms.viewing import Viewing
from riskroom.rooms.views import SeatView
from riskroom.server.context import Facilitator, Key, Server, console_only
from riskroom.server.editor import EditionText
from riskroom.server.host import Host
from riskroom.server.wire import to_json
from riskroom.store.store import Listing

router = APIRouter(prefix="/api", tags=["console"], dependencies=[Depends(console_only)])

Index = Annotated[int, Path(ge=0)]


@dataclass(frozen=True, slots=True)
class GameInfo:
    name: str
    presets: list[str]
    """The one for rooms first."""
    layout: Layout
    meets: bool
    """Its tables can be kept together."""
    least_teams: int
    team_sizes: tuple[int, int]
    competition: str | None
    """The preset of its strategy competition, if it has one."""
    questions: Sequence[Question]
    """Its own, for before and after."""
    has_map: bool


class Session(BaseModel):
    game: str
    preset: str
    people: Annotated[int, Field(ge=1, le=MAX_PEOPLE)]
    phones: Annotated[int, Field(ge=1, le=MAX_PEOPLE)]
    minutes: Annotated[int, Field(ge=1, le=24 * 60)]
    per_seat: PerSeat = 1
    edition: EditionText | None = None


class NewRoom(BaseModel):
    title: Annotated[str, Field(max_length=80)] = ""
    settings: Settings
    edition: EditionText | None = None
    """In place of the standard one. The preset applies on top of it."""


@dataclass(frozen=True, slots=True)
class RoomLinks:
    code: str
    projector_key: str


@router.get("/games")
async def games() -> list[GameInfo]:
    """Games for a whole hall come first: they are the easiest to start with."""
    found = []
    for game in map(find_game, game_names()):
        hosting, sizes = game.hosting, game.hosting.team_sizes
        presets = [hosting.preset, *(name for name in game.presets if name != hosting.preset)]
        found.append(
            GameInfo(
                game.name,
                presets,
                hosting.layout,
                hosting.meeting is not None,
                hosting.least_teams,
                (sizes[0], sizes[-1]),
                game.contest and next(iter(game.presets)),
                game.insights.questions(game.edition(hosting.preset)),
                game.insights.features is not None,
            )
        )
    return sorted(found, key=lambda game: get_args(Layout).index(game.layout))


@router.post("/plan")
async def propose(session: Session, server: Server) -> Plan:
    """Teams and timers that leave a third of the session for discussion."""
    game = find_game(session.game)
    edition = await server.hub.editor.edition(game, session.preset, session.edition)
    return plan(game, edition, **session.model_dump(exclude={"game", "preset", "edition"}))


@router.get("/rooms")
async def rooms(server: Server, owner: Facilitator) -> list[Listing]:
    return await server.hub.store.listings(owner)


@router.post("/rooms", status_code=201)
async def open_room(new: NewRoom, server: Server, owner: Facilitator, key: Key) -> RoomLinks:
    settings, hub = new.settings, server.hub
    if settings.purpose == "competition" and new.edition is not None:
        raise Refusal("bad_settings", cause="a strategy competition uses the standard edition")
    edition = await hub.editor.edition(find_game(settings.game), settings.preset, new.edition)
    return await _links(server, await hub.open(new.title, settings, edition, owner), key)


@router.get("/rooms/{code}")
async def room_links(code: str, server: Server, key: Key) -> RoomLinks:
    return await _links(server, await server.hub.find(code), key)


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(code: str, server: Server) -> None:
    await server.hub.delete(code)


@router.get("/rooms/{code}/file", response_model=RoomFile)
async def download(code: str, server: Server) -> Response:
    """The room's file, which `riskroom replay` reads. In mid-game it holds secrets."""
    async with (await server.hub.find(code)).saved_room() as room:
        file = room_file(room)
    saved_as = {"Content-Disposition": f'attachment; filename="riskroom-{file.code}.json"'}
    return Response(await asyncio.to_thread(file.to_json), 200, saved_as, "application/json")


@router.get("/rooms/{code}/tables/{table}/seats/{seat}", response_model=SeatView)
async def seat_view(code: str, table: Index, seat: Index, server: Server) -> Response:
    """What this seat's phone shows, so that the facilitator can decide for it."""
    async with (await server.hub.find(code)).saved_room() as room:
        view = Viewing(room).seat(room.table(table, seat), seat)
    return Response(to_json(view), media_type="application/json")


async def _links(server: Server, host: Host, key: str) -> RoomLinks:
    return RoomLinks(host.room.code, await server.keys.projector(host.room, key))
