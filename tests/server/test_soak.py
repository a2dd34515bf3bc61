"""All three games at once, through disconnects, repeats, undo and kills of the server.

RISKROOM_SOAK_SEED fixes what people and faults choose. Dice and timing are the server's own.
"""

import asyncio
import json
import os
from random import Random

import pytest

from riskroom.engine.match import Match
from riskroom.engine.record import RECORD, MoveStep
from riskroom.engine.replay import replay_record
from riskroom.games import find_game
from riskroom.server.wire import to_json
from tests.support.flaky import Flaky, Storm
from tests.support.server import RISKROOM, Server
from tests.support.size import SOAK
from tests.support.workshops import SIZES

SEED = os.environ.get("RISKROOM_SOAK_SEED", "1")
KILLS = 50 if SOAK else 2


class Workshop:
    """Plays one room, and keeps its own account of what the server acknowledged."""

    def __init__(self, storm, game, rng):
        self.storm, self.game, self.rng = storm, find_game(game), rng

    async def run(self):
        name, size = self.game.name, SIZES[self.game.name]
        settings = {"game": name, "preset": self.game.hosting.preset, "teams": 2, "team_size": size}
        self.code = (await self.storm.api("POST", "rooms", {"settings": settings}))["code"]
        self.console = self.screen("console")
        self.phones = {f"Player {n}": self.screen("player") for n in range(2 * size - 1)}
        self.moves = {name: [] for name in self.phones}
        self.names = list(self.phones)
        for each, phone in self.phones.items():
            assert await phone.send("join", names=[each], offered=True)
        assert await self.console.send("start")
        tables = range(len(self.console.view["tables"]))
        self.undos, self.since = [0 for _ in tables], [(0, 0) for _ in tables]
        while not self.storm.over and (running := await self.running()):
            await self.turn(self.rng.choice(running))
        self.storm.counts[f"{name} played out"] += not await self.running()
        for table in await self.running():
            assert await self.console.send("finish", table=table["table"])
        for phone in self.phones.values():
            await phone.see_the_end()
        for table in tables:
            match = await self.audit(table)
            assert match.finished
            for _, seat in self.seats(table):
                assert seat["game"] == json.loads(to_json(match.view(seat["seat"])))
                assert seat["ending"]["scores"] == match.outcome().seats[seat["seat"]].scores
        await asyncio.gather(*(each.close() for each in [self.console, *self.phones.values()]))

    def screen(self, kind):
        return Flaky(self.storm, self.code, Random(self.rng.random()), kind)

    async def running(self):
        poll = await self.storm.api("POST", f"rooms/{self.code}/poll", {"screen": "console"})
        self.overview = poll["view"]
        return [table for table in self.overview["tables"] if table["stage"]["kind"] != "over"]

    def seats(self, table):
        for name, phone in self.phones.items():
            for seat in phone.view["people"][0]["seats"]:
                if seat["table"] == table:
                    yield name, seat

    async def turn(self, table):
        number, stage, luck = table["table"], table["stage"], self.rng.random()
        if luck < 0.06:
            await self.undo(number)
        elif luck < 0.09:  # Applied twice, it would add "Guest 7 2".
            guest = f"Guest {len(self.names)}"
            assert await self.console.send("join", names=[guest], offered=True, watch=True)
            self.names.append(guest)
        elif stage["paused"]:
            await self.console.send("pause", table=number, paused=False)
        elif stage["kind"] == "pause" or luck < 0.11:
            await self.console.send("next", table=number, stage=stage["id"])
        else:
            await asyncio.gather(*(self.play(*each) for each in self.seats(number)))

    async def play(self, name, seat):
        phone = self.phones[name]
        if seat["offers"] and (seat["must"] or phone.rng.random() < 0.2):
            offer = phone.rng.choice(seat["offers"])
            move = offer["move"] | {k: phone.rng.randint(*v) for k, v in offer["ranges"].items()}
            named = {key: seat[key] for key in ("table", "seat", "decision")}
            if await phone.send("play", **named, move=move):
                self.moves[name].append(self.game.read_move(move))

    async def undo(self, table):
        action = self.overview["controls"][table]["undo"]
        if action is None:
            return
        await self.audit(table)
        dice = "same" if action["restarts"] else self.rng.choice(["same", "fresh"])
        assert await self.console.send("undo", table=table, action=action["id"], dice=dice)
        if action["kind"] == "move":
            self.moves[action["names"][0]].pop()
        self.undos[table] += 1
        self.storm.counts["undos"] += 1
        self.since[table] = self.console.number, self.console.view["controls"][table]["steps"]

    async def audit(self, table):
        """The record holds just the acknowledged moves, and passes through every view shown."""
        first_number, first_step = self.since[table]
        shown = {
            seat["seat"]: [
                each["game"]
                for number, view in self.phones[name].views
                if number >= first_number
                for person in view["people"]
                for each in person["seats"]
            ]
            for name, seat in self.seats(table)
        }
        self.storm.counts["views checked"] += sum(map(len, shown.values()))
        file = await self.storm.api("GET", f"rooms/{self.code}/file")
        assert [person["name"] for person in file["people"]] == self.names
        assert len(file["tables"][table]["rewinds"]) == self.undos[table]
        record = RECORD.validate_python(file["tables"][table]["record"])
        moves = [step for step in record.steps if isinstance(step, MoveStep)]
        for name, seat in self.seats(table):
            own = (step.move for step in moves if (step.seat, step.by) == (seat["seat"], "player"))
            assert list(map(self.game.read_move, own)) == self.moves[name]

        whole = replay_record(self.game, record)
        match = Match(self.game, whole.edition, record.seating, seed=record.seed, auto=False)
        for index, step in enumerate([None, *record.steps]):
            if step is not None:
                match.apply(step)
            for seat, views in shown.items():
                then = views and index >= first_step and json.loads(to_json(match.view(seat)))
                while views and views[0] == then:
                    del views[0]
        assert not any(shown.values()), "a player saw something that the record does not lead to"
        return whole


@pytest.fixture
def server(tmp_path):
    """Never forked, so that each start has a hash seed of its own."""
    with Server(tmp_path, command=RISKROOM) as running:
        yield running


@pytest.mark.timeout(3600 if SOAK else 300)
async def test_nothing_acknowledged_is_lost_or_doubled_and_records_replay_as_seen(server):
    storm = Storm(server)

    async def keep_playing(game):
        rng = Random(f"{SEED} {game}")
        while not storm.over:
            await Workshop(storm, game, rng).run()

    await asyncio.gather(storm.kill_repeatedly(KILLS, Random(SEED)), *map(keep_playing, SIZES))
    print(dict(storm.counts))
    assert storm.counts["kills"] == KILLS
    assert all(storm.counts[each] for each in ("resent", "repeats", "views checked"))
    if SOAK:
        assert min(storm.counts["undos"], storm.counts["disconnects"]) >= KILLS
        assert all(storm.counts[f"{game} played out"] for game in ("predictions", "magnitude"))
