"""Whole games of Magnitude, and the room around them."""

import re

import zxingcpp
from playwright.sync_api import expect

from tests.support.browser import (
    TABLET,
    at,
    button,
    click,
    confirm,
    overflows,
    person,
    picture,
    scan,
    see,
    set_up,
    start,
    tap,
)
from tests.support.size import soak


def opened(venue, people, *more, goal="Run a workshop"):
    console = venue.console()
    return console, set_up(console, goal, "Magnitude", group={"People": people}, more=more)


def tile(page, name):
    return page.locator(".tile", has_text=name)


def buy(page, name):
    tile(page, name).click()
    page.wait_for_timeout(450)
    tap(page, re.compile("^Buy for"))
    expect(button(page, "Take back")).to_be_visible()


def finish_year(page):
    tap(page, re.compile("^I’m done|^Buy nothing"))


def weather_the_disaster(page, year):
    """Returns whether cards had to be given up."""
    at(page, "brace", year)
    tap(page, "Turn the card")
    at(page, "disaster", year)
    assert not overflows(page)
    tap(page, "Continue")
    expect(page.locator("[data-phase='disaster']")).to_have_count(0)
    if not page.locator("[data-phase='losses']").count():
        return False
    while title := re.search(r"Give up \d+", page.locator("h1").inner_text()):
        page.locator(".tile:enabled").first.press("Enter")  # Taps so quick would be a slip.
        expect(page.locator("h1")).not_to_contain_text(f"{title[0]} ")
    tap(page, "Confirm losses")
    return True


def test_a_regular_game_at_two_tables_kept_together_on_one_deck(venue):
    console, code = opened(venue, 8, "The same nation and deck", "year by year together")
    click(console, "Table cards")
    expect(console.locator(".qr")).to_have_count(2)
    links = sorted(found.text for found in zxingcpp.read_barcodes(picture(console)))
    assert links == [f"{venue.origin}/?room={code}&table={number}" for number in (1, 2)]
    click(console, "Back")

    projector, heron, otter = venue.projector(code), venue.device(), venue.device()
    for page, name, link in ((otter, "<i>Otter</i>", links[1]), (heron, "Heron", links[0])):
        page.goto(link)
        page.get_by_role("textbox").fill(name)
        click(page, "Join")
    expect(otter.get_by_role("heading", name="Table 2")).to_be_visible()
    otter.get_by_text("Show this table’s QR code").click()
    otter.locator(".qr").scroll_into_view_if_needed()
    assert scan(otter) == links[1]
    button(otter, "Sit here").last.click()
    expect(otter.locator(".chairs li").last).to_contain_text("<i>Otter</i>")
    start(console)
    see(otter, "You are the Environment minister")
    for page in (heron, otter):
        tap(page, "Begin the first year")

    for year in range(1, 11):
        for page in (heron, otter):
            at(page, "invest", year)
            assert not overflows(page)
        if year == 1:
            buy(heron, "Gender equality")
        finish_year(heron)
        if year == 1:
            see(heron, "Waiting for the other tables")
            see(console, "Waiting for <i>Otter</i>.")
            expect(projector.locator(".sheets li").first).to_contain_text("Heron")
        finish_year(otter)
        if year < 10:
            for page in (heron, otter):
                weather_the_disaster(page, year)

    see(projector, "The nations: final ranking")
    assert not overflows(projector, down=True)
    records = [table["record"] for table in venue.server.room_file(code)["tables"]]
    draws = [[step for step in each["steps"] if step["step"] == "chance"] for each in records]
    assert draws[0] == draws[1]
    scores = [each["outcome"]["teams"][0]["scores"]["score"] for each in records]
    for page, score in zip((heron, otter), scores, strict=True):
        expect(page.locator(".finale")).to_contain_text(f"{score} of 48 points")
        expect(page.locator(".finale")).to_contain_text("Your table")
    shown = projector.locator(".nation-glance b").all_inner_texts()
    assert shown == [str(score) for score in sorted(scores, reverse=True)]


@soak
def test_an_advanced_game_on_one_tablet_by_two_people_holding_two_ministers_each(venue):
    console, code = opened(venue, 2, "Advanced")
    projector = venue.projector(code)
    tablet = venue.phone(code, "Heron", "Otter", page=venue.device(size=TABLET))
    start(console)
    for left in (1, 0):
        button(tablet, "Play this too").first.click()
        expect(button(tablet, "Play this too")).to_have_count(left)
    tap(tablet, "Begin the first year")
    expect(tablet.locator(".beside .wheel")).to_be_visible()
    expect(tablet.locator(".initiatives li")).to_have_count(2)

    suffered = False
    for year in range(1, 11):
        at(tablet, "invest", year)
        assert not overflows(projector, down=True)
        for minister in ("Education", "Welfare", "Health", "Environment"):
            shown = tablet.locator(".tabs [aria-pressed='true']")
            if minister == "Education":
                tablet.locator(".tabs button").first.click()
            expect(shown).to_contain_text(minister)
            affordable = tablet.locator(".tile:not(.dear):not(.owned)")
            if minister in ("Education", "Health") and affordable.count():
                buy(tablet, affordable.last.locator(".tile-text").inner_text().split("\n")[0])
            finish_year(tablet)
        if year < 10:
            suffered |= weather_the_disaster(tablet, year)

    assert suffered
    [table] = venue.server.room_file(code)["tables"]
    assert {step["by"] for step in venue.server.moves(code)} == {"player"}
    score = table["record"]["outcome"]["teams"][0]["scores"]["score"]
    see(tablet, f"{score} of 48 points")
    see(projector, f"scores {score} of 48")
    assert not overflows(projector, down=True)


