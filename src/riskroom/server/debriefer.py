"""A live room's debrief. Each finished game is examined once, in another process."""

import asyncio
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from riskroom.engine.insights import Played, Slide
from riskroom.reports.deck import deck, game_slides
from riskroom.reports.sitting import Examined, Sitting
from riskroom.rooms.file import RoomFile, room_file
from riskroom.rooms.filed import Snapshot
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.server.benches import Bench
from riskroom.server.host import Host


@dataclass(slots=True)
class _Kept:
    examined: dict[tuple[int, int], asyncio.Task[Examined]] = field(default_factory=dict)
    """By table and stage id."""
    played: list[Played[Any]] | None = None
    slides: list[Slide] = field(default_factory=list)
    """The game's, for `played`. They outlast the many answers that arrive during a debrief."""
    making: asyncio.Lock = field(default_factory=asyncio.Lock)


class Debriefer:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._kept: WeakKeyDictionary[Room, _Kept] = WeakKeyDictionary()

    async def deck(self, host: Host, *, named: bool) -> tuple[RoomFile, list[Slide]]:
        async with host.saved_room() as room:
            if room.status != "finished" or not room.tables:
                raise Refusal("not_over")
            file, kept = room_file(room), self._kept.setdefault(room, _Kept())
            tasks = [
                [self._examine(room, number, each) for number, each in enumerate(attempt.tables)]
                for attempt in room.earlier
            ]
            tasks.append([self._examine(room, table.number) for table in room.tables])
        examined = [await asyncio.shield(asyncio.gather(*each)) for each in tasks]

        def make() -> list[Slide]:
            sitting = Sitting(file, examined)
            names = sitting.names if named else {}
            if (played := sitting.played(-1, names)) != kept.played:
                kept.slides, kept.played = game_slides(sitting, -1, names), played
            return deck(sitting, kept.slides)

        async with kept.making:
            return file, await asyncio.to_thread(make)

    async def story(self, host: Host, device: str, number: int, seat: int) -> list[Slide]:
        async with host.saved_room() as room:
            table = room.table(number, seat)
            own = [person for person in table.holders[seat] if person.device == device]
            if not own:
                raise Refusal("bad_key")
            if not table.match.finished:
                raise Refusal("not_over")
            topics = room.survey.rankings(room.game.insights.questions(room.edition))
            given = [room.directory.answers.get(p.id, {}).get(t) for p in own for t in topics]
            rankings = [each.value for each in given if each and isinstance(each.value, tuple)]
            task = self._examine(room, number)
        examined = await asyncio.shield(task)
        played = Played(examined.study, tuple(table.teams), [seat], {}, {seat: rankings})
        return list(room.game.insights.story(played, seat))

    def _examine(
        self, room: Room, number: int, earlier: Snapshot | None = None
    ) -> asyncio.Task[Examined]:
        tasks, table = self._kept.setdefault(room, _Kept()).examined, room.tables[number]
        key = number, (earlier or table).stage_id
        if key not in tasks or (tasks[key].done() and tasks[key].exception()):
            filed = (earlier or Snapshot.of(table)).table
            tasks[key] = asyncio.create_task(self._bench.call("reports.sitting:examine", filed))
        return tasks[key]
