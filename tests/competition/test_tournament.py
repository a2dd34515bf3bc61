"""The fast path against the engine, the seating, and the statistics."""

from collections import Counter
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from riskroom.authoring.intervals import t_quantile
from riskroom.competition.field import Entry, Field
from riskroom.competition.rankings import findings, grid, rankings
from riskroom.competition.seating import deal
from riskroom.competition.tournament import run
from riskroom.engine.chance import MAX_SEED, draw
from riskroom.engine.chance_arrays import Dice
from riskroom.engine.protocol import Chance
from riskroom.games.predictions import GAME, contest
from riskroom.games.predictions.contest import tables
from riskroom.games.predictions.entries.strategy import (
    ALWAYS,
    BidRule,
    Compare,
    Fact,
    Is,
    PrepareRule,
    Quantity,
    Strategy,
    Sum,
)
from tests.competition.strategies import EDITIONS, strategies
from tests.support.size import SOAK, soak

SEEDS = st.integers(0, MAX_SEED)


def field(texts, seed=0, **changes):
    entries = [Entry(name, name, contest.read(text)) for name, text in texts.items()]
    return Field("predictions", GAME.edition(None, changes), entries, seed)


def by_name(result):
    return {each.name: each for each in result.entrants}


@given(SEEDS, st.integers(0, 10**9), st.integers(1, 9), st.integers(2, 20))
def test_array_dice_are_the_engines(seed, first, count, sides):
    rolled = Dice(seed, first, 3).roll("local 4", count, sides).T.tolist()
    assert rolled == [
        list(draw(seed, first + n, Chance("local 4", (sides,) * count))) for n in range(3)
    ]


@pytest.mark.parametrize(
    "table_bytes", [tables.MAX_TABLE_BYTES, 30_000, 0], ids=["tables", "mixed", "none"]
)
@given(st.lists(strategies(), min_size=1, max_size=4), EDITIONS, SEEDS, st.integers(0, 10**9))
def test_the_fast_path_equals_the_engine_game_by_game(table_bytes, found, edition, seed, first):
    games = Field("predictions", edition, [Entry("", "", each) for each in found], seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "MAX_TABLE_BYTES", table_bytes)
        figures = contest.arena(found, edition).play(seed, first, games.seats(first, 4))
    for game in range(4):
        fast = {name: values[:, game].astype(int).tolist() for name, values in figures.items()}
        assert fast == contest.measure(games.match(first + game))


@pytest.mark.parametrize("table_bytes", [tables.MAX_TABLE_BYTES, 0], ids=["tables", "none"])
def test_the_fast_path_equals_the_engine_on_everything_that_an_entry_can_ask(
    table_bytes, monkeypatch
):
    """Random conditions often decide nothing. Here each of them alone decides every round."""
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", table_bytes)
    asked = [Is(fact) for fact in get_args(Fact)]
    asked += [
        Compare(Sum.of(name), "==", Sum.of(n)) for name in get_args(Quantity) for n in (0, 1, 2)
    ]
    bid = BidRule(ALWAYS, 1)
    found = [
        Strategy(bid, (bid,), (PrepareRule(each, act), PrepareRule(ALWAYS, not act)))
        for each in asked
        for act in (True, False)
    ]
    games = Field(
        "predictions",
        GAME.edition(None, {"flood_at": 8}),
        [Entry("", "", each) for each in found],
        3,
    )
    figures = contest.arena(found, games.edition).play(3, 0, games.seats(0, 60))
    for game in range(60):
        fast = {name: values[:, game].astype(int).tolist() for name, values in figures.items()}
        assert fast == contest.measure(games.match(game))


