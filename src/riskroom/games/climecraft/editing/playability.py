"""Whether an edition's cards, map and targets suit each other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from statistics import fmean
from typing import TypeAlias

from riskroom.authoring import Message, Misfit, Text, because, printed, say
from riskroom.authoring.charts import Cell, Matrix, MatrixRow, Measure, bars, figure
from riskroom.authoring.editing import Finding, Trial
from riskroom.games.climecraft.amounts import SCORES
from riskroom.games.climecraft.box import City, Clause, ClimeCraftBox, Hex, Intervention
from riskroom.games.climecraft.editing.centre import centre_of
from riskroom.games.climecraft.editing.hex_map import reach_of
from riskroom.games.climecraft.editing.wording import listed, words
from riskroom.games.climecraft.edition import PLAYERS, ClimeCraftEdition
from riskroom.games.climecraft.packing import box_of

_GAMES = 20
_LEAST_ROOM = 20
"""About as many cards as a winner puts on the map."""
_Build: TypeAlias = tuple[Intervention, Hex | None]


def faults(edition: ClimeCraftEdition) -> Iterator[Misfit]:
    box = box_of(edition)
    stuck = [index for index, city in enumerate(box.cities) if not _usable(box, city)]
    for index in stuck:
        yield Misfit(
            ["cities", index],
            because("has no site for any card in the deck", "console.fault.no_site"),
        )
    if stuck:
        return
    cards = _usable(box, *box.cities)
    pooled = edition.players * (box.start.total + box.last_round * box.income.total)
    if min(card.terms.cost.total for card in cards) > pooled:
        yield Misfit(
            ["income"],
            because("is too low for anyone ever to pay for a card", "console.fault.unaffordable"),
        )
    for score in SCORES:
        earned = (c.earn for event in box.events for c in event.clauses if c.earn)
        if _in_deck(cards, score) or any(getattr(each.scores, score) for each in earned):
            continue
        for index, character in enumerate(box.characters):
            if getattr(character.targets, score):
                cause = because(
                    "can never be reached: no card that has a site gives this score",
                    "console.fault.unreachable",
                )
                yield Misfit(["characters", index, "targets", score], cause)


def warnings(edition: ClimeCraftEdition) -> Iterator[Message]:
    box = box_of(edition)
    usable = _usable(box, *box.cities)
    numbers = {card.number for card in usable}
    if idle := [card for card in box.interventions if card.copies and card.number not in numbers]:
        cards = (words("card", number=card.number, name=printed(card.name)) for card in idle)
        yield words("no_site", cards=_in_a_row(cards))
    builds = {city.id: _kinds_of_build(box, city) for city in box.cities}
    certain = [
        printed(event.name)
        for event in box.events
        if any(_hits_all(box, each, builds) for each in event.clauses)
    ]
    if certain:
        yield words("unavoidable", events=_in_a_row(certain))
    yield from _struck_from_afar(edition, box)
    if box.real:
        yield from _on_a_real_map(box)
    in_deck = {score: _in_deck(usable, score) for score in SCORES}
    for character in box.characters:
        for score, most in in_deck.items():
            target = getattr(character.targets, score)
            if target > most:
                who, name = printed(character.name), say(f"climecraft.score.{score}.name")
                yield words("out_of_reach", character=who, score=name, target=target, most=most)


def _in_a_row(names: Iterable[Text]) -> Text:
    return reduce(lambda most, last: words("list", most=most, last=last), names)


def _struck_from_afar(edition: ClimeCraftEdition, box: ClimeCraftBox) -> Iterator[Message]:
    """As on maps from riskroom's first release, which left every event to strike `all`."""
    for row, event in zip(edition.events, box.events, strict=True):
        for written, clause in zip(row.clauses, event.clauses, strict=True):
            reach = reach_of(row, written)
            if reach == clause.cities or (reach == "industry" and not box.real):
                continue
            within = replace(clause, cities=reach).reaches
            if far := [city.name for city in box.cities if not within(city)]:
                yield words("from_afar", event=printed(event.name), names=listed(far), reach=reach)


def _on_a_real_map(box: ClimeCraftBox) -> Iterator[Message]:
    classes, hexes = {zone.id: zone.lcz for zone in box.zones}, box.hexes
    centre = centre_of({each.position: classes[each.zone] for each in hexes})
    for held in (each.city for each in hexes if each.position == centre):
        seat = next((n for n, city in enumerate(box.cities, start=1) if city.id == held), None)
        if seat is None:
            yield words("centre_unowned")
        elif seat > PLAYERS[0]:
            yield words("centre_unplayed", name=printed(box.cities[seat - 1].name), seat=seat)
    rooms = {city.name: sum(hexes[at].capacity for at in city.hexes) for city in box.cities}
    if cramped := [name for name, room in rooms.items() if room < _LEAST_ROOM]:
        yield words("cramped", names=listed(cramped), least=_LEAST_ROOM)


def preview(edition: ClimeCraftEdition, trial: Trial) -> list[Finding]:
    box, views = box_of(edition), [match.view() for match in trial("greedy", _GAMES)]
    won = fmean(any(player.percent == 100 for player in view.players) for view in views)
    pace = bars(
        [Measure(words("rounds")), Measure(words("won"), "percent", "gold")],
        [("", [fmean(view.round for view in views), won])],
    )
    in_deck, rows = len(set(box.deck)), []
    for city in box.cities:
        capacity = sum(box.hexes[each].capacity for each in city.hexes)
        counts = (len(city.hexes), capacity, in_deck - len(_usable(box, city)))
        rows.append(MatrixRow(printed(city.name), [Cell(figure(count)) for count in counts]))
    room = Matrix([words(key) for key in ("hexes", "capacity", "without_site")], tuple(rows))
    return [
        Finding(words("trial", games=len(views), players=edition.players), pace),
        Finding(words("room"), room),
    ]


def _usable(box: ClimeCraftBox, *cities: City) -> list[Intervention]:
    return [
        card
        for card in box.interventions
        if card.copies
        and (not card.needs_site or any(box.sites[city.id][card.number] for city in cities))
    ]


def _in_deck(cards: list[Intervention], score: str) -> int:
    """The most that every copy together can give."""
    return sum(
        card.copies * max(getattr(each.terms.scores, score) for each in (card, card.combo) if each)
        for card in cards
    )


def _kinds_of_build(box: ClimeCraftBox, city: City) -> list[_Build]:
    """One card on one site, for each way that an event could tell them apart."""
    hexes, kinds = box.hexes, dict[object, _Build]()
    waters = {at: (hexes[at].river, hexes[at].coastal) for at in city.hexes}
    for card in _usable(box, city):
        sites = box.sites[city.id][card.number]
        for water, at in dict(zip(map(waters.get, sites), sites, strict=True)).items():
            kinds[card.type, water] = card, hexes[at]
        if not sites:
            kinds[card.type] = card, None
    return list(kinds.values())


def _hits_all(box: ClimeCraftBox, clause: Clause, builds: dict[str, list[_Build]]) -> bool:
    """It asks for cards that none of the cities it reaches has a site for."""
    cities = list(filter(clause.reaches, box.cities))
    if not (cities and clause.lose and any(need.measure == "cards" for need in clause.needs)):
        return False
    return not any(clause.counts(*build) for city in cities for build in builds[city.id])
