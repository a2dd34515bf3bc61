"""Rooms in which each team has a table of its own."""

import pytest

from riskroom.rooms.file import room_file
from riskroom.rooms.play import MAX_COMMANDS
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Touched
from riskroom.rooms.viewing import Viewing
from tests.rooms.desk import CONSOLE, Desk


def conference(*tables, **settings):
    """Each argument is the people of one table, a letter each."""
    defaults = {"game": "magnitude", "preset": "regular", "team_size": 4, "pace": "players"}
    desk = Desk(**defaults | {"teams": len(tables)} | settings)
    for team, names in enumerate(tables):
        for name in names:
            desk.join(name, team=team)
    desk.do(CONSOLE, "start", keep_empty_teams="" in tables)
    return desk


def go_on(desk, phone):
    seat = desk.seat(phone)
    desk.do(phone, "next", table=seat.table, stage=seat.stage.id)


def play_until(desk, phone, phase, year=None):
    """For someone alone with bots, who never buys."""
    while (stage := desk.seat(phone).stage).phase != phase or year not in (None, stage.round):
        if stage.kind == "pause":
            go_on(desk, phone)
        else:
            desk.play(phone, **desk.room.game.moves.dump_python(desk.seat(phone).offers[-1].move))


def answer(desk, phone):
    return {key: getattr(desk.seat(phone), key) for key in ("table", "seat", "decision")}


def projector(desk):
    return Viewing(desk.room).projector()


@pytest.mark.parametrize("same", [True, False])
def test_tables_can_share_a_nation_and_a_deck_whatever_they_choose(same):
    desk = conference("A", "B", preset="advanced", same_luck=same)
    for phone in "AB":
        play_until(desk, phone, "invest")
    desk.play("A", "buy_level", goal="gender", level=1)
    desk.join("Late", team=1)
    desk.do(CONSOLE, "remove", person=desk.id("Late"))
    draws = []
    for phone in "AB":
        play_until(desk, phone, "")
        steps = desk.room.tables[desk.seat(phone).table].match.steps
        draws.append([step for step in steps if step.step == "chance"])
    assert (draws[0] == draws[1]) == same


def test_the_room_sees_only_the_board_that_the_facilitator_shows():
    desk = conference("A", "B", same_luck=True)
    play_until(desk, "A", "disaster")
    desk.join("W", watch=True)
    for tables in (projector(desk).tables, desk.view("W").watching):
        assert [table.game for table in tables] == [None, None]
        assert desk.seat("A").game.strikes[0].card not in repr(tables)
    desk.do(CONSOLE, "spotlight", table=1)
    assert [bool(table.game) for table in projector(desk).tables] == [False, True]
    assert all(table.game for table in desk.console().tables)
    assert desk.refusal(CONSOLE, "spotlight", table=2) == "no_such_seat"


def test_a_tables_moves_and_stages_are_told_to_no_other_table():
    desk = conference("AB", "C")
    desk.room.touched = Touched()
    go_on(desk, "A")
    desk.play("A", "fundraise")
    assert desk.room.touched == Touched(False, {"A", "B"})


def test_pause_undo_and_finish_work_on_one_table():
    desk = conference("A", "B", "C")
    for phone in "ABC":
        play_until(desk, phone, "brace")
    desk.do(CONSOLE, "pause", table=0, paused=True)
    desk.undo(table=1)
    desk.do(CONSOLE, "finish", table=2)
    stages = [(table.stage.phase, table.stage.paused) for table in desk.console().tables]
    assert stages == [("brace", True), ("invest", False), ("", False)]
    assert room_file(desk.room).tables[1].rewinds[0].crossed_reveal is False


def test_together_no_card_turns_until_every_table_has_invested():
    desk = conference("A", "B", "", together=True)
    for year in (1, 2):
        play_until(desk, "A", "brace", year)
        assert desk.seat("A").stage.held
        assert desk.refusal("A", "next", table=0, stage=desk.seat("A").stage.id) == "held"
        desk.room.touched = Touched()
        play_until(desk, "B", "brace", year)
        assert not desk.seat("A").stage.held
        assert "A" in desk.room.touched.devices


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("finish", {"table": 1}),
        ("configure", {"together": False}),
        ("remove", {"person": 1}),
        ("lend", {"table": 1, "seat": 0, "to_bot": True}),
    ],
)
def test_nobody_waits_for_a_table_that_is_gone(command, fields):
    desk = conference("A", "B", together=True)
    play_until(desk, "A", "brace")
    desk.do(CONSOLE, command, **fields)
    go_on(desk, "A")
    assert desk.seat("A").stage.phase == "disaster"


def test_a_held_tables_clock_starts_when_the_last_table_arrives():
    desk = conference("A", "B", together=True, timers={"brace": 10})
    play_until(desk, "A", "brace")
    play_until(desk, "B", "invest")
    desk.do(CONSOLE, "configure", pace="timer")
    desk.wait(60)
    desk.play("B", "fundraise")
    assert [table.stage.deadline for table in desk.console().tables] == [desk.now + 10] * 2
    desk.wait(10)
    assert [table.stage.phase for table in desk.console().tables] == ["disaster"] * 2


