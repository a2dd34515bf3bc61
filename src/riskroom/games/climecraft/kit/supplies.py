"""The map's pieces, the resources and the score sheets."""

from collections.abc import Iterator
from dataclasses import replace

from riskroom.authoring import Text, printed, say
from riskroom.authoring.kit import (
    INK,
    LINE,
    PAGE,
    SOFT,
    WHITE,
    Area,
    Card,
    Deck,
    Face,
    Label,
    Panel,
    Paragraph,
    labelled,
)
from riskroom.authoring.kit_faces import sheet_heading, supply, tint, token, words
from riskroom.games.climecraft.amounts import RESOURCES, SCORES
from riskroom.games.climecraft.art import RESOURCE_COLOURS, SCORE_COLOURS, TYPE_COLOURS, drawing
from riskroom.games.climecraft.box import ClimeCraftBox
from riskroom.games.climecraft.phrases import told

_MOST_IN_ONE_PRINTING = 300
"""Over twice the printed deck."""


def in_printings(deck: Deck) -> Iterator[Deck]:
    """A very large deck has each card once, on pages that are to be printed once for each copy."""
    title, cards = deck.title, deck.cards
    if sum(card.copies for card in cards) <= _MOST_IN_ONE_PRINTING:
        yield deck
        return
    for copies in sorted({card.copies for card in cards} - {0}):
        alike = [replace(card, copies=1) for card in cards if card.copies == copies]
        yield Deck(title, alike, prints=copies)


def pieces(box: ClimeCraftBox) -> Deck:
    """One for every card that takes a site, with its number."""
    cards = [
        Card(
            token(TYPE_COLOURS[card.type], str(card.number), drawing(f"type.{card.type}"), WHITE),
            copies=card.copies,
        )
        for card in box.interventions
        if card.needs_site
    ]
    return Deck(told("kit.pieces"), cards)


def resources(players: int) -> Deck:
    cards = []
    for name in RESOURCES:
        colour, icon = RESOURCE_COLOURS[name], drawing(name)
        cards.append(Card(token(colour, "1", icon), copies=7 * players))
        cards.append(Card(token(INK, "5", icon, colour), copies=3 * players))
    return Deck(say("kit.tokens"), cards)


def score_sheets(box: ClimeCraftBox, players: int) -> Deck:
    rows: list[tuple[Text, str, str, Text]] = [
        (told(f"score.{name}.title"), name, SCORE_COLOURS[name], told("kit.target"))
        for name in SCORES
    ]
    rows += [
        (labelled(told("kit.income"), told(f"resource.{name}")), name, INK, str(count))
        for name, count in zip(RESOURCES, box.income.values, strict=True)
    ]
    rows += [(printed(each.name), each.id, "#256b3d", "") for each in box.visions]
    size = (PAGE[0], PAGE[1] / 2 if len(rows) <= 12 else PAGE[1])
    marks = sheet_heading(told("title"), say("join.name"), told("tab.city"))
    areas = Area(4, 24, 178, size[1] - 33).rows(len(rows), 0.6)
    for index, (area, (name, icon, colour, note)) in enumerate(zip(areas, rows, strict=True)):
        stub = area._replace(width=50)
        marks += [
            Panel(stub, tint(colour), radius=1),
            Label(stub.inset(0.6), [Paragraph(name, 8, True, colour, drawing(icon))], "start"),
        ]
        cells = area._replace(x=55, width=112).columns(14)
        marks += [Panel(cell, None, LINE) for cell in cells]
        if index < len(SCORES):
            goal = area._replace(x=168, width=14)
            marks += [
                Panel(goal, None, INK, 1, 0.4),
                words(goal._replace(height=3.2), note, 5.5, SOFT, bold=False),
            ]
        else:
            marks.append(words(cells[0], note, 9))
    hint = words(
        Area(4, size[1] - 8, 178, 6), told("kit.sheet_hint"), 8, SOFT, bold=False, align="start"
    )
    return supply(say("kit.score_sheet"), Face(size, [*marks, hint]), players)
