import pytest

from riskroom.rooms.file import room_file
from tests.rooms.desk import CONSOLE, Desk

WAITS = {seat: {"kind": "wait"} for seat in range(4)}


@pytest.fixture
def desk():
    desk = Desk(purpose="paper", team_size=2)
    desk.do(CONSOLE, "start", keep_empty_teams=True)
    for bids in ([2, 1, 0, 0], [0, 0, 1, 0]):
        desk.next()
        moves = {seat: {"kind": "bid", "beans": beans} for seat, beans in enumerate(bids)}
        desk.do(CONSOLE, "transcribe", **sheet(desk, moves=moves))
    desk.next()
    return desk


def sheet(desk, **fields):
    return {"table": 0, "stage": desk.table.stage_id, "moves": WAITS, **fields}


def beans(desk):
    return [seat.scores["beans"] for seat in desk.table.match.outcome().seats]


def test_the_record_holds_the_real_dice_and_choices(desk):
    assert [person.name for person in room_file(desk.room).people] == ["1A", "1B", "2A", "2B"]
    moves = WAITS | {1: {"kind": "prepare"}}
    desk.do(CONSOLE, "transcribe", **sheet(desk, before=[6, 4], moves=moves, after=[4, 6, 5, 6]))
    assert (desk.table.stage.phase, beans(desk)) == ("result", [4, 8, 9, 6])
    assert [team.regional for team in desk.table.match.view().weather] == [6, 4]
    assert Desk.snapshot(desk.reloaded()) == Desk.snapshot(desk.room)


def test_a_slip_is_undone_whole_and_entered_again(desk):
    desk.do(CONSOLE, "transcribe", **sheet(desk, before=[6, 6], after=[6] * 4))
    desk.undo("same")
    desk.do(CONSOLE, "transcribe", **sheet(desk, before=[1, 1], after=[6] * 4))
    assert (desk.table.stage.round, beans(desk)) == (1, [8, 9, 9, 10])


def test_a_bot_takes_an_empty_seat_and_the_laptop_rolls_for_it(desk):
    desk.do(CONSOLE, "remove", person=3)
    moves = {seat: WAITS[seat] for seat in range(3)}
    desk.do(CONSOLE, "transcribe", **sheet(desk, before=[1, 1], moves=moves, after=[1, 2, 3, None]))
    assert desk.table.match.steps[-1].values[:3] == (1, 2, 3)
    assert desk.table.match.steps[-2].by == "bot"


@pytest.mark.parametrize(
    "fields",
    [
        {"before": [7, 1]},
        {"before": [1]},
        {"after": [1, 1, 1, 0]},
        {"moves": {0: {"kind": "wait"}}},
        {"moves": WAITS | {3: {"kind": "bid", "beans": 1}}},
    ],
)
def test_a_sheet_with_a_fault_changes_nothing(desk, fields):
    assert desk.refusal(CONSOLE, "transcribe", **sheet(desk, **fields)) == "illegal_move"


def test_dice_cannot_be_chosen_in_an_ordinary_room():
    desk = Desk().start("A")
    assert desk.refusal(CONSOLE, "transcribe", **sheet(desk)) == "not_allowed"
