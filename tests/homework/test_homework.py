"""Homework: a game each, kept apart, put away when idle, and pooled afterwards."""

from datetime import UTC, datetime

import pytest

from riskroom.api.downloads import written
from riskroom.api.records import read_room
from riskroom.reports.exports import research_tables
from riskroom.reports.played_room import PlayedRoom
from riskroom.reports.short import short_slides
from riskroom.reports.slides import deck, game_slides
from riskroom.rooms import homework_room, own_game
from riskroom.rooms.file import room_file
from riskroom.rooms.handlers.timers import next_deadline, stop_clocks
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.views.screens import Screens
from riskroom.server.wire import to_json
from tests.support.homework import Homework
from tests.support.rooms import CONSOLE
from tests.support.stored import device_of
from tests.support.workshops import SIZES

ANA, BO, CY = map(device_of, ["Ana", "Bo", "Cy"])


def date(seconds):
    return datetime.fromtimestamp(seconds, UTC)


def in_round(number):
    return lambda table: table.stage.round == number and table.stage.kind == "decision"


@pytest.fixture(scope="module", params=SIZES)
def played(request):
    """Ana and Cy have finished, and Bo has stopped half-way."""
    work = Homework(request.param, ["Ana", "Bo", "Cy"], pace="facilitator").answer_all()
    return work.play_as("Ana").play_as("Bo", in_round(2)).play_as("Cy").answer_all()


@pytest.fixture
def replays(monkeypatch):
    """The games that have been played again from the log."""
    seen, real = [], own_game.OwnGame._played_again
    monkeypatch.setattr(
        own_game.OwnGame, "_played_again", lambda game: seen.append(game.person) or real(game)
    )
    return seen


def test_each_person_moves_their_own_game_whatever_the_pace(played):
    rows = played.console().people
    assert [row.progress.finished for row in rows] == [True, False, True]
    assert rows[1].progress.round == 2
    assert played.console().room.homework.finishers == 2
    assert played.room.status == "playing"
    assert len({table.record.seed for table in room_file(played.room).tables}) == 3


def test_a_phone_learns_nothing_of_the_others(played):
    sent = to_json(played.view(ANA)).decode()
    assert '"Ana"' in sent
    assert '"Bo"' not in sent
    assert '"Cy"' not in sent
    assert played.view(ANA).room.homework.finishers is None
    assert played.refusal(ANA, "play", **played.move(BO, "wait")) == "not_allowed"
    assert played.refusal(ANA, "next", table=1, stage=0) == "not_allowed"


def test_a_finisher_gets_the_questions_but_no_team_actions(played):
    topics = {ask.topic.partition(".")[0] for ask in played.view(ANA).people[0].asks}
    assert "after" in topics
    assert "action" not in topics


def test_a_restart_plays_no_game_again_until_its_person_returns(played, replays):
    room = played.reloaded()
    stop_clocks(room, played.now)
    screens = Screens(room)
    screens.console(lambda device: False), screens.projector(), screens.phone("newcomer")
    assert (replays, next_deadline(room)) == ([], None)
    screens.phone(BO)
    assert replays == [1]
    assert played.snapshot(room) == played.snapshot(played.room)


def test_the_debrief_pools_the_finished_games(played):
    room = PlayedRoom(room_file(played.room))
    assert [(table.holders[0], seats) for table, seats in room.counted(-1)] == [
        ([0], [0]),
        ([2], [0]),
    ]
    slides = {s.id: s for s in deck(room, [*short_slides(room), *game_slides(room, -1, {})])}
    assert "actions" not in slides
    assert {"happened", "why", "work"} == {slide.part for slide in slides.values()}
    rows = [row for row in research_tables([room], names=False)["players"].rows if not row["bot"]]
    assert [(row["player"], row["finished"]) for row in rows] == [
        ("P001", True),
        ("P002", False),
        ("P003", True),
    ]
    if room.file.game == "predictions":
        assert slides["villages"].values["villages"] == 2
        assert slides["beans"].values["kept"] == rows[0]["beans"] + rows[2]["beans"]


def test_a_large_classs_chart_of_paths_keeps_to_a_readable_number():
    room = PlayedRoom(room_file(Homework("magnitude", ["Ana"]).play_as("Ana").room))
    slides = room.game.insights.slides(room.played(-1, {}) * 500)
    lines = next(slide for slide in slides if slide.id == "paths").chart.lines
    assert (len(lines), lines[0].label.values["others"]) == (81, 499)


def test_its_file_is_read_back_and_reported(played, tmp_path):
    (tmp_path / "room.json").write_text(room_file(played.room).to_json(), encoding="utf-8")
    page = written("html", [read_room(tmp_path / "room.json")]).decode()
    assert "Each person played alone against bots" in page
    assert "1 game was not finished" in page


def test_a_join_a_move_and_a_finish_open_and_redraw_nobody_elses_game(replays):
    work = Homework("magnitude", ["Ana", "Bo"]).play_as("Ana")
    work.room = work.reloaded()
    work.room.touched.everyone, work.room.touched.devices = False, set()
    del replays[:]
    work.arrive("Cy")
    work.play_as("Cy").view(CY)
    assert replays == [2]
    assert (work.room.touched.everyone, work.room.touched.devices) == (False, {CY})


