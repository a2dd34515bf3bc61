"""How screens follow a room and send it commands: by WebSocket, or failing that by polling."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias, TypeVar

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from starlette.requests import HTTPConnection

from riskroom.rooms.commands import Command
from riskroom.rooms.refusal import Refusal
from riskroom.server.changes import LEAST_BYTES, Packer
from riskroom.server.keys import Screen, phone_of
from riskroom.server.link import Link
from riskroom.server.routes.context import Addresses, Key, Server
from riskroom.server.routes.guessing import address_of, find_room, limits_of
from riskroom.server.routes.visitors import join_addresses
from riskroom.server.sockets import Socket
from riskroom.server.wire import Failure, Hello, Poll, Problem, Send, Update, to_json
from riskroom.server.writer import RoomWriter
from riskroom.store.database import StoreError

HELLO_SECONDS = 10
GZIP_LEVEL = 3

MessageT = TypeVar("MessageT", bound=BaseModel)
Submit: TypeAlias = Callable[[Sequence[Command]], Awaitable[None]]

router = APIRouter(prefix="/api/rooms/{code}", tags=["live"])
sockets = APIRouter(prefix=router.prefix)


@router.post("/poll", response_model=Update)
async def poll(request: Request, code: str, message: Poll, server: Server, key: Key) -> Response:
    """Send commands, or wait up to a heartbeat for a view other than the one seen."""
    writer = await server.rooms.find(code)
    link = Link(server.keys.sender(writer.room, message.screen, key), message.seen)
    async with _attached(request, writer, link, key) as submit:
        await submit(message.commands)
        update, headers = await link.next_update(), {}
    if len(update) >= LEAST_BYTES and "gzip" in request.headers.get("accept-encoding", ""):
        update, headers = gzip.compress(update, GZIP_LEVEL), {"Content-Encoding": "gzip"}
    return Response(update, headers=headers, media_type="application/json")


@router.get("/addresses")
async def addresses(
    request: Request, code: str, screen: Screen, server: Server, key: Key
) -> Addresses:
    """Where phones can reach this server, for the QR code."""
    writer = await server.rooms.find(code)
    if server.keys.sender(writer.room, screen, key).role == "player":
        raise Refusal("bad_key")
    return join_addresses(request, server)


@sockets.websocket("/socket")
async def socket(websocket: WebSocket, code: str, server: Server) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(websocket, Hello), HELLO_SECONDS)
            writer = await find_room(websocket, server, code, hello.key)
            link = Link(server.keys.sender(writer.room, hello.screen, hello.key))
            async with _attached(websocket, writer, link, hello.key) as submit:
                await _converse(websocket, hello, writer, link, submit)
        except (Refusal, StoreError) as error:
            problem = Problem.of(error) if isinstance(error, Refusal) else Problem("not_saved")
            await _send(websocket, to_json(Failure(problem)).decode())
            with suppress(RuntimeError):
                await websocket.close()


@asynccontextmanager
async def _attached(
    connection: HTTPConnection, writer: RoomWriter, link: Link, key: str
) -> AsyncIterator[Submit]:
    """The link is in the room's audience meanwhile, and can submit commands within its limits."""
    limits, address = limits_of(connection), address_of(connection)

    async def submit(commands: Sequence[Command]) -> None:
        if link.sender.role != "console":
            await limits.pace(address, writer.room.code, key, commands)
        await writer.submit(link, commands)

    with limits.link(phone_of(link.sender)):
        writer.attach(link)
        try:
            yield submit
        finally:
            writer.detach(link, polling=isinstance(connection, Request))


async def _converse(
    websocket: WebSocket, hello: Hello, writer: RoomWriter, link: Link, submit: Submit
) -> None:
    socket, limits = Socket.of(websocket), limits_of(websocket)
    changes = Packer() if hello.changes else None

    def tell() -> None:
        if socket.can_write:
            update = link.take_update()
            packed = changes.pack(update) if changes else None
            socket.write(packed or update, text=packed is None)

    def take_at_once(text: bytes) -> bool:
        """Whatever must wait or be refused is left to `listen`."""
        if link.unanswered:
            return False
        try:
            commands = Send.model_validate_json(text).commands
            if taken := limits.lets_through(hello.key, commands):
                writer.post(link, commands)
        except (ValidationError, Refusal):
            return False
        return taken

    async def listen() -> None:
        while True:  # One message at a time: a phone that floods us only queues behind itself.
            socket.on_text = take_at_once
            message = await _receive(websocket, Send)
            socket.on_text = None
            await submit(message.commands)

    link.on_news, socket.on_drained, socket.on_answer = tell, link.flush, partial(writer.hear, link)
    tasks = [asyncio.create_task(listen()), asyncio.create_task(link.until_refused())]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        errors = [task.exception() for task in ended]
        raise next(error for error in errors if error is not None)
    finally:
        link.on_news = lambda: None
        socket.on_drained = socket.on_text = socket.on_answer = None
        for task in tasks:
            task.cancel()


async def _receive(websocket: WebSocket, kind: type[MessageT]) -> MessageT:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return kind.model_validate_json(message.get("text") or "")
    except ValidationError:
        raise Refusal("bad_message") from None


async def _send(websocket: WebSocket, text: str) -> None:
    try:
        await websocket.send_text(text)
    except RuntimeError:  # Starlette's word for a socket that has closed meanwhile.
        raise WebSocketDisconnect from None
