"""Entries from files, folders and response sheets."""

import csv
import io
from datetime import datetime

import openpyxl
import pytest

from riskroom.engine.errors import RiskroomError
from riskroom.games.predictions import contest
from riskroom.lab.intake import Intake
from riskroom.lab.responses import Columns

CAREFUL, BOLD = "Bid 2 for the forecast.\nIf the die is 5 or more, prepare.", "Never prepare."
HEADER = ["Timestamp", "Your name", "What is your strategy?"]
ROWS = [["2026-03-01 10:00:00", "Zoë", CAREFUL], ["2026-03-01 10:05:00", "لاعب", BOLD]]
MEANT = {"Zoë": contest.read(CAREFUL), "لاعب": contest.read(BOLD)}


def gather(*paths, **options):
    intake = Intake(contest, **options)
    for submission in intake.find(paths):
        intake.admit(submission)
    return intake


def strategies(intake):
    return {entry.name: entry.strategy for entry in intake.entries}


def sheet(tmp_path, rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    (tmp_path / "responses.csv").write_bytes(text.getvalue().encode(encoding))
    return tmp_path / "responses.csv"


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([HEADER, *ROWS], {}),
        ([HEADER, *ROWS], {"encoding": "utf-8-sig", "delimiter": ";"}),
        ([HEADER, *ROWS], {"encoding": "utf-16", "delimiter": "\t"}),
        ([["Strategy competition, by name"], [], HEADER, ["", "", ""], *ROWS, HEADER], {}),
        (
            [["sep=;"], ["STRATEGY", "NAME"], *([row[2], row[1]] for row in ROWS)],
            {"delimiter": ";"},
        ),
        (
            [
                ["Name", "Your name", "Strategy name", "Strategy"],
                *(["", row[1], "x", row[2]] for row in ROWS),
            ],
            {},
        ),
        ([["Entry ID", "student_name", "entry_text"], *([7, *row[1:]] for row in ROWS)], {}),
        ([["Name", "Name2", "Strategy"], *(["", *row[1:]] for row in ROWS)], {}),
        ([["School name", "Student", "Strategy"], *(["Hill", *row[1:]] for row in ROWS)], {}),
        ([["Teacher's email", *HEADER[1:]], *(["t@example.org", *row[1:]] for row in ROWS)], {}),
        (
            [
                ["Name of class: 7B", "Strategy competition"],
                ["Name", "Strategy"],
                *(r[1:] for r in ROWS),
            ],
            {},
        ),
    ],
    ids=[
        "plain",
        "semicolons",
        "utf-16",
        "title",
        "reordered",
        "forms",
        "database",
        "name2",
        "school",
        "teacher",
        "class",
    ],
)
def test_ordinary_sheets_read_alike(tmp_path, rows, options):
    intake = gather(sheet(tmp_path, rows, **options))
    assert (strategies(intake), intake.rejected, intake.warnings) == (MEANT, [], [])


