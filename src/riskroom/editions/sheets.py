"""An edition's tables of cards, out to a spreadsheet and back."""

import difflib
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from riskroom.authoring.editing import editing_of
from riskroom.authoring.game import Game
from riskroom.authoring.insights import Row
from riskroom.authoring.messages import Complaint, Message, printed, say
from riskroom.editions import cells
from riskroom.editions.cells import Column
from riskroom.editions.documents import rewrite, values_of
from riskroom.editions.shapes import FieldShape, shape_at
from riskroom.engine.causes import because, cause_of, together
from riskroom.engine.editions import Edition, card_label, field_name
from riskroom.engine.errors import BadEdition
from riskroom.engine.faults import problems
from riskroom.files import reading_sheets
from riskroom.files.writing_sheets import ExportTable, csv_text, workbook
from riskroom.games import find_game, game_names
from riskroom.text.translating import Translator

MAX_CARDS = 1000
_MAX_TITLE_ROWS = 20
_MAX_PROBLEMS = 40


def card_tables(game: Game, table: str | None = None) -> Sequence[str]:
    tables = editing_of(game).tables
    if not tables:
        raise BadEdition(f"{game.title} has no cards")
    if table is not None and table.lower() not in tables:
        raise BadEdition(f"there is no table {table!r}; the tables are {', '.join(tables)}")
    return tables if table is None else [table.lower()]


def write_cards(game: Game, text: str, *, as_csv: bool = False, table: str | None = None) -> bytes:
    """A workbook with a sheet for each table. A CSV file holds only the first."""
    values, sheets = values_of(text), {}
    for name in card_tables(game, table):
        cards = values.get(name, [])
        found = list(cells.columns(shape_at(game.edition_type, [name, 0]), cards))
        sheets[name] = ExportTable(
            dict.fromkeys(map(cells.heading, found), ""),
            [
                {cells.heading(each): cells.cell_of(cells.value_at(card, each)) for each in found}
                for card in cards
            ],
            to_read=True,
        )
    if not as_csv:
        return workbook(sheets | dict(_in_words(game, game.edition(text=text), list(sheets))))
    first = next(iter(sheets.values()))
    return csv_text(list(first.columns), first.rows).encode()


def _in_words(
    game: Game, edition: Edition, tables: Sequence[str]
) -> Iterator[tuple[str, ExportTable]]:
    """No heading is a field's, so these sheets are passed over when the workbook comes back."""
    translate = Translator(edition=edition)
    for name, grid in editing_of(game).in_words(edition).items():
        if name in tables:
            note = f"To read only: change cards in the sheet {name}"
            header = [note, *map(translate, grid.columns)]
            lines = ([row.label, *(cell.text for cell in row.cells)] for row in grid.rows)
            rows: list[Row] = [dict(zip(header, map(translate, x), strict=True)) for x in lines]
            yield f"{name} in words", ExportTable(dict.fromkeys(header, ""), rows, to_read=True)


@dataclass(frozen=True, slots=True)
class _Table:
    """A sheet, read as one of the edition's tables."""

    name: str
    sheet: reading_sheets.Sheet
    header: int
    columns: list[Column | None]
    fit: tuple[int, int, int]


