"""An `Audit`, in every language, of what lies beyond a first workshop: homework and studies, the
plans after a game, one's own river, country, city and language, and long jobs."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from riskroom.games import find_game
from riskroom.rooms.arms import Arm
from riskroom.rooms.handlers.our_plan import planning_at
from riskroom.rooms.survey import Survey
from riskroom.text import languages
from riskroom.text.translating import Translator
from tests.browser.conftest import venue_with
from tests.browser.test_debrief import showing
from tests.browser.test_jobs import STUCK
from tests.editions.test_boundaries import collection
from tests.plans.planners import Planners
from tests.study.test_class_lists import CANVAS
from tests.support.audit import HERON, LONG_NAMES
from tests.support.browser import LAPTOP, button, click, confirm, see, tap, worded
from tests.support.cities import imported, plain
from tests.support.homework import Homework
from tests.support.languages import typed
from tests.support.rooms import CONSOLE
from tests.support.series import PEAKS
from tests.support.size import soak
from tests.support.stored import key_of
from tests.support.workshops import Workshop, settings_for
from tests.triggers.records import YEARS

pytestmark = [soak, pytest.mark.parametrize("language", languages())]

LONG_LINE = "The Provincial Directorate of Public Works, Housing and Water Resources"


def upload(scope, label, name, data):
    with getattr(scope, "page", scope).expect_file_chooser() as chooser:
        click(scope, label)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def field(page, key):
    """A label's text goes on with its hint, or its options."""
    label = Translator(page.context.language).message(key, {})
    return page.get_by_label(re.compile(f"^{re.escape(label)}"))


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")


def dialog_of(page):
    return page.get_by_role("dialog").last


def shown(scope, selector):
    expect(scope.locator(selector).first).to_be_visible()


def setting_up(venue, goal, game, step):
    return venue.device(
        f"console?goal={goal}&game={game}&step={step}#key={venue.server.key}", LAPTOP
    )


def study_at_home():
    """Half of a class have finished, in two arms, and were asked for their IDs and consent."""
    game = find_game("predictions")
    arms = [
        Arm(name, preset, game.edition(preset).model_dump(mode="json"))
        for name, preset in (("Control, with the usual rules", "workshop"), ("B", "competition"))
    ]
    questions = settings_for("predictions", 2)["survey"].questions
    room = Homework("predictions", arms=arms, survey=Survey(questions=questions, consent=True))
    for number, name in enumerate([*LONG_NAMES, *(f"Student {each}" for each in range(8))]):
        room.arrive(name)
        if number % 2 == 0:
            room.answer_all().play_as(name).answer_all()
    return room


