"""The three house rules of the preset `planning`, and its map."""

from random import Random

import pytest

from benchmarks.climecraft import CARELESS, EQUAL, among_experts, tally_of
from riskroom.engine.errors import BadEdition
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Pause
from riskroom.games.climecraft import GAME, Build
from riskroom.games.climecraft.bots import Expert
from riskroom.games.climecraft.edition import HAZARDS
from riskroom.games.climecraft.hazards import protected, residents
from riskroom.games.climecraft.insights.protection import protections
from riskroom.games.climecraft.kit.cards import decks
from riskroom.games.climecraft.lab import LAB
from riskroom.games.climecraft.siting import site_values, strikes_expected
from riskroom.lab.balance import flags
from tests.climecraft.table import HARMLESS, RICH, Table, targets
from tests.support.size import SOAK, soak

HEAT, RAIN, COAST, RIVER, DROUGHT = range(1, 6)
SHELTERS, FOOD, PARKS, EMBANKMENTS, STORAGE, CYCLING = 18, 15, 25, 26, 31, 46
PORT, UPLAND, VALLEY, MOUTH = range(4)
"""Seats: Posidoniaville, Dendropolis, Bumbleville and Mangrove Town."""
BOX = GAME.box(GAME.edition("planning"))
GROUND = {"longitude": -0.95, "latitude": 41.7, "hex_metres": 400}


def at(column, row):
    return next(each.id for each in BOX.hexes if (each.column, each.row) == (column, row))


class Planning(Table):
    """`forecasts` are the first hazards. Then come the lowest that are left."""

    def __init__(self, cards=None, changes=None, *, forecasts=(), first=0):
        self.forecasts = list(forecasts)
        super().__init__(cards, RICH | (changes or {}), players=4, first=first, preset="planning")

    def go(self):
        if isinstance(self.match.awaited, Pause):
            self.match.advance()
        if getattr(self.match.awaited, "purpose", "").startswith("forecast"):
            left = self.outlook.to_come
            self.match.advance(left.index(self.forecasts.pop(0)) + 1 if self.forecasts else 1)
            self.go()
        while isinstance(awaited := self.match.awaited, Chance):
            self._deal([self.active] * len(awaited.sides))

    @property
    def outlook(self):
        return self.match.view().outlook

    def put(self, card, column, row):
        """Returns the hexes that it protects, by hazard."""
        before = self.outlook.unprotected
        self.match.play(self.active, Build(card, at(column, row)))
        safe = {key: set(before[key]) - set(left) for key, left in self.outlook.unprotected.items()}
        return {hazard: hexes for hazard, hexes in safe.items() if hexes}

    def to_next_turn(self):
        """From a hazard, past the event that follows it."""
        self.match.advance()
        self.match.advance()
        self.match.advance(self.match.awaited.cards.index(str(HARMLESS)) + 1)
        self.go()

    def tolls(self):
        self.to_omen()
        assert self.match.awaited.phase == "hazard"
        return self.outlook.blows[-1].tolls


def test_the_forecast_strikes_and_takes_five_points_a_resident_from_the_highest_score():
    table = Planning({PORT: [FOOD, FOOD]}, forecasts=[RIVER])
    assert (table.outlook.forecast, table.outlook.due) == (RIVER, 2)
    table.build(FOOD, FOOD)
    assert table.player(PORT).scores.values == (10, 8, 10, 8, 6)
    port, upland, *_ = table.tolls()
    assert (port.hit, port.protected, port.lost.total) == (5, 0, 25)
    assert table.player(PORT).scores.values == (5, 8, 0, 3, 1)
    assert (upland.hit, upland.lost.total) == (7, 0), "nothing falls below 0"


def test_a_card_protects_its_hex_and_the_six_around_from_its_own_hazards_for_good():
    table = Planning({PORT: [SHELTERS, CYCLING]}, forecasts=[DROUGHT, HEAT])
    assert table.put(CYCLING, 2, 7) == {}
    hot = {at(2, 7), at(1, 7), at(3, 7), at(2, 6), at(2, 8), at(3, 8)}
    assert table.put(SHELTERS, 2, 7) == {
        hazard: hot & set(BOX.risks.marked[hazard]) for hazard in ("heat", "coast")
    }
    assert table.tolls()[PORT].protected == 0
    table.to_next_turn()
    port = table.tolls()[PORT]
    assert (port.hit, port.protected, port.lost.total) == (0, 10, 0)


def test_protection_crosses_a_border():
    table = Planning({PORT: [SHELTERS]})
    assert table.put(SHELTERS, 3, 5)["heat"] >= {at(4, 4)}
    assert BOX.hexes[at(4, 4)].city == "dendropolis"


