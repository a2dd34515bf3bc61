import gc
import json
import os
import tracemalloc

import pandas as pd
import psutil
import pytest

import riskroom
from riskroom.engine.bots import random_bot
from riskroom.games import game_names
from riskroom.games.predictions import Bid, Prepare, Wait
from tests.support.commands import answer, complaint, cut_short, run
from tests.support.size import SOAK
from tests.support.waiting import PATIENCE

PROMISED = {"predictions": {"beans", "crises"}, "magnitude": {"score"}, "climecraft": {"rounds"}}


@pytest.mark.parametrize("game", game_names())
def test_one_seed_gives_the_same_bytes_with_any_workers_and_hash_seed(game, tmp_path):
    found, games = set(), 80 if SOAK else 30
    for workers in (1, 2, 4) if SOAK else (1, 2):
        folder = tmp_path / str(workers)
        options = ["--bot", "random", "--bot", "greedy", "--games", games, "--records", folder]
        options += ["--players", 6] if game == "predictions" else []
        done = run(
            "simulate", game, *options, "--workers", workers, "--json", PYTHONHASHSEED=str(workers)
        )
        files = sorted(folder.iterdir())
        found.add((done.stdout, *(file.read_bytes() for file in files)))
    assert (len(found), len(files)) == (1, games)
    assert json.loads(done.stdout)["metrics"].keys() >= PROMISED[game]
    last = riskroom.replay(files[-1])
    assert (last.finished, last.number) == (True, games - 1)


@pytest.mark.parametrize("game", game_names())
def test_a_bot_that_draws_more_random_numbers_changes_no_die(game, tmp_path):
    def plain(view, legal, rng):
        return legal[0].move if isinstance(legal[0], riskroom.Form) else legal[0]

    def fidget(view, legal, rng):
        rng.getrandbits(999)
        return plain(view, legal, rng)

    for bot in (plain, fidget):
        riskroom.simulate(game, bot, games=2, records=tmp_path / bot.__name__)
    one, other = (
        (tmp_path / name / f"{game}-00001.json").read_text() for name in ("plain", "fidget")
    )
    assert one == other
    assert '"chance"' in one


@pytest.mark.parametrize("game", game_names())
def test_a_stateful_bot_starts_fresh_in_each_seat_and_game(game):
    firsts = []

    class Remembering:
        def __init__(self):
            self.seats = []

        def __call__(self, view, legal, rng):
            firsts.extend([] if self.seats else [view.seat])
            self.seats.append(view.seat)
            assert set(self.seats) == {view.seat}
            return random_bot(view, legal, rng)

    result = riskroom.simulate(game, [Remembering, Remembering()], games=3)
    assert sorted(firsts) == sorted([*range(sum(result.seating))] * 3)


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
@pytest.mark.parametrize(
    ("command", "mishap", "said"),
    [("simulate", "worker dies", "a worker process died"), ("balance", "ctrl-c", "interrupted")],
)
@pytest.mark.parametrize("game", game_names() if SOAK else ["climecraft"])
def test_a_dead_worker_or_ctrl_c_ends_the_run_and_says_so(game, command, mishap, said):
    ended, workers = cut_short(mishap, command, game, "--games", 10**8)
    assert ended.returncode == (130 if mishap == "ctrl-c" else 1)
    assert said in ended.stderr
    assert psutil.wait_procs(workers, timeout=PATIENCE)[1] == []


def test_estimates_cover_exact_values_and_go_into_a_data_frame():
    def never_prepares(view, legal, rng):
        return Bid(0) if view.phase.endswith("bid") else Wait()

    rows, changes = [], {"rounds": 1}
    result = riskroom.simulate(
        "predictions", never_prepares, games=600, players=6, changes=changes, each=rows.append
    )
    beans = pd.DataFrame(result.rows()).set_index("metric").loc["beans"]
    games = pd.DataFrame(rows)
    assert beans["low"] < 10 - 4 * 6 / 36 < beans["high"]
    assert beans["mean"] == pytest.approx(games["beans"].mean())
    assert beans["high"] - beans["mean"] == pytest.approx(1.96 * games["beans"].sem(), rel=0.2)
    assert list(games["number"]) == list(range(600))


def test_bots_take_turns_in_the_seats_and_share_all_the_wins():
    wins = riskroom.simulate("climecraft", ["expert", "random"], games=40, players=2).wins
    assert wins["expert"].mean + wins["random"].mean == pytest.approx(1)
    assert wins["expert"].low > 0.5


def test_memory_does_not_grow_with_the_games():
    held = {}

    def weigh(row):
        if row["number"] in (200, 1000):
            gc.collect()  # This also empties the interpreter's own lists of spare objects.
            held[row["number"]] = tracemalloc.get_traced_memory()[0]

    options = {"players": 6, "changes": {"rounds": 1}, "each": weigh}
    riskroom.simulate("predictions", games=1, **options)
    tracemalloc.start()
    try:
        riskroom.simulate("predictions", games=1200, **options)
    finally:
        tracemalloc.stop()
    assert held[1000] < held[200] + 20_000


def test_one_game_has_no_interval_and_a_python_file_can_play():
    found = answer("simulate", "predictions", "--bot", "examples/grudge.py", "--games", 1)
    assert found["metrics"]["moves"] == {"mean": 360, "low": None, "high": None}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": "clever"}, "its bots are random, greedy, expert"),
        ({"bots": []}, "at least one bot"),
        ({"bots": [3]}, "a name, a function or a class"),
        ({"games": 0}, "from 1 to 1,000,000,000"),
        ({"seed": -1}, "a seed and a game number lie between"),
        ({"players": 7}, "do not make teams of 3"),
        ({"games": 10**6, "records": "unused"}, "at most 100,000 games"),
        ({"bots": lambda *given: Prepare()}, "the bot <lambda> failed in game 0: seat 0 cannot"),
        ({"bots": lambda *given: Bid(0), "workers": 2}, "defined at the top of a module"),
    ],
)
def test_bad_requests_are_refused(options, cause):
    with pytest.raises(riskroom.RiskroomError, match=cause):
        riskroom.simulate("predictions", **options)


def test_a_broken_bot_is_named_with_its_line_and_records_are_never_mixed(tmp_path):
    bot = tmp_path / "broken.py"
    bot.write_text("def strategy(view, legal, rng):\n    return 1 / 0\n")
    said = complaint("simulate", "magnitude", "--bot", "random", "--bot", bot, "--workers", 2)
    assert "broken.py failed in game 0: line 2: ZeroDivisionError" in said
    riskroom.simulate("magnitude", games=1, records=tmp_path)
    assert "already holds records" in complaint("simulate", "magnitude", "--records", tmp_path)
