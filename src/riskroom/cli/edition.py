"""riskroom edition"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli import series
from riskroom.cli.options import AsJson, GameName, Preset, Sets, WhichGame, read_sets
from riskroom.engine.errors import BadEdition, RiskroomError

if TYPE_CHECKING:
    from riskroom.authoring.game import Game
    from riskroom.authoring.messages import Message

MAX_MAP_MB = 256

edition = typer.Typer(no_args_is_help=True, help="Make your own edition of a game, and check it.")

File = Annotated[Path, typer.Argument(metavar="FILE", help="An edition.")]
Out = Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Base = Annotated[
    Path | None, typer.Option("--edition", metavar="FILE", help="Start from this edition.")
]


class WaterKind(StrEnum):
    auto = "auto"
    sea = "sea"
    river = "river"


class Compass(StrEnum):
    north = "north"
    east = "east"
    south = "south"
    west = "west"


class NoData(StrEnum):
    auto = "auto"
    sea = "sea"
    outside = "outside"


@edition.command()
def new(
    name: GameName,
    out: Out,
    example: Annotated[
        str | None, typer.Option(metavar="NAME", help="Start from an example, such as drought.")
    ] = None,
    preset: Preset = None,
    base: Base = None,
    sets: Sets = None,
    force: Force = False,
) -> None:
    """Write a commented edition, to change in any text editor."""
    from riskroom.editions.checking import playable
    from riskroom.editions.documents import rewrite
    from riskroom.editions.examples import edition_text
    from riskroom.engine.editions import changed_values
    from riskroom.games import find_game

    if example and base:
        raise BadEdition("start from --example or from --edition, not both")
    game, source, changes = find_game(name), str(base or "edition.toml"), read_sets(sets)
    text = _read(base) if base else edition_text(game, example)
    playable(game, text, source, preset, changes)
    changes = {**(game.presets[preset.lower()] if preset else {}), **changes}
    text = rewrite(text, changed_values(game.edition_type, text, source, changes))
    _write(out, text.encode(), force)
    print(f"Change it in a text editor, and then run: riskroom edition check {out}")


@edition.command()
def check(file: File, preset: Preset = None, as_json: AsJson = False) -> None:
    """Name each problem of an edition, or show how it plays."""
    from riskroom.cli.terminal import show
    from riskroom.editions.checking import game_of
    from riskroom.editions.review import review
    from riskroom.reports.grids import grid_of
    from riskroom.text.translating import Translator

    text = _read(file)
    game = game_of(text, str(file))
    found = review(game, text, str(file), preset)
    translate = Translator(edition=found.edition)
    grids = [grid_of(translate(each.title), each.chart, translate) for each in found.findings]
    if as_json:
        summary = {
            "game": game.name,
            "warnings": list(map(translate, found.warnings)),
            "preview": [{"title": g.title, "header": g.header, "rows": g.rows} for g in grids],
            "edition": found.edition.model_dump(mode="json"),
        }
        print(json.dumps(summary))
        return
    print(f"{file} is an edition of {game.title}, and bots played it to the end.")
    _tell(found.warnings, "Warning: ")
    for grid in grids:
        show(grid)


@edition.command("to-sheet")
def to_sheet(
    file: File,
    out: Annotated[Path, typer.Option(metavar="FILE", help="An .xlsx or .csv file.")],
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this table, such as events.")
    ] = None,
    force: Force = False,
) -> None:
    """Write an edition's cards to a spreadsheet. A CSV file holds one table."""
    from riskroom.editions.sheets import write_cards
    from riskroom.files.disk import check_writable

    check_writable(out, ".xlsx", ".csv")
    game, text = _well_formed(file)
    _write(out, write_cards(game, text, as_csv=out.suffix.lower() == ".csv", table=table), force)


