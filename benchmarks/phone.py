"""A phone light enough for one process to hold 10,000, and still keep up with the server.

It speaks as much WebSocket as riskroom's server does, and reads only what it needs of a view.
"""

import asyncio
import json
import secrets
import time

import msgspec

from tests.support.client import Unpacker

TEXT, BINARY, PING, PONG = 1, 2, 9, 10
HANDSHAKE = (
    "GET /api/rooms/{code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Stage(msgspec.Struct):
    phase: str
    round: int


class Seat(msgspec.Struct):
    table: int
    seat: int
    decision: str
    stage: Stage
    offers: list[dict]


class Person(msgspec.Struct):
    seats: list[Seat]


class View(msgspec.Struct):
    people: list[Person]


class Update(msgspec.Struct):
    acks: list[dict]
    view: View | None


READ = msgspec.json.Decoder(Update).decode


class Phone(asyncio.Protocol):
    def __init__(self, code, changes):
        self.code, self.changes = code, changes
        self.seat = None
        self._buffer, self._open, self._unpack = b"", False, Unpacker()
        self._spoke_at = 0.0
        self._answer = self._awaited = None

    @classmethod
    async def joined(cls, server, code, name, *, changes=True):
        loop = asyncio.get_running_loop()
        _, phone = await loop.create_connection(
            lambda: cls(code, changes), "127.0.0.1", server.port
        )
        await phone._answer
        await phone.do("join", names=[name])
        return phone

    def do(self, type, **fields):
        """A future of the time at which the command was acknowledged."""
        self._say({"commands": [{"id": secrets.token_hex(8), "type": type, **fields}]})
        self._answer = asyncio.get_running_loop().create_future()
        return self._answer

    def play(self, move):
        seat = self.seat
        return self.do("play", table=seat.table, seat=seat.seat, decision=seat.decision, move=move)

    def reach(self, phase, round):
        """A future of the time at which its view came to that stage."""
        self._awaited = Stage(phase, round), (there := asyncio.get_running_loop().create_future())
        self._look()
        return there

    def connection_made(self, transport):
        self.transport, self._answer = transport, asyncio.get_running_loop().create_future()
        transport.write(HANDSHAKE.format(code=self.code).encode())

    def data_received(self, data):
        data = self._buffer + data
        if not self._open and b"\r\n\r\n" in data:
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
            asks = {"changes": True} if self.changes else {}
            self._say({"screen": "player", "key": secrets.token_hex(16), **asks})
            self._answer.set_result(None)
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._hear(data[0] & 15, data[start:end])
            data = data[end:]
        self._buffer = data

    def _hear(self, kind, payload):
        if kind == PING:
            self._write(PONG, payload)
        if kind not in (TEXT, BINARY):
            return
        update = READ(self._unpack(payload) if kind == BINARY else payload)
        if update.view and update.view.people:
            self.seat = next(iter(update.view.people[0].seats), None)
            self._look()
        for ack in update.acks:
            if ack["problem"]:
                self._answer.set_exception(RuntimeError(ack["problem"]))
            else:
                self._answer.set_result(time.perf_counter())
        if time.monotonic() - self._spoke_at > 2:  # As the pages do.
            self._spoke_at = time.monotonic()
            asyncio.get_running_loop().call_later(1, self._write, TEXT, b"{}")

    def _look(self):
        if self._awaited and self.seat and self.seat.stage == self._awaited[0]:
            self._awaited[1].set_result(time.perf_counter())
            self._awaited = None

    def _say(self, message):
        self._spoke_at = time.monotonic()
        self._write(TEXT, json.dumps(message).encode())

    def _write(self, kind, payload):
        if self.transport.is_closing():
            return
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 | kind]) + length + bytes(4) + payload)
