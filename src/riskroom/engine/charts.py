"""Charts as data. They are laid out here, so that screens and reports need only draw them.

Every position is a percentage of its chart or panel, from the left or the bottom.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10
from typing import Literal, TypeAlias

from riskroom.engine.wording import Say, Text, say

Style: TypeAlias = Literal["number", "signed", "percent"]
Tone: TypeAlias = Literal["teal", "coral", "gold", "violet", "blue", "green", "grey", "pink"]
TONES: tuple[Tone, ...] = ("teal", "gold", "violet", "coral", "blue", "green", "pink", "grey")


def figure(value: float, style: Style = "number") -> Say:
    digits = 2 if style == "percent" or 0 < abs(value) < 0.1 else 1
    shown = round(value, digits) + 0  # Adding 0 turns -0.0 into 0.0.
    return say(f"chart.{'number' if style == 'signed' and shown <= 0 else style}", value=shown)


@dataclass(frozen=True, slots=True)
class Key:
    label: Text
    tone: Tone


@dataclass(frozen=True, slots=True)
class Measure:
    """What one panel of bars shows. With `series`, each value is a stack of that many."""

    title: Text
    style: Style = "number"
    tone: Tone = "teal"
    series: Sequence[Key] = ()


@dataclass(frozen=True, slots=True)
class Segment:
    start: float
    width: float
    tone: Tone
    told: Text
    """For those who cannot see it."""


@dataclass(frozen=True, slots=True)
class Bar:
    segments: tuple[Segment, ...]
    figure: Text


@dataclass(frozen=True, slots=True)
class BarRow:
    label: Text
    bars: tuple[Bar, ...]
    strong: bool


@dataclass(frozen=True, slots=True)
class Panel:
    title: Text
    zero: float
    wide: bool


@dataclass(frozen=True, slots=True)
class Bars:
    panels: tuple[Panel, ...]
    keys: tuple[Key, ...]
    rows: tuple[BarRow, ...]
    crowd: bool = False
    kind: Literal["bars"] = "bars"


def bars(
    measures: Sequence[Measure],
    rows: Iterable[tuple[Text, Sequence[float | Sequence[float]]]],
    *,
    one_scale: bool = False,
    strong: int | None = None,
) -> Bars:
    """Each row has a value for each measure. `strong` is the index of a row to stress."""
    given = [
        (label, [list(v) if isinstance(v, Sequence) else [v] for v in values])
        for label, values in rows
    ]
    stacks = [[values[index] for _, values in given] for index in range(len(measures))]
    spans = [
        _span([stack for column in stacks for stack in column], 0)
        if one_scale
        else _span(own, least=measure.style == "percent")
        for own, measure in zip(stacks, measures, strict=True)
    ]
    return Bars(
        tuple(
            Panel(measure.title, _percent(0, low, high), bool(measure.series))
            for measure, (low, high) in zip(measures, spans, strict=True)
        ),
        tuple(key for measure in measures for key in measure.series),
        tuple(
            BarRow(label, tuple(map(_bar, measures, values, spans)), index == strong)
            for index, (label, values) in enumerate(given)
        ),
    )


def _span(stacks: Sequence[Sequence[float]], least: float) -> tuple[float, float]:
    low = min([0, *(sum(v for v in stack if v < 0) for stack in stacks)])
    high = max([least, *(sum(v for v in stack if v > 0) for stack in stacks)])
    return (low, high) if low < high else (0, 1)


def _bar(measure: Measure, values: Sequence[float], span: tuple[float, float]) -> Bar:
    ends, segments = {True: 0.0, False: 0.0}, []
    for key, value in zip(
        measure.series or [Key(measure.title, measure.tone)], values, strict=True
    ):
        before, ends[value > 0] = ends[value > 0], ends[value > 0] + value
        start, end = sorted(_percent(at, *span) for at in (before, before + value))
        if value:
            told = say("chart.told", label=key.label, figure=figure(value, measure.style))
            segments.append(Segment(start, round(end - start, 2), key.tone, told))
    return Bar(tuple(segments), figure(sum(values), measure.style))


@dataclass(frozen=True, slots=True)
class Series:
    """A line's value at each step from the first. It may stop short, and None is a gap."""

    label: Text
    values: Sequence[float | None]
    tone: Tone
    marks: Sequence[int] = ()
    """Indexes of the values to mark."""
    faint: bool = False
    """One of a crowd, with no key of its own."""


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float
    told: Text
    marked: bool


@dataclass(frozen=True, slots=True)
class Line:
    label: Text
    tone: Tone
    faint: bool
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Tick:
    at: float
    label: Text


@dataclass(frozen=True, slots=True)
class Lines:
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    lines: tuple[Line, ...]
    divider: Tick | None
    kind: Literal["lines"] = "lines"


def lines(
    steps: Sequence[int],
    series: Sequence[Series],
    style: Style = "number",
    divider: tuple[float, Text] | None = None,
) -> Lines:
    """`steps` number the horizontal axis, and `divider` stands among them."""
    values = [value for each in series for value in each.values if value is not None]
    levels = ticks(max([style == "percent", *values]), min([0, *values]))

    def x(step: float) -> float:
        return _percent(step, steps[0] - 0.3, steps[-1] + 0.3)

    def line(each: Series) -> Line:
        points = [
            Point(
                x(step),
                _percent(value, levels[0], levels[-1]),
                say("chart.told", label=figure(step), figure=figure(value, style)),
                index in each.marks,
            )
            for index, (step, value) in enumerate(zip(steps, each.values, strict=False))
            if value is not None
        ]
        return Line(each.label, each.tone, each.faint, tuple(points))

    return Lines(
        tuple(Tick(x(step), figure(step)) for step in steps[:: len(steps) // 16 + 1]),
        tuple(Tick(_percent(at, levels[0], levels[-1]), figure(at, style)) for at in levels),
        tuple(map(line, series)),
        divider and Tick(x(divider[0]), divider[1]),
    )


def ticks(highest: float, lowest: float = 0) -> list[float]:
    """Round numbers that reach from `lowest` to `highest`."""
    rough = max(highest - lowest, 0.004) / 4
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 2.5, 5, 10) if unit * each >= rough)
    first = floor(lowest / step)
    return [round(step * at, 10) for at in range(first, max(first + 1, ceil(highest / step)) + 1)]


def _percent(value: float, low: float, high: float) -> float:
    return round(100 * (value - low) / (high - low), 2)


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    mood: Literal["good", "bad", "warm", "plain"] = "plain"
    detail: Text = ""


@dataclass(frozen=True, slots=True)
class MatrixRow:
    label: Text
    cells: Sequence[Cell]


@dataclass(frozen=True, slots=True)
class Matrix:
    """With no columns, it is a list."""

    columns: Sequence[Text]
    rows: tuple[MatrixRow, ...]
    crowd: bool = False
    kind: Literal["grid"] = "grid"


Chart: TypeAlias = Bars | Lines | Matrix


def crowd(chart: Bars | Matrix) -> Chart:
    """Marks a chart as having a row for each player or table, so that it can be `abridged`."""
    return replace(chart, crowd=True)


def abridged(chart: Chart, most: int) -> tuple[Chart, int]:
    """With at most so many rows, evenly spaced from first to last; and how many were left out."""
    if isinstance(chart, Lines) or not chart.crowd or len(chart.rows) <= most:
        return chart, 0
    kept = [round(index * (len(chart.rows) - 1) / (most - 1)) for index in range(most)]
    rows = tuple(chart.rows[index] for index in kept)
    return replace(chart, rows=rows), len(chart.rows) - most  # type: ignore[arg-type]
