"""Play Magnitude's strategies on the same nations and decks. Intervals are 95%, over games.

.venv/bin/python -m benchmarks.magnitude --games 2000
"""

import argparse
import statistics
from collections import defaultdict
from math import sqrt

import riskroom
from riskroom.games.magnitude.bots import blind_to_initiatives, drm_from, hoarder

STRATEGIES = {
    "regular": {
        "expert": "expert",
        "early DRM": drm_from(year=1, cards=6),
        "late DRM": drm_from(year=6, cards=6),
        "no DRM": drm_from(year=1, cards=0),
        "greedy": "greedy",
        "random": "random",
        "hoarding": hoarder,
    },
    "advanced": {"expert": "expert", "blind to initiatives": blind_to_initiatives},
}


def final_views(preset, strategy, games, seed):
    for number in range(games):
        match = riskroom.new_game("magnitude", preset=preset, seed=seed, number=number)
        riskroom.play_out(match, STRATEGIES[preset][strategy])
        yield match.view()


def mean_and_margin(values):
    return statistics.fmean(values), 1.96 * statistics.stdev(values) / sqrt(len(values))


def shown(values):
    return "{:.2f} ± {:.2f}".format(*mean_and_margin(values))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for preset, strategies in STRATEGIES.items():
        for strategy in strategies:
            views = list(final_views(preset, strategy, options.games, options.seed))
            figures = {
                "score": [view.score for view in views],
                "DRM cards": [len(view.drm) for view in views],
                "cards lost": [sum(strike.lost for strike in view.strikes) for view in views],
            }
            line = ", ".join(f"{name} {shown(values)}" for name, values in figures.items())
            print(f"{preset}, {strategy}: {line}", flush=True)
            if strategy == "expert":
                nations = defaultdict(list)
                for view in views:
                    nations[view.nation].append(view.score)
                print(
                    "   ", ", ".join(f"{name} {shown(nations[name])}" for name in sorted(nations))
                )


if __name__ == "__main__":
    main()
