"""Saving and loading rooms and editions."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from typing import TypeVar

from pydantic import ValidationError
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from riskroom.rooms.events import ENTRY, Entry
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room, Status
from riskroom.rooms.settings import Purpose
from riskroom.store import schema
from riskroom.store.database import StoreError, scrub

T = TypeVar("T")

_APPEND = insert(schema.entries)


@dataclass(frozen=True, slots=True)
class Listing:
    code: str
    title: str
    game: str
    purpose: Purpose
    opened: float
    status: Status
    people: int

    @classmethod
    def of(cls, room: Room) -> "Listing":
        settings, people = room.settings, len(room.roster.people)
        return cls(
            room.code,
            room.title,
            settings.game,
            settings.purpose,
            room.opened_at,
            room.status,
            people,
        )


class Store:
    """Each method is one transaction, run on the store's own thread. Failures raise StoreError."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._listed: dict[str, Listing] = {}
        self._scrub_due = False

    def close(self) -> None:
        self._thread.shutdown()

    async def listings(self) -> list[Listing]:
        """Newest first."""
        query = select(schema.rooms).order_by(schema.rooms.c.opened.desc())
        return await self._run(lambda db: [Listing(**row) for row in db.execute(query).mappings()])

    async def create(self, code: str, title: str, first: Entry) -> bool:
        """False if the code is taken."""
        listing = Listing.of(Room(code, title, [first], {}))

        def work(db: Connection) -> bool:
            if db.scalar(select(schema.rooms.c.code).where(schema.rooms.c.code == code)):
                return False
            db.execute(insert(schema.rooms), asdict(listing))
            db.execute(_APPEND, _rows(code, 0, [first]))
            return True

        return await self._run(work)

    async def load(self, code: str) -> Room | None:
        rooms, entries, texts = schema.rooms.c, schema.entries.c, schema.texts.c

        def work(db: Connection) -> tuple[str | None, Sequence[str], dict[str, str]]:
            found = db.execute(select(texts.key, texts.text).where(texts.room == code)).all()
            log = db.scalars(
                select(entries.entry).where(entries.room == code).order_by("position")
            ).all()
            title = db.scalar(select(rooms.title).where(rooms.code == code))
            return title, log, {row.key: row.text for row in found}

        self._listed.pop(code, None)
        title, log, known = await self._run(work)
        if title is None:
            return None
        try:  # On another thread, since other rooms' commits are waiting for the store's.
            return await asyncio.to_thread(Room, code, title, map(ENTRY.validate_json, log), known)
        except ValidationError:
            raise Refusal("newer_room") from None

    async def save(self, room: Room) -> None:
        """Commit what the room has done since it was loaded or saved.

        If this fails the room in memory is ahead of its log: load it again.
        """
        code, listing = room.code, Listing.of(room)
        rows = _rows(code, room.length - len(room.unsaved), room.unsaved)
        texts, room.directory.unsaved, room.unsaved = room.directory.unsaved, {}, []
        erases, room.directory.erases = room.directory.erases, False
        relist = self._listed.get(code) != listing

        def work(db: Connection) -> None:
            db.execute(_APPEND, rows)
            if texts:
                _write_texts(db, code, texts)
            if relist:
                change = update(schema.rooms).where(schema.rooms.c.code == code)
                db.execute(change.values(status=listing.status, people=listing.people))

        await self._run(work, erases=erases)
        self._listed[code] = listing

    async def delete(self, code: str) -> bool:
        """Erase the room for good. False if there is none."""
        self._listed.pop(code, None)
        query = delete(schema.rooms).where(schema.rooms.c.code == code)
        return await self._run(lambda db: db.execute(query).rowcount > 0, erases=True)

    async def edition_names(self, game: str) -> list[str]:
        columns = schema.editions.c
        query = select(columns.name).where(columns.game == game).order_by(columns.name)
        return await self._run(lambda db: list(db.scalars(query)))

    async def edition(self, game: str, name: str) -> str | None:
        columns = schema.editions.c
        query = select(columns.text).where(columns.game == game, columns.name == name)
        return await self._run(lambda db: db.execute(query).scalar_one_or_none())

    async def save_edition(self, game: str, name: str, text: str | None) -> None:
        """None deletes it."""
        table = schema.editions

        def work(db: Connection) -> None:
            db.execute(delete(table).where(table.c.game == game, table.c.name == name))
            if text is not None:
                db.execute(insert(table), {"game": game, "name": name, "text": text})

        await self._run(work)

    async def _run(self, work: Callable[[Connection], T], *, erases: bool = False) -> T:
        def transact() -> T:
            try:
                with self._connection.begin():
                    result = work(self._connection)
            except (SQLAlchemyError, sqlite3.Error) as error:
                raise StoreError(f"the database failed: {getattr(error, 'orig', error)}") from None
            if erases or self._scrub_due:
                self._scrub_due = not scrub(self._connection)
            return result

        return await asyncio.get_running_loop().run_in_executor(self._thread, transact)


def _rows(code: str, first: int, entries: Sequence[Entry]) -> list[dict[str, object]]:
    return [
        {"room": code, "position": position, "entry": ENTRY.dump_json(entry).decode()}
        for position, entry in enumerate(entries, start=first)
    ]


def _write_texts(db: Connection, code: str, changes: Mapping[str, str | None]) -> None:
    texts = schema.texts
    db.execute(delete(texts).where(texts.c.room == code, texts.c.key.in_(changes)))
    rows = [{"room": code, "key": key, "text": text} for key, text in changes.items() if text]
    if rows:
        db.execute(insert(texts), rows)
