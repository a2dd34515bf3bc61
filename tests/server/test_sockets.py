"""What a socket reads at once, and the heartbeats that it is sent."""

import asyncio
import json

from hypothesis import example, given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from riskroom.rooms.commands import Sender
from riskroom.server import limits
from riskroom.server.audience import Audience
from riskroom.server.link import BEATS_UNTOLD, Link
from riskroom.server.sockets import _is_answer
from tests.support.client import playing
from tests.support.server import Server
from tests.support.waiting import PATIENCE
from tests.support.workshops import Workshop


@given(st.sampled_from([Opcode.TEXT, Opcode.BINARY]), st.binary(max_size=3), st.booleans())
@example(Opcode.TEXT, b"{}", True)
@example(Opcode.TEXT, b"{}", False)
@example(Opcode.BINARY, b"{}", True)
@example(Opcode.TEXT, b"[]", True)
def test_only_a_whole_answer_to_a_heartbeat_goes_unparsed(kind, payload, whole):
    frame = Frame(kind, payload, fin=whole).serialize(mask=True)
    assert _is_answer(frame) == ((kind, payload, whole) == (Opcode.TEXT, b"{}", True))
    assert not _is_answer(frame + frame)


async def test_an_answer_alone_brings_a_phone_back(tmp_path):
    prelude = "import riskroom.server.audience as it; it.SILENCE_SECONDS = 1.1"
    with Server(tmp_path, prelude=prelude) as server:
        console, [phone] = await playing(server, 1)
        phone.answers_heartbeats = False
        await console.until(lambda view: view["people"][0]["phone"] == "away")
        async with asyncio.timeout(PATIENCE):
            while console.view["people"][0]["phone"] == "away":
                await phone.socket.send("{}")
                await asyncio.sleep(0.05)
        assert console.view["people"][0]["phone"] == "connected"


async def test_a_message_never_overtakes_one_that_is_waiting_its_turn(server):
    _, [phone] = await playing(server, 1)
    sizes = [32] * (limits.COMMANDS[0] // 32 + 1) + [1, 1]
    ids = [[f"{message}.{each}" for each in range(size)] for message, size in enumerate(sizes)]
    for each in ids:
        await phone.socket.send(
            json.dumps({"commands": [{"id": id, "type": "shuffle"} for id in each]})
        )
        await asyncio.sleep(0.01)
    sent = [id for each in ids for id in each]
    await phone.until(lambda _: len(phone.acks) == len(sent))
    assert list(phone.acks) == sent


async def test_a_heartbeat_that_falls_due_while_views_go_out_travels_with_the_view():
    hall, audience, told = Workshop("predictions", ["A", "B"]), Audience(lambda: 2), []
    for device in hall.phones:
        link = Link(Sender("player", device))
        link.on_news = lambda link=link: told.append(bool(json.loads(link.take_update())["view"]))
        audience.add(link)

    def beat():
        for _ in range(BEATS_UNTOLD):
            audience.beat()

    for views in ([True, True], [False, False]):  # The second time, no view has changed.
        hall.room.touched.everyone = True
        publication = audience.publish(hall.room, (), changed=True)
        next(publication)
        beat()
        assert told == []
        list(publication)
        assert told == views
        told.clear()
    beat()
    assert told == [False, False]
