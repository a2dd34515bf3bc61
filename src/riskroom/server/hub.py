"""The rooms that this server has in memory."""

import asyncio
import gc
import secrets
from collections.abc import Callable

from riskroom.engine.editions import Edition
from riskroom.rooms.commands import Sender
from riskroom.rooms.directory import clean_code, clean_text
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.running import first_entry
from riskroom.rooms.settings import Settings
from riskroom.server import clock
from riskroom.server.benches import Bench
from riskroom.server.debriefer import Debriefer
from riskroom.server.editor import Editor
from riskroom.server.host import Host
from riskroom.server.judge import Judge
from riskroom.store.database import StoreError
from riskroom.store.keyring import OWNER
from riskroom.store.store import Store

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 4
IDLE_SECONDS = 300


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.quick, self.slow = Bench(), Bench()
        self.judge = Judge(self.quick, self.slow)
        self.debriefer = Debriefer(self.quick)
        self.editor = Editor()
        self.in_touch = True
        """With the database. Otherwise the rooms in memory may be out of date."""
        self._hosts: dict[str, Host] = {}
        self._lock = asyncio.Lock()

    async def open(
        self, title: str, settings: Settings, edition: Edition | None = None, owner: str = OWNER
    ) -> Host:
        first = first_entry(settings, clock.now(), edition)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self.store.create(code, clean_text(title), first, owner):
                return await self.find(code)

    async def find(self, typed: str) -> Host:
        self.check_in_touch()
        code = clean_code(typed)
        if code not in self._hosts:
            async with self._lock:
                if code not in self._hosts:
                    room = await self.store.load(code)
                    if room is None:
                        raise Refusal("no_such_room", code=code[:12])
                    self._hosts[code] = Host(room, self.store, self._attend, self._crowd)
        host = self._hosts[code]
        host.last_used = clock.now()
        return host

    async def check_owner(self, typed: str, facilitator: str) -> None:
        """To a facilitator, another's room is one that does not exist."""
        self.check_in_touch()
        code = clean_code(typed)
        host = self._hosts.get(code)
        if facilitator != (host.room.owner if host else await self.store.owner_of(code)):
            raise Refusal("no_such_room", code=code[:12])

    def check_in_touch(self) -> None:
        if not self.in_touch:
            raise StoreError("the database does not answer")

    def cut_off(self) -> None:
        self.in_touch = False
        for host in self._hosts.values():
            host.hang_up()

    def turn_away(self, withdrawn: Callable[[Room, Sender], bool]) -> None:
        for host in self._hosts.values():
            host.turn_away(withdrawn)

    async def delete_untouched_since(self, time: float) -> None:
        """A room that is in memory has been looked at lately, and waits until it has left."""
        for code in await self.store.untouched_since(time):
            async with self._lock:
                if code not in self._hosts:
                    await self.store.delete(code)

    async def delete(self, typed: str) -> None:
        code = clean_code(typed)
        gone = Refusal("no_such_room", code=code[:12])
        async with self._lock:
            await self._unload(code, gone)
            if not await self.store.delete(code):
                raise gone

    async def unload_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        async with self._lock:
            before = len(self._hosts)
            for code in list(self._hosts):
                if self._is_idle(code, idle_seconds):
                    await self._unload(code, Refusal("not_saved"))
            if len(self._hosts) < before:
                gc.collect()  # A quiet server would never get round to it.
        self.quick.close_if_idle(idle_seconds)
        self.slow.close_if_idle(idle_seconds)
        self.editor.bench.close_if_idle(idle_seconds)

    async def close(self) -> None:
        async with self._lock:
            for code in list(self._hosts):
                await self._unload(code, Refusal("not_saved"))
        self.judge.close()
        self.debriefer.close()
        self.quick.close()
        self.slow.close()
        self.editor.bench.close()

    def _attend(self, host: Host) -> None:
        self.judge.attend(host)
        self.debriefer.attend(host)

    def _crowd(self) -> int:
        return sum(host.screens for host in self._hosts.values())

    def _is_idle(self, code: str, seconds: float) -> bool:
        host = self._hosts[code]
        return not host.in_use and clock.now() - host.last_used >= seconds

    async def _unload(self, code: str, why: Refusal) -> None:
        if code in self._hosts:
            await self._hosts.pop(code).close(why)
