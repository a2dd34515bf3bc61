"""Nothing leaves before its commit, and a failed commit is as if the command had never come."""

import asyncio
import gc
import json
import shutil
import sqlite3
import threading
import time
import weakref
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import Settings
from riskroom.rooms.views.screens import Screens
from riskroom.server import clock, upkeep
from riskroom.server.debrief_views import Wanted
from riskroom.server.keys import Keys
from riskroom.server.link import Link
from riskroom.server.open_rooms import OpenRooms
from riskroom.store import keyring, schema
from riskroom.store.database import Superseded
from riskroom.store.opening import take_over, visit
from riskroom.store.store import Store
from tests.support.client import Screen
from tests.support.golden import FIXTURES
from tests.support.rooms import COMMAND
from tests.support.server import Server
from tests.support.waiting import PATIENCE

SETTINGS = Settings(game="predictions", preset="workshop", teams=2, team_size=3)


@pytest.fixture
def database(location):
    with take_over(location) as opened:
        yield opened


@pytest.fixture
def rooms(database):
    with closing(Store(database)) as store:
        yield OpenRooms(store)


def forbid_writes(database, on):
    with database.transaction("read") as db:
        sqlite = db.dialect.name == "sqlite"
        setting = "PRAGMA query_only" if sqlite else "SET default_transaction_read_only"
        db.exec_driver_sql(f"{setting} = {'ON' if on else 'OFF'}")


async def join(writer, name):
    link = Link(Sender("player", name))
    writer.attach(link)
    await writer.submit(
        link, [COMMAND.validate_python({"id": "1", "type": "join", "names": [name]})]
    )
    update = json.loads(await link.next_update())
    writer.detach(link)
    return update["acks"][0]["problem"], update["view"]


def test_commits_are_durable_and_the_migrations_give_the_schema(database):
    durable = {
        "sqlite": {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2},
        "postgresql": {"SHOW synchronous_commit": "on"},
    }
    with database.transaction("read") as db:
        expected = durable[db.dialect.name]
        assert {each: db.exec_driver_sql(each).scalar() for each in expected} == expected
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


async def test_no_view_or_acknowledgement_leaves_before_the_commit(rooms, monkeypatch):
    writer = await rooms.open("", SETTINGS)
    saving, may_finish, save = asyncio.Event(), asyncio.Event(), rooms.store.save

    async def slow_save(room):
        saving.set()
        await may_finish.wait()
        await save(room)

    async def read_names():
        async with writer.saved_room() as room:
            return list(room.personal.names.values())

    monkeypatch.setattr(rooms.store, "save", slow_save)
    joining = asyncio.create_task(join(writer, "A"))
    await saving.wait()
    onlooker = Link(Sender("projector"))
    writer.attach(onlooker)
    tasks = [
        joining,
        asyncio.create_task(onlooker.next_update()),
        asyncio.create_task(read_names()),
    ]
    assert (await asyncio.wait(tasks, timeout=0.3))[0] == set()
    may_finish.set()
    (problem, _), seen, names = await asyncio.gather(*tasks)
    assert (problem, json.loads(seen)["view"]["people"], names) == (None, 1, ["A"])


@pytest.mark.parametrize(
    ("broken", "stale"),
    [("phone", ["player"]), ("console", ["console"]), ("__init__", ["player", "console"])],
)
async def test_a_view_that_fails_costs_no_command_and_no_other_screen(
    rooms, monkeypatch, caplog, broken, stale
):
    writer = await rooms.open("", SETTINGS)
    links = {"player": Link(Sender("player", "A")), "console": Link(Sender("console"))}
    with monkeypatch.context() as patch:
        patch.setattr(Screens, broken, lambda *_: 1 / 0)
        for link in links.values():
            writer.attach(link)
        command = COMMAND.validate_python({"id": "1", "type": "join", "names": ["A"]})
        await writer.submit(links["player"], [command])
        updates = {role: json.loads(await link.next_update()) for role, link in links.items()}
    assert updates["player"]["acks"] == [{"id": "1", "problem": None}]
    assert [role for role, update in updates.items() if update.get("stale")] == stale
    assert [role for role, update in updates.items() if not update["view"]] == stale
    await join(writer, "B")
    for role in stale:
        update = json.loads(await links[role].next_update())
        assert (update["view"]["people"][0]["name"], update.get("stale")) == ("A", None)
    assert len(caplog.records) == len(stale)


