"""A game is its record: rules version, edition, seating, seed and steps."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, StrictInt, StrictStr, TypeAdapter

from riskroom.engine.protocol import Outcome

By: TypeAlias = Literal["player", "bot", "facilitator", "timeout"]
"""Who made a move. A `timeout` is the game's default, and nobody's choice."""


@dataclass(frozen=True, slots=True)
class MoveStep:
    step: Literal["move"] = field(default="move", kw_only=True)
    seat: StrictInt
    move: Any
    """One of the game's moves, or its JSON."""
    by: By = "player"


@dataclass(frozen=True, slots=True)
class ChanceStep:
    step: Literal["chance"] = field(default="chance", kw_only=True)
    purpose: str
    values: tuple[StrictInt, ...]


@dataclass(frozen=True, slots=True)
class GoStep:
    """Walks on from a pause."""

    step: Literal["go"] = "go"


@dataclass(frozen=True, slots=True)
class StopStep:
    """Ends the game early, scored as it stands."""

    step: Literal["stop"] = "stop"


Step: TypeAlias = Annotated[MoveStep | ChanceStep | GoStep | StopStep, Field(discriminator="step")]

RECORD_VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    format: Literal["riskroom-record"] = "riskroom-record"
    version: StrictInt = RECORD_VERSION
    game: str
    rules_version: StrictInt
    edition: dict[str, Any]
    seating: tuple[StrictInt, ...]
    seed: StrictInt | StrictStr
    number: StrictInt = 0
    steps: tuple[Step, ...]
    outcome: Outcome | None = None
    """Present once the game is over. A replay checks it."""

    def to_json(self) -> str:
        return lay_out(RECORD.dump_python(self, mode="json"))


RECORD = TypeAdapter(Record)


def lay_out(document: object) -> str:
    """JSON with a line for each step, so that a record can be read and compared line by line."""

    def holds_rows(value: object) -> bool:
        if isinstance(value, dict):
            return any(map(holds_rows, value.values()))
        return isinstance(value, list) and any(isinstance(each, dict) for each in value)

    def write(value: object, indent: str) -> str:
        if not holds_rows(value):
            return json.dumps(value, ensure_ascii=False)
        inner = indent + " "
        if isinstance(value, dict):
            rows = [
                f"{inner}{json.dumps(key)}: {write(each, inner)}" for key, each in value.items()
            ]
            return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
        assert isinstance(value, list)
        return "[\n" + ",\n".join(inner + write(each, inner) for each in value) + f"\n{indent}]"

    return write(document, "") + "\n"
