"""What the commands that play many games share."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from riskroom.lab.experiments import Contender

_MAX_WORKERS = 61
_usable = getattr(os, "sched_getaffinity", None)
CORES: int = min(_MAX_WORKERS, len(_usable(0)) if _usable else os.cpu_count() or 1)

Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed = Annotated[int, typer.Option(metavar="S", help="Decides the dice.")]
Players = Annotated[
    int | None,
    typer.Option(metavar="P", min=1, help="How many players, if not the edition's number."),
]
Workers = Annotated[
    int,
    typer.Option(
        metavar="W",
        min=1,
        max=_MAX_WORKERS,
        help="How many processes. The result is the same with any number.",
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on this Dask cluster, with the same result."),
]


@contextmanager
def interruptible(what: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print(f"riskroom: the {what} was interrupted, and has no result", file=sys.stderr)
        raise


def contender(name: str) -> "Contender":
    """One of the game's own bots, or a Python file."""
    from riskroom.files.disk import read_text
    from riskroom.lab.experiments import Contender
    from riskroom.lab.programs import Program

    if name.lower().endswith(".py"):
        return Contender(name, Program(read_text(name, 1)))
    return Contender(name.lower(), name)
