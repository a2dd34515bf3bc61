import pytest

from riskroom.engine.record import ChanceStep, MoveStep
from riskroom.games.predictions import Prepare, Wait
from riskroom.rooms.handlers.play import MAX_OPTIONAL_MOVES
from riskroom.rooms.handlers.timers import GRACE_SECONDS, stop_clocks
from riskroom.rooms.room import Touched
from riskroom.rooms.table.timeline import Missed
from tests.support.rooms import CONSOLE, Driver

TIMED = {"pace": "timer", "timers": {"decide": 30, "result": 10}}


def moves(driver, last):
    steps = [step for step in driver.table.match.steps if isinstance(step, MoveStep)]
    return [(step.seat, step.by) for step in steps[-last:]]


def dice(driver):
    return [step for step in driver.table.match.steps if isinstance(step, ChanceStep)]


def stage(driver):
    return driver.table.stage.phase, driver.table.stage.round


def test_bots_move_after_the_last_person_and_the_result_waits_to_be_seen():
    driver = Driver().start("A", "B")
    driver.play("A", "prepare")
    assert [row.waiting for row in driver.console().people] == [False, True]
    driver.play("B", "wait")
    assert moves(driver, 6) == [(0, "player"), (1, "player"), *[(s, "bot") for s in range(2, 6)]]
    assert stage(driver) == ("result", 1)


def test_a_time_out_is_marked_as_no_choice_and_a_result_times_out_too():
    driver = Driver(**TIMED).start("A", "B")
    driver.play("A", "prepare")
    driver.wait(29)
    assert stage(driver) == ("decide", 1)
    driver.wait(1)
    assert moves(driver, 6)[:3] == [(0, "player"), (1, "timeout"), (2, "bot")]
    missed = [Missed("decide", 1) in mate.missed for mate in driver.seat("A").mates]
    assert missed == [False, True, False]
    driver.wait(10)
    assert (stage(driver), driver.seat("A").stage.deadline) == (("decide", 2), driver.now + 30)


def test_pausing_stops_the_clock_and_the_phones_and_time_can_be_added():
    driver = Driver(**TIMED).start("A")
    driver.wait(10)
    driver.do(CONSOLE, "pause", table=0, paused=True)
    driver.wait(500)
    assert driver.refusal("A", "play", **driver.move("A", "wait")) == "paused"
    driver.do(CONSOLE, "add_time", table=0, stage=driver.table.stage_id, seconds=5)
    assert (driver.seat("A").stage.left, driver.seat("A").stage.deadline) == (25, None)
    driver.do(CONSOLE, "pause", table=0, paused=False)
    assert driver.seat("A").stage.deadline == driver.now + 25


def test_the_pace_can_change_in_mid_game():
    driver = Driver(timers=TIMED["timers"]).start("A")
    driver.wait(1000)
    driver.do(CONSOLE, "configure", pace="timer")
    assert driver.seat("A").stage.deadline == driver.now + 30
    driver.do(CONSOLE, "configure", pace="facilitator")
    driver.wait(1000)
    assert stage(driver) == ("decide", 1)


def test_when_every_phone_has_dropped_off_the_timer_pauses_instead():
    driver = Driver(**TIMED).start("A")
    driver.wait(30, phones_connected=False)
    assert (stage(driver), driver.seat("A").stage.left) == (("decide", 1), GRACE_SECONDS)


def test_a_restart_pauses_a_timed_room_with_the_time_it_last_had():
    driver = Driver(**TIMED).start("A", "B")
    driver.wait(8)
    driver.play("A", "wait")
    room = driver.reloaded()
    stop_clocks(room, driver.now + 86_400)
    assert (room.tables[0].clock.paused, room.tables[0].clock.left) == (True, 22)


def test_a_table_of_bots_stops_at_each_stage_so_that_a_rehearsal_can_be_followed():
    driver = Driver(purpose="rehearsal").start()
    assert stage(driver) == ("decide", 1)
    driver.next()
    assert moves(driver, 6) == [(seat, "bot") for seat in range(6)]


