"""An entry in Python: it grows more careful with every flood that its team has seen.

riskroom tournament examples/grudge.py --reference --trust-python --games 1000
"""

from riskroom.games.predictions import Bid, Prepare, Wait


def strategy(view, legal, rng):
    if view.phase == "forecast_bid":
        return Bid(min(1, view.beans))
    if view.phase == "drr_bid":
        return Bid(0)
    floods = sum(result.flooded for played in view.history for result in played.results)
    alarming = view.odds.floods / view.odds.rolls > 0.5 - 0.05 * floods
    return Prepare() if alarming and Prepare() in legal else Wait()
