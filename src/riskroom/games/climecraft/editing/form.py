"""The settings that the console offers."""

from riskroom.authoring import Text, printed, say
from riskroom.authoring.editing import Group, Knob
from riskroom.games.climecraft.amounts import SCORES
from riskroom.games.climecraft.editing.wording import words
from riskroom.games.climecraft.edition import ClimeCraftEdition, ResourceTable


def form(edition: ClimeCraftEdition) -> list[Group]:
    basics: list[tuple[Text, list[Knob]]] = [
        ("", [Knob([key], words(key)) for key in ("last_round", "hand_size", "bank_rate")])
    ]
    for table in ("start", "income"):
        knobs = [Knob([table, key], words(key)) for key in ResourceTable.model_fields]
        basics.append((words(table), knobs))
    targets = [
        (
            printed(character.name),
            [
                Knob(["characters", index, "targets", key], say(f"climecraft.score.{key}.short"))
                for key in SCORES
            ],
        )
        for index, character in enumerate(edition.characters)
    ]
    names = [
        ("", [Knob(["cities", index, key], words(key)) for key in ("name", "mountains")])
        for index in range(len(edition.cities))
    ]
    waters = [
        Knob(["places", index, "name"], words("name"))
        for index, place in enumerate(edition.places)
        if place.kind in ("sea", "river")
    ] + [Knob(["rivers", index, "name"], words("name")) for index in range(len(edition.rivers))]
    return [
        Group(say("console.edition.basics"), basics),
        Group(words("targets"), targets),
        Group(words("cities"), [*names, ("", waters)]),
    ]
