"""The command line."""

import io
import json
import os
import subprocess
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from riskroom.cli import main
from tests.support.forked import Forked
from tests.support.server import RISKROOM, Server


def run(*arguments, **environment):
    """In a process of its own."""
    command = [*RISKROOM, *map(str, arguments)]
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=env, timeout=60, check=False
    )


def run_here(*arguments):
    """In this process, which saves a second of imports."""
    command, out, errors = ["riskroom", *map(str, arguments)], io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", command),
        redirect_stdout(out),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return subprocess.CompletedProcess(
        command, ending.value.code, out.getvalue(), errors.getvalue()
    )


def _run_apart(*arguments):
    if not Server.forks:
        return run(*arguments)
    with tempfile.TemporaryFile("w+") as errors:
        process = Forked(arguments, errors, dict(os.environ))
        with process.stdout:
            try:
                status = process.wait(60)
            finally:
                process.kill()
            errors.seek(0)
            return subprocess.CompletedProcess(
                arguments, status, process.stdout.read(), errors.read()
            )


def answer(*arguments):
    result = run_here(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def complaint(*arguments):
    result = (_run_apart if arguments[0] == "serve" else run_here)(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr
    return result.stderr
