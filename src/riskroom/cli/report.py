"""riskroom report and riskroom export"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.engine.errors import RiskroomError

if TYPE_CHECKING:
    from riskroom.api.downloads import Format
    from riskroom.api.plans import PlanFormat

Records = Annotated[
    list[Path], typer.Argument(metavar="RECORD", help="Games' records, or rooms' files.")
]
Names = Annotated[bool, typer.Option("--names", help="Give people's names, not only pseudonyms.")]


def report(
    records: Records,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="Where to write it.")],
    names: Names = False,
    lang: Annotated[str, typer.Option(metavar="L", help="Its language, such as es.")] = "en",
) -> None:
    """Write a debrief as one printable page, or compare rooms."""
    from riskroom.text import chosen

    _write(records, out, {".html": "html", ".htm": "html"}, names, chosen(lang))


def export(
    records: Records,
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="An .xlsx or .zip for tables, or a .geojson for a map."),
    ],
    names: Names = False,
    ids: Annotated[bool, typer.Option("--ids", help="Give people's participant ids.")] = False,
    plans: Annotated[
        bool, typer.Option("--plans", help="Write the tables' plans, to a .pdf or .geojson.")
    ] = False,
    lang: Annotated[str, typer.Option(metavar="L", help="The language of those plans.")] = "en",
) -> None:
    """Write tables for research, a built city's map, or plans."""
    if plans:
        _write_plans(records, out, lang)
        return
    _write(records, out, {".xlsx": "xlsx", ".zip": "zip", ".geojson": "geojson"}, names, ids=ids)


def _write_plans(records: Sequence[Path], out: Path, language: str) -> None:
    from riskroom.api.plans import filed_plans, written_plans
    from riskroom.api.records import read_room
    from riskroom.files.disk import check_writable, write_bytes
    from riskroom.text import chosen

    check_writable(out, ".pdf", ".geojson")
    language, rooms = chosen(language), filed_plans(list(map(read_room, records)))
    format: PlanFormat = "pdf" if out.suffix.lower() == ".pdf" else "geojson"
    write_bytes(out, written_plans(format, rooms, language))
    print(f"Wrote {out}")


def _write(
    records: Sequence[Path],
    out: Path,
    formats: dict[str, "Format"],
    names: bool,
    language: str = "en",
    *,
    ids: bool = False,
) -> None:
    from riskroom.api.downloads import MAX_ROOMS, written
    from riskroom.api.records import read_room
    from riskroom.files.disk import check_writable, write_bytes

    check_writable(out, *formats)
    if len(records) > MAX_ROOMS:
        raise RiskroomError(f"at most {MAX_ROOMS} rooms can go in one file")
    format, rooms = formats[out.suffix.lower()], list(map(read_room, records))
    write_bytes(out, written(format, rooms, names, language, ids))
    print(f"Wrote {out}")
    for path, room in zip(records, rooms, strict=True):
        if format == "html" and len(rooms) > 1 and not room.tables:
            note = f"{path} held a competition, which is left out: give it alone for its report"
            print(note, file=sys.stderr)
