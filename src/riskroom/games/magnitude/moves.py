"""What a minister can do. Goals and DRM cards go by their ids in the edition."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt


@dataclass(frozen=True, slots=True)
class BuyLevel:
    """Buy a goal's next level. It is named, so that two ministers who act at once buy it once."""

    kind: Literal["buy_level"] = field(default="buy_level", kw_only=True, repr=False)
    goal: str
    level: StrictInt


@dataclass(frozen=True, slots=True)
class BuyDrm:
    kind: Literal["buy_drm"] = field(default="buy_drm", kw_only=True, repr=False)
    card: str


@dataclass(frozen=True, slots=True)
class Fundraise:
    """Spend the year raising money instead of buying."""

    kind: Literal["fundraise"] = field(default="fundraise", kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class Lose:
    """Give up a goal's top level to a disaster."""

    kind: Literal["lose"] = field(default="lose", kw_only=True, repr=False)
    goal: str


@dataclass(frozen=True, slots=True)
class Done:
    """Buy no more this year, or confirm the losses."""

    kind: Literal["done"] = field(default="done", kw_only=True, repr=False)


Purchase: TypeAlias = BuyLevel | BuyDrm
Move: TypeAlias = Annotated[
    BuyLevel | BuyDrm | Fundraise | Lose | Done, Field(discriminator="kind")
]
