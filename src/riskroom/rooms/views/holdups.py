"""What each table is waiting for, so that none stands still with nobody told."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.table import Table

Why: TypeAlias = Literal[
    "over",
    "second_thoughts",
    "stopped",
    "paused",
    "held",
    "bots_keep_up",
    "bots_alone",
    "deciding",
    "timer",
    "facilitator",
    "no_phone",
    "reading",
]
Alarm: TypeAlias = Literal["now", "if_it_lasts", "never"]


@dataclass(frozen=True, slots=True)
class Holdup:
    why: Why
    alarm: Alarm
    """When the facilitator should walk over."""
    offline: tuple[int, ...] = ()
    """Its people whose phones have dropped off. A hall's are too many to name."""


def holdups(room: Room, connected: Callable[[str], bool]) -> list[Holdup]:
    """By table."""
    tables = room.shared_tables
    peopled = [each for each in tables if not (each.match.finished or each.seats.all_bots)]
    play_goes_on = any(not each.clock.paused for each in peopled)
    pace, hall = room.settings.pace, room.game.layout.one_table

    def online(person: Person) -> bool:
        return person.device is not None and connected(person.device)

    def cause(table: Table) -> tuple[Why, Alarm]:
        timed = table.clock.deadline is not None
        if table.awaits_second_thoughts:
            return "second_thoughts", "now"
        if table.clock.paused and table.clock.by_itself:
            return "stopped", "now"
        if table.clock.paused:
            return "paused", "if_it_lasts" if play_goes_on else "never"
        if table.held:
            return "held", "never"
        if table.seats.all_bots and (peopled or timed):
            return "bots_keep_up", "never"
        if table.seats.all_bots:
            return "bots_alone", "now" if any(
                table.seats.holders
            ) or pace != "facilitator" else "never"
        if table.stage.kind == "decision":
            awaited = () if hall else set(table.match.waiting()) - table.seats.bots
            unable = not all(any(map(online, table.seats.holders[seat])) for seat in awaited)
            return "deciding", "now" if unable else "if_it_lasts"
        if timed:
            return "timer", "never"
        if pace != "players":
            return "facilitator", "now" if pace == "timer" else "never"
        if any(online(person) for seat in table.seats.holders for person in seat):
            return "reading", "if_it_lasts"
        return "no_phone", "now"

    def holdup(table: Table) -> Holdup:
        if table.match.finished:
            return Holdup("over", "never")
        seats = () if hall else (seat for seat in table.match.seats if seat not in table.seats.bots)
        people = (person for seat in seats for person in table.seats.holders[seat])
        offline = sorted({each.id for each in people if each.device and not online(each)})
        why, alarm = cause(table)
        # During a decision, those who are not awaited may well let their phones sleep.
        return Holdup(why, "now" if offline and why != "deciding" else alarm, tuple(offline))

    return [holdup(table) for table in tables]
