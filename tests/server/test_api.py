import asyncio
import json
import re
import secrets
import socket

import pytest

from riskroom.server import network
from riskroom.server.windows import keep_accepting
from tests.support.client import Screen, joined, playing

SETTINGS = {"game": "predictions", "preset": "workshop", "teams": 2, "team_size": 3}


def test_pages_are_served_compressed_with_their_own_files_alone(server):
    for path in ("/", "/console", "/projector"):
        page = server.http.get(path)
        assert page.headers["content-encoding"] == "gzip"
        assert "script-src 'self';" in page.headers["content-security-policy"]
        links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
        assert len(links) >= 3
        assert all(link.startswith("./") and server.http.get(link[1:]).is_success for link in links)
    for path in ("/docs", "/redoc", "/assets/none.js", "/assets/..%2Findex.html"):
        assert server.http.get(path).status_code == 404


async def test_rooms_are_listed_with_their_state(server):
    console, _ = await playing(server, 2, title=" <b>Día</b>\n1 ")
    listed = next(
        room for room in server.api("GET", "rooms").json() if room["code"] == console.code
    )
    assert (listed["title"], listed["status"], listed["people"]) == ("<b>Día</b> 1", "playing", 2)


async def test_deleting_a_room_or_a_person_leaves_no_trace_on_disk(own_server):
    def on_disk(text):
        return any(text.encode() in file.read_bytes() for file in own_server.data.iterdir())

    code = own_server.open_room(title="Private title")
    console = await Screen(own_server, code, "console").connect()
    stays, _ = [await joined(own_server, code, name) for name in ("Kept Name", "Erased Name")]
    assert on_disk("Erased Name")
    await console.do("remove", person=1)
    assert (on_disk("Erased Name"), on_disk("Kept Name")) == (False, True)
    await console.do("rename", person=0, name="Other Name")
    assert not on_disk("Kept Name")
    assert own_server.api("DELETE", f"rooms/{code.lower()}").status_code == 204
    assert await stays.until_refused() == "no_such_room"
    assert (on_disk("Other Name"), on_disk("Private title")) == (False, False)
    assert own_server.api("GET", "rooms").json() == []
    assert own_server.api("DELETE", f"rooms/{code}").status_code == 404


async def test_polling_carries_the_same_messages_and_waits_for_news(server):
    code, key = server.open_room(), secrets.token_hex(16)
    console = await Screen(server, code, "console").connect()

    def poll(**message):
        return server.api("POST", f"rooms/{code}/poll", {"screen": "player", **message}, key).json()

    first = poll(commands=[{"id": "a", "type": "join", "names": ["A"]}])
    assert first["acks"] == [{"id": "a", "problem": None}]
    assert first["view"] == (await Screen(server, code, key=key).connect()).view
    heartbeat = await asyncio.to_thread(poll, seen=first["tag"])
    assert (heartbeat["view"], heartbeat["tag"]) == (None, first["tag"])
    waiting = asyncio.create_task(asyncio.to_thread(poll, seen=first["tag"]))
    await console.do("start")
    assert (await waiting)["view"]["room"]["status"] == "playing"


async def test_a_move_is_told_to_teammates_and_to_no_other_phone(server):
    _, phones = await playing(server, 6)
    for phone in phones:
        phone.heard.clear()
    await phones[0].do("play", **phones[0].move("wait"))
    for phone in phones:
        await phone.send("shuffle")  # Its answer follows anything sent for the move.
    views = [sum(json.loads(text)["view"] is not None for text in phone.heard) for phone in phones]
    assert views == [1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"preset": "none"},
        {"teams": 1},
        {"team_size": 11},
        {"teams": 2000, "team_size": 10},
        {"timers": {"lunch": 5}},
        {"timers": {"decide": 0}},
        {"colour": "red"},
    ],
    ids=str,
)
def test_bad_settings_are_refused_with_their_cause(server, change):
    response = server.api("POST", "rooms", {"settings": SETTINGS | change})
    assert response.status_code == 422
    assert response.json()["problem"]["values"]["cause"]


@pytest.mark.parametrize(
    "body",
    [
        b"not json",
        b"\xff\xfe",
        b'{"screen": "player", "commands": [{"id": "1", "type": "join", "names": ["\\ud800"]}]}',
        b'{"screen": "player", "commands": [{"id": "\\ud800", "type": "shuffle"}]}',
        b'{"screen": "player", "\\ud800": 1}',
        b'{"screen": "player", "seen": "\\""}',
        b"[" * 20_000,
        b" " * 100_000,
    ],
    ids=range(8),
)
def test_a_malformed_request_is_refused(server, body):
    headers = {"Authorization": f"Bearer {'k' * 30}", "Content-Type": "application/json"}
    response = server.http.post(
        f"/api/rooms/{server.open_room()}/poll", content=body, headers=headers
    )
    assert response.status_code in (400, 413, 422)


@pytest.mark.parametrize("message", ["{}x", b"bytes", '{"commands": [{"type": "play"}]}'])
async def test_a_malformed_message_ends_only_its_own_socket(server, message):
    _, [rude, polite] = await playing(server, 2)
    await rude.socket.send(message)
    assert await rude.until_refused() == "bad_message"
    await polite.do("play", **polite.move("wait"))


def test_a_venues_network_comes_before_virtual_ones():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Ethernet", "169.254.3.3"),
        ("en0", "10.0.0.8"),
        ("Wi-Fi", "192.168.1.20"),
    ]
    assert network.likeliest_first(interfaces) == [
        "192.168.1.20",
        "10.0.0.8",
        "192.168.56.1",
        "172.17.0.1",
    ]


def test_addresses_follow_what_the_server_listens_on(monkeypatch):
    adapter = network.ifaddr.Adapter("w", "Wi-Fi", [network.ifaddr.IP("192.168.1.20", 24, "w")])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    assert network.local_urls("0.0.0.0", 8000) == ["http://192.168.1.20:8000/"]
    assert network.local_urls("127.0.0.1", 8000) == []
    assert network.own_url("0.0.0.0", 8000) == "http://127.0.0.1:8000/"


async def test_when_the_wifi_dies_with_sockets_still_open_the_timer_pauses(server):
    console, [phone] = await playing(server, 1, pace="timer", timers={"decide": 10})
    phone.answers_heartbeats = False
    await console.until(lambda view: console.stage["paused"] or console.stage["phase"] != "decide")
    assert (console.stage["phase"], console.view["people"][0]["phone"]) == ("decide", "away")


async def test_a_connection_that_fails_to_open_does_not_stop_the_listening():
    outcomes = [OSError(64, "the phone left"), "the next phone", OSError(9, "closed")]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert await keep_accepting(accept, listener) == "the next phone"
    with pytest.raises(OSError, match="closed"):
        await keep_accepting(accept, listener)
