"""The rules in force under an edition, in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from riskroom.engine.game import Rule, Rulebook
from riskroom.games.magnitude.box import MagnitudeBox, open_box
from riskroom.games.magnitude.edition import Disaster, Initiative, MagnitudeEdition


def rulebook(edition: MagnitudeEdition) -> Rulebook:
    box, dumped = open_box(edition), edition.model_dump(mode="json")
    facts = {name: dumped[name] for name in ("goals", "ministers", "nations", "drm", "disasters")}
    facts |= {
        "years": box.years,
        "budgets": box.budgets,
        "drm_costs": box.drm_costs,
        "initiatives": dumped["initiatives"] if box.advanced else [],
    }
    parts = (_setting_up, _budget, _investing, _disasters, _initiatives, _scoring, _cards)
    return Rulebook([rule for part in parts for rule in part(box)], facts)


def _series(items: Iterable[object]) -> str:
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def _bands(track: Sequence[int]) -> str:
    runs = [(money, list(run)) for money, run in groupby(range(len(track)), track.__getitem__)]
    return ", ".join(f"{money} for {cards[0]} to {cards[-1]}" for money, cards in runs)


def _setting_up(box: MagnitudeBox) -> Iterator[Rule]:
    topic = "Setting up"
    yield Rule(
        topic,
        f"Four ministers develop one nation together for {box.years} years, from "
        f"{box.first_year}. Each starts with {box.starting_money} money, which is never shared.",
    )
    nations = (
        f"{nation.name} ({_series(box.hazards[each].name.lower() for each in nation.hazards)})"
        for nation in box.nations.values()
    )
    yield Rule(topic, f"Only its own hazards can strike a nation. They are {_series(nations)}.")
    ministers = (
        f"{minister.name} ({_series(box.goals[each].name for each in minister.priorities)})"
        for minister in box.ministers
    )
    yield Rule(
        topic,
        f"The ministers and their priorities are {_series(ministers)}. The rulebook shows only "
        "the pair of Education and Gender equality.",
        house=True,
    )


def _budget(box: MagnitudeBox) -> Iterator[Rule]:
    topic = "The budget"
    yield Rule(
        topic,
        "From the second year, each minister collects the budget on the scoreboard, and "
        f"{box.priority_bonus} more for each of their priorities that is at level 3.",
    )
    yield Rule(
        topic,
        f"By the MDG cards held as the year begins, the budget is {_bands(box.budgets)}. "
        f"A DRM card costs {_bands(box.drm_costs)}.",
        house=True,
    )
    yield Rule(
        topic, f"A minister carries at most {box.savings_cap} into the next year.", house=True
    )


def _investing(box: MagnitudeBox) -> Iterator[Rule]:
    topic = "Investing"
    yield Rule(
        topic,
        "Each minister buys any MDG and DRM cards that they can pay for alone, or else "
        f"fundraises for {box.fundraising}. A goal's three levels are bought in order, for "
        f"{_series(box.level_costs)}.",
    )
    yield Rule(
        topic,
        "Ministers buy at the same time, until each is done. One whose time runs out fundraises, "
        "unless they have bought.",
        house=True,
    )


def _disasters(box: MagnitudeBox) -> Iterator[Rule]:
    topic = "Disasters"
    yield Rule(
        topic,
        "Every year but the last ends with a disaster card. If it shows one of the nation's "
        "hazards, it puts MDG cards at risk, by the number held. Each DRM card protects one, and "
        "the team chooses which to lose for the rest. DRM cards are never lost.",
    )
    when = "even if" if box.effects_always else "unless"
    yield Rule(
        topic,
        f"A card's special effect applies when the DRM card that it names is missing, {when} DRM "
        "covers all that is at risk. It is settled first. A minister who gets no money next year "
        "keeps their savings and may fundraise.",
        house=True,
    )
    yield Rule(
        topic,
        "Only a goal's top level can be lost. The last minister to finish enters the losses; if "
        "time runs out, the levels worth the fewest points go.",
        house=True,
    )


def _initiatives(box: MagnitudeBox) -> Iterator[Rule]:
    topic = "Global Initiatives"
    if box.advanced:
        yield Rule(topic, "Each year after the first has one, seen one and two years ahead.")
        yield Rule(
            topic,
            "It pays every minister if its condition is met as its year begins. These cards are "
            "riskroom's: the authors' are not in the rulebook.",
            house=True,
        )
    for card in box.initiatives.values():
        yield Rule(topic, f"{card.name} pays {card.bonus} for {_need(box, card)}.", house=True)


def _need(box: MagnitudeBox, card: Initiative) -> str:
    cards = f"{card.count} {'MDG' if card.needs == 'new_levels' else 'DRM'} card"
    cards += "s" * (card.count > 1)
    if card.needs == "level":
        return f"level {card.count} of {box.goals[str(card.of)].name}"
    if card.needs == "drm":
        return f'{cards} of "{box.drm_groups[str(card.of)].name}"'
    return f"{cards} bought the year before"


def _scoring(box: MagnitudeBox) -> Iterator[Rule]:
    points, goals = box.level_points, len(box.goals)
    yield Rule(
        "Scoring",
        f"At levels 0 to 3, a goal scores {_series(points)}: in all, {goals * min(points)} to "
        f"{goals * max(points)}. Among several tables, the highest score wins.",
    )


def _cards(box: MagnitudeBox) -> Iterator[Rule]:
    for group in box.drm_groups.values():
        names = (card.name for card in box.drm.values() if card.group == group.id)
        yield Rule("DRM cards", f"{group.name}: {'; '.join(names)}.")
    yield Rule(
        "DRM cards", "The rulebook shows ten of its eleven: Share power is ours.", house=True
    )
    for card in box.disasters.values():
        most = len(card.at_risk) - 1
        risks = _series(f"{card.at_risk[n]} of {n}" for n in (most // 3, 2 * most // 3, most))
        yield Rule(
            "Disaster cards",
            f"{box.hazards[card.hazard].name}, with {risks} cards at risk. Without "
            f'"{box.drm[card.guard].name}", {_effect(box, card)}.',
        )


def _effect(box: MagnitudeBox, card: Disaster) -> str:
    if card.effect == "level":
        return f"{box.goals[str(card.goal)].name} loses a level"
    if card.effect == "extra":
        return "one more card is lost"
    return (
        f"the {box.ministers[box.champions[str(card.goal)]].name} minister gets no money next year"
    )
