"""Who a key belongs to.

The console's key is kept in a file that only its owner can read. A projector's is derived from
it for each room. A phone makes up its own, and the room stores only its digest.
"""

import hashlib
import hmac
import os
import secrets
from pathlib import Path
from typing import Literal, TypeAlias

from riskroom.rooms.commands import Sender
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room

Screen: TypeAlias = Literal["player", "projector", "console"]

MIN_KEY_LENGTH = 20


def console_key(file: Path) -> str:
    """The key in `file`, made on first use, so that the console's link outlives a restart."""
    key = file.read_text(encoding="ascii", errors="ignore").strip() if file.exists() else ""
    if len(key) < MIN_KEY_LENGTH:
        key = secrets.token_urlsafe(18)
        with open(file, "w", encoding="ascii", opener=lambda p, f: os.open(p, f, 0o600)) as out:
            out.write(key + "\n")
    return key


class Keys:
    def __init__(self, console: str) -> None:
        self._console = console.encode()

    def check_console(self, key: str) -> None:
        if not hmac.compare_digest(key.encode(), self._console):
            raise Refusal("bad_key")

    def projector(self, room: Room) -> str:
        name = f"projector/{room.code}/{room.opened_at}"
        return hmac.new(self._console, name.encode(), "sha256").hexdigest()[:24]

    def sender(self, room: Room, screen: Screen, key: str) -> Sender:
        """Any long key is a phone's, known or new. A member's key also opens the projector."""
        if screen == "console":
            self.check_console(key)
            return Sender("console")
        device = hashlib.sha256(key.encode()).hexdigest()[:32]
        if screen == "player" and len(key) >= MIN_KEY_LENGTH:
            return Sender("player", device)
        projects = hmac.compare_digest(key.encode(), self.projector(room).encode())
        if screen == "projector" and (projects or room.roster.on(device)):
            return Sender("projector")
        raise Refusal("bad_key")
