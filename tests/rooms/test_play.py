import pytest

from riskroom.engine.record import ChanceStep, MoveStep
from riskroom.games.predictions import Prepare, Wait
from riskroom.rooms.play import MAX_OPTIONAL_MOVES
from riskroom.rooms.running import GRACE_SECONDS, stop_clocks
from riskroom.rooms.table import Missed
from tests.rooms.desk import CONSOLE, Desk

TIMED = {"pace": "timer", "timers": {"decide": 30, "result": 10}}


def moves(desk, last):
    steps = [step for step in desk.table.match.steps if isinstance(step, MoveStep)]
    return [(step.seat, step.by) for step in steps[-last:]]


def dice(desk):
    return [step for step in desk.table.match.steps if isinstance(step, ChanceStep)]


def stage(desk):
    return desk.table.stage.phase, desk.table.stage.round


def test_bots_move_after_the_last_person_and_the_result_waits_to_be_seen():
    desk = Desk().start("A", "B")
    desk.play("A", "prepare")
    assert [row.waiting for row in desk.console().people] == [False, True]
    desk.play("B", "wait")
    assert moves(desk, 6) == [(0, "player"), (1, "player"), *[(s, "bot") for s in range(2, 6)]]
    assert stage(desk) == ("result", 1)


def test_a_time_out_is_marked_as_no_choice_and_a_result_times_out_too():
    desk = Desk(**TIMED).start("A", "B")
    desk.play("A", "prepare")
    desk.wait(29)
    assert stage(desk) == ("decide", 1)
    desk.wait(1)
    assert moves(desk, 6)[:3] == [(0, "player"), (1, "timeout"), (2, "bot")]
    missed = [Missed("decide", 1) in mate.missed for mate in desk.seat("A").mates]
    assert missed == [False, True, False]
    desk.wait(10)
    assert (stage(desk), desk.seat("A").stage.deadline) == (("decide", 2), desk.now + 30)


def test_pausing_stops_the_clock_and_the_phones_and_time_can_be_added():
    desk = Desk(**TIMED).start("A")
    desk.wait(10)
    desk.do(CONSOLE, "pause", table=0, paused=True)
    desk.wait(500)
    assert desk.refusal("A", "play", **desk.move("A", "wait")) == "paused"
    desk.do(CONSOLE, "add_time", table=0, stage=desk.table.stage_id, seconds=5)
    assert (desk.seat("A").stage.left, desk.seat("A").stage.deadline) == (25, None)
    desk.do(CONSOLE, "pause", table=0, paused=False)
    assert desk.seat("A").stage.deadline == desk.now + 25


def test_the_pace_can_change_in_mid_game():
    desk = Desk(timers=TIMED["timers"]).start("A")
    desk.wait(1000)
    desk.do(CONSOLE, "configure", pace="timer")
    assert desk.seat("A").stage.deadline == desk.now + 30
    desk.do(CONSOLE, "configure", pace="facilitator")
    desk.wait(1000)
    assert stage(desk) == ("decide", 1)


def test_when_every_phone_has_dropped_off_the_timer_pauses_instead():
    desk = Desk(**TIMED).start("A")
    desk.wait(30, phones_connected=False)
    assert (stage(desk), desk.seat("A").stage.left) == (("decide", 1), GRACE_SECONDS)


def test_a_restart_pauses_a_timed_room_with_the_time_it_last_had():
    desk = Desk(**TIMED).start("A", "B")
    desk.wait(8)
    desk.play("A", "wait")
    room = desk.reloaded()
    stop_clocks(room, desk.now + 86_400)
    assert (room.tables[0].clock.paused, room.tables[0].clock.left) == (True, 22)


def test_a_table_of_bots_stops_at_each_stage_so_that_a_rehearsal_can_be_followed():
    desk = Desk(purpose="rehearsal").start()
    assert stage(desk) == ("decide", 1)
    desk.next()
    assert moves(desk, 6) == [(seat, "bot") for seat in range(6)]


def test_a_learner_alone_starts_by_joining_and_sets_the_pace():
    desk = Desk(purpose="solo", pace="players", teams=10)
    desk.join("A")
    assert len(desk.table.bots) == 29
    while not desk.table.match.finished:
        seat = desk.seat("A")
        if seat.must:
            assert desk.refusal("A", "next", table=0, stage=seat.stage.id) == "not_allowed"
            desk.play("A", **desk.room.game.moves.dump_python(seat.offers[0].move))
        else:
            desk.do("A", "next", table=0, stage=seat.stage.id)
    assert (desk.seat("A").ending.rank, len(desk.seat("A").game.history)) == (1, 10)


