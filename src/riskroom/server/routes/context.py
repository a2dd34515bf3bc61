"""What routes need: the server's parts, and the caller's key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from riskroom.server.keys import Keys
from riskroom.server.languages import Languages
from riskroom.server.open_rooms import OpenRooms

Index = Annotated[int, Path(ge=0)]
Codes = Annotated[str, Query(max_length=1000, description="Codes, with commas between.")]


@dataclass(frozen=True, slots=True)
class Addresses:
    """Where phones can reach this server."""

    public: str | None
    """From --public-url. It beats all others."""
    local: list[str]
    """On the local network, the likeliest first."""

    def for_screens(self) -> "Addresses":
        """A hosted server's own network is none of their business."""
        return Addresses(self.public, [] if self.public else self.local)


@dataclass(frozen=True, slots=True)
class Context:
    rooms: OpenRooms
    keys: Keys
    addresses: Callable[[], Addresses]
    languages: Languages


async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _key(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    return given.credentials if given else ""


Server = Annotated[Context, Depends(_context)]
Key = Annotated[str, Depends(_key)]


async def _room_in_path(connection: HTTPConnection) -> str | None:
    return connection.path_params.get("code")


async def console_only(
    server: Server, key: Key, room: Annotated[str | None, Depends(_room_in_path)] = None
) -> str:
    """The facilitator's name. A room that the path names must be theirs."""
    name = server.keys.check_console(key)
    if room is not None:
        await server.rooms.check_owner(room, name)
    return name


Facilitator = Annotated[str, Depends(console_only)]
