"""How long a debrief takes to open, when every table is stopped at once in its last round.

.venv/bin/python -m benchmarks.debrief --people 300

The server has had the room for `--play` seconds. With 0, it is as if it had just been restarted.
"""

import argparse
import statistics
import tempfile
import time
from math import ceil
from pathlib import Path

from tests.support.browser import Venue, chromium, confirm
from tests.support.server import Server
from tests.support.stored import store
from tests.support.workshops import SIZES, Workshop

# Playwright's own waits look only twice a second.
UNTIL = "new Promise((done) => { const id = setInterval(() => %s && done(clearInterval(id)), 10) })"
PRESS_WHEN_READY = "(name) => " + UNTIL % (
    "[...document.querySelectorAll('button:enabled')]"
    ".some((each) => each.textContent.trim() === name && !each.click())"
)
WAIT_FOR_A_SLIDE = UNTIL % "document.querySelector('[data-slide]')"


def seconds_to_open(browser, room, play):
    """From the press that ends every game to the first slide on the projector."""
    with tempfile.TemporaryDirectory() as data:
        store(Path(data), BBBB=room)
        with Server(data) as server:
            venue = Venue(browser, server)
            console, projector = venue.console("BBBB"), venue.projector("BBBB")
            projector.locator("main").wait_for()
            projector.wait_for_timeout(1000 * play)
            confirm(
                console,
                "Finish all…" if len(room.room.tables) > 1 else "Finish…",
                "Finish and score",
            )
            began = time.perf_counter()
            console.evaluate(PRESS_WHEN_READY, "Start the debrief")
            projector.evaluate(WAIT_FOR_A_SLIDE)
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
    parser.add_argument("--play", type=float, default=15, metavar="SECONDS")
    options = parser.parse_args()
    with chromium() as browser:
        for game in options.games:
            runs = [
                seconds_to_open(browser, nearly_over(game, options.people), options.play)
                for _ in range(options.runs)
            ]
            each = ", ".join(f"{run:.2f}" for run in runs)
            print(f"{game}, {options.people} people: {statistics.median(runs):.2f} s ({each})")


if __name__ == "__main__":
    main()
