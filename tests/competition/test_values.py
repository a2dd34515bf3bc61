"""The solver, and an entry's exact values and warnings."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riskroom.games.predictions import GAME, contest
from riskroom.games.predictions.contest.prospects import prospects
from riskroom.games.predictions.edition import HOLDINGS
from riskroom.games.predictions.solver import Aim, best_play
from tests.competition.strategies import EDITIONS, LONERS

EDITION = GAME.edition()


def review(text):
    return contest.review(contest.read(text), EDITION)


def table(facts):
    return [value for name in HOLDINGS for value in (facts[name]["beans"], facts[name]["crises"])]


def test_best_play_for_beans_and_what_each_prize_is_worth():
    facts = contest.solve(EDITION, "beans", 0).facts
    known = [3.022207, 0.572405, 5.066716, 0.065452, 4.961245, 0.063956, 5.795354, 0.017479]
    assert table(facts) == pytest.approx(known, abs=1e-6)
    assert facts["worth"]["forecast"]["beans"] == pytest.approx(5.066716 - 3.022207, abs=2e-6)
    assert facts["worth"]["drr_given_forecast"]["beans"] == pytest.approx(
        5.795354 - 5.066716, abs=2e-6
    )
    bid = facts["worth"]["forecast"]["highest_bid"]
    left = [
        contest.solve(GAME.edition(None, {"beans": 10 - b}), "beans", 0).facts
        for b in (bid, bid + 1)
    ]
    assert left[0]["forecast"]["beans"] >= 3.022207 > left[1]["forecast"]["beans"]


def test_best_play_that_risks_no_crisis():
    facts = contest.solve(EDITION, "crises", 0).facts
    assert table(facts) == pytest.approx([0, 0, 4.672673, 0, 0, 0, 5.556167, 0], abs=1e-6)


def test_a_higher_price_buys_fewer_crises_with_beans():
    found = [contest.solve(EDITION, "beans", price).facts["neither"] for price in (0, 2, 10, 1e6)]
    for score in ("beans", "crises"):
        values = [each[score] for each in found]
        assert values == sorted(set(values), reverse=True)
    assert found[-1]["crises"] == 0


@given(EDITIONS, st.sampled_from([("beans", 0), ("beans", 2.5), ("crises", 0)]))
def test_the_solvers_entry_achieves_its_values_in_any_edition(edition, aim):
    edition = edition.model_copy(
        update={"beans": min(edition.beans, 12), "rounds": min(edition.rounds, 6)}
    )
    solution = contest.solve(edition, *aim)
    expected = contest.review(contest.read(solution.entry), edition).facts["expected"]
    assert table(expected) == pytest.approx(table(solution.facts), abs=1e-9)


@given(EDITIONS, LONERS, st.booleans(), st.booleans())
def test_no_entry_beats_best_play(edition, strategy, forecast, drr):
    edition = edition.model_copy(update={"beans": min(edition.beans, 12)})
    found = prospects(strategy, edition, edition.beans, forecast=forecast, drr=drr)
    richest, safest = (
        best_play(edition, Aim(p), forecast=forecast, drr=drr).values[-1]
        for p in (Fraction(0), None)
    )
    assert found.beans <= richest.beans + 1e-9
    assert found.crises >= safest.crises - 1e-9


@pytest.mark.parametrize(("name", "goal"), [("most-beans", "beans"), ("fewest-crises", "crises")])
def test_the_shipped_solutions_are_the_solvers(name, goal):
    assert contest.reference()[name] == contest.solve(EDITION, goal, 0).entry


@pytest.mark.parametrize(
    ("text", "known"),
    [
        (
            "Prepare if I have the forecast and the die is over 4. Without the "
            "forecast, if round > 6, prepare.",
            [2.8131, 0.2751, 5.0469, 0.0260, 3.5097, 0.0568, 5.3954, 0.0039],
        ),
        (
            "If die > rounds remaining and beans > 2, prepare. If I have neither "
            "and rounds played > 7, prepare.",
            [2.6017, 0.4051, 3.8660, 0.3716, 4.9612, 0.0640, 4.6906, 0.0522],
        ),
        (
            "If no DRR and beans < 4, prepare. If die >= 6 or round 10, prepare.",
            [2.4787, 0.3233, 4.3039, 0.1224, 4.6177, 0.0640, 5.1989, 0.0151],
        ),
    ],
)
def test_known_exact_values_of_entries(text, known):
    found = review(text).facts
    assert (table(found["expected"]), found["exact"]) == (pytest.approx(known, abs=5e-5), True)


def test_ones_own_past_is_followed_exactly():
    """Against every sequence of floods, for a rule that prepares after each."""
    beans = crises = 0
    for floods in product([False, True], repeat=10):
        chance, held, suffered, bitten = 1, 10, 0, False
        for round, flood in enumerate(floods, start=1):
            risk = 6 / 36 if round < 7 else 15 / 48
            chance *= risk if flood else 1 - risk
            owed = 1 if bitten and held else 4 * flood
            held, suffered, bitten = max(0, held - owed), suffered + (owed > held), flood
        beans, crises = beans + chance * held, crises + chance * suffered
    found = review("If I was flooded last round, prepare.").facts["expected"]["neither"]
    assert (found["beans"], found["crises"]) == pytest.approx((beans, crises))


def test_an_entry_that_watches_teammates_is_simulated_and_says_so():
    rule = "If I have the forecast and the die is 6, prepare."
    watching = review(f"{rule} If more than 2 teammates prepared last round, wait.")
    assert (watching.facts["exact"], "simulated beside copies" in watching.grid.note) == (
        False,
        True,
    )
    assert table(watching.facts["expected"]) == pytest.approx(
        table(review(rule).facts["expected"]), abs=0.04
    )


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "If the round is 11, prepare.",
            "line 2: this rule never fires: its condition never holds",
        ),
        (
            "If I have the forecast and the die is 7 and round < 7, prepare.",
            "line 2: this rule never fires: its",
        ),
        (
            "If I have the forecast and I have 10 beans, prepare.",
            "line 2: this rule never fires: its",
        ),
        (
            "If at least 3 teammates prepared last round, prepare.",
            "line 2: this rule never fires: its",
        ),
        (
            "If round > 5, wait.\nIf round > 7, prepare.",
            "line 3: this rule never fires: an earlier rule",
        ),
        ("Always wait.\nIf I have DRR, prepare.", "line 3: this rule never fires: an earlier rule"),
        ("Prepare after round 6.\nWait if I have DRR.", "line 3: this rule changes nothing"),
        ("Never prepare before round 7.", "line 2: this rule changes nothing"),
        ("#2 Bid 1 for DRR", "line 2: a line that starts with # is a comment"),
        ("If the die is 1, wait. Else prepare.", "line 2: the die is known only with the forecast"),
        ("If not (die < 5), prepare.", "line 2: the die is known only with the forecast"),
        ("Bid 11 for DRR.", "line 2: the bid of 11 is capped at the 10 beans held"),
        ("Bid 9 for DRR.", "line 2: the bid of 9 is capped at the 8 beans held after winning"),
        ("If I have 3 beans, bid 1 for DRR.", "line 2: this bid is never made"),
        ("If I have DRR and round 1 or round 2, prepare.", 'line 2: "and" is taken before "or"'),
        (
            "If round 1, wait, otherwise prepare.\nIf round 2, wait.",
            'line 2: "otherwise" is taken as the default',
        ),
    ],
)
def test_each_warning(text, warning):
    [found] = review(f"Bid 2 for the forecast.\n{text}").warnings
    assert str(found).startswith(warning)


@pytest.mark.parametrize(
    "text",
    [
        "Bid all my beans for the forecast.",
        "If round > 6, prepare. If round <= 6, wait.",
        "Bid 2 for the forecast. If the forecast is 5 or more, prepare.",
        "If (I have DRR and round 1) or round 2, prepare.",
        "If I have DRR and the round is 1 or 2, prepare.",
        "If I have had 10 crises or I had a crisis last round, prepare.",
        "If I have the forecast and (the die is 8 or the die is 1), prepare. Otherwise, wait.",
    ],
)
def test_sound_entries_get_no_warning(text):
    assert review(text).warnings == ()