@soak
def test_pointing_taking_back_and_a_disaster_that_the_facilitator_chose(venue):
    code = venue.server.open_room(
        game="magnitude", preset="regular", teams=1, team_size=4, pace="players"
    )
    console, projector = venue.console(code), venue.projector(code)
    heron, otter = venue.phone(code, "Heron"), venue.phone(code, "Otter", "Lynx", "Ibis")
    start(console)
    tap(heron, "Begin the first year")
    click(heron, "Board")
    expect(heron.locator(".spot:not(.marker)").last).to_be_visible()
    click(heron, "Protection")
    tile(heron, "Protect ecosystems").click()
    see(heron, "Keep mangroves, wetlands and hillside forests")
    heron.wait_for_timeout(450)
    tap(heron, "Point to it")
    tap(otter, "Heron points to Protect ecosystems")
    tap(otter, "Buy for 4")
    expect(projector.locator(".drm-groups .held")).to_have_text("Protect ecosystems")
    finish_year(otter)

    # Two ministers reach for one level: the slower must not end up with the next.
    click(heron, "Goals")
    tile(heron, "Poverty").click()
    buy(otter, "Poverty")
    expect(button(heron, "Already bought")).to_be_disabled()
    tap(otter, "Take back")
    tap(heron, "Buy for 6")
    finish_year(heron)
    for goal in ("Education", "Diseases"):
        buy(otter, goal)
        finish_year(otter)

    nation = venue.server.api("GET", f"rooms/{code}/tables/0/seats/0").json()["game"]["nation"]
    card = {"delta": "slopes", "valleys": "slopes", "plateau": "wells"}.get(nation, "savings")
    console.get_by_text("More controls").click()
    console.get_by_label("Next disaster card").select_option(card)
    at(heron, "brace")
    tap(heron, "Turn the card")
    for page in (heron, projector):
        expect(page.locator(".tally b")).to_have_text(["2", "1", "1"])
        expect(page.locator(".balance span")).to_have_text(["1 card saved by DRM", "1 card lost"])
        see(page, "minister gets no money next year")
    assert not overflows(projector, down=True)
    tap(heron, "Continue")
    see(heron, "Ibis enters the losses")
    heron.go_back()
    see(heron, "Leave the room?")
    heron.go_back()
    expect(heron.get_by_role("dialog")).to_have_count(0)
    tile(heron, "Diseases").click()
    expect(tile(otter, "Diseases").locator(".pointers")).to_have_text("Education")
    tile(otter, "Diseases").click()
    click(otter, "Take back")
    see(heron, "Taken back, so it no longer counts. Ibis: gave up a level of Diseases.")
    tile(otter, "Diseases").click()
    tap(otter, "Confirm losses")
    at(heron, "invest", 2)
    lines = ["Saved0", "Budget for 2 goal cards+2"]
    lines += ["Withheld after the disaster−2"] * (card == "savings")
    expect(heron.locator(".purse-card dl > div")).to_have_text(lines)
    assert venue.server.room_file(code)["tables"][0]["chosen_draws"] == ["disaster 1"]


def test_the_console_finds_a_stuck_table_and_helps_it_alone(venue):
    code = venue.server.open_room(
        game="magnitude", preset="regular", teams=2, team_size=4, pace="players"
    )
    console, projector = venue.console(code), venue.projector(code)
    heron, otter = venue.phone(code, "Heron"), venue.phone(code, "Otter", table=2)
    start(console)
    console.wait_for_timeout(450)
    click(console, "Next at 2 tables")
    at(otter, "invest")
    otter.close()
    see(console, "May need you: Table 2.")
    console.locator(".table-rows button", has_text="with no phone connected").click()
    click(console, "Pause")
    see(projector, "Paused")
    finish_year(heron)
    at(heron, "brace")
    click(console, "Resume")
    click(console, "Show on projector")
    see(projector, "Ministers invest")

    click(person(console, "Otter"), "Decide for them")
    buy(console, "Partnership")
    finish_year(console)
    see(projector, "What will this year bring?")
    console.keyboard.press("Escape")
    confirm(console, "Undo…", "Undo")
    see(projector, "Ministers invest")
    confirm(console, "Finish…", "Finish and score")
    see(projector, "scores -20 of 48")
    at(heron, "brace")


@soak
def test_a_rehearsal_and_playing_alone(venue):
    console, _ = opened(venue, 8, goal="Rehearse with bots")
    phone = console.frame_locator(".preview-phone iframe")
    click(phone, "Join")
    see(phone, "You’re in")
    click(console, "Start the game")
    see(console, "Do not tell them how much DRM to buy")
    click(phone, "Begin the first year")
    expect(console.locator(".table-rows button", has_text="Year 1: invest")).to_have_count(2)

    alone = venue.console()
    set_up(alone, "Play alone", "Magnitude")
    click(alone, "Join")
    tap(alone, "Begin the first year")
    finish_year(alone)
    at(alone, "brace", 1)
    see(alone, "In real life")
