"""Questions to people: which are open to whom, and the commands that set and answer them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from riskroom.authoring.messages import Text, say
from riskroom.authoring.questions import Kind
from riskroom.rooms import commands, events
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers import actions
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import check_survey
from riskroom.rooms.survey import CONSENT, Answer, Picked, When, options, prompt
from riskroom.rooms.table import Table
from riskroom.rooms.table.key_moves import KeyMove

MAX_ANSWERS = 1000
"""From one person, changes of mind included. It bounds the log."""

_NONE = Answer()


@dataclass(frozen=True, slots=True)
class Ask:
    """A question that someone can answer now, and their answer so far."""

    topic: str
    kind: Kind | Literal["consent", "reason"]
    prompt: Text
    options: list[Text]
    value: Picked
    text: str
    urgent: bool = False
    """The projector is showing it."""


def asks(room: Room, person: Person) -> list[Ask]:
    survey, found = room.survey, list[Ask]()
    table = None if person.table is None else room.tables[person.table]
    over = table.match.finished if table else room.status == "finished"
    if room.way.takes_entries:
        return found
    if survey.consent:
        given = _given(room, person, CONSENT).value
        value = given if isinstance(given, int) else None
        found.append(
            Ask(CONSENT, "consent", survey.consent_text or say("ask.consent"), [], value, "")
        )
    if over:
        found += _questions(room, person, "live")
        found += _questions(room, person, "after")
        found += _actions(room, person) if table and not room.way.own_games else ()
    elif survey.questions and not room.earlier:
        moved = table is not None and not table.timeline.movers.isdisjoint(person.seats)
        found += () if moved else _questions(room, person, "before")
    if survey.reasons and table and (room.way.own_games or not room.showing):
        moves = (table.key_moves.latest.get(seat) for seat in person.seats)
        latest = [move for move in moves if move and _is_own(move, person, table)]
        if latest:
            found.append(_why(room, person, table, max(latest, key=lambda move: move.step)))
    return found


def _given(room: Room, person: Person, topic: str) -> Answer:
    return room.personal.answers.get(person.id, {}).get(topic, _NONE)


def _questions(room: Room, person: Person, when: When) -> Iterator[Ask]:
    showing = room.showing and room.showing.slide
    for question in room.survey.asked(when):
        topic = f"{when}.{question.id}"
        if when != "live" or topic == showing:
            given = _given(room, person, topic)
            assert not isinstance(given.value, str)
            words = prompt(room.game.name, question), options(question)
            urgent = showing in (topic, when)
            yield Ask(topic, question.kind, *words, given.value, given.text, urgent)


def _actions(room: Room, person: Person) -> Iterator[Ask]:
    urgent = room.showing is not None and room.showing.slide == "actions"
    for topic, number, text in actions.of_team(room, person):
        yield Ask(topic, "text", say("ask.action", number=number), [], None, text, urgent)


def _is_own(move: KeyMove, person: Person, table: Table) -> bool:
    """Someone who took a seat over cannot say why its last holder moved."""
    return person.id in table.seats.held_by(move.seat, move.step)


def _why(room: Room, person: Person, table: Table, move: KeyMove) -> Ask:
    game, topic = room.game, f"why.{table.number}.{move.action}"
    given = _given(room, person, topic)
    return Ask(
        topic,
        "reason",
        say("ask.why", move=game.insights.told(table.match.edition, move.move)),
        [say(f"{game.name}.reason.{reason}") for reason in move.reasons],
        next((index for index, each in enumerate(move.reasons) if each == given.value), None),
        given.text,
    )


def answer(room: Room, sender: Sender, command: commands.GiveAnswer) -> None:
    person, topic = room.roster.find(command.person), command.topic
    if person.answers_given >= MAX_ANSWERS and topic != CONSENT:
        raise Refusal("too_many_changes")
    if topic in actions.TOPICS:
        _check_open(room, person, topic)
        actions.write(room, person, command)
        return
    given = _checked(room, person, command)
    if replace(_given(room, person, topic), approved=False) == given:
        return
    room.emit(events.Answered(person.id, consent=topic == CONSENT))
    empty = not given.text and given.value in (None, ())
    room.personal.set_answer(person.id, topic, None if empty else given)


def note_answer(room: Room, person: Person) -> None:
    """Log that they are about to vote, or to change a plan."""
    if person.answers_given >= MAX_ANSWERS:
        raise Refusal("too_many_changes")
    room.emit(events.Answered(person.id))


def _checked(room: Room, person: Person, command: commands.GiveAnswer) -> Answer:
    topic, value, text = command.topic, command.value, clean_text(command.text)
    when, _, name = topic.partition(".")
    table = None if person.table is None else room.tables[person.table]
    if when == "why" and table and room.survey.reasons:  # A note may come after play has moved on.
        move = table.key_moves.by_action.get(topic.removeprefix(f"why.{table.number}."))
        if move and move.seat in person.seats and _is_own(move, person, table):
            if value is not None and value not in range(len(move.reasons)):
                raise Refusal("bad_answer")
            return Answer(move.reasons[value] if isinstance(value, int) else None, text)
    polled = when == "live" and any(each.id == name for each in room.survey.asked("live"))
    if not polled:
        _check_open(room, person, topic)
    if when == CONSENT:
        if value not in (0, 1):
            raise Refusal("bad_answer")
        return Answer(value)
    question = next(each for each in room.survey.questions if each.id == name)
    if not question.admits(value, text):
        raise Refusal("bad_answer")
    return Answer(value, text)


def _check_open(room: Room, person: Person, topic: str) -> None:
    if all(ask.topic != topic for ask in asks(room, person)):
        raise Refusal("question_closed")


def approve(room: Room, sender: Sender, command: commands.Approve) -> None:
    if command.topic in actions.TOPICS:
        actions.approve(room, command)
        return
    person = room.roster.find(command.person)
    given = _given(room, person, command.topic)
    if not given.text or given.text != command.text:
        raise Refusal("moved_on")
    room.emit(events.Approved())
    room.personal.set_answer(person.id, command.topic, replace(given, approved=command.approved))


def set_survey(room: Room, sender: Sender, command: commands.SetSurvey) -> None:
    survey = command.survey
    check_survey(room.game, room.edition, survey)
    topics = {topic for given in room.personal.answers.values() for topic in given}
    for question in room.survey.questions:
        answered = any(f"{when}.{question.id}" in topics for when in ("before", "after", "live"))
        if answered and question not in survey.questions:
            raise Refusal("already_answered")
    terms = [(each.consent, each.consent_text) for each in (survey, room.survey)]
    if room.consent_answered and terms[0] != terms[1]:
        raise Refusal("already_answered")
    room.emit(events.SurveySet(survey))
