"""What a player can do."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt


@dataclass(frozen=True, slots=True)
class Bid:
    """Put some of your own beans towards your team's sealed bid."""

    kind: Literal["bid"] = field(default="bid", kw_only=True, repr=False)
    beans: StrictInt


@dataclass(frozen=True, slots=True)
class Prepare:
    """Take early action: pay a little now, and nothing if the flood comes."""

    kind: Literal["prepare"] = field(default="prepare", kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class Wait:
    """Take no early action."""

    kind: Literal["wait"] = field(default="wait", kw_only=True, repr=False)


Move: TypeAlias = Annotated[Bid | Prepare | Wait, Field(discriminator="kind")]
