"""The command line."""

import io
import json
import os
import signal
import subprocess
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import psutil
import pytest

from riskroom.cli import main
from tests.support.forked import Forked
from tests.support.server import RISKROOM, Server
from tests.support.waiting import PATIENCE


def run(*arguments, **environment):
    """In a process of its own."""
    command = [*RISKROOM, *map(str, arguments)]
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=env, timeout=PATIENCE, check=False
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
                status = process.wait(PATIENCE)
            finally:
                process.kill()
            errors.seek(0)
            return subprocess.CompletedProcess(
                arguments, status, process.stdout.read(), errors.read()
            )


def cut_short(mishap, *arguments):
    """A long run on two workers, until "ctrl-c", "worker dies" or "parent dies".

    Returns how it ended, and the workers.
    """
    command = [*RISKROOM, *map(str, arguments), "--workers", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            while len(workers := _started_workers(process.pid)) < 2:
                assert process.poll() is None
                time.sleep(0.1)
            if mishap == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            else:
                (workers[0] if mishap == "worker dies" else process).kill()
            out, errors = process.communicate(timeout=PATIENCE)  # Pipes close when all have gone.
        finally:
            process.kill()
    assert (out, "Traceback" in errors) == ("", False)
    return subprocess.CompletedProcess(command, process.returncode, out, errors), workers


def _started_workers(parent):
    """Those that are past their imports, and so ignore Ctrl-C and watch for their parent's end."""
    children = psutil.Process(parent).children()
    workers = [each for each in children if "spawn_main" in " ".join(each.cmdline())]
    return [each for each in workers if each.num_threads() > 1]


def answer(*arguments):
    result = run_here(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def complaint(*arguments):
    result = (_run_apart if arguments[0] == "serve" else run_here)(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr
    return result.stderr
