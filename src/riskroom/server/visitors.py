"""Whether other devices have reached this server, for the console's connection check."""

import time
from dataclasses import dataclass, field

from fastapi import APIRouter, Depends, Request
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from riskroom.server.context import Addresses, Facilitator, Server, console_only
from riskroom.server.limits import Recent

router = APIRouter(prefix="/api", tags=["console"], dependencies=[Depends(console_only)])

_VISIT = "riskroom.visit"


@dataclass(slots=True)
class Visit:
    """Of one kind of browser at one address, since a hall may share its facilitator's address."""

    address: str = ""
    at: float = 0.0
    rooms_at: dict[str, float] = field(default_factory=dict)
    """When it last asked for a room, by the room's owner."""


@dataclass(frozen=True, slots=True)
class Reach:
    addresses: Addresses
    devices: int
    """Told apart by address, since the server started. Not this computer, nor the one asking."""
    seconds_ago: int | None
    """Since any of them last asked for something."""


class NoteVisitors:
    def __init__(self, app: ASGIApp, visits: Recent[Visit]) -> None:
        self._app, self._visits = app, visits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("client") and scope.get("server"):
            address = scope["client"][0]
            # This computer's browser comes from the very address that it asks for.
            if address not in (scope["server"][0], "127.0.0.1", "::1"):
                browser = hash(Headers(scope=scope).get("user-agent"))
                visit = scope[_VISIT] = self._visits.use(f"{address} {browser}")
                visit.address, visit.at = address, time.monotonic()
        await self._app(scope, receive, send)


def note_room(connection: HTTPConnection, owner: str) -> None:
    if visit := connection.scope.get(_VISIT):
        visit.rooms_at[owner] = time.monotonic()


@router.get("/reach")
async def reach(request: Request, server: Server, owner: Facilitator) -> Reach:
    visits: Recent[Visit] = request.app.state.visits
    # Among several facilitators, a device that has named no room may be anyone's.
    alone = server.keys.facilitators() == {owner}
    times = [
        (visit.address, visit.rooms_at.get(owner, visit.at))
        for visit in visits.items.values()
        if visit is not request.scope.get(_VISIT)
        and (owner in visit.rooms_at or (alone and not visit.rooms_at))
    ]
    ago = int(time.monotonic() - max(at for _, at in times)) if times else None
    return Reach(server.addresses().for_screens(), len(dict(times)), ago)