def test_a_workbook_reads_like_its_csv(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    responses = book.create_sheet("Responses")
    for row in [
        ["Class 4"],
        HEADER,
        [datetime(2026, 3, 2), "Zoë", CAREFUL.replace("\n", "_x000D_\n")],
    ]:
        responses.append(row)
    responses.append([datetime(2026, 3, 1), "zoë", BOLD])
    responses.append([datetime(2026, 3, 1), *ROWS[1][1:]])
    book.save(tmp_path / "responses.xlsx")
    assert strategies(gather(tmp_path / "responses.xlsx")) == MEANT


@pytest.mark.parametrize(
    ("times", "row"),
    [
        (["", ""], 3),
        (["2026-03-02 09:00", "2026-03-01 10:00"], 2),
        (["3/1/2026 1:00:00 PM", "3/1/2026 11:00:00 AM"], 2),
        (["2026/03/01 1:05:00 p.m. GMT", "2026/03/01 9:05:00 a.m. GMT"], 2),
        (["13.02.2026 09:00", "01.03.2026 09:00"], 3),
        (["01/03/2026 09:00", "02/01/2026 09:00"], 3),
    ],
    ids=["untimed", "newest first", "am and pm", "a.m. and p.m.", "day first", "either order"],
)
def test_a_persons_latest_response_counts_with_a_warning(tmp_path, times, row):
    intake = gather(
        sheet(tmp_path, [HEADER, [times[0], "Zoë", CAREFUL], [times[1], " ZOË ", BOLD]])
    )
    assert list(strategies(intake).values()) == [contest.read(CAREFUL if row == 2 else BOLD)]
    assert intake.warnings[0].endswith(f"answered in rows 2, 3; only row {row} counts")


def test_namesakes_with_their_own_addresses_both_enter(tmp_path):
    rows = [
        ["Email", "Name", "Strategy"],
        ["a@example.org", "Zoë", BOLD],
        ["b@example.org", "Zoë", BOLD],
    ]
    assert list(strategies(gather(sheet(tmp_path, rows)))) == ["Zoë", "Zoë (2)"]


def test_an_address_given_once_makes_no_second_person_and_bid_columns_are_not_passed_over(tmp_path):
    rows = [
        ["Email", "Name", "DRR bid", "Strategy"],
        ["a@example.org", "Zoë", 1, CAREFUL],
        ["", "Zoë", 1, BOLD],
    ]
    intake = gather(sheet(tmp_path, rows))
    assert strategies(intake) == {"Zoë": contest.read(BOLD)}
    assert "'DRR bid' is not read" in intake.warnings[0]


def test_bad_rows_are_named_and_the_rest_stand(tmp_path):
    file = tmp_path / "responses.csv"
    file.write_text("Name,Strategy\nA,Never prepare\nB,If round 1, prepare\nC,\nD,Pray\n")
    intake = gather(file)
    assert list(strategies(intake)) == ["A"]
    said = [str(each).removeprefix(f"{file}, ") for each in intake.rejected]
    starts = [
        "row 3 (B): the row has more cells",
        "row 4 (C), line 1: the entry is empty",
        "row 5 (D), line 1",
    ]
    assert [text[: len(start)] for text, start in zip(said, starts, strict=True)] == starts


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"Who,Plan\nA,Wait\n", "--strategy-column"),
        ("a.csv", b"Name,Strategy 1,Strategy 2\nA,Wait,Prepare\n", "row 1: both 'Strategy 1' and"),
        ("a.csv", b'Name,Strategy\nA,"Wait\nB,Prepare\n', "row 2: its quotation marks"),
        (
            "a.csv",
            b"Name,Strategy\n" + b"".join(b"P%d,Wait\n" % n for n in range(1001)),
            "at most 1,000 entries",
        ),
        ("a.csv", b"x" * (10 * 2**20 + 1), "limit of 10 MB"),
        ("a.xlsx", b"PK\x03\x04 and no more", "cannot be read as an Excel workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
    ],
    ids=range(7),
)
def test_a_sheet_that_cannot_be_trusted_is_refused_whole(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RiskroomError, match=cause):
        gather(tmp_path / name)


def test_columns_can_be_named(tmp_path):
    file = sheet(tmp_path, [["Quién", "Plan"], *(row[1:] for row in ROWS)])
    assert strategies(gather(file, columns=Columns("quién", "PLAN"))) == MEANT


def test_a_folder_gives_its_text_files_once_each_and_says_what_it_left(tmp_path):
    files = {
        "b.TXT": BOLD,
        "a.txt": CAREFUL,
        "a.md": BOLD,
        "README.md": "x",
        ".DS_Store": "x",
        "c.docx": "x",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-16")
    (tmp_path / "d.txt").write_bytes(b"{\\rtf1 Never prepare.}")
    intake = gather(tmp_path, tmp_path / "b.TXT")
    assert list(strategies(intake)) == ["a", "a (2)", "b"]
    assert [each.error.cause for each in intake.rejected] == [
        "this is a word processor's file; save it as plain text"
    ]
    assert "c.docx: left out" in intake.warnings[0]
