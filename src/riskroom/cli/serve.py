"""riskroom serve"""

import os
import sys
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli.storage import DatabaseUrl, DataFolder, location_of

if TYPE_CHECKING:
    from riskroom.server.serving import Ready


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. The default lets phones in.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            metavar="P",
            min=0,
            max=65535,
            help="The port. By default it is 8000, or the next free one.",
        ),
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to show players, behind a proxy.")
    ] = None,
    open_console: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the console in a browser.")
    ] = True,
    link: Annotated[
        bool, typer.Option(help="Print a link with a key in it. A service's log should have none.")
    ] = True,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36500, metavar="N", help="Delete rooms after N days without play."),
    ] = None,
) -> None:
    """Host live games for phones on the local network."""
    from riskroom.server import serving

    location = location_of(data, database, create=True)

    def stand_by() -> None:
        print(f"Another riskroom server is using {location}. Standing by to take over.", flush=True)

    def announce(ready: "Ready") -> None:
        print(_welcome(ready, str(location)), flush=True)
        if open_console and ready.key and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[_link(ready)], daemon=True).start()

    serving.serve(
        host=host,
        port=port,
        location=location,
        public_url=public_url,
        with_key=link,
        keep_days=keep_days,
        on_standby=stand_by,
        on_ready=announce,
    )


def _link(ready: "Ready") -> str:
    return f"{ready.console_url}#key={ready.key or 'KEY'}"


def _welcome(ready: "Ready", database: str) -> str:
    public, local = ready.addresses.public, ready.addresses.local
    if public or local:
        phones = "Phones join at:\n  " + "\n  ".join([public] if public else local)
    else:
        phones = "Phones cannot reach this computer yet: join their Wi-Fi, and leave out --host."
    advice = "keep this link to yourself" if ready.key else "riskroom keys add NAME gives a KEY"
    return (
        f"riskroom is running, and listens on {ready.listening}\n\n"
        f"Your console ({advice}):\n  {_link(ready)}\n\n"
        f"{phones}\n\n"
        f"Rooms are saved in {database}\n"
        f"Leave this window open. Press Ctrl+C to stop."
    )


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in the server's own terminal."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, hints))