@pytest.mark.parametrize(
    ("seat", "card", "site", "spared"),
    [
        (UPLAND, EMBANKMENTS, (1, 3), {PORT, VALLEY, MOUTH}),
        (VALLEY, STORAGE, (8, 4), {MOUTH}),
        (MOUTH, EMBANKMENTS, (8, 6), set()),
        (UPLAND, PARKS, (2, 2), set()),  # Beside the river is not on it.
        (UPLAND, SHELTERS, (1, 3), set()),
    ],
)
def test_water_held_on_the_river_protects_the_cities_downstream(seat, card, site, spared):
    table = Planning({seat: [card]}, forecasts=[RIVER], first=seat)
    table.put(card, *site)
    assert {other for other, toll in enumerate(table.tolls()) if not toll.hit} == spared


def test_every_hazard_comes_once_in_five_rounds_and_other_events_are_as_printed():
    table, pauses = Planning(changes={"last_round": 8}), []
    while not table.match.finished:
        table.to_omen()
        while isinstance(awaited := table.match.awaited, Pause):
            pauses.append((awaited.phase, awaited.round))
            if awaited.phase == "omen":
                assert min(map(int, table.match.advance() or table.match.awaited.cards)) > DROUGHT
                table.match.advance(1)
            else:
                table.go()
    assert [blow.event for blow in table.outlook.blows] == [1, 2, 3, 4, 5, 1]
    assert pauses == [
        (each, round) for round in range(2, 8) for each in ("hazard", "omen", "event")
    ]


def test_no_hazard_follows_the_round_in_which_the_game_is_decided():
    table = Planning({PORT: [FOOD]}, targets(social=4))
    table.build(FOOD)
    table.to_omen()
    assert table.match.outcome().winners == (PORT,)
    assert table.outlook.blows == ()


@pytest.mark.parametrize("seed", range(3))
def test_bots_value_a_site_by_what_the_rules_would_protect(seed):
    match = Match(GAME, GAME.edition("planning"), [6], seed=seed)
    rng, compared = Random(seed), 0
    while match.view().round < 3:
        [seat] = match.waiting()
        view = match.view(seat)
        values = site_values(view, view.hand, dict.fromkeys(HAZARDS, 1), rivalry=0.25)
        for card in view.hand:
            for site, value in zip(card.sites, values[card.number], strict=True):
                safe = [
                    BOX.hexes[index]
                    for hazard in BOX.cards[card.number].protects
                    for index in protected(BOX, hazard, site, view.outlook.unprotected[hazard])
                ]
                saved = sum(h.residents * (1 if h.city == view.me.city else -0.25) for h in safe)
                assert value == 5 * saved
                compared += bool(safe)
        match.play(seat, Expert(sites=False)(view, match.legal(seat), rng))
    assert compared > 100


GAMES = 4000
"""A share of wins is then known to about one point, or two for a character."""


@pytest.mark.parametrize("careless", ["sites at random", "ignores hazards"])
def test_the_careless_lose_far_more_than_experts_who_still_lose_some(careless):
    """`benchmarks.climecraft careless` has the wins, which take thousands of games to measure."""
    games = among_experts(
        CARELESS[careless], GAME.edition("planning"), GAMES if SOAK else 16, seed=7
    )
    found = tally_of(games).estimates("shares", share=True)
    assert found["one"].mean > 1.5 * found["others"].mean > 1.5 * 0.04
    if SOAK:
        assert found["wins"].high < 0.15


@soak
def test_no_seat_or_city_is_flagged_and_characters_are_within_five_points_of_even():
    tally = tally_of(among_experts(Expert(), GAME.edition("planning"), GAMES, seed=7))
    flagged = flags(tally, {key: LAB.topics[key] for key in EQUAL})
    assert {flag.topic for flag in flagged} <= {"characters"}
    wins = [each.mean for each in tally.estimates("characters", share=True).values()]
    assert wins == pytest.approx([0.25] * 6, abs=0.05)


def test_taking_hazards_from_the_expert_changes_nothing_where_there_are_none():
    def steps(bot):
        [(match, _)] = among_experts(bot, GAME.edition("fair"), 1, seed=7)
        return match.steps

    assert steps(CARELESS["ignores hazards"]) == steps(Expert()) != steps(Expert(sites=False))


def test_a_game_fits_in_an_hour_with_ample_time():
    beats = GAME.hosting.beats(GAME.edition("planning"), 4)
    assert {"forecast", "hazard"} <= {beat.phase for beat in beats}
    assert sum(beat.times * beat.ample_seconds for beat in beats) <= 3600


