"""Rooms, their logs and their erasable texts, saved editions, keys and counters."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _room_key() -> sa.Column[str]:
    parent = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room", sa.String(16), parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("owner", sa.String(64), nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("purpose", sa.String(16), nullable=False),
        sa.Column("opened", sa.Double, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("people", sa.Integer, nullable=False),
        sa.Column("active", sa.Double, nullable=False),
    )
    op.create_table(
        "entries",
        _room_key(),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "texts",
        _room_key(),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "editions",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("facilitator", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("room", sa.String(16), sa.ForeignKey("rooms.code", ondelete="CASCADE")),
        sa.Column("made", sa.Double, nullable=False),
    )
    counters = op.create_table(
        "counters",
        sa.Column("name", sa.String(16), primary_key=True),
        sa.Column("value", sa.Integer, nullable=False),
    )
    op.bulk_insert(counters, [{"name": name, "value": 0} for name in ("fence", "keys")])
