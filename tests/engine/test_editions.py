import re

import pytest

import riskroom
from riskroom import BadEdition
from riskroom.games.predictions import GAME
from tests.support.golden import FIXTURES

TEXT = (FIXTURES / "edition-v1.toml").read_text(encoding="utf-8")


def load(tmp_path, data, **options):
    file = tmp_path / "mine.toml"
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return riskroom.new_game("predictions", edition=file, **options).edition


def line_of(start):
    return next(n for n, line in enumerate(TEXT.split("\n"), 1) if line.startswith(start))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        ("# Édition\n" + TEXT).encode("cp1252"),
        TEXT.replace("rounds =", "Rounds =").replace("[drr]", "[DRR]").replace("down", "Down"),
        TEXT.replace(" = ", "\u00a0=\u00a0").replace('"down"', "\u201cdown\u201d"),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "case", "typography"],
)
def test_ordinary_files_read_like_clean_ones(tmp_path, data):
    assert load(tmp_path, data) == load(tmp_path, TEXT)


def test_a_preset_and_then_changes_apply_to_a_file(tmp_path):
    edition = load(tmp_path, TEXT, preset="Workshop", changes={"practice_rounds": 1})
    assert (edition.beans, edition.open_choices, edition.practice_rounds) == (12, True, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rounds = 10", "rounds = 0", "rounds should be greater than or equal to 1, not '0'"),
        ("rounds = 10", 'rounds = "ten"', "rounds should be a valid integer, not 'ten'"),
        ("rounds = 10", "rounds = true", "rounds should be a valid integer"),
        ("rounds = 10", "ruonds = 10", "ruonds is not a known setting; did you mean rounds?"),
        ("rounds = 10", "rounds 10", "this is not valid TOML"),
        ("flood_cost = 2", "flood_cost = -2", "drr.flood_cost should be greater"),
        ("format = 1", "format = 2", "format should be 1"),
        ('game = "predictions"', 'game = "magnitude"', "game should be 'predictions'"),
    ],
)
def test_a_problem_is_named_with_its_file_and_line(tmp_path, old, new, cause):
    with pytest.raises(BadEdition, match=re.escape(f"mine.toml, line {line_of(old)}: {cause}")):
        load(tmp_path, TEXT.replace(f"\n{old}", f"\n{new}"))


def test_a_missing_key_points_at_its_table(tmp_path):
    with pytest.raises(BadEdition, match=f"line {line_of('[drr]')}: drr.from_round is missing"):
        load(tmp_path, TEXT.replace("from_round = 3", ""))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("#" * 2**20 + "\n", "limit of 1 MB"),
        ("a = " + "[" * 5000, "mine.toml"),
        ("Beans = 3\n" + TEXT, "given twice"),
    ],
    ids=["huge", "deep", "twice"],
)
def test_unreasonable_files_are_refused(tmp_path, data, cause):
    with pytest.raises(BadEdition, match=cause):
        load(tmp_path, data)


def test_the_first_preset_is_the_built_in_edition():
    assert GAME.edition(next(iter(GAME.presets))) == GAME.edition()
