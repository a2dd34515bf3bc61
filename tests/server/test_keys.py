"""Each key opens what it should, and nothing else."""

import secrets
from typing import get_args

from riskroom.rooms.commands import Command
from tests.support.client import Screen, playing

OPEN_TO_ALL = {"/healthz", "/api/text"}
FOR_SCREENS = {
    "/api/rooms/{code}/competition/check",
    "/api/rooms/{code}/poll",
    "/api/rooms/{code}/addresses",
    "/api/rooms/{code}/box",
    "/api/rooms/{code}/wording",
    "/api/rooms/{code}/debrief",
    "/api/rooms/{code}/tables/{table}/seats/{seat}/story",
    "/api/rooms/{code}/tables/{table}/steps/{steps}",
}


def commands_about(phone):
    """One command of every type, each aimed at this phone's person or seat."""
    person, table, stage = {"person": phone.me["id"]}, {"table": 0}, {"stage": phone.stage["id"]}
    found = {
        "join": {"names": ["Extra"]},
        "rejoin": {"code": "ABCDEFGH"},
        "place": person | {"team": 0},
        "take_seat": person,
        "leave_seat": person | {"seat": phone.seat["seat"]},
        "point": table | stage | {"seat": phone.seat["seat"], "at": "card"},
        "take_back": {key: phone.seat[key] for key in ("table", "seat", "decision")},
        "stack": table | {"card": None},
        "spotlight": table,
        "remove": person,
        "play": phone.move("prepare"),
        "next": table | stage,
        "rename": person | {"name": "Changed"},
        "sign_out": person,
        "swap": person | {"other": 0},
        "shuffle": {},
        "configure": {"locked": True},
        "start": {},
        "pause": table | {"paused": True},
        "add_time": table | stage | {"seconds": 5},
        "undo": table | {"action": 1},
        "finish": table,
        "enter": person | {"text": "Always prepare."},
        "close_entries": {},
        "reopen_entries": {},
        "lend": table | {"seat": phone.seat["seat"], "to_bot": True},
        "transcribe": table | stage | {"moves": {}},
        "survey": {"survey": {}},
        "answer": person | {"topic": "consent", "value": 1},
        "approve": person | {"topic": "action.0", "text": "Words", "approved": True},
        "present": {"showing": None},
        "branch": {"phase": "decide", "round": 1, "dice": "same"},
    }
    kinds = get_args(get_args(Command)[0])
    assert set(found) == {get_args(kind.model_fields["type"].annotation)[0] for kind in kinds}
    return found


async def test_a_players_key_acts_only_for_its_own_seat_and_a_projectors_not_at_all(server):
    console, [teammate, target] = await playing(server, 2)
    code = console.code
    _, [elsewhere] = await playing(server, 1)
    outsiders = [
        teammate,
        await Screen(server, code, key=elsewhere.key).connect(),
        await Screen(server, code, "projector", server.projector_key(code)).connect(),
        await Screen(server, code, "projector", target.key).connect(),
    ]
    before = server.room_file(code)
    for outsider in outsiders:
        for kind, fields in commands_about(target).items():
            if outsider.screen == "projector" or kind not in ("join", "rejoin"):
                assert await outsider.send(kind, **fields) == "not_allowed", kind
    assert server.room_file(code) == before
    await target.do("play", **target.move("prepare"))


async def test_one_phones_command_id_cannot_swallow_anothers(server):
    console, phones = await playing(server, 2)
    for phone in phones:
        await phone.do("play", id="same", **phone.move("wait"))
    await console.reach("result")


async def test_only_the_consoles_key_opens_the_consoles_routes(server):
    console, [phone] = await playing(server, 1)
    code, paths = console.code, server.http.get("/openapi.json").json()["paths"]
    guarded = {
        path: methods for path, methods in paths.items() if path not in OPEN_TO_ALL | FOR_SCREENS
    }
    assert len(guarded) >= 7
    for path, methods in guarded.items():
        filled = path.format(code=code, table=0, seat=0, file="report.html", kind="map")
        filled = filled.removeprefix("/api/")
        for method in methods:
            for key in ("", phone.key, server.projector_key(code), server.key[:-1]):
                assert server.api(method, filled, {}, key).status_code == 401, (method, path)
    assert server.api("GET", f"rooms/{code}/tables/0/seats/0").json() == phone.seat


async def test_screens_refuse_keys_that_are_not_theirs(server):
    console, [phone] = await playing(server, 1)
    code, other = console.code, server.projector_key(server.open_room())
    for screen, key in [
        ("console", phone.key),
        ("console", server.projector_key(code)),
        ("projector", other),
        ("projector", secrets.token_hex(16)),
        ("player", "short"),
    ]:
        assert (await Screen(server, code, screen, key).connect()).refusal == "bad_key"
        assert server.api("POST", f"rooms/{code}/poll", {"screen": screen}, key).status_code == 401
        assert (
            server.api("GET", f"rooms/{code}/addresses?screen={screen}", key=key).status_code == 401
        )


async def test_no_file_and_no_log_holds_a_key(own_server):
    console, [phone] = await playing(own_server, 1)
    keys = [own_server.key, phone.key, own_server.projector_key(console.code)]
    stored = b"".join(file.read_bytes() for file in own_server.data.iterdir())
    stored += own_server.errors().encode()
    assert b"Player 0" in stored
    assert not any(key.encode() in stored for key in keys)
    file = str(own_server.room_file(console.code))
    assert not any(secret in file for secret in [*keys, phone.me["rejoin_code"]])
