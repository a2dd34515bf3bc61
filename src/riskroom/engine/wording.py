"""Text that is put into words later, in each reader's own language."""

from dataclasses import dataclass, field
from typing import TypeAlias

PRINTED = "common.printed"


@dataclass(frozen=True, slots=True)
class Say:
    """A message of the catalogue, and its values."""

    key: str
    values: "dict[str, Say | str | bool | int | float]" = field(default_factory=dict)


Text: TypeAlias = Say | str
"""A plain string is something that a person wrote, and is shown as it is."""
Value: TypeAlias = Say | str | bool | int | float


def say(key: str, /, **values: Value) -> Say:
    return Say(key, values)


def printed(text: str) -> Say:
    """Words from an edition, such as a card's name."""
    return say(PRINTED, text=text)
