"""Facilitators' and projectors' keys, of which only digests are kept.

Keys are long and random, so a fast hash is enough. Each function works in its caller's
transaction, and one that writes counts the change first, which also makes writers take turns.
"""

import hashlib
import re
import secrets
import time
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, delete, func, insert, select, update

from riskroom.engine.errors import RiskroomError
from riskroom.store.schema import counters, editions, keys, rooms

OWNER = "owner"
"""The facilitator whose link `riskroom serve` prints."""
MAX_START_KEYS = 200
_CHANGES = select(counters.c.value).filter_by(name="keys")


@dataclass(frozen=True, slots=True)
class Grant:
    facilitator: str
    room: str | None
    """The room whose projector it opens. None is the console."""


@dataclass(frozen=True, slots=True)
class Facilitator:
    name: str
    keys: int
    rooms: int
    editions: int


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def changes(db: Connection) -> int:
    return int(db.execute(_CHANGES).scalar_one())


def note_change(db: Connection) -> None:
    db.execute(update(counters).filter_by(name="keys").values(value=counters.c.value + 1))


def grants(db: Connection) -> dict[str, Grant]:
    """By digest."""
    return {row.digest: Grant(row.facilitator, row.room) for row in db.execute(select(keys))}


def facilitators(db: Connection) -> list[Facilitator]:
    """Everyone who has a key, a room or a saved edition."""
    queries = (
        select(keys.c.facilitator, func.count()).filter_by(room=None).group_by(keys.c.facilitator),
        select(rooms.c.owner, func.count()).group_by(rooms.c.owner),
        select(editions.c.owner, func.count()).group_by(editions.c.owner),
    )
    counts = [{row[0]: row[1] for row in db.execute(query)} for query in queries]
    names = sorted({name for each in counts for name in each})
    return [Facilitator(name, *(each.get(name, 0) for each in counts)) for name in names]


def start_key(db: Connection) -> str:
    """A fresh key for the owner. Those of the latest earlier starts stay valid."""
    note_change(db)
    earlier = select(keys.c.digest).filter_by(kind="start").order_by(keys.c.made.desc())
    db.execute(delete(keys).where(keys.c.digest.in_(earlier.offset(MAX_START_KEYS - 1))))
    return _mint(db, OWNER, "start")


def add(db: Connection, name: str) -> str:
    _check_name(name)
    note_change(db)
    if any(each.name == name and each.keys for each in facilitators(db)):
        raise RiskroomError(f"{name} has a key already. For a new one: riskroom keys rotate {name}")
    return _mint(db, name, "given")


def rotate(db: Connection, name: str) -> str:
    remove(db, name)
    return _mint(db, name, "given")


def remove(db: Connection, name: str) -> None:
    """Every key of theirs, and of their rooms' projectors. Their rooms and editions stay."""
    _check_name(name)
    note_change(db)
    if not db.execute(delete(keys).filter_by(facilitator=name)).rowcount:
        raise RiskroomError(f"nobody called {name} has a key. See: riskroom keys list")


def add_projector(db: Connection, key: str, room: str, console_key: str) -> None:
    """Unless the console's key has been withdrawn meanwhile."""
    note_change(db)
    name = db.scalar(select(keys.c.facilitator).filter_by(digest=digest(console_key)))
    if name is not None and not db.scalar(select(keys.c.digest).filter_by(digest=digest(key))):
        _keep(db, key, name, "projector", room)


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9._@-]{0,63}", name):
        raise RiskroomError(
            "a facilitator's name is up to 64 lower-case letters, digits and . _ @ -, "
            f"such as amina.k, not {name!r}"
        )


def _mint(db: Connection, name: str, kind: Literal["start", "given"]) -> str:
    key = secrets.token_urlsafe(18)
    _keep(db, key, name, kind, None)
    return key


def _keep(db: Connection, key: str, name: str, kind: str, room: str | None) -> None:
    row = {"digest": digest(key), "facilitator": name, "kind": kind, "room": room}
    db.execute(insert(keys), row | {"made": time.time()})
