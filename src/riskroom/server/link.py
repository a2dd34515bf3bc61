"""One screen's connection to a room."""

import asyncio
from collections.abc import Callable

from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.server import clock
from riskroom.server.wire import Ack, to_json

MAX_UNREAD_ACKS = 256
BEATS_UNTOLD = 3
"""A screen hears something at least this often, in seconds."""


class Link:
    """Holds only the newest view, so a screen that stops reading costs nobody anything."""

    def __init__(self, sender: Sender, seen: str | None = None) -> None:
        self.sender = sender
        self._tag = seen or ""
        self._number = 0
        self._view: bytes | None = None
        self._stale = self._has_news = False
        self._beats = 0
        self._acks: list[Ack] = []
        self._refusal: Refusal | None = None
        self._ready = asyncio.Event()
        self.on_news: Callable[[], None] = self._ready.set
        """A socket replaces this, and calls `take_update` when it can send one."""
        self.unanswered = 0
        """How many of its messages are with the room's writer."""

    def show(self, number: int, view: bytes | None) -> None:
        """None if its view could not be built. It goes with the next `flush`."""
        self._has_news |= self._stale != (view is None)
        self._stale = view is None
        if view is not None:
            self._number, tag = number, f"{hash(view) & 0xFFFFFFFFFFFFFFFF:x}"
            if tag != self._tag:
                self._tag, self._view, self._has_news = tag, view, True

    def acknowledge(self, acks: list[Ack]) -> None:
        self._acks += acks
        if len(self._acks) > MAX_UNREAD_ACKS:
            self.refuse(Refusal("bad_message"))
        self._has_news = True
        self.flush()

    def beat(self) -> bool:
        """Whether the next `flush` sends a heartbeat: not if the screen has just been told."""
        self._beats += 1
        if due := self._beats >= BEATS_UNTOLD:
            self._has_news = True
        return due

    def flush(self) -> None:
        if self._has_news and self._refusal is None:
            self.on_news()

    def refuse(self, refusal: Refusal) -> None:
        self._refusal = refusal
        self._ready.set()

    def check(self) -> None:
        if self._refusal is not None:
            raise self._refusal

    async def until_refused(self) -> None:
        """For a socket. Raises the Refusal."""
        await self._ready.wait()
        self.check()

    async def next_update(self) -> bytes:
        """For a poll: once there is something to say. Raises the link's Refusal."""
        await self._ready.wait()
        self._ready.clear()
        self.check()
        return self.take_update()

    def take_update(self) -> bytes:
        """The JSON of an Update."""
        update = b'{"number":%d,"now":%.3f,"acks":%b,"tag":"%b","view":%b%b}' % (
            self._number,
            clock.now(),
            to_json(self._acks) if self._acks else b"[]",
            self._tag.encode(),
            self._view or b"null",
            b',"stale":true' if self._stale else b"",
        )
        self._acks, self._view, self._beats, self._has_news = [], None, 0, False
        return update
