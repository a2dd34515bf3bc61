"""From a finished game to a printed plan."""

import json

from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.support.browser import click, overflows, see, tap
from tests.support.stored import key_of


def test_a_player_and_a_latecomer_write_one_plan(venue, server):
    code = server.open_room(game="climecraft", preset="fair", teams=1, team_size=2)
    server.send(code, {"type": "join", "names": ["Ana"], "team": 0}, phone=key_of("Ana"))
    server.send(code, {"type": "start", "keep_empty_teams": True}, {"type": "finish", "table": 0})
    ana, console = venue.own_phone(code, "Ana"), venue.console(code)
    ana.locator(".finale").wait_for()
    assert not any("part=our_plan" in each or "OurPlan" in each for each in venue.requests)

    console.get_by_text("From the game to a plan").click()
    click(console, "Open our plan")
    tap(ana, "Add a measure")
    click(ana, "The whole deck")
    ana.get_by_text("Parks and green corridors").click()
    ana.locator(".cc-site[aria-label*='Heat']").first.click()
    tap(ana, "Add to our plan")
    see(ana, "Served by measure 1")

    late = venue.device(f"?room={code}")
    click(late, "Join")
    click(late, "Table 1")
    for phone, line in ((ana, "The mayor"), (late, "Parks office")):
        phone.get_by_text("Parks and green corridors").click()
        phone.get_by_label("Who leads?").fill(line)
    ana.get_by_label("Who leads?").blur()
    see(late, "The mayor")
    late.reload()
    expect(late.get_by_label("Who leads?")).to_have_value("Parks office")
    late.get_by_role("button", name="Back to our plan").first.click()
    see(ana, "Parks office")
    assert not overflows(ana)

    click(console, "Where we agree and differ")
    see(console.locator(".board-preview"), "Parks and green corridors")
    with late.expect_download() as saved:
        click(late, "Download our plan")
    _, second = (page.get_textpage().get_text_range() for page in PdfDocument(saved.value.path()))
    assert all(each in second for each in ("The mayor", "Parks office"))
    with console.expect_download() as saved:
        click(console, "Download for a map program (GeoJSON)")
    [feature] = json.loads(saved.value.path().read_text("utf-8"))["features"]
    assert feature["properties"]["lead"] == "The mayor\nParks office"
    choices = server.api("GET", f"rooms/{code}/our-plan/choices?screen=console&table=0")
    assert choices.headers["content-encoding"] == "gzip"
    for path in ("our-plan.pdf", "our-plan/choices"):
        stranger = server.api("GET", f"rooms/{code}/{path}?screen=player&table=0", key="0" * 32)
        assert stranger.json()["problem"]["reason"] == "not_allowed"
