"""Routes of a strategy competition: checking an entry, and the facilitator's downloads."""

import asyncio
from dataclasses import dataclass, replace
from typing import Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from riskroom.engine.contest import Review
from riskroom.engine.errors import BadEntry
from riskroom.reports import rankings
from riskroom.reports.sheets import csv_text
from riskroom.reports.tournament_page import tournament_page
from riskroom.rooms.commands import EntryText
from riskroom.rooms.competition import label_of, name_behind
from riskroom.rooms.league import LeagueRow, league_row
from riskroom.rooms.refusal import Refusal
from riskroom.server.context import Key, Server, console_only

router = APIRouter(prefix="/api/rooms/{code}/competition", tags=["competition"])


class Draft(BaseModel):
    text: EntryText
    trial: bool = False
    """Also play it against the reference entries."""


@dataclass(frozen=True, slots=True)
class Fault:
    line: int | None
    cause: str
    suggestions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Trial:
    entries: int
    row: LeagueRow


@dataclass(frozen=True, slots=True)
class Checked:
    """Either a review, or the fault that kept the entry from being read."""

    review: Review | None = None
    trial: Trial | None = None
    fault: Fault | None = None


@router.post("/check")
async def check(code: str, draft: Draft, server: Server, key: Key) -> Checked:
    """For the people in the room. The text is only ever read as sentences, and is not kept."""
    room = (await server.hub.find(code)).room
    device = server.keys.sender(room, "player", key).device
    if not (room.competes and room.roster.on(device)):
        raise Refusal("bad_key")
    try:
        review, result = await server.hub.judge.check(room, device, draft.text, trial=draft.trial)
    except BadEntry as error:
        return Checked(fault=Fault(error.line, error.cause, error.suggestions))
    if result is None:
        return Checked(review)
    own = next(each for each in result.entrants if name_behind(room, each.name) is not None)
    return Checked(review, Trial(len(result.entrants), league_row(result, own, "")))


@router.get("/{file}", dependencies=[Depends(console_only)])
async def download(
    code: str, file: Literal["report.html", "results.csv", "entries.csv"], server: Server
) -> Response:
    """Once there is a result. `riskroom tournament` reads the entries."""
    async with (await server.hub.find(code)).saved_room() as room:
        if room.result is None:
            raise Refusal("no_result")

        def shown(label: str) -> str:
            name = name_behind(room, label)
            return f"{label} (reference)" if name is None else name or label

        ranked = {each.name for each in room.result.entrants}
        names, texts = room.directory.names, sorted(room.directory.entries.items())
        entries = [{"name": names[person], "strategy": text} for person, text in texts]
        notes = [
            f"Left out: {names[p]}'s entry could not be read."
            for p, _ in texts
            if label_of(p) not in ranked
        ]
        result = replace(
            room.result,
            entrants=tuple(replace(e, name=shown(e.name)) for e in room.result.entrants),
        )
    writers = {
        "report.html": lambda: tournament_page(result, title=room.title, notes=notes),
        "results.csv": lambda: rankings.as_csv(result),
        "entries.csv": lambda: csv_text(["name", "strategy"], entries),
    }
    saved_as = {"Content-Disposition": f'attachment; filename="riskroom-{room.code}-{file}"'}
    kind = "text/html" if file.endswith(".html") else "text/csv"
    return Response(await asyncio.to_thread(writers[file]), 200, saved_as, kind)
