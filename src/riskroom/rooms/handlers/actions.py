"""The actions that each team agrees. They are the team's, whoever typed them."""

from collections.abc import Iterator
from dataclasses import replace

from riskroom.rooms import commands, events
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.survey import ACTIONS, Answer

TOPICS = {f"action.{number}": number for number in ACTIONS}


def of_team(room: Room, person: Person) -> Iterator[tuple[str, int, str]]:
    """Each action's topic, number and text."""
    team = team_of(room, person)
    for topic, number in TOPICS.items():
        yield topic, number, room.personal.actions.get((team, number), Answer()).text


def write(room: Room, person: Person, command: commands.GiveAnswer) -> None:
    team, number, text = team_of(room, person), TOPICS[command.topic], clean_text(command.text)
    saved = room.personal.actions.get((team, number), Answer()).text
    if text == saved:
        return
    if command.replaces is not None and clean_text(command.replaces) != saved:
        raise Refusal("teammate_wrote")
    room.emit(events.Answered(person.id))
    room.personal.set_action(team, number, Answer(person.id, text) if text else None)


def approve(room: Room, command: commands.Approve) -> None:
    team, number = command.team, TOPICS[command.topic]
    if team is None:
        team = team_of(room, room.roster.find(command.person))
    saved = room.personal.actions.get((team, number))
    if saved is None or saved.text != command.text:
        raise Refusal("moved_on")
    room.emit(events.Approved())
    room.personal.set_action(team, number, replace(saved, approved=command.approved))


def team_of(room: Room, person: Person) -> int:
    if person.table is None:
        raise Refusal("no_such_seat")
    return room.tables[person.table].seats.team_of[person.seats[0]]