def test_homework_for_a_study(browser, tmp_path, audit, language):
    with venue_with(browser, tmp_path, {"HMWK": study_at_home()}, language) as venue:
        console = venue.console("HMWK")
        upload(console, audit.say("console.ids.upload", again=False), "a.csv", b"ID,Name\n,Bo\n")
        shown(console, ".study .callout")
        audit(console, "homework")
        upload(console, audit.say("console.ids.upload", again=False), "b.csv", CANVAS.encode())
        expect(button(console, "Erase the list")).to_be_enabled()
        click(console, "IDs and completion")
        field(console, "console.ids.code").fill("C1A2B3C4D5E6")
        field(console, "console.ids.url").fill("https://pool.test/")
        audit(console, "IDs and completion")
        click(console, "Save")
        expect(console.get_by_role("dialog")).to_have_count(0)
        audit(console, "a class list")
        for opener in ("Who took part", "Erase the list", "Change the closing date"):
            audit.dialog(console, opener)
        audit.dialog(console, "Close it now…")
        audit.dialog(console, "Questions and consent…")
        console.locator(".chip", has_text=HERON).click()
        audit(console, "a student")
        console.keyboard.press("Escape")
        click(console, "Save the set-up")
        shown(console, ".digest")
        audit(console, "saving the set-up")
        console.keyboard.press("Escape")

        phone = venue.device("?room=HMWK")
        field(phone, "ids.field").fill("999")
        click(phone, "Join")
        shown(phone, ".callout.bad")
        audit(phone, "an ID that is not on the list")
        audit.dialog(phone, "I have started already, and have my code")
        field(phone, "ids.field").fill("aheron")
        click(phone, "Join")
        shown(phone, ".asks")
        audit(phone, "welcome and consent")
        tap(phone, "Start my game")
        see(phone, "In real life")
        unfold(phone)
        audit(phone, "the first lesson")
        click(phone, "Menu")
        audit(phone, "homework's menu")
        audit.dialog(phone, "Sign out of this device")
        finisher = venue.own_phone("HMWK", HERON)
        shown(finisher, ".completion")
        shown(finisher, ".story-card")
        for unfolder in button(finisher, "Read your whole story").all():
            unfolder.click()
        audit(finisher, "a completion code")

        confirm(console, "Close it now…", "Close it")
        see(phone, "This homework has closed")
        audit(phone, "too late")
        expect(button(console, "Start the debrief")).to_be_enabled()
        audit(console, "homework closed")
        click(console, "Start the debrief")
        projector = venue.projector("HMWK")
        shown(projector, "[data-slide]")
        deck = venue.server.api("GET", "rooms/HMWK/debrief?screen=console").json()["slides"]
        [slide, *_] = (each["slide"]["id"] for each in deck if "arms" in each["slide"]["id"])
        venue.server.send("HMWK", {"type": "present", "showing": {"slide": slide}})
        for name, page in (("projector", projector), ("console", console)):
            showing(page, slide)
            audit(page, f"{name} arms compared")
        audit.from_the_back(projector, "arms compared")

        click(console, "Rooms")
        expect(button(console, "Load a saved set-up")).to_be_enabled()
        shown(console, ".listing")
        audit(console, "rooms")
        audit.dialog(console, audit.say("console.again.button"))
        audit.dialog(console, audit.say("console.rooms.delete", code="HMWK"))
        saved = venue.server.api("GET", "rooms/HMWK/set-up").content
        upload(console, "Load a saved set-up", "set-up.json", saved)
        shown(console, ".digest")
        audit(console, "loading a set-up")
    assert audit.faults == []


def test_setting_homework_and_adding_a_language(venue, audit):
    console = setting_up(venue, "homework", "predictions", "ready")
    shown(console, ".edition-picker, .fold")
    unfold(console)
    console.get_by_text(worded(console, "Compare arms, for a study")).click()
    click(console, "Add an arm")
    audit(console, "homework with arms")

    console = venue.console()
    click(console, "Add or correct a language")
    audit(console, "languages")
    sheet = typed(
        "ny", {"join.go": "Lowani", "menu.room": "{chipinda}", "no.such": "?"}, "Chichewa"
    )
    upload(console, "Upload a spreadsheet", "chichewa.csv", sheet)
    try:
        shown(console, ".edition-problems")
        audit(console, "an uploaded language")
        click(console, audit.say("console.language.remove", name="Chichewa"))
        audit(console, "removing a language")
    finally:  # The server is shared.
        venue.server.api("DELETE", "languages?language=ny").raise_for_status()
    assert audit.faults == []


def test_our_river_and_our_country(venue, audit):
    rows = "".join(f"01/07/{year};{peak};3\n" for year, peak in PEAKS.items())
    console = setting_up(venue, "adapt", "predictions", "edition")
    expect(button(console, "Your own river or rain")).to_be_enabled()
    audit(console, "editions")
    click(console, "Your own river or rain")
    editor = dialog_of(console)
    upload(editor, "Upload a record", "niger.csv", f"Date;Flow (m³/s);Rain\n{rows}".encode())
    shown(editor, "option[value=day-first] >> xpath=..")
    audit(console, "questions about a record")
    editor.locator("select:has([value=day-first])").select_option("day-first")
    editor.locator("select", has_text="Rain").select_option("Flow (m³/s)")
    expect(editor.get_by_role("slider")).to_be_visible()
    expect(button(editor, "Use this edition")).to_be_enabled()
    audit(console, "our river")

    console = setting_up(venue, "adapt", "magnitude", "edition")
    click(console, "Your own country")
    shown(console, ".country-form")
    audit(console, "an empty country")
    for box in console.locator(".country-form").get_by_role("checkbox").all()[:4]:
        box.check()
    click(console, "Tick all")
    field(console, "console.country.name").fill("República de Moçambique")
    expect(button(console, "Use this edition")).to_be_enabled()
    shown(dialog_of(console), ".chart")
    audit(console, "our country")
    assert audit.faults == []


