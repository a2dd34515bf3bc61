import pytest
from hypothesis import given
from hypothesis import strategies as st

from riskroom.games.predictions import GAME
from riskroom.rooms.planning import plan
from tests.rooms.desk import Desk

WORKSHOP = GAME.edition("workshop")


@pytest.mark.parametrize(
    ("people", "phones", "teams", "size", "bots", "per_phone", "without"),
    [
        (30, 30, 10, 3, 0, 1, 0),
        (31, 40, 11, 3, 2, 1, 0),
        (30, 10, 10, 3, 0, 3, 0),
        (30, 6, 6, 5, 0, 5, 0),
        (30, 15, 8, 4, 2, 2, 0),
        (30, 29, 10, 3, 0, 2, 0),
        (30, 2, 3, 10, 0, 10, 10),
        (1, 1, 2, 3, 5, 1, 0),
    ],
)
def test_proposed_teams(people, phones, teams, size, bots, per_phone, without):
    found = plan(GAME, WORKSHOP, people=people, phones=phones, minutes=60)
    assert (found.teams, found.team_size, found.bots) == (teams, size, bots)
    assert (found.per_phone, found.without_phone) == (per_phone, without)


@given(people=st.integers(1, 5000), phones=st.integers(1, 5000), minutes=st.integers(1, 300))
def test_a_plan_leaves_a_third_for_discussion_or_says_what_would(people, phones, minutes):
    found = plan(GAME, WORKSHOP, people=people, phones=phones, minutes=minutes)
    busy = found.joining_minutes + sum(timer.times * timer.seconds for timer in found.timers) / 60
    assert busy <= max(minutes, found.least_minutes) * 2 / 3 + 1e-9
    timers = {timer.phase: timer.seconds for timer in found.timers}
    desk = Desk(preset="workshop", teams=found.teams, team_size=found.team_size, timers=timers)
    assert desk.room.settings.teams * desk.room.settings.team_size >= people


@pytest.mark.parametrize("preset", GAME.presets)
def test_the_timers_count_every_stage_of_a_real_game(preset):
    desk, seen = Desk(preset=preset).start(phase="intro"), []
    while not desk.table.match.finished:
        seen.append(desk.table.stage.phase)
        desk.next()
    timers = plan(GAME, GAME.edition(preset), people=6, phones=6, minutes=60).timers
    assert {timer.phase: timer.times for timer in timers} == {p: seen.count(p) for p in seen}
