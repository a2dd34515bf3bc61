"""Learn Paying for Predictions by Q-learning, and compare the result with exact best play.

python examples/learn_predictions.py --games 2000

All thirty seats share one table and bid nothing, so lots decide who has the forecast and DRR.
"""

import argparse
from collections import defaultdict
from fractions import Fraction
from functools import cache
from random import Random

import riskroom
from riskroom.games.predictions.solver import MOST_BEANS, best_play

WAIT, PREPARE, BID_NOTHING = 0, 1, 2
EXPLORING = 0.3
HOLDINGS = {"neither": (0, 0), "forecast": (1, 0), "drr": (0, 1), "both": (1, 1)}


def learn(env, games, seed):
    """The final beans to expect of each action, by round, beans, forecast die and DRR."""
    columns = [env.features.index(name) for name in ("round", "beans", "forecast", "has_drr")]
    values, visits, rng = defaultdict(lambda: [0.0, 0.0]), defaultdict(int), Random(seed)
    for number in range(games):
        observations, _ = env.reset(seed=None if number else seed)
        paths = {agent: [] for agent in env.agents}
        while env.agents:
            actions = dict.fromkeys(env.agents, BID_NOTHING)
            for agent, seen in observations.items():
                if not seen["action_mask"][BID_NOTHING]:
                    state = tuple(seen["observation"][columns].tolist())
                    action = rng.randrange(2) if rng.random() < EXPLORING else best(values, state)
                    actions[agent] = action if seen["action_mask"][action] else WAIT
                    paths[agent].append((state, actions[agent]))
            observations, rewards, *_ = env.step(actions)
        for agent, path in paths.items():
            target = rewards[agent]
            for state, action in reversed(path):
                visits[state, action] += 1
                rate = visits[state, action] ** -0.8
                values[state][action] += rate * (target - values[state][action])
                target = max(values[state])
    return values


def best(values, state):
    return PREPARE if values[state][PREPARE] > values[state][WAIT] else WAIT


def worth(values, edition, forecast, drr):
    """The exact expected beans of following what was learnt."""

    @cache
    def onward(round, beans):
        if round > edition.rounds:
            return Fraction(beans)
        sides, cost = edition.regional_sides(round), edition.flood_cost_in(round, drr=drr)
        outlooks = []
        for die in range(1, sides + 1) if forecast else [None]:
            odds = edition.odds(sides, die)
            risk = Fraction(odds.floods, odds.rolls)
            if best(values, (round, beans, die or 0, drr)) == PREPARE:
                outlooks.append(onward(round + 1, beans - edition.prepare_cost))
            else:
                wet, dry = onward(round + 1, max(0, beans - cost)), onward(round + 1, beans)
                outlooks.append(risk * wet + (1 - risk) * dry)
        return sum(outlooks) / len(outlooks)

    return float(onward(1, edition.beans))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    env = riskroom.parallel_env("predictions")
    values, edition = learn(env, options.games, options.seed), env.match.edition
    print("holding   untaught  learnt  optimum")
    for name, (forecast, drr) in HOLDINGS.items():
        untaught = worth(defaultdict(lambda: [0, 0]), edition, forecast, drr)
        optimum = best_play(edition, MOST_BEANS, forecast=forecast, drr=drr).values[-1].beans
        learnt = worth(values, edition, forecast, drr)
        print(f"{name:9} {untaught:8.3f} {learnt:7.3f} {float(optimum):8.3f}")


if __name__ == "__main__":
    main()
