"""Each game to its end in WebKitGTK and in Firefox: first in English, and then in Arabic.

The phone makes each kind of move once in each phase, and the rest are sent for it.
Screenshots of each phase are left in `dist/browsers`.
"""

import shutil
import sys
from pathlib import Path

import pytest

from riskroom.games import find_game
from tests.platforms import playing
from tests.support.seeded import seeded_server
from tests.support.server import Server
from tests.support.size import SOAK, soak
from tests.support.stored import key_of

pytestmark = soak
if SOAK:
    from tests.platforms import browsers

PICTURES = Path(__file__).parents[2] / "dist" / "browsers"
PROGRAMS = {
    "webkit": ("WebKitWebDriver", "Xvfb"),
    "firefox": ("geckodriver", "firefox", "Xvfb"),
}
NAMES = ("Heron", "Otter", "Lynx", "Ibis")


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request):
    """Its name, its driver and its display."""
    found = {
        name: shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)
        for name in PROGRAMS[request.param]
    }
    if missing := [name for name, path in found.items() if path is None]:
        pytest.skip(f"it needs {' and '.join(missing)}")
    with browsers.display() as display:
        start = getattr(browsers, request.param)
        with start(found[PROGRAMS[request.param][0]], display) as driver:
            driver.set_window_size(browsers.WIDTH, browsers.HEIGHT)
            yield request.param, driver, display


def open_room(server, game):
    """With a person in every seat. Returns its code and, by seat, their phones' keys."""
    seating, preset = playing.SEATING[game], find_game(game).hosting.preset
    code = server.open_room(
        game=game, preset=preset, teams=len(seating), team_size=seating[0], pace="players"
    )
    keys = [key_of(name) for name in NAMES[: sum(seating)]]
    for seat, key in enumerate(keys):
        joining = {"type": "join", "names": [NAMES[seat]], "team": seat // seating[0]}
        server.send(code, joining, phone=key)
    return code, keys


@pytest.mark.parametrize("game", playing.SEATING)
def test_a_whole_game(browser, game, tmp_path):
    name, driver, display = browser
    shutil.rmtree(pictures := PICTURES / name / game, ignore_errors=True)
    pictures.mkdir(parents=True)
    seed = playing.eventful_seed(game)
    with seeded_server(tmp_path, seed, browsers.FRAMING) as server:
        code, keys = open_room(server, game)
        screens = browsers.Screens(driver, display, server, code, keys[playing.on_the_phone(game)])
        try:
            Playing(server, code, keys, screens, pictures).play(game, seed)
        except Exception:
            screens.save(pictures / "failed.png")
            print("The pages' errors:", screens.faults())
            raise
        finally:
            driver.get("about:blank")


def test_each_kind_of_error_on_a_page_is_noticed(browser, tmp_path):
    with Server(tmp_path, prelude=browsers.FRAMING) as server:
        code, keys = open_room(server, "magnitude")
        screens = browsers.Screens(*browser[1:], server, code, keys[0])
        screens.phone.see("#app", "Heron")
        # The page's own script, with nowhere to draw, throws.
        screens.phone.run(
            "document.getElementById('app').remove();"
            "const { src } = document.querySelector('script[type=module]');"
            "for (const fields of [{ src: src + '?again' }, { src: 'gone.js' }, { text: '0' }])"
            "  document.head.append("
            "    Object.assign(document.createElement('script'), { type: 'module' }, fields));"
        )
        screens.phone.until(lambda: len(screens.faults()) >= 3, "three errors")
        noted = " ".join(screens.faults())
        assert all(words in noted for words in ("Error", "gone.js", "script-src")), noted
        browser[1].get("about:blank")


class Playing:
    def __init__(self, server, code, keys, screens, pictures):
        self.server, self.code, self.keys = server, code, keys
        self.screens, self.phone, self.pictures = screens, screens.phone, pictures
        self.language, self.seen = "en", set()

    def play(self, game, seed):
        server, code, phone = self.server, self.code, self.phone
        self.screens.projector.see("#app", NAMES[0])
        own = playing.on_the_phone(game)
        phone.see("#app", NAMES[own])
        self.look("lobby")
        server.send(code, {"type": "start"})
        box = server.api("GET", f"rooms/{code}/box?screen=console").raise_for_status().json()
        match, moves = playing.new_match(game, seed), find_game(game).moves
        middle, tapped = len(list(playing.steps(game, playing.new_match(game, seed)))) // 2, set()

        for index, (seat, move) in enumerate(playing.steps(game, match)):
            if index == middle:
                self.language = "ar"
                for screen in self.screens:
                    screen.speak("ar")
            phase, kind = match.awaited.phase, move and move.kind
            taps = seat in (own, None) and index < middle and (phase, kind) not in tapped
            if taps or (seat in (own, None) and (self.language, phase) not in self.seen):
                for screen in self.screens:
                    screen.see(f"[data-phase='{phase}'][data-round='{match.awaited.round}']")
                self.look(phase)
            if taps:
                self.tap(move, match.view(own), box)
                tapped.add((phase, kind))
            elif move:
                server.play(code, self.keys[seat], moves.dump_python(move, mode="json"))
            else:
                server.press_next(code)

        phone.see(".finale")
        phone.see("[data-slide]")
        self.look("end")
        assert {kind for _, kind in tapped} == {None, *playing.KINDS[game]}
        made = [step for step in match.steps if hasattr(step, "move")]
        assert [(step["seat"], step["move"]) for step in server.moves(code)] == [
            (step.seat, moves.dump_python(step.move, mode="json")) for step in made
        ]

    def tap(self, move, view, box):
        def progress():
            stage = self.server.send(self.code)["tables"][0]["stage"]["id"]
            return stage, len(self.server.moves(self.code))

        before = progress()
        if move:
            playing.tap_move(self.phone, move, view, box)
        else:
            self.phone.tap(selector=".actions .primary")
        self.phone.until(lambda: progress() != before, f"{move or 'the tap'} to reach the server")

    def look(self, phase):
        if (self.language, phase) in self.seen:
            return
        self.seen.add((self.language, phase))
        self.save(phase)
        if self.phone.find(".shelves .without-board"):  # Magnitude's wheel has a tab of its own.
            self.phone.tap(selector=".shelves .without-board")
            self.phone.run("document.querySelector('.inlay .wheel').scrollIntoView(false)")
            self.save("wheel")

    def save(self, name):
        for screen in self.screens:
            screen.settle()
            assert not screen.overflows(), name
        self.screens.save(self.pictures / f"{len(self.seen):02}-{self.language}-{name}.png")
        assert self.screens.faults() == []
