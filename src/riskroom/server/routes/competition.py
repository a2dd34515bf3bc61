"""Routes of a strategy competition: checking an entry, and the organiser's files and list."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from riskroom import text as catalogues
from riskroom.authoring.contest import Repair, Review
from riskroom.authoring.messages import Message
from riskroom.competition.english_only import EnglishOnly, english_only
from riskroom.competition.submissions import Columns, IntakeNote, Unreadable
from riskroom.competition.uploads import Taken, take_in
from riskroom.engine.errors import BadEntry
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.commands import EntryText
from riskroom.rooms.entry_history import stamp
from riskroom.rooms.file import room_file
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.slices import in_slices
from riskroom.rooms.views.league import LeagueRow, league_row
from riskroom.rooms.ways.competition import check_open, in_play, name_behind
from riskroom.server import jobs
from riskroom.server.amending import amended
from riskroom.server.handing_over import whole_file
from riskroom.server.routes.answers import as_json, attachment
from riskroom.server.routes.context import Facilitator, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.routes.uploading import Base64File, UploadRoute, refusing_bad_base64
from riskroom.server.wire import Problem
from riskroom.server.workers import JobProgress, Order
from riskroom.server.writer import RoomWriter

router = APIRouter(
    prefix="/api/rooms/{code}/competition", tags=["competition"], route_class=UploadRoute
)

MAX_UPLOAD_MB = 30
MAX_READINGS = 20
"""In one request."""
UPLOAD_PATH = re.compile(r"/api/rooms/[^/]+/competition/upload")
UPLOAD_BYTES = MAX_UPLOAD_MB * 2**20 * 4 // 3 + 2**16

Heading = Annotated[str, Field(max_length=2000)]


class Draft(BaseModel):
    text: EntryText
    trial: bool = False
    """Also play it against the reference entries."""


@dataclass(frozen=True, slots=True)
class Fault:
    line: int | None
    cause: str
    suggestions: tuple[str, ...]
    repair: Repair | None
    english_only: EnglishOnly | None
    """For an entry that was typed in another language."""

    @classmethod
    def of(cls, error: BadEntry) -> "Fault":
        notice = english_only(error.repair.language) if error.repair else None
        return cls(error.line, error.cause, error.suggestions, error.repair, notice)


@dataclass(frozen=True, slots=True)
class TryOut:
    entries: int
    row: LeagueRow


@dataclass(frozen=True, slots=True)
class Checked:
    """Either a review, or the fault that kept the entry from being read."""

    review: Review | None = None
    trial: TryOut | None = None
    fault: Fault | None = None


@dataclass(frozen=True, slots=True)
class ListedEntry:
    person: int
    name: str
    email: str
    id: str
    text: str
    sent: str | None
    """The person's own latest text, if `text` is the organiser's."""
    stamp: int
    fault: Message | None
    """Why the person's own text cannot be played as it came."""
    dropped: bool
    overtaken: bool
    """They have sent another since the organiser changed or dropped it."""


class WantedReadings(BaseModel):
    people: Annotated[list[int], Field(max_length=MAX_READINGS)]


@dataclass(frozen=True, slots=True)
class EntryReading:
    text: str
    checked: Checked


class EntriesFile(Base64File):
    name_column: Heading | None = None
    strategy_column: Heading | None = None


@dataclass(frozen=True, slots=True)
class EntriesUploaded:
    """Its notes name people, so the room does not keep them."""

    taken: Taken | None
    notes: list[IntakeNote]
    refusal: Message | None = None
    headings: tuple[str, ...] = ()
    """To choose from, if naming the columns would settle the refusal."""


@dataclass(frozen=True, slots=True)
class TournamentState:
    progress: JobProgress | None
    problem: Problem | None
    """Why the last one was stopped, if this server stopped it."""


async def _competition(code: str, server: Server) -> RoomWriter:
    writer = await server.rooms.find(code)
    if not writer.room.way.takes_entries:
        raise Refusal("not_allowed")
    return writer


@router.post("/check")
async def check(code: str, draft: Draft, server: Server, key: Key) -> Checked:
    """For the people in the room. The text is only ever read as sentences, and is not kept."""
    room = (await server.rooms.find(code)).room
    device = server.keys.sender(room, "player", key).device
    if not (room.way.takes_entries and room.roster.on(device)):
        raise Refusal("bad_key")
    return await _checked(server, room, device, draft)


@router.post("/entries/check", dependencies=[Depends(console_only)])
async def check_mend(code: str, draft: Draft, server: Server) -> Checked:
    """The same, for the organiser."""
    room = (await _competition(code, server)).room
    return await _checked(server, room, f"console {room.code}", draft)


