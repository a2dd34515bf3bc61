"""A conference's debrief does not wait for work that could be done once, or done sooner."""

import asyncio
from contextlib import asynccontextmanager
from pkgutil import resolve_name
from types import SimpleNamespace

from riskroom.games.magnitude.insights.study import _path
from riskroom.reports.sitting import examine
from riskroom.rooms.filed import Snapshot
from riskroom.server.debriefer import LARGE_ROOM, Debriefer
from tests.support.workshops import Workshop


class Bench:
    """It works in this process, and notes what it is asked."""

    def __init__(self):
        self.calls = []

    def keep(self):
        pass

    async def call(self, function, argument):
        self.calls.append(function.partition(":")[2])
        return resolve_name(f"riskroom.{function}")(argument)


async def test_a_large_room_is_warmed_up_once_and_then_examined_in_one_call():
    tables = LARGE_ROOM // 4
    hall = Workshop("magnitude", [f"P{n}" for n in range(LARGE_ROOM)], teams=tables)
    hall.play_on(lambda table: table.stage.round == 1)

    @asynccontextmanager
    async def saved_room():
        yield hall.room

    bench, host = Bench(), SimpleNamespace(room=hall.room, saved_room=saved_room)
    debriefer = Debriefer(bench)
    for _ in range(2):
        debriefer.attend(host)
        await asyncio.sleep(0)
    hall.play_on(lambda table: table.stage.round == 4).finish()
    played = _path.cache_info().misses
    assert (await debriefer.deck(host, named=False))[1]
    assert bench.calls == ["warm_up"] * tables + ["examine_all"]
    assert _path.cache_info().misses == played


def test_tables_share_their_box():
    room = Workshop("climecraft", "ABCDEFGH").play_on(lambda table: True).room
    one, other = (examine(Snapshot.of(table).table).study for table in room.tables)
    assert one.view.box is other.view.box
