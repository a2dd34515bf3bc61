"""riskroom trigger"""

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli import series
from riskroom.cli.options import AsJson
from riskroom.engine.errors import RiskroomError

if TYPE_CHECKING:
    from riskroom.text.translating import Translator
    from riskroom.triggers.evidence import Cases, Evidence, TriggerTally, TriggerTerms
    from riskroom.triggers.findings import TriggerFindings


def trigger(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Past forecasts beside what happened.")
    ],
    observed: Annotated[str, typer.Option(metavar="COLUMN", help="The column of what happened.")],
    forecast: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN",
            help="The column of forecasts. Without one, see how often each level was reached.",
        ),
    ] = None,
    event_at: Annotated[
        float | None,
        typer.Option(metavar="X", help="An event is X or more. Omit it for a column of 1 and 0."),
    ] = None,
    cost: Annotated[
        float | None, typer.Option(metavar="C", help="The cost of acting once.")
    ] = None,
    loss: Annotated[
        float | None, typer.Option(metavar="L", help="The loss from an event met unprepared.")
    ] = None,
    event_below: Annotated[
        bool, typer.Option("--event-below", help="An event is X or less, as in a drought.")
    ] = False,
    act_below: Annotated[
        bool, typer.Option("--act-below", help="Act on a forecast of the level or less.")
    ] = False,
    source: Annotated[str, typer.Option(metavar="TEXT", help="Where the data came from.")] = "",
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")
    ] = None,
    lang: Annotated[str, typer.Option(metavar="L", help="A language, such as es.")] = "en",
    as_json: AsJson = False,
    date_order: series.DateOrder = None,
    decimal: series.Decimal = None,
    dates: series.Dates = None,
    station: series.Station = None,
    table: series.Tab = None,
) -> None:
    """Find the cheapest level of a forecast at which to act."""
    from pydantic import ValidationError

    from riskroom.files.disk import check_writable, write_text
    from riskroom.games import built_in
    from riskroom.reports.trigger_page import trigger_page
    from riskroom.text import chosen
    from riskroom.text.translating import Translator
    from riskroom.triggers.cases import cases_of
    from riskroom.triggers.evidence import TriggerTerms
    from riskroom.triggers.findings import findings
    from riskroom.triggers.scoring import NoEventLevel
    from riskroom.triggers.slider import evidence

    if forecast is not None and (cost is None or loss is None):
        raise RiskroomError("--forecast needs --cost and --loss, such as --cost 1 --loss 4")
    if report:
        check_writable(report, ".html", ".htm")
    translate = Translator(chosen(lang))
    try:
        terms = TriggerTerms(
            event_at=event_at,
            cost=cost or 0,
            loss=loss or 0,
            event_below=event_below,
            act_below=act_below,
            source=source,
        )
    except ValidationError as error:
        fault = error.errors()[0]
        raise RiskroomError(f"--{fault['loc'][0]}: {fault['msg']}".replace("_", "-")) from None
    with series.naming_options(column="forecast and --observed"):
        read = series.read_file(file, date_order, decimal, dates, station, table)
        columns = [read.column(name) for name in (forecast, observed) if name is not None]
    for note in (*read.notes, *(note for column in columns for note in column.notes)):
        print(f"riskroom: {file}: {note}", file=sys.stderr)
    cases = replace(cases_of(read, forecast, observed), file=file.name)
    try:
        weighed = evidence(cases, terms)
    except NoEventLevel as error:
        raise RiskroomError(f"{error}: give it with --event-at") from None
    game = built_in(lambda game: "early_action" in game.parts)
    found = findings(weighed, game.part("early_action").outcomes(game.edition()))
    if report:
        write_text(report, trigger_page(found, translate))
    if as_json:
        warnings = list(map(translate, found.warnings))
        print(json.dumps(_facts(cases, terms, weighed) | {"warnings": warnings}))
    else:
        _tell(found, translate)


def _facts(cases: "Cases", terms: "TriggerTerms", weighed: "Evidence") -> dict[str, object]:
    """Unlike the slider's round levels, these are the forecast's own values."""
    from riskroom.triggers.scoring import Scoring

    if cases.forecast is None:
        levels = [{"at": stop.at, "passed": stop.reached} for stop in weighed.stops]
        return {"cases": weighed.cases, "step": weighed.step, "levels": levels}
    scoring = Scoring(cases, terms)
    found = scoring.comparison()
    return {
        "cases": weighed.cases,
        "triggers": list(map(_row, scoring.triggers())),
        **asdict(found),
        "best": _row(found.best),
        "unseen": found.unseen and _row(found.unseen),
    }


def _row(tally: "TriggerTally") -> dict[str, object]:
    rates = {"hit_rate": tally.hit_rate, "false_alarm_ratio": tally.false_alarm_ratio}
    return {name: getattr(tally, name) for name in tally.__dataclass_fields__} | rates


def _tell(found: "TriggerFindings", translate: "Translator") -> None:
    from riskroom.authoring.contest import Grid
    from riskroom.cli.terminal import show
    from riskroom.reports.trigger_page import levels

    table, t = levels(found), translate.message
    rows = [[row.label, *(cell.text for cell in row.cells)] for row in table.rows]
    header = t("early.level"), *map(translate, table.columns)
    notes = [*found.about, *(() if found.prices else found.warnings)]
    spoken = tuple(tuple(map(translate, row)) for row in rows)
    show(Grid(t("early.kit.levels"), header, spoken, " ".join(map(translate, notes))))
    if found.prices:
        ways = tuple((translate(way.label), translate(way.figure)) for way in found.yardsticks)
        told = "\n".join(map(translate, [found.prices, *found.verdicts, *found.warnings]))
        show(Grid(t("early.page.costs"), ("", t("early.kit.cost")), ways, told))