async def test_a_fault_after_the_commit_is_not_called_a_failure_to_save(rooms, monkeypatch):
    writer = await rooms.open("", SETTINGS)
    monkeypatch.setattr(rooms.debriefs, "attend", lambda writer: 1 / 0)
    problem, view = await join(writer, "A")
    assert (problem, view["people"][0]["name"]) == (None, "A")


async def test_after_a_failed_commit_the_room_is_rebuilt_and_play_resumes(rooms, database):
    writer = await rooms.open("", SETTINGS)
    await join(writer, "A")
    forbid_writes(database, True)
    assert await join(writer, "B") == ({"reason": "not_saved", "values": {}}, None)
    forbid_writes(database, False)
    problem, view = await join(writer, "C")
    assert (problem, view["people"][0]["chairs"]) == (None, [["A"], ["C"], []])
    assert (await rooms.store.load(writer.room.code)).personal.names == {0: "A", 1: "C"}


async def test_when_the_database_loses_moves_play_goes_on_from_what_it_has(rooms, database):
    writer, projector = await rooms.open("", SETTINGS), Link(Sender("projector"))
    await join(writer, "A")
    await join(writer, "B")
    writer.attach(projector)
    with database.transaction("write") as db:  # As on a replica that was behind.
        db.execute(schema.entries.delete().filter_by(position=2))
        db.execute(schema.texts.delete().where(schema.texts.c.key.in_(["name/1", "code/1"])))
    assert (await join(writer, "C"))[0]["reason"] == "not_saved"

    async def watch():
        while True:
            await projector.next_update()

    with pytest.raises(Refusal, match="not_saved"):
        await asyncio.wait_for(watch(), PATIENCE)
    assert (await join(writer, "D"))[0] is None
    assert (await rooms.store.load(writer.room.code)).personal.names == {0: "A", 1: "D"}


@pytest.mark.parametrize("broken", [False, True])
async def test_waiting_rooms_share_a_commit_and_one_that_fails_fails_alone(rooms, database, broken):
    writers = [await rooms.open("", SETTINGS) for _ in range(5)]
    if broken:
        with database.transaction("write") as db:
            db.execute(schema.entries.delete().filter_by(room=writers[2].room.code))
    free, commits = threading.Event(), []

    def hold_up(db):
        event.listen(db, "commit", commits.append)
        free.wait(PATIENCE)

    async def release():
        for _ in range(20):  # Enough turns of the loop for every room to ask.
            await asyncio.sleep(0)
        free.set()

    _, _, *joins = await asyncio.gather(
        rooms.store.run(hold_up), release(), *(join(writer, "A") for writer in writers)
    )
    assert broken or len(commits) == 2
    refused = [writers.pop(2)] if broken else []
    assert [index for index, (problem, _) in enumerate(joins) if problem] == [2] * len(refused)
    for writer in writers:
        assert (await rooms.store.load(writer.room.code)).personal.names == {0: "A"}


async def deciding(rooms, monkeypatch, people):
    """A hall whose moves would wait for ever, and a way to send one for a seat."""
    for name in ("gathering.GATHER_SECONDS", "writer.TICK_SECONDS"):
        monkeypatch.setattr(f"riskroom.server.{name}", 10 * PATIENCE)
    writer = await rooms.open("", SETTINGS.model_copy(update={"teams": 5}))
    for seat in range(people):
        await join(writer, str(seat))

    async def send(sender, **command):
        await writer.submit(Link(sender), [COMMAND.validate_python(command)])

    await send(Sender("console"), id="1", type="start")
    table = writer.room.tables[0]
    await send(Sender("console"), id="2", type="next", table=0, stage=table.stage_id)

    def play(seat):
        where = {"table": 0, "seat": seat, "decision": table.decision_id(seat)}
        return send(
            Sender("player", str(seat)), id="3", type="play", move={"kind": "wait"}, **where
        )

    return writer, table, play


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_halls_moves_share_a_commit_and_the_last_waits_for_nothing(rooms, monkeypatch):
    _, table, play = await deciding(rooms, monkeypatch, 14)
    saves, save = [], rooms.store.save
    monkeypatch.setattr(
        rooms.store, "save", lambda room: saves.append(room.log.unsaved) or save(room)
    )
    early = [asyncio.create_task(play(seat)) for seat in range(13)]
    assert not (await asyncio.wait(early, timeout=0.1))[0]
    before_the_last = clock.now()
    await asyncio.wait_for(asyncio.gather(play(13), *early), PATIENCE)
    assert (len(saves), table.stage.phase) == (1, "practice_result")
    assert [entry.at < before_the_last for entry in saves[0]] == [True] * 13 + [False]


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_the_last_move_waits_for_nothing_while_a_batch_is_being_applied(rooms, monkeypatch):
    writer, table, play = await deciding(rooms, monkeypatch, 14)
    monkeypatch.setattr("riskroom.rooms.slices.SLICE_SECONDS", 0)
    early = [asyncio.create_task(play(seat)) for seat in range(13)]
    await asyncio.sleep(0)
    applying = asyncio.Event()
    writer.amend(lambda room, now: applying.set())
    await applying.wait()
    await asyncio.wait_for(asyncio.gather(play(13), *early), PATIENCE)
    assert table.stage.phase == "practice_result"