def test_a_learner_alone_starts_by_joining_and_sets_the_pace():
    driver = Driver(purpose="solo", pace="players", teams=10)
    driver.join("A")
    assert len(driver.table.seats.bots) == 29
    while not driver.table.match.finished:
        seat = driver.seat("A")
        if seat.must:
            assert driver.refusal("A", "next", table=0, stage=seat.stage.id) == "not_allowed"
            driver.play("A", **driver.room.game.moves.dump_python(seat.offers[0].move))
        else:
            driver.do("A", "next", table=0, stage=seat.stage.id)
    assert (driver.seat("A").ending.rank, len(driver.seat("A").game.history)) == (1, 10)


def test_a_seat_goes_to_a_bot_and_back():
    driver = Driver().start("A", "B")
    driver.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    assert driver.refusal("B", "play", **driver.move("B", "wait")) == "bot_has_seat"
    driver.play("A", "wait")
    assert moves(driver, 5)[0] == (1, "bot")
    driver.next()
    driver.do(CONSOLE, "lend", table=0, seat=1, to_bot=False)
    driver.play("B", "prepare")
    assert [(row.people, row.bot) for row in driver.table.seats.control if row.seat == 1] == [
        ((1,), False),
        ((1,), True),
        ((1,), False),
    ]


def test_removing_the_last_undecided_person_lets_the_round_go_on():
    driver = Driver().start("A", "B")
    driver.play("A", "wait")
    driver.do(CONSOLE, "remove", person=1)
    assert stage(driver) == ("result", 1)


def test_the_facilitator_decides_for_someone_even_while_paused():
    driver = Driver().start("A", "B")
    driver.do(CONSOLE, "pause", table=0, paused=True)
    driver.do(CONSOLE, "play", **driver.move("B", "prepare"))
    assert moves(driver, 1) == [(1, "facilitator")]


def test_a_latecomer_takes_over_a_bot_and_its_open_decision_or_watches():
    driver = Driver(team_size=1).start("A")
    driver.join("Watcher", watch=True)
    driver.join("B")
    driver.join("C")
    assert (driver.seat("B").must, driver.seat("C"), len(driver.view("C").watching)) == (
        True,
        None,
        1,
    )
    assert driver.refusal("C", "take_seat", person=driver.id("C")) == "no_free_seat"
    driver.do(CONSOLE, "swap", person=driver.id("C"), other=driver.id("B"))
    assert (driver.seat("C").seat, driver.seat("B")) == (1, None)
    driver.do(CONSOLE, "remove", person=driver.id("C"))
    driver.do("Watcher", "take_seat", person=driver.id("Watcher"))
    assert driver.seat("Watcher").seat == 1


def test_changes_of_mind_are_bounded():
    driver = Driver().start("A", "B")
    for _ in range(MAX_OPTIONAL_MOVES):
        driver.play("A", "wait")
    assert driver.refusal("A", "play", **driver.move("A", "wait")) == "too_many_changes"


def test_the_winner_is_named_among_people_though_bots_have_more_beans():
    driver = Driver().start("A", "B", phase="forecast_bid")
    driver.play("A", "bid", beans=10)
    driver.play("B", "bid", beans=9)
    driver.do(CONSOLE, "finish", table=0)
    podium = driver.console().tables[0].podium
    assert [(row.rank, row.names, row.scores["beans"]) for row in podium.seats] == [
        (1, ("B",), 1),
        (2, ("A",), 0),
    ]
    assert (podium.stopped_early, podium.teams[0].team, driver.room.status) == (True, 1, "finished")


def test_undoing_a_move_reopens_it_and_spares_others_moves_on_their_way():
    driver = Driver().start("A", "B", "C")
    on_its_way, repeat = driver.move("B", "wait"), driver.move("A", "prepare")
    driver.play("A", "prepare")
    assert (driver.console().controls[0].undo.names, driver.console().controls[0].undo.reveals) == (
        ("A",),
        False,
    )
    driver.undo()
    assert driver.seat("A").must
    assert driver.refusal("A", "play", **repeat) == "moved_on"
    driver.do("B", "play", **on_its_way)


