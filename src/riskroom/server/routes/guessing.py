"""Finding a room for someone who may only be guessing its code."""

import asyncio
import time

from starlette.requests import HTTPConnection

from riskroom.rooms.cleaning import clean_code
from riskroom.rooms.refusal import Refusal
from riskroom.server.limits import Limits
from riskroom.server.routes.context import Context, Key, Server
from riskroom.server.routes.visitors import note_room
from riskroom.server.writer import RoomWriter

REFUSAL_SECONDS = 0.1
"""A room that exists is found sooner than one that does not, so a guesser waits alike for both."""


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy that uvicorn trusts, it is the one in X-Forwarded-For."""
    return connection.client.host if connection.client else ""


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


async def find_room(
    connection: HTTPConnection, server: Context, typed: str, key: str
) -> RoomWriter:
    if await _admit_facilitator(connection, server, typed, key):
        return await server.rooms.find(typed)
    return await _guess(connection, server, typed, key)


async def count_guesses(connection: HTTPConnection, server: Server, key: Key) -> None:
    """Every route that names a room would tell whether it exists."""
    typed = connection.path_params.get("code")
    if typed is not None and not await _admit_facilitator(connection, server, typed, key):
        await _guess(connection, server, typed, key)


async def _admit_facilitator(
    connection: HTTPConnection, server: Context, typed: str, key: str
) -> bool:
    """False for other keys. Theirs finds only their rooms, as whichever screen, so it is free."""
    try:
        name = server.keys.check_console(key)
    except Refusal:
        return False
    await server.rooms.check_owner(typed, name)
    limits_of(connection).guess(
        address_of(connection), clean_code(typed), right=True, belongs=lambda: True
    )
    return True


async def _guess(connection: HTTPConnection, server: Context, typed: str, key: str) -> RoomWriter:
    limits, address, code = limits_of(connection), address_of(connection), clean_code(typed)[:12]
    started = time.monotonic()
    try:
        try:
            writer = await server.rooms.find(typed)
        except Refusal:
            limits.guess(address, code, right=False, belongs=lambda: False)
            raise
        limits.guess(address, code, right=True, belongs=lambda: _belongs(server, writer, key))
    except Refusal as refusal:
        if refusal.reason == "too_many_guesses":
            await asyncio.sleep(started + REFUSAL_SECONDS - time.monotonic())
        raise
    note_room(connection, writer.room.owner)
    return writer


def _belongs(server: Context, writer: RoomWriter, key: str) -> bool:
    try:
        server.keys.sender(writer.room, "projector", key)  # The key of anyone in the room opens it.
    except Refusal:
        return False
    return True
