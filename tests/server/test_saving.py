"""Nothing leaves before its commit, and a failed commit is as if the command had never come."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from riskroom.rooms.commands import Sender
from riskroom.rooms.settings import Settings
from riskroom.server.hub import Hub
from riskroom.server.link import Link
from riskroom.store import schema
from riskroom.store.database import StoreError, connect
from riskroom.store.store import Store
from tests.rooms.desk import COMMAND
from tests.support.client import Screen
from tests.support.golden import FIXTURES
from tests.support.server import Server

SETTINGS = Settings(game="predictions", preset="workshop", teams=2, team_size=3)


@pytest.fixture
def database(tmp_path):
    with connect(tmp_path / "test.db") as connection:
        yield connection


@pytest.fixture
def hub(database):
    with closing(Store(database)) as store:
        yield Hub(store)


def pragma(database, text):
    return database.connection.driver_connection.execute(f"PRAGMA {text}").fetchone()


async def join(host, name):
    link = Link(Sender("player", name))
    host.attach(link)
    await host.submit(link, [COMMAND.validate_python({"id": "1", "type": "join", "names": [name]})])
    update = json.loads(await link.next_update())
    host.detach(link)
    return update["acks"][0]["problem"], update["view"]


def test_commits_are_durable_and_the_migrations_give_the_schema(database):
    assert (pragma(database, "journal_mode"), pragma(database, "synchronous")) == (("wal",), (2,))
    assert compare_metadata(MigrationContext.configure(database), schema.metadata) == []


async def test_no_view_or_acknowledgement_leaves_before_the_commit(hub, monkeypatch):
    host = await hub.open("", SETTINGS)
    saving, may_finish, save = asyncio.Event(), asyncio.Event(), hub.store.save

    async def slow_save(room):
        saving.set()
        await may_finish.wait()
        await save(room)

    async def read_names():
        async with host.saved_room() as room:
            return list(room.directory.names.values())

    monkeypatch.setattr(hub.store, "save", slow_save)
    joining = asyncio.create_task(join(host, "A"))
    await saving.wait()
    onlooker = Link(Sender("projector"))
    host.attach(onlooker)
    tasks = [
        joining,
        asyncio.create_task(onlooker.next_update()),
        asyncio.create_task(read_names()),
    ]
    assert (await asyncio.wait(tasks, timeout=0.3))[0] == set()
    may_finish.set()
    (problem, _), seen, names = await asyncio.gather(*tasks)
    assert (problem, json.loads(seen)["view"]["people"], names) == (None, 1, ["A"])


async def test_after_a_failed_commit_the_room_is_rebuilt_and_play_resumes(hub, database):
    host = await hub.open("", SETTINGS)
    await join(host, "A")
    pragma(database, "query_only = ON")
    assert await join(host, "B") == ({"reason": "not_saved", "values": {}}, None)
    pragma(database, "query_only = OFF")
    problem, view = await join(host, "C")
    assert (problem, view["people"][0]["chairs"]) == (None, [["A"], ["C"], []])
    assert (await hub.store.load(host.room.code)).directory.names == {0: "A", 1: "C"}


async def test_an_idle_room_leaves_memory_and_comes_back_whole(hub):
    host, watched = await hub.open("", SETTINGS), await hub.open("", SETTINGS)
    await join(host, "A")
    watched.attach(Link(Sender("projector")))
    await hub.unload_idle(0)
    again = await hub.find(host.room.code)
    assert again is not host
    assert again.room.directory.names == {0: "A"}
    assert await hub.find(watched.room.code) is watched


def test_a_newer_database_is_refused(tmp_path, database):
    with connect(tmp_path / "newer.db"):
        pass
    with closing(sqlite3.connect(tmp_path / "newer.db")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(StoreError, match="newer riskroom"), connect(tmp_path / "newer.db"):
        pass


def test_the_first_database_format_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "database-v1.db", tmp_path / "riskroom.db")
    files = sorted(FIXTURES.glob("room-*v1.json"))
    with Server(tmp_path) as server:
        assert len(server.api("GET", "rooms").json()) == len(files)
        for file in files:
            expected = json.loads(file.read_text(encoding="utf-8"))
            assert server.room_file(expected["code"]) == expected


async def test_erasing_beside_another_reader_is_finished_by_a_later_write(hub, tmp_path):
    def on_disk():
        return any(b"Erased" in file.read_bytes() for file in tmp_path.glob("test.db*"))

    host = await hub.open("Erased", SETTINGS)
    with closing(sqlite3.connect(tmp_path / "test.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM rooms").fetchall()
        await hub.delete(host.room.code)
        reader.execute("COMMIT")
    assert on_disk()
    await hub.open("", SETTINGS)
    assert not on_disk()


@pytest.mark.parametrize(
    ("old", "new"), [('"rules_version":1', '"rules_version":2'), ("joined", "flew")]
)
async def test_a_room_from_a_newer_riskroom_is_refused_with_that_reason(tmp_path, old, new):
    shutil.copy(FIXTURES / "database-v1.db", tmp_path / "riskroom.db")
    with closing(sqlite3.connect(tmp_path / "riskroom.db")) as raw, raw:
        raw.execute("UPDATE entries SET entry = replace(entry, ?, ?)", (old, new))
        [code] = raw.execute("SELECT code FROM rooms LIMIT 1").fetchone()
    with Server(tmp_path) as server:
        assert (await Screen(server, code).connect()).refusal == "newer_room"
