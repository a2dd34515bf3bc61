"""An `Audit` of a workshop's screens, with long names.

Without RISKROOM_SOAK, phones are seen at every phase in English, the other screens at a few, and
Arabic and Bengali at one game's busiest phase.
"""

import re
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from riskroom.games import find_game
from riskroom.text import languages
from tests.browser.conftest import venue_with
from tests.browser.test_debrief import NAMES, showing
from tests.support.access import cut_off, has_focus, text_size, violations
from tests.support.audit import HERON, LONG_NAMES, OTTER
from tests.support.browser import (
    PHONE,
    at,
    button,
    click,
    confirm,
    person,
    press_next,
    see,
    set_up,
    start,
    worded,
)
from tests.support.commands import run
from tests.support.levee import with_levee
from tests.support.size import SOAK, soak
from tests.support.stored import key_of
from tests.support.workshops import SIZES, Workshop

BUSIEST = {"predictions": "result", "magnitude": "disaster", "climecraft": "turn"}
SAMPLE = {"predictions": ("en", "bn"), "magnitude": ("en",), "climecraft": ("en", "ar")}


@pytest.fixture(params=languages() if SOAK else ["en"])
def language(request):
    return request.param


def seeded(game, names, teams, until=lambda table: False, seed=0):
    """The same dice every time, so that a fault can be found again."""
    with patch("riskroom.rooms.handlers.lobby.secret_seed", lambda: str(seed)):
        return Workshop(game, names, teams, seed, pace="players").play_on(until)


def stopped_at(game, phase, names=NAMES):
    """At the first time that Heron's table is in this phase, in Heron's turn if it has turns."""

    def there(table):
        match = table.match
        return match.awaited.phase == phase and (phase != "turn" or 0 in match.waiting())

    teams = 2 if game == "predictions" else 1
    for seed in range(20):
        room = seeded(game, names[:4], teams, there, seed)
        if not room.table.match.finished:
            return room
    raise AssertionError(f"{game} never reaches {phase}")


def phases_of(game):
    found = find_game(game)
    beats = found.hosting.beats(found.edition(found.hosting.preset), 4)
    return list(dict.fromkeys(beat.phase for beat in beats))


PLANTED = {
    "is cut off": "<p style='overflow: hidden; text-overflow: ellipsis'>Brave&nbsp;Heron",
    "spills out of its box": "<p>Brave&nbsp;Heron",
    "overlaps": "<p>Brave<p style='margin-top: -2.1em'>Heron",
    "is squeezed": "<p style='width: 2em; overflow-wrap: anywhere'>Hippopotamus",
    "leaves the window": "<p style='position: fixed; left: 350px'>Heron",
    "is a grid": "<button style='display: grid'>Go</button>",
    "is a flex": "<fieldset style='display: flex'></fieldset>",
}


def test_the_checks_find_faults(browser):
    page = browser.new_page(viewport=PHONE)
    page.set_content("<button></button><p style='width: 9em'>" + "wide " * 7)
    assert any(each.startswith("button-name") for each in violations(page))
    assert cut_off(page) == []
    text_size(page, 200)
    assert cut_off(page) == []
    page.set_content("<p style='white-space: nowrap'>" + "wide " * 7)
    assert "the page scrolls sideways" in cut_off(page)
    text_size(page, 100)
    assert cut_off(page) == []
    for fault, html in [
        *PLANTED.items(),
        ("is cut off", "<p style='height: 1.5em; overflow: hidden'>Brave Heron"),
        ("overlaps", "<div style='display: flex'><b>10</b><b>11</b>"),
        ("is cut off", "<svg width=40 height=40><text y=20>Brave Heron"),
        ("overlaps", "<svg><text y=20>Brave</text><text x=9 y=22>Heron"),
    ]:
        page.set_content("<style>p { width: 4em }</style>" + html)
        [found] = cut_off(page)
        assert fault in found
    page.close()


