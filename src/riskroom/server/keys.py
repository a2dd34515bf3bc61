"""Who a key belongs to.

The database holds digests of facilitators' and projectors' keys, and this is a copy of them. A
phone makes up its own key, and its room holds the digest.
"""

import hmac
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.store import keyring
from riskroom.store.keyring import Grant, digest
from riskroom.store.store import Store

Screen: TypeAlias = Literal["player", "projector", "console"]

MIN_KEY_LENGTH = 20


@dataclass(frozen=True, slots=True)
class _Admitted(Sender):
    """By a key that can be withdrawn."""

    digest: str = ""


@dataclass(frozen=True, slots=True)
class _Watching(Sender):
    """A member's phone, as the projector."""

    phone: str = ""


def phone_of(sender: Sender) -> str:
    """The device, whichever screen it shows. Empty for a console's or projector's own key."""
    return sender.phone if isinstance(sender, _Watching) else sender.device


class Keys:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._grants: dict[str, Grant] = {}
        self._changes = -1

    async def refresh(self) -> None:
        def read(db: Connection) -> tuple[int, dict[str, Grant] | None]:
            changes = keyring.changes(db)
            return changes, None if changes == self._changes else keyring.grants(db)

        changes, grants = await self._store.run(read)
        if grants is not None:
            self._changes, self._grants = changes, grants

    def facilitators(self) -> set[str]:
        return {grant.facilitator for grant in self._grants.values()}

    def check_console(self, key: str) -> str:
        """The facilitator's name."""
        grant = self._grants.get(digest(key))
        if grant is None or grant.room is not None:
            raise Refusal("bad_key")
        return grant.facilitator

    async def projector(self, room: Room, console_key: str) -> str:
        """Derived from the console's key, so that it can be given again without being stored."""
        name = f"projector/{room.code}/{room.opened_at}"
        key = hmac.new(console_key.encode(), name.encode(), "sha256").hexdigest()[:24]
        if digest(key) not in self._grants:
            await self._store.run(
                lambda db: keyring.add_projector(db, key, room.code, console_key), "write"
            )
            await self.refresh()
        return key

    def sender(self, room: Room, screen: Screen, key: str) -> Sender:
        """Any long key is a phone's, known or new. A member's key also opens the projector."""
        found = digest(key)
        if screen == "console":
            if self.check_console(key) != room.owner:
                raise Refusal("no_such_room", code=room.code)
            return _Admitted("console", digest=found)
        device = found[:32]
        if screen == "player" and len(key) >= MIN_KEY_LENGTH:
            return Sender("player", device)
        if screen == "projector" and self._grants.get(found) == Grant(room.owner, room.code):
            return _Admitted("projector", digest=found)
        if screen == "projector" and room.roster.on(device):
            return _Watching("projector", phone=device)
        raise Refusal("bad_key")

    def withdrawn(self, room: Room, sender: Sender) -> bool:
        if isinstance(sender, _Watching):
            return not room.roster.on(sender.phone)
        return isinstance(sender, _Admitted) and sender.digest not in self._grants
