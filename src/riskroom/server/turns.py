"""Rooms take turns to be heard.

The event loop reads every socket that is ready before it does anything else, so a hall that joins
or decides all at once would be served ahead of any other room. Here what is read waits in a queue
for its room, and each turn of the loop takes a little from each.
"""

import asyncio
import re
from collections import deque
from time import perf_counter

from uvicorn.protocols.http.h11_impl import H11Protocol

TURN_SECONDS = 0.0005
"""For parsing. Acting on what was parsed takes a few times as long."""

_ROOM = re.compile(rb"(?:GET|POST) /api/rooms/(\w{1,12})/")


class Turns:
    def __init__(self) -> None:
        self._waiting: dict[bytes, deque[TakesTurns]] = {}
        self._serving = False

    def wait(self, room: bytes, connection: "TakesTurns") -> None:
        if not self._serving:
            self._serving = True
            asyncio.get_running_loop().call_soon(self._serve)
        self._waiting.setdefault(room, deque()).append(connection)

    def _serve(self) -> None:
        ends = perf_counter() + TURN_SECONDS
        try:
            while self._waiting:
                room = next(iter(self._waiting))
                queue = self._waiting.pop(room)
                connection = queue.popleft()
                if queue:
                    self._waiting[room] = queue
                connection.take_turn()
                if perf_counter() >= ends:
                    break
        finally:
            self._serving = bool(self._waiting)
            if self._serving:
                asyncio.get_running_loop().call_soon(self._serve)


class TakesTurns(asyncio.Protocol):
    """Mixed in before a protocol. A connection has one read waiting at most: if more comes, or it
    hangs up, it is served at once, so nothing piles up here."""

    transport: asyncio.Transport
    turns = Turns()
    _room = _unread = b""

    def data_received(self, data: bytes) -> None:
        if self._unread:
            self._unread += data
            return self.take_turn()
        self._unread = data
        if named := _ROOM.match(data):
            self._room = named[1]
        return self.turns.wait(self._room, self)

    def eof_received(self) -> None:
        self.take_turn()
        super().eof_received()

    def take_turn(self) -> None:
        data, self._unread = self._unread, b""
        if data and not self.transport.is_closing():
            try:
                super().data_received(data)
            except Exception:
                self.transport.abort()  # As the loop would have.
                raise


class Http(TakesTurns, H11Protocol):
    def timeout_keep_alive_handler(self) -> None:
        """A connection whose request is waiting for its turn is not idle."""
        if not self._unread:
            super().timeout_keep_alive_handler()