def test_totals_are_those_of_the_engines_games_with_shared_wins_split():
    games, count = field(contest.reference(), seed=5), 60
    sums = {entry.name: Counter() for entry in games.entries}
    for number in range(count):
        outcome = games.match(number).outcome()
        for seat, entry in enumerate(games.seats(number, 1)[:, 0]):
            sums[games.entries[entry].name].update(
                outcome.seats[seat].scores,
                seats=1,
                wins=(seat in outcome.winners) / len(outcome.winners),
                team_wins=(seat // 3 in outcome.winning_teams) / len(outcome.winning_teams),
                forecasts=outcome.teams[seat // 3].scores["forecast"],
            )
    for each in run(games, count)[0].entrants:
        means = [
            each.wins.share.mean,
            each.team_wins.share.mean,
            *(e.mean for e in each.scores.values()),
        ]
        found = [mean * each.seats for mean in (1, *means, each.details["forecast_share"])]
        names = ("seats", "wins", "team_wins", "beans", "crises", "forecasts")
        assert found == pytest.approx([sums[each.name][name] for name in names])


@given(st.integers(1, 1000), st.integers(1, 80), SEEDS)
def test_entries_are_seated_evenly_and_any_game_can_be_dealt_alone(entries, games, seed):
    seats = deal(seed, 0, games, entries, 30)
    counts = np.bincount(seats.ravel(), minlength=entries)
    assert (len(counts), counts.max() - counts.min() <= 1) == (entries, True)
    assert deal(seed, games - 1, 1, entries, 30)[:, 0].tolist() == seats[:, -1].tolist()


@pytest.mark.parametrize("entries", [2, 7, 71])
def test_seats_and_teammates_are_random(entries):
    seats = deal(1, 0, 40_000, entries, 30)
    for seat in (0, 17, 29):
        assert np.bincount(seats[seat]) == pytest.approx(40_000 / entries, rel=0.2)
    others = seats[1][seats[0] == 0]
    assert len(set(others.tolist()) - {0}) == entries - 1
    assert (others == 0).mean() == pytest.approx(max(0, 30 / entries - 1) / 29, abs=0.02)


@pytest.mark.parametrize(
    ("freedom", "point"), [(1, 12.706), (2, 4.303), (3, 3.182), (10, 2.228), (127, 1.979)]
)
def test_students_t(freedom, point):
    assert t_quantile(freedom) == pytest.approx(point, rel=0.002)


@soak
def test_intervals_hold_the_exact_values_about_nineteen_times_in_twenty():
    """With no bids, lots alone give out the prizes, so the exact mean is a known mixture."""
    texts = {
        name: contest.reference()[name] for name in ("most-beans", "never-prepare", "climate-aware")
    }
    weights = {"neither": 0.4, "forecast": 0.4, "drr": 0.1, "both": 0.1}
    exact = {}
    for name, text in texts.items():
        expected = contest.review(contest.read(text), GAME.edition()).facts["expected"]
        exact[name] = {
            s: sum(w * expected[h][s] for h, w in weights.items()) for s in ("beans", "crises")
        }
    held = [
        estimate.low <= exact[each.name][score] <= estimate.high
        for seed in range(150 if SOAK else 60)
        for each in run(field(texts, seed), 300)[0].entrants
        for score, estimate in each.scores.items()
    ]
    assert 0.92 < np.mean(held) < 0.98
    for each in run(field(texts), 200_000)[0].entrants:
        assert {s: e.mean for s, e in each.scores.items()} == pytest.approx(
            exact[each.name], abs=0.01
        )


def test_twins_are_seldom_told_apart_and_their_intervals_hold_an_even_share():
    twins = dict.fromkeys("ab", "Never prepare.")
    leaders = [run(field(twins, seed), 200)[0].entrants[0].wins for seed in range(300)]
    assert 0.02 < np.mean([each.clear_of_next for each in leaders]) < 0.09
    assert 0.91 < np.mean([each.share.low <= 1 / 30 <= each.share.high for each in leaders]) < 0.99


def test_an_entry_that_never_wins_still_has_an_interval_and_one_game_claims_nothing():
    games = field({"never": "Never prepare.", "always": "Always prepare."})
    share = by_name(run(games, 50)[0])["always"].wins.share
    assert (share.mean, share.low, 0.001 < share.high < 0.01) == (0, 0, True)
    leader = run(games, 1)[0].entrants[0]
    assert (leader.scores["beans"].low, leader.scores["beans"].high, leader.wins.clear_of_next) == (
        0,
        10,
        False,
    )


def test_the_searched_entry_comes_first_most_often_though_not_richest():
    result = run(field(contest.reference(), seed=99), 200_000)[0]
    found = by_name(result)
    assert found["front-runner"].wins.share.high >= result.entrants[0].wins.share.low
    assert found["front-runner"].wins.share.low > found["most-beans"].wins.share.high
    assert found["front-runner"].scores["beans"].high < found["most-beans"].scores["beans"].low


def test_findings_make_plain_when_the_winner_causes_the_most_crises():
    names = ("never-prepare", "climate-aware", "forecast-follower")
    said = list(
        findings(run(field({name: contest.reference()[name] for name in names}), 20_000)[0])
    )
    assert said[0].startswith("never-prepare leads on individual wins")
    assert said[0].endswith("crises a game: the most of any entry.")
    assert said[2].startswith("Coming first is not the same as keeping people safe")


def test_how_the_auctions_went():
    result = run(
        field({"all": "Bid 2 for the forecast. If I lost the forecast, bid 1 for DRR."}), 100
    )[0]
    assert result.entrants[0].details == {
        "forecast_share": 0.5,
        "forecast_paid": 2,
        "drr_share": 0.2,
        "drr_paid": 1,
    }
    assert [each.shares for each in result.histograms.values()] == [(0,) * 6 + (1,), (0, 0, 0, 1)]


def test_the_sign_for_too_close_is_explained_only_where_it_is_shown():
    games = field({"never": "Never prepare.", "always": "Always prepare."})
    for count, doubt in ((1, True), (50, False)):
        result = run(games, count)[0]
        table = grid(result, rankings(result)[0])
        assert any("≈" in row[0] for row in table.rows) == ("≈" in table.note) == doubt
