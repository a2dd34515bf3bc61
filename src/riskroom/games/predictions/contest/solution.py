"""Best play put into figures, tables and an entry."""

from fractions import Fraction

from riskroom.authoring import RiskroomError
from riskroom.authoring.contest import Grid, Solution
from riskroom.games.predictions.contest.cases import Occasion, every_case, phrases
from riskroom.games.predictions.contest.situation import HOLDING_NAMES
from riskroom.games.predictions.contest.solution_entry import entry_for
from riskroom.games.predictions.edition import HOLDINGS, PredictionsEdition
from riskroom.games.predictions.solver import Aim, BestPlay

_ADDITIONS = [("forecast", "neither"), ("drr", "neither"), ("both", "drr"), ("both", "forecast")]


def solve(edition: PredictionsEdition, goal: str, price: float) -> Solution:
    if goal not in ("beans", "crises"):
        raise RiskroomError(f"best play is for beans or for crises, not for {goal!r}")
    if not 0 <= price <= 1e6 or (price and goal == "crises"):
        raise RiskroomError(
            "a crisis's price is from 0 to 1,000,000 beans, and goes with the goal of beans"
        )
    aim = Aim(None if goal == "crises" else Fraction(str(price)))
    purpose = "the fewest crises, then the most beans" if goal == "crises" else "the most beans"
    purpose += f", counting a crisis as {price:g} beans" if price else ""
    policies = {
        name: BestPlay(edition, aim, forecast=forecast, drr=drr)
        for name, (forecast, drr) in HOLDINGS.items()
    }
    values = {
        name: {k: float(v) for k, v in each.values[-1]._asdict().items()}
        for name, each in policies.items()
    }
    cases = {name: list(every_case(each)) for name, each in policies.items()}

    worth = {}
    for more, less in _ADDITIONS:
        prize = more if more != "both" else "drr" if less == "forecast" else "forecast"
        without = aim.merit(policies[less].values[-1])
        affordable = [b for b, v in enumerate(policies[more].values) if aim.merit(v) >= without]
        worth[prize if less == "neither" else f"{prize}_given_{less}"] = {
            "beans": values[more]["beans"] - values[less]["beans"],
            "crises": values[more]["crises"] - values[less]["crises"],
            "highest_bid": edition.beans - min(affordable, default=edition.beans),
        }

    entry = entry_for(purpose, policies, cases)
    facts = {
        **values,
        "goal": goal,
        "crisis_price": price,
        "worth": worth,
        "entry": entry,
    }
    grids = (
        _values_grid(edition, purpose, values),
        _worth_grid(worth),
        _policy_grid(edition, cases),
    )
    return Solution(facts, grids, entry)


def _values_grid(
    edition: PredictionsEdition, purpose: str, values: dict[str, dict[str, float]]
) -> Grid:
    rows = [
        (HOLDING_NAMES[name], f"{each['beans']:.6f}", f"{each['crises']:.6f}")
        for name, each in values.items()
    ]
    note = f"Exact expectations from {edition.beans} beans, bids left aside."
    return Grid(f"Best play for {purpose}", ("Holding", "Beans", "Crises"), tuple(rows), note)


def _worth_grid(worth: dict[str, dict[str, float]]) -> Grid:
    names = (
        "The forecast",
        "DRR",
        "The forecast, if you have DRR",
        "DRR, if you have the forecast",
    )
    rows = [
        (name, f"{each['beans']:+.3f}", f"{each['crises']:+.3f}", str(each["highest_bid"]))
        for name, each in zip(names, worth.values(), strict=True)
    ]
    note = "The highest bid is the most that one player can pay and be no worse off than without."
    return Grid(
        "What each is worth", ("Adding", "Beans", "Crises", "Highest bid"), tuple(rows), note
    )


def _policy_grid(edition: PredictionsEdition, cases: dict[str, list[Occasion]]) -> Grid:
    rows: list[tuple[str, ...]] = []
    for name, found in cases.items():
        rows += [
            (HOLDING_NAMES[name], *(each or "any" for each in phrases(case, edition)))
            for case in found
        ]
        rows += [] if found else [(HOLDING_NAMES[name], "never", "", "")]
    header = ("Holding", "In round", "Forecast shows", "Beans held")
    return Grid("When to prepare", header, tuple(rows), "In every other case, wait.")