def test_undoing_a_hasty_next_keeps_real_choices_and_drops_the_time_outs():
    driver = Driver().start("A", "B")
    driver.play("A", "prepare")
    driver.next()
    rolled, action = dice(driver), driver.console().controls[0].undo.id
    assert driver.refusal(CONSOLE, "undo", table=0, action=action) == "choose_dice"
    driver.undo("same")
    assert driver.refusal(CONSOLE, "undo", table=0, action=action, dice="same") == "moved_on"
    assert [member.choice for member in driver.seat("A").game.members] == [Prepare(), None, None]
    assert Missed("decide", 1) not in driver.seat("B").mates[1].missed
    driver.play("B", "wait")
    assert dice(driver) == rolled
    assert [(r.crossed_reveal, r.fresh_dice) for r in driver.table.rewinds] == [(True, False)]


def test_fresh_dice_roll_the_seen_regional_die_again_and_everyone_decides_again():
    driver = Driver(teams=30).start("A", "B", keep_empty_teams=True)
    driver.play("A", "prepare")
    driver.play("B", "wait")
    *earlier, regional, local = dice(driver)
    driver.undo("fresh")
    assert [row.waiting for row in driver.console().people] == [True, True]
    driver.next()
    assert dice(driver)[:-2] == earlier
    assert dice(driver)[-2] != regional
    assert dice(driver)[-1] != local


def test_fresh_dice_leave_a_result_that_is_returned_to_as_it_was():
    driver = Driver().start("A", phase="result")
    before = driver.seat("A").game
    driver.next()
    driver.undo("fresh")
    assert driver.seat("A").game == before


def test_a_finished_game_can_be_reopened_and_undone_to_its_start():
    driver = Driver().start("A", "B")
    driver.play("A", "wait")
    driver.do(CONSOLE, "finish", table=0)
    driver.undo("same")
    assert (driver.room.status, driver.seat("A").game.members[0].choice) == ("playing", Wait())
    while driver.console().controls[0].undo:
        driver.undo("same")
    assert (driver.table.match.steps, stage(driver)) == ([], ("intro", 0))


def test_tables_of_another_game_run_each_at_its_own_pace():
    driver = Driver(game="race", preset="plain", team_size=2).start(*"ABCD", phase="turn")
    assert [(driver.seat(name).table, driver.seat(name).seat) for name in "AD"] == [(0, 0), (1, 1)]
    assert driver.refusal("B", "play", **driver.move("B", "bank")) == "illegal_move"
    assert driver.refusal("A", "play", **driver.move("C", "bank")) == "not_allowed"
    driver.do(CONSOLE, "pause", table=0, paused=True)
    for name in "CDCDCD":
        driver.play(name, "bank")
    assert [table.stage.kind for table in driver.console().tables] == ["decision", "over"]
    assert driver.room.status == "playing"


@pytest.mark.parametrize("table_seat", [(1, 0), (0, 6)])
def test_a_seat_that_does_not_exist_is_refused(table_seat):
    driver = Driver().start("A")
    table, seat = table_seat
    assert driver.refusal(CONSOLE, "lend", table=table, seat=seat, to_bot=True) == "no_such_seat"


def test_the_same_dice_stay_the_same_after_fresh_ones_were_chosen_for_a_later_round():
    driver = Driver(teams=30).start("A", phase="result", keep_empty_teams=True)
    first_round = dice(driver)
    driver.next()
    seen = dice(driver)[-1]
    driver.undo("fresh")
    driver.undo("same")
    driver.next()
    assert dice(driver) == first_round
    driver.next()
    assert dice(driver)[-1] != seen


def test_undoing_a_finish_is_flagged_and_leaves_a_paused_game_paused():
    driver = Driver(**TIMED).start("A", phase="result")
    driver.do(CONSOLE, "pause", table=0, paused=True)
    driver.do(CONSOLE, "finish", table=0)
    assert not driver.seat("A").stage.paused
    driver.undo("same")
    assert (driver.seat("A").stage.paused, driver.table.rewinds[-1].crossed_reveal) == (True, True)