def test_a_seat_goes_to_a_bot_and_back():
    desk = Desk().start("A", "B")
    desk.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    assert desk.refusal("B", "play", **desk.move("B", "wait")) == "bot_has_seat"
    desk.play("A", "wait")
    assert moves(desk, 5)[0] == (1, "bot")
    desk.next()
    desk.do(CONSOLE, "lend", table=0, seat=1, to_bot=False)
    desk.play("B", "prepare")
    assert [(row.people, row.bot) for row in desk.table.control if row.seat == 1] == [
        ((1,), False),
        ((1,), True),
        ((1,), False),
    ]


def test_removing_the_last_undecided_person_lets_the_round_go_on():
    desk = Desk().start("A", "B")
    desk.play("A", "wait")
    desk.do(CONSOLE, "remove", person=1)
    assert stage(desk) == ("result", 1)


def test_the_facilitator_decides_for_someone_even_while_paused():
    desk = Desk().start("A", "B")
    desk.do(CONSOLE, "pause", table=0, paused=True)
    desk.do(CONSOLE, "play", **desk.move("B", "prepare"))
    assert moves(desk, 1) == [(1, "facilitator")]


def test_a_latecomer_takes_over_a_bot_and_its_open_decision_or_watches():
    desk = Desk(team_size=1).start("A")
    desk.join("Watcher", watch=True)
    desk.join("B")
    desk.join("C")
    assert (desk.seat("B").must, desk.seat("C"), len(desk.view("C").watching)) == (True, None, 1)
    assert desk.refusal("C", "take_seat", person=desk.id("C")) == "no_free_seat"
    desk.do(CONSOLE, "swap", person=desk.id("C"), other=desk.id("B"))
    assert (desk.seat("C").seat, desk.seat("B")) == (1, None)
    desk.do(CONSOLE, "remove", person=desk.id("C"))
    desk.do("Watcher", "take_seat", person=desk.id("Watcher"))
    assert desk.seat("Watcher").seat == 1


def test_changes_of_mind_are_bounded():
    desk = Desk().start("A", "B")
    for _ in range(MAX_OPTIONAL_MOVES):
        desk.play("A", "wait")
    assert desk.refusal("A", "play", **desk.move("A", "wait")) == "too_many_changes"


def test_the_winner_is_named_among_people_though_bots_have_more_beans():
    desk = Desk().start("A", "B", phase="forecast_bid")
    desk.play("A", "bid", beans=10)
    desk.play("B", "bid", beans=9)
    desk.do(CONSOLE, "finish", table=0)
    podium = desk.console().tables[0].podium
    assert [(row.rank, row.names, row.scores["beans"]) for row in podium.seats] == [
        (1, ("B",), 1),
        (2, ("A",), 0),
    ]
    assert (podium.stopped_early, podium.teams[0].team, desk.room.status) == (True, 1, "finished")


def test_undoing_a_move_reopens_it_and_spares_others_moves_on_their_way():
    desk = Desk().start("A", "B", "C")
    on_its_way, repeat = desk.move("B", "wait"), desk.move("A", "prepare")
    desk.play("A", "prepare")
    assert (desk.console().controls[0].undo.names, desk.console().controls[0].undo.reveals) == (
        ("A",),
        False,
    )
    desk.undo()
    assert desk.seat("A").must
    assert desk.refusal("A", "play", **repeat) == "moved_on"
    desk.do("B", "play", **on_its_way)


def test_undoing_a_hasty_next_keeps_real_choices_and_drops_the_time_outs():
    desk = Desk().start("A", "B")
    desk.play("A", "prepare")
    desk.next()
    rolled, action = dice(desk), desk.console().controls[0].undo.id
    assert desk.refusal(CONSOLE, "undo", table=0, action=action) == "choose_dice"
    desk.undo("same")
    assert desk.refusal(CONSOLE, "undo", table=0, action=action, dice="same") == "moved_on"
    assert [member.choice for member in desk.seat("A").game.members] == [Prepare(), None, None]
    assert Missed("decide", 1) not in desk.seat("B").mates[1].missed
    desk.play("B", "wait")
    assert dice(desk) == rolled
    assert [(r.crossed_reveal, r.fresh_dice) for r in desk.table.rewinds] == [(True, False)]


def test_fresh_dice_roll_the_seen_regional_die_again_and_everyone_decides_again():
    desk = Desk(teams=30).start("A", "B", keep_empty_teams=True)
    desk.play("A", "prepare")
    desk.play("B", "wait")
    *earlier, regional, local = dice(desk)
    desk.undo("fresh")
    assert [row.waiting for row in desk.console().people] == [True, True]
    desk.next()
    assert dice(desk)[:-2] == earlier
    assert dice(desk)[-2] != regional
    assert dice(desk)[-1] != local


