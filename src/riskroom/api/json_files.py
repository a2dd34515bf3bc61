"""Checking a JSON file, so that each fault is told with its line."""

import json
from collections.abc import Callable
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from riskroom.authoring.game import Game
from riskroom.engine import faults
from riskroom.engine.causes import because, cause_of
from riskroom.engine.errors import BadRecord, UnknownGame
from riskroom.engine.replay import RecordFault
from riskroom.games import find_game

T = TypeVar("T")


def checked_json(name: str, text: str, check: Callable[[object], T]) -> T:
    """A RecordFault that `check` raises is told with its line."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg}" if text.strip() else "the file is empty"
        raise BadRecord(
            because(cause, "console.fault.mistyped").at(name, line=error.lineno)
        ) from None
    except (RecursionError, ValueError):
        raise BadRecord(
            because(
                "it is nested too deeply or holds too long a number", "console.intake.file.damaged"
            ).at(name)
        ) from None
    try:
        return check(document)
    except RecordFault as fault:
        raise BadRecord(cause_of(fault).at(name, line=faults.json_line(text, fault.path))) from None


def validated(adapter: TypeAdapter[T], document: object, within: faults.Path = ()) -> T:
    try:
        return adapter.validate_python(document)
    except ValidationError as error:
        path, cause = faults.problems(error)[0]
        path = [*within, *path]
        raise RecordFault(path, cause.of(faults.dotted(path))) from None


def game_at(name: str, within: faults.Path) -> Game:
    try:
        return find_game(name)
    except UnknownGame as error:
        raise RecordFault([*within, "game"], cause_of(error)) from None
