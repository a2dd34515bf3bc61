"""The short debrief of ClimeCraft."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from riskroom.authoring import printed
from riskroom.authoring.insights import MessageGroup, Played, Slide
from riskroom.authoring.pictures import Heap, Piece, card, heaps, token
from riskroom.games.climecraft.amounts import SCORES
from riskroom.games.climecraft.art import SCORE_COLOURS, TYPE_COLOURS, drawing
from riskroom.games.climecraft.box import City, ClimeCraftBox
from riskroom.games.climecraft.insights.city_maps import city_maps
from riskroom.games.climecraft.insights.siting_slides import short_siting
from riskroom.games.climecraft.insights.study import Study
from riskroom.games.climecraft.state import Built

_Seats: TypeAlias = Sequence[tuple[Study, int]]
_MAX_EVENTS = 4

_word, _short = MessageGroup("climecraft").say, MessageGroup("climecraft").short


def short(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    seats = [(table.study, seat) for table in tables for seat in table.seats]
    box = tables[0].study.view.box
    yield _map(box, seats)
    yield _targets(seats)
    if slides := list(short_siting([e for study, seat in seats for e in study.protections[seat]])):
        yield from slides
    elif any(study.threats(seat) for study, seat in seats):
        yield _risks(box, seats)
    if any(study.view.players[seat].built for study, seat in seats):
        yield _benefits(seats)
        yield _kinds(box, seats)


def _point(score: str) -> Piece:
    return token(drawing(score), SCORE_COLOURS[score])


def _map(box: ClimeCraftBox, seats: _Seats) -> Slide:
    built: dict[City, list[Built]] = {}
    for study, seat in seats:
        built.setdefault(study.city(seat), []).extend(study.view.players[seat].built)
    picture = city_maps(box, {city: built[city] for city in box.cities if city in built})
    return _short(
        "city_maps", "happened", picture, built=sum(map(len, built.values())), cities=len(built)
    )


def _targets(seats: _Seats) -> Slide:
    players = [study.view.players[seat] for study, seat in seats]
    met = {
        score: sum(getattr(each.scores, score) >= getattr(each.targets, score) for each in players)
        for score in SCORES
    }
    picture = heaps(
        Heap(_word(f"score.{score}.short"), _point(score), count, len(players))
        for score, count in met.items()
    )
    return _short("targets", "happened", picture, met=sum(met.values()), of=len(met) * len(players))


def _risks(box: ClimeCraftBox, seats: _Seats) -> Slide:
    """The events that would harm the most players."""
    threats = {event.number for study, seat in seats for event in study.threats(seat)}
    harmed = Counter(event.number for study, seat in seats for event in study.open_risks(seat))
    events = [event for event in box.events if event.number in threats]
    events.sort(key=lambda event: -harmed[event.number])
    picture = heaps(
        Heap(
            printed(each.name),
            card(drawing(each.picture), "#b23a22"),
            harmed[each.number],
            len(seats),
        )
        for each in events[:_MAX_EVENTS]
    )
    worst = events[0]
    return _short(
        "risks",
        "why",
        picture,
        event=printed(worst.name),
        harmed=harmed[worst.number],
        players=len(seats),
    )


def _benefits(seats: _Seats) -> Slide:
    terms = [
        study.terms(built) for study, seat in seats for built in study.view.players[seat].built
    ]
    points = {score: sum(getattr(each.scores, score) for each in terms) for score in SCORES}
    picture = heaps(
        Heap(_word(f"score.{score}.short"), _point(score), count) for score, count in points.items()
    )
    climate = points["neutrality"] + points["adaptation"]
    return _short(
        "benefits", "why", picture, climate=climate, others=sum(points.values()) - climate
    )


def _kinds(box: ClimeCraftBox, seats: _Seats) -> Slide:
    cards = (built.card for study, seat in seats for built in study.view.players[seat].built)
    counts = Counter[str](box.cards[each].type for each in cards)
    picture = heaps(
        Heap(_word(f"type.{kind}.name"), card(drawing(f"type.{kind}"), colour), counts[kind])
        for kind, colour in TYPE_COLOURS.items()
    )
    natural = counts["green"] + counts["blue"]
    return _short("kinds", "work", picture, built=counts.total(), natural=natural)
