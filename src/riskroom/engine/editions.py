"""An edition holds every number of a game. It is read from TOML and embedded in records."""

import difflib
import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, field_validator

from riskroom.engine.errors import BadEdition
from riskroom.engine.reading import Path, dotted, problems, toml_line

EDITION_VERSION = 1


ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
"""For a setting whose value is one of a few words."""

_TYPOGRAPHY = str.maketrans({"\u00a0": " ", "\u201c": '"', "\u201d": '"'})


class Section(BaseModel):
    """A table of an edition."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Edition(Section):
    """The base of every game's edition."""

    format: int
    game: str

    @field_validator("format")
    @classmethod
    def _known_format(cls, version: int) -> int:
        if version != EDITION_VERSION:
            raise ValueError(
                f"should be {EDITION_VERSION} (upgrade riskroom to read a newer format)"
            )
        return version


EditionT = TypeVar("EditionT", bound=Edition)


def read_edition(
    model: type[EditionT], text: str, source: str, changes: Mapping[str, object]
) -> EditionT:
    """The edition in `text`, after `changes`, whose keys are dotted: `{"climate.round": 5}`."""
    try:
        values = _lower_keys(_parse(text))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        found = re.search(r"line (\d+)", place)
        line = found[1] if found else text.rstrip("\n").count("\n") + 1
        raise BadEdition(f"{source}, line {line}: this is not valid TOML: {cause}") from None
    except (RecursionError, ValueError) as error:
        raise BadEdition(f"{source}: cannot be read as an edition: {error}") from None
    changes = {key.lower(): value for key, value in changes.items()}
    known = list(_setting_names(model))
    for key, value in changes.items():
        if key not in known:
            raise BadEdition(f"{key} is not a known setting{_hint(key, known)}")
        _change(values, key, value)

    def describe(path: Path, cause: str) -> str:
        name = dotted(path)
        place = "" if name in changes else f"{source}, line {toml_line(text, path)}: "
        hint = _hint(name, known) if cause == "is not a known setting" else ""
        return f"{place}{name} {cause}{hint}"

    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise BadEdition("\n".join(describe(*each) for each in problems(error))) from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # Word processors change spaces and quotation marks.
        return tomllib.loads(text.translate(_TYPOGRAPHY))


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise ValueError(f"{key} is given twice")
        lowered[key.lower()] = _lower_keys(value) if isinstance(value, dict) else value
    return lowered


def _change(values: dict[str, Any], key: str, value: object) -> None:
    *tables, last = key.split(".")
    for name in tables:
        if not isinstance(values.get(name), dict):
            values[name] = {}
        values = values[name]
    values[last] = value


def _setting_names(model: type[BaseModel]) -> Iterator[str]:
    for name, field in model.model_fields.items():
        kind = field.annotation
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from (f"{name}.{inner}" for inner in _setting_names(kind))
        else:
            yield name


def _hint(name: str, known: list[str]) -> str:
    close = difflib.get_close_matches(name, known, n=1)
    return f"; did you mean {close[0]}?" if close else f"; the settings are {', '.join(known)}"
