import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import riskroom
from examples import learn_predictions
from riskroom.engine.match import Match
from riskroom.games import find_game, game_names
from riskroom.games.climecraft import Offer
from riskroom.games.predictions.solver import MOST_BEANS, best_play
from riskroom.lab.environments import AllAtOnce, TurnByTurn
from tests.support.race import RACE

# PettingZoo's tests advise against any observation that is a dict, which is its own way to mask.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
SETUPS = [(game, preset) for game in game_names() for preset in find_game(game).presets]


def race():
    return Match(RACE, RACE.edition(), [3], seed=0)


@pytest.mark.parametrize(("game", "preset"), SETUPS)
def test_pettingzoos_own_tests_pass(game, preset):
    api_test(riskroom.env(game, preset=preset), num_cycles=200)
    seed_test(lambda: riskroom.env(game, preset=preset), num_cycles=20)


def test_pettingzoos_parallel_tests_pass_where_moves_are_simultaneous():
    parallel_api_test(riskroom.parallel_env("predictions", preset="workshop"), num_cycles=50)
    parallel_seed_test(lambda: riskroom.parallel_env("predictions", illegal="default"))
    with pytest.raises(riskroom.RiskroomError, match="do not all move at once"):
        riskroom.parallel_env("climecraft")


def test_a_game_with_no_encoding_gets_one():
    env = TurnByTurn(race(), None, "raise", None)
    assert (len(env.actions), env.features) == (2, ["view.0.0", "view.0.1", "view.0.2", "view.1"])
    api_test(env, num_cycles=50)
    with pytest.raises(riskroom.RiskroomError, match="do not all move at once"):
        AllAtOnce(race(), None, "raise", None)


@pytest.mark.parametrize("game", game_names())
def test_the_mask_is_the_legal_moves_and_the_reward_is_the_outcome(game):
    env, rng, rewards = riskroom.env(game), np.random.default_rng(1), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        seen, rewards[agent], over, *_ = env.last()
        if over:
            env.step(None)
            continue
        mask, match, seat = seen["action_mask"], env.match, int(agent.removeprefix("seat_"))
        legal, before = match.legal(seat), len(match.steps)
        if not match.awaited.asked:
            offered = {env.actions[action] for action in np.flatnonzero(mask)}
            assert sum("Offer" not in name for name in offered) == sum(
                (len(range(*each.ranges["beans"])) + 1 if "beans" in each.ranges else 0)
                if isinstance(each, riskroom.Form)
                else 1
                for each in legal
            )
        with pytest.raises(riskroom.IllegalMove):
            env.step(rng.choice(np.flatnonzero(mask == 0)))
        assert len(match.steps) == before
        env.step(rng.choice(np.flatnonzero(mask)))
    outcome = env.match.outcome()
    if game == "climecraft":
        assert [
            seat for seat, got in enumerate(map(rewards.get, env.possible_agents)) if got
        ] == list(outcome.winners)
        assert any(isinstance(getattr(step, "move", None), Offer) for step in env.match.steps)
    else:
        key = "beans" if game == "predictions" else "score"
        assert rewards == {f"seat_{at}": each.scores[key] for at, each in enumerate(outcome.seats)}


def test_a_masked_action_can_stand_for_the_default_even_in_answer_to_an_offer():
    env = riskroom.env("climecraft", illegal="default")
    env.reset(seed=1)
    maker = env.agent_selection
    env.step(env.actions.index("Offer player +1 1 money for 1 energy"))
    assert env.agent_selection != maker
    env.step(-1)
    assert (env.match.steps[-1].move.kind, env.agent_selection) == ("decline", maker)
    env.step(-1)
    assert env.agent_selection != maker


def test_a_seed_starts_a_series_of_games_that_simulations_share():
    env = riskroom.env("climecraft")
    env.reset(seed=5)
    env.reset()
    assert env.match.steps == riskroom.new_game("climecraft", seed=5, number=1).steps


def test_the_example_learns_to_use_a_forecast():
    env = riskroom.parallel_env("predictions", changes={"rounds": 3})
    edition, values = env.match.edition, learn_predictions.learn(env, 200, 1)
    optimum = float(best_play(edition, MOST_BEANS, forecast=True, drr=False).values[-1].beans)
    learnt = learn_predictions.worth(values, edition, 1, 0)
    values.clear()
    untaught = learn_predictions.worth(values, edition, 1, 0)
    assert untaught + 0.8 * (optimum - untaught) < learnt <= optimum