def test_bots_alone_keep_up_with_people_and_are_not_ranked_against_them():
    desk = conference("A", "", "B")
    play_until(desk, "A", "invest", 5)
    play_until(desk, "B", "invest", 3)
    assert [table.stage.round for table in desk.console().tables] == [5, 3, 3]
    play_until(desk, "A", "")
    assert desk.seat("A").ending.podium.teams_playing == 1
    desk.do(CONSOLE, "finish", table=2)
    assert desk.room.status == "finished"
    assert [table.rank for table in projector(desk).tables] == [1, None, 2]
    ending = desk.seat("B").ending
    assert [(team.rank, team.names) for team in ending.podium.teams] == [(1, ("A",)), (2, ("B",))]
    assert (ending.team.rank, ending.podium.seats, ending.podium.teams_playing) == (2, (), 0)


def test_bot_allies_invest_first_so_that_a_person_enters_the_losses():
    desk = conference("A")
    play_until(desk, "A", "invest")
    assert desk.table.match.waiting() == [0]
    desk.play("A", "fundraise")
    assert desk.seat("A").game.chooser == 0


def test_people_choose_their_seats_in_the_lobby():
    desk = Desk(game="magnitude", preset="regular", teams=1, team_size=4)
    desk.join("A")
    desk.do("A", "place", person=0, team=0, seat=2)
    desk.join("B")
    assert desk.refusal("B", "place", person=1, team=0, seat=2) == "seat_taken"
    assert desk.refusal("B", "place", person=1, team=0, seat=4) == "no_such_seat"
    assert desk.view("B").people[0].chairs == [["B"], [], ["A"], []]
    desk.do(CONSOLE, "start")
    assert [desk.seat(name).seat for name in "AB"] == [2, 0]


def test_a_person_holds_several_seats_and_gives_them_up():
    desk = conference("AB")
    for seat in (3, 2):
        desk.do("A", "take_seat", person=0, seat=seat)
    assert desk.refusal("A", "take_seat", person=0, seat=1) == "seat_taken"
    assert desk.refusal("B", "leave_seat", person=1, seat=1) == "not_allowed"
    go_on(desk, "A")
    assert [(seat.seat, seat.must) for seat in desk.view("A").people[0].seats] == [
        (0, True),
        (2, True),
        (3, True),
    ]
    desk.do("A", "leave_seat", person=0, seat=2)
    assert desk.table.match.waiting() == [0, 1, 3]
    desk.do(CONSOLE, "finish", table=0)
    assert desk.seat("A").ending.team.names == ("A", "B")


@pytest.mark.parametrize("game", [{}, {"game": "race", "preset": "plain"}])
def test_rivals_hold_one_seat_and_do_not_point(game):
    desk = Desk(**game)
    desk.join("A")
    desk.do(CONSOLE, "start")
    assert desk.refusal("A", "take_seat", person=0, seat=1) == "not_allowed"
    at = {"table": 0, "seat": 0, "stage": desk.table.stage_id, "at": "card"}
    assert desk.refusal("A", "point", **at) == "not_allowed"


def test_pointing_is_seen_at_the_table_until_the_stage_ends_and_is_no_step():
    desk = conference("AB")
    go_on(desk, "A")
    steps, at = len(desk.table.match.steps), {"table": 0, "seat": 0, "stage": desk.table.stage_id}
    desk.do("A", "point", **at, at="drm/will")
    assert desk.refusal("B", "point", **at, at=None) == "not_allowed"
    assert [mate.points_at for mate in desk.seat("B").mates] == ["drm/will", None, None, None]
    assert len(desk.table.match.steps) == steps
    for _ in range(MAX_COMMANDS - 1):
        desk.do("A", "point", **at, at="goal/gender")
    assert desk.refusal("A", "point", **at, at=None) == "too_many_changes"
    for phone in "AB":
        desk.play(phone, "fundraise")
    assert desk.seat("B").mates[0].points_at is None
    assert desk.refusal("A", "point", **at, at="drm/will") == "moved_on"


def test_a_move_is_taken_back_until_someone_else_acts_or_the_stage_ends():
    desk = conference("AB")
    go_on(desk, "A")
    before = desk.seat("A").game
    desk.play("A", "buy_level", goal="gender", level=1)
    desk.play("A", "done")
    stale = answer(desk, "A")
    desk.do("A", "take_back", **stale)
    assert desk.refusal("A", "take_back", **stale) == "moved_on"
    desk.do("A", "take_back", **answer(desk, "A"))
    assert (desk.seat("A").game, desk.seat("A").can_take_back) == (before, False)
    desk.play("A", "fundraise")
    desk.play("B", "buy_level", goal="gender", level=1)
    assert desk.refusal("A", "take_back", **answer(desk, "A")) == "moved_on"
    desk.play("B", "done")
    assert desk.refusal("B", "take_back", **answer(desk, "B")) == "moved_on"


