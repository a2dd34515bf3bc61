"""An open database: its transactions, and the fencing number that keeps a stale server out."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, TypeAlias

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import SQLAlchemyError

from riskroom.engine.errors import RiskroomError, RunFailed
from riskroom.store.schema import counters

Access: TypeAlias = Literal["read", "write", "snapshot"]
"""A snapshot sees every table as it was at one moment."""

_FENCE = select(counters.c.value).where(counters.c.name == "fence")
_HELD_FENCE = _FENCE.with_for_update(read=True)  # Nobody takes over until the write has ended.


class StoreError(RiskroomError):
    """The database cannot be opened, read or written."""


class Superseded(StoreError, RunFailed):
    """Another server has taken the database over. This one can never use it again."""


class Database(ABC):
    """One connection. It may move between threads, but serves one at a time."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.fence: int | None = None

    @abstractmethod
    def revision(self) -> str | None:
        """The schema's, found without changing anything. None if there is no schema yet."""

    @abstractmethod
    def try_lock(self) -> bool:
        """Become the only server, until closed. False if there is another."""

    @abstractmethod
    def scrub(self) -> bool:
        """Do away with copies of deleted text, as far as possible. False to be asked again."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _begin(self, access: Access) -> AbstractContextManager[Connection]: ...

    def raise_fence(self) -> None:
        """With the lock held. Whoever held it before is refused from now on."""
        with self.transaction("write") as db:
            db.execute(
                update(counters)
                .where(counters.c.name == "fence")
                .values(value=counters.c.value + 1)
            )
            fence = db.execute(_FENCE).scalar_one()
        self.fence = fence

    @contextmanager
    def transaction(self, access: Access) -> Iterator[Connection]:
        with failing_as(f"{self.name} failed"), self._begin(access) as db:
            self._check_fence(db, hold=access == "write")
            yield db

    def _check_fence(self, db: Connection, *, hold: bool = False) -> None:
        if self.fence is not None and db.scalar(_HELD_FENCE if hold else _FENCE) != self.fence:
            raise Superseded(f"another riskroom server has taken over {self.name}")


@contextmanager
def failing_as(summary: str) -> Iterator[None]:
    """Gives only the driver's first line: the rest may quote the rows being written."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", None) or getattr(error, "strerror", None) or error)
        raise StoreError(f"{summary}: " + cause.partition("\n")[0]) from None
