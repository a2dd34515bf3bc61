"""Routes for a course or a study: class lists, who took part, and saved set-ups."""

import asyncio
import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AwareDatetime

from riskroom.authoring.messages import Message
from riskroom.files.ids import Listed
from riskroom.games import find_game
from riskroom.reports.participation import FileShape, Register
from riskroom.rooms.cleaning import clean_code, clean_text
from riskroom.rooms.handlers.participants import set_class_list
from riskroom.rooms.room import Room
from riskroom.rooms.set_up import SetUp, set_up_of
from riskroom.rooms.settings import Settings
from riskroom.rooms.slices import in_slices
from riskroom.rooms.views.participation import Participant, participants
from riskroom.server import jobs
from riskroom.server.amending import amended
from riskroom.server.parcels import in_parts
from riskroom.server.routes.answers import XLSX, attachment
from riskroom.server.routes.console import RoomLinks, Title, links_to
from riskroom.server.routes.context import Codes, Context, Facilitator, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.routes.uploading import SentFile, UploadRoute
from riskroom.server.workers import Order

router = APIRouter(
    prefix="/api", tags=["console"], dependencies=[Depends(console_only)], route_class=UploadRoute
)

UPLOAD_PATH = re.compile(r"/api/(rooms/[^/]+/class-list|set-ups/\w+)")
UPLOAD_BYTES = 10 * 2**20 * 4 // 3 + 2**16
MAX_MISSING = 200


class OpenSetUp(SentFile):
    title: Title | None = None
    """With none, the one that was saved."""
    closes: AwareDatetime | None = None
    """For homework."""


@dataclass(frozen=True, slots=True)
class ListUploaded:
    people: int
    problems: list[Message]
    """With any, nothing has changed."""


@dataclass(frozen=True, slots=True)
class LoadedSetUp:
    title: str
    settings: Settings
    arms: list[str]
    digest: str
    saved_digest: str


@router.post("/rooms/{code}/class-list")
async def upload_class_list(
    code: str, file: SentFile, request: Request, server: Server, owner: Facilitator
) -> ListUploaded:
    """A roster, as CSV or a workbook, in place of any earlier one. Only those on it can join."""
    order = Order("upload", owner, clean_code(code), "class-list")
    reading = server.rooms.workers.run(
        order, jobs.read_class_list, clean_text(file.name), file.data
    )
    read = await while_wanted(request, reading)
    if read.problems:
        return ListUploaded(0, read.problems)
    await _set_class_list(server, code, read.people)
    return ListUploaded(len(read.people), [])


@router.delete("/rooms/{code}/class-list", status_code=204)
async def erase_class_list(code: str, server: Server) -> None:
    await _set_class_list(server, code, [])


async def _set_class_list(server: Context, code: str, people: list[Listed]) -> None:
    writer = await server.rooms.find(code)
    await amended(writer, lambda room, now: set_class_list(room, now, people))


@router.get("/rooms/{code}/class-list/missing")
async def missing(code: str, server: Server) -> list[Listed]:
    """The first 200 on the class list who have not joined."""
    async with (await server.rooms.find(code)).saved_room() as room:
        people = await _participants(room)
    return [each.listed for each in people if each.listed and each.joined_at is None][:MAX_MISSING]


@router.get("/downloads/participation.csv")
async def participation(
    rooms: Codes,
    request: Request,
    server: Server,
    owner: Facilitator,
    shape: FileShape = "plain",
    points: Annotated[int, Query(ge=1, le=1000, description="A finisher's grade.")] = 100,
) -> Response:
    """Who took part, whatever they said to research consent. Moodle and Canvas import their
    shapes as grades."""
    return await _participation(request, server, owner, rooms, "csv", shape, points)


@router.get("/downloads/participation.xlsx")
async def participation_workbook(
    rooms: Codes, request: Request, server: Server, owner: Facilitator
) -> Response:
    """The same as a workbook, in which Excel keeps the zeros in front of ids."""
    return await _participation(request, server, owner, rooms, "xlsx", "plain", 0)


async def _participation(
    request: Request,
    server: Context,
    owner: str,
    rooms: str,
    kind: Literal["csv", "xlsx"],
    shape: FileShape,
    points: int,
) -> Response:
    codes, registers = list(dict.fromkeys(map(clean_code, rooms.split(",")))), []
    for code in codes:
        await server.rooms.check_owner(code, owner)
        async with (await server.rooms.find(code)).saved_room() as room:
            people = await _participants(room)
        parts: Any = await in_slices(in_parts, people)
        registers.append(Register(room.code, room.title, parts))
    order = Order("download", owner, ",".join(codes), f"participation.{kind}")
    writing = server.rooms.workers.run(
        order, jobs.participation_file, kind, registers, shape, points
    )
    body = await while_wanted(request, writing)
    name = f"riskroom-{order.room if len(codes) == 1 else 'rooms'}-participation"
    name += "" if shape == "plain" else f"-{shape}"
    return attachment(body, "text/csv" if kind == "csv" else XLSX, f"{name}.{kind}")


async def _participants(room: Room) -> list[Participant]:
    return await in_slices(lambda: list(participants(room)))


@router.get("/rooms/{code}/set-up", response_model=SetUp)
async def save_set_up(code: str, server: Server) -> Response:
    """Its settings, editions, questions and consent text as they now stand, with their digest."""
    async with (await server.rooms.find(code)).saved_room() as room:
        set_up = set_up_of(room)
    text = await asyncio.to_thread(set_up.to_json)
    return attachment(text.encode(), "application/json", f"riskroom-{room.code}-set-up.json")


@router.post("/set-ups/read")
async def read_set_up(file: SentFile, server: Server, owner: Facilitator) -> LoadedSetUp:
    read = await server.rooms.editor.run(
        jobs.read_set_up, clean_text(file.name), file.data, owner=owner
    )
    found = read.set_up
    arms = [arm.name for arm in found.arms]
    return LoadedSetUp(found.title, found.settings, arms, found.digest, read.saved_digest)


@router.post("/set-ups/open", status_code=201)
async def open_set_up(file: OpenSetUp, server: Server, owner: Facilitator, key: Key) -> RoomLinks:
    read = await server.rooms.editor.run(
        jobs.read_set_up, clean_text(file.name), file.data, owner=owner
    )
    found = read.set_up
    settings = found.settings.model_copy(update={"closes": file.closes})
    kind = find_game(settings.game).edition_type
    edition = None if found.edition is None else kind.model_validate(found.edition)
    title = found.title if file.title is None else file.title
    writer = await server.rooms.open(title, settings, edition, owner, found.arms)
    return await links_to(server, writer, key)
