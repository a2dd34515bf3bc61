"""The options that answer a series' questions, for any command that reads one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.engine.errors import RiskroomError

if TYPE_CHECKING:
    from riskroom.files.series import Measurements, SeriesTopic


def _answer(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=f"If the file is ambiguous: {help}")


DateOrder = Annotated[str | None, _answer("ORDER", "day-first or month-first, as in 01/02/2020.")]
Decimal = Annotated[str | None, _answer("MARK", "point or comma, as in 1,234.")]
Dates = Annotated[str | None, _answer("COLUMN", "which column has the dates.")]
Station = Annotated[str | None, _answer("NAME", "which station's or parameter's rows to read.")]
Tab = Annotated[str | None, _answer("NAME", "which of a workbook's tabs, or a file's tables.")]


def read_file(
    file: Path,
    date_order: str | None,
    decimal: str | None,
    dates: str | None,
    station: str | None,
    table: str | None,
) -> "Measurements":
    from riskroom.files.disk import read_bytes
    from riskroom.files.series import MAX_MB, read_series

    given: dict[SeriesTopic, str | None] = {
        "date_order": date_order,
        "decimal": decimal,
        "dates": dates,
        "station": station,
        "table": table,
    }
    answers = {topic: answer for topic, answer in given.items() if answer is not None}
    return read_series(str(file), read_bytes(file, MAX_MB), answers)


@contextmanager
def naming_options(column: str = "column") -> Iterator[None]:
    """A question is asked as an error, which names the option that answers it."""
    from riskroom.files.series import UnclearSeries

    try:
        yield
    except UnclearSeries as unclear:
        topic = unclear.question.topic
        option = column if topic == "column" else topic.replace("_", "-")
        raise RiskroomError(f"{unclear}, with --{option}") from None
