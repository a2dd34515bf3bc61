"""Starting the server."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from riskroom.engine.errors import RiskroomError
from riskroom.server import network
from riskroom.server.app import create_app
from riskroom.server.context import Addresses, Context
from riskroom.server.hub import Hub
from riskroom.server.keys import Keys, console_key
from riskroom.server.wire import MAX_MESSAGE_BYTES
from riskroom.store.database import connect, database_file
from riskroom.store.store import Store


@dataclass(frozen=True, slots=True)
class Ready:
    console_url: str
    listening: str
    addresses: Addresses
    database: Path


def serve(
    *,
    host: str,
    port: int | None,
    data: Path,
    database: str | None,
    public_url: str | None,
    on_ready: Callable[[Ready], None],
) -> None:
    """Serve until interrupted. `on_ready` is called once connections are being queued."""
    public = None if public_url is None else network.checked_public_url(public_url)
    file = data / "riskroom.db" if database is None else database_file(database)
    try:
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        key = console_key(data / "console.key")
    except OSError as error:
        raise RiskroomError(f"cannot keep data in {data}: {error.strerror}") from None
    _raise_open_file_limit()
    with (
        connect(file) as connection,
        closing(Store(connection)) as store,
        network.listen(host, port) as listener,
    ):
        bound, port = listener.getsockname()[:2]

        def addresses() -> Addresses:
            return Addresses(public, network.local_urls(bound, port))

        config = uvicorn.Config(
            create_app(Context(Hub(store), Keys(key), addresses)),
            loop="riskroom.server.windows:new_loop" if sys.platform == "win32" else "auto",
            log_level="warning",
            access_log=False,
            backlog=4096,
            timeout_graceful_shutdown=4,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # It costs about 50 kB a socket.
            ws_ping_interval=8,
            ws_ping_timeout=12,
        )
        config.load()
        gc.freeze()  # Full collections then skip the libraries, and stall a round for less.
        console = f"{public or network.own_url(bound, port)}console#key={key}"
        on_ready(Ready(console, f"{bound}:{port}", addresses(), file))
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _raise_open_file_limit() -> None:
    """Each phone takes a file descriptor, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, 10240, hard):
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return
