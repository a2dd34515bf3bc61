"""Each game's debrief, and the questions around it."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import checked_venue
from tests.support.browser import (
    at,
    button,
    choose,
    click,
    confirm,
    overflows,
    press_next,
    see,
    start,
    tap,
)
from tests.support.server import Server
from tests.support.stored import store
from tests.support.workshops import Workshop

NAMES = ["Heron", "<b>Otter</b>", "أمينة", "Lynx", "Ibis"]
ROOMS = {"predictions": "PRED", "magnitude": "MAGN", "climecraft": "CLIM"}
FIRST_STORY = {"predictions": "own_split", "magnitude": "own_others", "climecraft": "own_events"}


@pytest.fixture
def played(browser, tmp_path):
    store(tmp_path, **{code: Workshop(game, NAMES).in_full() for game, code in ROOMS.items()})
    with Server(tmp_path) as server:
        yield from checked_venue(browser, server)


def showing(page, slide):
    expect(page.locator(f"[data-slide='{slide}']")).to_be_visible()


@pytest.mark.parametrize(("game", "code"), ROOMS.items())
def test_walking_a_debrief_replaying_and_trying_again(played, game, code):
    console, projector = played.console(code), played.projector(code)
    phone = played.own_phone(code, "Heron")
    showing(phone, FIRST_STORY[game])
    assert not overflows(phone)
    click(console, "Start the debrief")
    deck = played.server.api("GET", f"rooms/{code}/debrief?screen=console").json()["slides"]
    assert len(deck) >= 7
    for each in deck:
        showing(projector, each["slide"]["id"])
        showing(console, each["slide"]["id"])
        assert not overflows(projector, down=True)
        assert "Heron" not in projector.locator("main").inner_text()
        console.keyboard.press("PageDown")
    expect(phone.locator("main > :first-child")).to_contain_text("The first action")

    console.get_by_text("Name people").click()
    naming = {"predictions": "Skill, or luck?", "magnitude": "The nations, side by side"}
    click(console, naming.get(game, "The cities that you made"))
    see(projector, "<b>Otter</b>")

    click(console, "Replay")
    expect(projector.locator("[data-recalled='intro 0']")).to_be_visible()
    click(console, "Next screen")
    expect(projector.locator("[data-recalled$=' 1']")).to_be_visible()
    console.get_by_role("slider").press("End")
    see(projector, "Replay · The game is over")

    click(console, "Try again…")
    console.get_by_label("Go back to").select_option(index=2)
    click(console.get_by_role("dialog"), "Try again")
    expect(phone.locator("[data-phase]:not([data-phase=''])")).to_be_visible()
    assert len(played.server.room_file(code)["earlier"]) == 1


def test_questions_a_poll_actions_downloads_and_erasure(venue):
    console = venue.console()
    console.get_by_label("People", exact=True).fill("6")
    console.get_by_text("Our reading of the rulebook").click()
    click(console, "Open the room")
    click(console, "Questions and consent…")
    click(console, "Add a question")
    console.get_by_label("The question, or a statement").fill("Where do you work?")
    console.get_by_text("One choice").click()
    console.get_by_label("Options").fill("Town\nVillage")
    console.get_by_label("Before", exact=True).check()
    click(console, "Keep")
    console.get_by_text("Ask for research consent").click()
    click(console, "Save")
    code = console.url.split("=")[1]
    projector, phone = venue.projector(code), venue.phone(code, "Heron")
    for name in ("Yes, I agree", "Village"):
        click(phone, name)
    button(phone, "Strongly disagree").first.click()
    see(console, "1 person has answered. Research consent: 1 yes, 0 no.")

    start(console)
    for _ in range(2):
        press_next(console)
        tap(phone, "Bid 0 beans")
    press_next(console)
    choose(phone, "Prepare")
    click(phone, "The odds")
    click(phone, "Add a note")
    phone.get_by_role("textbox").fill("=my own reason")
    press_next(console)
    at(phone, "decide", 2)
    click(phone, "Save")
    confirm(console, "Finish…", "Finish and score")

    click(console, "Start the debrief")
    click(console, "Have our views changed?")
    button(phone, "Strongly agree").first.click()
    see(projector, "The largest change, from 1 to 5")
    click(console, "Ask the room…")
    console.get_by_label("The question, or a statement").fill("What surprised you?")
    console.get_by_text("Their own words").click()
    click(console, "Ask now")
    phone.get_by_role("textbox", name="What surprised you?").fill("<i>The dice</i>")
    button(phone, "Save").first.click()
    see(projector, "1 answer is in")
    expect(projector.get_by_text("The dice")).to_have_count(0)
    click(console, "Show")
    see(projector, "<i>The dice</i>")
    click(console, "Three things that we will do")
    see(phone.locator("main > :first-child"), "The first action")
    phone.get_by_role("textbox").first.fill("Agree a trigger")
    click(console, "Leave the debrief")  # What was being typed is saved.
    see(projector, "And the winners are")
    expect(button(phone, "Saved")).to_be_visible()

    click(console, "Report and data")
    files = {}
    for name in ("Report", "CSV files"):
        with console.expect_download() as download:
            click(console, name)
        files[name] = download.value.path()
    report = files["Report"].read_text(encoding="utf-8")
    assert all(text in report for text in ("Agree a trigger", "=my own reason", "Village"))
    assert "Heron" not in report
    assert b"odds,The odds,'=my own reason" in zipfile.ZipFile(files["CSV files"]).read(
        "reasons.csv"
    )

    confirm(phone, re.compile("^Erase the name"), "Erase for good")
    see(phone, "This game is over")
    assert not re.search("Heron|trigger|own reason", json.dumps(venue.server.room_file(code)))


def test_a_game_on_paper_is_typed_in_team_by_team_and_debriefed(venue):
    console = venue.console()
    console.get_by_label("People", exact=True).fill("6")
    console.get_by_text("Our reading of the rulebook").click()
    click(console, "On paper, with real dice")
    at(console, "intro")
    code = console.url.split("=")[1]
    projector = venue.projector(code)
    for bids in ("112000", "000300"):
        press_next(console)
        console.get_by_label("Bid of 1A").focus()
        console.keyboard.type(bids + "\n")
    see(console.locator(".sheet .row", has_text="Team 2"), "DRR")
    press_next(console)
    console.get_by_label("Die of team 1").focus()
    console.keyboard.type("6 441" + "2123" + "\n")
    at(projector, "result", 1)
    seats = [venue.server.api("GET", f"rooms/{code}/tables/0/seats/{seat}") for seat in range(4)]
    assert [seat.json()["game"]["beans"] for seat in seats] == [8, 5, 8, 7]
    confirm(console, "Finish…", "Finish and score")
    click(console, "Start the debrief")
    click(console, "Four ways for a round to go")
    see(projector, "Acting in vain cost 0 beans in all. Failing to act cost 4.")
