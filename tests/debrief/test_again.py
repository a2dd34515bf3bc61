"""Scrubbing through a game, and going back to try again."""

import pytest

from riskroom.engine.record import ChanceStep
from riskroom.reports.deck import deck
from riskroom.reports.sitting import Sitting
from riskroom.rooms.file import room_file
from riskroom.rooms.recall import recall, replayed
from tests.rooms.desk import CONSOLE, Desk
from tests.support.workshops import Workshop

POINTS = {"predictions": "decide", "magnitude": "invest", "climecraft": "turn"}


def draws(record):
    return {step.purpose: step.values for step in record.steps if isinstance(step, ChanceStep)}


@pytest.mark.parametrize("dice", ["same", "fresh"])
@pytest.mark.parametrize(("game", "phase"), POINTS.items())
def test_a_room_plays_again_from_a_round_and_keeps_its_first_attempt(game, phase, dice):
    room = Workshop(game, ["A", "B", "C", "D", "E"]).in_full()
    first = room_file(room.room).tables
    assert (phase, 2) in room.console().restarts
    room.do(CONSOLE, "present", showing={"slide": "any"})
    room.do(CONSOLE, "branch", phase=phase, round=2, dice=dice)
    assert (room.room.status, room.room.showing) == ("playing", None)
    for table, old in zip(room.room.tables, first, strict=True):
        assert (table.stage.phase, table.stage.round) == (phase, 2)
        kept = table.openings[phase, 2] - 1
        assert list(table.match.steps[:kept]) == list(old.record.steps[:kept])
    assert room.refusal(CONSOLE, "branch", phase=phase, round=1, dice=dice) == "not_over"

    file = room_file(room.play_on().room)
    assert [(each.phase, each.round, each.tables) for each in file.earlier] == [(phase, 2, first)]
    old, new = draws(first[0].record), draws(file.tables[0].record)
    common = [key for key in old.keys() & new.keys() if not key.startswith(("draw", "refill"))]
    if game != "climecraft" or dice == "same":  # Its few events may well come up alike.
        assert all(old[key] == new[key] for key in common) == (dice == "same")
    assert "attempts" in [slide.id for slide in deck(Sitting(file), [])]
    assert Desk.snapshot(room.reloaded()) == Desk.snapshot(room.room)


def test_tables_on_one_deck_get_one_fresh_deck_and_a_table_that_stopped_sooner_stays_over():
    room = Workshop("magnitude", list("ABCDEFGHI"), teams=3, same_luck=True)
    room.play_on(lambda table: table.stage.round == (1 if table.number == 2 else 4)).finish()
    room.do(CONSOLE, "branch", phase="invest", round=3, dice="fresh")
    assert [table.match.finished for table in room.room.tables] == [False, False, True]
    one, two, _ = (draws(table.record) for table in room_file(room.play_on().room).tables)
    assert one == two


def test_erasing_someone_reaches_the_earlier_attempts():
    room = Workshop("predictions", ["A", "B"]).in_full()
    room.do(CONSOLE, "branch", phase="forecast_bid", round=0, dice="same")
    assert {each.person for each in room_file(room.room).earlier[0].tables[0].reasons} == {0, 1}
    room.do(CONSOLE, "remove", person=0)
    assert {each.person for each in room_file(room.room).earlier[0].tables[0].reasons} == {1}


@pytest.mark.parametrize("game", POINTS)
def test_scrubbing_reaches_every_move_forwards_and_backwards(game):
    room = Workshop(game, ["A"]).play_on(lambda table: table.stage.round == 3).finish()
    table = room.table

    def at(steps):
        return recall(room.room, table, table.match, replayed(table.match, steps), tells_moves=True)

    forwards = [at(0)]
    while forwards[-1].steps < len(table.match.steps):
        forwards.append(at(forwards[-1].steps + 1))
    assert [at(each.back).steps for each in forwards[1:]] == [each.steps for each in forwards[:-1]]
    moves = [step.seat for step in table.match.steps if step.step == "move"]
    assert [each.move.seat for each in forwards if each.move] == moves
    assert forwards[-1].table.game == table.match.view()
    assert all(each.table.stage.kind != "chance" for each in forwards)


def test_a_replay_names_whoever_held_the_seat_then():
    room = Workshop("predictions", ["Heron", "Otter"]).play_on(lambda t: t.stage.phase == "result")
    room.do(CONSOLE, "swap", person=0, other=1)
    table = room.finish().table
    step = next(index for index, step in enumerate(table.match.steps) if step.step == "move")
    found = recall(room.room, table, table.match, replayed(table.match, step + 1), tells_moves=True)
    assert (found.move.seat, found.move.names) == (0, ("Heron",))
