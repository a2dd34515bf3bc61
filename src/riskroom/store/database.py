"""Opening a database: one server at a time, durable commits, the current schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from riskroom.engine.errors import RiskroomError


class StoreError(RiskroomError):
    """The database cannot be opened, read or written."""


def database_file(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise StoreError("--database must name a SQLite file, such as sqlite:///rooms.db")
    return Path(str(parsed.database))


@contextmanager
def connect(file: Path) -> Iterator[Connection]:
    """The only connection to `file`. It may move between threads, but serves one at a time."""
    engine = create_engine(
        URL.create("sqlite", database=str(file)), connect_args={"check_same_thread": False}
    )
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", lambda connection: _driver(connection).execute("BEGIN"))
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{file}.lock", timeout=0, thread_local=False))
            stack.callback(engine.dispose)
            connection = stack.enter_context(engine.connect())
            _migrate(connection, file)
        except Timeout:
            raise StoreError(
                f"another riskroom server is using {file}. Stop it, or choose another --data folder"
            ) from None
        except (OSError, DBAPIError, sqlite3.Error) as error:
            raise StoreError(f"{file} cannot be opened: {getattr(error, 'orig', error)}") from None
        yield connection


def scrub(connection: Connection) -> bool:
    """Empty the write-ahead log, which keeps copies of deleted text.

    False if that cannot be done at once, as when another program is reading the database.
    """
    driver = _driver(connection)
    try:
        driver.execute("PRAGMA busy_timeout=0")
        return not driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.Error:
        return False
    finally:
        driver.execute("PRAGMA busy_timeout=5000")


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _configure(driver: sqlite3.Connection, record: object) -> None:
    driver.isolation_level = None  # We begin transactions ourselves, so migrations are atomic too.
    durable = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON")  # The last is for macOS.
    for pragma in (*durable, "foreign_keys=ON", "secure_delete=ON"):
        driver.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection, file: Path) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    with connection.begin():
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise StoreError(f"{file} was written by a newer riskroom; upgrade to open it")
        command.upgrade(config, "head")
