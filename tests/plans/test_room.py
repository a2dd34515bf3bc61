"""Our plan in a room: several phones, one plan, and nothing lost."""

from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest

from riskroom.api.downloads import written
from riskroom.games import find_game
from riskroom.rooms.arms import Arm
from riskroom.rooms.file import room_file
from riskroom.rooms.handlers.our_plan import planning_at
from riskroom.rooms.our_plan import MAX_MEASURES, MAX_SET_ASIDE
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Touched
from riskroom.rooms.views.our_plan import plan_choices, plan_overview
from riskroom.rooms.views.screens import Screens
from riskroom.text.translating import Translator
from tests.plans.planners import (
    BREAKWATERS,
    GREEN_SPACE,
    HOUSING,
    PARKS,
    PUBLIC_SPACE,
    ROOFS,
    SHELTERS,
    WATER,
    Planners,
)
from tests.support.rooms import CONSOLE
from tests.support.stored import device_of
from tests.support.workshops import Workshop

translate = Translator()


@pytest.fixture
def room():
    return Planners().open()


def verdicts(rows):
    return {translate(each.name): translate(each.verdict) for each in rows}


@pytest.mark.parametrize("preset", find_game("climecraft").presets)
def test_it_follows_any_preset_and_until_it_is_opened_only_the_console_hears_of_it(preset):
    room = Planners(preset=preset)
    assert room.console().our_plan.page is None
    assert room.view(device_of("Ana")).our_plan is Screens(room.room).projector().our_plan is None
    adding = {"person": 0, "table": 0, "option": SHELTERS}
    assert room.refusal(device_of("Ana"), "add_measure", **adding) == "not_allowed"
    assert room.open().add("Ana", SHELTERS).spent == 4
    built = [(each.card, each.hex) for p in room.table.match.view().players for each in p.built]
    assert [(each.option, each.site) for each in plan_choices(room.room, 0).built] == built != []


def test_a_phone_is_sent_each_kind_of_site_once_and_can_work_out_the_rest():
    room = Planners().open().room
    sent, planning = plan_choices(room, 0), planning_at(room, 0)
    kinds = {first.id: alike for first, alike in zip(sent.sites, sent.alike, strict=True)}
    assert len(kinds) < len(planning.sites)
    assert planning.sites == {
        id: replace(first, id=id, x=x, y=y) for first in sent.sites for id, x, y in kinds[first.id]
    }
    for option in sent.options:
        sites = option.sites and sorted(id for first in option.sites for id, *_ in kinds[first])
        wanted = planning.options[option.id].sites
        assert sites == (wanted and sorted(wanted))


def test_in_a_study_each_table_plans_with_its_own_arms_cards_and_map():
    game = find_game("climecraft")
    values = game.edition("fair", {"players": 2}).model_dump(mode="json")
    inland = [place | {"kind": "woods"} for place in values["places"]]
    arms = [Arm("coast", "fair", values), Arm("inland", "fair", values | {"places": inland})]
    room = Planners(arms=arms).open()
    offered = set()
    for name in ("Ana", "Cy"):
        plan = room.add(name, PARKS, room.sites(PARKS)[0])
        options = [each.id for each in plan_choices(room.room, plan.table).options]
        offered.add((BREAKWATERS in options, "Coastal floods" in verdicts(plan.hazards)))
    assert offered == {(True, True), (False, False)}
    found = plan_overview(room.room, None).comparison
    assert ([each.teams for each in found.agreed], found.pins) == ([[0, 1]], [])
    assert written("html", [room_file(room.room)]).count(b'<svg class="plan-map"') == 4


def test_a_game_without_a_map_does_not_offer_it():
    room = Workshop("magnitude", ["Ana"]).play_on(until=lambda table: True).finish()
    assert room.console().our_plan is None
    assert room.refusal(CONSOLE, "show_our_plan", page="write") == "not_allowed"


def test_a_hazard_is_served_only_by_a_measure_that_stands_where_it_reaches(room):
    box = room.table.match.view().box

    def is_hot(site):
        here = box.hexes[site.id]
        spot = lambda at: (at.column + at.row % 2 / 2, at.row * 0.866)  # noqa: E731
        return any("heat" in at.exposed for at in box.hexes if dist(spot(at), spot(here)) < 1.1)

    assert room.sites(PARKS, lambda site: "heat" in site.hazards) == room.sites(PARKS, is_hot)
    hot, cool = room.sites(PARKS, is_hot)[0], room.sites(PARKS, lambda site: not is_hot(site))[0]
    misplaced = "Not served: measure 1 needs a site that it reaches"
    assert verdicts(room.add("Ana", PARKS).hazards)["Heat"] == misplaced
    plan = room.change("Ben", "move_measure", measure=0, site=cool, was=None)
    assert verdicts(plan.hazards)["Heat"] == misplaced
    room.change("Ben", "move_measure", measure=0, site=hot, was=cool)
    found = verdicts(room.add("Ana", SHELTERS).hazards)
    assert (found["Heat"], found["Drought"]) == ("Served by measures 1, 2", "Not served")


