"""An edition holds every number of a game. It is read from TOML and embedded in records."""

import difflib
import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from riskroom.engine.errors import BadEdition
from riskroom.engine.reading import Path, dotted, problems, toml_line

EDITION_VERSION = 1


ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
"""For a setting whose value is one of a few words."""

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$"), ANY_CASE]
"""What an edition's cards, and moves, call each other by."""
Name = Annotated[str, Field(min_length=1, max_length=80)]
Prose = Annotated[str, Field(max_length=400)]

Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}$")]

_MOST_LISTED = 30
_TYPOGRAPHY = str.maketrans({"\u00a0": " ", "\u201c": '"', "\u201d": '"'})


class Section(BaseModel):
    """A table of an edition."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Edition(Section):
    """The base of every game's edition."""

    format: int
    game: str
    translations: dict[Language, dict[Prose, Prose]] = Field(default_factory=dict, max_length=50)
    """By language, and then by the edition's own text in lower case."""

    def __hash__(self) -> int:
        return hash(tuple(value for _, value in self if not isinstance(value, dict | list)))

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
    known = dict(_settings(model, values))
    for key, value in changes.items():
        if key not in known:
            raise BadEdition(f"{key} is not a known setting{_hint(key, list(known))}")
        _change(values, known[key], value)

    def describe(path: Path, cause: str) -> str:
        name = _name(values, path)
        place = "" if name in changes else f"{source}, line {toml_line(text, path)}: "
        hint = _hint(name, list(known)) if cause == "is not a known setting" else ""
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


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    lowered: dict[str, Any] = {}
    for key, inner in value.items():
        if key.lower() in lowered:
            raise ValueError(f"{key} is given twice")
        lowered[key.lower()] = _lower_keys(inner)
    return lowered


def _change(values: Any, path: Path, value: object) -> None:
    for part in path[:-1]:
        if isinstance(part, str) and not isinstance(values.get(part), dict | list):
            values[part] = {}
        values = values[part]
    if isinstance(values, dict):  # Anything else is refused as it stands.
        values[path[-1]] = value


def _label(row: object, index: int) -> str:
    """A card in a list goes by its `id` or `number`, or else by its place, counting from 1."""
    label = row.get("id", row.get("number")) if isinstance(row, dict) else None
    return str(index + 1 if label is None else label).lower()[:40]


def _name(values: Any, path: Path) -> str:
    parts = []
    for part in path:
        if isinstance(values, list) and isinstance(part, int) and part < len(values):
            values = values[part]
            parts.append(_label(values, part))
        else:
            values = values.get(part) if isinstance(values, dict) else None
            parts.append(str(part))
    return dotted(parts)


def _settings(model: type[BaseModel], values: Any) -> Iterator[tuple[str, Path]]:
    """Each dotted name that can be changed, and where it leads."""
    for name, field in model.model_fields.items():
        kind, value = field.annotation, values.get(name) if isinstance(values, dict) else None
        row_kind = get_args(kind)[0] if get_origin(kind) is list else None
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from ((f"{name}.{key}", [name, *path]) for key, path in _settings(kind, value))
            continue
        yield name, [name]
        if isinstance(row_kind, type) and issubclass(row_kind, BaseModel):
            for index, row in enumerate(value if isinstance(value, list) else ()):
                for key, path in _settings(row_kind, row) if isinstance(row, dict) else ():
                    yield f"{name}.{_label(row, index)}.{key}", [name, index, *path]


def _hint(name: str, known: list[str]) -> str:
    close = difflib.get_close_matches(name, known, n=1)
    if close:
        return f"; did you mean {close[0]}?"
    if len(known) > _MOST_LISTED:
        known = list(dict.fromkeys(each.split(".")[0] for each in known))
    return f"; the settings are {', '.join(known)}"