def read_cards(game: Game, text: str, data: bytes, source: str) -> tuple[str, list[Message]]:
    """The edition with the sheets' cards in place of its own, and what that changed.

    A column that a sheet lacks keeps its values. A card that it lacks is removed.
    """
    values = values_of(text)
    notes: list[Message] = []
    places: dict[str, list[int]] = {}
    for table in _tables(game, values, data, source):
        old = _by_label(values.get(table.name, []))
        rows = dict(_cards(game, table, old, f"{source}, {table.name}"))
        places[table.name], new = list(rows), _by_label(list(rows.values()))
        if rows or table.name in values:
            values[table.name] = list(rows.values())
        added, removed = len(new.keys() - old.keys()), len(old.keys() - new.keys())
        changed = sum(old[label] != new[label] for label in old.keys() & new.keys())
        if added or changed or removed:
            counts = {"added": added, "changed": changed, "removed": removed}
            notes.append(say("console.edition.cards_read", table=table.name, **counts))
        headings = zip(table.sheet.rows[table.header], table.columns, strict=False)
        if unread := [heading[:40] for heading, column in headings if heading and not column]:
            notes.append(say("console.edition.unread", columns=", ".join(unread)))
    try:
        game.edition_type.model_validate(values)
    except ValidationError as error:
        lines = []
        for path, cause in problems(error)[:_MAX_PROBLEMS]:
            line = cause.of(field_name(values, path)).at(source)
            if len(path) > 1 and path[0] in places and isinstance(path[1], int):
                field = cells.heading(tuple(path[2:]))
                line = cause.of(field) if field else Complaint(f"this card {cause}", *cause.said)
                line = line.at(f"{source}, {path[0]}", row=places[str(path[0])][path[1]])
            lines.append(line)
        raise BadEdition(together(lines)) from None
    return rewrite(text, values), notes or [say("console.edition.cards_same")]


def _by_label(cards: Sequence[Any]) -> dict[str, Any]:
    return {card_label(card, index): card for index, card in enumerate(cards)}


def _key(shape: FieldShape) -> Column:
    return ("id",) if "id" in shape["properties"] else ("number",)


def _tables(game: Game, values: dict[str, Any], data: bytes, source: str) -> list[_Table]:
    names, found = card_tables(game), []
    is_workbook, sheets = data.startswith(b"PK"), list(reading_sheets.readings(Path(source), data))
    if owner := _other_game(game, values, sheets):
        english = f"these are cards of {owner.title}, but the edition is one of {game.title}"
        raise BadEdition(because(english, "console.fault.other_game", game=owner.title).at(source))
    for number, sheet in enumerate(sheets, start=1):
        if table := _best_reading(game, values, sheet):
            found.append(table)
        elif is_workbook and (stray := _headless(game, names, sheet)):
            cause = because("it needs an id or number column", "console.fault.no_cards")
            place = Complaint(f"{source}, sheet {number}", printed(f"{source}, {sheet.name}"))
            raise BadEdition(cause.at(place, row=stray))
    if not found:
        english = (
            "no table of cards was found. One starts with a row of headings, "
            "such as id or number, and name"
        )
        raise BadEdition(because(english, "console.fault.no_cards").at(source))
    if not is_workbook:  # These are one text, cut at different delimiters.
        return [max(found, key=lambda table: table.fit)]
    for name in names:
        if sum(table.name == name for table in found) > 1:
            raise BadEdition(
                because(
                    f"two sheets hold {name}; delete or hide one", "console.fault.twice", name=name
                ).at(source)
            )
    return found


def _best_reading(game: Game, values: dict[str, Any], sheet: reading_sheets.Sheet) -> _Table | None:
    names = editing_of(game).tables
    readings = (each for name in names for each in _readings(game, name, values, sheet))
    return max(readings, key=lambda table: table.fit, default=None)


def _other_game(
    game: Game, values: dict[str, Any], sheets: Sequence[reading_sheets.Sheet]
) -> Game | None:
    """One that knows more of the headings or the cards than this game, and no fewer of either."""

    def fit(which: Game, own: dict[str, Any]) -> tuple[int, int]:
        tables = [table for sheet in sheets if (table := _best_reading(which, own, sheet))]
        return sum(each.fit[0] for each in tables), sum(each.fit[1] for each in tables)

    ours = fit(game, values)
    for other in map(find_game, game_names()):
        if other is not game and editing_of(other).tables:
            theirs = fit(other, other.edition().model_dump())
            if theirs != ours and theirs[0] >= ours[0] and theirs[1] >= ours[1]:
                return other
    return None


def _headless(game: Game, names: Sequence[str], sheet: reading_sheets.Sheet) -> int | None:
    """The row that looks like the headings of cards, in a sheet that cannot be read as any."""
    for number, row in enumerate(sheet.rows[:_MAX_TITLE_ROWS], start=1):
        for name in names:
            shape = shape_at(game.edition_type, [name, 0])
            if sum(bool(cells.column_named(shape, cell)) for cell in row) > 2:
                return number
    return None


