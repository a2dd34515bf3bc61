"""Running a room: opening it, carrying out commands for those entitled, and keeping time."""

from collections.abc import Callable
from typing import Any

from riskroom.engine.editions import Edition
from riskroom.games import find_game
from riskroom.rooms import (
    afterwards,
    asking,
    commands,
    competition,
    events,
    flow,
    lobby,
    paper,
    people,
    play,
    seating,
)
from riskroom.rooms.commands import Command, Sender
from riskroom.rooms.events import Entry
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.settings import MAX_COMPETITORS, Settings, check_settings

GRACE_SECONDS = 15.0
"""The least time on a clock that stopped through no fault of the players."""

_HANDLERS: dict[type, Callable[[Room, Sender, Any], None]] = {
    commands.Join: people.join,
    commands.Rejoin: people.rejoin,
    commands.TakeSeat: seating.take_seat,
    commands.LeaveSeat: seating.leave_seat,
    commands.Remove: people.remove,
    commands.Rename: people.rename,
    commands.SignOut: people.sign_out,
    commands.Swap: seating.swap,
    commands.Place: lobby.place,
    commands.Shuffle: lobby.shuffle,
    commands.Configure: lobby.configure,
    commands.ChooseAddress: lobby.choose_address,
    commands.Start: lobby.start,
    commands.Play: play.play,
    commands.Point: play.point,
    commands.TakeBack: play.take_back,
    commands.Next: play.next_stage,
    commands.Transcribe: paper.transcribe,
    commands.SetPaused: play.set_paused,
    commands.AddTime: play.add_time,
    commands.Undo: play.undo,
    commands.Finish: play.finish,
    commands.Lend: play.lend,
    commands.Stack: play.stack,
    commands.Spotlight: play.spotlight,
    commands.SetSurvey: asking.set_survey,
    commands.Answer: asking.answer,
    commands.Approve: asking.approve,
    commands.Present: afterwards.present,
    commands.Branch: afterwards.branch,
    commands.Enter: competition.enter,
    commands.CloseEntries: competition.close_entries,
    commands.ReopenEntries: competition.reopen_entries,
}


def first_entry(settings: Settings, now: float, edition: Edition | None = None) -> Entry:
    """The entry that opens a room's log. A given edition has had its preset applied."""
    game = find_game(settings.game)
    edition = edition or game.edition(settings.preset)
    check_settings(game, edition, settings)
    settings = settings.model_copy(update={"game": game.name, "preset": settings.preset.lower()})
    if settings.purpose == "competition":
        settings = settings.model_copy(update={"capacity": min(settings.capacity, MAX_COMPETITORS)})
    opened = events.Opened(settings, edition.model_dump(mode="json"), game.rules_version)
    return Entry(now, None, [opened])


def carry_out(room: Room, sender: Sender, command: Command, now: float) -> None:
    """Apply the command, unless it has been already. Raises Refusal, having changed nothing."""
    key = f"{sender.device or sender.role}/{command.id}"
    if key in room.applied:
        return
    if not _allowed(room, sender, command):
        raise Refusal("not_allowed")
    room.begin(now, key)
    _HANDLERS[type(command)](room, sender, command)
    if isinstance(command, commands.Play | commands.Next):
        flow.run_on(room, room.tables[command.table])
    elif not isinstance(command, commands.Answer):
        for table in room.tables:
            flow.run_on(room, table, "next")
    flow.keep_bots_abreast(room)
    room.end()


def _allowed(room: Room, sender: Sender, command: Command) -> bool:
    if sender.role != "player":
        return sender.role == "console" and not isinstance(
            command, commands.Rejoin | commands.Answer
        )
    own = room.roster.on(sender.device)
    match command:
        case commands.Play() | commands.Point() | commands.TakeBack():
            return any(each.table == command.table and command.seat in each.seats for each in own)
        case commands.Next():
            return any(person.table == command.table for person in own)
        case (
            commands.Place()
            | commands.TakeSeat()
            | commands.LeaveSeat()
            | commands.Remove()
            | commands.Answer()
            | commands.Enter()
        ):
            return any(person.id == command.person for person in own)
        case _:
            return isinstance(command, commands.Join | commands.Rejoin)


def next_deadline(room: Room) -> float | None:
    deadlines = (table.clock.deadline for table in room.tables)
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def keep_time(room: Room, now: float, *, phones_connected: bool) -> None:
    """Close each stage whose time is up. If every phone has dropped off, pause instead."""
    for table in room.tables:
        deadline = table.clock.deadline
        if deadline is None or deadline > now:
            continue
        room.begin(now)
        if room.roster.devices and not phones_connected and not table.all_bots:
            room.emit(events.ClockSet(table.number, True, GRACE_SECONDS, by_itself=True))
        else:
            flow.close_stage(room, table)
            flow.run_on(room, table)
            flow.keep_bots_abreast(room)
        room.end()


def stop_clocks(room: Room, now: float) -> None:
    """Pause running clocks in a room just read from its log, with the time they last had."""
    last_seen = room.now
    room.begin(now)
    for table in room.tables:
        if table.clock.deadline is not None:
            left = max(GRACE_SECONDS, table.clock.deadline - last_seen)
            room.emit(events.ClockSet(table.number, True, left, by_itself=True))
    room.end()
