"""How screens follow a room and send it commands: by WebSocket, or failing that by polling."""

import asyncio
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from riskroom.rooms.refusal import Refusal
from riskroom.server.context import Addresses, Key, Server
from riskroom.server.host import Host
from riskroom.server.keys import Screen
from riskroom.server.link import Link
from riskroom.server.wire import Failure, Hello, Poll, Problem, Send, Update, to_json
from riskroom.store.database import StoreError

HELLO_SECONDS = 10

MessageT = TypeVar("MessageT", bound=BaseModel)

router = APIRouter(prefix="/api/rooms/{code}", tags=["live"])


@router.post("/poll", response_model=Update)
async def poll(code: str, message: Poll, server: Server, key: Key) -> Response:
    """Send commands, or wait up to a heartbeat for a view other than the one seen."""
    host = await server.hub.find(code)
    link = Link(server.keys.sender(host.room, message.screen, key), message.seen)
    host.attach(link)
    try:
        await host.submit(link, message.commands)
        return Response(await link.next_update(), media_type="application/json")
    finally:
        host.detach(link, polling=True)


@router.get("/addresses")
async def addresses(code: str, screen: Screen, server: Server, key: Key) -> Addresses:
    """Where phones can reach this server, for the QR code."""
    host = await server.hub.find(code)
    if server.keys.sender(host.room, screen, key).role == "player":
        raise Refusal("bad_key")
    return server.addresses()


@router.websocket("/socket")
async def socket(websocket: WebSocket, code: str, server: Server) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(websocket, Hello), HELLO_SECONDS)
            host = await server.hub.find(code)
            await _converse(
                websocket, host, Link(server.keys.sender(host.room, hello.screen, hello.key))
            )
        except (Refusal, StoreError) as error:
            problem = Problem.of(error) if isinstance(error, Refusal) else Problem("not_saved")
            await _send(websocket, to_json(Failure(problem)).decode())
            await websocket.close()


async def _converse(websocket: WebSocket, host: Host, link: Link) -> None:
    async def listen() -> None:
        while True:  # One message at a time: a phone that floods us only queues behind itself.
            await host.submit(link, (await _receive(websocket, Send)).commands)

    async def speak() -> None:
        while True:
            await _send(websocket, await link.next_update())

    host.attach(link)
    tasks = [asyncio.create_task(listen()), asyncio.create_task(speak())]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        errors = [task.exception() for task in ended]
        raise next(error for error in errors if error is not None)
    finally:
        for task in tasks:
            task.cancel()
        host.detach(link)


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
