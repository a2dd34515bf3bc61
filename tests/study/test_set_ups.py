"""A set-up saves to one file, and opens the same room elsewhere under the same digest."""

import json
from pathlib import Path

import pytest

from riskroom.api.set_ups import read_set_up
from riskroom.engine.errors import BadRecord
from riskroom.games import find_game
from riskroom.rooms.arms import Arm
from riskroom.rooms.file import room_file
from riskroom.rooms.opening import first_entry, from_log
from riskroom.rooms.set_up import set_up_of
from riskroom.rooms.settings import Settings
from tests.support.commands import answer, run_here
from tests.support.rooms import CONSOLE, Driver
from tests.support.workshops import SIZES, settings_for

FIXTURE = Path(__file__).parents[1] / "fixtures" / "set-up-v1.json"
CHANGES = {
    "preset": "workshop",
    "purpose": "homework",
    "teams": 3,
    "team_size": 2,
    "people": 4,
    "per_phone": 2,
    "capacity": 50,
    "pace": "timer",
    "timers": {"decide": 20},
    "same_luck": True,
    "minutes": 45,
    "survey": {"consent": True, "consent_text": "Ça va ?"},
    "participation": {"ask": True},
}
ELSEWHERE = {"game", "per_seat", "together", "closes"}
"""Settings that this game cannot vary, or that a set-up leaves out."""


def again(set_up):
    return read_set_up("study.json", set_up.to_json().encode())


def study(beans):
    game = find_game("predictions")
    editions = (
        game.edition(changes={"beans": each}).model_dump(mode="json") for each in (10, beans)
    )
    arms = [Arm(name, "competition", each) for name, each in zip("AB", editions, strict=True)]
    settings = settings_for("predictions", 2, purpose="homework", closes="2099-01-01T00:00:00Z")
    return set_up_of(
        from_log("TEST", "Pilot", [first_entry(Settings(**settings), 0, arms=arms)], {})
    )


def test_every_setting_comes_back_and_counts_in_the_digest():
    assert Settings.model_fields.keys() == CHANGES.keys() | ELSEWHERE
    saved = [set_up_of(Driver(**{name: value}).room) for name, value in CHANGES.items()]
    assert [again(each).set_up for each in saved] == saved
    digests = {each.digest for each in [*saved, set_up_of(Driver().room)]}
    assert len(digests) == len(CHANGES) + 1


@pytest.mark.parametrize("game", SIZES)
def test_the_digest_follows_the_questions_and_not_the_crowd_and_goes_with_the_data(game):
    room = Driver(**settings_for(game, 2))
    first = set_up_of(room.room).digest
    room.do(CONSOLE, "survey", survey={"consent": True})
    saved = set_up_of(room.room)
    for number in range(9):
        room.join(f"Player {number}")
    assert room.room.settings.teams > 2
    assert first != saved.digest == again(saved).set_up.digest
    assert room_file(room.reloaded()).set_up_digest == saved.digest


def test_teams_that_the_facilitator_chose_are_kept_and_those_added_for_a_crowd_are_not():
    room = Driver(**settings_for("predictions", 2))
    first = set_up_of(room.room).digest
    room.do(CONSOLE, "configure", teams=3)
    saved = set_up_of(room.room)
    assert (saved.settings.teams, saved.digest != first) == (3, True)
    for number in range(10):
        room.join(f"Player {number}")
    room.do(CONSOLE, "configure", locked=True)
    assert (room.room.settings.teams, set_up_of(room.reloaded())) == (4, saved)


def test_homework_keeps_its_arms_and_not_its_date():
    read = again(study(12)).set_up
    assert (read, read.settings.closes) == (study(12), None)
    assert [arm.edition["beans"] for arm in read.arms] == [10, 12]
    assert study(13).digest != read.digest


def test_a_file_of_version_1_keeps_its_digest_however_it_is_saved_and_tells_of_a_change(tmp_path):
    text, file = FIXTURE.read_text(encoding="utf-8"), tmp_path / "study.json"
    digest = json.loads(text)["digest"]
    file.write_text(json.dumps(json.loads(text), sort_keys=True, indent=4), encoding="utf-16")
    assert answer("set-up", file)["digest"] == answer("set-up", FIXTURE)["digest"] == digest
    file.write_text(text.replace('"beans": 12', '"beans": 13'), encoding="utf-8")
    assert f"It was saved as {digest}" in run_here("set-up", file).stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "line 3: the set-up is version 2; .* upgrade"),
        ('"rules_version": 1', '"rules_version": 9', "line 6: .* upgrade"),
        ("riskroom-set-up", "riskroom-room", "line 1: this is not a set-up"),
        ('"team_size": 3', '"team_size": 0', "settings.team_size should be greater"),
        ('"beans": 12', '"beans": "many"', "arms.1.edition.beans should be"),
        ('"preset": "competition"', '"preset": "other"', "has no preset 'other'"),
        ('"name": "B"', '"name": "a"', "two arms are called"),
        ('"homework"', '"homework",,', r"line \d+: this is not valid JSON"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(old, new, cause):
    with pytest.raises(BadRecord, match=f"^study.json.*{cause}"):
        read_set_up("study.json", study(12).to_json().replace(old, new, 1).encode())
