"""riskroom serve"""

import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from riskroom.server.serving import Ready


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default lets phones in.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port.", show_default="8000, or the next free one"),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where rooms are kept.", show_default="your data folder"),
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Another database, as sqlite:///FILE.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to show players, behind a proxy.")
    ] = None,
    open_console: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the console in a browser.")
    ] = True,
) -> None:
    """Host live games for phones on the local network."""
    from platformdirs import user_data_path

    from riskroom.server import serving

    def announce(ready: "Ready") -> None:
        print(_welcome(ready), flush=True)
        if open_console and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[ready.console_url], daemon=True).start()

    serving.serve(
        host=host,
        port=port,
        data=data or user_data_path("riskroom", appauthor=False),
        database=database,
        public_url=public_url,
        on_ready=announce,
    )


def _welcome(ready: "Ready") -> str:
    public, local = ready.addresses.public, ready.addresses.local
    if public or local:
        phones = "Phones join at:\n  " + "\n  ".join([public] if public else local)
    else:
        phones = "Phones cannot reach this computer yet: join their Wi-Fi, and leave out --host."
    return (
        f"riskroom is running, and listens on {ready.listening}\n\n"
        f"Your console (keep this link to yourself):\n  {ready.console_url}\n\n"
        f"{phones}\n\n"
        f"Rooms are saved in {ready.database}\n"
        f"Leave this window open. Press Ctrl+C to stop."
    )


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in the server's own terminal."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, hints))
