"""Which database `--data` and `--database` name."""

import re
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from riskroom.engine.errors import RiskroomError


@dataclass(frozen=True, slots=True)
class Location:
    database: Path | URL
    """A SQLite file, or a PostgreSQL database."""
    backups: Path
    """The folder for the backups that riskroom makes by itself."""

    def __str__(self) -> str:
        """Without the password, which may also be among a URL's options."""
        if isinstance(self.database, Path):
            return str(self.database)
        url = self.database
        return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def locate(data: Path, url: str | None = None) -> Location:
    return Location(data / "riskroom.db" if url is None else _parse(url), data / "backups")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise RiskroomError(f"cannot keep data in {folder}: {error.strerror}") from None


def _parse(text: str) -> Path | URL:
    """No message repeats the text, since it may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return Path(url.database)
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        # Part of the password would be taken for the host, and shown.
        if text.count("@") > 1 or re.search(r"[?&](ssl)?password=.*@", text):
            raise RiskroomError("in --database, write an @ in a name or password as %40")
        return url.set(drivername="postgresql+psycopg")
    raise RiskroomError(
        "--database must name a SQLite file, such as sqlite:///rooms.db, "
        "or a PostgreSQL database, such as postgresql://user@host/riskroom"
    )
