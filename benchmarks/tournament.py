"""Time a tournament of 71 sentence entries, beside OpenSpiel's C++ `pig` driven from Python.

    python -m venv .venv-peer && .venv-peer/bin/pip install open_spiel
    .venv/bin/python -m benchmarks.tournament --peer .venv-peer/bin/python
    .venv/bin/python -m benchmarks.tournament --memory --games 10000000

The time covers building the tables, seating, dice, auctions, rounds, totals and ranking. A game
counts as 360 decisions: 30 players make two bids and ten choices.
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from riskroom.competition.field import Entry, Field
from riskroom.competition.tournament import run
from riskroom.games import find_contest, find_game
from tests.support.server import RISKROOM

DECISIONS_IN_GAME = 360
CONDITIONS = [
    "I have the forecast and the die is at least {die}",
    "I have the forecast and the die is more than the rounds remaining",
    "I don't have the forecast and the round is more than {round}",
    "I don't have DRR and I have fewer than {beans} beans",
    "I have neither the forecast nor DRR and the rounds played are more than {round}",
    "I have had a crisis or my beans are more than {beans}",
]
WATCHING = [
    "I was flooded last round",
    "at least 1 teammate prepared last round",
    "all my teammates were flooded last round",
]

# Chance steps are timed but not counted, as our dice are.
PIG = """
import random, time, pyspiel
game, choice, decisions = pyspiel.load_game("pig"), random.Random(0).choice, 0
began = time.process_time()
while time.process_time() - began < 3:
    state = game.new_initial_state()
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(choice(state.legal_actions()))
print(decisions / (time.process_time() - began))
"""


def entries(count=71):
    """One in five also watches its own or its teammates' last round."""
    rng = random.Random(2013)
    for number in range(count):
        conditions = rng.sample(CONDITIONS, rng.randint(1, 3))
        conditions += [WATCHING[number % 3]] if number % 5 == 0 else []
        lines = [f"Bid {rng.randint(0, 3)} for the forecast.", f"Bid {rng.randint(0, 2)} for DRR."]
        for condition in conditions:
            numbers = {
                "die": rng.randint(4, 7),
                "round": rng.randint(5, 9),
                "beans": rng.randint(2, 7),
            }
            lines.append(f"If {condition.format(**numbers)}, then take early action.")
        yield f"entry-{number:02}", "\n".join(lines)


def speed(options):
    game = find_game("predictions")
    read = find_contest(game.name).read
    field = [Entry(name, name, read(text)) for name, text in entries()]
    ours, theirs = [], []
    for seed in range(5):
        began = time.process_time()
        run(Field(game.name, game.edition(), field, seed), options.games)
        ours.append(options.games * DECISIONS_IN_GAME / (time.process_time() - began))
        if options.peer:
            theirs.append(float(subprocess.check_output([options.peer, "-c", PIG])))
    found = {"decisions_per_cpu_second": round(statistics.median(ours))}
    if theirs:
        found["pig_decisions_per_cpu_second"] = round(statistics.median(theirs))
        found["times_pig"] = sorted(round(a / b) for a, b in zip(ours, theirs, strict=True))
    return found


def memory(options):
    """The real command, with the resident memory of all its processes added up."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in entries():
            Path(folder, f"{name}.txt").write_text(text)
        command = [*RISKROOM, "tournament", folder, "--games", str(options.games), "--json"]
        began, peak = time.perf_counter(), 0
        process = psutil.Popen([*command, "--workers", "2"], stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit("the tournament failed")
    return {"workers": 2, "peak_mb": peak >> 20, "seconds": round(time.perf_counter() - began, 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--peer", help="a Python that has open_spiel")
    parser.add_argument("--memory", action="store_true")
    given = parser.parse_args()
    print(json.dumps({"games": given.games, **(memory if given.memory else speed)(given)}))
