"""What the console is told of an edition or a map, and why a map cannot be made."""

from collections.abc import Sequence

from riskroom.authoring import BadEdition, MessageValue, because
from riskroom.authoring.insights import MessageGroup

words = MessageGroup("climecraft.console.editing").say


def listed(names: Sequence[str]) -> str:
    """The first dozen."""
    return ", ".join(names[:12]) + ("…" if names[12:] else "")


def refusal(source: str, english: str, key: str, /, **values: MessageValue) -> BadEdition:
    """`source` is the file at fault, if there is one."""
    cause = because(english, f"climecraft.console.unmapped.{key}", **values)
    return BadEdition(cause.at(source) if source else cause)
