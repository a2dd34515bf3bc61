"""Routes for the score sheet of a room that plays on paper."""

from dataclasses import dataclass

from fastapi import APIRouter, Depends, Response

from riskroom.rooms.handlers.pages import PageView, page_views
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.views.shapes import SeatView
from riskroom.rooms.views.tables import TableViews
from riskroom.server.routes.answers import as_json
from riskroom.server.routes.context import Index, Server, console_only

router = APIRouter(prefix="/api", tags=["debrief"], dependencies=[Depends(console_only)])


@dataclass(frozen=True, slots=True)
class SheetView:
    seats: list[SeatView]
    people: list[int | None]
    """Who holds each seat."""
    pages: list[PageView]


@router.get("/rooms/{code}/tables/{table}/seats", response_model=list[SeatView])
async def sheet(code: str, table: Index, server: Server) -> Response:
    """Every seat's view, in a room that plays on paper."""
    async with (await server.rooms.find(code)).saved_room() as room:
        found, views = room.table(table), TableViews(room)
        if not room.way.has_sheet:
            raise Refusal("not_allowed")
        return as_json([views.seat(found, seat) for seat in found.match.seats])


@router.get("/rooms/{code}/tables/{table}/sheet", response_model=SheetView)
async def whole_sheet(code: str, table: Index, server: Server) -> Response:
    """All that has been typed, in a room that plays on paper."""
    async with (await server.rooms.find(code)).saved_room() as room:
        found, views = room.table(table), TableViews(room)
        pages = page_views(room, found)
        seats = [views.seat(found, seat) for seat in found.match.seats]
        people = [held[0].id if held else None for held in found.seats.holders]
        return as_json(SheetView(seats, people, pages))
