"""What the game is meant to teach holds in simulation, on common decks."""

from functools import cache
from statistics import fmean, stdev

import pytest

import riskroom
from benchmarks.magnitude import STRATEGIES
from riskroom.games.magnitude import BuyDrm
from riskroom.games.magnitude.bots import hoarder
from tests.support.size import SOAK

GAMES = 2000 if SOAK else 80


@cache
def scores(preset, strategy):
    rows, bot = [], STRATEGIES[preset][strategy]
    riskroom.simulate("magnitude", bot, preset=preset, games=GAMES, seed=2, each=rows.append)
    return [row["score"] for row in rows]


def test_the_expert_averages_at_least_47():
    assert fmean(scores("regular", "expert")) >= 47


@pytest.mark.parametrize(
    ("preset", "better", "worse"),
    [
        ("regular", "early DRM", "late DRM"),
        ("regular", "early DRM", "no DRM"),
        ("regular", "early DRM", "hoarding"),
        ("advanced", "expert", "blind to initiatives"),
    ],
)
def test_one_strategy_beats_another_beyond_noise(preset, better, worse):
    gaps = [a - b for a, b in zip(scores(preset, better), scores(preset, worse), strict=True)]
    assert fmean(gaps) > 1.96 * stdev(gaps) / GAMES**0.5


def test_hoarding_scores_minus_8_and_without_the_cap_48():
    assert set(scores("regular", "hoarding")) == {-8}
    match = riskroom.new_game("magnitude", changes={"savings_cap": 1000, "nation": "cape"}, seed=1)
    assert riskroom.play_out(match, hoarder).teams[0].scores["score"] == 48


def test_greedy_only_develops():
    match = riskroom.new_game("magnitude", seed=1)
    riskroom.play_out(match, "greedy")
    moves = [step.move for step in match.steps if step.step == "move"]
    assert match.view().cards > 0
    assert not any(isinstance(move, BuyDrm) for move in moves)
