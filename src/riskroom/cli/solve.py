"""riskroom solve"""

import json
from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.options import AsJson, EditionFile, Preset, Sets, contest_edition


def solve(
    goal: Annotated[
        str,
        typer.Option("--for", metavar="beans|crises", help="The most beans, or the fewest crises."),
    ] = "beans",
    crisis_price: Annotated[
        float,
        typer.Option(metavar="BEANS", help="Count each crisis as the loss of this many beans."),
    ] = 0,
    entry: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save best play as a competition entry.")
    ] = None,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Work out exact best play, and what the forecast and DRR are worth."""
    from riskroom.cli.showing import show
    from riskroom.disk import write_text
    from riskroom.games import find_contest

    game, edition = contest_edition(preset, edition_file, sets)
    solution = find_contest(game.name).solve(edition, goal.lower(), crisis_price)
    if entry:
        write_text(entry, solution.entry)
    if as_json:
        print(json.dumps(solution.facts))
    else:
        for grid in solution.grids:
            show(grid)
