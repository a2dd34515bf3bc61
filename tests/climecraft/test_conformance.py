"""The shared suite at every size of table, and proof that it would notice a leak."""

from dataclasses import replace
from random import Random

import pytest

from riskroom.engine.match import Match
from riskroom.games.climecraft import GAME, rules
from riskroom.lab import conformance
from tests.conformance import climecraft, suite
from tests.conformance.climecraft import AUDIT, MANY_EVENTS, QUICK_VISIONS, RESOURCES, SMALL_DECK
from tests.support.size import SOAK

ONE_ROUND = GAME.edition(
    "fair", MANY_EVENTS | QUICK_VISIONS | {"last_round": 1, "hand_size": 2, "offers_per_turn": 1}
)


@pytest.mark.parametrize("players", range(2, 13) if SOAK else [2, 3, 7, 12])
@pytest.mark.parametrize("check", conformance.PLAIN + conformance.AUDITED)
def test_every_size_of_table_conforms(check, players):
    conformance.run(check, GAME, ONE_ROUND, [players], players, AUDIT)


@pytest.mark.parametrize("changes", [{}, QUICK_VISIONS | MANY_EVENTS, SMALL_DECK | QUICK_VISIONS])
@pytest.mark.parametrize("players", [2, 7])
def test_resources_and_visions_equal_a_recount_in_whole_games(players, changes):
    match = Match(GAME, GAME.edition("fair", changes), [players], seed=players, auto=False)
    for count, _ in enumerate(conformance.walk(match, Random(players))):
        if match.waiting() and count % 10 == 0:
            told, view = climecraft.Retelling(match), match.view()
            purses = [tuple(tally[name] for name in RESOURCES) for tally in told.tallies]
            assert [player.resources.values for player in view.players] == purses
            assert {t.vision: t.holder for t in view.titles if t.holder is not None} == told.holders
    assert [seat.scores for seat in match.outcome().seats] == AUDIT.recount(match)


@pytest.mark.parametrize(
    "secret",
    [
        lambda state, seat: state.players[(seat or 0) - 1].hand,
        lambda state, seat: state.players[0].hand if seat is None else None,
        lambda state, seat: state.players[state.active].drawn,
        lambda state, seat: state.intervention_pile.left,
        lambda state, seat: state.intervention_pile._discards,
    ],
    ids=["a rival's hand", "a hand, to onlookers", "the card drawn", "the pile", "the discards"],
)
def test_the_suite_catches_a_view_that_leaks(secret):
    def leaky(state, seat):
        return replace(rules.view(state, seat), phase=repr(secret(state, seat)))

    game = suite.with_fault(GAME, "view", leaky)
    with pytest.raises(AssertionError):
        conformance.run(conformance.secrets_stay_out_of_views, game, GAME.edition(), [3], 1, AUDIT)
