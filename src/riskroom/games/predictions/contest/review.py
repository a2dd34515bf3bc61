"""Reading an entry back to its author: its words, what to expect of it, and what looks amiss."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np

from riskroom.authoring.contest import Grid, Remark, Review
from riskroom.games.predictions.contest import situation
from riskroom.games.predictions.contest.arena import ArrayArena, bids
from riskroom.games.predictions.contest.prospects import Prospects, prospects
from riskroom.games.predictions.contest.situation import HOLDING_NAMES
from riskroom.games.predictions.edition import HOLDINGS, PredictionsEdition
from riskroom.games.predictions.entries.messages import remark
from riskroom.games.predictions.entries.strategy import (
    ALL_BEANS,
    ALWAYS,
    All,
    BidRule,
    Compare,
    Condition,
    Either,
    Is,
    Not,
    Strategy,
    mentions,
)
from riskroom.games.predictions.entries.words import said, words

SIMULATED_SEATS = 240_000
_EXPLAINS = ("never_first", "late_exception")


def review(strategy: Strategy, edition: PredictionsEdition) -> Review:
    exact = not strategy.mentions() & (situation.MATES_PREPARING | situation.MATES_FLOODS)
    expected, following = {}, cache(partial(prospects, strategy, edition))
    for name, (forecast, drr) in HOLDINGS.items():
        if exact:
            found = following(edition.beans, forecast=forecast, drr=drr)
            expected[name] = {"beans": found.beans, "crises": found.crises}
        else:
            expected[name] = _simulate(strategy, edition, forecast=forecast, drr=drr)
    forecast_bid, without, with_forecast = bids(strategy, edition)
    facts = {
        "bids": {
            "forecast": forecast_bid,
            "drr": without,
            "drr_after_winning_forecast": with_forecast,
        },
        "expected": expected,
        "exact": exact,
    }
    digits = 4 if exact else 2
    rows = [
        (HOLDING_NAMES[name], *(f"{v:.{digits}f}" for v in each.values()))
        for name, each in expected.items()
    ]
    method = (
        "Exact"
        if exact
        else "It watches teammates, so these are simulated beside copies of itself,"
    )
    note = f"{method} from {edition.beans} beans, bids left aside."
    warnings = [
        *strategy.doubts,
        *_bid_warnings(strategy, edition),
        *_rule_warnings(strategy, edition, following),
    ]
    if any(each.line and each.said and each.said.key.endswith(_EXPLAINS) for each in warnings):
        warnings = [each for each in warnings if each.line]  # The vaguer one adds nothing.
    return Review(
        words(strategy),
        tuple(sorted(dict.fromkeys(warnings), key=lambda each: each.line or 0)),
        facts,
        Grid("What to expect", ("Holding", "Beans", "Crises"), tuple(rows), note),
        said(strategy),
        strategy.notes,
    )


def _simulate(
    strategy: Strategy, edition: PredictionsEdition, *, forecast: bool, drr: bool
) -> dict[str, float]:
    """Nobody bids. All teams win a prize that is wanted; one that is not goes to one, left out."""
    nothing = BidRule(ALWAYS, 0)
    free = replace(strategy, forecast_bid=nothing, drr_bids=(nothing,))
    prizes = {
        name: getattr(edition, name).model_copy(update={"one_team_in": 1 if wanted else 1000})
        for name, wanted in (("forecast", forecast), ("drr", drr))
    }
    teams = 20
    arena = ArrayArena([free], edition.model_copy(update={"teams": teams, **prizes}))
    seats = teams * edition.team_size
    figures = arena.play(0, 0, np.zeros((seats, SIMULATED_SEATS // seats), np.intp))
    counted = (figures["forecast"] == forecast) & (figures["drr"] == drr)
    return {name: float(figures[name][counted].mean()) for name in ("beans", "crises")}


def _bid_warnings(strategy: Strategy, edition: PredictionsEdition) -> Iterator[Remark]:
    start, forecast = edition.beans, strategy.forecast_bid
    left = start - min(forecast.beans, start)
    without = strategy.drr_bid(forecast=False, beans=start)
    after = strategy.drr_bid(forecast=True, beans=left)
    for rule, held, won in ((forecast, start, False), (without, start, False), (after, left, True)):
        if held < rule.beans != ALL_BEANS and not (won and rule is without and rule.beans > start):
            yield remark("capped_after" if won else "capped", rule.line, bid=rule.beans, held=held)
    for rule in strategy.drr_bids:
        if rule.line and rule is not without and rule is not after:
            yield remark("never_bid", rule.line)


def _rule_warnings(
    strategy: Strategy, edition: PredictionsEdition, following: Callable[..., Prospects]
) -> Iterator[Remark]:
    matched, decisive, overruled = set(), set(), set()
    forecast_bid, *drr_bids = bids(strategy, edition)
    for forecast, drr in HOLDINGS.values():
        beans = edition.beans - forecast * forecast_bid - drr * drr_bids[forecast]
        found = following(beans, forecast=forecast, drr=drr)
        matched |= found.matched
        decisive |= found.decisive
        overruled |= found.overruled
    actions = [rule.prepare for rule in strategy.rules]
    for position, rule in enumerate(strategy.rules):
        if _sees_die_blind(rule.condition, expected=rule.prepare and forecast_bid > 0):
            yield remark("blind_die", rule.line)
        if position not in matched:
            yield remark("never_holds", rule.line)
        elif position not in decisive and rule.line:
            yield remark("never_first", rule.line)
        elif rule.condition != ALWAYS and len(set(actions[position:])) == 1:
            if position in overruled:
                yield remark("late_exception", rule.line)
            elif len(set(actions)) == 1:
                yield remark("idle_rule", rule.line)


def _sees_die_blind(condition: Condition, *, expected: bool = False) -> bool:
    """Whether the die is used without "I have the forecast" beside it, to surprising effect.

    One who bids for the forecast and prepares on some numbers has `expected` to wait without it.
    """
    match condition:
        case Compare():
            return not expected and "die" in mentions(condition)
        case Not(part):
            return _sees_die_blind(part)
        case All(parts) if Is("forecast") in parts:
            return False
        case All(parts) | Either(parts):
            return any(_sees_die_blind(part, expected=expected) for part in parts)
    return False
