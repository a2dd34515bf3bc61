"""Starting the server."""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass

import uvicorn

from riskroom.server import garbage, network, turns, upkeep
from riskroom.server.app import create_app
from riskroom.server.keys import Keys
from riskroom.server.languages import Languages
from riskroom.server.open_rooms import OpenRooms
from riskroom.server.routes.context import Addresses, Context
from riskroom.server.sockets import Socket
from riskroom.server.wire import MAX_MESSAGE_BYTES
from riskroom.store import keyring
from riskroom.store.database import Superseded
from riskroom.store.location import Location
from riskroom.store.opening import take_over
from riskroom.store.store import Store


@dataclass(frozen=True, slots=True)
class Ready:
    console_url: str
    key: str | None
    """The owner's, if one was asked for."""
    listening: str
    addresses: Addresses


def serve(
    *,
    host: str,
    port: int | None,
    location: Location,
    public_url: str | None,
    with_key: bool,
    keep_days: int | None,
    on_standby: Callable[[], None],
    on_ready: Callable[[Ready], None],
) -> None:
    """Serve until interrupted. `on_ready` is called once connections are being queued."""
    public = None if public_url is None else network.checked_public_url(public_url)
    _raise_open_file_limit()
    with (
        take_over(location, on_standby) as database,
        closing(Store(database)) as store,
        network.listen(host, port) as listener,
    ):
        bound, port = listener.getsockname()[:2]

        def addresses() -> Addresses:
            return Addresses(public, network.local_urls(bound, port))

        context = Context(OpenRooms(store), Keys(store), addresses, Languages(store))
        config = uvicorn.Config(
            create_app(context),
            loop="riskroom.server.windows:new_loop" if sys.platform == "win32" else "auto",
            log_level="warning",
            access_log=False,
            backlog=4096,
            timeout_graceful_shutdown=4,
            http=turns.Http,
            ws=Socket,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=60,  # It only frees dead sockets. Heartbeats tell who is away.
            ws_per_message_deflate=False,  # `changes` does better, for less memory.
        )
        config.load()
        logging.getLogger("uvicorn.error").addFilter(_is_news)
        garbage.collect_only_the_young()
        sys.setswitchinterval(0.0002)  # Or each step of a commit waits 5 ms for a busy loop.
        with database.transaction("write") as db:
            key = keyring.start_key(db) if with_key else None
        asyncio.run(context.keys.refresh())
        asyncio.run(context.languages.load())
        console = f"{public or network.own_url(bound, port)}console"
        on_ready(Ready(console, key, f"{bound}:{port}", addresses()))
        server = _Server(config, context, keep_days)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if server.superseded:
            raise server.superseded


class _Server(uvicorn.Server):
    """It does its upkeep while it serves, and stops if another server takes over."""

    def __init__(self, config: uvicorn.Config, context: Context, keep_days: int | None) -> None:
        super().__init__(config)
        self._context, self._keep_days = context, keep_days
        self.superseded: Superseded | None = None

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in (self._watch(), garbage.watch())]
            if self._keep_days is not None:
                tasks.append(group.create_task(upkeep.sweep(self._context.rooms, self._keep_days)))
            await super().main_loop()
            for task in tasks:
                task.cancel()

    async def _watch(self) -> None:
        self.superseded = await upkeep.watch(self._context.rooms, self._context.keys)
        self.should_exit = True


def _is_news(record: logging.LogRecord) -> bool:
    """A request that is cut off as the server stops needs no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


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
