"""The rows of a CSV or Excel file, however it was saved."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from riskroom.disk import read_bytes
from riskroom.engine.errors import RiskroomError
from riskroom.engine.reading import decode

MAX_MB = 10
MAX_UNPACKED_MB = 60
MAX_ROWS = 20_000
MAX_COLUMNS = 200


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: list[list[str]]
    fault: str | None = None
    """Why the rows stop short of the file's end."""


def readings(path: Path, data: bytes | None = None) -> Iterator[Sheet]:
    """Each sheet of a workbook, or a text file cut at each likely delimiter. The caller picks."""
    data = read_bytes(path, MAX_MB) if data is None else data
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RiskroomError(
            f"{path}: this is an old or locked Excel file; save it as .xlsx or .csv"
        )
    for sheet in (
        _workbook(path, data) if data.startswith(b"PK\x03\x04") else _delimited(decode(data))
    ):
        if len(sheet.rows) > MAX_ROWS and any(map(any, sheet.rows[-100:])):
            raise RiskroomError(f"{path}: a sheet has at most {MAX_ROWS:,} rows")
        yield sheet


def _delimited(text: str) -> Iterator[Sheet]:
    for delimiter in ",;\t|":
        rows: list[list[str]] = []
        reader = csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            for row in islice(reader, MAX_ROWS + 1):
                rows.append(row)
        except csv.Error as error:
            yield Sheet(rows, f"row {len(rows) + 1}: its quotation marks do not pair up ({error})")
        else:
            yield Sheet(rows)


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    def text(cell: object) -> str:
        if isinstance(cell, datetime):
            return cell.isoformat(" ", "seconds")
        return "" if cell is None else unescape(str(cell))

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > MAX_UNPACKED_MB * 2**20
        ):
            raise ValueError(f"it unpacks to more than {MAX_UNPACKED_MB} MB")
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = []
            for sheet in book.worksheets[:20]:
                sheet.reset_dimensions()  # Exporters misstate them.
                rows = islice(sheet.iter_rows(values_only=True), MAX_ROWS + 1)
                if sheet.sheet_state == "visible":
                    found.append(Sheet([list(map(text, row[:MAX_COLUMNS])) for row in rows]))
            return found
    except Exception as error:  # A damaged workbook can fail in any of its XML.
        raise RiskroomError(f"{path}: cannot be read as an Excel workbook: {error}") from None
