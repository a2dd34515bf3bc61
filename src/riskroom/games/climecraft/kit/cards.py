"""Interventions, events, characters, cities and visions."""

from collections.abc import Iterator
from math import ceil

from riskroom.authoring import Text, printed, say
from riskroom.authoring.kit import (
    CORAL,
    INK,
    LINE,
    SOFT,
    TEAL,
    Area,
    Card,
    Deck,
    Face,
    Label,
    Mark,
    Panel,
    Paragraph,
    Shape,
    labelled,
    series,
)
from riskroom.authoring.kit_faces import (
    CARD,
    WIDE_CARD,
    back,
    badge,
    framed,
    house_mark,
    signed,
    tint,
    words,
)
from riskroom.games.climecraft.amounts import RESOURCES, SCORES
from riskroom.games.climecraft.art import (
    PERSON,
    RESOURCE_COLOURS,
    SCORE_COLOURS,
    TYPE_COLOURS,
    drawing,
)
from riskroom.games.climecraft.box import (
    Character,
    City,
    ClimeCraftBox,
    EventCard,
    Intervention,
    Vision,
)
from riskroom.games.climecraft.kit.region import zone_labels
from riskroom.games.climecraft.phrases import (
    clause_terms,
    combo_terms,
    pays,
    protection_terms,
    told,
)

_VIOLET, _LEAF = "#5b4aa8", "#256b3d"
_PIN = "M12 22Q5 14 5 9a7 7 0 0114 0q0 5-7 13zm0-15a2 2 0 100 4 2 2 0 000-4z"
_LINK = "M10 14l4-4M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2"


def decks(box: ClimeCraftBox, players: int) -> Iterator[Deck]:
    title, skyline = told("title"), drawing("type.grey")
    hidden = back(CARD, TEAL, skyline, told("term.intervention.name"), title)
    cards = [Card(intervention(box, each), hidden, each.copies) for each in box.interventions]
    yield Deck(told("kit.interventions"), cards)
    omen = back(CARD, CORAL, drawing("warning"), told("kit.events"), title)
    forecast = back(CARD, CORAL, drawing("flood"), told("kit.planning.hazards"), title)
    in_play = {*box.event_deck, *box.hazards_in(city.id for city in box.cities[:players])}
    cards = [
        Card(event(box, each), forecast if each.number in box.hazards else omen)
        for each in box.events
        if each.number in in_play
    ]
    yield Deck(told("kit.events"), cards)
    person = back(CARD, INK, PERSON, told("kit.characters"), title)
    copies = ceil(players / len(box.characters))
    yield Deck(
        told("kit.characters"), [Card(character(each), person, copies) for each in box.characters]
    )
    town = back(WIDE_CARD, TEAL, _PIN, told("kit.cities"), title)
    copies = ceil(players / len(box.cities))
    cards = [Card(_city(box, each, seat), town, copies) for seat, each in enumerate(box.cities)]
    star = back(WIDE_CARD, _LEAF, drawing("vision"), told("term.vision.name"), title)
    cards += [Card(_vision(each), star) for each in box.visions]
    yield Deck(series([told("kit.cities"), told("vision.title")], "comma"), cards)


def intervention(box: ClimeCraftBox, card: Intervention) -> Face:
    colour, terms = TYPE_COLOURS[card.type], card.terms
    marks = framed(CARD, colour, printed(card.name), drawing(f"type.{card.type}"), 12)
    costs = [(n, count) for n, count in zip(RESOURCES, terms.cost.values, strict=True) if count]
    marks.append(words(Area(4.5, 15.5, 12, 6.5), told("kit.cost"), 7.5, SOFT, align="start"))
    for chip, (name, count) in zip(Area(17, 15.5, 40.5, 6.5).columns(3, 1), costs, strict=False):
        marks += [
            Panel(chip, RESOURCE_COLOURS[name], SOFT, 3.2, 0.15),
            Shape(Area(chip.x + 1.3, chip.y + 1, 4.5, 4.5), drawing(name)),
            words(Area(chip.x + 6, chip.y, 5.6, chip.height), str(count), 11),
        ]
    if not costs:
        marks.append(words(Area(17, 15.5, 40, 6.5), "0", 11, align="start"))
    for cell, score, count in zip(
        Area(4.5, 23.5, 53, 10.5).columns(5, 0.8), SCORES, terms.scores.values, strict=True
    ):
        top, bottom = cell.inset(0.4).rows(2)
        marks += [
            Panel(cell, tint(SCORE_COLOURS[score], 0.1), radius=1.5),
            Shape(top.square(4.4), drawing(score), SCORE_COLOURS[score]),
            words(bottom, signed(count) if count else "0", 10.5, bold=count > 0),
        ]
    return Face(
        CARD,
        [
            *marks,
            Label(Area(4.5, 35.5, 53, 38.5), list(_small_print(box, card)), "start", top=True),
            Panel(Area(4.5, 74.5, 53, 0.15), LINE),
            words(Area(4.5, 75, 44, 4.2), told(f"type.{card.type}.name"), 7, colour, align="start"),
            words(Area(49.5, 75, 8, 4.2), str(card.number), 9),
        ],
    )


