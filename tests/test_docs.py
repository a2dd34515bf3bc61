import doctest
import re
from pathlib import Path

import pytest

import riskroom
from riskroom.games.predictions import contest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_every_public_name_exists_and_is_documented():
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [
        name for name in riskroom.__all__ if f"`{getattr(riskroom, name).__name__}" not in text
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_example_of_an_entry_reads():
    text = (ROOT / "docs/entries.md").read_text(encoding="utf-8")
    _, sentences, conditions, *_ = text.split("\n## ")
    examples = re.findall(r"```entry\n(.*?)```", text, re.S) + re.findall("`(.*?)`", sentences)
    examples += [f"If {each}, prepare." for each in re.findall("`(.*?)`", conditions)]
    assert len([contest.read(each) for each in examples]) > 35