async def test_a_room_is_read_whole_in_pages_and_no_other_waits_for_it(rooms, monkeypatch):
    monkeypatch.setattr("riskroom.store.store.PAGE_ROWS", 2)
    writer = await rooms.open("", SETTINGS)
    code, names = writer.room.code, [f"Name {number}" for number in range(12)]
    for name in names:
        await join(writer, name)
    await rooms.unload_idle(0)
    may_load, load = asyncio.Event(), rooms.store.load

    async def slow_load(wanted):
        if wanted == code:
            await may_load.wait()
        return await load(wanted)

    monkeypatch.setattr(rooms.store, "load", slow_load)
    finding = asyncio.gather(rooms.find(code), rooms.find(code))
    await asyncio.wait_for(rooms.open("", SETTINGS), PATIENCE)
    may_load.set()
    one, other = await finding
    assert one is other
    assert one.room.personal.names == dict(enumerate(names))
    assert one.room.log.length == writer.room.log.length


async def test_an_idle_room_leaves_memory_and_comes_back_whole(rooms):
    writer, watched = await rooms.open("", SETTINGS), await rooms.open("", SETTINGS)
    await join(writer, "A")
    watched.attach(Link(Sender("projector")))
    await rooms.unload_idle(0)
    again = await rooms.find(writer.room.code)
    assert again is not writer
    assert again.room.personal.names == {0: "A"}
    assert await rooms.find(watched.room.code) is watched


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_room_stays_in_memory_while_its_debrief_is_being_made(rooms, monkeypatch):
    writer = await rooms.open("", SETTINGS)
    monkeypatch.setattr(
        "riskroom.server.debriefs._RoomDebrief.view", lambda *_: rooms.unload_idle(0)
    )
    await rooms.debriefs.view(writer, Wanted())
    assert await rooms.find(writer.room.code) is writer
    await rooms.unload_idle(0)
    assert await rooms.find(writer.room.code) is not writer


async def test_nothing_holds_on_to_a_room_that_was_finished_and_debriefed(rooms, monkeypatch):
    monkeypatch.setattr("riskroom.server.debriefs.LARGE_ROOM", 1)
    writer = await rooms.open("", SETTINGS)
    await join(writer, "A")
    console = Link(Sender("console"))
    writer.attach(console)
    commands = [{"id": "1", "type": "start"}, {"id": "2", "type": "finish", "table": 0}]
    for command in commands:
        await writer.submit(console, [COMMAND.validate_python(command)])
    assert (await rooms.debriefs.view(writer, Wanted())).slides
    writer.detach(console)
    room = weakref.ref(writer.room)
    del writer
    await rooms.unload_idle(0)
    async with asyncio.timeout(PATIENCE):
        while room() is not None:
            await asyncio.sleep(0.05)  # For its cancelled jobs to end.
            gc.collect()


async def test_any_text_is_kept_as_it_was_and_for_its_owner_alone(rooms):
    name, text = "\x00" + "é" * 200, "\x00 \x01a \x01b\x01\x00 مرحبا 🌊"
    await rooms.store.save_edition("amina", "predictions", name, text)
    await rooms.store.save_edition("ben", "predictions", name, None)
    assert await rooms.store.edition_names("amina", "predictions") == [name]
    assert await rooms.store.edition("amina", "predictions", name) == text
    assert await rooms.store.edition("ben", "predictions", name) is None


async def test_deleting_a_room_leaves_no_row(rooms, database):
    writer = await rooms.open("", SETTINGS)
    await join(writer, "A")
    with database.transaction("write") as db:
        keyring.add_projector(db, "projector", writer.room.code, keyring.add(db, "owner"))
    await rooms.delete(writer.room.code)
    with database.transaction("read") as db:
        for table in (schema.rooms, schema.entries, schema.texts):
            assert db.execute(table.select()).all() == []
        assert list(keyring.grants(db).values()) == [keyring.Grant("owner", None)]


