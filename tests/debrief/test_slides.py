"""Findings hold for odd rooms, and in every language."""

import re
from functools import cache

import pytest

import riskroom
from riskroom.engine.charts import Bars, Lines, abridged
from riskroom.games import game_names
from riskroom.games.magnitude.bots import drm_from
from riskroom.games.magnitude.insights.study import study as magnitude_study
from riskroom.reports.deck import deck, game_slides
from riskroom.reports.sitting import Sitting
from riskroom.reports.writing import written
from riskroom.rooms.file import room_file
from riskroom.text import languages
from riskroom.text.speaking import Speaker
from tests.rooms.desk import CONSOLE
from tests.support.workshops import SIZES, Workshop

NAMES = [f"Otter{number}" for number in range(28)]
ROOMS = {
    "full": lambda game: Workshop(game, NAMES, teams=7).in_full(),
    "one person": lambda game: Workshop(game, NAMES[:1]).in_full(),
    "two people": lambda game: Workshop(game, NAMES[:2]).play_on(),
    "all bots": lambda game: Workshop(game, []).play_on(),
    "ended at once": lambda game: Workshop(game, NAMES[:5]).play_on(lambda _: True).finish(),
    "ended early": lambda game: (
        Workshop(game, NAMES[:5]).play_on(lambda table: table.stage.round == 3).finish()
    ),
    "still playing": lambda game: Workshop(game, NAMES[:5]).play_on(lambda t: t.stage.round == 3),
}


@cache
def sitting(game, room):
    return Sitting(room_file(ROOMS[room](game).room))


def slides_of(found, names=None):
    return {slide.id: slide for slide in deck(found, game_slides(found, -1, names or {}))}


def finding(slide):
    return Speaker().message(f"{slide.topic}.finding", slide.values)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", SIZES)
def test_every_slide_and_story_reads_in_every_language(game, room):
    found = sitting(game, room)
    shown = slides_of(found).values()
    table = found.played(-1, {})[0]
    own = list(found.game.insights.story(table, table.seats[0]))
    for language in languages():
        speak = Speaker(language)
        for slide in [*shown, *own]:
            parts = ["title", "finding", "caption"] + ["question", "note"] * (slide not in own)
            for part in parts:
                words = speak.message(f"{slide.topic}.{part}", slide.values)
                assert words.strip()
                assert not re.search(r"[{}#]|\bnan\b|\binf\b|\d\.\d{3}", words), words
    for slide in shown:
        if isinstance(slide.chart, Bars):
            ends = [
                (each.start, each.start + each.width)
                for row in slide.chart.rows
                for bar in row.bars
                for each in bar.segments
            ]
            assert all(-0.1 < low <= high < 100.1 for low, high in ends)
        elif isinstance(slide.chart, Lines):
            assert all(0 <= p.y <= 100 for line in slide.chart.lines for p in line.points)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", SIZES)
def test_nobody_is_named_unless_asked(game, room):
    found = sitting(game, room)
    assert "Otter" not in repr(slides_of(found))
    if room == "full":
        assert "Otter27" in repr(slides_of(found, found.names))
    else:
        assert b"Otter" not in written("html", [found.file])


def test_these_tests_cover_the_built_in_games():
    assert {"predictions", "magnitude", "climecraft"} == SIZES.keys() <= set(game_names())


def test_bots_are_left_out_of_a_room_with_people():
    assert slides_of(sitting("predictions", "two people"))["results"].values["players"] == 2
    assert slides_of(sitting("predictions", "all bots"))["results"].values["players"] == 6
    assert slides_of(sitting("magnitude", "two people"))["nations"].values["tables"] == 1


def test_the_figures_on_slides_are_a_recount_of_the_record():
    found = sitting("predictions", "full")
    slides, outcome = slides_of(found), found.file.tables[0].record.outcome
    people = [outcome.seats[seat].scores for seat in found.attempts[0][0].peopled]
    assert slides["results"].values["suffered"] == sum(each["crises"] > 0 for each in people)
    assert slides["outcomes"].values["crises"] == sum(each["crises"] for each in people)
    *causes, total = (row.bars[0].figure.values["value"] for row in slides["split"].chart.rows)
    assert total == pytest.approx(sum(causes))
    assert total == pytest.approx(sum(each["beans"] for each in people) / 28, abs=0.051)
    sample, left_out = abridged(slides["players"].chart, 10)
    rows = slides["players"].chart.rows
    assert (len(sample.rows), left_out) == (10, 18)
    assert (sample.rows[0], sample.rows[-1]) == (rows[0], rows[-1])


def from_record(match, tmp_path):
    from riskroom.api.files import read_room

    riskroom.save(match, tmp_path / "game.json")
    return slides_of(Sitting(read_room(tmp_path / "game.json")))


def test_a_game_with_no_floods_says_so(tmp_path):
    match = riskroom.new_game("predictions", changes={"flood_at": 41}, seating=[2, 2], seed=1)
    riskroom.play_out(match, "greedy")
    slides = from_record(match, tmp_path)
    assert finding(slides["outcomes"]) == "No flood came, and nothing was spent on preparing."
    assert finding(slides["results"]).endswith("Nobody had a crisis.")
    assert "Nobody chose to risk a crisis." in finding(slides["split"])


