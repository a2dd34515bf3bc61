"""Commands of our trigger and the plan, which follow a game that offers them."""

from riskroom.rooms import commands, events
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.commands import Sender
from riskroom.rooms.early_action import MAX_LETTERS, MAX_LINES
from riskroom.rooms.handlers.actions import team_of
from riskroom.rooms.handlers.questions import note_answer
from riskroom.rooms.plan_lines import with_line
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.triggers.evidence import Evidence


def is_offered(room: Room) -> bool:
    return "early_action" in room.game.parts and commands.ShowEarly in room.way.handlers


def check_open(room: Room) -> None:
    if not is_offered(room):
        raise Refusal("not_allowed")
    room.check_debrief()


def show(room: Room, sender: Sender, command: commands.ShowEarly) -> None:
    check_open(room)
    evidence = room.personal.early.evidence
    if command.page not in (None, "record", "plan") and evidence is None:
        raise Refusal("moved_on")
    room.emit(events.EarlyShown(command.page))


def set_level(room: Room, sender: Sender, command: commands.SetLevel) -> None:
    _check_level(room, command.at)
    room.emit(events.LevelSet(command.at))


def vote(room: Room, sender: Sender, command: commands.Vote) -> None:
    _check_level(room, command.at)
    if room.early_page not in ("vote", "votes"):
        raise Refusal("question_closed")
    person = room.roster.find(command.person)
    if room.personal.early.votes.get(person.id) != command.at:
        note_answer(room, person)
        room.personal.early.set_vote(person.id, command.at)


def write(room: Room, sender: Sender, command: commands.WritePlan) -> None:
    """It is taken even if the room has moved on."""
    if room.early_stamp == 0:
        raise Refusal("not_allowed")
    early, person = room.personal.early, room.roster.find(command.person)
    team, text, old = team_of(room, person), clean_text(command.text), clean_text(command.replaces)
    before = early.lines(team, command.heading)
    lines = with_line(before, text, old, MAX_LINES, MAX_LETTERS)
    if lines != before:
        note_answer(room, person)
        room.personal.erases |= old in before
        early.set_lines(team, command.heading, lines)


def take_evidence(room: Room, cases: str, evidence: Evidence, now: float) -> None:
    """From a worker. Votes and the level stand for as long as they mean what they did."""
    early, old = room.personal.early, room.personal.early.evidence
    same = old is not None and cases == early.cases and old.terms.sense == evidence.terms.sense
    early.set_evidence(cases, evidence)
    levels = early.levels
    for person, at in list(early.votes.items()):
        if not same or at not in levels:
            early.set_vote(person, None)
    room.begin(now)
    if not same or room.early_level not in levels:
        danger = evidence.terms.event_at if evidence.forecast is None else None
        room.emit(events.LevelSet(levels[len(levels) // 2] if danger is None else danger))
    room.emit(events.EvidenceSet())
    if room.has_debrief and room.early_page and not same:
        room.emit(events.EarlyShown("record"))
    room.end()


def _check_level(room: Room, at: float) -> None:
    check_open(room)
    if at not in room.personal.early.levels:
        raise Refusal("moved_on")