def test_our_city(venue, audit):
    console = setting_up(venue, "adapt", "climecraft", "edition")
    click(console, audit.say("console.edition.change", has_map=True, has_cards=True))
    dialog_of(console).get_by_text(worded(console, "Your own city")).click()
    upload(console, "Upload a map", "town.tif", plain())
    shown(console, ".cc-frame")
    editor = dialog_of(console)
    audit(console, "the area")
    click(editor, "Districts")
    upload(editor, "Upload district boundaries", "a.geojson", json.dumps(collection()).encode())
    expect(editor.get_by_role("textbox").first).to_have_value("Old town")
    audit(console, "districts")
    click(editor, "Repaint")
    editor.get_by_role("radio", name=worded(console, "Turn a river round")).check()
    audit(console, "repainting")
    click(editor, "Use this map")
    expect(button(console, "Use this edition")).to_be_enabled()
    audit(console, "an edition with a map")
    assert audit.faults == []


def test_our_trigger_and_its_plan(browser, tmp_path, audit, language):
    room = Workshop("predictions", LONG_NAMES).play_on(until=lambda table: True).finish()
    with venue_with(browser, tmp_path, {"TRGR": room}, language) as venue:
        console, projector = venue.console("TRGR"), venue.projector("TRGR")
        phone = venue.own_phone("TRGR", HERON)

        def everywhere(name, selector):
            for device, page in (("console", console), ("projector", projector), ("phone", phone)):
                shown(page, selector.get(device, ".early-board"))
                audit(page, f"{device} {name}")
            audit.from_the_back(projector, name)

        def show(page):
            venue.server.send("TRGR", {"type": "show_early", "page": page})
            step = button(console.locator(".plan-steps"), audit.say(f"early.page.{page}"))
            expect(step).to_have_attribute("aria-pressed", "true")

        console.locator(".plan-invitation summary").click()
        audit(console, "the way to a plan")
        click(console, "Open our trigger")
        upload(console, audit.say("early.console.upload"), "river.csv", YEARS.encode())
        field(console, "early.console.forecast").select_option("Forecast (m)")
        field(console, "early.console.observed").select_option("Peak (m)")
        field(console, "early.console.event_at").fill("5")
        field(console, "early.console.money").fill("meticais")
        audit(console, "a record's terms")
        click(console, "Show it")
        everywhere("record", {})
        show("vote")
        for person, name in enumerate(LONG_NAMES):
            vote = {"type": "vote", "person": person, "at": 3 + person % 3}
            venue.server.send("TRGR", vote, phone=key_of(name))
        everywhere("vote", {"phone": ".actions"})
        show("votes")
        everywhere("votes", {})
        show("costs")
        everywhere("costs", {})
        show("plan")
        line = {"type": "write_plan", "person": 0, "heading": "who", "text": LONG_LINE}
        venue.server.send("TRGR", line, phone=key_of(HERON))
        see(console, LONG_LINE)
        everywhere("plan", {"phone": "textarea"})
    assert audit.faults == []


def planners(edition):
    """Seven tables. Five have some measures in common, and their sites are all over the map."""
    room, rng = Planners(others=LONG_NAMES, edition=edition).open().drafted(), Random(0)
    room.note("Ben", 1, "lead", LONG_LINE)
    room.do(CONSOLE, "set_budget", budget=100)
    options = [each for each in planning_at(room.room, 0).options.values() if each.sites][:9]
    for name in LONG_NAMES:
        for option in rng.sample(options, 5):
            room.add(name, option.id, rng.choice(option.sites))
    return room


@pytest.mark.parametrize("place", ["region", "town"])
def test_our_plan(browser, tmp_path, audit, language, place):
    room = planners(imported()[0] if place == "town" else None)
    with venue_with(browser, tmp_path, {"PLAN": room}, language) as venue:
        console, projector = venue.console("PLAN"), venue.projector("PLAN")
        phone = venue.own_phone("PLAN", "Ana")
        shown(phone, ".plan-pins circle")
        audit(phone, "a table's plan")
        field(console, "our_plan.console.read").select_option("0")
        see(console, LONG_LINE)
        steps = {"write": ".plan-progress", "measures": ".plan-columns", "places": ".plan-pins"}
        for step, selector in steps.items() if place == "region" else [("places", ".plan-pins")]:
            venue.server.send("PLAN", {"type": "show_our_plan", "page": step})
            for name, page in (("projector", projector), ("console", console)):
                shown(page, selector)
                audit(page, f"{name} {step}")
            audit.from_the_back(projector, step)
        if place == "region":
            look_through_a_plan(venue, phone, audit)
    assert audit.faults == []


