"""Opening a database: as its one server, or beside that server."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from riskroom.store import revisions
from riskroom.store.backups import back_up_before
from riskroom.store.database import Database, StoreError
from riskroom.store.location import Location
from riskroom.store.postgres import PostgreSQL
from riskroom.store.sqlite import SQLite

STANDBY_SECONDS = 0.5


@contextmanager
def as_it_is(location: Location) -> Iterator[Database]:
    """With no lock and no migration."""
    where = location.database
    database = SQLite(where) if isinstance(where, Path) else PostgreSQL(where, str(location))
    with closing(database):
        revisions.checked(database)
        yield database


@contextmanager
def take_over(
    location: Location, on_standby: Callable[[], None] | None = None
) -> Iterator[Database]:
    """As the only writer of rooms, with the current schema.

    Given `on_standby`, it is a server's: on PostgreSQL it waits for the lock, after that call,
    and must then keep making transactions to hold it.
    """
    with as_it_is(location) as database:
        if not database.try_lock():
            if not (on_standby and isinstance(database, PostgreSQL)):
                raise StoreError(
                    f"another riskroom server is using {location}. "
                    "Stop it, or choose another --data folder or --database"
                )
            on_standby()
            _wait_for_lock(database)
        _migrate(database, location)
        database.raise_fence()
        if on_standby and isinstance(database, PostgreSQL):
            database.expect_heartbeats()
        yield database


@contextmanager
def visit(location: Location, *, create: bool = False) -> Iterator[Database]:
    """With the current schema, whether or not a server is running."""
    with as_it_is(location) as database:
        found = database.revision()
        if found is None and not create:
            raise StoreError(f"there is no riskroom database at {location}")
        if found == revisions.newest():
            yield database
            return
    with take_over(location) as database:
        yield database


def _wait_for_lock(database: Database) -> None:
    while True:
        time.sleep(STANDBY_SECONDS)
        with suppress(StoreError):  # A standby outlasts a restart of the database.
            if database.try_lock():
                return


def _migrate(database: Database, location: Location) -> None:
    found = revisions.checked(database)  # Again: a newer server may have held the lock meanwhile.
    if found == revisions.newest():
        return
    if found is not None:
        back_up_before(f"upgrade-from-{found}", database, location.backups)
    with database.transaction("write") as db:
        revisions.upgrade(db)
