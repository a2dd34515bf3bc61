"""The rooms that this server has in memory."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from riskroom.engine.editions import Edition
from riskroom.rooms.arms import Arm
from riskroom.rooms.cleaning import clean_code, clean_text
from riskroom.rooms.commands import Sender
from riskroom.rooms.file import RoomFile, room_file
from riskroom.rooms.opening import first_entry
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.settings import Settings
from riskroom.rooms.slices import in_slices
from riskroom.server import clock, garbage
from riskroom.server.competitions import Competitions
from riskroom.server.debriefs import Debriefs
from riskroom.server.editor import Editor
from riskroom.server.handing_over import whole_file
from riskroom.server.parcels import Parcel
from riskroom.server.workers import Workers
from riskroom.server.writer import RoomWriter
from riskroom.store.database import StoreError
from riskroom.store.keyring import OWNER
from riskroom.store.store import Store

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 4
IDLE_SECONDS = 300


class OpenRooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.workers = Workers()
        self.competitions = Competitions(self.workers)
        self.debriefs = Debriefs(self.workers)
        self.editor = Editor(self.workers)
        self.in_touch = True
        """With the database. Otherwise the rooms in memory may be out of date."""
        self._writers: dict[str, RoomWriter] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(
        self,
        title: str,
        settings: Settings,
        edition: Edition | None = None,
        owner: str = OWNER,
        arms: Sequence[Arm] = (),
    ) -> RoomWriter:
        first = first_entry(settings, clock.now(), edition, arms)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self.store.create(code, clean_text(title), first, owner):
                return await self.find(code)

    async def find(self, typed: str) -> RoomWriter:
        self.check_in_touch()
        code = clean_code(typed)
        if code not in self._writers:
            async with self._lock(code):
                if code not in self._writers:
                    room = await self.store.load(code)
                    if room is None:
                        raise Refusal("no_such_room", code=code[:12])
                    self._writers[code] = RoomWriter(room, self.store, self._attend, self._crowd)
        writer = self._writers[code]
        writer.last_used = clock.now()
        return writer

    async def file(self, typed: str) -> RoomFile:
        writer = await self.find(typed)
        with writer.kept_open():
            await in_slices(writer.room.file_ahead)
            async with writer.saved_room() as room:
                return await in_slices(room_file, room)

    async def handed_over(self, typed: str) -> Parcel[RoomFile]:
        """Its file, for a worker."""
        return await in_slices(whole_file, await self.file(typed))

    async def check_owner(self, typed: str, facilitator: str) -> None:
        """To a facilitator, another's room is one that does not exist."""
        self.check_in_touch()
        code = clean_code(typed)
        writer = self._writers.get(code)
        if facilitator != (writer.room.owner if writer else await self.store.owner_of(code)):
            raise Refusal("no_such_room", code=code[:12])

    def check_in_touch(self) -> None:
        if not self.in_touch:
            raise StoreError("the database does not answer")

    def cut_off(self) -> None:
        self.in_touch = False
        for writer in self._writers.values():
            writer.hang_up()

    def turn_away(self, withdrawn: Callable[[Room, Sender], bool]) -> None:
        for writer in self._writers.values():
            writer.turn_away(withdrawn)

    async def delete_untouched_since(self, time: float) -> None:
        """A room that is in memory has been looked at lately, and waits until it has left."""
        for code in await self.store.untouched_since(time):
            async with self._lock(code):
                if code not in self._writers:
                    await self.store.delete(code)

    async def delete(self, typed: str) -> None:
        code = clean_code(typed)
        gone = Refusal("no_such_room", code=code[:12])
        async with self._lock(code):
            await self._unload(code, gone)
            if not await self.store.delete(code):
                raise gone

    async def unload_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for code in list(self._writers):
            async with self._lock(code):
                if code in self._writers and self._is_idle(code, idle_seconds):
                    await self._unload(code, Refusal("not_saved"))
                    garbage.note_waste()
        self.debriefs.keep_only(self._writers)
        self.workers.close_idle(idle_seconds)

    async def close(self) -> None:
        for code in [*self._locks, *self._writers]:
            async with self._lock(code):
                await self._unload(code, Refusal("not_saved"))
        self.workers.close()

    def _lock(self, code: str) -> asyncio.Lock:
        """For loading or unloading the room. A large one takes seconds, so each has its own."""
        return self._locks.setdefault(code, asyncio.Lock())

    def _attend(self, writer: RoomWriter) -> None:
        self.competitions.attend(writer)
        self.debriefs.attend(writer)

    def _crowd(self) -> int:
        return sum(writer.screens for writer in self._writers.values())

    def _is_idle(self, code: str, seconds: float) -> bool:
        writer = self._writers[code]
        in_use = writer.in_use or self.workers.work_for(code)
        return not in_use and clock.now() - writer.last_used >= seconds

    async def _unload(self, code: str, why: Refusal) -> None:
        if code in self._writers:
            await self._writers.pop(code).close(why)
            self.competitions.forget(code)
            self.debriefs.forget(code, why)