def test_a_game_that_ends_before_the_climate_changes_claims_no_change():
    slides = slides_of(sitting("predictions", "ended early"))
    assert finding(slides["climate"]).startswith("There are no choices from both sides")


def test_a_nation_that_no_disaster_can_strike(tmp_path):
    changes = {"nation": "cape", "nations.cape.hazards": []}
    match = riskroom.new_game("magnitude", changes=changes, seed=1)
    riskroom.play_out(match, drm_from(1, 2))
    slides = from_record(match, tmp_path)
    assert finding(slides["paths"]).startswith("No disaster struck.")
    assert finding(slides["worth"]) == "DRM cost 8 in all. It saved no card this time."


@pytest.mark.parametrize("preset", ["regular", "advanced"])
def test_the_other_ways_meet_the_very_same_disasters(preset):
    scores = []
    for bot in (drm_from(1, 0), "expert", "random"):
        match = riskroom.new_game("magnitude", preset=preset, seed=3)
        riskroom.play_out(match, bot)
        scores.append(match.view().scores)
    found = magnitude_study(match)
    assert [found.without_drm, found.expert] == scores[:2]


def test_a_city_withstands_what_the_rules_would_spare_it():
    match = riskroom.new_game("climecraft", seating=[6], seed=4, auto=False)
    bot, checked = match.game.bots["greedy"](), 0
    while not match.finished:
        if seats := match.waiting():
            match.play(seats[0], bot(match.view(seats[0]), match.legal(seats[0]), None))
            continue
        before = (
            match.game.insights.study(match, ()) if getattr(match.awaited, "cards", ()) else None
        )
        match.advance()
        if before:
            aftermath = match.view().aftermath
            event = next(each for each in before.view.box.events if each.number == aftermath.event)
            for seat, impact in enumerate(aftermath.impacts):
                hit = any(verdict.result == "hit" for verdict in impact.verdicts)
                assert (before.would_be(seat, event) == "hit") == hit
                checked += 1
    assert checked >= 12


def test_priorities_are_set_beside_what_those_who_ranked_them_built():
    room = Workshop("climecraft", NAMES[:2], teams=1)
    room.do(room.phones[0], "answer", person=0, topic="before.priorities", value=[3, 0])
    room.play_on()
    slide = slides_of(Sitting(room_file(room.room)))["priorities"]
    built = [each.card for each in room.table.match.view().players[0].built]
    green = sum(card in (25, 26, 27, 28, 34, 54) for card in built)
    assert (slide.values["count"], slide.values["cards"]) == (green, len(built))
    assert finding(slide).startswith("You ranked Green space highest.")


def test_before_and_after_are_paired_by_person():
    room = Workshop("magnitude", NAMES[:3], teams=1)
    for person, value in ((0, 1), (1, 5)):
        room.do(room.phones[person], "answer", person=person, topic="before.pays", value=value)
    room.do(CONSOLE, "start")
    room.finish()
    for person, value in ((0, 4), (2, 1)):
        room.do(room.phones[person], "answer", person=person, topic="after.pays", value=value)
    values = slides_of(Sitting(room_file(room.room)))["after"].values
    assert (values["people"], values["before"], values["after"]) == (1, 1, 4)


def test_what_a_stand_in_bot_chose_is_not_held_against_a_person():
    room = Workshop("predictions", NAMES[:2]).play_on(lambda _: True)
    room.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    account = Sitting(room_file(room.play_on().room)).attempts[0][0].examined.study.accounts[1]
    assert {choice.judgement for choice in account.choices} == {"missed"}
    assert (account.split["bids"], account.split["decisions"], account.gambles) == (
        (0, 0),
        (0, 0),
        0,
    )


def test_a_table_that_stopped_early_does_not_cut_the_comparison_short_for_the_rest():
    room = Workshop("magnitude", NAMES[:8], same_luck=True)
    room.play_on(lambda table: table.number == 1 and table.stage.round == 2).finish()
    slides = slides_of(Sitting(room_file(room.room)))
    assert (slides["others"].values["years"], slides["others"].values["left_out"]) == (10, 1)
    assert (slides["nations"].values["one_deck"], slides["nations"].values["uneven"]) == (
        True,
        True,
    )


def test_reworded_priorities_keep_their_slide_and_a_tie_is_called_one():
    room = Workshop("climecraft", NAMES[:2], teams=1)
    question = room.room.survey.questions[0].model_dump() | {"id": "own", "text": "What matters?"}
    room.do(CONSOLE, "survey", survey={"questions": [question]})
    for person, value in enumerate(([0, 1], [1, 0])):
        room.do(room.phones[person], "answer", person=person, topic="before.own", value=value)
    slide = slides_of(Sitting(room_file(room.play_on().room)))["priorities"]
    assert finding(slide).startswith("Housing shares first place in your ranking.")
