"""A room's debrief: its game's slides, then what people said, then what they will do."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from riskroom.engine import charts
from riskroom.engine.charts import TONES, Bars, Cell, Matrix, MatrixRow, Measure, crowd
from riskroom.engine.insights import Slide, Voice, mean
from riskroom.engine.wording import Text, say
from riskroom.reports import polls
from riskroom.reports.sitting import Sitting, TableGame

_word, _slide = Voice("debrief").say, Voice("debrief").slide


def game_slides(sitting: Sitting, attempt: int, names: Mapping[int, str]) -> list[Slide]:
    found = list(sitting.game.insights.slides(sitting.played(attempt, names)))
    return found or [_standings(sitting, attempt, names)]


def deck(sitting: Sitting, of_game: Sequence[Slide]) -> list[Slide]:
    """`of_game` are the `game_slides` of the latest attempt."""
    file = sitting.file
    return [
        *(slide for slide in of_game if slide.part != "work"),
        *_attempts(sitting),
        *_reasons(sitting),
        *(slide for slide in of_game if slide.part == "work"),
        *polls.slides(file),
        _actions(sitting),
    ]


def headlines(table: TableGame) -> dict[str, Text]:
    """The figures that sum up a seat's game, and what to call them."""
    own = {name: say(f"{table.game.name}.measure.{name}") for name in table.game.insights.headlines}
    return {**own} or {name: name for name in table.examined.outcome.seats[0].scores}


def averages(groups: Sequence[tuple[Text, Sequence[tuple[TableGame, Sequence[int]]]]]) -> Bars:
    """A row of the mean headline figures for each group of seats."""
    titles, tones = headlines(groups[0][1][0][0]), cycle(TONES)
    measures = [Measure(title, tone=next(tones)) for title in titles.values()]
    rows = []
    for label, tables in groups:
        figures = [table.figures(seat) for table, seats in tables for seat in seats]
        rows.append((label, [mean(float(each[name] or 0) for each in figures) for name in titles]))
    return charts.bars(measures, rows)


def _standings(sitting: Sitting, attempt: int, names: Mapping[int, str]) -> Slide:
    """For a game with no slides of its own."""
    seats = [(table, seat) for table, seats in sitting.counted(attempt) for seat in seats]
    seats.sort(key=lambda each: each[0].examined.outcome.seats[each[1]].rank)
    groups = [
        (
            ", ".join(names[p] for p in table.holders[seat] if p in names)
            or _word("player", place=place),
            [(table, [seat])],
        )
        for place, (table, seat) in enumerate(seats, start=1)
    ]
    return _slide("standings", "happened", crowd(averages(groups)), players=len(seats))


def _attempts(sitting: Sitting) -> Iterator[Slide]:
    if earlier := sitting.file.earlier:
        groups = [
            (_word("attempt", number=index + 1), sitting.counted(index))
            for index in range(len(sitting.attempts))
        ]
        last = earlier[-1]
        point = say(f"{sitting.game.name}.phase.{last.phase}", round=last.round)
        yield _slide("attempts", "why", averages(groups), point=point, fresh=last.fresh_dice)


def _reasons(sitting: Sitting) -> Iterator[Slide]:
    given = (each.reason for table in sitting.file.tables for each in table.reasons)
    counts = Counter(filter(None, given)).most_common()
    if counts:
        rows = [(say(f"{sitting.game.name}.reason.{id}"), [count]) for id, count in counts]
        yield _slide(
            "reasons",
            "why",
            charts.bars([Measure(_word("times"))], rows),
            reason=rows[0][0],
            count=counts[0][1],
            total=sum(count for _, count in counts),
        )


def team_name(sitting: Sitting, team: int) -> Text:
    return _word("team", number=team + 1, hall=sitting.game.hosting.layout == "hall")


def _actions(sitting: Sitting) -> Slide:
    actions = sitting.file.actions
    rows = tuple(
        MatrixRow(team_name(sitting, each.team), [Cell(each.text)])
        for each in actions
        if each.approved
    )
    return _slide(
        "actions",
        "work",
        crowd(Matrix([], rows)),
        teams=len({each.team for each in actions}),
        actions=len(actions),
        hall=sitting.game.hosting.layout == "hall",
    )
