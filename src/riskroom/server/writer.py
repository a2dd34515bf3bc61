"""A room's one writer: it applies commands in batches, commits, and only then tells anyone."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from riskroom.rooms.commands import Command, Sender
from riskroom.rooms.dispatch import carry_out
from riskroom.rooms.handlers.timers import keep_time, next_deadline, stop_clocks
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.slices import giving_way, in_slices
from riskroom.server import clock, garbage
from riskroom.server.audience import Audience
from riskroom.server.gathering import Gathering
from riskroom.server.link import Link
from riskroom.server.wire import Ack, Problem
from riskroom.store.database import StoreError
from riskroom.store.store import Store

TICK_SECONDS = 1.0
ASLEEP_SECONDS = 15.0
"""With no tick for so long, the laptop was asleep, and nobody could have played."""

log = logging.getLogger("riskroom")


@dataclass(slots=True)
class _Job:
    link: Link
    commands: Sequence[Command]
    done: asyncio.Future[None] | None
    came_at: float
    acks: list[Ack] = field(default_factory=list)

    def answer(self) -> None:
        self.link.unanswered -= 1
        self.link.acknowledge(self.acks)
        if self.done and not self.done.cancelled():
            self.done.set_result(None)


class RoomWriter:
    def __init__(
        self,
        room: Room,
        store: Store,
        on_saved: Callable[["RoomWriter"], None],
        crowd: Callable[[], int],
    ) -> None:
        self.room = room
        """It may be ahead of the disk. Use `saved_room` for anything that leaves the server."""
        self.last_used = clock.now()
        self._store = store
        self._on_saved = on_saved
        self._amendments: list[Callable[[Room, float], None]] = []
        self._audience = Audience(crowd)
        self._jobs: list[_Job] = []
        self._applying = 0
        """Messages taken from `_jobs` that the room may not show yet."""
        self._readers = 0
        self._wake = asyncio.Event()
        self._gathering = Gathering(self._wake.set)
        self._lock = asyncio.Lock()
        self._closed: Refusal | None = None
        self._ahead_of_log = False
        self._saved_length = room.log.length
        self._heart = asyncio.create_task(self._beat())
        self._awake_at = clock.now()
        stop_clocks(room, clock.now())
        self._task = asyncio.create_task(self._run())

    @property
    def in_use(self) -> bool:
        wanted = self._audience.links or self._jobs or self._readers
        return bool(wanted) or next_deadline(self.room) is not None

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """For a request that may take longer than a room stays in memory unwatched."""
        self._readers += 1
        try:
            yield
        finally:
            self._readers -= 1
            self.last_used = clock.now()

    @property
    def screens(self) -> int:
        return len(self._audience.links)

    def attach(self, link: Link) -> None:
        if self._closed is not None:
            raise self._closed
        self._audience.add(link)
        self._wake.set()

    def detach(self, link: Link, *, polling: bool = False) -> None:
        self._audience.drop(link, polling=polling)
        self.last_used = clock.now()
        self._wake.set()

    def hear(self, link: Link) -> None:
        self._audience.hear(link)

    def turn_away(self, withdrawn: Callable[[Room, Sender], bool]) -> None:
        for link in self._audience.onlookers:
            if withdrawn(self.room, link.sender):
                link.refuse(Refusal("bad_key"))

    def hang_up(self) -> None:
        """Screens connect afresh, and send again whatever has not been acknowledged."""
        for link in self._audience.links:
            link.refuse(Refusal("not_saved"))

    async def submit(self, link: Link, commands: Sequence[Command]) -> None:
        """Returns once the link holds an acknowledgement of each, and the view that they led to."""
        done = asyncio.get_running_loop().create_future()
        self.post(link, commands, done)
        if commands:
            await done

    def post(
        self, link: Link, commands: Sequence[Command], done: asyncio.Future[None] | None = None
    ) -> None:
        """Like `submit`, without waiting."""
        if self._closed is not None:
            raise self._closed
        link.check()
        self._audience.hear(link)
        if not commands:
            return
        link.unanswered += 1
        self._jobs.append(_Job(link, commands, done, clock.now()))
        self._gathering.add(self.room, commands, len(self._jobs) + self._applying)

    def amend(self, change: Callable[[Room, float], None]) -> None:
        """Make a change of the server's own in the next batch. It is lost if that is not saved."""
        self._amendments.append(change)
        self._wake.set()

    @asynccontextmanager
    async def saved_room(self) -> AsyncIterator[Room]:
        async with self._lock:
            if self._ahead_of_log:
                raise Refusal("not_saved")
            yield self.room

    async def close(self, why: Refusal) -> None:
        self._closed = why
        self._wake.set()
        await self._task
        self._heart.cancel()
        await asyncio.wait([self._heart])
        for link in self._audience.links:
            link.refuse(why)

    async def _beat(self) -> None:
        """Apart from the writer, so that a slow disk does not look like a lost connection."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await in_slices(self._audience.beat)
            self._nudge()

    def _nudge(self) -> None:
        """What can wait for a batch that is gathering does not cut it short."""
        if not self._gathering.under_way:
            self._wake.set()

    async def _run(self) -> None:
        while True:
            self._wake.clear()
            async with self._lock:
                await self._serve_batch()
            if self._closed is not None and not self._jobs:
                return
            alarm = asyncio.get_running_loop().call_later(self._time_to_spare(), self._nudge)
            await self._wake.wait()
            alarm.cancel()

    def _time_to_spare(self) -> float:
        times = (
            [] if self._ahead_of_log else [next_deadline(self.room), self._audience.overviews_due]
        )
        waits = (time - clock.now() for time in times if time is not None)
        return max(0.001, min(waits, default=TICK_SECONDS))

    async def _serve_batch(self) -> None:
        jobs, self._jobs = self._jobs, []
        self._gathering.end(len(jobs))
        try:
            changed = await self._apply_and_save(jobs)
        except Exception as error:
            if not self._ahead_of_log:
                trace = not isinstance(error, StoreError)
                log.error("Room %s could not save: %s", self.room.code, error, exc_info=trace)
            self._ahead_of_log = True
            for job in jobs:
                job.acks = [Ack(command.id, Problem("not_saved")) for command in job.commands]
            for job in jobs:
                job.answer()
        else:
            await in_slices(self._announce, jobs, changed=changed)

    def _announce(self, jobs: list[_Job], *, changed: bool) -> None:
        """The batch is on disk, so nothing that goes wrong from here on may say otherwise."""
        waiting: defaultdict[Link, list[_Job]] = defaultdict(list)
        for job in jobs:
            waiting[job.link].append(job)
        for link in giving_way(self._audience.publish(self.room, waiting, changed=changed)):
            for job in waiting.get(link, ()):
                job.answer()
        if not self._amendments:
            try:
                self._on_saved(self)
            except Exception:
                log.exception("Room %s could not start its background work", self.room.code)

    async def _apply_and_save(self, jobs: list[_Job]) -> bool:
        if self._ahead_of_log:
            await self._reload()
        room, self._applying = self.room, len(jobs)
        try:
            await in_slices(self._apply, room, jobs)
        finally:
            self._applying = 0
        changed = bool(room.log.unsaved)
        if changed:
            garbage.note_play()
            await self._store.save(room)
        self._ahead_of_log, self._saved_length = False, room.log.length
        return changed

    def _apply(self, room: Room, jobs: list[_Job]) -> None:
        now = clock.now()
        if now - self._awake_at > ASLEEP_SECONDS:
            stop_clocks(room, now, last_seen=self._awake_at)
        self._awake_at = now
        room.tick(now)
        while self._amendments:
            self._amendments.pop(0)(room, now)
        for job in giving_way(jobs):
            came_at = max(job.came_at, room.now)  # Response times leave out the wait for a batch.
            for command in job.commands:
                try:
                    carry_out(room, job.link.sender, command, came_at)
                    job.acks.append(Ack(command.id))
                except Refusal as refusal:
                    job.acks.append(Ack(command.id, Problem.of(refusal)))
        deadline = next_deadline(room)
        if deadline is not None and deadline <= now:
            connected = any(map(self._audience.connected, room.roster.devices))
            keep_time(room, now, phones_connected=connected)

    async def _reload(self) -> None:
        room = await self._store.load(self.room.code)
        if room is None:
            raise StoreError("the room is no longer in the database")
        if room.log.length < self._saved_length:
            self._saved_length = room.log.length
            self.hang_up()  # Otherwise they would ignore each view as older than their own.
        stop_clocks(room, clock.now())
        room.touched.everyone = True
        self.room = room