def test_priorities_are_the_tables_own_rankings_until_it_ranks_them_together():
    rankings = {"Ana": [WATER, HOUSING], "Ben": [GREEN_SPACE, WATER], "Cy": [HOUSING]}
    room = Planners(rankings).open()
    plan = room.add("Ana", PARKS)
    assert list(verdicts(plan.priorities).items()) == [
        ("Water and floods", "Not served"),
        ("Green space", "Served by measure 1"),
        ("Housing", "Not served"),
    ]
    room.change("Ana", "rank_priorities", order=[HOUSING], was=plan.order)
    assert room.refused("Ben", "rank_priorities", order=[WATER], was=plan.order) == "plan_changed"
    for bad in ([1, 1], [99]):
        assert room.refused("Ben", "rank_priorities", order=bad, was=[HOUSING]) == "bad_answer"
    assert room.plan("Ben").order == room.plan("Cy").order == (HOUSING,)


def test_a_plan_keeps_to_its_budget_its_ten_measures_and_the_cards_own_sites(room):
    inland = room.sites(PUBLIC_SPACE, lambda site: site.id not in room.sites(BREAKWATERS))
    assert room.refused("Ana", "add_measure", option=BREAKWATERS, site=inland[0]) == "wrong_site"
    assert room.refused("Ana", "add_measure", option=SHELTERS, site=inland[0]) == "wrong_site"
    assert room.refused("Ana", "add_measure", option=999) == "wrong_site"
    assert room.refused("Ana", "add_measure", option=PARKS, table=1) == "not_allowed"
    for site in inland[:MAX_MEASURES]:
        plan = room.add("Ana", PUBLIC_SPACE, site)
    assert (plan.spent, plan.budget) == (30, 45)
    assert room.refused("Ben", "add_measure", option=SHELTERS) == "plan_full"
    room.do(CONSOLE, "set_budget", budget=20)
    plan = room.change("Ben", "keep_measure", measure=0, kept=False)
    assert translate(plan.totals) == "9 measures · 27 of 20 spent · 7 over budget"
    assert room.refused("Ben", "keep_measure", measure=0, kept=True) == "over_budget"
    assert room.note("Ana", 1, "lead", "Still ours").measures[0].measure.lead == ("Still ours",)


def test_a_full_site_takes_no_more_and_a_measure_that_lost_its_place_comes_back_unsited(room):
    planning = planning_at(room.room, 0)
    site = min(map(planning.sites.get, room.sites(PARKS)), key=lambda each: each.capacity)
    fitting = [each.id for each in planning.options.values() if site.id in (each.sites or ())]
    for option in fitting[: site.capacity]:
        room.add("Ana", option, site.id)
    assert room.refused("Ben", "add_measure", option=fitting[-1], site=site.id) == "site_full"
    room.change("Ben", "keep_measure", measure=0, kept=False)
    room.add("Ben", fitting[-1], site.id)
    plan = room.change("Ana", "keep_measure", measure=0, kept=True)
    assert plan.measures[0].needs_site
    for one, other in combinations(plan.pins, 2):
        assert dist((one.x, one.y), (other.x, other.y)) > 1.8 * one.radius


def test_two_people_who_act_at_once_lose_nothing(room):
    here, there, *_ = room.sites(PARKS)
    room.add("Ana", PARKS)
    assert len(room.add("Ben", PARKS).measures) == 1
    room.change("Ana", "move_measure", measure=0, site=here, was=None)
    assert room.refused("Ben", "move_measure", measure=0, site=there, was=None) == "plan_changed"
    room.note("Ana", 0, "lead", "Parks")
    room.note("Ana", 0, "lead", "Parks office", "Parks")
    room.change("Ana", "keep_measure", measure=0, kept=False)
    room.do(CONSOLE, "present", showing={"slide": "results"})
    assert room.plan("Ben").measures == []
    room.note("Ben", 0, "lead", "The mayor", "Parks")
    [back] = room.add("Ana", PARKS, here).measures
    assert back.measure.lead == ("Parks office", "The mayor")
    long = {"measure": 0, "note": "lead", "text": "x" * 150}
    assert room.refused("Ana", "note_measure", **long) == "heading_full"