def look_through_a_plan(venue, phone, audit):
    audit.dialog(phone, audit.say("our_plan.rank.again"))
    for row, name in ((0, "a measure"), (-1, "a measure set aside")):
        phone.locator("button.plan-row").nth(row).click()
        shown(phone, "textarea")
        audit(phone, name)
        button(phone, "Back to our plan").first.click()
    tap(phone, "Add a measure")
    click(phone, "The whole deck")
    audit(phone, "the deck")
    phone.locator("button.plan-row", has_text=audit.printed("Parks and green corridors")).click()
    phone.locator(".cc-site").first.click()
    audit(phone, "choosing a site")
    late = venue.device("?room=PLAN")
    click(late, "Join")
    shown(late, ".options")
    audit(late, "a latecomer")


def test_entries_long_jobs_and_the_lobbys_helps(browser, tmp_path, audit, language):
    contest = Workshop("predictions", LONG_NAMES, purpose="competition")
    for person, text in enumerate(["Wait.", "If the round is at least 3, prepare."]):
        contest.do(contest.phones[person], "enter", person=person, text=text)
    rooms = {"CNTS": contest, "LBBY": Workshop("magnitude", LONG_NAMES)}
    with venue_with(browser, tmp_path, rooms, language, prelude=STUCK) as venue:
        console = venue.console("CNTS")
        sheet = {"name": "class.csv", "mimeType": "text/csv", "buffer": b"Name,Strategy"}
        console.locator(".upload-entries input").set_input_files(sheet)
        shown(console, ".job-meter progress[value]")
        audit(console, "reading a sheet")
        click(console.locator(".job-meter"), "Cancel")
        confirm(console, "Close entries and run…", "Run")
        shown(console, ".job-meter progress[value]")
        audit(console, "a tournament under way")
        click(console.locator(".job-meter"), "Cancel")

        console = venue.console("LBBY")
        click(console, "Links")
        click(dialog_of(console), audit.say("console.network.title"))
        audit(console, "the connection check")
        console.keyboard.press("Escape")
        click(console, "Questions and consent…")
        click(console, audit.say("console.survey.add"))
        audit(console, "a question of one's own")
        venue.server.send("LBBY", {"type": "start"}, {"type": "finish", "table": 0})
        console.reload()
        click(console, audit.say("console.downloads.title", count=1))
        click(dialog_of(console), "Report")
        shown(dialog_of(console), ".job-meter progress[value]")
        console.keyboard.press("Escape")
        audit(console, "a slow download")
        click(console.locator(".job-meter"), "Cancel")
    assert audit.faults == []


def test_mending_table_cards_a_rehearsal_and_stopping(browser, tmp_path, audit, language):
    rooms = {"LBBY": Workshop("magnitude", LONG_NAMES)}
    with venue_with(browser, tmp_path, rooms, language) as venue:
        console = venue.console(venue.server.open_room(purpose="competition"))
        rows = f"Name,Strategy\n{HERON},Prepare if the die is high.\nWren,Never prepare."
        sheet = {"name": "class.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        console.locator(".upload-entries input").set_input_files(sheet)
        expect(console.locator(".entry-row")).to_have_count(2)
        click(console.locator(".entry-row").first, "Mend…")
        shown(dialog_of(console), "button:has-text('5')")
        audit(console, "mending an entry")

        console = venue.console("LBBY")
        click(console, "Table cards")
        shown(console, ".qr")
        audit(console, "table cards")

        for game in ("predictions", "climecraft"):
            preset = find_game(game).hosting.preset
            code = venue.server.open_room(
                game=game, preset=preset, purpose="rehearsal", team_size=4
            )
            console = venue.console(code)
            click(console.frame_locator(".preview-phone iframe"), "Join")
            shown(console, ".chip")
            audit(console, f"a rehearsal's lobby in {game}")
            venue.server.send(code, {"type": "start"})
            shown(console.frame_locator(".preview-phone iframe"), "[data-phase='intro']")
            audit(console, f"a rehearsal of {game}")

        console = venue.console()
        click(console, "Stop riskroom…")
        shown(dialog_of(console), "li")
        audit(console, "stopping")
    assert audit.faults == []