def test_the_facilitator_stacks_the_pile_unseen_and_the_file_says_so():
    desk = conference("A")
    before = desk.view("A"), projector(desk)
    desk.do(CONSOLE, "stack", table=0, card="wave")
    assert (desk.view("A"), projector(desk)) == before
    play_until(desk, "A", "disaster")
    desk.undo("same")
    play_until(desk, "A", "disaster", 2)
    assert desk.seat("A").game.strikes[0].card == "wave"
    assert room_file(desk.room).tables[0].chosen_draws == ("disaster 1",)
    assert (len(desk.console().controls[0].pile), desk.console().controls[0].stacked) == (7, None)
    assert desk.refusal(CONSOLE, "stack", table=0, card="wave") == "no_such_card"


def test_a_late_table_opens_for_those_who_scan_its_code_or_find_no_seat():
    desk = conference("ABCD", teams=3, same_luck=True)
    assert desk.view("new").door.free == {1: 4, 2: 4}
    desk.join("E", "F", "G", "H", team=2)
    desk.join("I", "J", "K", "L")
    assert desk.view("new").door.free == {3: 4}
    desk.join("M")
    assert [desk.seat(name).team for name in "EIM"] == [2, 1, 3]
    assert len({table.match.seed for table in desk.room.tables}) == 1


def test_no_late_table_holds_up_those_that_play_together():
    desk = conference("ABCD", teams=2, together=True)
    desk.join("E", team=1)
    assert (desk.seat("E"), desk.view("E").door.free) == (None, {})


def test_rivals_share_seats_as_teams():
    desk = Desk(game="race", preset="plain", teams=1, team_size=2, per_seat=2)
    desk.start(*"ABC", phase="turn")
    desk.join("D")
    assert [desk.seat(name).seat for name in "ABCD"] == [0, 1, 0, 1]
    same_move = desk.move("C", "bank")
    desk.play("A", "bank")
    assert desk.refusal("C", "play", **same_move) == "too_late"
    desk.do(CONSOLE, "finish", table=0)
    podium = desk.seat("D").ending.podium
    assert ([row.names for row in podium.seats], podium.teams) == ([("A", "C"), ("B", "D")], ())


@pytest.mark.parametrize("setting", [{"per_seat": 2}, {"together": True}])
def test_a_hall_has_no_shared_seats_and_no_meeting(setting):
    with pytest.raises(Refusal, match="bad_settings"):
        Desk(**setting)


def rivals(*names):
    desk = conference("".join(names), game="climecraft", preset="fair", team_size=len(names))
    go_on(desk, names[0])
    return desk, *sorted(names, key=lambda name: not desk.seat(name).must)


def test_an_answer_to_an_offer_that_was_taken_back_accepts_no_other():
    desk, maker, taker = rivals("A", "B")
    desk.play(maker, "offer", to=desk.seat(taker).seat, money=-3, energy=1)
    delayed = desk.move(taker, "accept", offer=1)
    desk.do(maker, "take_back", **answer(desk, maker))
    desk.play(maker, "offer", to=desk.seat(taker).seat, money=4, materials=3)
    assert desk.refusal(taker, "play", **delayed) == "moved_on"


def test_fresh_cards_for_one_turn_leave_the_hand_that_was_refilled_before_it():
    desk, first, second = rivals("A", "B")
    for name in (first, second):
        while desk.seat(name).must:
            bot = desk.room.game.bots["greedy"]()
            move = bot(desk.seat(name).game, desk.table.match.legal(desk.seat(name).seat), None)
            desk.play(name, **desk.room.game.moves.dump_python(move))
        if name == first:
            refilled = list(desk.table.match.steps[:-1])
    desk.undo("fresh")
    assert list(desk.table.match.steps[:-1]) == refilled
    assert desk.seat(second).must


def test_a_table_lent_to_bots_does_not_race_to_the_end_when_the_others_finish():
    desk = conference("A", "B")
    for name in "AB":
        go_on(desk, name)
    desk.do(CONSOLE, "lend", table=1, seat=0, to_bot=True)
    desk.do(CONSOLE, "finish", table=0)
    assert desk.room.tables[1].stage.round == 1


@pytest.mark.parametrize(
    ("same_luck", "together", "tour"),
    [(False, False, True), (True, True, True), (True, False, False)],
)
def test_the_projector_tours_rivals_boards_unless_that_gives_a_deck_away(same_luck, together, tour):
    settings = {"game": "climecraft", "preset": "fair", "same_luck": same_luck}
    view = projector(conference("A", "B", together=together, **settings))
    assert [view.tour, *(table.game is not None for table in view.tables)] == [tour] * 3
