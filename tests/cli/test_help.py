import re

import pytest
import typer

from riskroom.cli import app
from tests.support.commands import run_here


def commands(command, *path):
    yield pytest.param(path, command, id=" ".join(path) or "riskroom")
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, *path, name)


@pytest.mark.parametrize(("path", "command"), list(commands(typer.main.get_command(app))))
def test_help_shows_what_to_type_and_cuts_nothing_short(path, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    done = run_here(*path, "--help")
    words = " ".join(done.stdout.split())
    assert done.returncode == 0
    assert re.findall(r"--[\w-]+ <[^|>]*>", words) == []  # A type's name, as in --json <bool>.
    assert re.findall(r"\S*[a-z][,:]?(?:\.\.\.|…)|\.\.\.\W?\.\.\.", words) == []
    for each in command.params:
        assert each.help
        assert each.help.replace(" ", "") in words.replace(" ", "")
        assert each.param_type_name == "option" or each.metavar
