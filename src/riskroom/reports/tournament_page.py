"""A tournament's report: one HTML file that needs no network and runs no script."""

from collections.abc import Sequence

from riskroom.engine.contest import Tournament
from riskroom.games import find_contest, find_game
from riskroom.reports import rankings
from riskroom.reports.html import environment

_LABEL_WIDTH, _LABEL_HEIGHT = 0.012, 0.05
"""Of a letter, as shares of the scatter chart."""
_MOST_LABELS = 14


def tournament_page(result: Tournament, *, title: str = "", notes: Sequence[str] = ()) -> str:
    """`notes` say what was left out, and why."""
    contest = find_contest(result.game)
    return (
        environment()
        .get_template("tournament.html.jinja")
        .render(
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
    )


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
