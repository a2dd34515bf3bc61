"""riskroom language"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.options import AsJson
from riskroom.engine.errors import RiskroomError

language = typer.Typer(no_args_is_help=True, help="Add or correct a language with a spreadsheet.")


@language.command("to-sheet")
def to_sheet(
    code: Annotated[
        str, typer.Argument(metavar="CODE", help="Such as ny or pt-MZ, or mis if it has none.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.xlsx", help="Where to write the sheet.")],
    name: Annotated[
        str, typer.Option(metavar="NAME", help="The language's name, in that language.")
    ] = "",
) -> None:
    """Write every text beside its English. Fill the sheet in, and upload it in the console."""
    from riskroom.files import disk
    from riskroom.text.sheet_reading import blank, usual_name
    from riskroom.text.sheet_writing import language_sheet

    translation = blank(code, name)
    translation.name = translation.name or usual_name(translation.code)
    disk.check_writable(out, ".xlsx")
    disk.write_bytes(out, language_sheet(translation))
    print(f"Wrote {out}. Its first row says how to fill it in.", file=sys.stderr)


@language.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="As .xlsx, .ods or .csv.")],
    as_json: AsJson = False,
) -> None:
    """Name a sheet's broken rows, or say how much is filled in."""
    from riskroom.files.disk import read_bytes
    from riskroom.files.reading_sheets import MAX_MB
    from riskroom.text.sheet_reading import coverage, read_language

    read = read_language(str(file), read_bytes(file, MAX_MB))
    if read.problems:
        raise RiskroomError("\n".join(read.problems))
    found = coverage(read.onto(None))
    if as_json:
        print(json.dumps(asdict(found) | {"unused": read.unused}))
        return
    done = "corrected" if found.corrects else "filled in"
    print(f"{found.name} ({found.code}): {found.filled:,} of {found.rows:,} rows are {done}.")
    if not found.corrects:
        print(f"Of those to do first: {found.first_filled} of {found.first_rows}.")
    if found.to_check:
        print(f"Rows whose English has changed since this sheet was made: {found.to_check:,}.")
    if read.unused:
        print(f"Rows that match no text, and are not used: {read.unused:,}.")
