"""The paper sheet, by keyboard."""

import time

from playwright.sync_api import expect

from tests.support.browser import SETTLE_SECONDS, at, button, click, confirm, see, set_up


def box(console, label):
    return console.get_by_label(label, exact=True)


def go_on(console, first_box):
    expect(button(console, "Next")).to_be_focused()  # It fails if there are two.
    time.sleep(SETTLE_SECONDS)
    console.keyboard.press("Enter")
    expect(box(console, first_box)).to_be_focused()


def beans(venue, code):
    seats = venue.server.api("GET", f"rooms/{code}/tables/0/seats").json()
    return [seat["game"]["beans"] for seat in seats]


def test_a_game_on_paper_is_typed_in_corrected_and_debriefed(venue):
    console = venue.console()
    set_up(console, "Play on paper", group={"People": 5}, more=["Our reading of the rulebook"])
    at(console, "intro")
    code, keys = console.url.split("=")[1], console.keyboard
    projector = venue.projector(code)

    go_on(console, "Bid of 1A")
    at(projector, "forecast_bid")
    expect(projector.get_by_text("decided")).to_have_count(0)
    keys.type("10200\n")
    go_on(console, "Bid of 1A")
    keys.type("000+0")
    button(console, "Enter these").dblclick()
    at(console, "drr_result")
    assert beans(venue, code) == [9, 10, 8, 0, 10]
    expect(console.locator(".banner, .callout.bad")).to_have_count(0)

    go_on(console, "Die of team 1")
    keys.type("6 491" + "2 12\n")
    see(console, "Die of 1B needs a number from 1 to 6.")
    expect(box(console, "Die of 1B")).to_be_focused()
    expect(box(console, "Die of 2B")).to_have_value("2")
    box(console, "Die of team 1").focus()
    keys.type("6 441\n")
    see(console, "Round 1: 2A had too few beans to prepare")
    assert beans(venue, code) == [8, 6, 8, 0, 10]

    confirm(console, "Undo…", "Undo")
    expect(box(console, "Die of team 1")).to_be_focused()
    keys.press("Enter")
    at(projector, "result", 1)
    confirm(console, "Finish…", "Finish and score")
    see(console, "The game is over")
    click(console, "DRR bids")
    box(console, "Bid of 2A").focus()
    keys.type("1\n")
    see(console, "Corrected: DRR bids.")
    expect(console.get_by_text("too few beans")).to_have_count(0)
    assert beans(venue, code) == [8, 6, 8, 8, 10]
    click(console, "Start the debrief")
    console.get_by_text("Go deeper").click()
    click(console, "Four ways for a round to go")
    see(projector, "Acting in vain cost 1 bean in all. Failing to act cost 4.")


def test_the_set_up_loses_nothing_that_was_just_typed(venue):
    console = venue.console()
    click(console, "Run a workshop")
    click(console, "Paying for Predictions")
    box(console, "Phones").fill("-1")
    click(console, "Next")
    expect(box(console, "Phones")).to_be_focused()
    box(console, "People").fill("11")
    box(console, "Phones").fill("0")
    see(console, "4 teams of 2 or 3.")
    click(console, "Next")

    console.get_by_text("More options").click()
    click(console, "Change the rules")
    editor = console.get_by_role("dialog")
    editor.get_by_text("Dice and climate").click()
    editor.get_by_label("Disaster at a sum of").fill("9")
    console.keyboard.press("Escape")
    expect(editor).to_be_hidden()

    click(console, "Print a kit")
    see(console, "This kit is for 4 teams of up to 3.")
    console.route("**/editions/kit", lambda route: route.abort())
    with console.expect_request("**/editions/kit") as sent:
        click(console, "Download the PDF")
    order = sent.value.post_data_json
    assert (order["teams"], order["team_size"]) == (4, 3)
    assert "flood_at = 9" in order["edition"]
