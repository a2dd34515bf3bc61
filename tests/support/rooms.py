"""A room driven directly, on a clock that the test sets."""

from itertools import count

import pytest
from pydantic import TypeAdapter

from riskroom.rooms.commands import Command, Sender
from riskroom.rooms.dispatch import carry_out
from riskroom.rooms.events import LOG_ENTRY
from riskroom.rooms.file import room_file
from riskroom.rooms.handlers.timers import keep_time
from riskroom.rooms.opening import first_entry, from_log
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import Settings
from riskroom.rooms.views.screens import Screens

COMMAND = TypeAdapter(Command)
CONSOLE = "console"


class Driver:
    """A phone is named by any text; `join` names it after its first person."""

    def __init__(self, arms=(), edition=None, **settings):
        defaults = {"game": "predictions", "preset": "competition", "teams": 2, "team_size": 3}
        self.now = 1000.0
        self.first = first_entry(Settings(**defaults | settings), self.now, edition, arms)
        self.room = from_log("TEST", "", [self.first], {})
        self._ids = count()

    @property
    def table(self):
        return self.room.tables[0]

    def do(self, phone, type, **fields):
        sender = Sender("console") if phone == CONSOLE else Sender("player", phone)
        command = COMMAND.validate_python({"id": str(next(self._ids)), "type": type, **fields})
        carry_out(self.room, sender, command, self.now)

    def refusal(self, phone, type, **fields):
        before = self.snapshot(self.room)
        with pytest.raises(Refusal) as caught:
            self.do(phone, type, **fields)
        assert self.snapshot(self.room) == before, "a refused command changed the room"
        return caught.value.reason

    def join(self, *names, **fields):
        self.do(names[0], "join", names=list(names), **fields)

    def start(self, *phones, phase="decide", **fields):
        for name in phones:
            self.join(name)
        self.do(CONSOLE, "start", **fields)
        self.next_until(phase)
        return self

    def next(self, table=0):
        self.do(CONSOLE, "next", table=table, stage=self.room.tables[table].stage_id)

    def next_until(self, phase):
        while self.table.stage.phase != phase:
            self.next()

    def wait(self, seconds, phones_connected=True):
        self.now += seconds
        keep_time(self.room, self.now, phones_connected=phones_connected)

    def id(self, name):
        return next(person for person, found in self.room.personal.names.items() if found == name)

    def view(self, phone):
        return Screens(self.room).phone(phone)

    def console(self):
        return Screens(self.room).console(lambda device: True)

    def seat(self, phone):
        return next(iter(self.view(phone).people[0].seats), None)

    def move(self, phone, kind, **fields):
        seat = self.seat(phone)
        move = {"kind": kind, **fields}
        return {"table": seat.table, "seat": seat.seat, "decision": seat.decision, "move": move}

    def play(self, phone, kind, **fields):
        self.do(phone, "play", **self.move(phone, kind, **fields))

    def undo(self, dice=None, table=0):
        self.do(
            CONSOLE, "undo", table=table, action=self.console().controls[table].undo.id, dice=dice
        )

    def teams(self):
        return [team.names for team in Screens(self.room).projector().lobby]

    def reloaded(self):
        """The room as a restarted server would read it."""
        log = [
            LOG_ENTRY.validate_json(LOG_ENTRY.dump_json(e))
            for e in [self.first, *self.room.log.unsaved]
        ]
        texts = {key: text for key, text in self.room.personal.unsaved.items() if text}
        return from_log("TEST", "", log, texts)

    @staticmethod
    def snapshot(room):
        screens = Screens(room)
        phones = {device: screens.phone(device) for device in room.roster.devices}
        shared = screens.console(lambda device: True), screens.projector(), room_file(room)
        return phones, shared, set(room.log.applied), room.log.length
