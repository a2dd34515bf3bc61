"""The command line, in a process of its own."""

import json
import os
import subprocess

from tests.support.server import RISKROOM


def run(*arguments, **environment):
    command = [*RISKROOM, *map(str, arguments)]
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=env, timeout=60, check=False
    )


def answer(*arguments):
    result = run(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def complaint(*arguments):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr
    return result.stderr