@edition.command("from-sheet")
def from_sheet(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="An .xlsx or .csv file.")],
    base: Annotated[
        Path, typer.Option("--edition", metavar="FILE", help="The edition that the cards go into.")
    ],
    out: Out,
    force: Force = False,
) -> None:
    """Put a spreadsheet's cards into an edition."""
    from riskroom.editions.checking import playable
    from riskroom.editions.sheets import read_cards
    from riskroom.files.disk import read_bytes
    from riskroom.files.reading_sheets import MAX_MB

    game, text = _well_formed(base)
    text, notes = read_cards(game, text, read_bytes(sheet, MAX_MB), str(sheet))
    playable(game, text, f"{base} with the cards of {sheet}")
    _write(out, text.encode(), force)
    _tell(notes)


@edition.command("from-lcz")
def from_lcz(
    file: Annotated[Path, typer.Argument(metavar="MAP.tif", help="Local Climate Zones.")],
    out: Out,
    bbox: Annotated[
        str | None,
        typer.Option(
            metavar="W,S,E,N", help="The part to use, in degrees. By default, the largest town."
        ),
    ] = None,
    names: Annotated[
        str, typer.Option(metavar="A,B,...", help="The districts' names, from north to south.")
    ] = "",
    districts: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many districts. By default, six, or those of --boundaries."
        ),
    ] = None,
    boundaries: Annotated[
        Path | None, typer.Option(metavar="FILE.geojson", help="The city's own districts.")
    ] = None,
    name_property: Annotated[
        str, typer.Option(metavar="NAME", help="Which property of the boundaries names them.")
    ] = "",
    hex_size: Annotated[
        int | None,
        typer.Option(metavar="METRES", help="A hex's width. By default, it suits the town."),
    ] = None,
    downstream: Annotated[
        Compass | None,
        typer.Option(help="Which way rivers flow. By default, to the sea, or a guess."),
    ] = None,
    no_data: Annotated[
        NoData, typer.Option(help="What lies where the file has no data.")
    ] = NoData.auto,
    water: Annotated[WaterKind, typer.Option(help="What open water is.")] = WaterKind.auto,
    band: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The band that holds classes.")
    ] = None,
    preview: Annotated[
        Path | None,
        typer.Option(metavar="FILE.svg", help="Where to draw the map. By default, beside --out."),
    ] = None,
    which: WhichGame = None,
    base: Base = None,
    force: Force = False,
) -> None:
    """Make an edition from a city's map of Local Climate Zones."""
    from riskroom.authoring.editing import MapRequest, editing_of
    from riskroom.editions.maps import MAX_BOUNDARIES_MB, boundary_file, with_map
    from riskroom.editions.review import review
    from riskroom.files.disk import read_bytes

    game, text = _starting_from(base, which, lambda each: editing_of(each).from_map)
    preview = preview or out.with_name(f"{out.stem}.svg")
    if preview.suffix.lower() != ".svg" or preview == out:
        raise RiskroomError(f"{preview}: the picture needs a name of its own that ends in .svg")
    for target in (out, preview):
        _check_free(target, force)
    named = [name.strip() for name in names.split(",")] if names else []
    given = None
    if boundaries:
        data = read_bytes(boundaries, MAX_BOUNDARIES_MB)
        given = boundary_file(data, str(boundaries), name_property)
    elif name_property:
        raise RiskroomError("--name-property is a property of --boundaries, so give those too")
    request = MapRequest(
        _box(bbox), water.value, band, named, hex_size, districts, no_data.value, given
    )
    if downstream:
        request = replace(request, downstream=downstream.value)
    text, mapped = with_map(game, text, read_bytes(file, MAX_MAP_MB), str(file), request)
    found = review(game, text, str(out))
    _write(out, text.encode(), force)
    if picture := editing_of(game).picture:
        _write(preview, picture(found.edition).encode(), force)
    _tell(mapped.notes)
    _tell(found.warnings, "Warning: ")
    print("To change the area, hexes, districts or water, see --help.")


