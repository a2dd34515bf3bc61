"""Routes for the facilitator alone."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from riskroom.authoring.layouts import LayoutName
from riskroom.authoring.questions import Question
from riskroom.engine.causes import cause_of
from riskroom.engine.errors import BadEdition
from riskroom.games import find_game, game_names
from riskroom.rooms.arms import MAX_ARMS, Arm
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.file import RoomFile
from riskroom.rooms.proposal import Proposal, propose
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.set_up import set_up_of
from riskroom.rooms.settings import MAX_MINUTES, MAX_PEOPLE, PerSeat, Settings
from riskroom.rooms.slices import in_slices
from riskroom.rooms.views.shapes import SeatView
from riskroom.rooms.views.tables import TableViews
from riskroom.server import jobs
from riskroom.server.editor import EditionText
from riskroom.server.handing_over import is_small, whole_file
from riskroom.server.routes.answers import as_json, attachment
from riskroom.server.routes.context import Facilitator, Index, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.workers import Order
from riskroom.server.writer import RoomWriter
from riskroom.store.store import Listing

router = APIRouter(prefix="/api", tags=["console"], dependencies=[Depends(console_only)])

Title = Annotated[str, Field(max_length=80)]


@dataclass(frozen=True, slots=True)
class GameInfo:
    name: str
    presets: list[str]
    """The one for rooms first."""
    layout: LayoutName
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
    phones: Annotated[int, Field(ge=0, le=MAX_PEOPLE)]
    """With none, the plan is for playing on paper."""
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES)]
    per_seat: PerSeat = 1
    edition: EditionText | None = None


class NewArm(BaseModel):
    name: Annotated[str, Field(max_length=40)]
    preset: str
    edition: EditionText | None = None


class NewRoom(BaseModel):
    title: Title = ""
    settings: Settings
    edition: EditionText | None = None
    """In place of the standard one. The preset applies on top of it."""
    arms: Annotated[list[NewArm], Field(max_length=MAX_ARMS)] = []
    """For a study: two or more, in place of `edition` and the settings' preset."""


class RunAgain(BaseModel):
    title: Title | None = None
    """With none, the old room's."""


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
    return sorted(found, key=lambda game: get_args(LayoutName).index(game.layout))


@router.post("/plan")
async def proposal(session: Session, server: Server, owner: Facilitator) -> Proposal:
    """Teams and timers that leave a third of the session for discussion."""
    game = find_game(session.game)
    edition = await server.rooms.editor.edition(game, session.preset, session.edition, owner=owner)
    return propose(game, edition, **session.model_dump(exclude={"game", "preset", "edition"}))


@router.get("/rooms")
async def rooms(server: Server, owner: Facilitator) -> list[Listing]:
    return await server.rooms.store.listings(owner)


@router.post("/rooms", status_code=201)
async def open_room(new: NewRoom, server: Server, owner: Facilitator, key: Key) -> RoomLinks:
    settings, rooms = new.settings, server.rooms
    edition = await rooms.editor.edition(
        find_game(settings.game), settings.preset, new.edition, owner=owner
    )
    arms = [await _arm(server, owner, settings.game, arm) for arm in new.arms]
    return await links_to(server, await rooms.open(new.title, settings, edition, owner, arms), key)


async def _arm(server: Server, owner: str, game: str, arm: NewArm) -> Arm:
    name = clean_text(arm.name)
    try:
        edition = await server.rooms.editor.edition(
            find_game(game), arm.preset, arm.edition, owner=owner
        )
    except BadEdition as error:
        raise Refusal(
            "bad_settings", cause=cause_of(error).within(name, f"in the arm {name!r}, ")
        ) from None
    return Arm(name, arm.preset.lower(), edition.model_dump(mode="json"))


@router.post("/rooms/{code}/again", status_code=201)
async def run_again(
    code: str, again: RunAgain, server: Server, owner: Facilitator, key: Key
) -> RoomLinks:
    """A new room with this one's settings, edition, questions and consent as they now stand."""
    async with (await server.rooms.find(code)).saved_room() as room:
        settings = set_up_of(room).settings
        title, edition = room.title if again.title is None else again.title, room.edition
    return await links_to(
        server, await server.rooms.open(title, settings, edition, owner, room.arms.all), key
    )


@router.get("/rooms/{code}")
async def room_links(code: str, server: Server, key: Key) -> RoomLinks:
    return await links_to(server, await server.rooms.find(code), key)


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(code: str, server: Server) -> None:
    await server.rooms.delete(code)


@router.get("/rooms/{code}/file", response_model=RoomFile)
async def download(code: str, request: Request, server: Server, owner: Facilitator) -> Response:
    """The room's file, which `riskroom replay` reads. In mid-game it holds secrets."""
    file = await server.rooms.file(code)
    if is_small(file):  # It is written sooner than a worker starts.
        body = await asyncio.to_thread(jobs.write_room_file, file)
    else:
        order = Order("download", owner, file.code, "file")
        handed = await in_slices(whole_file, file)
        writing = server.rooms.workers.run(order, jobs.write_room_file, handed)
        body = await while_wanted(request, writing)
    return attachment(body, "application/json", f"riskroom-{file.code}.json")


@router.get("/rooms/{code}/tables/{table}/seats/{seat}", response_model=SeatView)
async def seat_view(code: str, table: Index, seat: Index, server: Server) -> Response:
    """What this seat's phone shows, so that the facilitator can decide for it."""
    async with (await server.rooms.find(code)).saved_room() as room:
        view = TableViews(room).seat(room.table(table, seat), seat)
    return as_json(view)


async def links_to(server: Server, writer: RoomWriter, key: str) -> RoomLinks:
    return RoomLinks(writer.room.code, await server.keys.projector(writer.room, key))
