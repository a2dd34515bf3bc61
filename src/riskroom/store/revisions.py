"""The schema's revisions, and moving a database from one to a later one."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from riskroom.store.database import Database, StoreError

FOLDER = Path(__file__).with_name("migrations")


def newest() -> str:
    return _known()[0]


def checked(database: Database) -> str | None:
    """The database's revision, unless it is one that this riskroom does not know."""
    found = database.revision()
    if found is not None and found not in _known():
        raise StoreError(f"{database.name} was written by a newer riskroom; upgrade to open it")
    return found


def upgrade(db: Connection, revision: str = "head") -> None:
    command.upgrade(_config(db), revision)


def _known() -> list[str]:
    return [each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(db: Connection | None = None) -> Config:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config
