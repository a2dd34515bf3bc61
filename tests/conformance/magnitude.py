"""The audit of Magnitude: a second, plain reading of its rules."""

from hypothesis import strategies as st

from riskroom.engine.record import ChanceStep, MoveStep
from riskroom.games.magnitude import GAME, BuyDrm, BuyLevel, Lose
from tests.conformance.suite import Audit

DECK = GAME.edition().model_dump()["disasters"]
CHANGES = st.fixed_dictionaries(
    {"disasters": st.lists(st.sampled_from(DECK), min_size=1, max_size=3, unique_by=str)},
    optional={
        "starting_money": st.integers(0, 16),
        "savings_cap": st.integers(0, 12),
        "fundraising": st.integers(0, 3),
        "effects_always": st.booleans(),
        "level_costs": st.lists(st.integers(3, 7), min_size=3, max_size=3),
        "nations.cape.hazards": st.just(["flood", "earthquake", "tsunami", "drought"]),
        "nation": st.just("cape"),
    },
)
EDITIONS = st.builds(GAME.edition, st.sampled_from(list(GAME.presets)), CHANGES)


def recount(match):
    edition, drm = match.edition, []
    levels, pile = {goal.id: 0 for goal in edition.goals}, list(edition.disasters)
    nation = next((each for each in edition.nations if each.id == edition.nation), None)
    for step in match.steps:
        if isinstance(step, MoveStep):
            if isinstance(step.move, BuyLevel | Lose):
                levels[step.move.goal] += 1 if isinstance(step.move, BuyLevel) else -1
            elif isinstance(step.move, BuyDrm):
                drm.append(step.move.card)
        elif isinstance(step, ChanceStep) and step.purpose == "nation":
            nation = edition.nations[step.values[0] - 1]
        elif isinstance(step, ChanceStep) and step.purpose.startswith("disaster"):
            card = pile.pop(step.values[0] - 1)
            applies = edition.effects_always or card.at_risk[sum(levels.values())] > len(drm)
            unguarded = card.hazard in nation.hazards and card.guard not in drm
            if applies and unguarded and card.effect == "level":
                levels[card.goal] = max(0, levels[card.goal] - 1)
    score = sum(sum(range(level + 1)) or -3 for level in levels.values())
    return [{"score": score, "cards": sum(levels.values()), "drm": len(drm)}] * 4


# A card is drawn only as it is turned, so no step is a secret.
AUDIT = Audit(setups=st.tuples(EDITIONS, st.just([4])), recount=recount)
