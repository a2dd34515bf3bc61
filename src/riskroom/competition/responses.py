"""A sheet of form responses: who said what, with each person's latest counting."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress, islice, pairwise
from pathlib import Path

from riskroom.authoring.messages import Message, say
from riskroom.competition.people import Response, latest_of_each
from riskroom.competition.response_columns import ColumnRoles, Header, find_headers, layout_of
from riskroom.competition.submissions import (
    MAX_NAME,
    Columns,
    IntakeNote,
    Received,
    Submission,
    Unreadable,
)
from riskroom.engine.errors import RiskroomError
from riskroom.files.dates import Timestamp, date_readings
from riskroom.files.documents import cell_text, document_text
from riskroom.files.folders import ZIP, File
from riskroom.files.headings import Holds, is_nobody, name_columns
from riskroom.files.progress import counted
from riskroom.files.reading_sheets import MAX_MB, Sheet, readings
from riskroom.files.spelling import any_of, plain, words
from riskroom.rooms.cleaning import clean_text, folded

SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_MAX_FLAWS = 20
_BIDS = any_of(
    "^(\\w+ ){0,2}(bids?|ofertas?|pujas?|mises?|enchères?|lances?|(ال)?مزايدة)",
    "^(\\w+ ){0,2}(zabuni|tawaran|penawaran|দর)",
)
_UNFINISHED = any_of(
    "in progress|never submitted|not (yet )?(submitted|started)|no submission|overdue$|abandoned",
    "draft|incomplete|unfinished|en (curso|progreso)|nunca",
    "sin (entrega|finalizar)|borrador|atrasado$",
    "en cours|jamais|en retard$|brouillon|pas de travail|em (progresso|andamento|curso)|rascunho",
    "nenhum envio|قيد|لم|جاري?|مسودة|غير مكتملة?",
    "sedang berlangsung|belum|tidak pernah|draf|inaendelea|rasimu|চলমান|খসড়া",
)
_AVERAGE = any_of(
    "(overall|group) average|promedio general|moyenne (globale|générale)",
    "média (geral|global)|متوسط (ال)?(عام|كلي)|rata rata keseluruhan",
)


def read_responses(file: File, columns: Columns) -> Received:
    """Raises Unreadable or BadFile."""
    source, data = file.source, file.read(MAX_MB)
    header, *others = find_headers(source, readings(Path(source), data, mend=True), columns)
    tabs = [
        each
        for each in others
        if data.startswith(ZIP) and (each.strategies or each.said == header.said)
    ]
    if not tabs:
        return _read(source, header)
    received = _read(f"{source} [{header.sheet.name}]", header)
    for tab in tabs:  # Each may be a class, or only a copy or summary of the first.
        place = f"{source} [{tab.sheet.name}]"
        more = _read(place, tab) if tab.said == header.said else None
        known = {folded(each.name) for each in received.submissions}
        if more and 2 * sum(folded(each.name) in known for each in more.submissions) <= len(
            more.submissions
        ):
            received.submissions += more.submissions
            received.notes += more.notes
        else:
            received.notes.append(
                IntakeNote("left_out", say("console.intake.other_tab", file=place))
            )
    return received


def is_sheet(file: File) -> bool:
    """Excel saves "Unicode text" as a .txt, with tabs between the cells."""
    if file.suffix != ".txt":
        return file.suffix in SHEETS
    with suppress(RiskroomError):
        lines = document_text(file).split("\n")
        if sum("\t" in line for line in lines) > 1:
            sheet = Sheet([line.split("\t") for line in lines])
            header = find_headers(file.source, [sheet], Columns())[0]
            labels = any(":" in cell for cell in header.cells)
            return bool(header.strategies and name_columns(header.kinds)) and not labels
    return False


def _read(source: str, header: Header) -> Received:
    if header.sheet.fault:
        raise Unreadable(
            say("console.intake.quotes", file=source, row=str(len(header.sheet.rows) + 1))
        )
    layout = layout_of(source, header)
    notes = [*_about_columns(source, header, layout), *_about_flaws(source, header, layout)]

    finished = []
    for each in _responses(header, layout):
        if _AVERAGE.fullmatch(words(each.name)) or not (each.label or each.text or each.fault):
            continue
        if _is_unfinished(header.body[each.row], layout):
            notes.append(
                IntakeNote(
                    "unfinished", say("console.intake.unfinished", source=_source(source, each))
                )
            )
        else:
            finished.append(each)
    latest, about_people = latest_of_each(source, finished)
    submissions = [
        Submission(
            each.label or f"row {each.row}",
            _source(source, each),
            each.text,
            each.fault,
            email=each.email,
            id=each.id,
        )
        for each in latest
    ]
    return Received(submissions, notes + about_people)


def _source(file: str, response: Response) -> Message:
    row, name = str(response.row), response.label[:MAX_NAME]
    if name:
        return say("console.intake.row", file=file, row=row, name=name)
    return say("console.intake.nameless_row", file=file, row=row)


def _about_columns(file: str, header: Header, layout: ColumnRoles) -> Iterator[IntakeNote]:
    for at, said in enumerate(header.said):
        if _BIDS.search(said) and at != layout.strategy:
            heading = header.cells[at][:40]
            yield IntakeNote(
                "left_out", say("console.intake.bid_column", file=file, heading=heading)
            )
    if layout.guessed:
        heading = header.cells[layout.strategy][:40]
        yield IntakeNote(
            "uncertain", say("console.intake.only_question", file=file, heading=heading)
        )
    if not (layout.names or _key_columns(header, layout)) and layout.where(None):
        yield IntakeNote("uncertain", say("console.intake.no_names", file=file))


def _about_flaws(file: str, header: Header, layout: ColumnRoles) -> Iterator[IntakeNote]:
    """One person's odd answer stops nobody else's. A strategy that is too long is refused later."""
    flaws = (f for f in header.sheet.flaws if not (f.length and f.column - 1 == layout.strategy))
    for flaw in islice(flaws, _MAX_FLAWS):
        heading = "".join(header.cells[flaw.column - 1 : flaw.column]).strip()[:40]
        where = {"file": file, "row": str(flaw.row), "heading": heading or str(flaw.column)}
        if flaw.length is None:
            yield IntakeNote("uncertain", say("console.intake.nul", **where))
        else:
            message = say("console.intake.long_cell", length=flaw.length, **where)
            yield IntakeNote("uncertain", message)


def _is_unfinished(row: Sequence[str], layout: ColumnRoles) -> bool:
    if any(_UNFINISHED.search(words(row[at][:100])) for at in layout.where(Holds.STATE)):
        return True
    started, ended = layout.where(Holds.STARTED), layout.where(Holds.FINISHED)
    return (
        bool(started and ended)
        and bool(row[started[0]].strip("- "))
        and (
            row[ended[0]].strip() == "-"
            or not (row[ended[0]].strip() or row[layout.strategy].strip("- "))
        )
    )


def _counts_responses(header: Header, layout: ColumnRoles, at: int) -> bool:
    """Whether a column called just "ID" numbers the responses, as in Microsoft Forms."""
    cells = header.column(at)
    if len(set(cells)) < len(cells) or not all(map(_number, cells)):
        return False
    if layout.where(Holds.ATTEMPT) or "section id" in header.said:  # Canvas numbers its people.
        return False
    numbers = list(map(int, cells))
    from_one = min(numbers) == 1 and all(a < b for a, b in pairwise(numbers))
    return from_one or (at == 0 and bool(layout.where(Holds.STARTED)))


def _key_columns(header: Header, layout: ColumnRoles) -> list[int]:
    own = [at for at in layout.where(Holds.BARE_ID) if not _counts_responses(header, layout, at)]
    return [*layout.where(Holds.STUDENT_ID, Holds.LOGIN), *own, *layout.where(Holds.EMAIL)]


def _number(cell: str) -> int | None:
    return int(cell) if cell.isdecimal() and len(cell) < 19 else None


def _order(header: Header, layout: ColumnRoles) -> list[Sequence[Sequence[Timestamp | int | None]]]:
    """Each sign of when the rows were sent, surest first, in each way that it can be read."""

    def numbers(columns: Sequence[int]) -> list[Sequence[Sequence[int | None]]]:
        return [[list(map(_number, header.column(at)))] for at in columns]

    ended = layout.where(Holds.FINISHED)[:1] or layout.where(Holds.DATE)[-1:]
    sent = list(map(header.column, layout.where(Holds.CHANGED)[:1] + ended))
    latest = [
        next((cell for cell in cells if cell.strip("-")), "") for cells in zip(*sent, strict=True)
    ]
    started = [header.column(at) for at in layout.where(Holds.STARTED)[:1]]
    counters = [at for at in layout.where(Holds.BARE_ID) if _counts_responses(header, layout, at)]
    return [
        *numbers(layout.where(Holds.ATTEMPT)),
        *map(date_readings, [latest] * bool(sent) + started),
        # A hand-made list may number its rows too, so only a form's numbers tell.
        *numbers(counters * bool(started)),
    ]


def _names(header: Header, layout: ColumnRoles) -> list[list[str]]:
    """Each column of whole names. One account that many people used does not come first."""
    found = [
        [
            ""
            if is_nobody(name := clean_text(" ".join(part for part in parts if part != "-")))
            else name
            for parts in zip(*map(header.column, columns), strict=True)
        ]
        for columns in layout.names
    ]

    def is_shared(names: list[str]) -> bool:
        beside = (set(compress(others, names)) for others in found)
        return max(map(len, beside)) >= 3 * len(set(filter(None, names)))

    return sorted(found, key=is_shared)


def _responses(header: Header, layout: ColumnRoles) -> Iterator[Response]:
    names, order, keys = (
        _names(header, layout),
        _order(header, layout),
        _key_columns(header, layout),
    )
    emails, groups = layout.where(Holds.EMAIL), layout.where(Holds.GROUP)
    ids = layout.where(Holds.STUDENT_ID, Holds.LOGIN, Holds.BARE_ID)
    for index, (number, row) in enumerate(counted("reading", header.body.items())):
        given = {at: clean_text(row[at]) for at in (*ids, *emails) if not is_nobody(row[at])}
        given = {at: cell for at, cell in given.items() if at in ids or "@" in cell}
        own_names = [column[index] for column in names]
        spilt = any(map(str.strip, row[len(header.sheet.rows[header.at]) :]))
        text = row[layout.strategy]
        yield Response(
            row=number,
            name=next(filter(None, own_names), ""),
            text="" if text.strip() == "-" else cell_text(text),
            fault=say("console.intake.spilt") if spilt else None,
            email=next((given[at].lower() for at in emails if at in given), ""),
            id=next((given[at] for at in ids if at in given), ""),
            keys=tuple(_key(given.get(at, "")) for at in keys),
            details=tuple(map(words, [*own_names[1:], *(row[at] for at in groups)])),
            order=tuple(tuple(reading[index] for reading in sign) for sign in order),
        )


def _key(cell: str) -> str:
    """A spreadsheet may have turned 0042 into 42 or 42.0, and a long number into 2.0E+11."""
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", cell):
        return ""
    number = re.fullmatch(r"0*(\d+)(\.0)?", plain(cell))
    return number[1] if number else folded(cell).replace(" ", "")
