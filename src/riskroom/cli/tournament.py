"""riskroom tournament"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli.many_games import CORES, Scheduler, Workers, interruptible
from riskroom.cli.options import AsJson, EditionFile, Preset, Sets, WhichGame, contest_edition
from riskroom.engine.errors import RiskroomError

if TYPE_CHECKING:
    from riskroom.authoring.contest import Tournament


_DEFAULT_WORKERS = min(4, CORES)


def tournament(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH", help="Entries: files, folders, zips, or sheets of responses."
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100_000,
    seed: Annotated[int, typer.Option(metavar="S", help="Decides the dice and the seating.")] = 0,
    workers: Workers = _DEFAULT_WORKERS,
    scheduler: Scheduler = None,
    reference: Annotated[
        bool, typer.Option("--reference", help="Add the reference entries.")
    ] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")
    ] = None,
    lang: Annotated[
        str, typer.Option(metavar="L", help="The report's language, such as es.")
    ] = "en",
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write the results as a table.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Save one game, for replay.")
    ] = None,
    record_game: Annotated[
        int, typer.Option(metavar="N", min=0, help="Which game to save, from 0.")
    ] = 0,
    name_column: Annotated[
        str | None, typer.Option(metavar="HEADING", help="Which column of a sheet has the names.")
    ] = None,
    strategy_column: Annotated[
        str | None, typer.Option(metavar="HEADING", help="Which column of a sheet has the entries.")
    ] = None,
    trust_python: Annotated[
        bool,
        typer.Option(
            "--trust-python", help="Run .py entries, with all your rights on this computer."
        ),
    ] = False,
    name: WhichGame = None,
    python_seconds: Annotated[
        float,
        typer.Option(metavar="S", min=0.1, max=86_400, help="The time limit of a .py entry."),
    ] = 5,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Let strategies meet over many games, and rank them."""
    from riskroom.cli.terminal import progress_bar
    from riskroom.competition import rankings
    from riskroom.competition import tournament as running
    from riskroom.competition.entrants import Intake
    from riskroom.competition.field import Field
    from riskroom.competition.submissions import Columns
    from riskroom.files.disk import check_writable, write_text
    from riskroom.games import find_contest
    from riskroom.text import chosen

    game, edition = contest_edition(preset, edition_file, sets, name)
    language = chosen(lang)
    given = [path.resolve() for path in paths or []]
    for output in filter(None, (report, csv, record)):
        check_writable(output)
        if output.resolve() in given:
            raise RiskroomError(
                f"{output} is already in use here; choose another name for the output"
            )
        given.append(output.resolve())
    if record and record_game >= games:
        raise RiskroomError(
            f"there is no game {record_game}: games are numbered from 0 to {games - 1}"
        )

    intake = Intake(
        find_contest(game.name), trust_python, Columns(name_column, strategy_column), python_seconds
    )
    submissions = intake.find(paths or []) + (intake.reference() if reference else [])
    if not submissions:
        raise RiskroomError(
            "\n".join(
                [
                    "no entries were found: give files, a folder, a sheet or --reference",
                    *intake.warnings,
                ]
            )
        )
    with progress_bar("Reading entries", len(submissions)) as advance:
        for done, submission in enumerate(submissions, start=1):
            intake.admit(submission)
            advance(done)
    if not intake.entries:
        raise running.nothing_to_rank(intake.rejected)
    field = Field(game.name, edition, intake.entries, seed)
    with interruptible("tournament"), progress_bar("Playing", games) as advance:
        result, field, failed = running.run(
            field,
            games,
            workers=workers,
            scheduler=scheduler,
            progress=advance,
            python_seconds=python_seconds,
        )

    rejected = intake.rejected + failed
    notes = [*(f"Left out: {each}" for each in rejected), *intake.warnings]
    summary = rankings.as_json(result) | {
        "rejected": [
            {
                "name": each.name,
                "source": each.source,
                "line": each.error.line,
                "cause": each.error.cause,
                "suggestions": each.error.suggestions,
            }
            for each in rejected
        ],
        "warnings": intake.warnings,
    }
    if report:
        from riskroom.competition.report import left_out as why_left_out
        from riskroom.competition.report import tournament_page
        from riskroom.text.translating import Translator

        refused = [why_left_out(each.source, each.error) for each in rejected]
        translate = Translator(language, edition)
        write_text(report, tournament_page(result, translate, notes=[*refused, *intake.notes]))
    if csv:
        left_out = [(each.name, str(each.error).partition("\n")[0]) for each in rejected]
        write_text(csv, rankings.as_csv(result, left_out, intake.contacts))
    if record:
        write_text(record, field.match(record_game).record().to_json())
        seats = [field.entries[entry].name for entry in field.seats(record_game, 1)[:, 0]]
        summary["recorded"] = {"game": record_game, "seats": seats}
        notes.append(f"Game {record_game} is in {record}. Its seats, from 0: {', '.join(seats)}")
    if as_json:
        print(json.dumps(summary))
    else:
        _show(result)
    for note in notes:
        print(note, file=sys.stderr)


def _show(result: "Tournament") -> None:
    from riskroom.cli.terminal import show, terminal
    from riskroom.competition import rankings

    print(f"Entries: {len(result.entrants)}. Games: {result.games:,}. Seed: {result.seed}.")
    for ranking in rankings.rankings(result):
        show(rankings.grid(result, ranking))
    for text in (
        *(each.finding for each in result.histograms.values()),
        *rankings.findings(result),
    ):
        terminal().print(f"\n{text}")
