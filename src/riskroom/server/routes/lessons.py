"""What each phase stands for, for those who play with nobody to tell them."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from riskroom import text
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.views.shapes import TableView
from riskroom.rooms.views.tables import TableViews
from riskroom.server.routes.answers import as_json
from riskroom.server.routes.context import Key, Server
from riskroom.text.translating import Translator

router = APIRouter(prefix="/api", tags=["live"])


@dataclass(frozen=True, slots=True)
class Lesson:
    message: str
    """From the facilitator's script, and with the same values."""
    table: TableView


@router.get("/rooms/{code}/lesson", response_model=Lesson)
async def lesson(code: str, server: Server, key: Key, language: str = text.FALLBACK) -> Response:
    """For the phase that this phone's game is in. Later ones would spoil surprises."""
    writer = await server.rooms.find(code)
    device = server.keys.sender(writer.room, "player", key).device
    async with writer.saved_room() as room:
        seated = [each.table for each in room.roster.on(device) if each.table is not None]
        if not seated:
            raise Refusal("bad_key")
        if not room.way.teaches:
            raise Refusal("not_allowed")
        table, known = room.table(seated[0]), server.languages.known(room.owner, language)
        name = f"{room.game.name}.console.{table.stage.phase}.real"
        message = Translator(known, table.match.edition).messages.get(name, "")
        return as_json(Lesson(message, TableViews(room).recalled(table, table.match)))
