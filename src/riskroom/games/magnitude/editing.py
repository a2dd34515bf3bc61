"""Changing Magnitude: its common settings, its cards, and how bots fare."""

from collections.abc import Iterator
from statistics import fmean

from riskroom.authoring import Message, Misfit, Text, because, printed, say
from riskroom.authoring.charts import Measure, bars
from riskroom.authoring.editing import Editing, Finding, Group, Knob, Option, Trial
from riskroom.authoring.insights import MessageGroup
from riskroom.games.magnitude.box import best_score
from riskroom.games.magnitude.country import lesson
from riskroom.games.magnitude.country.building import BUILDER
from riskroom.games.magnitude.edition import ANY_NATION, LEVELS, MagnitudeEdition

_GAMES = 20


_say = MessageGroup("magnitude.console.editing").say


def _form(edition: MagnitudeEdition) -> list[Group]:
    money = ("starting_money", "fundraising", "priority_bonus", "savings_cap")
    basics = [Knob([key], _say(key)) for key in money] + [
        Knob(["level_costs", index], _say("level_cost", level=index + 1)) for index in range(LEVELS)
    ]
    return [
        Group(say("console.edition.basics"), [("", basics)]),
        Group(_say("nations"), list(_nations(edition))),
        Group(_say("scoreboard"), list(_scoreboard(edition))),
    ]


def _nations(edition: MagnitudeEdition) -> Iterator[tuple[Text, list[Knob]]]:
    nations = [Option(nation.id, printed(nation.name)) for nation in edition.nations]
    hazards = [Option(hazard.id, printed(hazard.name)) for hazard in edition.hazards]
    yield "", [Knob(["nation"], _say("nation"), [Option(ANY_NATION, _say("any_nation")), *nations])]
    for index in range(len(nations)):
        name = Knob(["nations", index, "name"], _say("name"))
        yield "", [name, Knob(["nations", index, "hazards"], _say("hazards"), hazards)]


def _scoreboard(edition: MagnitudeEdition) -> Iterator[tuple[Text, list[Knob]]]:
    titles = {
        "budget": say("magnitude.scoreboard.budget"),
        "advanced_budget": _say("advanced_budget"),
        "drm_cost": say("magnitude.scoreboard.cost"),
    }
    for name, bands in edition.scoreboard:
        for index in range(len(bands)):
            path: list[str | int] = ["scoreboard", name, index]
            knobs = [
                Knob([*path, "cards"], _say("from_cards")),
                Knob([*path, "money"], _say("money")),
            ]
            yield ("" if index else titles[name]), knobs


def _faults(edition: MagnitudeEdition) -> Iterator[Misfit]:
    board = edition.scoreboard
    budget = (board.advanced_budget if edition.advanced else board.budget)[0].money
    bonus = max((card.bonus for card in edition.initiatives if edition.advanced), default=0)
    held = most = edition.starting_money
    for _ in range(edition.years - 1):
        held = min(held + edition.fundraising, edition.savings_cap) + budget + bonus
        most = max(most, held + edition.fundraising)
    if most < edition.level_costs[0]:
        cause = (
            f"asks {edition.level_costs[0]} for level 1, and no minister can ever hold that much"
        )
        yield Misfit(["level_costs"], because(cause, "console.fault.unaffordable"))


def _warnings(edition: MagnitudeEdition) -> Iterator[Message]:
    for nation in edition.nations:
        if not any(disaster.hazard in nation.hazards for disaster in edition.disasters):
            yield _say("safe", nation=printed(nation.name))
    if edition.country:
        yield from lesson.warnings(edition)


def _preview(edition: MagnitudeEdition, trial: Trial) -> list[Finding]:
    if edition.country:
        return lesson.findings(edition)
    played = {"expert": trial("expert", _GAMES), "without_drm": trial("greedy", _GAMES)}
    games, rows = min(map(len, played.values())), []
    for way, matches in played.items():
        results = [match.outcome().teams[0].scores for match in matches[:games]]
        means = [fmean(result[key] for result in results) for key in ("score", "drm")]
        rows.append((say(f"magnitude.way.{way}"), means))
    measures = [
        Measure(say("magnitude.measure.score")),
        Measure(say("magnitude.measure.drm"), tone="gold"),
    ]
    best = best_score(edition)
    return [Finding(_say("trial", games=games, best=best), bars(measures, rows))]


EDITING = Editing(
    form=_form,
    tables=("disasters", "drm", "initiatives", "nations", "hazards", "goals", "ministers"),
    faults=_faults,
    warnings=_warnings,
    preview=_preview,
    country=BUILDER,
)
