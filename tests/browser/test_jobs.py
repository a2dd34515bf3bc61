"""Long jobs show how far they are in the console, and can be cancelled there."""

import pytest
from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import Venue, button, click, confirm, see
from tests.support.server import Server
from tests.support.size import soak

pytestmark = soak

STUCK = """
from riskroom.server import jobs
from tests.support.stuck import stuck
jobs.run_tournament = jobs.read_upload = jobs.write_download = stuck
"""


@pytest.fixture
def stuck_venue(browser, tmp_path):
    with Server(tmp_path / "data", prelude=STUCK) as server:
        venue = Venue(browser, server)
        yield venue
        venue.close()
        assert venue.faults == []


def cancel(console, server, kind):
    meter = console.locator(".job-meter")
    see(meter, "75%")
    assert not violations(console)
    click(meter, "Cancel")
    expect(meter).to_have_count(0)
    while server.api("GET", f"jobs/{kind}").json():
        console.wait_for_timeout(50)
    expect(console.locator(".callout.bad")).to_have_count(0)


def test_an_upload_a_tournament_and_a_download_are_followed_and_cancelled(stuck_venue):
    server = stuck_venue.server
    code = server.open_room(purpose="competition")
    server.send(code, {"type": "join", "names": ["Wren"]}, phone="w" * 32)
    server.send(code, {"type": "enter", "person": 0, "text": "Wait."}, phone="w" * 32)
    console = stuck_venue.console(code)
    sheet = {"name": "class.csv", "mimeType": "text/csv", "buffer": b"Name,Strategy"}
    console.locator(".upload-entries input").set_input_files(sheet)
    cancel(console, server, "upload")
    confirm(console, "Close entries and run…", "Run")
    cancel(console, server, "tournament")
    expect(button(console, "Close entries and run…")).to_be_enabled()

    code = server.open_room()
    server.send(code, {"type": "join", "names": ["Wren"]}, phone="w" * 32)
    server.send(code, {"type": "start"}, {"type": "finish", "table": 0})
    console.goto(f"{stuck_venue.origin}/console?room={code}")
    click(console, "Report and data")
    click(console.get_by_role("dialog"), "Report")
    see(console.get_by_role("dialog"), f"Preparing riskroom-{code}-report.html")
    click(console.get_by_role("dialog"), "Close")
    cancel(console, server, "download")
