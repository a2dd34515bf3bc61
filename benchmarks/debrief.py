"""How long a debrief takes to open, from a server that has never examined a game.

.venv/bin/python -m benchmarks.debrief --people 300
"""

import argparse
import statistics
import tempfile
import time
from math import ceil
from pathlib import Path

from tests.support.browser import Venue, chromium, click, confirm
from tests.support.server import Server
from tests.support.stored import store
from tests.support.workshops import SIZES, Workshop


def seconds_to_open(browser, room):
    """From the press that ends the game to the first slide on the projector."""
    with tempfile.TemporaryDirectory() as data:
        store(Path(data), BBBB=room)
        with Server(data) as server:
            venue = Venue(browser, server)
            console, projector = venue.console("BBBB"), venue.projector("BBBB")
            projector.locator("main").wait_for()
            confirm(
                console,
                "Finish all…" if len(room.room.tables) > 1 else "Finish…",
                "Finish and score",
            )
            began = time.perf_counter()
            click(console, "Start the debrief")
            projector.locator("[data-slide]").wait_for()
            taken = time.perf_counter() - began
            venue.close()
    return taken


def nearly_over(game, people):
    """Every table is in its last round."""
    names = [f"Player {number}" for number in range(people)]
    room = Workshop(game, names, teams=ceil(people / SIZES[game])).answer_all()
    last = {"predictions": (10, "result"), "magnitude": (10, "invest"), "climecraft": (4, "turn")}
    return room.play_on(lambda table: (table.stage.round, table.stage.phase) == last[game])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=300)
    parser.add_argument("--games", nargs="+", default=list(SIZES), choices=SIZES)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with chromium() as browser:
        for game in options.games:
            runs = [
                seconds_to_open(browser, nearly_over(game, options.people))
                for _ in range(options.runs)
            ]
            each = ", ".join(f"{run:.2f}" for run in runs)
            print(f"{game}, {options.people} people: {statistics.median(runs):.2f} s ({each})")


if __name__ == "__main__":
    main()
