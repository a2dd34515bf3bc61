"""A tournament's report: one HTML file that needs no network and runs no script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from riskroom.authoring import charts
from riskroom.authoring.charts import Bars, Cell, Dots, Matrix, MatrixRow, Measure
from riskroom.authoring.contest import Entrant, Estimate, Histogram, Tournament, caption, said
from riskroom.authoring.messages import Message, Text, say
from riskroom.competition.findings import TournamentWords, found, ranked
from riskroom.competition.rankings import TOO_CLOSE, wider_side
from riskroom.engine.errors import BadEntry
from riskroom.games import find_contest
from riskroom.reports.html import render
from riskroom.text.translating import Translator


@dataclass(frozen=True, slots=True)
class _Section:
    title: Message
    meaning: Message
    close: bool
    """Some neighbours cannot be told apart."""
    against_harm: Dots
    table: Bars


def tournament_page(
    result: Tournament,
    translate: Translator,
    *,
    title: str = "",
    notes: Sequence[Text] = (),
    changes: Sequence[Text] = (),
) -> str:
    """`notes` say what was left out and why, and `changes` what the organiser did to entries."""
    contest, word = find_contest(result.game), TournamentWords(result.game)
    captions = {name: caption(contest, result, name) for name in result.histograms}
    return render(
        "tournament",
        translate,
        "riskroom.competition",
        result=result,
        word=word,
        title=title or translate.message(f"{result.game}.title"),
        notes=notes,
        changes=changes,
        findings=list(found(result)),
        rankings=[_ranking(result, which) for which in ("wins", "team_wins")],
        histograms=[
            (each, _histogram(word, result.histograms[name])) for name, each in captions.items()
        ],
        details=_details(result, contest.DETAILS),
        readings=[(each.name, _reading(result.game, each)) for each in result.entrants],
    )


def left_out(name: Text, error: BadEntry) -> Message:
    """With the cause in any language, if the game can give it so."""
    flaws = error.repair.flaws if error.repair else ()
    cause = flaws[0].cause if flaws else error.cause
    return say("console.tournament.rejected", name=name, line=error.line or 0, cause=cause)


def _ranking(result: Tournament, which: str) -> _Section:
    word, harm = TournamentWords(result.game), find_contest(result.game).HARM
    rows, scores = ranked(result, which), list(result.entrants[0].scores)
    title = say(f"competition.{which}.title")

    points = [(each.name, each.scores[harm].mean, placing.share.mean) for each, placing in rows]
    by_harm = sorted(points, key=lambda point: point[1])
    against_harm = charts.dots(
        word("against", ranking=title, harm=word("noun", score=harm)),
        word("harm_axis", harm=word("heading", score=harm)),
        list(dict.fromkeys([*points[:3], by_harm[0], by_harm[-1], *points[3:]])),
    )

    def margin(estimate: Estimate) -> Message:
        return word("margin", mean=estimate.mean, margin=wider_side(estimate))

    measures = [Measure(word("wins"))]
    measures += [
        Measure(word("heading", score=name), tone="coral" if name == harm else "gold")
        for name in scores
    ]
    table = charts.bars(
        measures,
        [
            (
                word("placed", rank=f"{at.rank}{TOO_CLOSE * (not at.clear_of_next)}", name=e.name),
                [100 * at.share.mean, *(e.scores[name].mean for name in scores)],
            )
            for e, at in rows
        ],
    )
    figures = [
        [
            word("share", mean=at.share.mean, low=at.share.low, high=at.share.high),
            *(margin(each.scores[name]) for name in scores),
        ]
        for each, at in rows
    ]
    table = _with_figures(table, figures, [at.rank == 1 for _, at in rows])
    close = not all(at.clear_of_next for _, at in rows)
    return _Section(title, say(f"competition.{which}.meaning"), close, against_harm, table)


def _histogram(word: TournamentWords, histogram: Histogram) -> Bars:
    met = {value: share for value, share in enumerate(histogram.shares) if share}
    chart = charts.bars(
        [Measure(word("of_games"))],
        [(charts.figure(value), [100 * share]) for value, share in met.items()],
    )
    figures = [[word("percent", value=share)] for share in met.values()]
    return _with_figures(chart, figures, [share == max(met.values()) for share in met.values()])


def _with_figures(
    chart: Bars, figures: Sequence[Sequence[Message]], strong: Sequence[bool]
) -> Bars:
    """Finer ones than a chart's own, since entries differ by little."""
    rows = []
    for row, own, stressed in zip(chart.rows, figures, strong, strict=True):
        bars = (
            replace(
                bar, figure=figure, segments=tuple(replace(s, told=figure) for s in bar.segments)
            )
            for bar, figure in zip(row.bars, own, strict=True)
        )
        rows.append(replace(row, bars=tuple(bars), strong=stressed))
    return replace(chart, rows=tuple(rows))


def _details(result: Tournament, headings: Mapping[str, str]) -> Matrix:
    word = TournamentWords(result.game)

    def cell(name: str, value: float) -> Cell:
        share = name.endswith("_share")
        return Cell(charts.figure(value, "percent") if share else word("number", value=value))

    rows = (
        MatrixRow(
            each.name,
            [*(cell(n, each.details[n]) for n in headings), Cell(charts.figure(each.seats))],
        )
        for each in result.entrants
    )
    columns = [word("detail", detail=name, heading=text) for name, text in headings.items()]
    return Matrix([*columns, word("seats")], tuple(rows))


def _reading(game: str, entrant: Entrant) -> Sequence[Text]:
    """A result keeps each entry in canonical English, which reads back as the same entry."""
    if not entrant.words:
        return [say("console.tournament.program")]
    contest = find_contest(game)
    try:
        return entrant.said or said(contest, contest.read("\n".join(entrant.words)))
    except BadEntry:
        return entrant.words
