"""For the preset `planning`: a sheet for each city, on which its players tick off protection."""

from collections.abc import Iterator, Sequence

from riskroom.authoring import printed
from riskroom.authoring.kit import (
    CORAL,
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
    Mark,
    Panel,
    Paragraph,
    Shape,
    labelled,
    series,
)
from riskroom.authoring.kit_faces import HOUSE, sheet_heading, tint, words
from riskroom.games.climecraft.art import drawing
from riskroom.games.climecraft.box import City, ClimeCraftBox, EventCard
from riskroom.games.climecraft.grid import TALL, spot
from riskroom.games.climecraft.kit.region import zone_labels
from riskroom.games.climecraft.phrases import told

_HEXAGON = "M50 0L100 28.9V86.6L50 115.5 0 86.6V28.9z"
_WIDEST = 17.0
"""A hex, in millimetres."""


def hazard_sheets(box: ClimeCraftBox, players: int) -> Iterator[Deck]:
    if box.risks:
        sheets = [Card(_sheet(box, city, box.cities[:players])) for city in box.cities[:players]]
        yield Deck(told("kit.planning.sheets"), sheets)


def _sheet(box: ClimeCraftBox, city: City, in_play: Sequence[City]) -> Face:
    assert box.risks is not None
    cards = {event.hazard: event for event in reversed(box.events) if event.hazard}
    rows = Area(4, 14, 178, 228).rows(3, 3)
    first, *cells = (cell for row in rows for cell in row.columns(2, 3))
    notes = [Paragraph(told("kit.planning.sheet", points=box.risks.points), 9.5)]
    downstream = box.risks.downstream
    if above := [printed(each.name) for each in in_play if city.id in downstream[each.id]]:
        notes.append(Paragraph(told("planning.above", cities=series(above)), 9.5, True))
    if below := [printed(each.name) for each in in_play if each.id in downstream[city.id]]:
        notes.append(Paragraph(told("planning.below", cities=series(below)), 9.5, True))
    notes.append(Paragraph(told("planning.caveat"), 8.5, colour=SOFT, icon=HOUSE))
    marks = [
        *sheet_heading(labelled(printed(city.name), told("kit.planning.sheet_title"))),
        Label(first.inset(2), notes, "start"),
    ]
    for cell, event in zip(cells, sorted(cards.values(), key=lambda e: e.number), strict=False):
        marks += _panel(box, city, event, cell)
    return Face(PAGE, marks)


def _panel(box: ClimeCraftBox, city: City, event: EventCard, cell: Area) -> Iterator[Mark]:
    """The city as it lies on the board, with the residents whom this hazard would hit."""
    assert box.risks is not None
    assert event.hazard is not None
    yield Panel(cell, None, LINE, 2)
    yield Shape(Area(cell.x + 2, cell.y + 1.5, 7, 7), drawing(event.picture), CORAL)
    title = Area(cell.x + 11, cell.y + 1.5, cell.width - 13, 7)
    yield words(title, printed(event.name), 12, CORAL, align="start")
    marked = set(box.risks.marked[event.hazard]).intersection(city.hexes)
    room = Area(cell.x, cell.y + 8, cell.width, cell.height - 8).inset(2)
    if not marked:
        yield words(room, told("kit.planning.unexposed"), 10, SOFT, bold=False)
        return
    sites, labels = [box.hexes[at] for at in city.hexes], zone_labels(box)
    xs, ys = zip(*(spot(site.position) for site in sites), strict=True)
    left, top = min(xs), min(ys)
    across, down = max(xs) - left + 1, max(ys) - top + TALL
    unit = min(_WIDEST, room.width / across, room.height / down)
    x0, y0 = room.x + (room.width - across * unit) / 2, room.y + (room.height - down * unit) / 2
    for site, x, y in zip(sites, xs, ys, strict=True):
        area = Area(x0 + (x - left) * unit, y0 + (y - top) * unit, unit, unit * TALL)
        yield Shape(area, _HEXAGON, SOFT, tint(CORAL, 0.3) if site.id in marked else WHITE, 2, 100)
        if site.id in marked:
            number = Area(area.x, area.y + 0.15 * unit, unit, 0.55 * unit)
            yield words(number, str(site.residents), unit, INK)
        if unit >= _WIDEST / 2:
            zone = Area(area.x, area.y + 0.7 * unit, unit, 0.3 * unit)
            yield words(zone, labels[site.zone], unit * 0.5, SOFT, bold=False)
