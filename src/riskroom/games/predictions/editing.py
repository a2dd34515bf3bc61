"""Changing Paying for Predictions: its common settings, and the exact odds that follow."""

from collections.abc import Iterator
from itertools import groupby

from riskroom.authoring import Message, say
from riskroom.authoring.charts import Measure, bars
from riskroom.authoring.editing import Editing, Finding, Group, Knob, Mapped, PlaceRecord, Trial
from riskroom.authoring.insights import MessageGroup
from riskroom.games.predictions.edition import HOLDINGS, PredictionsEdition, RealPlace
from riskroom.games.predictions.place import NEAR, chance, counted, dice_for, later_die
from riskroom.games.predictions.place_words import about_later_die, about_record, faces, of_place
from riskroom.games.predictions.solver import MOST_BEANS, BestPlay

_say = MessageGroup("predictions.console.editing").say


def _form(edition: PredictionsEdition) -> list[Group]:
    def group(title: Message, keys: str) -> Group:
        knobs = [Knob(key.split("."), _say(key.replace(".", "_"))) for key in keys.split()]
        return Group(title, [("", knobs)])

    basics = "rounds beans prepare_cost flood_cost drr.flood_cost drr.from_round"
    return [
        group(say("console.edition.basics"), basics),
        group(_say("dice"), "regional_die local_die flood_at climate.round climate.die"),
    ]


def _chances(edition: PredictionsEdition) -> Iterator[tuple[Message, float]]:
    """For each run of rounds with the same die."""
    for sides, run in groupby(range(1, edition.rounds + 1), edition.regional_sides):
        rounds, odds = list(run), edition.odds(sides)
        yield _say("span", first=rounds[0], last=rounds[-1]), chance(odds)


def _warnings(edition: PredictionsEdition) -> Iterator[Message]:
    chances = {each for _, each in _chances(edition)}
    found = {
        "never": chances == {0},
        "always": chances == {1},
        "no_point": edition.prepare_cost >= edition.flood_cost,
        "no_drr": edition.flood_cost_in(edition.rounds, drr=True) >= edition.flood_cost,
        "steady": len(chances) == 1,
    }
    yield from (_say(key) for key, applies in found.items() if applies)
    if edition.place:
        yield from _place_warnings(edition, edition.place)


def _place_warnings(edition: PredictionsEdition, place: RealPlace) -> Iterator[Message]:
    count = counted(place)
    found = {
        "far": abs(chance(edition.odds(edition.regional_die)) - count.share) > NEAR,
        "unreached": count.events == 0,
        "yearly": count.events == count.years,
        "drought": edition.scenery == "drought",
    }
    for key, applies in found.items():
        if applies:
            yield Message(f"predictions.console.place.{key}", of_place(edition, place))


def _from_series(edition: PredictionsEdition, record: PlaceRecord) -> Mapped:
    place = RealPlace(
        name=record.name,
        unit=record.unit,
        danger=record.danger,
        source=record.source,
        part_years=list(record.part_years),
        peaks={str(year): peak for year, peak in record.peaks.items()},
    )
    regional, local, flood_at = dice_for(counted(place).share)
    climate = edition.climate.model_copy(
        update={"die": later_die(place, regional, local, flood_at)}
    )
    dice = {"regional_die": regional, "local_die": local, "flood_at": flood_at}
    made = edition.model_copy(update=dice | {"climate": climate, "place": place})
    notes = about_record(made, place)
    if made.climate_changes:
        notes.append(about_later_die(made, place))
    return Mapped(dice | {"climate": climate.model_dump(), "place": place.model_dump()}, notes)


def _preview(edition: PredictionsEdition, trial: Trial) -> list[Finding]:
    risks = [(label, [each]) for label, each in _chances(edition)]
    expected = []
    for name, (forecast, drr) in HOLDINGS.items():
        value = BestPlay(edition, MOST_BEANS, forecast=forecast, drr=drr).values[edition.beans]
        expected.append((say(f"predictions.competition.holding.{name}"), list(map(float, value))))
    measures = [
        Measure(say("predictions.measure.beans")),
        Measure(say("predictions.measure.crises"), tone="coral"),
    ]
    title = say("predictions.console.place.faces")
    return [
        *([Finding(title, faces(edition, edition.place))] if edition.place else []),
        Finding(_say("odds"), bars([Measure("", "percent", "blue")], risks)),
        Finding(_say("best"), bars(measures, expected)),
    ]


EDITING = Editing(form=_form, warnings=_warnings, preview=_preview, from_series=_from_series)
