"""Comparing a study's arms, over the unit that was randomised: a table, or in homework a person.

It counts what the exports hold, so that an analysis of those finds the same figures.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean, variance

from riskroom.authoring.charts import Cell, Matrix, MatrixRow, figure
from riskroom.authoring.contest import Estimate
from riskroom.authoring.insights import MessageGroup, Slide
from riskroom.authoring.intervals import sample_mean, student
from riskroom.authoring.messages import Text, say
from riskroom.reports.played_room import PlayedRoom
from riskroom.rooms.survey import prompt

_word, _slide = MessageGroup("debrief").say, MessageGroup("debrief").slide


def mean_of(values: Sequence[float]) -> Estimate | None:
    """With Student's 95% interval. None for too few."""
    return sample_mean(values) if len(values) > 1 else None


def difference(one: Sequence[float], other: Sequence[float]) -> Estimate | None:
    """Of the means, with Welch's 95% interval, its degrees of freedom rounded down."""
    if min(len(one), len(other)) < 2:
        return None
    parts = [(variance(each) / len(each), len(each) - 1) for each in (one, other)]
    whole = sum(part for part, _ in parts)
    freedom = whole**2 / sum(part**2 / count for part, count in parts) if whole else 1
    return student(fmean(one) - fmean(other), whole, int(freedom + 1e-9))


def slides(room: PlayedRoom) -> Iterator[Slide]:
    """One for each headline figure, and for each statement that was put before and after.

    They are of the first attempt, since people come to a later one knowing their arm's rules.
    """
    if not room.file.arms:
        return
    tables = room.attempts[0]
    counted = {id(table): set(seats) for table, seats in room.counted(0)}
    units = {
        number: seats
        for number, table in enumerate(tables)
        if table.filed.record.outcome
        and (seats := counted.get(id(table), set()).intersection(room.research_seats(table)))
    }
    for name, title in tables[0].headlines.items():
        values = {
            number: fmean(float(tables[number].figures(seat)[name] or 0) for seat in seats)
            for number, seats in units.items()
        }
        yield _compared(room, f"arms.{name}", title, values)
    for question in room.file.survey.questions:
        if question.kind == "scale" and question.when == "both":
            shifts = _shifts(room, question.id)
            title = _word("arms.shift", statement=prompt(room.game.name, question))
            if values := {number: fmean(shifts[number]) for number in units if shifts[number]}:
                yield _compared(room, f"arms.after.{question.id}", title, values)


def _shifts(room: PlayedRoom, question: str) -> Mapping[int, list[int]]:
    """By table: after less before, for each of its people who answered both times."""
    given = {
        (each.person, each.when): each.value
        for each in room.file.answers
        if each.question == question and room.takes_part(each.person)
    }
    found = defaultdict(list)
    for person in room.file.people:
        before, after = (given.get((person.id, when)) for when in ("before", "after"))
        if person.table is not None and isinstance(before, int) and isinstance(after, int):
            found[person.table].append(after - before)
    return found


def _compared(room: PlayedRoom, id: str, title: Text, values: Mapping[int, float]) -> Slide:
    arms, tables = room.file.arms, room.attempts[0]
    samples = [
        [value for number, value in values.items() if tables[number].filed.arm == arm]
        for arm in range(len(arms))
    ]
    gaps = [difference(sample, samples[0]) for sample in samples[1:]]
    rows = (
        MatrixRow(
            arm.name,
            [
                Cell(say("chart.out_of", count=len(sample), of=room.assigned(index))),
                _cell(mean_of(sample)) if len(sample) != 1 else Cell(figure(sample[0])),
                _cell(gaps[index - 1], signed=True) if index else Cell("\N{EN DASH}"),
            ],
        )
        for index, (arm, sample) in enumerate(zip(arms, samples, strict=True))
    )
    people, first = room.file.homework, arms[0].name
    columns = [
        _word("arms.counted", people=people),
        _word("arms.mean"),
        _word("arms.difference", first=first),
    ]
    clear = [arm.name for arm, gap in zip(arms[1:], gaps, strict=True) if gap and _is_clear(gap)]
    slide = _slide(
        "arms",
        "happened",
        Matrix(columns, tuple(rows)),
        measure=title,
        first=first,
        people=people,
        found="clear" if clear else "unclear" if any(gaps) else "few",
        clear=", ".join(clear),
        again=bool(room.file.earlier),
    )
    return replace(slide, id=id)


def _is_clear(gap: Estimate) -> bool:
    return gap.low > 0 or gap.high < 0


def _cell(estimate: Estimate | None, *, signed: bool = False) -> Cell:
    if estimate is None:
        return Cell(_word("arms.too_few"))
    interval = _word("arms.interval", low=figure(estimate.low), high=figure(estimate.high))
    mood = signed and _is_clear(estimate)
    mean = figure(estimate.mean, "signed" if signed else "number")
    return Cell(mean, "warm" if mood else "plain", interval)