def test_idle_games_and_those_over_the_limit_are_put_away_and_come_back_the_same(
    replays, monkeypatch
):
    monkeypatch.setattr(homework_room, "MAX_OPEN", 2)
    work = Homework("magnitude", ["Ana", "Bo"]).play_as("Ana", in_round(2))
    work.do(ANA, "take_seat", person=0, seat=2)
    move = work.room.game.moves.dump_python(work.seat(ANA).offers[0].move, mode="json")
    work.play(ANA, **move)
    before = work.view(ANA)
    assert len(before.people[0].seats) == 2
    work.view(BO), work.arrive("Cy")
    del replays[:]
    assert work.view(ANA) == work.view(ANA) == before
    assert replays == [0]
    work.room.tick(work.now + homework_room.IDLE_SECONDS + 1)
    assert work.view(ANA) == before
    assert replays == [0, 0]


@pytest.mark.parametrize("game", ["magnitude", "climecraft"])
def test_moves_taken_back_and_their_times_survive_being_put_away(game):
    work = Homework(game, ["Ana"])
    work.play_as("Ana", lambda table: table.can_take_back(0) and table.stage.round > 1)
    seat = work.seat(ANA)
    work.now += 7
    work.do(ANA, "take_back", table=0, seat=0, decision=seat.decision)
    if game == "magnitude":
        work.do(ANA, "point", table=0, seat=0, stage=seat.stage.id, at="goal/poverty")
    assert work.snapshot(work.reloaded()) == work.snapshot(work.room)
    [table] = room_file(work.play_as("Ana").reloaded()).tables
    assert table == room_file(work.room).tables[0]
    assert len(table.rewinds) == 1
    assert max(each.seconds for each in table.timings) == 1 + 7 + 1


def test_with_the_same_luck_everyone_gets_the_same_dice_even_after_a_restart():
    work = Homework("predictions", ["Ana"], same_luck=True).play_as("Ana")
    work.room = work.reloaded()
    work.arrive("Bo")
    dice = [
        [
            step
            for step in table.record.steps
            if step.step == "chance" and "lots" not in step.purpose
        ]
        for table in room_file(work.play_as("Bo").room).tables
    ]
    assert dice[0] == dice[1] != []


def test_it_closes_on_its_date_and_can_be_given_more_time():
    work = Homework("predictions", ["Ana", "Bo"], closes=date(5000))
    work.play_as("Ana").play_as("Bo", in_round(2))
    assert work.refusal(CONSOLE, "closing", closes=date(10)) == "date_passed"
    work.now = 5000
    restarted = work.reloaded()
    stop_clocks(restarted, work.now)
    assert restarted.status == "finished"
    with pytest.raises(Refusal, match="homework_closed"):
        work.play(BO, "wait")
    assert work.refusal(CY, "join", names=["Cy"]) == "homework_closed"
    work.answer_all()
    assert any(topic.startswith("after.") for topic in work.room.personal.answers[0])
    work.do(CONSOLE, "closing", closes=date(9000))
    assert work.play_as("Bo").room.finishers == 2
    work.do(CONSOLE, "closing", closes="now")
    assert work.reloaded().status == "finished"


def test_settings_that_cannot_work_are_refused():
    with pytest.raises(Refusal, match="date_passed"):
        Homework("predictions", closes=date(999))
    with pytest.raises(Refusal, match="bad_settings"):
        Homework("predictions", teams=40)
    with pytest.raises(Refusal, match="bad_settings"):
        Homework("predictions", purpose="workshop", closes=date(5000))


def test_there_is_no_debrief_until_someone_has_finished():
    work = Homework("predictions", ["Ana"])
    assert work.refusal(CONSOLE, "present", showing={"slide": "beans"}) == "nobody_finished"
    work.play_as("Ana").do(CONSOLE, "present", showing={"slide": "beans"})
    assert Screens(work.room).projector().debrief.showing.slide == "beans"


def test_only_a_slide_that_asks_something_redraws_the_phones():
    work = Homework("predictions", ["Ana"]).play_as("Ana")
    redrawn = []
    for slide in ("beans", "after", "ready", "dice"):
        work.room.touched.everyone, before = False, work.view(ANA)
        work.do(CONSOLE, "present", showing={"slide": slide})
        assert work.room.touched.everyone == (work.view(ANA) != before)
        redrawn.append(work.room.touched.everyone)
    assert redrawn == [False, True, True, False]


def test_a_rejoin_code_moves_a_game_and_a_device_holds_one_at_a_time():
    work = Homework("predictions", ["Ana", "Bo"]).play_as("Ana", in_round(3))
    assert work.refusal(BO, "join", names=["Cy"]) == "one_at_a_time"
    seat = work.seat(ANA)
    work.do(BO, "rejoin", code=work.room.personal.codes[0])
    assert [own.name for own in work.view(BO).people] == ["Ana"]
    assert (work.seat(BO), work.view(ANA).parting) == (seat, "moved")


def test_someone_may_erase_themselves_half_way_and_no_bot_plays_on():
    work = Homework("climecraft", ["Ana"]).play_as("Ana", in_round(1))
    steps = len(work.table.match.steps)
    work.do(ANA, "remove", person=0)
    assert work.refusal(CONSOLE, "next", table=0, stage=work.table.stage_id) == "no_such_person"
    file = room_file(work.reloaded())
    assert (file.people, len(file.tables[0].record.steps)) == ((), steps)


def test_slides_before_anyone_has_finished_take_games_on_either_side_of_the_auctions():
    work = Homework("predictions", ["Ibis", "Wren"])
    work.play_as("Wren", until=lambda table: table.match.awaited.round == 5)
    slides = {each.id: each for each in game_slides(PlayedRoom(room_file(work.room)), -1, {})}
    assert slides["prices"].values["drr"]
