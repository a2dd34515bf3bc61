"""Bad networks and proxies, and the console's connection check."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    HOST,
    Venue,
    at,
    choose,
    click,
    phone_key,
    press_next,
    scan,
    see,
    start,
)
from tests.support.proxies import FORWARD, UPGRADE, Relay, nginx, reserved_port
from tests.support.server import Server
from tests.support.size import SOAK, soak

IDLE_CUT = 55 if SOAK else 8
ADDRESSES = ["http://192.168.1.20:8000/", "http://10.0.0.8:8000/"]
ON_TWO_NETWORKS = f"""
from riskroom.server import network
network.local_urls = lambda *_: {ADDRESSES}
"""


class Behind(Venue):
    """Every device goes through something on another port."""

    def __init__(self, browser, server, port, prefix=""):
        super().__init__(browser, server)
        self._origin = f"http://{HOST}:{port}{prefix}"

    @property
    def origin(self):
        return self._origin

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
        assert self.faults == []


def begin(venue, code, console):
    phone = venue.phone(code, "Heron")
    start(console)
    press_next(console)
    at(phone, "practice")
    return phone


def own_moves(server, code):
    return [move["move"]["kind"] for move in server.moves(code) if move["by"] == "player"]


@soak  # web/tests/connection.test.ts covers silence.
def test_when_packets_vanish_the_phone_says_so_and_reconnects(browser, server, venue):
    code = server.open_room(preset="workshop")
    with Relay(server) as relay, Behind(browser, server, relay.port) as behind:
        phone = begin(behind, code, venue.console(code))
        relay.blackout = True
        choose(phone, "Prepare")
        expect(phone.get_by_text("No connection")).to_be_visible()
        assert own_moves(server, code) == []
        relay.blackout = False
        expect(phone.locator("[data-phase='practice']")).to_be_hidden()
        expect(phone.get_by_text("No connection")).to_be_hidden()
        assert own_moves(server, code) == ["prepare"]


@soak
def test_a_proxy_that_cuts_idle_connections_never_finds_one(browser, server, venue):
    code = server.open_room(preset="workshop")
    with Relay(server, IDLE_CUT) as relay, Behind(browser, server, relay.port) as behind:
        phone = begin(behind, code, venue.console(code))
        sockets = relay.sockets
        phone.wait_for_timeout(1000 * (IDLE_CUT + 1))
        choose(phone, "Prepare")
        expect(phone.locator("[data-phase='practice']")).to_be_hidden()
        assert own_moves(server, code) == ["prepare"]
        assert relay.sockets == sockets > 0


def play_behind_nginx(browser, server, port, log):
    code = server.open_room(preset="workshop")
    keys = [server.key, server.projector_key(code)]
    with Behind(browser, server, port, "/games") as venue:
        console, projector = venue.console(code), venue.projector(code)
        assert scan(projector) == f"{venue.origin}/?room={code}"
        phone = begin(venue, code, console)
        keys.append(phone_key(phone, code))
        choose(phone, "Prepare")
        expect(projector.locator("[data-phase='practice']")).to_be_hidden()
        expect(phone.locator("[data-phase='practice']")).to_be_hidden()
        assert own_moves(server, code) == ["prepare"]
        on_show = projector.content() + projector.url + console.url
        assert all(urlsplit(each).path.startswith("/games/") for each in venue.requests)
    lines = log.read_text().splitlines()
    assert not [key for key in keys if key in on_show + "".join(lines)]
    assert all(line.endswith(" -") for line in lines), "a request named its referrer"
    return lines


def test_behind_an_nginx_that_refuses_sockets_play_goes_on(browser, server, tmp_path):
    refuse = "if ($http_upgrade) { return 403; }"
    with reserved_port() as holder:
        port = holder.getsockname()[1]
        with nginx(tmp_path / "nginx", port, server, FORWARD + refuse) as log:
            lines = play_behind_nginx(browser, server, port, log)
    assert any(line.startswith("403") and "/socket" in line for line in lines)
    assert any(line.startswith("200") and "/poll" in line for line in lines)


@pytest.mark.parametrize("told_by", ["its headers", "--public-url"] if SOAK else ["--public-url"])
def test_behind_nginx_everything_keeps_the_prefix(browser, tmp_path, told_by):
    with reserved_port() as holder:
        port = holder.getsockname()[1]
        options = [told_by, f"http://{HOST}:{port}/games"] if told_by == "--public-url" else []
        directives = UPGRADE if options else UPGRADE + FORWARD
        with (
            Server(tmp_path / "data", *options) as server,
            nginx(tmp_path / "nginx", port, server, directives) as log,
        ):
            lines = play_behind_nginx(browser, server, port, log)
    assert {line[:3] for line in lines} <= {"101", "200", "499"}  # 499: the page was closed.
    assert any(line.startswith("101") for line in lines)


@soak
def test_the_connection_check_counts_devices_and_chooses_the_address(browser, tmp_path):
    with Server(tmp_path / "data", prelude=ON_TWO_NETWORKS) as server:
        venue = Venue(browser, server, "127.0.0.1")
        code = server.open_room(game="magnitude", preset="regular", team_size=4)
        console, projector = venue.console(code), venue.projector(code)
        assert scan(projector) == f"{ADDRESSES[0]}?room={code}"
        click(console, "Check the connection")
        see(console, "No other device has reached")
        server.http.get("/", headers={"X-Forwarded-For": "10.0.0.31"})
        see(console, "1 other device has reached")

        console.get_by_text("10.0.0.8", exact=True).click()
        see(projector, "10.0.0.8:8000")
        assert scan(projector) == f"{ADDRESSES[1]}?room={code}"
        console.screenshot(path=tmp_path / "check.png")
        click(console, "Close")
        click(console, "Table cards")
        see(console, f"Or open {ADDRESSES[1]}")
        assert {urlsplit(each).hostname for each in venue.requests} == {"127.0.0.1"}

        server.kill()
        server.start()
        projector.reload()
        assert scan(projector) == f"{ADDRESSES[1]}?room={code}"
        venue.close()
        assert venue.faults == []