@pytest.mark.parametrize(
    ("game", "language"),
    [(game, each) for game in SIZES for each in (languages() if SOAK else SAMPLE[game])],
)
def test_every_phase(browser, tmp_path, audit, game, language):
    wanted = phases_of(game) if SOAK or language == "en" else [BUSIEST[game]]
    phases = {f"AAA{letter}": each for letter, each in zip("BCDEFGHJKMNP", wanted, strict=False)}
    rooms = {code: stopped_at(game, phase, LONG_NAMES) for code, phase in phases.items()}
    with venue_with(browser, tmp_path, rooms, language) as venue:
        phone = venue.device()
        for code, phase in phases.items():
            phone.add_init_script(f"localStorage['riskroom.phone.{code}'] = '{key_of(HERON)}'")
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
    rooms = {
        code: seeded(game, LONG_NAMES, 2).answer_all() for code in ("DAYA", "DAYB")[: 1 + SOAK]
    }
    with venue_with(browser, tmp_path, rooms, audit.language) as venue:
        console, projector = venue.console("DAYA"), venue.projector("DAYA")
        phone = venue.own_phone("DAYA", HERON)
        expect(phone.locator("[data-slide]").first).to_be_visible()
        expect(projector.locator("main")).to_be_visible()
        audit(phone, "phone at the end")
        audit(projector, "projector at the end")
        audit(console, "console at the end")
        click(console, "Start the debrief")
        deck = venue.server.api("GET", "rooms/DAYA/debrief?screen=console").json()["slides"]
        sample = [next(each for each in deck if each["core"] == core) for core in (True, False)]
        for each in deck if SOAK else sample:
            venue.server.send(
                "DAYA", {"type": "present", "showing": {"slide": each["slide"]["id"]}}
            )
            for name, page in (("projector", projector), ("console", console)):
                showing(page, each["slide"]["id"])
                audit(page, f"{name} slide {each['slide']['id']}")
            audit.from_the_back(projector, f"slide {each['slide']['id']}")
        if SOAK:
            downloads = audit.say("console.downloads.title", count=1)
            for opener in ("Ask the room…", "Try again…", downloads):
                audit.dialog(console, opener)
            click(console, "Replay")
            expect(projector.locator("[data-recalled]")).to_be_visible()
            audit(console, "console replay")
            audit(projector, "projector replay")
            audit.from_the_back(projector, "replay")
        second = ("DAYA,DAYB", audit.language) if SOAK else ("DAYA", "ar")
        for codes, language in ("DAYA", audit.language), second:
            page = venue.device()
            path = f"downloads/report.html?rooms={codes}&language={language}"
            report = venue.server.api("GET", path)
            page.set_content(report.raise_for_status().text)
            audit(page, f"report of {codes}")
    assert audit.faults == []


def test_setting_up_and_joining(venue, audit):
    console = venue.console()
    for opener, words in [
        ("Run a workshop", "What would you like to do?"),
        ("Paying for Predictions", "Which game?"),
        ("Next", "Adjust teams and timers"),
        ("Open the room", "More options"),
    ]:
        see(console, words)
        expect(button(console, opener)).to_be_enabled()
        audit(console, f"set-up: {words}")
        click(console, opener)
        has_focus(console)
    see(console, "Get everyone in")
    has_focus(console)
    code = console.url.split("=")[1]
    phone = venue.device("")
    see(phone, "Room code")
    audit(phone, "finding a room")
    phone.goto(f"{venue.origin}/?room={code}")
    see(phone, "Your name (optional)")
    audit(phone, "door")
    venue.phone(code, HERON, OTTER, page=phone)
    has_focus(phone)
    audit(phone, "lobby")
    audit.dialog(phone, "Menu")
    audit(console, "console lobby")
    projector = venue.projector(code)
    see(projector, HERON)
    audit(projector, "projector lobby")
    if SOAK:
        for opener in ("Links", "Team sizes", "Add someone", "Questions and consent…"):
            audit.dialog(console, opener)
        start(console)
        press_next(console)
        expect(phone.locator(".passing")).to_be_visible()
        audit(phone, "passing the phone")
        for opener in ("Undo…", "Finish…", "Close this step…"):
            audit.dialog(console, opener)
        dialog = person(console, HERON)
        audit(console, "a person")
        click(dialog, "Decide for them")
        expect(console.locator(".actions")).to_be_visible()
        audit(console, "deciding for someone")
    assert audit.faults == []


