"""A tournament's report: one HTML file that needs no network and runs no script."""

from collections.abc import Sequence
from importlib.resources import files
from math import ceil, floor, log10

from jinja2 import Environment, StrictUndefined

from riskroom.engine.contest import Tournament
from riskroom.games import find_contest, find_game
from riskroom.reports import rankings

_LABEL_WIDTH, _LABEL_HEIGHT = 0.012, 0.05
"""Of a letter, as shares of the scatter chart."""
_MOST_LABELS = 14


def tournament_page(result: Tournament, *, title: str = "", notes: Sequence[str] = ()) -> str:
    """`notes` say what was left out, and why."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {
        "percent": rankings.percent,
        "interval": rankings.interval,
        "with_margin": rankings.with_margin,
        "ticks": ticks,
    }
    template = (files(__package__) / "tournament.html.jinja").read_text(encoding="utf-8")
    contest = find_contest(result.game)
    return environment.from_string(template).render(
        result=result,
        title=title,
        notes=notes,
        game=find_game(result.game),
        harm=contest.HARM,
        headings=contest.DETAILS,
        findings=list(rankings.findings(result)),
        rankings=rankings.rankings(result),
        too_close=rankings.TOO_CLOSE,
        labelled=_labelled,
    )


def ticks(highest: float) -> list[float]:
    """Round numbers from 0 that reach `highest`."""
    rough = max(highest, 0.004) / 4
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    return [round(step * index, 10) for index in range(max(1, ceil(highest / step)) + 1)]


def _labelled(points: Sequence[tuple[str, float, float]]) -> set[str]:
    """The names that fit beside their points, given in order of interest, from 0 to 1 each way."""
    boxes: dict[str, tuple[float, float, float]] = {}
    for name, x, y in points:
        width = _LABEL_WIDTH * (min(len(name), 24) + 2)
        left = x - width if x > 0.7 else x
        clear = (
            abs(y - Y) > _LABEL_HEIGHT or left > R or left + width < L for L, R, Y in boxes.values()
        )
        if len(boxes) < _MOST_LABELS and all(clear):
            boxes[name] = (left, left + width, y)
    return set(boxes)