def test_a_learner_sees_the_forecast_and_who_is_unprotected():
    table = Planning({PORT: [SHELTERS]}, forecasts=[COAST])
    observe = LAB.encoding(table.match.edition, [4]).observe
    before = observe(table.match.view(PORT))
    safe = table.put(SHELTERS, 2, 7)
    after = observe(table.match.view(PORT))
    assert [after[f"forecast.{number}"] for number in range(1, 6)] == [0, 0, 1, 0, 0]
    changed = {key for key in after if key.startswith("unprotected") and after[key] != before[key]}
    assert changed == {f"unprotected.{key}.{index}" for key in safe for index in safe[key]}


def test_the_debrief_counts_what_siting_did_and_what_chance_would_have():
    table = Planning({UPLAND: [EMBANKMENTS]}, forecasts=[RIVER], first=UPLAND)
    table.put(EMBANKMENTS, 1, 3)
    table.tolls()
    [port], [upland], [valley], [mouth] = protections(table.match.view()).values()
    assert (port.exposed, port.protected, port.by_others, port.by_chance) == (5, 5, 5, 5)
    assert upland.for_others == port.exposed + valley.exposed + mouth.exposed
    # Its river hexes lie in a row, with 1, 2, 1 and 3 residents. Each site reaches the next.
    assert (upland.exposed, upland.protected, upland.by_others) == (7, 3, 0)
    assert upland.by_chance == (3 + 4 + 6 + 4) / 4


def test_an_edition_may_have_only_hazards_but_must_have_one():
    plain = GAME.edition().model_dump()["events"]
    table = Table(edition=GAME.edition(None, {"events": plain[:1]}))
    assert table.match.view().outlook is None
    edition = GAME.edition("planning", {"events": plain[:1]})
    assert [beat.phase for beat in GAME.hosting.beats(edition, 4)][-1] == "hazard"
    with pytest.raises(BadEdition, match="events has no hazard to forecast"):
        GAME.edition("planning", {"events": plain[5:]})


@pytest.mark.parametrize("most", [12, 30, None])
def test_every_city_has_as_much_to_lose_and_only_exposed_hexes_are_marked(most):
    edition = GAME.edition("planning", {"marked_residents": most} if most else {})
    box = GAME.box(edition)
    marks = [(hazard, index) for hazard, hexes in box.risks.marked.items() for index in hexes]
    assert all(hazard in box.hexes[index].exposed for hazard, index in marks)
    for city in box.cities:
        assert residents(box, [index for _, index in marks], city.id) == edition.marked_residents


def test_in_a_town_of_gardens_heat_and_rain_mark_homes_too_but_floods_keep_to_the_water():
    gardens = {f"zones.{zone.id}.exposed": ["drought"] for zone in BOX.zones}
    box = GAME.box(GAME.edition("planning", gardens | {"marked_residents": 60}))
    marked = {key: residents(box, hexes, "corallia") for key, hexes in box.risks.marked.items()}
    assert (marked["river"], marked["coast"], sum(marked.values())) == (2, 11, 60)
    assert min(marked["heat"], marked["rain"]) > 5


def test_seats_take_cities_that_have_something_to_bargain_over():
    names = GAME.hosting.seat_names(GAME.edition("planning"), 4)
    assert names == ["Posidoniaville", "Dendropolis", "Bumbleville", "Mangrove Town"]
    assert GAME.hosting.seat_names(GAME.edition("fair"), 2) == ["Posidoniaville", "Mangrove Town"]


def test_the_other_presets_hold_no_trace_of_it():
    for preset in ("printed", "fair"):
        edition = GAME.edition(preset)
        assert not {"planning", "marked_residents", "resident_points"} & edition.model_dump().keys()
        assert GAME.box(edition).risks is None
        assert not GAME.box(edition).cards[SHELTERS].needs_site


def test_a_hazard_that_marks_nobody_in_play_is_never_forecast_or_printed():
    cities = GAME.edition().model_dump()["cities"]
    inland = sorted(cities, key=lambda city: city["id"] not in ("dendropolis", "bumbleville"))
    edition = GAME.edition("planning", {"cities": inland, "ground": GROUND, "last_round": 8})
    for players, hazards in ((2, {HEAT, RAIN, RIVER, DROUGHT}), (3, set(BOX.hazards))):
        match = Match(GAME, edition, [players], seed=1)
        expected = strikes_expected(match.view(0))
        assert bool(expected["coast"]) == (COAST in hazards)
        while not match.finished:
            match.time_out(*match.waiting())
        assert {blow.event for blow in match.view().outlook.blows} == hazards
        _, events, *_ = decks(GAME.box(edition), players)
        assert len(events.cards) == len(BOX.event_deck) + len(hazards)


def test_seats_take_a_real_maps_districts_in_the_order_that_its_maker_saw():
    planning, fair = (GAME.edition(each, {"ground": GROUND}) for each in ("planning", "fair"))
    assert GAME.hosting.seat_names(planning, 6) == GAME.hosting.seat_names(fair, 6)
