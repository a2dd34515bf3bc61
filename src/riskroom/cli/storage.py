"""The options that say which database a command uses."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from riskroom.store.location import Location

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where rooms are kept.", show_default="your data folder"
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="RISKROOM_DATABASE",
        help="Another database: sqlite:///FILE or postgresql://USER@HOST/NAME.",
    ),
]


def location_of(data: Path | None, database: str | None, *, create: bool = False) -> "Location":
    from platformdirs import user_data_path

    from riskroom.store.location import locate, make_folder

    data = data or user_data_path("riskroom", appauthor=False)
    if create and database is None:
        make_folder(data)
    return locate(data, database)
