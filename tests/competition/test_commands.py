"""`check`, `solve` and `tournament`, and failures that users of similar tools reported."""

import csv
import json
import os
import re
from pathlib import Path

import pytest

from riskroom.games.predictions import contest
from tests.support.commands import answer, complaint, cut_short, run, run_here
from tests.support.size import SOAK, soak

EXAMPLE = Path(__file__).parents[2] / "examples" / "grudge.py"
PROGRAM = """
import random
from riskroom.games.predictions import Bid, Prepare, Wait

asked = 0

def strategy(view, legal, rng):
    global asked
    asked += 1
    print("thinking")
    for _ in range({draws}):
        rng.random(), random.random()
    if view.phase.endswith("_bid"):
        return Bid(0)
    return Prepare() if {when} and Prepare() in legal else Wait()
"""


@pytest.fixture
def folder(tmp_path):
    entries = tmp_path / "entries"
    entries.mkdir()
    for name in ("copycat", "never-prepare", "builder"):
        (entries / f"{name}.txt").write_text(contest.reference()[name])
    return entries


def test_check_reads_an_entry_back(tmp_path):
    (tmp_path / "mine.txt").write_bytes(
        "1. bid two on the forecast\r\n2. if die>4 prepare".encode("utf-8-sig")
    )
    found = answer("check", tmp_path / "mine.txt")
    assert (found["bids"]["forecast"], found["bids"]["drr"], len(found["warnings"])) == (2, 0, 0)
    assert found["expected"]["forecast"]["beans"] == pytest.approx(5.0469, abs=5e-5)
    assert (
        "If the die is more than 4, then take early action."
        in run_here("check", tmp_path / "mine.txt").stdout
    )
    assert answer("check", "always-prepare", "--set", "beans=12")["expected"][
        "drr"
    ] == pytest.approx({"beans": 2, "crises": 0})


def test_check_refuses_with_the_file_line_and_suggestions(tmp_path):
    (tmp_path / "vague.txt").write_text("Bid 1 for DRR.\nIf it looks wet, prepare.")
    said = complaint("check", tmp_path / "vague.txt")
    assert "vague.txt, line 2" in said
    assert "If the round is more than 6, then take early action." in said


def test_solve_gives_a_table_and_an_entry_that_check_agrees_with(tmp_path):
    options = ["--set", "flood_cost=3"]
    solved = answer("solve", "--crisis-price", "4", "--entry", tmp_path / "best.txt", *options)
    checked = answer("check", tmp_path / "best.txt", *options)["expected"]
    for holding in ("neither", "forecast", "drr", "both"):
        assert checked[holding] == pytest.approx(solved[holding])
    assert re.search(r"Neither +10 +any +4 or more", run_here("solve").stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "--for", "glory"], "for beans or for crises"),
        (["solve", "--crisis-price", "nan"], "a crisis's price"),
        (["check", "none.txt"], "no such file"),
        (["tournament"], "no entries were found"),
        (["tournament", "--reference", "--games", "0"], "--games must be"),
        (["tournament", "--reference", "--seed", "-1"], "a seed lies between"),
        (["tournament", "--reference", "--report", "no/such/folder.html"], "cannot be written"),
        (["tournament", "mine.csv", "--csv", "mine.csv"], "already in use"),
        (
            [
                "tournament",
                "--reference",
                "--games",
                "5",
                "--record",
                "a.json",
                "--record-game",
                "5",
            ],
            "no game 5",
        ),
    ],
)
def test_bad_input_exits_2(arguments, cause):
    assert cause in complaint(*arguments)


def test_every_output_of_a_tournament(folder, tmp_path):
    (folder / "=1+1 [bold] <b>&.txt".replace("<b>", "" if os.name == "nt" else "<b>")).write_text(
        "Always prepare."
    )
    files = {"--report": "report.html", "--csv": "results.csv", "--record": "game.json"}
    options = [part for flag, name in files.items() for part in (flag, tmp_path / name)]
    found = answer(
        "tournament", folder, "--games", 2000, "--seed", 3, "--record-game", 1234, *options
    )
    assert (found["games"], found["rejected"], len(found["entries"])) == (2000, [], 4)
    for name, total in (("win_share", 1), ("team_win_share", 3)):
        assert sum(
            each[name]["mean"] * each["seats"] for each in found["entries"]
        ) == pytest.approx(2000 * total)

    with (tmp_path / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["crises_high"]) for row in rows] == [
        each["crises"]["high"] for each in found["entries"]
    ]
    assert rows[-1]["name"].startswith("'=1+1")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|<b>|https?:|src=|href=", page)
    assert "Coming first is not the same as keeping people safe" in page
    replayed = answer("replay", tmp_path / "game.json")
    spent = [
        seat["scores"]["beans"]
        for seat, name in zip(replayed["outcome"]["seats"], found["recorded"]["seats"], strict=True)
        if name.startswith("=")
    ]
    assert (replayed["finished"], set(spent)) == (True, {0})
    shown = run("tournament", folder, "--games", 50, COLUMNS="120").stdout
    assert all(
        text in shown for text in ("Individual wins", "Team wins", "=1+1 [bold]", "lowest team bid")
    )


