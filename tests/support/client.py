"""A screen that speaks the live protocol over a real socket, and remembers every byte."""

import asyncio
import json
import secrets
import time

import msgspec
from safelz4.block import decompress_prepend_size_with_dict
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE


class Unpacker:
    """Of one socket's binary messages, as the docs describe it."""

    last = b""

    def __call__(self, packed):
        self.last = decompress_prepend_size_with_dict(packed, self.last)
        return self.last


class Screen:
    def __init__(self, server, code, screen="player", key=None, changes=False):
        self.changes = changes
        self.server, self.code, self.screen = server, code, screen
        self.key = key or (server.key if screen == "console" else secrets.token_hex(16))
        self.heard = []
        self.acks = {}
        self.answers_heartbeats = True
        self.view = self.now = self.refusal = None
        self._news = asyncio.Event()

    async def connect(self):
        self.view = self.refusal = None
        address = f"ws://127.0.0.1:{self.server.port}/api/rooms/{self.code}/socket"
        self.socket = await connect(  # Like a browser, it sends no pings of its own.
            address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None
        )
        asks = {"changes": True} if self.changes else {}
        await self._say({"screen": self.screen, "key": self.key, **asks})
        self.reader = asyncio.create_task(self._read())
        await self._wait(lambda: self.view or self.refusal)
        return self

    async def close(self):
        await self.socket.close()
        await self.reader

    async def _say(self, message):
        self._spoke_at = time.monotonic()
        await self.socket.send(json.dumps(message))

    async def _read(self):
        unpack = Unpacker()
        try:
            async for sent in self.socket:
                self.heard.append(sent)
                text = unpack(sent) if self.changes and isinstance(sent, bytes) else sent
                message = msgspec.json.decode(text)
                if "problem" in message:
                    self.refusal = message["problem"]["reason"]
                else:
                    self.view, self.now = message["view"] or self.view, message["now"]
                    for ack in message["acks"]:
                        self.acks[ack["id"]] = ack["problem"] and ack["problem"]["reason"]
                self._news.set()
                if self.answers_heartbeats and time.monotonic() - self._spoke_at > 2:
                    await self._say({})
        except ConnectionClosed:
            pass

    async def _wait(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def until(self, condition):
        await self._wait(lambda: condition(self.view))
        return self.view

    async def until_refused(self):
        await self._wait(lambda: self.refusal)
        return self.refusal

    async def post(self, type, id=None, **fields):
        """Send a command without waiting. Returns its id."""
        id = id or secrets.token_hex(8)
        await self._say({"commands": [{"id": id, "type": type, **fields}]})
        return id

    async def answer(self, id):
        """None if the command counted, or else the reason why not."""
        await self._wait(lambda: id in self.acks)
        return self.acks.pop(id)

    async def send(self, type, **fields):
        return await self.answer(await self.post(type, **fields))

    async def do(self, type, **fields):
        reason = await self.send(type, **fields)
        assert reason is None, f"{type} was refused: {reason}"

    @property
    def me(self):
        return self.view["people"][0]

    @property
    def seat(self):
        return next(iter(self.me["seats"]), None)

    @property
    def stage(self):
        return (self.seat if self.screen == "player" else self.view["tables"][0])["stage"]

    def move(self, kind, **fields):
        """The fields of a `play` command for the decision on screen."""
        named = {key: self.seat[key] for key in ("table", "seat", "decision")}
        return {**named, "move": {"kind": kind, **fields}}

    async def reach(self, phase, round=None):
        def there(view):
            if not (self.seat if self.screen == "player" else view["tables"]):
                return False
            return self.stage["phase"] == phase and round in (None, self.stage["round"])

        await self.until(there)

    async def advance_to(self, phase, round=None):
        """Press Next on a console until the game is there."""
        while not (self.stage["phase"] == phase and round in (None, self.stage["round"])):
            await self.do("next", table=0, stage=self.stage["id"])


async def joined(server, code, name, *, changes=False, **fields):
    phone = await Screen(server, code, changes=changes).connect()
    await phone.do("join", names=[name], **fields)
    return phone


async def playing(server, people, phase="decide", **settings):
    """A console and phones in a started game, brought to the first time that `phase` comes."""
    code = server.open_room(**settings)
    console = await Screen(server, code, "console").connect()
    phones = [await joined(server, code, f"Player {number}") for number in range(people)]
    await console.do("start")
    await console.advance_to(phase)
    for phone in phones:
        await phone.reach(phase)
    return console, phones
