"""Finding a room for someone who may only be guessing its code."""

from starlette.requests import HTTPConnection

from riskroom.rooms.directory import clean_code
from riskroom.rooms.refusal import Refusal
from riskroom.server.context import Context, Key, Server
from riskroom.server.host import Host
from riskroom.server.limits import Limits


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy that uvicorn trusts, it is the one in X-Forwarded-For."""
    return connection.client.host if connection.client else ""


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


async def find_room(connection: HTTPConnection, server: Context, typed: str, key: str) -> Host:
    limits, address, code = limits_of(connection), address_of(connection), clean_code(typed)[:12]
    try:
        host = await server.hub.find(typed)
    except Refusal:
        limits.guess(address, code, right=False, belongs=lambda: False)
        raise
    limits.guess(address, code, right=True, belongs=lambda: _belongs(server, host, key))
    return host


async def count_guesses(connection: HTTPConnection, server: Server, key: Key) -> None:
    """Every route that names a room would tell whether it exists."""
    if "code" in connection.path_params:
        try:
            server.keys.check_console(key)
        except Refusal:
            await find_room(connection, server, connection.path_params["code"], key)


def _belongs(server: Context, host: Host, key: str) -> bool:
    for screen in ("projector", "console"):  # The key of anyone in the room opens its projector.
        try:
            server.keys.sender(host.room, screen, key)
        except Refusal:
            continue
        return True
    return False
