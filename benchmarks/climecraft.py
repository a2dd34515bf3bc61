"""Measure ClimeCraft with bots, in one process. Intervals are 95%, over games.

.venv/bin/python -m benchmarks.climecraft ladder --games 4000
.venv/bin/python -m benchmarks.climecraft length seats speed
"""

import argparse
import statistics
import time
from math import sqrt

from riskroom.engine.bots import play_with
from riskroom.engine.match import Match
from riskroom.engine.record import MoveStep
from riskroom.games.climecraft import GAME


def play(edition, bots, seed, number):
    match = Match(GAME, edition, [len(bots)], seed=seed, number=number)
    play_with(match, bots)
    return match


def estimate(values, form):
    mean, margin = statistics.fmean(values), 1.96 * statistics.stdev(values) / sqrt(len(values))
    return f"{mean:{form}} ({mean - margin:{form}} to {mean + margin:{form}})"


def share(match, seat):
    """A shared win is split."""
    winners = match.outcome().winners
    return (seat in winners) / len(winners)


def timed(bot, seconds):
    """Adds up the bot's thinking in each round, which holds one turn of its own."""

    def move(view, legal, rng):
        began = time.process_time()
        chosen = bot(view, legal, rng)
        seconds[view.round] = seconds.get(view.round, 0) + time.process_time() - began
        return chosen

    return move


def ladder(games, seed):
    """Each bot among three of the one below, moving a seat along with every game."""
    edition = GAME.edition("fair")
    for one, others in (("greedy", "random"), ("expert", "greedy")):
        shares, turns = [], []
        for number in range(games):
            bots, seat, seconds = [GAME.bots[others]() for _ in range(4)], number % 4, {}
            bots[seat] = timed(GAME.bots[one](), seconds)
            shares.append(share(play(edition, bots, seed, number), seat))
            turns += seconds.values()
        print(
            f"fair, one {one} among three {others}: wins {estimate(shares, '.1%')}; thinks "
            f"{1000 * statistics.fmean(turns):.1f} ms a turn, at most {1000 * max(turns):.0f}"
        )


def length(games, seed):
    for preset in GAME.presets:
        edition = GAME.edition(preset)
        for name, make in GAME.bots.items():
            matches = (play(edition, [make()] * 4, seed, number) for number in range(games))
            rounds = [match.view().round for match in matches]
            print(f"{preset}, four {name}: {estimate(rounds, '.2f')} rounds")


def seats(games, seed):
    """How often the player who goes first wins."""
    editions = {preset: GAME.edition(preset) for preset in GAME.presets}
    for preset, edition in editions.items():
        bots = [GAME.bots["greedy"]()] * 6
        matches = (play(edition, bots, seed, number) for number in range(games))
        shares = [share(match, match.view().first) for match in matches]
        print(f"{preset}, six greedy: the first player wins {estimate(shares, '.1%')}")


def speed(games, seed):
    """Whole games: setting up, draws, a view and the legal moves for each decision, and checks."""
    edition, bots = GAME.edition(), [GAME.bots["random"]()] * 4
    began, decisions = time.process_time(), 0
    for number in range(games):
        steps = play(edition, bots, seed, number).steps
        decisions += sum(isinstance(step, MoveStep) for step in steps)
    print(f"four random: {decisions / (time.process_time() - began):,.0f} decisions a CPU-second")


def main():
    measures = {each.__name__: each for each in (ladder, length, seats, speed)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.measures:
        measures[name](options.games, options.seed)


if __name__ == "__main__":
    main()