@soak
@pytest.mark.parametrize("title", ["Paying for Predictions", "Magnitude", "ClimeCraft"])
def test_the_edition_editor(venue, audit, title):
    console = venue.console()
    click(console, "Adapt a game")
    click(console, title)
    has = {"has_map": title == "ClimeCraft", "has_cards": title != "Paying for Predictions"}
    click(console, audit.say("console.edition.change", **has))
    parts = console.get_by_role("dialog").locator("summary")
    expect(parts.first).to_be_visible()
    console.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    expect(console.get_by_role("dialog").locator(".chart").first).to_be_visible()
    audit(console, "editor")
    assert audit.faults == []


@soak
def test_the_paper_sheet(venue, audit):
    console = venue.console()
    set_up(console, "Play on paper", group={"People": 6}, more=["Competition"])
    at(console, "intro")
    for bids in ("112000", "000300"):
        press_next(console)
        console.get_by_label(audit.say("predictions.console.sheet.bid", name="1A")).focus()
        audit(console, "bids")
        console.keyboard.type(bids + "\n")
    press_next(console)
    console.get_by_label(audit.say("predictions.console.sheet.regional", number=1)).focus()
    audit(console, "dice")
    assert audit.faults == []


@soak
def test_the_competition(venue, audit):
    code = venue.server.open_room(purpose="competition")
    console, projector = venue.console(code), venue.projector(code)
    phone = venue.device(f"?room={code}")
    phone.get_by_label(worded(phone, "Your name (optional)"), exact=True).fill(HERON)
    click(phone, "Join")
    see(phone, "Understood as")
    audit(phone, "menus")
    click(phone, "Try it")
    expect(phone.locator(".places")).to_be_visible()
    audit(phone, "a trial")
    click(phone, "Close")
    click(phone, "Typing")
    audit(phone, "typing")
    click(phone, "Submit")
    see(projector, audit.say("competition.entered", count=1))
    audit(console, "console collecting")
    audit(projector, "projector collecting")
    confirm(console, "Close entries and run…", "Run")
    for name, page in (("phone", phone), ("projector", projector), ("console", console)):
        expect(page.locator(".ranking").first).to_be_visible()
        audit(page, f"{name} league")
    with console.expect_download() as download:
        click(console, "Report")
    page = venue.device()
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    audit(page, "report")
    assert audit.faults == []


@soak
def test_the_plain_screens_and_the_balance_report(browser, tmp_path, audit):
    with venue_with(
        browser, tmp_path / "data", {}, audit.language, env=with_levee(tmp_path)
    ) as venue:
        console = venue.console()
        code = set_up(console, game="Levee", group={"People": 2})
        projector, phone = venue.projector(code), venue.phone(code, HERON)
        confirm(console, "Start the game", "Start")
        for name, page in (("phone", phone), ("projector", projector), ("console", console)):
            at(page, "give")
            audit(page, name)
        expect(button(phone, re.compile("Bags.? 0"))).to_be_visible()
        report, page = tmp_path / "balance.html", venue.device()
        options = ["--games", 10, "--bot", "greedy", "--workers", 1, "--report", report]
        assert run("balance", "climecraft", *options).returncode == 0
        page.set_content(report.read_text(encoding="utf-8"))
        audit(page, "balance report")
    assert audit.faults == []
