"""A result of Paying for Predictions is split exactly, and fairly."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import riskroom
from riskroom.engine.protocol import Chance
from riskroom.games.predictions import Bid, Prepare, Wait
from riskroom.games.predictions.insights.study import study
from tests.support.size import SOAK

CHANGES = st.fixed_dictionaries(
    {
        "rounds": st.integers(1, 10),
        "beans": st.integers(1, 12),
        "prepare_cost": st.integers(0, 3),
        "flood_cost": st.integers(0, 6),
        "flood_at": st.integers(5, 13),
        "practice_rounds": st.integers(0, 1),
        "climate.round": st.integers(1, 11),
        "climate.die": st.integers(2, 10),
        "climate.surprise": st.booleans(),
        "drr.from_round": st.integers(1, 4),
    }
)
SEEDS = st.integers(0, 2**32)


def played(bot, changes, seed):
    match = riskroom.new_game("predictions", changes=changes, seating=[2, 1, 2], seed=seed)
    riskroom.play_out(match, bot)
    return match


@given(CHANGES, SEEDS, st.floats(0, 1))
def test_the_causes_add_up_to_beans_and_crises_wherever_the_game_stops(changes, seed, share):
    whole = played("random", changes, seed)
    match = riskroom.new_game("predictions", changes=changes, seating=[2, 1, 2], auto=False)
    for step in whole.steps[: round(len(whole.steps) * min(1, 2 * share))]:
        match.apply(step)
    for account, standing in zip(study(match).accounts, match.outcome().seats, strict=True):
        beans, crises = (sum(each[part] for each in account.split.values()) for part in (0, 1))
        assert {"beans": beans, "crises": crises} == standing.scores
        assert account.split["decisions"].beans <= 0
        assert not match.finished or not any(account.split["unplayed"])


@given(CHANGES, SEEDS)
def test_best_play_has_no_regret_even_when_the_climate_surprises_it(changes, seed):
    for account in study(played("expert", changes, seed)).accounts:
        assert account.split["decisions"] == (0, 0)
        assert account.alternatives["most_beans"] == (account.beans, account.crises)


@pytest.mark.parametrize("surprise", [False, True])
@pytest.mark.parametrize("habit", ["follows the last flood", *(["waits", "prepares"] * SOAK)])
def test_luck_averages_exactly_zero_over_every_roll(surprise, habit):
    changes = {"rounds": 3, "beans": 3, "regional_die": 2, "local_die": 2, "flood_at": 4}
    changes |= {"flood_cost": 2, "climate.round": 2, "climate.die": 3, "climate.surprise": surprise}
    totals, rolls = [[0, 0], [0, 0]], list(product([1, 2], [1, 2], *[[1, 2, 3], [1, 2]] * 2))
    for dice in rolls:
        match = riskroom.new_game("predictions", changes=changes, seating=[1, 1], auto=False)
        faces = iter(dice)
        while not match.finished:
            for seat in match.waiting():
                view = match.view(seat)
                flooded = view.history and view.history[-1].results[0].flooded
                wants = habit == "prepares" or (habit != "waits" and flooded)
                move = Prepare() if wants and view.beans else Wait()
                match.play(seat, Bid(0) if view.phase.endswith("bid") else move)
            if not isinstance(match.awaited, Chance):
                match.advance()
            elif match.awaited.purpose.endswith("lots"):
                match.advance(2, 1)
            else:
                match.advance(*[next(faces)] * 2)
        for total, account in zip(totals, study(match).accounts, strict=True):
            total[0] += account.split["luck"].beans
            total[1] += account.split["luck"].crises
            assert bool(account.split["climate"].beans) <= surprise
    assert totals == [[0, 0], [0, 0]]


def scripted(choices, *, timed_out=(), changes=None):
    """Seat 0 wins nothing, and is flooded where `choices` has a capital letter."""
    match = riskroom.new_game("predictions", changes=changes, seating=[1, 1], auto=False)
    match.advance()
    for _ in range(2):
        match.play(0, Bid(0))
        match.play(1, Bid(1))
        match.advance()
        match.advance()
    for round, letter in enumerate(choices, start=1):
        while not isinstance(match.awaited, Chance):
            match.advance()
        match.advance(6 if letter.isupper() else 1, 1)
        if round in timed_out:
            match.time_out(0)
        else:
            match.play(0, Prepare() if letter in "pP" else Wait())
        match.play(1, Wait())
        match.advance(6, 1)
    return study(match).accounts[0]


def test_the_outlook_is_the_rulings_figure_and_a_flood_is_bad_luck():
    account = scripted("W")
    assert float(account.split["outlook"].beans) == pytest.approx(3.022207)
    assert (account.split["bids"], account.split["decisions"]) == ((0, 0), (0, 0))
    assert account.split["luck"].beans < 0


def test_waiting_with_too_few_beans_is_a_gamble_even_if_it_is_best_for_beans_and_stays_dry():
    account = scripted("WWwwwwwwww")
    assert (account.beans, account.crises, account.gambles) == (2, 0, 8)
    assert account.split["decisions"].beans == 0


def test_giving_up_a_bean_to_be_safe_is_careful():
    last = scripted("WWwwwwwwwp").choices[-1]
    assert (last.judgement, last.regret) == ("careful", float(1 - 2 * Fraction(15, 48)))


def test_a_time_out_is_nobodys_decision():
    account = scripted("wwwwwwwwww", timed_out=[10])
    assert account.choices[-1].judgement == "missed"
    assert account.split["missed"].beans == Fraction(-1, 4)
