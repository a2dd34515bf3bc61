"""The `riskroom` command. Each subcommand imports what it needs when it runs."""

import gc
import io
import sys
import warnings
from typing import Annotated

import typer

from riskroom.cli.backup import backup, restore
from riskroom.cli.balance import balance
from riskroom.cli.check import check
from riskroom.cli.edition import edition
from riskroom.cli.keys import keys
from riskroom.cli.kit import kit
from riskroom.cli.language import language
from riskroom.cli.replay import replay
from riskroom.cli.report import export, report
from riskroom.cli.rules import rules
from riskroom.cli.serve import serve
from riskroom.cli.set_up import set_up
from riskroom.cli.simulate import simulate
from riskroom.cli.solve import SolveCommand, solve
from riskroom.cli.tournament import tournament
from riskroom.cli.trigger import trigger
from riskroom.engine.errors import RiskroomError, RunFailed

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # The boxed help shows a switch as if it took a value: --json <bool>.
)
for command in (serve, rules, replay, report, export, check, solve, tournament, simulate, balance):
    app.command(cls=SolveCommand if command is solve else None)(command)
app.command()(trigger)
app.command("print")(kit)
app.command("set-up")(set_up)
app.add_typer(edition, name="edition")
app.add_typer(language, name="language")
app.add_typer(keys, name="keys")
app.command()(backup)
app.command()(restore)


def _show_version(asked: bool) -> None:
    if asked:
        from riskroom._version import __version__

        print(f"riskroom {__version__}")
        raise typer.Exit


@app.callback()
def _riskroom(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Run, study and adapt serious games on disaster and climate risk."""


def main() -> None:
    gc.set_threshold(20_000)  # At the default, collections take a fifth of a command's start.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Names must not crash an old Windows console.
            stream.reconfigure(errors="backslashreplace")
    warnings.formatwarning = lambda message, *where, **more: f"riskroom: {message}\n"
    try:
        app(prog_name="riskroom")
    except RiskroomError as error:
        print(f"riskroom: {error}", file=sys.stderr)
        sys.exit(1 if isinstance(error, RunFailed) else 2)
