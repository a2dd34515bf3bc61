"""Routes of our trigger and the plan: taking a record, its findings, and the plans as files."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from riskroom import text
from riskroom.authoring.messages import Message
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.handlers.actions import team_of
from riskroom.rooms.handlers.early_action import check_open, take_evidence
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.server import jobs
from riskroom.server.amending import amended
from riskroom.server.keys import Screen
from riskroom.server.routes.answers import as_json, attachment
from riskroom.server.routes.context import Facilitator, Index, Key, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.routes.series import Heading, SeriesFile
from riskroom.server.routes.uploading import UploadRoute, refusing_bad_base64
from riskroom.server.workers import Order
from riskroom.triggers.evidence import TriggerTerms
from riskroom.triggers.findings import TriggerFindings, findings

router = APIRouter(prefix="/api/rooms/{code}", tags=["early action"], route_class=UploadRoute)

TRIGGER_PATH = re.compile(r"/api/rooms/[^/]+/trigger/record")


class TriggerFile(SeriesFile):
    observed: Heading
    forecast: Heading | None = None


class TriggerOrder(BaseModel):
    terms: TriggerTerms
    file: TriggerFile | None = None
    """With none, the room's last record is judged again."""


@dataclass(frozen=True, slots=True)
class TriggerTaken:
    problem: Message | None


@router.post("/trigger/record")
async def take(
    code: str, order: TriggerOrder, request: Request, server: Server, owner: Facilitator
) -> TriggerTaken:
    """Once the game is over. The room keeps the cases, and not the file."""
    writer, file = await server.rooms.find(code), order.file
    async with writer.saved_room() as room:
        check_open(room)
        early, job = room.personal.early, Order("upload", owner, room.code, "trigger")
        cases, keep = early.cases, {*early.tally, room.early_level or 0} & {*early.levels}
        if early.evidence is None or early.evidence.terms.sense != order.terms.sense:
            keep = set()
    if file:
        read = clean_text(file.name), file.data, file.answers, file.forecast, file.observed
        with refusing_bad_base64(file.data):
            reading = server.rooms.workers.run(job, jobs.read_cases, *read)
            before, cases = cases, await while_wanted(request, reading)
        keep = keep if cases == before else set()
    elif not cases:
        raise Refusal("moved_on")
    typed = {"source": clean_text(order.terms.source), "money": clean_text(order.terms.money)}
    terms = order.terms.model_copy(update=typed)
    weighing = server.rooms.workers.run(job, jobs.weigh_cases, cases, terms, keep)
    found = await while_wanted(request, weighing)
    if isinstance(found, Message):
        return TriggerTaken(found)
    await amended(writer, lambda room, now: take_evidence(room, cases, found, now))
    return TriggerTaken(None)


@router.get("/trigger", response_model=TriggerFindings | None)
async def trigger(code: str, screen: Screen, server: Server, key: Key) -> Response:
    """For anyone in the room. Null until it has a record."""
    async with (await server.rooms.find(code)).saved_room() as room:
        sender = server.keys.sender(room, screen, key)
        if screen == "player" and not room.roster.on(sender.device):
            raise Refusal("not_allowed")
        return as_json(_findings(room))


@router.get("/plans/{team}", dependencies=[Depends(console_only)])
async def plan(code: str, team: Index, server: Server) -> dict[str, list[str]]:
    """One team's lines, by heading."""
    async with (await server.rooms.find(code)).saved_room() as room:
        return {str(k): lines for k, lines in room.personal.early.plans.get(team, {}).items()}


@router.get("/plans.pdf")
async def printed(
    code: str,
    screen: Literal["player", "console"],
    request: Request,
    server: Server,
    key: Key,
    person: int | None = None,
    blank: bool = False,
    language: str = text.FALLBACK,
    paper: Literal["a4", "letter"] = "a4",
) -> Response:
    """Two pages for each team that has written. A phone gets only its `person`'s team's."""
    async with (await server.rooms.find(code)).saved_room() as room:
        device, early = server.keys.sender(room, screen, key).device, room.personal.early
        if screen == "console":
            check_open(room)
            teams = {} if blank else dict(early.plans)
        else:
            own = [team_of(room, each) for each in room.roster.on(device) if each.id == person]
            if not (own and room.early_stamp):
                raise Refusal("not_allowed")
            teams = {own[0]: early.plans.get(own[0], {})}
        order = Order("download", room.owner, room.code, "plans.pdf" if not device else "own plan")
        evidence = _findings(room), room.early_level, dict(early.tally)
        given = room.title, date.fromtimestamp(room.now), room.edition, teams, *evidence
    printing = server.rooms.workers.run(
        order, jobs.print_plans, server.languages.known(room.owner, language), paper, *given
    )
    body = await while_wanted(request, printing)
    return attachment(body, "application/pdf", f"riskroom-{order.room}-plans.pdf")


@router.get("/plans.csv")
async def sheet(
    code: str, request: Request, server: Server, owner: Facilitator, language: str = text.FALLBACK
) -> Response:
    """A row for each line of each team's plan, in any script."""
    async with (await server.rooms.find(code)).saved_room() as room:
        order, plans = Order("download", owner, room.code, "plans.csv"), room.personal.early.plans
        given = dict(plans), server.languages.known(owner, language)
    body = await while_wanted(request, server.rooms.workers.run(order, jobs.write_plans, *given))
    return attachment(body, "text/csv", f"riskroom-{order.room}-plans.csv")


def _findings(room: Room) -> TriggerFindings | None:
    evidence = room.personal.early.evidence
    if evidence is None:
        return None
    return findings(evidence, room.game.part("early_action").outcomes(room.edition))
