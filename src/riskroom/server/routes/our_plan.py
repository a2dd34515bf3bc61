"""Routes of our plan: what a table can choose, the room's overview, and the plans as files."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from riskroom import text
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers.our_plan import budget_at, check_open, plan_at
from riskroom.rooms.our_plan import TablePlan
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.slices import giving_way, in_slices
from riskroom.rooms.views.our_plan import (
    PlanChoices,
    PlanOverview,
    plan_choices,
    plan_overview,
    team_at,
)
from riskroom.server import jobs
from riskroom.server.routes.answers import as_json, attachment, compressed
from riskroom.server.routes.context import Key, Server
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.wire import to_json
from riskroom.server.workers import Order

router = APIRouter(prefix="/api/rooms/{code}", tags=["our plan"])

TableNumber = Annotated[int | None, Query(ge=0)]
Planner = Literal["player", "console"]

_FILES = {"pdf": "application/pdf", "geojson": "application/geo+json"}


@router.get("/our-plan/choices", response_model=PlanChoices)
async def choices(
    request: Request,
    code: str,
    screen: Planner,
    server: Server,
    key: Key,
    table: TableNumber = None,
) -> Response:
    """The measures and sites of a table's edition, and what it built. A phone gets its own."""
    async with (await server.rooms.find(code)).saved_room() as room:
        _check_table(room, server.keys.sender(room, screen, key), table)
        return compressed(request, to_json(plan_choices(room, table or 0)), "application/json", {})


@router.get("/our-plan", response_model=PlanOverview)
async def overview(
    code: str,
    screen: Literal["projector", "console"],
    server: Server,
    key: Key,
    table: TableNumber = None,
) -> Response:
    """How far each table is, and where they agree. The console also gets that `table`'s plan."""
    async with (await server.rooms.find(code)).saved_room() as room:
        server.keys.sender(room, screen, key)
        check_open(room)
        found = await in_slices(plan_overview, room, table if screen == "console" else None)
    return as_json(found)


@router.get("/our-plan.{format}")
async def download(
    code: str,
    format: Literal["pdf", "geojson"],
    screen: Planner,
    request: Request,
    server: Server,
    key: Key,
    table: TableNumber = None,
    blank: bool = False,
    language: str = text.FALLBACK,
    paper: Literal["a4", "letter"] = "a4",
) -> Response:
    """One table's plan, or for the console every table's. A PDF has two pages for each."""
    async with (await server.rooms.find(code)).saved_room() as room:
        sender = server.keys.sender(room, screen, key)
        _check_table(room, sender, table)
        plans = [] if blank else await in_slices(_plans, room, table)
        chosen = plans or [TablePlan(table or 0, budget_at(room, table or 0), (), ())]
        tables = [(room.edition_at(each.table), each, team_at(room, each.table)) for each in chosen]
        about = room.game.name, room.code, room.title, date.fromtimestamp(room.now)
        name = f"plan.{format}" if sender.device else f"plans.{format}"
        order = Order("download", room.owner, room.code, name)
    terms = format, server.languages.known(order.owner, language), paper, *about, tables, not plans
    body = await while_wanted(request, server.rooms.workers.run(order, jobs.write_our_plan, *terms))
    return attachment(body, _FILES[format], f"riskroom-{order.room}-{name}")


def _plans(room: Room, table: int | None) -> list[TablePlan]:
    tables = room.personal.plans.tables if table is None else [table]
    return [plan for each in giving_way(tables) if (plan := plan_at(room, each)).kept]


def _check_table(room: Room, sender: Sender, table: int | None) -> None:
    check_open(room)
    own = {room.planning_table(person) for person in room.roster.on(sender.device)}
    if sender.role == "player" and not (room.our_plan.opened and table in own - {None}):
        raise Refusal("not_allowed")
    room.table(table or 0)
