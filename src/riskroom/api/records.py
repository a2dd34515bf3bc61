"""Reading and writing the files that users keep: editions, records and room files."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from riskroom.api.json_files import checked_json, game_at, validated
from riskroom.api.plans import check_plans
from riskroom.authoring.contest import Tournament
from riskroom.authoring.game import Game
from riskroom.editions.checking import playable
from riskroom.engine import faults
from riskroom.engine.editions import Edition
from riskroom.engine.errors import BadEdition, BadRecord
from riskroom.engine.match import Match
from riskroom.engine.record import RECORD, RECORD_VERSION, Record
from riskroom.engine.replay import RecordFault, check_version, replay_record
from riskroom.files.disk import FilePath, read_text, write_text
from riskroom.rooms.arms import Arm
from riskroom.rooms.file import ROOM_FILE, ROOM_FILE_VERSION, RoomFile
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import check_survey
from riskroom.rooms.table_file import TableInFile
from riskroom.text import FALLBACK, catalogue

MAX_EDITION_MB = 1
MAX_RECORD_MB = 256
"""Homework for 2,000 comes to half of that."""


@dataclass(frozen=True, slots=True)
class Replayed:
    game: Game
    matches: list[Match]
    room: RoomFile | None


def load_edition(
    game: Game, preset: str | None, path: FilePath | None, changes: Mapping[str, object] | None
) -> Edition:
    if path is None:
        return game.edition(preset, changes)
    text = read_text(path, MAX_EDITION_MB, BadEdition)
    return playable(game, text, os.fspath(path), preset, changes)


def save(match: Match, path: FilePath) -> None:
    """Write the match's record, finished or not. A failed write leaves an older file whole."""
    write_text(path, match.record().to_json())


def replay(path: FilePath, *, table: int = 0, auto: bool = True) -> Match:
    """Check every step of a record, or of a room's file, and return the match, ready to go on."""
    matches = replay_file(path).matches
    if not 0 <= table < len(matches):
        raise BadRecord(f"{os.fspath(path)} has no table {table}; it has {len(matches)}")
    match = matches[table]
    match.auto = auto
    if auto and not match.finished and not match.waiting():
        match.advance()
    return match


def replay_file(path: FilePath) -> Replayed:
    text = read_text(path, MAX_RECORD_MB, BadRecord)
    return checked_json(os.fspath(path), text, _replay_document)


def _replay_document(document: object) -> Replayed:
    if not isinstance(document, dict):
        document = {}
    if document.get("format") == "riskroom-record":
        check_version("the record", document.get("version"), RECORD_VERSION, ["version"])
        match = _replay(validated(RECORD, document), [])
        return Replayed(Game.of(match), [match], None)
    if document.get("format") != "riskroom-room":
        raise RecordFault([], "this is neither a riskroom record nor a room's file")
    check_version("the room's file", document.get("version"), ROOM_FILE_VERSION, ["version"])
    room = validated(ROOM_FILE, document)
    game = game_at(room.game, [])
    for index, attempt in enumerate(room.earlier):
        _replay_tables(game, room, attempt.tables, ["earlier", index, "tables"])
        known = f"{game.name}.phase.{attempt.phase}" in catalogue(FALLBACK)
        first_tables = room.tables[: len(attempt.tables)]  # Latecomers may have opened more.
        if not (known and attempt.tables and _set_up(attempt.tables) == _set_up(first_tables)):
            raise RecordFault(["earlier", index], "this attempt does not fit the room's games")
    if room.competition and not _fits(game, room.competition.result):
        raise RecordFault(["competition"], "this is no result of the game's competition")
    questions = {question.id: question for question in room.survey.questions}
    for index, answer in enumerate(room.answers):
        question = questions.get(answer.question)
        if question is None or not question.admits(answer.value, answer.text):
            raise RecordFault(["answers", index], "this answers none of the room's questions")
    for index, person in enumerate(room.people):
        if person.table is not None and person.table not in range(len(room.tables)):
            raise RecordFault(["people", index], "they sit at a table that the room lacks")
    matches = _replay_tables(game, room, room.tables, ["tables"])
    check_plans(game, room, matches)
    try:
        if matches:
            check_survey(game, matches[0].edition, room.survey)
    except Refusal as refusal:
        raise RecordFault(["survey"], str(refusal.values["cause"])) from None
    return Replayed(game, matches, room)


def _fits(game: Game, result: Tournament) -> bool:
    scores = {tuple(each.scores) for each in result.entrants}
    if game.contest is None or result.game != game.name or len(scores) != 1:
        return False
    return game.contest().HARM in scores.pop()


def _set_up(tables: Sequence[TableInFile]) -> list[object]:
    return [(table.teams, table.record.seating, table.record.edition) for table in tables]


def _replay_tables(
    game: Game, room: RoomFile, tables: Sequence[TableInFile], path: faults.Path
) -> list[Match]:
    teams = [team for table in tables for team in table.teams]
    halls = game.layout.one_table
    if len(tables) > 1 and (not room.homework if halls else len(set(teams)) < len(teams)):
        raise RecordFault(path, "these tables cannot be those of one room")
    matches: list[Match] = []
    editions: dict[int | None, Edition] = {
        index: _arm_edition(game, arm, ["arms", index]) for index, arm in enumerate(room.arms)
    }
    for index, table in enumerate(tables):
        here, steps = [*path, index], table.record.steps
        if not len(set(table.teams)) == len(table.teams) == len(table.record.seating):
            raise RecordFault([*here, "teams"], "the teams do not fit the seating")
        if table.arm not in (range(len(room.arms)) or [None]):
            raise RecordFault(here, "it is in none of the room's arms")
        match = _replay(table.record, [*here, "record"])
        if match.game is not game or match.edition != editions.setdefault(table.arm, match.edition):
            raise RecordFault([*here, "record"], "its game or edition is not the room's")
        if any(row.seat not in match.seats for row in table.control):
            raise RecordFault([*here, "control"], "it names a seat that the game lacks")
        for place, each in enumerate(table.reasons):
            known = each.reason is None or f"{game.name}.reason.{each.reason}" in catalogue(
                FALLBACK
            )
            if not (known and each.step in range(len(steps))):
                raise RecordFault([*here, "reasons", place], "this is no reason for a move")
        matches.append(match)
    return matches


def _arm_edition(game: Game, arm: Arm, path: faults.Path) -> Edition:
    try:
        return game.edition_type.model_validate(arm.edition)
    except ValidationError:
        raise RecordFault(path, "its edition is not one of this game's") from None


def read_room(path: FilePath) -> RoomFile:
    """A room's file, checked. A game's record is read as a room of one table and no people."""
    replayed = replay_file(path)
    if replayed.room is not None:
        return replayed.room
    [match] = replayed.matches
    table = TableInFile(tuple(range(len(match.seating))), (), (), (), match.record())
    return RoomFile(
        game=match.game.name,
        preset="",
        code=Path(path).stem,
        title="",
        opened=datetime.fromtimestamp(0, UTC),
        riskroom_version="",
        people=(),
        tables=(table,),
    )


def _replay(record: Record, within: faults.Path) -> Match:
    game = game_at(record.game, within)
    try:
        return replay_record(game, record)
    except RecordFault as fault:
        raise RecordFault([*within, *fault.path], str(fault)) from None
