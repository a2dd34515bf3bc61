"""Run again: a new room with an old one's set-up as it now stands, and none of its people."""

import secrets

import pytest

from riskroom.editions.examples import edition_text
from riskroom.games import find_game


def again(server, code, **body):
    return server.api("POST", f"rooms/{code}/again", body).raise_for_status().json()["code"]


def test_it_keeps_the_edition_settings_questions_and_consent_but_no_people(server):
    edition = edition_text(find_game("predictions"), "drought")
    settings = {"game": "predictions", "preset": "workshop", "teams": 2, "team_size": 3}
    new = {"title": "Monday", "settings": settings | {"timers": {"intro": 77}}, "edition": edition}
    old = server.api("POST", "rooms", new).json()["code"]
    question = {"id": "job", "kind": "text", "when": "before", "text": "Where do you work?"}
    survey = {"questions": [question], "consent": True, "consent_text": "For our study."}
    server.send(old, {"type": "join", "names": ["Heron"]}, phone=secrets.token_hex(16))
    server.send(
        old,
        {"type": "survey", "survey": survey},
        {"type": "configure", "teams": 4, "pace": "timer", "locked": True},
        {"type": "start", "keep_empty_teams": True},
    )

    code = again(server, old)
    view = server.send(code)
    assert (view["room"]["status"], view["room"]["locked"], view["teams"]) == ("lobby", False, 4)
    view = server.send(code, {"type": "start", "keep_empty_teams": True})
    assert view["tables"][0]["stage"]["seconds"] == 77
    before, after = server.room_file(old), server.room_file(code)
    assert (len(before["people"]), after["people"], after["title"]) == (1, [], "Monday")
    assert after["survey"] == before["survey"]
    assert after["survey"]["consent_text"] == "For our study."
    first, second = (each["tables"][0]["record"] for each in (before, after))
    assert first["edition"] == second["edition"]
    assert second["edition"]["beans"] == 12


def test_it_has_the_same_digest_though_teams_were_added_for_a_crowd(server):
    old = server.open_room(teams=2, team_size=3)
    for number in range(7):
        server.send(old, {"type": "join", "names": [f"P{number}"]}, phone=secrets.token_hex(16))
    codes = old, again(server, old)
    assert [server.send(code)["teams"] for code in codes] == [3, 2]
    assert len({server.room_file(code)["set_up_digest"] for code in codes}) == 1


@pytest.mark.parametrize("purpose", ["rehearsal", "solo", "paper", "competition"])
def test_any_room_can_be_run_again_under_another_title(server, purpose):
    room = server.send(again(server, server.open_room("Old", purpose=purpose), title="New"))["room"]
    assert (room["purpose"], room["title"]) == (purpose, "New")
