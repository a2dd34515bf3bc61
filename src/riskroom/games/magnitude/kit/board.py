"""The board with its scoreboard, the money and the score sheet."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from riskroom.authoring import Text, printed, say
from riskroom.authoring.kit import (
    CORAL,
    CREAM,
    INK,
    PAGE,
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
)
from riskroom.authoring.kit_faces import (
    CARD,
    SMALL_CARD,
    TOKEN,
    WIDE_CARD,
    badge,
    disc,
    house_mark,
    sheet_heading,
    table,
    tint,
    token,
    words,
)
from riskroom.games.magnitude.art import FLAG, WARNING, drawing
from riskroom.games.magnitude.box import MagnitudeBox
from riskroom.games.magnitude.edition import LEVELS, MINISTERS
from riskroom.games.magnitude.kit.cards import LEAF, VIOLET, colour_of
from riskroom.games.magnitude.rulebook import told


def _slot(area: Area, name: Text, icon: str, colour: str) -> list[Mark]:
    """Where a card lies."""
    size = min(24, area.height * 0.42)
    picture = area._replace(height=area.height * 0.68).square(size)
    label = Area(area.x + 2, picture.y + size + 1, area.width - 4, area.height * 0.3)
    return [
        Panel(area, WHITE, colour, 3, 0.6),
        *badge(picture, icon, colour),
        words(label, name, 12, colour),
    ]


def board(box: MagnitudeBox) -> Face:
    across = max(4, ceil(len(box.goals) / 2))
    right = 10 + across * 52
    width = right + 154
    marks: list[Mark] = [
        Panel(Area(1, 1, width - 2, PAGE[1] - 2), CREAM, TEAL, 6, 1),
        words(Area(10, 5, 170, 18), told("title"), 34, TEAL, align="start"),
        words(Area(right + 8, 5, 136, 18), told("tagline"), 11, SOFT, bold=False, align="start"),
    ]
    for index, goal in enumerate(box.goals.values()):
        row, column = divmod(index, across)
        area = Area(10 + column * 52, 28 + row * 70.5, *SMALL_CARD)
        marks += _slot(area, printed(goal.name), drawing(goal.id), colour_of(box, goal.id))
    marks += _slot(Area(right + 8, 28, *WIDE_CARD), told("kit.nation"), FLAG, TEAL)
    marks += _slot(Area(right + 8, 78, *CARD), told("pile.title"), WARNING, CORAL)
    if box.advanced:
        for ahead in range(3):
            area = Area(right + 82, 28 + 45.5 * ahead, *WIDE_CARD)
            marks += _slot(area, told("kit.ahead", ahead=ahead), drawing("globe"), VIOLET)
    else:
        marks += _slot(
            Area(right + 82, 28, CARD[0], 132), told("measure.drm"), drawing("shield"), LEAF
        )
    return Face((width, PAGE[1]), marks + _scoreboard(box, Area(10, 170, width - 20, 66)))


def _scoreboard(box: MagnitudeBox, area: Area) -> list[Mark]:
    rows = area._replace(height=area.height - 6).rows(3, 2)
    marks: list[Mark] = [Panel(area.inset(-3), WHITE, TEAL, 4, 0.4)]
    for row, name in zip(rows, ("budget", "cards", "cost"), strict=True):
        marks.append(words(row._replace(width=27), told(f"scoreboard.{name}"), 12, align="start"))
    budget, held, cost = (row._replace(x=row.x + 29, width=row.width - 29) for row in rows)
    for count, cell in enumerate(held.columns(len(box.budgets))):
        spot = cell.square(min(cell.width - 1, cell.height))
        marks += [disc(spot, WHITE, INK, 0.4), words(spot, str(count), 13)]
    marks += _bands(budget, box.budgets, SUN) + _bands(cost, box.drm_costs, LEAF)
    return [*marks, Label(Area(area.x, area.y + area.height - 5, 60, 6), [house_mark()], "start")]


def _bands(area: Area, track: Sequence[int], colour: str) -> list[Mark]:
    marks: list[Mark] = []
    x, step = area.x, area.width / len(track)
    for money, run in groupby(track):
        band = area._replace(x=x, width=step * len(list(run)))
        marks += [
            Panel(band.inset(0.6), tint(colour, 0.3), INK, 2),
            words(band.inset(1), str(money), 20),
        ]
        x += band.width
    return marks


def tokens(box: MagnitudeBox) -> Deck:
    """Enough for every minister's fullest purse in a game with the usual limit on savings."""
    bonuses = 4 * box.priority_bonus + max(
        (each.bonus for each in box.initiatives.values()), default=0
    )
    purse = max(box.starting_money, min(box.savings_cap, 50) + max(box.budgets) + bonuses)
    marker = Face(TOKEN, badge(Area(0, 0, *TOKEN).inset(3.3), FLAG, TEAL))
    coins = [
        Card(token(tint(SUN, 0.5), "1"), copies=59),
        Card(token("#86600a", "5", ink=WHITE), copies=10 * ceil(MINISTERS * purse / 50)),
    ]
    return Deck(say("kit.tokens"), [Card(marker), *coins])


def score_sheet(box: MagnitudeBox) -> Deck:
    names = ("kit.year", "scoreboard.cards", "measure.drm", "pile.title", "measure.cards_lost")
    years = [str(box.first_year + year) for year in range(box.years)]
    down = min(150, 11 + 10 * box.years, 188 - 5.5 * len(box.goals))
    marks = sheet_heading(told("title"), told("kit.nation"), say("join.team"))
    marks += table(Area(4, 26, 178, down), [told(name) for name in names], years)
    area = Area(4, 32 + down, 178, 210 - down)
    head = [
        told("tab.goals"),
        *(told("level", level=n) for n in range(LEVELS + 1)),
        told("kit.points"),
    ]
    goals = [printed(goal.name) for goal in box.goals.values()]
    marks += table(area, head, [*goals, say("kit.total")], 48)
    for row in Area(52, area.y + 11, 130, area.height - 11).rows(len(goals) + 1)[:-1]:
        for cell, points in zip(row.columns(LEVELS + 2), box.level_points, strict=False):
            marks.append(words(cell, str(points).replace("-", "−"), 10, SOFT, bold=False))
    return Deck(say("kit.score_sheet"), [Card(Face(PAGE, marks))])
