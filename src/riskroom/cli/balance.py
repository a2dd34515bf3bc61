"""riskroom balance"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli.many_games import (
    CORES,
    Games,
    Players,
    Scheduler,
    Seed,
    Workers,
    contender,
    interruptible,
)
from riskroom.cli.options import AsJson, EditionFile, GameName, Preset, Sets, read_sets, read_value
from riskroom.engine.errors import BadEdition

if TYPE_CHECKING:
    from riskroom.engine.editions import Edition


def balance(
    name: GameName,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=A,B,C", help="Values to try. Repeat it to try every combination."
        ),
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who plays well: expert by default, or a FILE.py."),
    ] = None,
    games: Games = 1000,
    seed: Seed = 0,
    players: Players = None,
    workers: Workers = CORES,
    scheduler: Scheduler = None,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Try several values of a setting, and flag what is unfair."""
    from riskroom.api.records import load_edition
    from riskroom.cli.terminal import progress_bar, show
    from riskroom.files.disk import check_writable, write_text
    from riskroom.games import find_game
    from riskroom.lab import balance as sweeping
    from riskroom.reports.balance_page import balance_page
    from riskroom.reports.lab_findings import variant_grid

    game, fixed = find_game(name), read_sets(sets)
    if report:
        check_writable(report, ".html", ".htm")

    def edition_with(changes: Mapping[str, object]) -> "Edition":
        return load_edition(game, preset, edition_file, {**fixed, **changes})

    good = contender(bot or ("expert" if "expert" in game.bots else game.hosting.bot))
    variants = sweeping.plan(game, edition_with, _read_sweep(vary or []), good, players, seed)
    total = games * sum(len(variant.trials) for variant in variants)
    with interruptible("sweep"), progress_bar("Playing", total) as advance:
        result = sweeping.run(
            game, variants, games, workers=workers, scheduler=scheduler, progress=advance
        )
    if report:
        given = [f"preset {preset}"] if preset else []
        given += [f"edition {edition_file.name}"] if edition_file else []
        write_text(report, balance_page(result, [*given, *(sets or [])]))
    if as_json:
        print(json.dumps(result.as_json()))
    else:
        for variant in result.variants:
            show(variant_grid(result, variant))


def _read_sweep(options: list[str]) -> dict[str, list[object]]:
    sweep: dict[str, list[object]] = {}
    for option in options:
        key, _, text = (part.strip() for part in option.partition("="))
        values = read_value(f"[{text}]")  # Commas inside a list or a table part nothing.
        if not isinstance(values, list):
            values = [read_value(each.strip()) for each in text.split(",") if each.strip()]
        if not (key and values):
            raise BadEdition(f"--vary takes KEY=A,B,C, such as rounds=8,10,12, not {option!r}")
        if key.lower() in sweep:
            raise BadEdition(f"--vary names {key} twice; give all its values at once")
        sweep[key.lower()] = values
    return sweep
