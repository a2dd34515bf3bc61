"""riskroom solve"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from riskroom.cli.options import (
    AsJson,
    EditionFile,
    Preset,
    Sets,
    WhichGame,
    contest_edition,
    contest_game,
)
from riskroom.engine.errors import RiskroomError

if TYPE_CHECKING:
    from riskroom.authoring.game import Game


class SolveCommand(TyperCommand):
    """Its help ends with each game's goals. Games are loaded only if help is asked for."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from riskroom.games import find_game, game_names

        usual = contest_game(None)
        others = (game for game in map(find_game, game_names()) if game.contest and game != usual)
        self.epilog = "\n\n".join(_goals(game, game == usual) for game in (usual, *others))
        super().format_help(ctx, formatter)


def _goals(game: "Game", usual: bool) -> str:
    from riskroom.games import find_contest

    contest = find_contest(game.name)
    goals = ", or ".join(
        f"--for {goal} (the {'fewest' if goal == contest.HARM else 'most'})"
        for goal in contest.scores(game.edition())
    )
    which = f"{game.title} ({'the default' if usual else f'--game {game.name}'})"
    return f"{which}: {goals}. Its harm is {contest.HARM}."


def solve(
    goal: Annotated[
        str | None,
        typer.Option(
            "--for", metavar="GOAL", help="One of the goals below. By default, the first."
        ),
    ] = None,
    crisis_price: Annotated[
        float,
        typer.Option(
            "--crisis-price",
            "--harm-price",
            metavar="N",
            help="Count each unit of harm as the loss of this much of the goal.",
        ),
    ] = 0,
    entry: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save best play as a competition entry.")
    ] = None,
    name: WhichGame = None,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Work out exact best play for a strategy competition."""
    from riskroom.cli.terminal import show
    from riskroom.files.disk import write_text
    from riskroom.games import find_contest

    game, edition = contest_edition(preset, edition_file, sets, name)
    contest = find_contest(game.name)
    goals = {each.lower(): each for each in contest.scores(edition)}
    wanted = next(iter(goals)) if goal is None else goal.lower()
    if wanted not in goals:
        raise RiskroomError(
            f"best play is for {' or for '.join(goals.values())}, not for {wanted!r}"
        )
    solution = contest.solve(edition, goals[wanted], crisis_price)
    if entry:
        write_text(entry, solution.entry)
    if as_json:
        print(json.dumps(solution.facts))
    else:
        for grid in solution.grids:
            show(grid)
