"""A trainer builds their own country, and a table plays it."""

import re

from playwright.sync_api import expect

from tests.browser.test_magnitude import buy, finish_year, weather_the_disaster
from tests.support.browser import at, button, click, overflows, see, start, tap
from tests.support.size import soak

SMALLEST_NAME = """Math.min(...[...document.querySelectorAll(".goal-rows b")]
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def builder(venue):
    console = venue.console()
    for words in ("Adapt a game", "Magnitude", "Your own country"):
        click(console, words)
    return console, console.get_by_role("dialog")


def tick(dialog, *names):
    for name in names:
        dialog.locator(".country-form").get_by_role("checkbox", name=name).click()


def test_the_builder_asks_for_what_it_lacks_warns_and_remembers(venue):
    console, dialog = builder(venue)
    click(dialog, "Tick all")
    click(dialog, "Untick all")
    see(dialog, "Type the country’s name. Tick at least one hazard. Tick at least 4 goals.")
    expect(button(dialog, "Use this edition")).to_be_disabled()
    tick(dialog, "Poverty", "Food", "Oceans", "Climate", "Tsunami")
    dialog.get_by_label("How often").select_option("30")
    dialog.get_by_label("Name of the country").fill("বাংলাদেশ")
    see(dialog, "could not confirm that buying protection early pays")
    see(dialog, "The pile has 27 disaster cards, and 9 are turned")
    click(dialog, "Use this edition")
    expect(console.locator(".edition-picker .chosen")).to_contain_text("বাংলাদেশ")

    click(console, "Your own country")
    expect(dialog.get_by_label("Name of the country")).to_have_value("বাংলাদেশ")
    expect(dialog.get_by_label("How often")).to_have_value("30")
    expect(dialog.locator(".country-form :checked[type=checkbox]")).to_have_count(5)


@soak
def test_seventeen_goals_and_five_hazards_are_played_to_the_debrief(venue):
    console, dialog = builder(venue)
    tick(dialog, "Flood", "Cyclone", "Drought", "Landslide", "Epidemic")
    expect(dialog.locator(".country-form").get_by_role("checkbox", name="Tsunami")).to_be_disabled()
    click(dialog, "Tick all")
    dialog.get_by_label("Name of the country").fill("Moçambique")
    see(dialog, "Buying protection early pays here")
    click(dialog, "Use this edition")
    click(console, "Run a workshop")
    if "at-group" in console.locator(".set-up").get_attribute("class"):
        console.get_by_label("People", exact=True).fill("4")
        click(console, "Next")
    console.locator(".at-ready .primary").click()
    console.wait_for_url(re.compile("room="))
    code = console.url.partition("room=")[2]
    projector, phone = venue.projector(code), venue.phone(code, "Heron")
    start(console)
    see(phone, "minister of Moçambique")
    tap(phone, "Begin the first year")
    for year in range(1, 11):
        at(phone, "invest", year)
        expect(phone.locator(".tile")).to_have_count(17)
        expect(projector.locator(".goal-rows li")).to_have_count(17)
        assert not overflows(phone)
        assert not overflows(projector, down=True)
        assert projector.evaluate(SMALLEST_NAME) >= 24
        if (affordable := phone.locator(".tile:not(.dear):not(.owned) .tile-text")).count():
            buy(phone, affordable.last.inner_text().split("\n")[0])
        finish_year(phone)
        if year < 10:
            weather_the_disaster(phone, year)
    expect(phone.locator(".finale")).to_contain_text("of 102 points")
    expect(projector.locator(".wheel")).to_have_count(0)
    click(console, "Start the debrief")
    expect(projector.locator("[data-slide]")).to_be_visible()
    assert not overflows(projector, down=True)
