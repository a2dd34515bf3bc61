"""Each game's debrief, and the questions around it."""

import json
import re
import zipfile
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from riskroom.api.downloads import written
from riskroom.rooms.file import room_file
from riskroom.text import catalogue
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
    set_up,
    start,
    tap,
)
from tests.support.server import Server
from tests.support.size import SOAK
from tests.support.stored import store
from tests.support.workshops import Workshop

NAMES = ["Heron", "<b>Otter</b>", "أمينة", "Lynx", "Ibis"]
ROOMS = {"predictions": "PRED", "magnitude": "MAGN", "climecraft": "CLIM"}
FIRST_STORY = {"predictions": "own_split", "magnitude": "own_others", "climecraft": "own_events"}
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("[data-slide] *")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
SPILLS = (
    """[...document.querySelectorAll("figure")].some((it) => it.scrollWidth > it.clientWidth)"""
)


@pytest.fixture
def played(browser, tmp_path):
    store(tmp_path, **{code: Workshop(game, NAMES).in_full() for game, code in ROOMS.items()})
    with Server(tmp_path) as server:
        yield from checked_venue(browser, server)


def showing(page, slide):
    expect(page.locator(f"[data-slide='{slide}']")).to_be_visible()


@pytest.mark.parametrize(("game", "code"), list(ROOMS.items())[: 3 if SOAK else 1])
def test_walking_a_debrief_replaying_and_trying_again(played, game, code):
    console, projector = played.console(code), played.projector(code)
    phone = played.own_phone(code, "Heron")
    showing(phone, FIRST_STORY[game])
    assert not overflows(phone)
    click(console, "Start the debrief")
    deck = played.server.api("GET", f"rooms/{code}/debrief?screen=console").json()["slides"]
    short, deeper = ([each for each in deck if each["core"] == core] for core in (True, False))
    assert (3 <= len(short) <= 6, len(deeper) >= 6) == (True, True)
    for each in short + deeper:
        if each is deeper[0]:
            console.get_by_text("Go deeper").click()
            console.locator(".deeper button").first.click()
        for page in range(each["pages"]):
            showing(projector, each["slide"]["id"])
            showing(console, each["slide"]["id"])
            if page:
                see(projector, f"Page {page + 1} of")
            assert not overflows(projector, down=True)
            assert projector.evaluate(SMALLEST_TEXT) >= 24, each["slide"]["id"]
            assert not projector.evaluate(SPILLS), each["slide"]["id"]
            assert "Heron" not in projector.locator("main").inner_text()
            console.keyboard.press("PageDown")
    expect(phone.locator("main > :first-child")).to_contain_text("The first action")

    console.get_by_role("spinbutton").press("ArrowLeft")  # To correct the minutes that are left.
    console.route("**/file", lambda route: route.abort())
    click(console, "Download record")
    see(console, catalogue("en")["link.unreachable"])
    showing(console, "actions")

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


def test_a_late_story_moves_nothing_that_is_being_read(played):
    phone, held = played.own_phone("PRED", "Heron"), []
    showing(phone, "own_split")
    expect(button(phone, "Read your whole story")).to_have_count(0)
    phone.route("**/story?*", lambda route, _request: held.append(route))
    phone.reload()
    see(phone, "Your story is coming")
    below = phone.locator(".own-story + *")
    below.scroll_into_view_if_needed()
    before = below.bounding_box(), phone.evaluate("document.body.scrollHeight")
    held[0].continue_()
    showing(phone, "own_split")
    assert (below.bounding_box(), phone.evaluate("document.body.scrollHeight")) == before
    click(phone, "Read your whole story")
    assert phone.evaluate("document.body.scrollHeight") > before[1]


def test_the_reports_summary_prints_on_one_a4_page(browser):
    file = room_file(Workshop("climecraft", NAMES).in_full().room)
    wordy = tuple(replace(each, text="Appeler la mairie demain. " * 19) for each in file.actions)
    file = replace(file, title="Atelier régional " * 5, actions=wordy * 2)
    with browser.new_page() as page:
        page.set_content(written("html", [file], language="fr").decode())
        first, second = list(PdfDocument(page.pdf(format="A4", page_ranges="1-2")))
    assert "le travail de personne" in first.get_textpage().get_text_range()
    assert "Les objectifs atteints" in second.get_textpage().get_text_range()


def test_questions_a_poll_actions_downloads_and_erasure(venue):
    console = venue.console()
    set_up(console, group={"People": 6}, more=["Our reading of the rulebook"])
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
    console.get_by_label("Minutes for the debrief").fill("5")
    see(console, "1 of 3")
    console.get_by_text("Go deeper").click()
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
    see(phone, "Erased.")
    expect(phone.get_by_text("brings back your result")).to_have_count(0)
    left = re.findall("Heron|Agree a trigger|own reason", json.dumps(venue.server.room_file(code)))
    assert left == ["Agree a trigger"]


def test_teammates_who_type_at_once_choose_whose_words_stay(venue):
    code = venue.server.open_room()
    console, (heron, otter) = venue.console(code), [venue.phone(code, n) for n in ("A", "B")]
    start(console)
    confirm(console, "Finish…", "Finish and score")
    for phone, text in ((heron, "Call the office"), (otter, "Stock sandbags")):
        phone.get_by_role("textbox").first.fill(text)
    button(heron, "Save").first.click()
    see(otter, "Yours is not saved")
    expect(button(otter, "Saved")).to_have_count(0)
    expect(otter.get_by_role("textbox").first).to_have_value("Stock sandbags")
    click(otter, "Replace it with mine")
    expect(heron.get_by_role("textbox").first).to_have_value("Stock sandbags")
    expect(button(otter, "Saved")).to_be_visible()
