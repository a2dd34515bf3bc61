"""Saving and loading rooms and editions."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, fields
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from riskroom.rooms.events import LOG_ENTRY, LogEntry
from riskroom.rooms.opening import from_log
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room, Status
from riskroom.rooms.settings import Purpose
from riskroom.rooms.slices import giving_way, in_slices
from riskroom.store import keyring, schema
from riskroom.store.database import Access, Database, StoreError
from riskroom.store.keyring import OWNER

T = TypeVar("T")

_APPEND = insert(schema.entries)
_POSITION = select(schema.entries.c.position).filter_by(
    room=bindparam("room"), position=bindparam("position")
)
_HOUR = 3600
PAGE_ROWS = 250
_TRIAL = "-"
"""No room has this code."""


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


@dataclass(slots=True)
class _Save:
    work: Callable[[Connection], None]
    erases: bool
    tried: bool = False
    failure: Exception | None = None


class Store:
    """Its transactions run on a thread of its own. Failures raise StoreError."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._listed: dict[str, tuple[Listing, float]] = {}
        self._saves: deque[_Save] = deque()
        self.writes_failing = False
        """The latest write failed."""
        self._scrub_due = True  # The last server may have died between an erasure and its scrub.

    def close(self) -> None:
        self._thread.shutdown()

    async def listings(self, owner: str) -> list[Listing]:
        """Newest first."""
        rooms = schema.rooms.c
        query = select(*(rooms[each.name] for each in fields(Listing)))
        query = query.where(rooms.owner == owner).order_by(rooms.opened.desc())
        return await self.run(lambda db: [Listing(**row) for row in db.execute(query).mappings()])

    async def owner_of(self, code: str) -> str | None:
        query = select(schema.rooms.c.owner).where(schema.rooms.c.code == code)
        return await self.run(lambda db: db.execute(query).scalar_one_or_none())

    async def untouched_since(self, moment: float) -> list[str]:
        """The codes of rooms in which nothing has happened since then."""
        query = select(schema.rooms.c.code).where(schema.rooms.c.active < moment - _HOUR)
        return await self.run(lambda db: list(db.scalars(query)))

    async def create(self, code: str, title: str, first: LogEntry, owner: str = OWNER) -> bool:
        """False if the code is taken."""
        listing = Listing.of(from_log(code, title, [first], {}))

        def work(db: Connection) -> bool:
            if db.scalar(select(schema.rooms.c.code).where(schema.rooms.c.code == code)):
                return False
            own = {"owner": owner, "active": _active(first.at)}
            db.execute(insert(schema.rooms), asdict(listing) | own)
            db.execute(_APPEND, _rows(code, 0, [first]))
            return True

        return await self.run(work, "write")

    async def load(self, code: str) -> Room | None:
        rooms, entries, texts = schema.rooms.c, schema.entries.c, schema.texts.c
        self._listed.pop(code, None)
        query = select(schema.rooms).where(rooms.code == code)
        head = await self.run(lambda db: db.execute(query).first())
        if head is None:
            return None
        known = await self._in_pages(texts.key, texts.text, texts.room == code)
        log = (await self._in_pages(entries.position, entries.entry, entries.room == code)).values()
        try:
            room = await in_slices(from_log, code, head.title, log, known)
        except ValidationError:
            raise Refusal("newer_room") from None
        room.owner = head.owner
        return room

    async def _in_pages(
        self, key: Column[T], text: Column[str], where: ColumnElement[bool]
    ) -> dict[T, str]:
        """In order, with other rooms' commits between the pages. Only a room's writer changes its
        rows, so they stand still while it is being loaded."""
        found: dict[T, str] = {}
        first = query = select(key, text).where(where).order_by(key).limit(PAGE_ROWS)
        while page := await self.run(partial(_pairs, query)):
            found.update(page)
            query = first.where(key > page[-1][0])
        return found

    async def save(self, room: Room) -> None:
        """Commit what the room has done since it was loaded or saved.

        If this fails the room in memory is ahead of its log: load it again.
        """
        code, listing = room.code, Listing.of(room)
        first = room.log.length - len(room.log.unsaved)
        rows = await in_slices(_rows, code, first, room.log.unsaved)
        texts, room.personal.unsaved, room.log.unsaved = room.personal.unsaved, {}, []
        erases, room.personal.erases = room.personal.erases, False
        active = _active(room.now)
        listed = (listing, active // _HOUR)
        relist = self._listed.get(code) != listed
        summary = {"status": listing.status, "people": listing.people, "active": active}

        def work(db: Connection) -> None:
            # A replica that was promoted may lack the end of the log, and a gap could not be read.
            if db.scalar(_POSITION, {"room": code, "position": first - 1}) is None:
                raise StoreError("the database has lost the room's latest moves")
            db.execute(_APPEND, rows)
            if texts:
                _write_texts(db, code, texts)
            if relist:
                db.execute(update(schema.rooms).where(schema.rooms.c.code == code).values(summary))

        save = _Save(work, erases)
        self._saves.append(save)
        await asyncio.get_running_loop().run_in_executor(self._thread, self._commit_waiting, save)
        if save.failure is not None:
            raise save.failure
        self._listed[code] = listed

    async def delete(self, code: str) -> bool:
        """Erase the room for good. False if there is none."""
        self._listed.pop(code, None)

        def work(db: Connection) -> bool:
            keyring.note_change(db)  # Its projectors' keys go with it.
            return db.execute(delete(schema.rooms).where(schema.rooms.c.code == code)).rowcount > 0

        return await self.run(work, "write", erases=True)

    async def edition_names(self, owner: str, game: str) -> list[str]:
        query = select(schema.editions.c.name).filter_by(owner=owner, game=game)
        return await self.run(lambda db: sorted(db.scalars(query)))

    async def edition(self, owner: str, game: str, name: str) -> str | None:
        query = select(schema.editions.c.text).filter_by(owner=owner, game=game, name=name)
        return await self.run(lambda db: db.execute(query).scalar_one_or_none())

    async def save_edition(self, owner: str, game: str, name: str, text: str | None) -> None:
        """None deletes it."""
        which = {"owner": owner, "game": game, "name": name}

        def work(db: Connection) -> None:
            db.execute(delete(schema.editions).filter_by(**which))
            if text is not None:
                db.execute(insert(schema.editions), which | {"text": text})

        await self.run(work, "write", erases=text is None)

    async def try_writing(self) -> None:
        """Add a room with as much as a large batch of moves, and take it out in the same commit."""
        trial = asdict(Listing(_TRIAL, "", "", "workshop", 0, "lobby", 0))

        def work(db: Connection) -> None:
            db.execute(insert(schema.rooms), trial | {"owner": OWNER, "active": 0})
            db.execute(_APPEND, {"room": _TRIAL, "position": 0, "entry": secrets.token_hex(2**15)})
            db.execute(delete(schema.rooms).where(schema.rooms.c.code == _TRIAL))

        await self.run(work, "write")

    async def run(
        self, work: Callable[[Connection], T], access: Access = "read", *, erases: bool = False
    ) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._transact, work, access, erases)

    def _transact(self, work: Callable[[Connection], T], access: Access, erases: bool) -> T:
        try:
            with self._database.transaction(access) as db:
                result = work(db)
        except StoreError:
            self.writes_failing |= access == "write"
            raise
        self.writes_failing &= access != "write"
        if erases or self._scrub_due:
            self._scrub_due = not self._database.scrub()
        return result

    def _commit_waiting(self, own: _Save) -> None:
        """Every room that is waiting shares one commit, or many rooms would queue for the disk."""
        if not own.tried:
            self._commit([self._saves.popleft() for _ in range(len(self._saves))])

    def _commit(self, saves: Sequence[_Save]) -> None:
        def work(db: Connection) -> None:
            for save in saves:
                save.work(db)

        try:
            self._transact(work, "write", any(save.erases for save in saves))
        except Exception as error:
            if len(saves) == 1:
                saves[0].failure = error
            else:  # One room's fault must not fail the others.
                for save in saves:
                    self._commit([save])
        for save in saves:
            save.tried = True


def _pairs(query: Executable, db: Connection) -> list[tuple[Any, str]]:
    return [(row[0], row[1]) for row in db.execute(query)]


def _active(now: float) -> float:
    """The server's clock ignores changes to the calendar until the next start."""
    return max(now, time.time())


def _rows(code: str, first: int, entries: Sequence[LogEntry]) -> list[dict[str, object]]:
    return [
        {"room": code, "position": position, "entry": LOG_ENTRY.dump_json(entry).decode()}
        for position, entry in enumerate(giving_way(entries), start=first)
    ]


def _write_texts(db: Connection, code: str, changes: Mapping[str, str | None]) -> None:
    texts = schema.texts
    db.execute(delete(texts).where(texts.c.room == code, texts.c.key.in_(changes)))
    rows = [{"room": code, "key": key, "text": text} for key, text in changes.items() if text]
    if rows:
        db.execute(insert(texts), rows)
