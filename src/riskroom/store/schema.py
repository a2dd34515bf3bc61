"""The tables. Change them only together with a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("title", Text, nullable=False),
    Column("game", String(64), nullable=False),
    Column("purpose", String(16), nullable=False),
    Column("opened", Double, nullable=False),
    # Both follow from the log. They are here so that listing rooms replays none.
    Column("status", String(16), nullable=False),
    Column("people", Integer, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("room", String(16), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

texts = Table(
    "texts",
    metadata,
    Column("room", String(16), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("text", Text, nullable=False),
)

editions = Table(
    "editions",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("name", String(80), primary_key=True),
    Column("text", Text, nullable=False),
)
