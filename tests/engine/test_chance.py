from collections import Counter

import pytest

import riskroom
from riskroom.engine.chance import draw, mix
from riskroom.engine.protocol import Chance
from riskroom.engine.record import ChanceStep


def dice(match):
    return [step for step in match.steps if isinstance(step, ChanceStep)]


def test_the_mixer_is_splitmix64():
    """The reference generator's first outputs from the seed 1234567."""
    outputs = [mix(1234567 + 0x9E3779B97F4A7C15 * index) for index in (1, 2, 3)]
    assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@pytest.mark.parametrize("seed", [0, 1, "a secret"])
def test_a_regional_and_two_local_dice_are_fair_and_independent(seed):
    regional, local = Chance("regional 7", (8,)), Chance("local 7", (6, 6))
    games, cells = 28_800, 8 * 6 * 6
    counts = Counter(draw(seed, n, regional) + draw(seed, n, local) for n in range(games))
    assert len(counts) == cells
    chi_square = sum((count - games / cells) ** 2 / (games / cells) for count in counts.values())
    assert 205 < chi_square < 385  # 287 degrees of freedom, one in ten thousand at either end


@pytest.mark.parametrize("seed", [5, "a secret"])
def test_other_choices_meet_the_same_dice(seed):
    matches = [riskroom.new_game("predictions", seed=seed) for _ in range(2)]
    riskroom.play_out(matches[0], "random")
    riskroom.play_out(matches[1], "greedy")
    assert matches[0].steps != matches[1].steps
    assert dice(matches[0]) == dice(matches[1])


def test_seed_number_and_purpose_each_change_the_dice():
    keys = [(s, n, p) for s in (0, 1, "0", "1") for n in (0, 1) for p in ("a", "b")]
    assert len({draw(s, n, Chance(p, (6,) * 30)) for s, n, p in keys}) == len(keys)


def test_a_game_with_no_seed_gets_a_long_secret_one():
    seeds = {riskroom.new_game("predictions").seed for _ in range(3)}
    assert [len(seed) for seed in seeds] == [32] * 3
