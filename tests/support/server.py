"""A real `riskroom serve` process on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.forked import Forked

RISKROOM = [sys.executable, "-m", "riskroom"]
READY, STANDING_BY = "Ctrl+C", "Standing by"


class Server:
    forks = False
    """Whether one that is given no `command` or `env` takes the quick way to start."""

    def __init__(self, data, *options, command=None, env=None, until=READY):
        self.data = Path(data)
        self.port = 0
        self._command = command or (RISKROOM if env or not self.forks else None)
        self._arguments = ["serve", "--host", "127.0.0.1", "--no-open"]
        self._arguments += ["--data", str(data), *options]
        self._env = {**os.environ, **(env or {})}
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start(until=until)

    def start(self, port=None, until=READY):
        """Start on the port used before, unless given another. 0 is any free one."""
        arguments = [*self._arguments, "--port", str(self.port if port is None else port)]
        if self._command is None:
            self.process = Forked(arguments, self._errors, self._env)
        else:
            self.process = subprocess.Popen(
                [*self._command, *arguments],
                stdout=subprocess.PIPE,
                stderr=self._errors,
                text=True,
                env=self._env,
            )
        self.said = ""
        self.http = httpx.Client(trust_env=False, timeout=30)
        self.wait_until(until)

    def wait_until(self, words=READY):
        while words not in self.said:
            line = self.process.stdout.readline()
            assert line, f"the server ended: {self.errors()}"
            self.said += line
        if words != READY:
            return
        self.key = re.search(r"#key=(\S+)", self.said)[1]
        self.port = int(re.search(r"listens on 127\.0\.0\.1:(\d+)", self.said)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http.base_url = self.url
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(15)
        self.process.stdout.close()
        self.http.close()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def api(self, method, path, body=None, key=None):
        """As the facilitator, unless given another key."""
        headers = {} if key == "" else {"Authorization": f"Bearer {key or self.key}"}
        return self.http.request(method, f"/api/{path}", json=body, headers=headers)

    def open_room(self, title="", **changes):
        settings = {"game": "predictions", "preset": "competition", "teams": 2, "team_size": 3}
        response = self.api("POST", "rooms", {"title": title, "settings": settings | changes})
        return response.raise_for_status().json()["code"]

    def projector_key(self, code):
        return self.api("GET", f"rooms/{code}").json()["projector_key"]

    def room_file(self, code):
        return self.api("GET", f"rooms/{code}/file").raise_for_status().json()

    def moves(self, code):
        steps = self.room_file(code)["tables"][0]["record"]["steps"]
        return [step for step in steps if step["step"] == "move"]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
        errors = self.errors()
        self._errors.close()
        assert "Traceback" not in errors, errors
