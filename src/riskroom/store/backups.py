"""Writing a backup. It is a SQLite file of the same revision, whichever database it came from."""

import os
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, delete, insert, select

from riskroom.store import revisions
from riskroom.store.database import Database, StoreError, failing_as
from riskroom.store.location import make_folder
from riskroom.store.sqlite import SQLite


def back_up(database: Database, file: Path) -> None:
    """All or nothing, as of one moment. A server may be running."""
    revision = database.revision()
    if revision is None:
        raise StoreError(f"there is no riskroom database at {database.name}")
    with failing_as(f"{file} cannot be written"):
        if file.exists():
            raise StoreError(f"{file} exists already, and a backup replaces nothing")
        with tempfile.TemporaryDirectory(".partial", f"{file.name}.", file.parent) as folder:
            partial = Path(folder, "backup")
            partial.touch(0o600)
            with closing(SQLite(partial)) as copy:
                copy.name = f"the backup of {database.name} to {file}"
                with database.transaction("snapshot") as source, copy.transaction("write") as db:
                    revisions.upgrade(db, revision)
                    for table in tables(db):
                        db.execute(delete(table))
                        copy_rows(table, source, db)
                if not copy.scrub():  # Until then, the rows are only in its write-ahead log.
                    raise StoreError(f"{file} cannot be written: the disk may be full")
            partial.replace(file)
        _sync_folder(file.parent)


def back_up_before(event: str, database: Database, folder: Path) -> Path:
    make_folder(folder)
    stem = f"{time.strftime('%Y-%m-%d')}-before-{event}"
    file = next(each for n in count(1) if not (each := folder / f"{stem}.{n}.db").exists())
    back_up(database, file)
    return file


def tables(db: Connection) -> list[Table]:
    """As the database has them, parents first."""
    found = MetaData()
    found.reflect(db)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def copy_rows(table: Table, source: Connection, target: Connection) -> None:
    with source.execute(select(table).execution_options(yield_per=1000)) as result:
        for rows in result.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
