"""Screens against WCAG 2.2 AA as axe-core tests it, and phones with text at 200%.

Without RISKROOM_SOAK, phones are seen at every phase, and the other screens at a few.
"""

import re
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from riskroom.games import find_game
from tests.browser.conftest import checked_venue
from tests.browser.test_debrief import NAMES, showing
from tests.support.access import cut_off, has_focus, text_size, violations
from tests.support.browser import PHONE, at, button, click, confirm, person, press_next, see, start
from tests.support.commands import run
from tests.support.levee import with_levee
from tests.support.server import Server
from tests.support.size import SOAK
from tests.support.stored import key_of, store
from tests.support.workshops import SIZES, Workshop

soak = pytest.mark.skipif(not SOAK, reason="run by scripts/soak")
PATIENCE = 120_000
"""Entries, editions and debriefs are worked in a process that gives way to every other."""
BUSIEST = {"predictions": "result", "magnitude": "disaster", "climecraft": "turn"}


class Audit:
    """Gathers faults, so that one run lists them all."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, name):
        found = violations(page)
        if page.viewport_size == PHONE:
            text_size(page, 200)
            found += [f"cut off at 200%: {each}" for each in cut_off(page)]
            text_size(page, 100)
        self.faults += [f"{name}: {each}" for each in found]

    def dialog(self, page, opener):
        click(page, opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        self(page, f"dialog {opener}")
        page.keyboard.press("Escape")


@pytest.fixture
def audit():
    return Audit()


serving = contextmanager(checked_venue)


@contextmanager
def venue_with(browser, folder, rooms, **options):
    store(folder, **rooms)
    with Server(folder, **options) as server, serving(browser, server) as venue:
        yield venue


def seeded(game, names, teams, until=lambda table: False, seed=0):
    """The same dice every time, so that a fault can be found again."""
    with patch("riskroom.rooms.lobby.secret_seed", lambda: str(seed)):
        return Workshop(game, names, teams, seed, pace="players").play_on(until)


def stopped_at(game, phase):
    """At the first time that Heron's table is in this phase, in Heron's turn if it has turns."""

    def there(table):
        match = table.match
        return match.awaited.phase == phase and (phase != "turn" or 0 in match.waiting())

    teams = 2 if game == "predictions" else 1
    for seed in range(20):
        room = seeded(game, NAMES[:4], teams, there, seed)
        if not room.table.match.finished:
            return room
    raise AssertionError(f"{game} never reaches {phase}")


def phases_of(game):
    found = find_game(game)
    beats = found.hosting.beats(found.edition(found.hosting.preset), 4)
    return list(dict.fromkeys(beat.phase for beat in beats))


def test_the_checks_find_faults(venue):
    page = venue.device()
    page.set_content("<button></button><p style='width: 9em; white-space: nowrap'>" + "wide " * 7)
    assert any(each.startswith("button-name") for each in violations(page))
    assert cut_off(page) == []
    text_size(page, 200)
    assert len(cut_off(page)) == 2


@pytest.mark.parametrize("game", SIZES)
def test_every_phase(browser, tmp_path, audit, game):
    phases = {
        f"AAA{letter}": each for letter, each in zip("BCDEFGHJKMNP", phases_of(game), strict=False)
    }
    rooms = {code: stopped_at(game, phase) for code, phase in phases.items()}
    with venue_with(browser, tmp_path, rooms) as venue:
        phone = venue.device()
        for code, phase in phases.items():
            phone.add_init_script(f"localStorage['riskroom.phone.{code}'] = '{key_of('Heron')}'")
            phone.goto(f"{venue.origin}/?room={code}")
            at(phone, phase)
            audit(phone, f"phone {phase}")
            if SOAK or phase == BUSIEST[game]:
                for name, screen in (("projector", venue.projector), ("console", venue.console)):
                    page = screen(code)
                    at(page, phase)
                    audit(page, f"{name} {phase}")
                    page.close()
            if phase in ("invest", "turn"):
                look_through_tabs(phone, audit)
            if SOAK and phase == BUSIEST[game]:
                audit.dialog(phone, "How to play")
                phone.set_viewport_size({"width": 1024, "height": 768})
                audit(phone, f"tablet {phase}")
                phone.set_viewport_size(PHONE)
    assert audit.faults == []


def look_through_tabs(phone, audit):
    tabs = phone.locator(".shelves button, .tabs.light button")
    for tab in [*tabs.all()[1:], tabs.first]:
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
        if tab.inner_text() != tabs.first.inner_text():
            audit(phone, f"tab {tab.inner_text()}")
    phone.locator(".tile, button.cc-card:not(.dim)").first.click()
    expect(phone.locator(".in-hand, .cc-pair")).to_be_visible()
    audit(phone, "a card in hand")


@pytest.mark.parametrize(
    "game",
    ["predictions", *(pytest.param(each, marks=soak) for each in ("magnitude", "climecraft"))],
)
def test_the_end_the_debrief_and_the_report(browser, tmp_path, audit, game):
    rooms = {code: seeded(game, NAMES, 2).answer_all() for code in ("DAYA", "DAYB")[: 1 + SOAK]}
    with venue_with(browser, tmp_path, rooms) as venue:
        console, projector = venue.console("DAYA"), venue.projector("DAYA")
        phone = venue.own_phone("DAYA", "Heron")
        expect(phone.locator("[data-slide]").first).to_be_visible(timeout=PATIENCE)
        expect(projector.locator("main")).to_be_visible()
        audit(phone, "phone at the end")
        audit(projector, "projector at the end")
        audit(console, "console at the end")
        click(console, "Start the debrief")
        deck = venue.server.api("GET", "rooms/DAYA/debrief?screen=console").json()["slides"]
        for each in deck if SOAK else deck[:1]:
            for name, page in (("projector", projector), ("console", console)):
                showing(page, each["slide"]["id"])
                audit(page, f"{name} slide {each['slide']['id']}")
            console.keyboard.press("PageDown")
        if SOAK:
            for opener in ("Ask the room…", "Try again…", "Report and data"):
                audit.dialog(console, opener)
            click(console, "Replay")
            expect(projector.locator("[data-recalled]")).to_be_visible()
            audit(console, "console replay")
            audit(projector, "projector replay")
        for codes in ("DAYA", "DAYA,DAYB")[: 1 + SOAK]:
            page = venue.device()
            report = venue.server.api("GET", f"downloads/report.html?rooms={codes}")
            page.set_content(report.raise_for_status().text)
            audit(page, f"report of {codes}")
    assert audit.faults == []


def test_setting_up_and_joining(venue, audit):
    console = venue.console()
    see(console, "10 teams of 3.")
    audit(console, "set-up")
    click(console, "Open the room")
    see(console, "Get everyone in")
    has_focus(console)
    code = console.url.split("=")[1]
    phone = venue.device("")
    see(phone, "Room code")
    audit(phone, "finding a room")
    phone.goto(f"{venue.origin}/?room={code}")
    see(phone, "Your name")
    audit(phone, "door")
    venue.phone(code, "Heron", "Otter", page=phone)
    has_focus(phone)
    audit(phone, "lobby")
    audit.dialog(phone, "Menu")
    audit(console, "console lobby")
    projector = venue.projector(code)
    see(projector, "Heron")
    audit(projector, "projector lobby")
    if SOAK:
        for opener in ("Links", "Team sizes", "Add someone", "Questions and consent…"):
            audit.dialog(console, opener)
        start(console)
        press_next(console)
        see(phone, "Pass the phone to")
        audit(phone, "passing the phone")
        for opener in ("Undo…", "Finish…", "Close this step…"):
            audit.dialog(console, opener)
        dialog = person(console, "Heron")
        audit(console, "a person")
        click(dialog, "Decide for them")
        expect(console.locator(".actions")).to_be_visible()
        audit(console, "deciding for someone")
    assert audit.faults == []


@soak
@pytest.mark.parametrize("title", ["Paying for Predictions", "Magnitude", "ClimeCraft"])
def test_the_edition_editor(venue, audit, title):
    console = venue.console()
    console.get_by_role("radio", name=title).check()
    click(console, re.compile("^Change the rules"))
    parts = console.get_by_role("dialog").locator("summary")
    expect(parts.first).to_be_visible(timeout=PATIENCE)
    console.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    expect(console.get_by_role("dialog").locator(".chart").first).to_be_visible(timeout=PATIENCE)
    audit(console, "editor")
    assert audit.faults == []


@soak
def test_the_paper_sheet(venue, audit):
    console = venue.console()
    console.get_by_label("People", exact=True).fill("6")
    console.get_by_text("Our reading of the rulebook").click()
    click(console, "On paper, with real dice")
    at(console, "intro")
    for bids in ("112000", "000300"):
        press_next(console)
        console.get_by_label("Bid of 1A").focus()
        audit(console, "bids")
        console.keyboard.type(bids + "\n")
    press_next(console)
    console.get_by_label("Die of team 1").focus()
    audit(console, "dice")
    assert audit.faults == []


@soak
def test_the_competition(venue, audit):
    code = venue.server.open_room(purpose="competition")
    console, projector = venue.console(code), venue.projector(code)
    phone = venue.device(f"?room={code}")
    phone.get_by_label("Your name").fill("Heron")
    click(phone, "Join")
    expect(phone.get_by_text("Understood as")).to_be_visible(timeout=PATIENCE)
    audit(phone, "menus")
    click(phone, "Try it")
    expect(phone.locator(".places")).to_be_visible(timeout=PATIENCE)
    audit(phone, "a trial")
    click(phone, "Close")
    click(phone, "Typing")
    audit(phone, "typing")
    click(phone, "Submit")
    see(projector, "1 entry is in")
    audit(console, "console collecting")
    audit(projector, "projector collecting")
    confirm(console, "Close entries and run…", "Run")
    for name, page in (("phone", phone), ("projector", projector), ("console", console)):
        expect(page.locator(".ranking").first).to_be_visible(timeout=PATIENCE)
        audit(page, f"{name} league")
    with console.expect_download() as download:
        click(console, "Report")
    page = venue.device()
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    audit(page, "report")
    assert audit.faults == []


@soak
def test_the_plain_screens_and_the_balance_report(browser, tmp_path, audit):
    with venue_with(browser, tmp_path / "data", {}, env=with_levee(tmp_path)) as venue:
        console = venue.console()
        console.locator("form").get_by_text("Levee", exact=True).click()
        console.get_by_label("People", exact=True).fill("2")
        click(console, "Open the room")
        see(console, "Get everyone in")
        code = console.url.split("=")[1]
        projector, phone = venue.projector(code), venue.phone(code, "Heron")
        confirm(console, "Start the game", "Start")
        for name, page in (("phone", phone), ("projector", projector), ("console", console)):
            at(page, "give")
            audit(page, name)
        expect(button(phone, "Give · Bags 0")).to_be_visible()
        report, page = tmp_path / "balance.html", venue.device()
        options = ["--games", 10, "--bot", "greedy", "--workers", 1, "--report", report]
        assert run("balance", "climecraft", *options).returncode == 0
        page.set_content(report.read_text(encoding="utf-8"))
        audit(page, "balance report")
    assert audit.faults == []
