"""Each game to its end by keyboard alone, with text at 200% or not, and what is announced.

Without RISKROOM_SOAK, the games are joined near their end.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import venue_with
from tests.browser.test_access import seeded, stopped_at
from tests.support.access import LISTEN, cut_off, has_focus, hear, press, tab_to, text_size
from tests.support.browser import at, button, see
from tests.support.size import SOAK, soak
from tests.support.stored import key_of

sizes = pytest.mark.parametrize("percent", [100, 200] if SOAK else [200])


def alone(game, round):
    """Heron among bots, at the start of this round or of the game."""

    def there(table):
        return SOAK or table.match.awaited.round >= round

    return seeded(game, ["Heron"], 2 if game == "predictions" else 1, there)


def seated(venue, percent):
    page = venue.device()
    page.add_init_script(f"{LISTEN} localStorage['riskroom.phone.KEYS'] = '{key_of('Heron')}'")
    page.goto(f"{venue.origin}/?room=KEYS")
    text_size(page, percent)
    return page


def stages(page):
    """Yields each phase once, and checks the screen that it leads to."""
    screen = page.locator("[data-phase]")
    while True:
        phase, round = screen.evaluate("({ dataset }) => [dataset.phase, dataset.round]")
        assert cut_off(page) == []
        if page.locator(".finale").count():
            expect(page.locator("[data-slide]").first).to_be_visible()
            assert cut_off(page) == []
            return
        yield phase
        expect(page.locator(f"[data-phase='{phase}'][data-round='{round}']")).to_have_count(0)
        has_focus(page)


def go_on(page):
    press(page, page.locator(".actions .primary"))


def played_by_hand(venue):
    assert venue.server.room_file("KEYS")["tables"][0]["record"]["outcome"] is not None
    return [step["move"] for step in venue.server.moves("KEYS") if step["by"] == "player"]


@sizes
def test_paying_for_predictions(browser, tmp_path, percent):
    with venue_with(browser, tmp_path, {"KEYS": alone("predictions", 10)}) as venue:
        page = seated(venue, percent)
        for phase in stages(page):
            if phase in ("practice", "decide"):
                hear(page, r"choose\. Your move, Heron\.")
                press(page, page.locator(".choice.wait"))
                hear(page, "Failed to act|Worthy inaction")
                continue
            if phase.endswith("_bid"):
                press(page, button(page, "One bean more"))
            go_on(page)
        hear(page, re.escape(page.locator(".finale h1").inner_text()).replace("\\ ", " "))
        assert played_by_hand(venue)[-1] == {"kind": "wait"}


@sizes
@soak
def test_magnitude(browser, tmp_path, percent):
    with venue_with(browser, tmp_path, {"KEYS": alone("magnitude", 9)}) as venue:
        page, bought = seated(venue, percent), 0
        for phase in stages(page):
            if phase == "invest":
                hear(page, r"invest\. Your move, Heron\.")
                hear(page, r"Your money: \d+")
                affordable = page.locator(".tile:not(.dear):not(.owned)")
                if affordable.count():
                    press(page, affordable.first)
                    press(page, button(page, re.compile("^Buy for")))
                    expect(button(page, "Take back")).to_be_visible()
                    has_focus(page)
                    bought += 1
                press(page, button(page, re.compile("^I’m done|^Buy nothing")))
            elif phase == "losses":
                while title := re.search(r"Give up \d+", page.locator("h1").inner_text()):
                    hear(page, title[0])
                    press(page, page.locator(".tile:enabled").first)
                    expect(page.locator("h1")).not_to_contain_text(f"{title[0]} ")
                    has_focus(page)
                press(page, button(page, "Confirm losses"))
            else:
                if phase == "disaster":
                    hear(page, page.locator(".seat .seat .turned h2").inner_text())
                go_on(page)
        hear(page, "of 48 points")
        assert bought > 0
        assert played_by_hand(venue)[-1] == {"kind": "done"}


@sizes
def test_climecraft(browser, tmp_path, percent):
    last = seeded("climecraft", ["Heron"], 1).table.match.view().round
    with venue_with(browser, tmp_path, {"KEYS": alone("climecraft", last)}) as venue:
        page, built = seated(venue, percent), 0
        for phase in stages(page):
            if phase != "turn":
                go_on(page)
                continue
            hear(page, "Your turn")
            hand = page.locator("button.cc-card")
            if (ready := page.locator("button.cc-card:not(.dim)")).count():
                count = hand.count()
                press(page, ready.first)
                expect(button(page, "Back")).to_be_visible()
                has_focus(page)
                if page.get_by_role("radio").count():
                    press(page, page.get_by_role("radio").first)
                    hear(page, r"\d+ of \d+ used")
                press(page, button(page, re.compile("^Build here|^Play this card")))
                expect(hand).to_have_count(count - 1)
                built += 1
            press(page, button(page, "End turn"))
            discard = button(page, re.compile("^Discard"))
            if page.locator(".cc-pair").count():
                if discard.is_disabled():
                    press(page, page.locator("button.cc-card[aria-pressed='false']").first)
                go_on(page)
        assert built > 0
        assert played_by_hand(venue)[-1]["kind"] == "end_turn"


def test_arrow_keys_reach_every_hex_and_no_bar_hides_the_focus(browser, tmp_path):
    with venue_with(browser, tmp_path, {"KEYS": stopped_at("climecraft", "turn")}) as venue:
        page = seated(venue, 100)
        at(page, "turn")
        tab_to(page, button(page, "End turn"))
        press(page, page.locator(".tabs.light button").nth(2))
        hexes, focused = page.get_by_role("radio"), page.locator(".cc-site:focus")
        tab_to(page, hexes.first)
        expect(page.locator(".cc-site[tabindex='0']")).to_have_count(1)
        for hex in [*hexes.all()[1:], hexes.first]:
            page.keyboard.press("ArrowRight")
            expect(hex).to_be_focused()
            expect(hex).to_be_checked()
        hear(page, hexes.first.get_attribute("aria-label"))
        see(page.locator(".cc-entry"), hexes.first.get_attribute("aria-label"))

        def height():
            return focused.evaluate("(hex) => hex.transform.baseVal[0].matrix.f")

        top = height()
        page.keyboard.press("ArrowDown")
        assert height() > top
        page.keyboard.press("ArrowUp")
        assert height() == top
