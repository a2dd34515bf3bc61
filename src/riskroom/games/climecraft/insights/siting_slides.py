"""The slides that show people what their siting did, in the preset `planning`."""

from collections.abc import Iterator, Sequence

from riskroom.authoring import Text, charts, printed
from riskroom.authoring.charts import Measure, crowd
from riskroom.authoring.insights import MessageGroup, Slide
from riskroom.authoring.pictures import Heap, heaps, token
from riskroom.games.climecraft.art import PERSON
from riskroom.games.climecraft.box import ClimeCraftBox
from riskroom.games.climecraft.insights.protection import Protection

_WORDS = MessageGroup("climecraft")


def siting(cities: Sequence[tuple[Text, Sequence[Protection]]]) -> Iterator[Slide]:
    """A row for each city, once a hazard has reached anyone."""
    everything = [each for _, found in cities for each in found]
    if any(each.exposed for each in everything):
        yield _WORDS.slide("siting", "why", crowd(_chart(cities)), **_totals(everything))


def own_siting(box: ClimeCraftBox, found: Sequence[Protection]) -> Iterator[Slide]:
    """A row for each time that a hazard reached one city."""
    names = {event.number: printed(event.name) for event in box.events}
    if rows := [(names[each.event], [each]) for each in found if each.exposed]:
        yield _WORDS.slide("own_siting", "why", _chart(rows), **_totals(found))


def short_siting(found: Sequence[Protection]) -> Iterator[Slide]:
    totals = _totals(found)
    if totals["exposed"]:
        picture = heaps(
            Heap(_WORDS.say(f"chart.{key}"), token(PERSON, colour), totals[key], totals["exposed"])
            for key, colour in (("protected", "#26803a"), ("by_chance", "#55636b"))
        )
        yield _WORDS.short("protection", "why", picture, **totals)


def _chart(rows: Sequence[tuple[Text, Sequence[Protection]]]) -> charts.Bars:
    measures = [
        Measure(_WORDS.say("chart.exposed"), tone="gold"),
        Measure(_WORDS.say("chart.protected"), tone="green"),
        Measure(_WORDS.say("chart.by_chance"), tone="grey"),
    ]
    keys = ("exposed", "protected", "by_chance")
    counts = [(label, [_totals(found)[key] for key in keys]) for label, found in rows]
    return charts.bars(measures, counts, one_scale=True)


def _totals(found: Sequence[Protection]) -> dict[str, int]:
    hundredths = sum(round(100 * each.by_chance) for each in found)
    return {
        "exposed": sum(each.exposed for each in found),
        "protected": sum(each.protected for each in found),
        "by_chance": (hundredths + 50) // 100,
        "by_others": sum(each.by_others for each in found),
        "points": sum(each.points_lost for each in found),
    }
