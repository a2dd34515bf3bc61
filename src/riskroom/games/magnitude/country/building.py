"""From a trainer's answers to an edition's values, and back."""

from collections.abc import Sequence

from riskroom.authoring import RiskroomError, because, printed
from riskroom.authoring.editing import (
    CountryAnswers,
    CountryBuilder,
    CountryChoices,
    CountryHazard,
    Mapped,
    Option,
)
from riskroom.authoring.insights import MessageGroup
from riskroom.games.magnitude.country import deck, scale
from riskroom.games.magnitude.country.deck import Row, stock
from riskroom.games.magnitude.edition import (
    MINISTERS,
    MOST_HAZARDS,
    MOST_PRIORITIES,
    MagnitudeEdition,
)

_SDG, _CARDS = "examples/sdg.toml", "cards/country.toml"
_USUAL_GOALS = ("poverty", "hunger", "health", "education", "gender", "cities", "climate", "land")
_INITIATIVES = 12
_NATION = "ours"


told = MessageGroup("magnitude.console.country").say


def _hazard_names() -> dict[str, str]:
    return {each["id"]: each["name"] for each in stock(_CARDS)["hazards"]}


def choices() -> CountryChoices:
    goals = [
        Option(goal["id"], told("goal", number=number, name=printed(goal["name"])))
        for number, goal in enumerate(stock(_SDG)["goals"], start=1)
    ]
    hazards = [Option(each, printed(name)) for each, name in _hazard_names().items()]
    return CountryChoices(hazards, MOST_HAZARDS, deck.INTERVALS, goals, MINISTERS, _USUAL_GOALS)


def build(answers: CountryAnswers) -> Mapped:
    _check(answers)
    goals = [goal for goal in stock(_SDG)["goals"] if goal["id"] in answers.goals]
    ids = [goal["id"] for goal in goals]
    names = _hazard_names()
    hazards = sorted(answers.hazards, key=lambda each: list(names).index(each.id))
    names |= {each.id: each.name for each in hazards if each.name}
    ministers = _ministers(ids)
    pile = deck.disasters(hazards, ids, [goal for each in ministers for goal in each["priorities"]])
    standard = MagnitudeEdition.model_validate(stock("edition.toml"))
    values = scale.money(standard, len(goals)) | {
        "nation": _NATION,
        "spare_disasters": len(pile) - deck.TURNED,
        "goals": goals,
        "ministers": ministers,
        "hazards": [
            {"id": each, "name": names[each]} for each in dict.fromkeys(c["hazard"] for c in pile)
        ],
        "nations": [{"id": _NATION, "name": answers.name, "hazards": [e.id for e in hazards]}],
        "disasters": pile,
        "initiatives": _initiatives(standard, ids),
        "country": {"hazards": [{"id": e.id, "every": e.every, "force": e.force} for e in hazards]},
    }
    return Mapped(values, [])


def _check(answers: CountryAnswers) -> None:
    """The console offers no other hazards or goals, so only programs are told of those."""
    if not answers.name:
        raise RiskroomError(because("a country needs a name", "console.country.lacks.name"))
    offered = choices()
    hazards, goals = [each.id for each in answers.hazards], answers.goals
    for kind, given, options, least, most in (
        ("hazards", hazards, offered.hazards, 1, offered.most_hazards),
        ("goals", goals, offered.goals, offered.least_goals, len(offered.goals)),
    ):
        known = [option.value for option in options]
        if not least <= len(set(given) & set(known)) == len(given) <= most:
            wanted = f"{least} to {most} different {kind}"
            raise RiskroomError(f"a country needs {wanted}, out of {', '.join(known)}")
    if any(each.every not in offered.intervals for each in answers.hazards):
        intervals = ", ".join(map(str, offered.intervals))
        raise RiskroomError(f"a hazard's `every` should be one of {intervals}")


def _ministers(goals: Sequence[str]) -> list[Row]:
    """Equal shares, give or take one. Each keeps as many as that allows of their usual goals."""
    usual = stock(_SDG)["ministers"]
    shares: list[list[str]] = [[] for _ in usual]
    free, least = list(goals), len(goals) // MINISTERS
    for size in (least, min(least + 1, MOST_PRIORITIES)):
        for only_usual in (True, False):
            for minister, share in zip(usual, shares, strict=True):
                fitting = [g for g in minister["priorities"] if g in free] if only_usual else free
                share.extend(fitting[: size - len(share)])
                free = [goal for goal in free if goal not in share]
    return [each | {"priorities": share} for each, share in zip(usual, shares, strict=True)]


def _initiatives(standard: MagnitudeEdition, goals: Sequence[str]) -> list[Row]:
    bonus, cards = scale.scaled(1, len(goals)), []
    counts = {card.id: card.count for card in standard.initiatives}
    for card in stock(_SDG)["initiatives"]:
        if card["needs"] == "new_levels":
            count = counts[card["id"]] * len(goals) // scale.PRINTED_GOALS
            cards.append(card | {"bonus": bonus, "count": count})
        elif card["needs"] != "level" or card["of"] in goals:
            cards.append(card | {"bonus": bonus})
    plain = [goal for goal in goals if all(card.get("of") != goal for card in cards)]
    terms = {"needs": "level", "count": 2, "bonus": bonus}
    cards += [{"id": goal, **stock(_CARDS)["initiative"], "of": goal, **terms} for goal in plain]
    return cards[:_INITIATIVES]


def answers_of(edition: MagnitudeEdition) -> CountryAnswers | None:
    """Less any hazard or goal that has since been added by hand."""
    if edition.country is None:
        return None
    usual, names = _hazard_names(), {each.id: each.name for each in edition.hazards}
    renamed = {each: name for each, name in names.items() if name != usual.get(each)}
    hazards = [
        CountryHazard(each.id, each.every, each.force, renamed.get(each.id, ""))
        for each in edition.country.hazards
        if each.id in usual and each.every in deck.INTERVALS
    ]
    known = {goal["id"] for goal in stock(_SDG)["goals"]}
    goals = [goal.id for goal in edition.goals if goal.id in known]
    return CountryAnswers(edition.nations[0].name, hazards, goals)


BUILDER = CountryBuilder(example="sdg", choices=choices, build=build, answers=answers_of)
