"""The debrief of Magnitude, and each table's own story."""

from collections.abc import Iterator, Sequence
from statistics import median_low

from riskroom.engine import charts
from riskroom.engine.charts import TONES, Chart, Key, Measure, Series, Tone, crowd
from riskroom.engine.insights import Played, Slide, Voice, mean, named
from riskroom.engine.wording import Text, Value, printed
from riskroom.games.magnitude.insights.study import Study

_MOST_LINES = 6


_word, _slide = Voice("magnitude").say, Voice("magnitude").slide


def slides(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    ranked = sorted(tables, key=lambda table: -table.study.nation.score)
    studies = [table.study for table in ranked]
    yield _side_by_side(ranked)
    if years := max(len(study.nation.scores) for study in studies):
        longest = [study for study in studies if len(study.nation.scores) == years]
        yield _paths(ranked)
        yield _worth(ranked)
        yield _slide(
            "others",
            "why",
            _others(longest),
            **_other_values(longest),
            left_out=len(studies) - len(longest),
        )
    if any(study.spending for study in studies):
        yield _who_paid(studies)


def story(table: Played[Study], seat: int) -> Iterator[Slide]:
    study = table.study
    if study.nation.scores:
        yield _slide("own_others", "why", _others([study]), **_other_values([study]))
        yield _slide(
            "own_spending",
            "why",
            _spending([study], seat),
            own=study.spent(on_drm=True, seat=seat),
            cost=study.spent(on_drm=True),
            saved=study.saved,
            averted=study.averted,
        )


def _label(table: Played[Study]) -> Text:
    view = table.study.nation
    nation = printed(view.box.nations[view.nation].name) if view.nation else ""
    label = _word("chart.nation", number=table.teams[0] + 1, nation=nation)
    return named(label, table.names.values())


def _side_by_side(ranked: Sequence[Played[Study]]) -> Slide:
    measures = [
        Measure(_word("measure.score")),
        Measure(_word("measure.drm"), tone="blue"),
        Measure(_word("measure.cards_lost"), tone="coral"),
    ]
    rows = [
        (_label(table), [table.study.nation.score, len(table.study.nation.drm), table.study.lost])
        for table in ranked
    ]
    best, lucks = ranked[0].study, [_luck(table.study) for table in ranked]
    box = best.nation.box
    return _slide(
        "nations",
        "happened",
        crowd(charts.bars(measures, rows)),
        tables=len(ranked),
        score=best.nation.score,
        most=len(box.goals) * max(box.level_points),
        drm=len(best.nation.drm),
        lost=best.lost,
        one_deck=all(len(set(cards)) == 1 for cards in zip(*lucks, strict=False)),
        uneven=len({len(table.study.nation.scores) for table in ranked}) > 1,
    )


def _luck(study: Study) -> tuple[str | None, ...]:
    return study.nation.nation, *(strike.card for strike in study.nation.strikes)


def _path(study: Study, scores: Sequence[float]) -> list[float]:
    """With the score before the first year."""
    box = study.nation.box
    return [len(box.goals) * box.level_points[0], *scores]


def _setbacks(study: Study) -> list[int]:
    return [strike.year for strike in study.nation.strikes if strike.lost]


def _paths(ranked: Sequence[Played[Study]]) -> Slide:
    crowded = len(ranked) > _MOST_LINES
    series = []
    for place, table in enumerate(ranked):
        study, faint = table.study, crowded and place > 0
        tone: Tone = "grey" if faint else TONES[place]
        path = _path(study, study.nation.scores)
        series.append(Series(_label(table), path, tone, _setbacks(study), faint))
    strikes = [each for table in ranked for each in table.study.nation.strikes if each.hit]
    return _slide(
        "paths",
        "happened",
        charts.lines(range(max(len(each.values) for each in series)), series),
        strikes=len(strikes),
        setbacks=sum(strike.lost > 0 for strike in strikes),
        lost=sum(strike.lost for strike in strikes),
    )


def _worth(ranked: Sequence[Played[Study]]) -> Slide:
    studies = [table.study for table in ranked]
    measures = [
        Measure(_word("chart.drm_cost"), tone="blue"),
        Measure(_word("chart.averted"), tone="green"),
    ]
    rows = [(_label(each), [each.study.spent(on_drm=True), each.study.averted]) for each in ranked]
    return _slide(
        "worth",
        "why",
        crowd(charts.bars(measures, rows, one_scale=True)),
        cost=sum(study.spent(on_drm=True) for study in studies),
        saved=sum(study.saved for study in studies),
        averted=sum(study.averted for study in studies),
        price=min(studies[0].nation.box.level_costs),
    )


def _averages(studies: Sequence[Study]) -> dict[str, list[float]]:
    """Of tables that completed equally many years."""
    years = range(len(studies[0].nation.scores))
    ways = {
        "played": [study.nation.scores for study in studies],
        "without_drm": [study.without_drm for study in studies],
        "expert": [study.expert for study in studies],
    }
    return {way: [mean(path[at] for path in paths) for at in years] for way, paths in ways.items()}


def _others(studies: Sequence[Study]) -> Chart:
    tones: tuple[Tone, ...] = ("teal", "coral", "gold")
    marks = _setbacks(studies[0]) if len(studies) == 1 else []
    series = [
        Series(_word(f"way.{way}"), _path(studies[0], path), tone, marks * (way == "played"))
        for (way, path), tone in zip(_averages(studies).items(), tones, strict=True)
    ]
    return charts.lines(range(len(series[0].values)), series)


def _other_values(studies: Sequence[Study]) -> dict[str, Value]:
    paths = _averages(studies)
    ends = {way: round(path[-1], 1) for way, path in paths.items()}
    return {**ends, "years": len(paths["played"]), "tables": len(studies)}


def _spending(studies: Sequence[Study], own: int | None = None) -> Chart:
    series = [Key(_word("chart.on_goals"), "teal"), Key(_word("chart.on_drm"), "gold")]
    rows = [
        (
            printed(minister.name),
            [[mean(s.spent(on_drm=drm, seat=seat) for s in studies) for drm in (False, True)]],
        )
        for seat, minister in enumerate(studies[0].nation.box.ministers)
    ]
    return charts.bars([Measure(_word("chart.spent"), series=series)], rows, strong=own)


def _who_paid(studies: Sequence[Study]) -> Slide:
    on_drm, on_goals = (sum(s.spent(on_drm=drm) for s in studies) for drm in (True, False))
    years = [study.first_drm for study in studies if study.first_drm]
    return _slide(
        "paid",
        "work",
        _spending(studies),
        share=on_drm / (on_drm + on_goals),
        buyers=len(years),
        year=median_low(years or [0]),
    )
