"""Whether other devices have reached this server, for the console's connection check."""

import time
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from riskroom.server.context import Addresses, Server, console_only
from riskroom.server.door import address_of
from riskroom.server.limits import Recent

router = APIRouter(prefix="/api", tags=["console"], dependencies=[Depends(console_only)])


@dataclass(slots=True)
class Visit:
    at: float = 0.0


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
                self._visits.use(address).at = time.monotonic()
        await self._app(scope, receive, send)


@router.get("/reach")
async def reach(request: Request, server: Server) -> Reach:
    visits: Recent[Visit] = request.app.state.visits
    asking = address_of(request)
    times = [visit.at for address, visit in visits.items.items() if address != asking]
    ago = int(time.monotonic() - max(times)) if times else None
    return Reach(server.addresses(), len(times), ago)