def test_fresh_dice_leave_a_result_that_is_returned_to_as_it_was():
    desk = Desk().start("A", phase="result")
    before = desk.seat("A").game
    desk.next()
    desk.undo("fresh")
    assert desk.seat("A").game == before


def test_a_finished_game_can_be_reopened_and_undone_to_its_start():
    desk = Desk().start("A", "B")
    desk.play("A", "wait")
    desk.do(CONSOLE, "finish", table=0)
    desk.undo("same")
    assert (desk.room.status, desk.seat("A").game.members[0].choice) == ("playing", Wait())
    while desk.console().controls[0].undo:
        desk.undo("same")
    assert (desk.table.match.steps, stage(desk)) == ([], ("intro", 0))


def test_tables_of_another_game_run_each_at_its_own_pace():
    desk = Desk(game="race", preset="plain", team_size=2).start(*"ABCD", phase="turn")
    assert [(desk.seat(name).table, desk.seat(name).seat) for name in "AD"] == [(0, 0), (1, 1)]
    assert desk.refusal("B", "play", **desk.move("B", "bank")) == "illegal_move"
    assert desk.refusal("A", "play", **desk.move("C", "bank")) == "not_allowed"
    desk.do(CONSOLE, "pause", table=0, paused=True)
    for name in "CDCDCD":
        desk.play(name, "bank")
    assert [table.stage.kind for table in desk.console().tables] == ["decision", "over"]
    assert desk.room.status == "playing"


@pytest.mark.parametrize("table_seat", [(1, 0), (0, 6)])
def test_a_seat_that_does_not_exist_is_refused(table_seat):
    desk = Desk().start("A")
    table, seat = table_seat
    assert desk.refusal(CONSOLE, "lend", table=table, seat=seat, to_bot=True) == "no_such_seat"


def test_the_same_dice_stay_the_same_after_fresh_ones_were_chosen_for_a_later_round():
    desk = Desk(teams=30).start("A", phase="result", keep_empty_teams=True)
    first_round = dice(desk)
    desk.next()
    seen = dice(desk)[-1]
    desk.undo("fresh")
    desk.undo("same")
    desk.next()
    assert dice(desk) == first_round
    desk.next()
    assert dice(desk)[-1] != seen


def test_undoing_a_finish_is_flagged_and_leaves_a_paused_game_paused():
    desk = Desk(**TIMED).start("A", phase="result")
    desk.do(CONSOLE, "pause", table=0, paused=True)
    desk.do(CONSOLE, "finish", table=0)
    assert not desk.seat("A").stage.paused
    desk.undo("same")
    assert (desk.seat("A").stage.paused, desk.table.rewinds[-1].crossed_reveal) == (True, True)


def test_a_round_closed_by_bringing_in_a_bot_can_be_undone_and_then_waits():
    desk = Desk().start("A", "B")
    desk.play("A", "prepare")
    desk.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    desk.undo("same")
    assert (stage(desk), desk.table.clock.paused) == (("decide", 1), True)
    assert [member.decided for member in desk.seat("A").game.members] == [True, False, False]


def test_someone_whose_seat_is_with_a_bot_stays_so_when_swapped():
    desk = Desk().start("A", "B", "C")
    desk.do(CONSOLE, "lend", table=0, seat=1, to_bot=True)
    desk.do(CONSOLE, "swap", person=1, other=2)
    assert [(row.seats[0], row.lent) for row in desk.console().people] == [(0, 0), (2, 1), (1, 0)]


def test_latecomers_who_share_a_phone_get_one_team():
    desk = Desk().start("A")
    desk.join("B", "C", "D")
    assert [person.team for person in desk.view("B").people] == [1, 1, 1]


def test_a_latecomer_cannot_win_with_a_bots_beans_nor_a_removal_change_the_winner():
    desk = Desk().start("A", "B", phase="forecast_bid")
    desk.play("A", "bid", beans=9)
    desk.play("B", "bid", beans=10)
    desk.join("Late", team=1)
    desk.do(CONSOLE, "finish", table=0)
    assert (desk.seat("Late").ending.rank, desk.seat("Late").ending.scores["beans"]) == (None, 10)
    desk.do(CONSOLE, "remove", person=0)
    seats = desk.seat("B").ending.podium.seats
    assert [(row.rank, row.names) for row in seats] == [(1, ("",)), (2, ("B",))]