def _readings(
    game: Game, name: str, values: dict[str, Any], sheet: reading_sheets.Sheet
) -> Iterator[_Table]:
    shape, labels = shape_at(game.edition_type, [name, 0]), _by_label(values.get(name, []))
    for header, row in enumerate(sheet.rows[:_MAX_TITLE_ROWS]):
        columns = [cells.column_named(shape, cell) for cell in row[: reading_sheets.MAX_COLUMNS]]
        known = sum(map(bool, columns))
        if _key(shape) in columns and known > 1:
            at = columns.index(_key(shape))
            same = sum("".join(each[at : at + 1]).strip().lower() in labels for each in sheet.rows)
            yield _Table(name, sheet, header, columns, (known, same, -len(shape["properties"])))
            return


def _cards(
    game: Game, table: _Table, old: dict[str, Any], source: str
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each card, with the number of its row."""
    if table.sheet.fault:
        cause = because(table.sheet.fault.partition(": ")[2], "console.ids.fault.quotes")
        raise BadEdition(cause.at(source, row=len(table.sheet.rows) + 1))
    shape, headings = shape_at(game.edition_type, [table.name, 0]), table.sheet.rows[table.header]
    _check_headings(shape, table, list(old.values()), source)
    shapes = {c: shape_at(game.edition_type, [table.name, 0, *c]) for c in table.columns if c}
    rows = [
        (number, row)
        for number, row in enumerate(table.sheet.rows, start=1)
        if number > table.header + 1 and "".join(row).strip() and row != headings
    ]
    if len(rows) > MAX_CARDS:
        raise BadEdition(
            because(
                f"a table has at most {MAX_CARDS:,} cards", "console.fault.too_many", most=MAX_CARDS
            ).at(source)
        )
    faults = []
    for number, row in rows:
        read: dict[Column, Any] = dict.fromkeys(shapes)
        for at, cell in enumerate(row):
            column = table.columns[at] if at < len(table.columns) else None
            try:
                if column:
                    read[column] = cells.read_cell(shapes[column], cell)
                elif cell.strip() and not "".join(headings[at : at + 1]).strip():
                    english = f"{cell[:40]!r} is under no heading"
                    cause = because(english, "console.fault.no_heading", value=cell[:40])
                    faults.append(cause.at(source, row=number))
            except ValueError as error:
                faults.append(
                    cause_of(error).of(cells.heading(column or ())).at(source, row=number)
                )
        card = deepcopy(old.get(str(read[_key(shape)]), {}))
        for column, value in read.items():
            was = cells.cell_of(cells.value_at(card, column))
            if value != (None if was is None else cells.read_cell(shapes[column], str(was))):
                cells.put(card, column, value)
        if "text" in shape.get("required", ()):
            card.setdefault("text", "")
        cells.complete(shape, card)
        yield number, card
    if faults:
        raise BadEdition(together(faults[:_MAX_PROBLEMS]))


def _check_headings(shape: FieldShape, table: _Table, cards: list[Any], source: str) -> None:
    """A column of notes is passed over, but not one that looks like a slip of the keyboard."""
    absent = [cells.heading(c) for c in cells.columns(shape, cards) if c not in table.columns]
    for heading, column in zip(table.sheet.rows[table.header], table.columns, strict=False):
        if column and table.columns.count(column) > 1:
            name = cells.heading(column)
            cause = because(f"there are two columns for {name}", "console.fault.twice", name=name)
            raise BadEdition(cause.at(source, row=table.header + 1))
        if not column and (
            close := difflib.get_close_matches(heading[:80].lower(), absent, 1, 0.75)
        ):
            name = heading[:40]
            cause = because(f"no column is called {name!r}", "console.fault.unknown", name=name)
            raise BadEdition(cause.did_you_mean(close[0]).at(source, row=table.header + 1))