def _small_print(box: ClimeCraftBox, card: Intervention) -> Iterator[Paragraph]:
    yield Paragraph(printed(card.text), 8, colour=SOFT)
    for gain, when in ((card.terms.once, "once"), (card.terms.income, "each_turn")):
        if gain.total:
            yield Paragraph(pays(gain, when), 8, True, icon=drawing("money"))
    if card.needs_site:
        labels = zone_labels(box)
        listed: list[Text] = [labels[zone.id] for zone in box.zones if zone.id in card.zones]
        zones = series(listed, "comma") if listed else told("kit.any_zone")
        sites = told("kit.sites", zones=zones, near=card.near or "anywhere")
        yield Paragraph(sites if listed else say("kit.house", rule=sites), 8, icon=_PIN)
    else:
        yield Paragraph(told("type.general.text"), 8, icon=_PIN)
    if protects := protection_terms(box, card):
        yield Paragraph(protects, 8, True, CORAL, drawing("adaptation"), before=0.2)
    for vision in box.visions:
        if count := card.visions.get(vision.id):
            points = labelled(printed(vision.name), str(count))
            yield Paragraph(points, 8, icon=drawing(vision.id), before=0.2)
    if card.combo and (combo := combo_terms(box, card.terms, card.combo)):
        yield Paragraph(labelled(told("card.combo"), combo), 8, icon=_LINK)


def event(box: ClimeCraftBox, card: EventCard) -> Face:
    colour = CORAL if card.kind == "hazard" else _VIOLET
    text = [Paragraph(printed(card.text), 8, colour=SOFT)]
    if box.risks and card.hazard:
        toll = told("kit.planning.card", points=box.risks.points)
        text += [Paragraph(toll, 8.5, True, before=0.7), house_mark()]
    for clause in card.clauses:
        for asks, follows in clause_terms(clause):
            text += [Paragraph(asks, 8.5, True, before=0.7), Paragraph(follows, 8.5, before=0.1)]
    return Face(
        CARD,
        [
            *framed(CARD, colour, printed(card.name), band=12),
            *badge(Area(23, 16, 16, 16), drawing(card.picture), colour),
            Label(Area(4.5, 33.5, 53, 40.5), text),
            Panel(Area(4.5, 74.5, 53, 0.15), LINE),
            words(Area(4.5, 75, 44, 4.2), told(f"event.{card.kind}"), 7, colour, align="start"),
            words(Area(49.5, 75, 8, 4.2), str(card.number), 9),
        ],
    )


def character(card: Character) -> Face:
    marks: list[Mark] = [
        *framed(CARD, INK, printed(card.name), PERSON, 12),
        words(Area(5, 15.5, 52, 17), printed(card.text), 8.5, SOFT, bold=False),
        words(Area(5, 33, 52, 6), told("briefing.targets"), 8.5),
    ]
    for row, name, target in zip(
        Area(4.5, 40, 53, 37.5).rows(5, 0.8), SCORES, card.targets.values, strict=True
    ):
        marks += [
            Panel(row, tint(SCORE_COLOURS[name], 0.1), radius=1.5),
            Shape(row._replace(width=7).square(4.6), drawing(name), SCORE_COLOURS[name]),
            words(
                row._replace(x=12, width=35),
                told(f"score.{name}.title"),
                7.5,
                bold=False,
                align="start",
            ),
            words(row._replace(x=47.5, width=9.5), str(target), 12),
        ]
    return Face(CARD, marks)


def _city(box: ClimeCraftBox, card: City, seat: int) -> Face:
    text = [
        Paragraph(told("kit.exposure", coastal=card.coastal, mountains=card.mountains), 9.5, True),
        Paragraph(printed(card.text), 8, colour=SOFT),
    ]
    if box.real:  # Every city of the standard map has both.
        text.insert(1, Paragraph(told("kit.reach", river=card.river, industry=card.industry), 9.5))
    frame = framed(WIDE_CARD, TEAL, labelled(str(seat + 1), printed(card.name)), _PIN, 10)
    return Face(WIDE_CARD, [*frame, Label(Area(4.5, 13, 53, 25), text)])


def _vision(card: Vision) -> Face:
    claiming = told("kit.vision", claim=card.claim, permanent=card.permanent)
    text = [
        Paragraph(pays(card.income, "each_turn"), 8, True),
        Paragraph(printed(card.text), 7, colour=SOFT),
        Paragraph(say("kit.house", rule=claiming), 7),
    ]
    frame = framed(WIDE_CARD, _LEAF, printed(card.name), drawing(card.id), 10)
    return Face(WIDE_CARD, [*frame, Label(Area(4.5, 13, 53, 25), text, "start")])