def test_only_what_was_set_aside_without_a_word_is_ever_forgotten(room):
    for number, site in enumerate(room.sites(PARKS)[: MAX_MEASURES + MAX_SET_ASIDE]):
        room.add("Ana", PARKS, site)
        room.change("Ana", "keep_measure", measure=number, kept=False)
        if number != 7:
            room.note("Ana", number, "objections", "No")
    assert 7 not in [each.measure.id for each in room.add("Ana", ROOFS).set_aside]
    assert room.refused("Ana", "add_measure", option=SHELTERS) == "too_many_set_aside"
    assert room.snapshot(room.reloaded()) == room.snapshot(room.room)


def test_a_latecomer_joins_a_tables_plan_and_no_game_begins_for_them():
    room = Planners(teams=3)
    assert room.refusal("late", "join", names=["Di"]) == "finished"
    room.open().do(device_of("Di"), "join", names=["Di"], team=2)
    assert (room.room.status, room.plan("Di")) == ("finished", None)
    assert room.view(device_of("Di")).our_plan.people[0].tables == [(0, 0), (1, 1)]
    assert room.refused("Cy", "join_plan", table=0) == "not_allowed"
    room.say("Di", "join_plan", table=0)
    room.room.touched = Touched()
    room.add("Di", SHELTERS)
    assert room.room.touched == Touched(False, set(map(device_of, ("Ana", "Ben", "Di"))))
    assert room.plan("Ana") == room.plan("Di") != room.plan("Cy")


def test_a_plan_is_the_tables_lies_outside_the_log_and_outlasts_trying_again(room):
    before = room.drafted().plan("Ben")
    room.say("Ana", "remove")
    assert "Shopkeepers" not in repr(room.room.log.unsaved)
    room.do(CONSOLE, "branch", phase="turn", round=2, dice="same")
    assert room.view(device_of("Ben")).our_plan is None
    assert room.finish().plan("Ben") == before
    assert room.snapshot(room.reloaded()) == room.snapshot(room.room)


def test_the_projector_is_told_where_tables_agree_and_none_of_their_words(room):
    overview = plan_overview(room.drafted().room, None)
    found = overview.comparison

    def rows(chosen):
        return [(translate(c.name), c.teams, c.same_site, c.contested, c.set_aside) for c in chosen]

    assert rows(found.agreed) == [("Parks and green corridors", [0, 1], 2, 1, 0)]
    assert rows(found.differing) == [
        ("Climate shelters", [0], 0, 0, 0),
        ("Green roofs and facades", [0], 0, 0, 0),
        ("Public transport promotion", [], 0, 1, 1),
    ]
    tallies = {translate(t.name): (t.served, t.of) for t in (*found.hazards, *found.priorities)}
    assert [tallies[each] for each in ("Heat", "Drought", "Green space")] == [
        (2, 2),
        (0, 2),
        (1, 1),
    ]
    assert [pin.label for pin in found.pins] == ["2"]
    assert [(each.measures, each.settled) for each in overview.tables] == [(3, 1), (1, 0)]
    assert "Shopkeepers" not in repr(overview)


def test_whatever_phones_send_a_plan_stays_within_its_limits_and_survives_a_restart(room):
    rng, planning, taken = Random(1), planning_at(room.room, 0), 0
    sites = [None, *room.sites(PARKS)[:2]]
    for _ in range(400):
        measure, site, was = rng.randrange(12), rng.choice(sites), rng.choice(sites)
        type, fields = rng.choice(
            [
                ("add_measure", {"option": rng.choice([*planning.options]), "site": site}),
                ("move_measure", {"measure": measure, "site": site, "was": was}),
                ("keep_measure", {"measure": measure, "kept": rng.random() < 0.4}),
                ("note_measure", {"measure": measure, "note": "when", "text": rng.choice("AB")}),
            ]
        )
        before = room.plan("Ana")
        try:
            plan = room.change(rng.choice(["Ana", "Ben"]), type, **fields)
        except Refusal:
            assert room.plan("Ana") == before
            continue
        taken += plan != before
        used = [each.measure.site for each in plan.measures]
        assert plan.spent <= plan.budget
        assert all(used.count(at) <= planning.sites[at].capacity for at in sites[1:])
    assert taken > 60
    assert room.snapshot(room.reloaded()) == room.snapshot(room.room)
