"""Checking a room's entries, and running its tournament."""

import asyncio
import logging
from collections import Counter
from functools import partial

from riskroom.authoring.contest import Review, Tournament
from riskroom.rooms.events import EntriesClosed
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.ways.competition import entries_to_run, hand_in
from riskroom.server import jobs
from riskroom.server.workers import Order, Workers
from riskroom.server.writer import RoomWriter

MAX_CHECKS_FOR_PHONE = 2

log = logging.getLogger("riskroom")


class Competitions:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._checking: Counter[str] = Counter()
        self._running: dict[str, tuple[EntriesClosed, asyncio.Task[None]]] = {}
        self._stopped_by: dict[str, Refusal] = {}

    async def check(
        self, room: Room, device: str, text: str, *, trial: bool
    ) -> tuple[Review, Tournament | None]:
        if self._checking[device] >= MAX_CHECKS_FOR_PHONE:
            raise Refusal("busy")
        self._checking[device] += 1
        try:
            return await self._check(room, "trial" if trial else "typing", text, trial)
        finally:
            self._checking -= Counter([device])

    async def read(self, room: Room, text: str) -> Review:
        """For the organiser's list. It takes turns with the checks of people who are typing."""
        return (await self._check(room, "list", text, False))[0]

    async def _check(
        self, room: Room, name: str, text: str, trial: bool
    ) -> tuple[Review, Tournament | None]:
        order, terms = Order("check", room.owner, room.code, name), (room.game.name, room.edition)
        return await self._workers.run(order, jobs.check_entry, *terms, text, trial)

    def attend(self, writer: RoomWriter) -> None:
        """Run the tournament that the room is waiting for, also after a restart, and no other."""
        room, running = writer.room, self._running.get(writer.room.code)
        wanted = room.competition.closed if room.competition.result is None else None
        if running is not None and running[0] == wanted and not running[1].done():
            return
        if running is not None:
            self._running.pop(room.code)[1].cancel()
        if wanted is not None:
            self._stopped_by.pop(room.code, None)
            task = asyncio.create_task(self._run(writer, wanted, entries_to_run(room)))
            self._running[room.code] = wanted, task

    def stopped_by(self, room: Room) -> Refusal | None:
        return self._stopped_by.get(room.code)

    def forget(self, code: str) -> None:
        self._stopped_by.pop(code, None)
        if code in self._running:
            self._running.pop(code)[1].cancel()

    async def _run(self, writer: RoomWriter, closed: EntriesClosed, texts: dict[str, str]) -> None:
        room, result = writer.room, None
        order = Order("tournament", room.owner, room.code)
        terms = room.game.name, room.edition, texts, closed.games, closed.seed, closed.reference
        try:
            result = await self._workers.run(order, jobs.run_tournament, *terms)
        except Refusal as refusal:
            self._stopped_by[room.code] = refusal.with_traceback(None)
        except Exception as error:
            log.error("Room %s could not run its tournament: %r", room.code, error)
        writer.amend(partial(hand_in, closed=closed, result=result))
