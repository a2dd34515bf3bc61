"""A live room's debrief. Workers make it, and each finished game is studied only once."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from riskroom.authoring.insights import Played, Slide
from riskroom.reports.examining import Examined, Levelled
from riskroom.rooms.file import RoomFile, room_file
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.slices import giving_way, in_slices
from riskroom.rooms.table_file import TableInFile
from riskroom.server import jobs
from riskroom.server.debrief_views import DebriefView, Wanted
from riskroom.server.handing_over import TablePacker, as_now, file_parcel
from riskroom.server.parcels import Parcel
from riskroom.server.workers import JobKind, Order, Workers
from riskroom.server.writer import RoomWriter

LARGE_ROOM = 40
"""People. A smaller room's debrief is quick with no head start."""
TABLES_IN_JOB = 100
"""So that one time limit suits a room of any size, and a story can come between jobs."""


@dataclass(eq=False, slots=True)
class _Study:
    """Of one table, as it stood."""

    filed: TableInFile | None
    """Until it is in a parcel."""
    table: Parcel[TableInFile] = field(init=False)
    examined: Parcel[Examined] = field(init=False)
    failure: Exception | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait(self) -> None:
        await self.done.wait()
        if self.failure is not None:
            raise self.failure


class Debriefs:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._rooms: dict[str, _RoomDebrief] = {}

    async def view(self, writer: RoomWriter, wanted: Wanted) -> DebriefView:
        with writer.kept_open():
            return await self._of(writer.room).view(writer, wanted)

    async def story(self, writer: RoomWriter, device: str, number: int, seat: int) -> list[Slide]:
        async with writer.saved_room() as room:
            own = [p for p in room.roster.on(device) if p.table == number and seat in p.seats]
            if not own and room.way.own_games:  # Looking at another's game would open it.
                raise Refusal("bad_key")
            table = room.table(number, seat)
            if not own:
                raise Refusal("bad_key")
            if not table.match.finished:
                raise Refusal("not_over")
            topics = room.survey.rankings(room.game.insights.questions(table.match.edition))
            given = [room.personal.answers.get(p.id, {}).get(t) for p in own for t in topics]
            rankings = [each.value for each in given if each and isinstance(each.value, tuple)]
            played = Played(None, tuple(table.seats.teams), [seat], {}, {seat: rankings})
            debrief = self._of(room)
            study = debrief.studied(number, table.stage_id, len(table.match.steps))
            if study is None:
                filed = (await in_slices(room.snapshot, table)).table
                if not room.way.own_games:
                    study = debrief.study(number, table.stage_id, filed, first=True)
        run = partial(self._workers.run, debrief.order("story"))
        if study is None:  # Nobody else is at this table, so its study need not be kept.
            alone = await in_slices(TablePacker(kept=False).pack, filed)
            return await run(jobs.study_for_story, alone, played)
        debrief.start_studying()
        await study.wait()
        return await run(jobs.tell_story, room.game.name, study.examined, played)

    def attend(self, writer: RoomWriter) -> None:
        """While a large room plays, get ahead with its debrief. During one, keep its worker."""
        room = writer.room
        large = len(room.roster.people) >= LARGE_ROOM
        ahead = large and room.shared_tables and room.status == "playing"
        if ahead:
            self._of(room).warm_up(writer)
        if ahead or room.showing:
            self._workers.keep(room.code)

    def forget(self, code: str, why: Refusal) -> None:
        if code in self._rooms:
            self._rooms.pop(code).close(why)

    def keep_only(self, codes: Collection[str]) -> None:
        """A request that was under way as its room left may have brought the debrief back."""
        for code in [code for code in self._rooms if code not in codes]:
            self.forget(code, Refusal("not_saved"))

    def _of(self, room: Room) -> "_RoomDebrief":
        """A room that has been read from its log again may have lost what was studied."""
        if room.code not in self._rooms or self._rooms[room.code].room is not room:
            self.forget(room.code, Refusal("not_saved"))
            self._rooms[room.code] = _RoomDebrief(room, self._workers)
        return self._rooms[room.code]


