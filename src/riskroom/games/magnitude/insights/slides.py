"""The debrief of Magnitude, and each table's own story."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from riskroom.authoring import MessageValue, Text, charts, printed, say
from riskroom.authoring.charts import TONES, Chart, Key, Measure, Series, Tone, crowd, rounded
from riskroom.authoring.insights import MessageGroup, Played, Slide, mean, named
from riskroom.games.magnitude.box import best_score
from riskroom.games.magnitude.insights.study import Study

_MAX_FAINT_LINES = 80
_MAX_LINES = 6


_word, _slide = MessageGroup("magnitude").say, MessageGroup("magnitude").slide


def slides(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    in_order = sorted(tables, key=lambda table: (not table.ranked, -table.study.nation.score))
    studies = [table.study for table in in_order]
    yield _side_by_side(in_order)
    if any(study.spending or study.hits for study in studies):
        yield _paths(in_order)
    if any(study.nation.drm for study in studies):
        yield _worth(in_order)
    compared = [table.study for table in in_order if table.ranked] or studies
    if years := max(len(study.nation.scores) for study in compared):
        longest = [study for study in compared if len(study.nation.scores) == years]
        yield _slide(
            "others",
            "why",
            _others(longest),
            **_other_values(longest),
            left_out=len(compared) - len(longest),
            unranked=len(compared) < len(studies),
        )
    if any(each.price for study in studies for each in study.spending):
        yield _who_paid(studies)


def story(table: Played[Study], seat: int) -> Iterator[Slide]:
    study = table.study
    if study.nation.scores:
        yield _slide("own_others", "why", _others([study]), **_other_values([study]))
    if any(each.price for each in study.spending):
        yield _slide(
            "own_spending",
            "why",
            _spending([study], seat),
            drm=len(study.nation.drm),
            own=study.spent(on_drm=True, seat=seat),
            cost=study.spent(on_drm=True),
            saved=study.saved,
            averted=study.averted,
        )


def _labelled(tables: Sequence[Played[Study]]) -> Iterator[tuple[Text, Study]]:
    any_ranked = any(table.ranked for table in tables)
    for table in tables:
        view = table.study.nation
        nation = printed(view.box.nations[view.nation].name) if view.nation else "?"
        label = named(
            _word("chart.nation", number=table.teams[0] + 1, nation=nation), table.names.values()
        )
        unranked = any_ranked and not table.ranked
        yield say("chart.unranked", label=label) if unranked else label, table.study


def _side_by_side(tables: Sequence[Played[Study]]) -> Slide:
    """They come in the room's order, and those that it does not rank last."""
    measures = [
        Measure(_word("measure.score")),
        Measure(_word("measure.drm"), tone="blue"),
        Measure(_word("measure.cards_lost"), tone="coral"),
    ]
    ranked = [table for table in tables if table.ranked]
    field = "all" if len(ranked) == len(tables) else "some" if ranked else "none"
    rows = [
        (label, [study.nation.score, len(study.nation.drm), study.lost])
        for label, study in _labelled(tables)
    ]
    best, lucks = tables[0].study, [_luck(table.study) for table in tables]
    box = best.nation.box
    return _slide(
        "nations",
        "happened",
        crowd(charts.bars(measures, rows)),
        tables=len(tables),
        field=field,
        sharing=sum(table.study.nation.score == best.nation.score for table in ranked or tables),
        score=best.nation.score,
        most=best_score(box),
        drm=len(best.nation.drm),
        lost=best.lost,
        one_deck=all(len(set(cards) - {None}) <= 1 for cards in zip_longest(*lucks)),
        uneven=len({len(table.study.nation.scores) for table in tables}) > 1,
    )


def _luck(study: Study) -> tuple[str | None, ...]:
    return study.nation.nation, *(strike.card for strike in study.nation.strikes)


def _path(study: Study, scores: Sequence[float]) -> list[float]:
    """With the score before the first year."""
    box = study.nation.box
    return [len(box.goals) * box.level_points[0], *scores]


def _paths(tables: Sequence[Played[Study]]) -> Slide:
    crowded = len(tables) > _MAX_LINES
    series = []
    first, *others = _labelled(tables)
    if (count := len(others)) > _MAX_FAINT_LINES:
        others = [
            others[at * (count - 1) // (_MAX_FAINT_LINES - 1)] for at in range(_MAX_FAINT_LINES)
        ]
        first = say("chart.some_lines", label=first[0], shown=len(others), others=count), first[1]
    for place, (label, study) in enumerate([first, *others]):
        faint = crowded and place > 0
        tone: Tone = "grey" if faint else TONES[place]
        series.append(Series(label, _path(study, study.scores), tone, study.setbacks, faint))
    studies = [table.study for table in tables]
    return _slide(
        "paths",
        "happened",
        charts.lines(range(max(len(each.values) for each in series)), series),
        tables=len(tables),
        strikes=sum(study.hits for study in studies),
        setbacks=sum(len(study.setbacks) for study in studies),
        lost=sum(study.lost for study in studies),
        lucky=any(map(_was_at_risk, studies)),
        midway=any(study.scores != study.nation.scores for study in studies),
    )


def _was_at_risk(study: Study) -> bool:
    """A card was turned, from a pile that could strike the nation."""
    view = study.nation
    hazards = view.box.nations[view.nation].hazards if view.nation and view.strikes else ()
    return any(card.hazard in hazards for card in view.box.disasters.values())


def _worth(tables: Sequence[Played[Study]]) -> Slide:
    studies = [table.study for table in tables]
    measures = [
        Measure(_word("chart.drm_cost"), tone="blue"),
        Measure(_word("chart.averted"), tone="green"),
    ]
    rows = [(label, [each.spent(on_drm=True), each.averted]) for label, each in _labelled(tables)]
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
    marks = studies[0].setbacks if len(studies) == 1 else []
    series = [
        Series(_word(f"way.{way}"), _path(studies[0], path), tone, marks * (way == "played"))
        for (way, path), tone in zip(_averages(studies).items(), tones, strict=True)
    ]
    return charts.lines(range(len(series[0].values)), series)


def _other_values(studies: Sequence[Study]) -> dict[str, MessageValue]:
    paths = _averages(studies)
    ends = {way: rounded(path[-1]) for way, path in paths.items()}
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
        share=rounded(on_drm / (on_drm + on_goals), "percent"),
        buyers=len(years),
        others=len(studies) - len(years),
        year=min(years, default=0),
        latest=max(years, default=0),
        together=len(set(years)) == 1,
        bonus=studies[0].nation.box.priority_bonus > 0,
    )
