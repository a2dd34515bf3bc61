"""Checking a room's entries, and running its tournament."""

import asyncio
import logging
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from riskroom.engine.contest import Review, Tournament
from riskroom.rooms.competition import entries_to_run, hand_in
from riskroom.rooms.events import EntriesClosed
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.server.benches import Bench

if TYPE_CHECKING:
    from riskroom.server.host import Host

MAX_CHECKS_FOR_PHONE = 2

log = logging.getLogger("riskroom")


class Judge:
    """Checks have a worker of their own, so that typing is answered while a tournament runs."""

    def __init__(self, checks: Bench, tournaments: Bench) -> None:
        self._checks, self._tournaments = checks, tournaments
        self._checking: Counter[str] = Counter()
        self._running: dict[tuple[str, int], asyncio.Task[None]] = {}

    async def check(
        self, room: Room, device: str, text: str, *, trial: bool
    ) -> tuple[Review, Tournament | None]:
        if self._checking[device] >= MAX_CHECKS_FOR_PHONE:
            raise Refusal("busy")
        self._checking[device] += 1
        try:
            found: tuple[Review, Tournament | None] = await self._checks.call(
                "lab.judging:check", room.game.name, room.edition, text, trial
            )
            return found
        finally:
            self._checking -= Counter([device])

    def attend(self, host: "Host") -> None:
        """Start the tournament that the room is waiting for, if any, also after a restart."""
        room, closed = host.room, host.room.closed
        if (
            closed is None
            or room.result is not None
            or (key := (room.code, closed.seed)) in self._running
        ):
            return
        self._running[key] = asyncio.create_task(self._run(host, closed, entries_to_run(room)))
        self._running[key].add_done_callback(lambda _: self._running.pop(key))

    async def _run(self, host: "Host", closed: EntriesClosed, texts: dict[str, str]) -> None:
        room, result = host.room, None
        try:
            terms = closed.games, closed.seed, closed.reference
            result = await self._tournaments.call(
                "lab.judging:judge", room.game.name, room.edition, texts, *terms
            )
        except Exception as error:
            log.error("Room %s could not run its tournament: %r", room.code, error)
        host.amend(partial(hand_in, closed=closed, result=result))

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
