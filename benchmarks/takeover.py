"""How long from losing a server until its standby acknowledges a command, on PostgreSQL.

On Linux or macOS: .venv/bin/python -m benchmarks.takeover
"""

import argparse
import asyncio
import signal
import tempfile
import time

from tests.support.client import playing
from tests.support.postgres import Cluster
from tests.support.server import STANDING_BY, Server


async def measure(active, standby, rounds):
    _, phones = await playing(active, 30, teams=10)
    for phone, fault in zip(phones, [signal.SIGKILL, signal.SIGSTOP] * rounds, strict=False):
        if standby.process.poll() is not None:
            await asyncio.to_thread(standby.start, until=STANDING_BY)
        began = time.monotonic()
        active.process.send_signal(fault)
        try:
            await asyncio.to_thread(standby.wait_until)
            phone.server = standby
            await phone.connect()
            await phone.do("play", **phone.move("wait"))
            print(f"{fault.name}: {time.monotonic() - began:.1f} s", flush=True)
        finally:
            active.kill()
        active, standby = standby, active


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 16))
    rounds = parser.parse_args().rounds
    with Cluster() as cluster, tempfile.TemporaryDirectory() as data:
        options = data, "--database", cluster.new_database()
        with Server(*options) as active, Server(*options, until=STANDING_BY) as standby:
            asyncio.run(measure(active, standby, rounds))


if __name__ == "__main__":
    main()
