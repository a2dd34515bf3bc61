"""Goals, DRM, disasters, nations, ministers and Global Initiatives."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from riskroom.authoring import printed, say
from riskroom.authoring.kit import (
    CORAL,
    INK,
    LINE,
    SOFT,
    SUN,
    TEAL,
    WHITE,
    Area,
    Card,
    Deck,
    Face,
    Label,
    Mark,
    Panel,
    Paragraph,
    series,
)
from riskroom.authoring.kit_faces import (
    CARD,
    HOUSE,
    SMALL_CARD,
    WIDE_CARD,
    back,
    badge,
    disc,
    framed,
    house_mark,
    tint,
    words,
)
from riskroom.games.magnitude.art import (
    FLAG,
    GOAL_COLOURS,
    MINISTER_COLOURS,
    NO_MINISTER,
    PERSON,
    WARNING,
    drawing,
)
from riskroom.games.magnitude.box import MagnitudeBox
from riskroom.games.magnitude.edition import (
    LEVELS,
    Disaster,
    DrmCard,
    Goal,
    Initiative,
    Minister,
    Nation,
)
from riskroom.games.magnitude.rulebook import condition, harm, told

LEAF, VIOLET = "#256b3d", "#5b4aa8"
_HOUSE_DRM = "power"
_LONGEST_TABLE = 31
_HAZARDS_IN_A_ROW = 3


def decks(box: MagnitudeBox) -> Iterator[Deck]:
    title = told("title")
    levels = [
        Card(goal(box, each, level), _price(box, each, level))
        for each in box.goals.values()
        for level in range(1, LEVELS + 1)
    ]
    yield Deck(told("scoreboard.cards"), levels)
    shield = back(CARD, LEAF, drawing("shield"), told("tab.drm"), title)
    yield Deck(told("measure.drm"), [Card(drm(box, each), shield) for each in box.drm.values()])
    hidden = back(CARD, CORAL, WARNING, told("pile.title"), title)
    disasters = [Card(_disaster(box, each), hidden) for each in box.disasters.values()]
    yield Deck(told("pile.title"), disasters)
    flag = back(WIDE_CARD, TEAL, FLAG, told("kit.nation"), title)
    person = back(WIDE_CARD, INK, PERSON, told("kit.ministers"), title)
    roles = [Card(_nation(box, each), flag) for each in box.nations.values()]
    roles += [Card(_minister(box, each), person) for each in box.ministers]
    yield Deck(series([told("kit.nation"), told("kit.ministers")], "comma"), roles)
    globe = back(WIDE_CARD, VIOLET, drawing("globe"), told("initiative.title"), title)
    initiatives = [Card(_initiative(box, each), globe) for each in box.initiatives.values()]
    yield Deck(told("initiative.title"), initiatives)


def colour_of(box: MagnitudeBox, goal_id: str) -> str:
    if not box.by_minister:
        return GOAL_COLOURS[list(box.goals).index(goal_id)]
    return MINISTER_COLOURS[box.champions[goal_id]] if goal_id in box.champions else NO_MINISTER


def _pips(y: float, level: int, colour: str) -> list[Mark]:
    spots = Area(14.25, y, 18, 4).columns(LEVELS)
    return [
        disc(spot.square(3.6), colour if index < level else WHITE, colour)
        for index, spot in enumerate(spots)
    ]


def goal(box: MagnitudeBox, card: Goal, level: int) -> Face:
    colour, points = colour_of(box, card.id), box.level_points[level]
    worth = say("kit.labelled", label=told("kit.points"), text=points)
    return Face(
        SMALL_CARD,
        [
            *framed(SMALL_CARD, colour, printed(card.name), band=10),
            *badge(Area(15.25, 14, 16, 16), drawing(card.id), colour),
            *_pips(31.5, level, colour),
            words(Area(4, 36.5, 38.5, 15), printed(card.text), 7.5, bold=False),
            Panel(Area(9, 52, 28.5, 6), tint(colour), radius=3),
            words(Area(10, 52, 26.5, 6), worth, 9),
        ],
    )


def _price(box: MagnitudeBox, card: Goal, level: int) -> Face:
    colour, coin = colour_of(box, card.id), Area(15.25, 39.5, 16, 16)
    name = told("level_of", goal=printed(card.name), level=level)
    return Face(
        SMALL_CARD,
        [
            Panel(Area(0, 0, *SMALL_CARD).inset(3), tint(colour), radius=3),
            *badge(Area(18.25, 5.5, 10, 10), drawing(card.id), colour),
            words(Area(5, 16.5, 36.5, 11), name, 10, colour),
            *_pips(28, level, colour),
            words(Area(5, 34, 36.5, 5), told("kit.price"), 8, SOFT, bold=False),
            disc(coin, SUN, INK),
            words(coin.inset(2), str(box.level_costs[level - 1]), 20),
        ],
    )


def drm(box: MagnitudeBox, card: DrmCard) -> Face:
    text = [Paragraph(printed(card.text), 8.5), Paragraph(told("drm.gives"), 8.5, True, LEAF)]
    group = printed(box.drm_groups[card.group].name)
    if box.sdg:
        text.append(Paragraph(told("sdg.grouped"), 6.5, colour=SOFT, icon=HOUSE))
    return Face(
        CARD,
        [
            *framed(CARD, LEAF, printed(card.name)),
            *badge(Area(21, 18, 20, 20), drawing("shield"), LEAF),
            Label(Area(5, 40, 52, 31), text + [house_mark()] * (card.id == _HOUSE_DRM)),
            Panel(Area(5, 72, 52, 6), tint(LEAF), radius=3),
            words(Area(6, 72, 50, 6), group, 8),
        ],
    )


def _disaster(box: MagnitudeBox, card: Disaster) -> Face:
    text = [Paragraph(printed(card.text), 8), Paragraph(harm(box, card), 8, True, CORAL)]
    marks = [
        *framed(CARD, CORAL, printed(box.hazards[card.hazard].name), drawing(card.hazard), 11),
        Label(Area(4.5, 14, 53, 27.5), text, "start"),
        words(Area(4.5, 42, 53, 6), told("kit.at_risk"), 6.5, SOFT, bold=False, align="start"),
    ]
    entries = _risk_entries(card.at_risk)
    across = ceil(len(entries) / 3)
    cells = [cell for row in Area(4.5, 48.5, 53, 29).rows(3, 1) for cell in row.columns(across)]
    for cell, (held, risk) in zip(cells, entries, strict=False):
        top, bottom = cell.rows(2)
        marks += [Panel(top, tint(SOFT, 0.18)), Panel(cell, None, LINE)]
        marks += [words(top, held, 7, bold=False), words(bottom, str(risk), 9)]
    return Face(CARD, marks)


def _risk_entries(at_risk: Sequence[int]) -> list[tuple[str, int]]:
    """Cards held, and those at risk. A long table says only where the risk changes."""
    if len(at_risk) <= _LONGEST_TABLE:
        return [(str(held), risk) for held, risk in enumerate(at_risk)]
    runs = groupby(range(len(at_risk)), at_risk.__getitem__)
    return [(f"{next(run)}+", risk) for risk, run in runs]


def _nation(box: MagnitudeBox, card: Nation) -> Face:
    marks = framed(WIDE_CARD, TEAL, printed(card.name), FLAG, 10)
    marks.append(words(Area(4, 12.5, 54, 5), told("exposed_to"), 7.5, SOFT, bold=False))
    if len(card.hazards) > _HAZARDS_IN_A_ROW:
        places = [cell for row in Area(4.5, 18, 53, 20).rows(3) for cell in row.columns(2, 1)]
        for place, hazard in zip(places, card.hazards, strict=False):
            name = place._replace(x=place.x + 7, width=place.width - 7)
            marks += badge(place._replace(width=6).square(6), drawing(hazard), CORAL)
            marks.append(words(name, printed(box.hazards[hazard].name), 7.5, align="start"))
        return Face(WIDE_CARD, marks)
    cells = Area(4, 18.5, 54, 12).columns(max(1, len(card.hazards)), 1)
    for cell, hazard in zip(cells, card.hazards, strict=False):
        marks += badge(cell.square(12), drawing(hazard), CORAL)
        marks.append(words(cell._replace(y=31, height=7), printed(box.hazards[hazard].name), 8))
    return Face(WIDE_CARD, marks)


def _minister(box: MagnitudeBox, card: Minister) -> Face:
    marks = framed(WIDE_CARD, INK, told("common.named_seat", name=printed(card.name)), PERSON, 10)
    if card.priorities:
        names = series(printed(box.goals[each].name) for each in card.priorities)
        text = told("your_priorities", priorities=names, bonus=box.priority_bonus)
        marks.append(words(Area(4, 24.5, 54, 13.5), text, 8, bold=False))
        across = 13 * len(card.priorities)
        spots = Area(31 - across / 2, 13.5, across, 10.5).columns(len(card.priorities))
        for spot, each in zip(spots, card.priorities, strict=True):
            marks += badge(spot.square(10.5), drawing(each), colour_of(box, each))
    return Face(WIDE_CARD, marks)


def _initiative(box: MagnitudeBox, card: Initiative) -> Face:
    text = [
        Paragraph(condition(box, card), 8.5, True),
        Paragraph(told("kit.pays", count=card.bonus, from_year=card.from_year), 8, before=0.1),
        Paragraph(printed(card.text), 7, colour=SOFT),
        house_mark(),
    ]
    frame = framed(WIDE_CARD, VIOLET, printed(card.name), band=8)
    return Face(WIDE_CARD, [*frame, Label(Area(4.5, 11, 53, 27), text, "start")])