@edition.command("from-series")
def from_series(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A river's levels, or rainfall.")],
    event_at: Annotated[
        float,
        typer.Option(
            metavar="X", min=-1e12, max=1e12, help="The danger level, in the file's unit."
        ),
    ],
    out: Out,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which column, if there are several.")
    ] = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="What screens call the place.")] = "",
    unit: Annotated[
        str, typer.Option(metavar="TEXT", help="The unit, if the file does not say.")
    ] = "",
    date_order: series.DateOrder = None,
    decimal: series.Decimal = None,
    dates: series.Dates = None,
    station: series.Station = None,
    table: series.Tab = None,
    which: WhichGame = None,
    base: Base = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make an edition whose dice give a gauge's yearly odds."""
    from riskroom.authoring.editing import editing_of
    from riskroom.editions.places import with_place
    from riskroom.editions.review import review
    from riskroom.editions.series_upload import place_record, series_notes
    from riskroom.files.disk import write_bytes
    from riskroom.text.translating import Translator

    game, text = _starting_from(base, which, lambda each: editing_of(each).from_series)
    _check_free(out, force)
    with series.naming_options():
        read = series.read_file(file, date_order, decimal, dates, station, table)
        measured = read.column(column)
    record = place_record(read, measured, event_at, name, unit)
    text, made = with_place(game, text, record)
    notes, warnings = (
        [*series_notes(read, [measured]), *made],
        review(game, text, str(out)).warnings,
    )
    if not as_json:
        _write(out, text.encode(), force)
        _tell(notes)
        _tell(warnings, "Warning: ")
        return
    write_bytes(out, text.encode())
    summary = {
        "years": len(record.peaks),
        "event_years": [year for year, peak in record.peaks.items() if peak >= event_at],
        "part_years": record.part_years,
        "peaks": record.peaks,
        "column": measured.heading,
        "unit": record.unit,
        "notes": list(map(Translator(), notes)),
        "warnings": list(map(Translator(), warnings)),
    }
    print(json.dumps(summary))


def _starting_from(
    base: Path | None, which: str | None, suits: Callable[["Game"], object]
) -> tuple["Game", str]:
    from riskroom.editions.examples import edition_text
    from riskroom.games import built_in, find_game

    if base is None:
        game = built_in(suits) if which is None else find_game(which)
        return game, edition_text(game)
    game, text = _well_formed(base)
    if which is not None and find_game(which) is not game:
        raise RiskroomError(f"{base} is an edition of {game.name}, not of {which}")
    return game, text


def _box(text: str | None) -> tuple[float, float, float, float] | None:
    if text is None:
        return None
    try:
        west, south, east, north = map(float, re.split(r"[,;\s]+", text.strip()))
    except ValueError:
        example = "such as -0.95,41.6,-0.82,41.7"
        raise BadEdition(f"--bbox takes west, south, east and north, {example}") from None
    return west, south, east, north


def _read(file: Path) -> str:
    from riskroom.api.records import MAX_EDITION_MB
    from riskroom.files.disk import read_text

    return read_text(file, MAX_EDITION_MB, BadEdition)


def _well_formed(file: Path) -> tuple["Game", str]:
    from riskroom.editions.checking import game_of

    text = _read(file)
    game = game_of(text, str(file))
    game.edition(text=text, source=str(file))
    return game, text


def _check_free(out: Path, force: bool) -> None:
    from riskroom.files.disk import check_writable

    check_writable(out)
    if out.exists() and not force:
        raise RiskroomError(f"{out} already exists; choose another name, or add --force")


def _write(out: Path, data: bytes, force: bool) -> None:
    from riskroom.files.disk import write_bytes

    _check_free(out, force)
    write_bytes(out, data)
    print(f"Wrote {out}")


def _tell(messages: Iterable["Message"], prefix: str = "") -> None:
    from riskroom.text.translating import Translator

    for message in map(Translator(), messages):
        print(prefix + message)