@pytest.mark.parametrize("program", [False, pytest.param(True, marks=soak)])
def test_one_seed_gives_the_same_bytes_with_any_workers_and_hash_seed(folder, tmp_path, program):
    games = 150_000
    if program:
        games = 250
        (folder / "gambler.py").write_text(
            PROGRAM.format(draws=0, when="random.random() < rng.random()")
        )
    outputs = set()
    for workers in (1, 2, 4) if SOAK else (1, 2):
        options = [
            "--games",
            games,
            "--workers",
            workers,
            "--trust-python",
            "--report",
            tmp_path / "report.html",
        ]
        result = run("tournament", folder, *options, "--json", PYTHONHASHSEED=str(workers))
        outputs.add((result.stdout, (tmp_path / "report.html").read_bytes()))
    assert len(outputs) == 1
    assert json.loads(result.stdout)["rejected"] == []
    seeded = (
        answer("tournament", folder, "--trust-python", "--games", 10, "--seed", n) for n in (1, 2)
    )
    assert next(seeded)["entries"] != next(seeded)["entries"]


def test_drawing_random_numbers_moves_no_die_and_a_programs_state_starts_fresh(folder):
    """After two bids, the program's count gives the round, if it started from nothing."""
    (folder / "z.txt").write_text("If the round is at least 7, prepare.")
    expected = answer("tournament", folder, "--games", 40)["entries"]
    (folder / "z.txt").unlink()
    for draws in (0, 25):
        (folder / "z.py").write_text(PROGRAM.format(draws=draws, when="asked - 2 >= 7"))
        assert answer("tournament", folder, "--games", 40, "--trust-python")["entries"] == expected


@pytest.mark.skipif(os.name == "nt", reason="sends Unix signals")
@pytest.mark.parametrize(
    ("mishap", "status", "said"),
    [
        ("worker dies", 1, "a worker process died"),
        ("ctrl-c", 130, "interrupted"),
        ("parent dies", -9, ""),
    ],
)
def test_a_run_that_is_cut_short_ends_says_so_and_leaves_nothing(
    folder, tmp_path, mishap, status, said
):
    report = tmp_path / "report.html"
    ended, _ = cut_short(mishap, "tournament", folder, "--games", 10**9, "--report", report)
    assert ended.returncode == status
    assert said in ended.stderr
    assert not report.exists()


def test_one_broken_entry_among_seventy_is_named_and_the_rest_are_ranked(tmp_path):
    for number in range(70):
        (tmp_path / f"entry{number}.txt").write_text(
            f"Bid {number % 3} for DRR.\nIf round > {number % 10}, prepare."
        )
    (tmp_path / "entry35.txt").write_text("Bid 1 for DRR.\n\nIf clouds gather, prepare.")
    result = run_here("tournament", tmp_path, "--games", 500, "--json")
    found = json.loads(result.stdout)
    assert (result.returncode, len(found["entries"])) == (0, 69)
    assert [(each["name"], each["line"]) for each in found["rejected"]] == [("entry35", 3)]
    assert "entry35.txt, line 3" in result.stderr


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("def strategy(:", 1, "SyntaxError"),
        ("import sys\nsys.exit()", 2, "SystemExit"),
        ("x = 1", 1, "must define a function"),
        (PROGRAM.format(draws=0, when="1 / (9 - view.round)"), 15, "ZeroDivisionError"),
        ("def strategy(view, legal, rng):\n    return 'bid'", None, "illegal move"),
    ],
    ids=range(5),
)
def test_a_program_that_fails_is_left_out_as_if_never_entered(folder, source, line, cause):
    expected = answer("tournament", folder, "--games", 150)["entries"]
    (folder / "broken.py").write_text(source)
    found = answer("tournament", folder, "--games", 150, "--workers", 2, "--trust-python")
    [rejected] = found["rejected"]
    assert (found["entries"], rejected["line"], cause in rejected["cause"]) == (
        expected,
        line,
        True,
    )


def test_python_runs_only_when_trusted(folder, tmp_path):
    (folder / "sly.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n" + EXAMPLE.read_text())
    assert "--trust-python" in answer("tournament", folder, "--games", 5)["rejected"][0]["cause"]
    assert not (tmp_path / "ran").exists()
    assert len(answer("tournament", folder, "--games", 5, "--trust-python")["entries"]) == 4
    assert (tmp_path / "ran").exists()


def test_the_results_table_has_everyone_who_entered_with_their_email_and_id(tmp_path):
    (tmp_path / "in.csv").write_text(
        "ID,Name,Section id,Student number,Email address,Strategy\n"
        "1,Heron,7,S01,heron@example.org,Pray.\n"
        "2,Wren,7,S02,wren@example.org,Never prepare\n"
        "3,Wren,7,S03,other@example.org,Always prepare\n"
    )
    answer("tournament", tmp_path / "in.csv", "--games", 50, "--csv", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert {name: (row["email"], row["id"], row["rank"]) for name, row in rows.items()} == {
        "Wren": ("wren@example.org", "S02", "1"),
        "Wren (2)": ("other@example.org", "S03", "2"),
        "Heron": ("heron@example.org", "S01", ""),
    }
    assert (rows["Heron"]["left_out"][:7], rows["Wren"]["left_out"]) == ("line 1:", "")
