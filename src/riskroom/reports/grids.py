"""A chart's figures as a plain table, for a terminal."""

from collections.abc import Callable

from riskroom.engine.charts import Bars, Matrix
from riskroom.engine.contest import Grid
from riskroom.engine.wording import Text


def grid_of(title: str, chart: Bars | Matrix, speak: Callable[[Text], str]) -> Grid:
    if isinstance(chart, Bars):
        header = [panel.title for panel in chart.panels]
        rows = [[row.label, *(bar.figure for bar in row.bars)] for row in chart.rows]
    else:
        header = list(chart.columns)
        rows = [[row.label, *(cell.text for cell in row.cells)] for row in chart.rows]
    spoken = tuple(tuple(map(speak, row)) for row in rows)
    return Grid(title, ("", *map(speak, header)), spoken)
