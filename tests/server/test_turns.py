"""What sockets send is taken room by room, whole and in order."""

import asyncio
from types import SimpleNamespace

import pytest

from riskroom.server import turns


class Heard(asyncio.Protocol):
    def data_received(self, data):
        if data == b"fault":
            raise ValueError
        self.heard.append((self.room, data))


@pytest.fixture
def heard():
    return []


@pytest.fixture
def connect(heard, monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 0)
    kind = type("Connection", (turns.TakesTurns, Heard), {"turns": turns.Turns(), "heard": heard})

    def connect(room):
        connection, closed = kind(), []
        connection.room = room
        connection.transport = SimpleNamespace(
            is_closing=lambda: bool(closed), abort=lambda: closed.append(True)
        )
        connection.data_received(b"GET /api/rooms/%b/socket" % room.encode())
        return connection

    return connect


async def turn(times=1):
    for _ in range(times):
        await asyncio.sleep(0)


async def test_a_small_room_waits_for_one_of_a_halls_messages_and_not_for_all(connect, heard):
    hall, small = [connect("HALL") for _ in range(50)], connect("TINY")
    await turn(51)
    heard.clear()
    for connection in [*hall, small]:
        connection.data_received(b"move")
    await turn(2)
    assert heard == [("HALL", b"move"), ("TINY", b"move")]
    await turn(49)
    assert len(heard) == 51


async def test_nothing_piles_up_and_a_last_word_is_heard(connect, heard):
    talker, leaver = connect("A"), connect("B")
    talker.data_received(b" and more")
    leaver.eof_received()
    at_once = [("A", b"GET /api/rooms/A/socket and more"), ("B", b"GET /api/rooms/B/socket")]
    assert heard == at_once
    await turn(3)
    assert heard == at_once


@pytest.mark.parametrize(("unread", "closed"), [(b"", 1), (b"GET / HTTP/1.1", 0)])
def test_a_kept_connection_is_closed_as_idle_only_if_no_request_waits(monkeypatch, unread, closed):
    closings = []
    monkeypatch.setattr(
        turns.H11Protocol, "timeout_keep_alive_handler", lambda _: closings.append(1)
    )
    connection = object.__new__(turns.Http)
    connection._unread = unread
    connection.timeout_keep_alive_handler()
    assert len(closings) == closed


async def test_a_connection_that_fails_is_closed_and_stops_no_other(connect, heard):
    asyncio.get_running_loop().set_exception_handler(lambda *_: None)
    broken, other = connect("A"), connect("A")
    await turn(2)
    broken.data_received(b"fault")
    other.data_received(b"move")
    await turn(2)
    assert broken.transport.is_closing()
    assert heard[-1] == ("A", b"move")
