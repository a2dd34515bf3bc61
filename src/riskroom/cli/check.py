"""riskroom check"""

import json
from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.options import AsJson, EditionFile, Preset, Sets, WhichGame, contest_edition
from riskroom.engine.errors import RiskroomError


def check(
    entry: Annotated[
        Path, typer.Argument(metavar="ENTRY", help="A text file, or the name of a reference entry.")
    ],
    name: WhichGame = None,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Read an entry back, with its expected results and warnings."""
    from riskroom.cli.terminal import show
    from riskroom.competition.entrants import COLLECTIONS, Intake
    from riskroom.games import find_contest

    game, edition = contest_edition(preset, edition_file, sets, name)
    intake = Intake(find_contest(game.name))
    if entry.is_dir() or entry.suffix.lower() in (*COLLECTIONS, ".py"):
        raise RiskroomError(
            f"{entry}: check reads one entry in sentences; tournament takes the rest"
        )
    shipped = [
        each for each in intake.reference() if each.name == str(entry) and not entry.exists()
    ]
    intake.admit((shipped or intake.find([entry]))[0])
    if intake.rejected:
        raise RiskroomError(str(intake.rejected[0]))
    review = intake.contest.review(intake.entries[0].strategy, edition)
    warnings = list(map(str, review.warnings))
    notes = list(map(str, review.notes))
    if as_json:
        said = {"warnings": warnings, "words": review.words, "notes": notes}
        print(json.dumps(review.facts | said))
        return
    print("Your entry, as it will be played:", *review.words, sep="\n  ")
    if notes:
        print("\nHow it was read:", *notes, sep="\n  ")
    show(review.grid)
    print("\nWarnings:" if warnings else "\nNo warnings.", *warnings, sep="\n  ")
