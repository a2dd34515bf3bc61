"""A server whose tables all get a seed that the test knows."""

import sys

from tests.support.server import Server


def seeded_server(data, seed):
    program = (
        "import riskroom.cli, riskroom.rooms.lobby as lobby\n"
        f"lobby.secret_seed = lambda: {seed!r}\n"
        "riskroom.cli.main()"
    )
    return Server(data, command=[sys.executable, "-c", program])
