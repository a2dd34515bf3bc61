"""Taking an organiser's file into a room, where it may be a newer export of one taken before."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from riskroom.authoring.messages import say
from riskroom.competition.submissions import Submission
from riskroom.engine.causes import because
from riskroom.rooms import events
from riskroom.rooms.cleaning import clean_text, folded
from riskroom.rooms.commands import MAX_ENTRY
from riskroom.rooms.entry_history import EntryHistory
from riskroom.rooms.handlers.participants import give_known_id
from riskroom.rooms.personal_data import MAX_NAME
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.ways.competition import check_open

_MAX_DETAIL = 200
_BY_ROW = re.compile(r"row \d+")
"""How a sheet's anonymous answers are named."""
_SERIAL = re.compile(r"\d{1,4}")
"""An id that may only count one form's responses, and so mean someone else in another file."""


@dataclass(slots=True)
class Taken:
    """What became of a file's answers. Lists hold people's names in the room."""

    added: int = 0
    unchanged: int = 0
    updated: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    """They sent another answer, but the organiser had changed or dropped the last. That stands."""


def fitted(submission: Submission) -> Submission:
    """As a room can keep it. A room never runs a program."""
    fault = submission.fault
    if submission.python:
        fault = say("console.entries.program")
    elif len(submission.text) > MAX_ENTRY:
        fault = say("console.entries.too_long", most=MAX_ENTRY)
    name, email, id = (
        clean_text(each[:_MAX_DETAIL])
        for each in (submission.name, submission.email, submission.id)
    )
    text = submission.text[:MAX_ENTRY].replace("\0", " ").replace("\r\n", "\n")
    return Submission(name if folded(name).strip() else "?", "", text, fault, email=email, id=id)


def take_in(room: Room, now: float, submissions: Sequence[Submission]) -> Taken:
    """Of submissions that have been `fitted`. Raises Refusal, having changed nothing."""
    check_open(room)
    known, taken, personal = _recognised(room, submissions), Taken(), room.personal
    if len(room.roster.people) + len(submissions) - len(known) > room.settings.capacity:
        raise Refusal(
            "bad_settings",
            cause=because(
                f"this room takes {room.settings.capacity} people",
                "console.fault.seats",
                most=room.settings.capacity,
            ),
        )
    names = {folded(name) for name in personal.names.values()}
    namesakes = defaultdict[str, int](lambda: 1)
    room.begin(now)
    for index, each in enumerate(submissions):
        if (person := known.get(index)) is None:
            person, name = room.roster.next_id, each.name[:MAX_NAME].strip()
            while folded(name) in names:
                stem = each.name[: MAX_NAME - 6].strip()
                namesakes[stem] += 1
                name = f"{stem} ({namesakes[stem]})"
            names.add(folded(name))
            room.emit(events.Joined(person, None))
            personal.set_name(person, name)
            personal.issue_code(person)
            give_known_id(room, person, ["" if _SERIAL.fullmatch(each.id) else each.id, each.email])
        _file(room, person, each, taken)
    room.end()
    return taken


def _file(room: Room, person: int, submission: Submission, taken: Taken) -> None:
    personal, text = room.personal, submission.text
    old = personal.history(person)
    email, id = submission.email or old.email, submission.id or old.id
    history = replace(old, filed_as=submission.name, email=email, id=id, fault=submission.fault)
    if person not in personal.entries:
        taken.added += 1
    elif text == personal.sent(person):
        taken.unchanged += 1
    else:
        (taken.held if old.changed or old.dropped else taken.updated).append(personal.names[person])
    if old.changed:
        history, text = replace(history, sent=text), personal.entries[person]
    if (history, text) != (old, personal.entries.get(person)):
        personal.set_history(person, history)
        personal.set_entry(person, text)
        room.emit(events.Entered(person))


def _recognised(room: Room, submissions: Sequence[Submission]) -> dict[int, int]:
    """Which of them come from people of an earlier upload, by the surest sign first.

    Nobody who joined by phone is among those: a name alone does not show that they are the same.
    """
    personal, found = room.personal, dict[int, int]()
    earlier = {
        person: _as_sent(history, personal.sent(person))
        for person in personal.entries
        if (history := personal.history(person)).filed_as is not None
    }

    def match(sign: Callable[[Submission], object], *, only_one: bool = False) -> None:
        waiting = defaultdict(list)
        for person, each in earlier.items():
            waiting[sign(each)].append(person)
        for index, each in enumerate(submissions):
            if index in found or not (key := sign(each)):
                continue
            if only_one and len(waiting[key]) > 1:
                continue
            same = next((p for p in waiting[key] if not _differ(earlier[p], each)), None)
            if same is not None:
                found[index] = same
                waiting[key].remove(same)
                del earlier[same]

    match(lambda each: not _SERIAL.fullmatch(each.id) and folded(each.id))
    match(lambda each: folded(each.email))
    match(lambda each: not _BY_ROW.fullmatch(each.name) and each.id and (each.id, each.name))
    match(lambda each: (folded(each.name), each.text))
    # Row numbers mean the same people only in an export whose other rows have stayed in place.
    in_place = any(_BY_ROW.fullmatch(submissions[index].name) for index in found)
    match(lambda each: _BY_ROW.fullmatch(each.name) and each.text)
    match(
        lambda each: (in_place or not _BY_ROW.fullmatch(each.name)) and folded(each.name),
        only_one=True,
    )
    return found


def _as_sent(history: EntryHistory, text: str) -> Submission:
    return Submission(history.filed_as or "", "", text, email=history.email, id=history.id)


def _differ(one: Submission, other: Submission) -> bool:
    """By the surest of id and address that both have."""
    pairs = [(one.id, other.id), (one.email, other.email)]
    if _SERIAL.fullmatch(one.id):
        pairs.reverse()
    return next((folded(a) != folded(b) for a, b in pairs if a and b), False)
