"""The projector fills its screen, and reads from the back of a hall, however full the room.

Without RISKROOM_SOAK, the most crowded screens are seen in French, and the wordiest in Spanish.
"""

from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from riskroom.text import languages
from tests.browser.conftest import venue_with
from tests.browser.test_access import phases_of
from tests.support.access import cut_off
from tests.support.back_row import faults_from_the_back
from tests.support.browser import PROJECTOR, TABLET
from tests.support.rooms import CONSOLE
from tests.support.size import SOAK
from tests.support.workshops import Workshop

WORDIEST = ["rules", "12 cities' event", "losses"]
LETTERS = "BCDEFGHJKMNPQRSTVWXZ"


def room(game, teams, size, until=None, long=True, seed=0, **settings):
    """Full of people, and played until its first table's view is as wanted. With none, a lobby."""
    name = "No {} Maximiliana Wolde-Giorgis" if long else "Heron {}"
    names = [name.format(number) for number in range(teams * size)]
    for each in range(seed, seed + 20):
        with patch("riskroom.rooms.handlers.lobby.secret_seed", lambda each=each: str(each)):
            made = Workshop(game, names, teams, each, team_size=size, **settings)
            if until is None:
                return made
            made.play_on(lambda table: until(table.match.view()))
        if until(made.table.match.view()):
            return made
    raise AssertionError(f"{game} never gets there")


def in_phase(phase, round=0):
    return lambda view: view.phase == phase and getattr(view, "round", round) >= round


def just_built(view):
    built = view.players[view.active].latest_turn.built
    return view.phase == "turn" and view.round > 1 and any(each.hex for each in built)


def city_hit(view):
    impacts = view.aftermath.impacts if view.phase == "event" else []
    return any(verdict.result == "hit" for each in impacts for verdict in each.verdicts)


def nation_hit(view):
    return view.phase == "losses" and view.strikes[-1].effect != "none"


def fourth_year(view):
    return view.phase == "invest" and view.year == 4


def competition(closed):
    made = room("predictions", 4, 3, purpose="competition")
    for person, phone in enumerate(made.phones):
        made.do(phone, "enter", person=person, text=f"If the round is at least {person}, prepare.")
    if closed:
        made.do(CONSOLE, "close_entries", games=1000)
    return made


def crowded():
    yield "lobby of 300", room("predictions", 30, 10)
    yield "rules", room("predictions", 2, 3, in_phase("intro"))
    yield "24 teams' weather", room("predictions", 24, 3, in_phase("practice_result"))
    yield "standings", room("predictions", 4, 3, in_phase("over"))
    yield "12 cities' turn", room("climecraft", 1, 12, just_built)
    yield "12 cities' event", room("climecraft", 1, 12, city_hit)
    yield "losses", room("magnitude", 1, 4, nation_hit)
    yield "two nations", room("magnitude", 2, 4, fourth_year)


def others():
    for teams, size in (2, 3), (12, 5):
        yield f"lobby of {teams} teams", room("predictions", teams, size, long=teams > 2)
    for teams, size in (2, 10), (8, 3), (12, 5), (24, 10), (100, 3):
        for phase in "forecast_bid", "practice", "practice_result":
            yield f"{phase} of {teams} by {size}", room("predictions", teams, size, in_phase(phase))
    for game, teams, size in ("predictions", 6, 3), ("magnitude", 1, 4), ("climecraft", 1, 4):
        for phase in dict.fromkeys([*phases_of(game), "over"]):
            yield f"{game} {phase}", room(game, teams, size, in_phase(phase), long=False)
    yield "entries", competition(closed=False)
    yield "league", competition(closed=True)
    yield "initiatives", room("magnitude", 1, 4, fourth_year, preset="advanced")
    yield "ministers", room("magnitude", 1, 4, fourth_year)
    yield "2 cities' turn", room("climecraft", 1, 2, just_built, long=False)
    yield "5 cities' turn", room("climecraft", 1, 5, just_built)
    yield "4 cities' event", room("climecraft", 1, 4, city_hit, long=False)
    yield "12 cities' end", room("climecraft", 1, 12, in_phase("over"))
    for teams in 3, 6, 75:
        yield f"{teams} nations", room("magnitude", teams, 4, in_phase("invest"))
    for teams in 2, 12:
        yield f"{teams} regions", room("climecraft", teams, 4, just_built, same_luck=True)


def screens(venue, names, language):
    """Each room's projector page, by its name, at both ends of the range."""
    page = venue.device(size=PROJECTOR, locale=language)
    for code, name in names.items():
        page.goto(f"{venue.origin}/projector?room={code}#key={venue.server.projector_key(code)}")
        expect(page.locator(".projector > main:not(.judging)")).to_be_visible()
        for size in sorted([PROJECTOR, TABLET], key=lambda size: size != page.viewport_size):
            page.set_viewport_size(size)
            yield f"{name}, {language}, {size['width']}", page
    page.close()


def coded(rooms):
    codes = [f"AA{first}{second}" for first in LETTERS for second in LETTERS]
    names = dict(zip(codes, rooms, strict=False))
    return names, {code: rooms[name] for code, name in names.items()}


@pytest.fixture(scope="module", params=[crowded, *[others] * SOAK])
def hall(request, browser, tmp_path_factory):
    """A venue, and the names of its rooms by their codes."""
    names, rooms = coded(dict(request.param()))
    with venue_with(browser, tmp_path_factory.mktemp("data"), rooms) as venue:
        yield venue, names


@pytest.mark.parametrize("language", languages() if SOAK else ["fr", "es"])
def test_it_fills_the_screen_and_reads_from_the_back(hall, language):
    venue, names = hall
    if language == "es" and not SOAK:
        names = {code: name for code, name in names.items() if name in WORDIEST}
    faults = []
    for name, page in screens(venue, names, language):
        faults += [f"{name}: {each}" for each in faults_from_the_back(page) + cut_off(page)]
    assert faults == []
