"""What goes wrong for players, and how their screens cope."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    at,
    button,
    choose,
    click,
    confirm,
    practising,
    press_next,
    see,
    start,
    tap,
)
from tests.support.size import soak


def own_moves(venue, code):
    return [move["move"] for move in venue.server.moves(code) if move["by"] == "player"]


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


class Line:
    """Stands between a page and its socket, and can lose what passes either way."""

    def __init__(self, page):
        self.up = self.down = True
        page.route_web_socket(re.compile("/socket"), self._relay)
        page.route(
            "**/poll", lambda route: route.continue_() if self.up and self.down else route.abort()
        )

    def _relay(self, page_side):
        server_side, broken = page_side.connect_to_server(), set()

        def carry(way, to, message):
            if not getattr(self, way):
                broken.add(way)  # As with TCP, nothing arrives after something was lost.
            if way not in broken:
                to.send(message)

        page_side.on_message(lambda message: carry("up", server_side, message))
        server_side.on_message(lambda message: carry("down", page_side, message))


def on_a_bad_line(venue):
    code, console, [phone, other] = practising(venue, "Heron", "Otter")
    line = Line(phone)
    phone.reload()
    at(phone, "practice")
    return code, console, phone, other, line


def test_phones_resume_by_themselves_after_the_server_is_killed(own_venue):
    venue = own_venue
    code, console, [early, late] = practising(venue, "Heron", "Otter")
    choose(early, "Prepare")
    see(early, "Saved.")
    venue.server.kill()
    see(late, "No connection")
    see(console, "start it again")
    choose(late, "Wait")
    see(late, "Sending…")
    venue.server.start()
    for page in (early, late, console):
        at(page, "practice_result")
        expect(page.locator(".banner")).to_have_count(0)
    assert own_moves(venue, code) == [{"kind": "prepare"}, {"kind": "wait"}]


def test_a_lost_acknowledgement_shows_as_pending_and_the_move_counts_once(venue):
    code, _, phone, other, line = on_a_bad_line(venue)
    line.down = False
    choose(phone, "Prepare")
    see(other, "Prepares")
    see(phone, "Sending…")
    see(phone, "No connection")
    line.down = True
    see(phone, "Saved.")
    assert own_moves(venue, code) == [{"kind": "prepare"}]


def test_a_move_tapped_offline_survives_a_reload_but_never_lands_in_a_later_round(venue):
    code, console, phone, _, line = on_a_bad_line(venue)
    line.up = False
    choose(phone, "Prepare")
    see(phone, "Sending…")
    confirm(console, "Close this step…", "Go on")
    at(console, "practice_result")
    press_next(console)
    at(console, "practice", 2)
    line.up = True
    phone.reload()
    see(phone, "it did not count")
    at(phone, "practice", 2)
    assert own_moves(venue, code) == []


def test_six_taps_on_a_shared_phone_decide_nothing_for_the_next_player(venue):
    code = venue.server.open_room()
    console, phone = venue.console(code), venue.phone(code, "Otter", "Lynx")
    start(console)
    press_next(console)
    tap(phone, "I am Otter")
    tap(phone, "One bean more")
    phone.evaluate("""async () => {
      for (let tap = 0; tap < 6; tap++) {
        document.querySelector(".actions .primary")?.click();
        await new Promise((resolve) => setTimeout(resolve, 80));
      }
    }""")
    see(phone, "Pass the phone to Lynx")
    assert own_moves(venue, code) == [{"kind": "bid", "beans": 1}]
    click(phone, "Change")
    expect(button(phone, "Bid 0 beans")).to_be_visible()  # Whoever holds it learns nothing.
    click(phone, "Keep it")
    see(phone, "Pass the phone to Lynx")
    assert len(own_moves(venue, code)) == 1


@pytest.mark.parametrize("minutes", [-10, 10])
def test_reload_and_a_second_tab_keep_the_seat_and_countdown_on_a_wrong_clock(venue, minutes):
    code, _, [phone] = practising(venue, "Heron", pace="timer", timers={"practice": 300})
    phone.context.add_init_script(
        f"{{const now = Date.now; Date.now = () => now() + {minutes} * 6e4}}"
    )
    phone.reload()
    tab = phone.context.new_page()
    tab.goto(f"{venue.origin}/?room={code}")
    for page in (phone, tab):
        at(page, "practice")
        assert 270 < seconds_left(page) <= 300
    choose(tab, "Wait")
    at(phone, "practice_result")


def test_a_phone_that_slept_across_a_rounds_end_wakes_in_the_current_round(venue):
    _, console, phone, _, line = on_a_bad_line(venue)
    line.up = line.down = False
    confirm(console, "Close this step…", "Go on")
    at(console, "practice_result")
    press_next(console)
    at(console, "practice", 2)
    line.up = line.down = True
    phone.evaluate("{const now = Date.now; Date.now = () => now() + 6e4}")
    at(phone, "practice", 2)
    see(phone, "Heron")


def test_each_awkward_arrival_is_shown_a_next_step(venue):
    code, console, _ = practising(venue, "Heron", team_size=1, capacity=3)
    late = venue.device("?room=aeio")
    see(late, "There is no room AEIO")
    late.get_by_label("Room code").fill(f" {code.lower()}")
    click(late, "Find the room")
    late.get_by_label("Your name").fill("heron")
    click(late, "Take over a bot’s seat")
    see(late, "Try “heron 2”")
    late.get_by_label("Your name").fill("Ibis")
    click(late, "Just watch")
    see(late, "Ibis is watching")
    expect(late.locator(".region")).to_have_count(2)
    click(late, "Take over a bot’s seat")
    click(late, "How to play")
    see(late, "Two dice make the rain")
    click(late, "Close")
    choose(late, "Wait")

    later = venue.device(f"?room={code}")
    see(later, "every seat is taken")
    click(later, "Just watch")
    see(later, "is watching")
    last = venue.device(f"?room={code}")
    see(last, "This room is full")
    confirm(console, "Finish…", "Finish and score")
    see(last, "This game is over")
    expect(last.get_by_role("link", name="Join another room")).to_be_visible()


VOICES = """
window.said = [];
window.voices = [{ lang: "en-US", localService: false }, { lang: "fr-FR", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {
  value: { getVoices: () => voices, speak: (it) => said.push(it.text), cancel: () => said = [] },
});
"""


def test_someone_who_does_not_read_joins_by_a_picture_and_hears_the_screen(venue):
    code, phone = venue.server.open_room(preset="competition"), venue.device()
    phone.add_init_script(VOICES)
    phone.goto(f"{venue.origin}/?room={code}")
    phone.get_by_role("radio", name="Giraffe").check()
    expect(phone.locator("fieldset:has(.picture-picker)")).to_have_css("position", "static")
    expect(button(phone, "Read aloud")).to_have_count(0)
    phone.evaluate("voices.push({ lang: 'en_GB', localService: true })")
    expect(button(phone, "Read aloud")).to_be_visible()
    click(phone, "Join")
    see(phone, "You’re in")
    console = venue.console(code)
    for page in (phone, console):
        expect(page.locator("[data-picture='giraffe red']").first).to_be_visible()

    click(phone, "Read aloud")
    said = phone.evaluate("said")
    assert {"You’re in", "Giraffe", "Change team"} <= set(said)
    assert phone.locator(".code").inner_text() not in " ".join(said)
    start(console)
    at(phone, "intro")
    phone.wait_for_function("() => !said.length")


def test_changing_a_bid_starts_from_that_bid_and_can_be_given_up(venue):
    code = venue.server.open_room(preset="competition")
    console, phone = venue.console(code), venue.phone(code, "Heron")
    venue.phone(code, "Ibis")
    start(console)
    press_next(console)
    tap(phone, "One bean more")
    tap(phone, "Bid 1 bean")
    see(phone, "Saved.")
    phone.reload()
    tap(phone, "Change")
    tap(phone, "One bean more")
    expect(button(phone, "Bid 2 beans")).to_be_visible()
    tap(phone, "Keep my choice")
    tap(phone, "Change")
    expect(button(phone, "Bid 1 bean")).to_be_visible()
    assert own_moves(venue, code) == [{"kind": "bid", "beans": 1}]


def test_a_phone_goes_on_to_a_second_room_and_can_come_back(venue):
    first, _, [phone] = practising(venue, "Heron")
    venue.phone(venue.server.open_room(), "Heron", page=phone)
    phone.goto(f"{venue.origin}/?room={first}")
    at(phone, "practice")


@soak
def test_at_a_new_address_the_code_that_a_player_noted_restores_their_seat(own_venue):
    venue = own_venue
    code, _, [phone, _] = practising(venue, "Heron", "Otter")
    choose(phone, "Prepare")
    see(phone, "Saved.")
    click(phone, "Menu")
    noted = phone.get_by_role("dialog").locator(".code").inner_text()
    venue.server.stop()
    venue.server.start(port=0)
    venue.host = "next-week.test"
    phone.goto(f"{venue.origin}/?room={code}")
    click(phone, "I have a rejoin code")
    phone.get_by_role("textbox", name="Rejoin code").fill(noted.lower())
    click(phone, "Rejoin")
    see(phone, "You prepare")


def test_play_goes_on_with_no_sockets_and_no_storage(venue):
    code = venue.server.open_room(preset="workshop")
    console, phone = venue.console(code), venue.device()
    phone.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    phone.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {get() { throw new Error("denied") }})""")
    venue.phone(code, "Heron", page=phone)
    start(console)
    press_next(console)
    choose(phone, "Wait")
    at(phone, "practice_result")
    see(console, "1 connected")


def test_a_remote_player_opens_the_projector_view(venue):
    _, _, [phone] = practising(venue, "Heron")
    click(phone, "Menu")
    with phone.context.expect_page() as opened:
        phone.get_by_role("link", name="Show the big screen").click()
    see(opened.value, "0 of 1 decided")
