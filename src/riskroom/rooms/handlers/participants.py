"""Participant ids: checking them as people join, and the facilitator's changes to them."""

from collections.abc import Sequence
from contextlib import suppress

from riskroom.files.ids import MAX_ID, Listed, id_key
from riskroom.rooms import commands, events
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers.lobby import add_teams_up_to
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.settings import MAX_PEOPLE, MAX_TEAMS


def needs_id(room: Room) -> bool:
    return room.settings.participation.ask or bool(room.personal.ids.class_list.rows)


def ids_of_newcomers(room: Room, sender: Sender, command: commands.Join) -> list[str]:
    """One for each name, perhaps empty. The facilitator may add someone who has none."""
    given = command.participant or []
    typed = [given] if isinstance(given, str) else given
    if len(typed) > len(command.names):
        raise Refusal("bad_message")
    found: list[str] = []
    for text in typed + [""] * (len(command.names) - len(typed)):
        found.append(_usable(room, text, also=found))
        if not found[-1] and sender.role == "player" and needs_id(room):
            raise Refusal("participant_needed")
    return found


def _usable(room: Room, typed: str, *, owner: int | None = None, also: Sequence[str] = ()) -> str:
    ids, text = room.personal.ids, clean_text(typed)
    if not id_key(text):
        return ""
    if len(text) > MAX_ID:
        raise Refusal("bad_participant", most=MAX_ID)
    identity = ids.identity(text)
    if ids.holder(identity) not in (None, owner) or identity in map(ids.identity, also):
        raise Refusal("participant_taken", participant=text)
    if isinstance(identity, int):
        return ids.class_list.rows[identity].id
    if ids.class_list.rows:
        raise Refusal("participant_unknown", participant=text)
    return text


def give_known_id(room: Room, person: int, known: Sequence[str]) -> None:
    """To someone whom a sheet has just added: the first of these that they could join with."""
    for text in known:
        with suppress(Refusal):
            if participant := _usable(room, text):
                room.personal.set_participant(person, participant)
                return


def team_of_group(room: Room, people: Sequence[Person]) -> int | None:
    """Where newcomers belong, if groups sit together. In the lobby, that team exists and has
    space for them."""
    settings = room.settings
    if not settings.participation.teams_by_group:
        return None
    team = room.personal.ids.team_for(people[0].id, settings.chairs)
    if team is None or team >= min(MAX_TEAMS, MAX_PEOPLE // settings.team_size):
        return None
    if not room.tables and len(room.roster.teams[team]) + len(people) > settings.chairs:
        return None
    if not room.tables:
        add_teams_up_to(room, team)
    return team


def set_participation(room: Room, sender: Sender, command: commands.SetParticipation) -> None:
    room.emit(events.ParticipationSet(command.participation))


def set_participant(room: Room, sender: Sender, command: commands.SetParticipant) -> None:
    person = room.roster.find(command.person).id
    room.personal.set_participant(person, _usable(room, command.participant, owner=person))
    room.emit(events.Renamed(person))


def set_class_list(room: Room, now: float, people: Sequence[Listed]) -> None:
    """In place of any earlier one. Those who have joined stay, whether or not they are on it."""
    room.begin(now)
    room.personal.set_class_list(people)
    room.emit(events.ClassListSet())
    terms = room.settings.participation
    if people and not terms.ask:  # So that a room which is run again, without the list, asks too.
        room.emit(events.ParticipationSet(terms.model_copy(update={"ask": True})))
    room.end()