class _RoomDebrief:
    def __init__(self, room: Room, workers: Workers) -> None:
        self.room, self._workers = room, workers
        self._packer = TablePacker(kept=True)
        self._studies: dict[tuple[int, int, int], _Study] = {}
        """By table, stage id and number of steps."""
        self._queue = deque[_Study]()
        self._studying: asyncio.Task[None] | None = None
        self._warming: dict[int, asyncio.Task[None]] = {}
        """By attempt."""
        self._making = asyncio.Lock()
        self._attempts: list[list[_Study]] = []
        """What the rest was made from."""
        self._file: tuple[int, Parcel[RoomFile]] | None = None
        """With the room's revision at the time."""
        self._levelled: Parcel[dict[int, Levelled]] | None = None
        self._slides: Parcel[jobs.GameSlides] | None = None
        """They outlast the many answers that arrive during a debrief."""

    def order(self, kind: JobKind) -> Order:
        return Order(kind, self.room.owner, self.room.code)

    async def view(self, writer: RoomWriter, wanted: Wanted) -> DebriefView:
        async with self._making:
            file = await self._handed_over(writer)
            examined = [[study.examined for study in each] for each in self._attempts]
            run = partial(self._workers.run, self.order("debrief"))
            if self._levelled is None and len(examined) > 1:
                self._levelled = await run(jobs.level, file)
            view, slides = await run(
                jobs.show_debrief, file, examined, self._levelled or {}, self._slides, wanted
            )
            self._slides = slides or self._slides
            return view

    async def _handed_over(self, writer: RoomWriter) -> Parcel[RoomFile]:
        """The room's file, once all its tables have been studied."""
        await in_slices(self.room.file_ahead)
        async with writer.saved_room() as room:
            if room is not self.room:
                raise Refusal("not_saved")
            room.check_debrief()
            revision = room.log.revision
            if self._file is not None and self._file[0] == revision:
                return self._file[1]
            file = await in_slices(room_file, room)
            attempts = await in_slices(self._study_all, file)
        self.start_studying()
        for attempt in attempts:
            for study in attempt:
                await study.wait()

        def stand_in(attempt: int, number: int, table: TableInFile) -> object:
            return as_now(table, attempts[attempt][number].table)

        self._file = revision, await in_slices(file_parcel, file, stand_in, kept=True)
        if attempts != self._attempts:
            self._attempts, self._levelled, self._slides = attempts, None, None
        return self._file[1]

    def _study_all(self, file: RoomFile) -> list[list[_Study]]:
        earlier = ([each.stage_id for each in attempt.tables] for attempt in self.room.earlier)
        stages = [*earlier, self.room.stage_ids()]
        found = [
            [
                self.studied(number, ids[number], len(table.record.steps))
                or self.study(number, ids[number], table)
                for number, table in giving_way(enumerate(tables))
            ]
            for tables, ids in zip(file.attempts, stages, strict=True)
        ]
        current = set(chain.from_iterable(found))
        self._studies = {key: each for key, each in self._studies.items() if each in current}
        return found

    def studied(self, number: int, stage_id: int, steps: int) -> _Study | None:
        """Or on its way to be. One that failed is tried again."""
        study = self._studies.get((number, stage_id, steps))
        return None if study is None or study.failure else study

    def study(
        self, number: int, stage_id: int, table: TableInFile, *, first: bool = False
    ) -> _Study:
        study = self._studies[number, stage_id, len(table.record.steps)] = _Study(table)
        (self._queue.appendleft if first else self._queue.append)(study)
        return study

    def start_studying(self) -> None:
        if self._queue and (self._studying is None or self._studying.done()):
            self._studying = asyncio.create_task(self._study_queue())

    async def _study_queue(self) -> None:
        while self._queue:
            batch = [self._queue.popleft() for _ in range(min(TABLES_IN_JOB, len(self._queue)))]
            try:
                tables = await in_slices(list, map(self._pack, giving_way(batch)))
                found = await self._workers.run(self.order("study"), jobs.study, tables)
                for study, examined in zip(batch, found, strict=True):
                    study.examined = examined
                    study.done.set()
            except Exception as error:
                _fail(batch, error)
            finally:
                _fail(batch, Refusal("not_saved"))

    def _pack(self, study: _Study) -> Parcel[TableInFile]:
        assert study.filed is not None
        study.table, study.filed = self._packer.pack(study.filed), None
        return study.table

    def warm_up(self, writer: RoomWriter) -> None:
        if len(self.room.earlier) not in self._warming:
            self._warming[len(self.room.earlier)] = asyncio.create_task(self._warm_up(writer))

    async def _warm_up(self, writer: RoomWriter) -> None:
        with suppress(Refusal):
            for table in list(self.room.shared_tables):
                async with writer.saved_room():
                    if table.match.finished:
                        continue
                    snapshot = await in_slices(self.room.snapshot, table)
                handed = await in_slices(self._packer.pack, snapshot.table)
                await self._workers.run(self.order("warm_up"), jobs.warm_up, handed)

    def close(self, why: Refusal) -> None:
        _fail(self._queue, why)
        self._queue.clear()
        for task in filter(None, [self._studying, *self._warming.values()]):
            task.cancel()


def _fail(studies: Iterable[_Study], failure: Exception) -> None:
    """Those that are not done."""
    for study in studies:
        if not study.done.is_set():
            study.failure = failure
            study.done.set()