async def test_retention_counts_from_the_last_play_and_spares_rooms_in_use(rooms, monkeypatch):
    old, played, watched = [await rooms.open("", SETTINGS) for _ in range(3)]
    week_later = clock.now() + 7 * 86400
    monkeypatch.setattr(clock, "now", lambda: week_later)
    await join(played, "A")
    watched.attach(Link(Sender("projector")))
    await rooms.unload_idle(0)
    await rooms.delete_untouched_since(week_later - 86400)
    kept = {each.code for each in await rooms.store.listings("owner")}
    assert kept == {played.room.code, watched.room.code}
    with pytest.raises(Refusal, match="no_such_room"):
        await rooms.find(old.room.code)


async def test_retention_spares_what_was_played_after_the_laptop_slept(rooms, monkeypatch):
    two_days_ago = time.time() - 2 * 86400
    monkeypatch.setattr(clock, "now", lambda: two_days_ago)
    _, played = [await rooms.open("", SETTINGS) for _ in range(2)]
    await join(played, "A")
    assert await rooms.store.untouched_since(time.time() - 86400) == []


async def test_behind_the_fence_a_server_writes_nothing(rooms, location):
    writer = await rooms.open("", SETTINGS)
    with visit(location) as successor:
        successor.raise_fence()
        assert (await join(writer, "A"))[0]["reason"] == "not_saved"
        for write in (
            rooms.open("", SETTINGS),
            rooms.delete(writer.room.code),
            rooms.store.save_edition("owner", "predictions", "name", "text"),
        ):
            with pytest.raises(Superseded):
                await write
        with successor.transaction("read") as db:
            tables = (schema.rooms, schema.entries, schema.texts, schema.editions)
            assert [len(db.execute(each.select()).all()) for each in tables] == [1, 1, 0, 0]


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_server_that_was_cut_off_serves_again_once_the_database_answers(rooms, monkeypatch):
    monkeypatch.setattr(upkeep, "WATCH_SECONDS", 0.01)
    writer = await rooms.open("", SETTINGS)
    rooms.cut_off()
    watching = asyncio.create_task(upkeep.watch(rooms, Keys(rooms.store)))
    async with asyncio.timeout(PATIENCE):
        while not rooms.in_touch:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    watching.cancel()
    assert (await join(await rooms.find(writer.room.code), "A"))[0] is None


def test_only_the_latest_starts_keys_are_kept_and_given_ones_stay(database, monkeypatch):
    monkeypatch.setattr(keyring, "MAX_START_KEYS", 3)
    with database.transaction("write") as db:
        given = keyring.add(db, "owner")
        started = [keyring.start_key(db) for _ in range(5)]
        assert set(keyring.grants(db)) == set(map(keyring.digest, [given, *started[2:]]))


def test_the_first_database_format_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "database-v1.db", tmp_path / "riskroom.db")
    files = sorted(FIXTURES.glob("room-*v1.json"))
    with Server(tmp_path) as server:
        assert len(server.api("GET", "rooms").json()) == len(files)
        for file in files:
            expected = json.loads(file.read_text(encoding="utf-8"))
            found = server.room_file(expected["code"])
            same_luck = {table.pop("same_luck", False) for table in found["tables"]}
            assert same_luck <= {expected["game"] == "magnitude"}  # The release did not say.
            assert found.pop("riskroom_version") == "0.1.0"
            assert len(found.pop("set_up_digest")) == 16
            for attempt in [found, *found["earlier"]]:
                for table in attempt["tables"]:
                    table.pop("timings", None)  # Worked out from the log, and tested with exports.
            assert found == expected


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_erasing_beside_another_reader_is_finished_by_a_later_write(rooms, tmp_path):
    def on_disk():
        return any(b"Erased" in file.read_bytes() for file in tmp_path.glob("riskroom.db*"))

    writer = await rooms.open("Erased", SETTINGS)
    with closing(sqlite3.connect(tmp_path / "riskroom.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM rooms").fetchall()
        await rooms.delete(writer.room.code)
        reader.execute("COMMIT")
    assert on_disk()
    await rooms.open("", SETTINGS)
    assert not on_disk()


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(
    rooms, database, tmp_path
):
    await rooms.open("Erased", SETTINGS)
    with database.transaction("write") as db:
        db.execute(schema.rooms.delete())
    with closing(Store(database)) as restarted:
        await Keys(restarted).refresh()
    assert not any(b"Erased" in file.read_bytes() for file in tmp_path.glob("riskroom.db*"))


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