def test_a_round_closed_by_bringing_in_a_bot_can_be_undone_and_then_waits():
    driver = Driver().start("A", "B")
    driver.play("A", "prepare")
    driver.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    driver.undo("same")
    assert (stage(driver), driver.table.clock.paused) == (("decide", 1), True)
    assert [member.decided for member in driver.seat("A").game.members] == [True, False, False]


def test_someone_whose_seat_is_with_a_bot_stays_so_when_swapped():
    driver = Driver().start("A", "B", "C")
    driver.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    driver.do(CONSOLE, "swap", person=1, other=2)
    assert [(row.seats[0], row.lent) for row in driver.console().people] == [(0, 0), (2, 1), (1, 0)]


def test_latecomers_who_share_a_phone_get_one_team():
    driver = Driver().start("A")
    driver.join("B", "C", "D")
    assert [person.team for person in driver.view("B").people] == [1, 1, 1]


def test_a_latecomer_cannot_win_with_a_bots_beans_nor_a_removal_change_the_winner():
    driver = Driver().start("A", "B", phase="forecast_bid")
    driver.play("A", "bid", beans=9)
    driver.play("B", "bid", beans=10)
    driver.join("Late", team=1)
    driver.do(CONSOLE, "finish", table=0)
    assert (driver.seat("Late").ending.rank, driver.seat("Late").ending.scores["beans"]) == (
        None,
        10,
    )
    driver.do(CONSOLE, "remove", person=0)
    seats = driver.seat("B").ending.podium.seats
    assert [(row.rank, row.names) for row in seats] == [(1, ("",)), (2, ("B",))]


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize(
    "closing", [("lend", {"table": 0, "seat": 1, "to_bot": True}), ("remove", {"person": 1})]
)
def test_phones_can_change_their_choice_after_a_round_that_a_bot_closed_is_undone(closing, paused):
    driver = Driver(**TIMED).start("A", "B")
    driver.play("A", "prepare")
    driver.do(CONSOLE, closing[0], **closing[1])
    rolled = dice(driver)
    driver.do(CONSOLE, "pause", table=0, paused=paused)
    driver.undo("same")
    driver.do(CONSOLE, "add_time", table=0, stage=driver.table.stage_id, seconds=5)
    driver.wait(100)
    driver.play("A", "wait")
    assert (stage(driver), driver.seat("A").stage.open) == (("decide", 1), True)
    driver.do(CONSOLE, "pause", table=0, paused=False)
    assert (stage(driver), dice(driver)) == (("result", 1), rolled)
    assert [s.move for s in driver.table.match.steps if getattr(s, "seat", 1) == 0][-1] == Wait()


def test_an_undo_ends_the_pause_in_which_it_was_thought_over_unless_bots_would_redo_it():
    driver = Driver(**TIMED).start("A", "B")

    def think_and_undo():
        driver.do(CONSOLE, "pause", table=0, paused=True)
        assert not driver.seat("A").stage.open
        action = driver.console().controls[0].undo.id
        driver.wait(100)
        driver.do(CONSOLE, "undo", table=0, action=action, dice="same", resume=True)
        return driver.seat("A").stage

    driver.play("A", "prepare")
    driver.next()
    assert think_and_undo().deadline == driver.now + 30
    driver.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    assert think_and_undo().open


@pytest.mark.parametrize("how", ["plays", "is lent", "is removed"])
def test_every_team_is_told_when_bots_begin_to_wait_for_the_facilitator(how):
    driver = Driver(pace="timer", timers={"decide": 20}).start("A", "B", "C", "D")
    for phone in "ABC":
        driver.play(phone, "wait")
    stop_clocks(driver.room, driver.now)
    assert not driver.seat("A").stage.open
    driver.room.touched = Touched()
    if how == "plays":
        driver.play("D", "wait")
    elif how == "is lent":
        driver.do(CONSOLE, "lend", table=0, seat=driver.seat("D").seat, to_bot=True)
    else:
        driver.do(CONSOLE, "remove", person=driver.id("D"))
    assert driver.seat("A").stage.open
    assert driver.room.touched.everyone or "A" in driver.room.touched.devices
