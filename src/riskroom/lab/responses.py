"""A sheet of form responses: who said what, with each person's latest counting."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from riskroom.engine.errors import RiskroomError
from riskroom.lab.spreadsheets import Sheet, readings
from riskroom.rooms.directory import clean_text, folded

_HEADER_ROWS = 30
_NAME = re.compile(r"\b(name|names|nickname|surname|nombre|nom)\b")
_WHO = re.compile(r"^(student|participant|player|person|author|team|group|who)\b")
_STRATEGY = re.compile(r"\b(strategy|strategies|entry|estrategia|stratégie)\b")
_NOT_THEIRS = re.compile(
    r"\b(strategy|entry|school|class|course|teacher|organi[sz]ation|company)\b"
)
_ABOUT_IT = re.compile(r"\b(name|title|id|no|number|date|time|why|score|feedback|points)\b")
_TIME = re.compile(r"\b(timestamp|completion time|submitted|submission (date|time)|date)\b")
_EMAIL = re.compile(r"\b(e ?mail|username)\b")
_STAMP = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})"
    r"(?:[ t,]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*(?:([ap])\.?\s?m)?)?"
)


@dataclass(frozen=True, slots=True)
class Response:
    row: int
    name: str
    text: str
    fault: str | None
    """Why the row cannot be trusted."""
    email: str
    time: str


@dataclass(frozen=True, slots=True)
class Columns:
    """Headings to use, where the sheet leaves doubt."""

    name: str | None = None
    strategy: str | None = None


def read_responses(path: Path, columns: Columns) -> tuple[list[Response], list[str]]:
    """The responses that count, in the order in which people first answered, and warnings."""
    found = [
        (sheet, at) for sheet in readings(path) if (at := _header_row(sheet, columns)) is not None
    ]
    if not found:
        raise RiskroomError(
            f"{path}, line 1: no row has headings for both a name and a strategy. "
            "Add them, or give --name-column and --strategy-column"
        )
    sheet, at = max(found, key=lambda each: len(each[0].rows[each[1]]))
    if sheet.fault:
        raise RiskroomError(f"{path}, {sheet.fault}")
    try:
        responses = _responses(sheet.rows, at, columns)
    except RiskroomError as error:
        raise RiskroomError(f"{path}, row {at + 1}: {error}") from None

    people = _by_person(responses)
    times = _times(responses)
    counted, warnings = [], []
    if len(found) > 1 and path.suffix.lower().startswith(".xls"):
        warnings.append(f"{path}: several sheets hold responses; only one was read")
    bid_columns = [
        cell for cell in sheet.rows[at] if re.match(r"(\w+ ){0,2}bids?\b", _heading(cell))
    ]
    warnings += [
        f"{path}: the column {cell[:40]!r} is not read; bids go in the strategy"
        for cell in bid_columns
    ]
    for own in people:
        choices = {max(own, key=lambda each: (order[each.row], each.row)) for order in times}
        latest = choices.pop() if len(choices) == 1 else own[-1]
        counted.append(latest)
        if len(own) > 1:
            rows = ", ".join(str(each.row) for each in own)
            warnings.append(
                f"{path}: {latest.name} answered in rows {rows}; only row {latest.row} counts"
            )
    return counted, warnings


def _by_person(responses: Sequence[Response]) -> list[list[Response]]:
    """By name. Namesakes are told apart only by different e-mail addresses."""
    addresses: defaultdict[str, set[str]] = defaultdict(set)
    for each in responses:
        addresses[folded(each.name)] |= {each.email} - {""}
    people: defaultdict[object, list[Response]] = defaultdict(list)
    for each in responses:
        name = folded(each.name)
        address = each.email if len(addresses[name]) > 1 or not name else ""
        people[(name, address) if name or address else each.row].append(each)
    return list(people.values())


def _heading(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", cell)
    return " ".join(re.findall(r"[^\W_]+", folded(clean_text(spaced))))


def _candidates(row: Sequence[str], columns: Columns) -> tuple[list[int], list[int]]:
    """The columns that may hold names, and those that may hold strategies."""
    headings = [_heading(cell[:300]) for cell in row]

    def where(given: str | None, *tests: re.Pattern[str], unless: re.Pattern[str]) -> list[int]:
        if given is not None:
            return [at for at, heading in enumerate(headings) if heading == _heading(given)]
        found = [
            [at for at, heading in enumerate(headings) if test.search(heading)] for test in tests
        ]
        best = [[at for at in each if not unless.search(headings[at])] for each in found]
        return next(filter(None, best + found), [])

    names = where(columns.name, _NAME, _WHO, unless=_NOT_THEIRS)
    strategies = where(columns.strategy, _STRATEGY, unless=_ABOUT_IT)
    if len(strategies) == 1:
        return [at for at in names if at not in strategies], strategies
    return names, [at for at in strategies if at not in names]


def _header_row(sheet: Sheet, columns: Columns) -> int | None:
    """The first that could be, unless it is a wordy title over one that plainly is."""
    rows = sheet.rows[:_HEADER_ROWS]
    found = {at: each for at, row in enumerate(rows) if all(each := _candidates(row, columns))}
    plain = (
        at
        for at, (names, strategies) in found.items()
        if all(
            re.fullmatch(r"(your )?[a-z]+", _heading(rows[at][each[0]]))
            for each in (names, strategies)
        )
    )
    return next(plain, min(found, default=None))


def _responses(rows: list[list[str]], at: int, columns: Columns) -> list[Response]:
    header = rows[at]
    headings = list(map(_heading, header))
    body = {
        number: [*row, *[""] * (len(header) - len(row))]
        for number, row in enumerate(rows[at + 1 :], start=at + 2)
        if any(map(str.strip, row)) and row != header
    }

    def filled(candidates: list[int]) -> list[int]:
        return [
            each for each in candidates if any(row[each].strip() for row in body.values())
        ] or candidates[:1]

    names, strategies = map(filled, _candidates(header, columns))
    in_parts = all(
        re.search(r"\b(first|given|last|family|surname)\b", headings[each]) for each in names
    )
    for option, doubtful in (("name", [] if in_parts else names), ("strategy", strategies)):
        if len(doubtful) > 1:
            which = " and ".join(repr(header[each][:40]) for each in doubtful)
            raise RiskroomError(
                f"both {which} could be the {option}; choose with --{option}-column"
            )

    def cell(row: list[str], test: re.Pattern[str]) -> str:
        found = (
            row[each]
            for each, heading in enumerate(headings)
            if test.search(heading) and each not in strategies
        )
        return next(found, "").strip().lower()

    spilt = "the row has more cells than there are headings; put its text in quotation marks"
    return [
        Response(
            row=number,
            name=clean_text(" ".join(row[each] for each in names)),
            text=row[strategies[0]],
            fault=spilt if any(map(str.strip, row[len(header) :])) else None,
            email=email if "@" in (email := cell(row, _EMAIL)) else "",
            time=cell(row, _TIME),
        )
        for number, row in body.items()
    ]


def _times(responses: Sequence[Response]) -> list[dict[int, datetime]]:
    """Each way of reading all the rows' times: 1/2 may be in January or February."""
    readings = []
    for day_first in (True, False):
        try:
            readings.append({each.row: _time(each.time, day_first) for each in responses})
        except ValueError:
            continue
    return readings


def _time(text: str, day_first: bool) -> datetime:
    found = _STAMP.match(text)
    if found is None:
        raise ValueError(text)
    a, b, c, hour, minute, second = (int(each or 0) for each in found.groups()[:6])
    year, month, day = (a, b, c) if len(found[1]) == 4 else (c, b, a) if day_first else (c, a, b)
    hour = hour % 12 + 12 * (found[7] == "p") if found[7] else hour
    return datetime(year or 2000, month, day, hour, minute, second)