async def _checked(server: Server, room: Room, device: str, draft: Draft) -> Checked:
    try:
        review, result = await server.rooms.competitions.check(
            room, device, draft.text, trial=draft.trial
        )
    except BadEntry as error:
        return Checked(fault=Fault.of(error))
    if result is None:
        return Checked(review)
    own = next(each for each in result.entrants if name_behind(room, each.name) is not None)
    return Checked(review, TryOut(len(result.entrants), league_row(result, own, "")))


@router.get("/entries", dependencies=[Depends(console_only)], response_model=list[ListedEntry])
async def list_entries(code: str, server: Server) -> Response:
    """Everyone's, whether from a phone or a file."""
    async with (await _competition(code, server)).saved_room() as room:
        listed = [_listed(room, person) for person in sorted(room.personal.entries)]
    return as_json(listed)


def _listed(room: Room, person: int) -> ListedEntry:
    history, latest = room.personal.history(person), stamp(room.personal.sent(person))
    return ListedEntry(
        person,
        room.personal.names[person],
        history.email,
        history.id,
        room.personal.entries[person],
        history.sent,
        latest,
        history.fault,
        history.dropped,
        (history.changed or history.dropped) and history.seen != latest,
    )


@router.post(
    "/entries/readings", dependencies=[Depends(console_only)], response_model=list[EntryReading]
)
async def readings(code: str, wanted: WantedReadings, server: Server) -> Response:
    """What is made of some people's entries, as they now stand."""
    async with (await _competition(code, server)).saved_room() as room:
        entries = room.personal.entries
        texts = dict.fromkeys(entries[each] for each in wanted.people if each in entries)
    found = []
    for text in texts:
        try:
            found.append(
                EntryReading(text, Checked(await server.rooms.competitions.read(room, text)))
            )
        except BadEntry as error:
            found.append(EntryReading(text, Checked(fault=Fault.of(error))))
    return as_json(found)


@router.post("/upload", dependencies=[Depends(console_only)])
async def upload_entries(
    code: str, file: EntriesFile, request: Request, server: Server
) -> EntriesUploaded:
    """A sheet, a zip or one entry. People from an earlier upload are recognised."""
    check_open(room := (await _competition(code, server)).room)
    order = Order("upload", room.owner, room.code)
    columns = Columns(file.name_column, file.strategy_column)
    terms = clean_text(file.name), file.data, columns
    try:
        with refusing_bad_base64(file.data):
            reading = server.rooms.workers.run(order, jobs.read_upload, *terms)
            received = await while_wanted(request, reading)
    except Unreadable as error:
        return EntriesUploaded(None, [], error.message, error.headings)
    writer = await _competition(code, server)
    taken = await amended(writer, lambda room, now: take_in(room, now, received.submissions))
    return EntriesUploaded(taken, received.notes)


@router.get("/tournament", response_model=TournamentState, dependencies=[Depends(console_only)])
async def tournament(code: str, server: Server) -> Response:
    """The command `reopen_entries` cancels one that is running."""
    room = (await _competition(code, server)).room
    running = server.rooms.workers.progress(room.owner, "tournament")
    refusal = server.rooms.competitions.stopped_by(room)
    own = next((each for each in running if each.room == room.code), None)
    state = TournamentState(own, Problem.of(refusal) if refusal else None)
    return as_json(state)


@router.get("/{file}", dependencies=[Depends(console_only)])
async def download(
    code: str,
    file: Literal["report.html", "results.csv", "entries.csv"],
    request: Request,
    server: Server,
    owner: Facilitator,
    language: str = catalogues.FALLBACK,
) -> Response:
    """Once there is a result. `riskroom tournament` reads the entries. The language is the
    report's."""
    async with (await server.rooms.find(code)).saved_room() as room:
        if room.competition.result is None:
            raise Refusal("no_result")
        filed, personal = await in_slices(room_file, room), room.personal
        histories = {person: personal.history(person) for person in personal.entries}
        entries = [
            {"name": personal.names[each], "strategy": personal.entries[each]}
            for each in in_play(room)
        ]
    contacts = {person: {"email": h.email, "id": h.id} for person, h in histories.items()}
    run = partial(server.rooms.workers.run, Order("download", owner, filed.code, file))
    handed = await in_slices(whole_file, filed)
    if file == "report.html":
        writing = run(
            jobs.write_download,
            "html",
            [handed],
            True,
            server.languages.known(room.owner, language),
        )
    elif file == "results.csv":
        writing = run(jobs.write_results, handed, contacts)
    else:
        writing = run(jobs.write_entries, entries)
    media_type = "text/html" if file.endswith(".html") else "text/csv"
    body = await while_wanted(request, writing)
    return attachment(body, media_type, f"riskroom-{filed.code}-{file}")
