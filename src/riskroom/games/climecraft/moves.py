"""What a player can do."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from riskroom.games.climecraft.amounts import Resource


@dataclass(frozen=True, slots=True)
class Build:
    """Play an intervention from your hand on a hex of your city, or on none if it is general."""

    kind: Literal["build"] = field(default="build", kw_only=True, repr=False)
    card: StrictInt
    hex: StrictInt | None = None


@dataclass(frozen=True, slots=True)
class Bank:
    """Give the bank its rate in one resource, for one of another."""

    kind: Literal["bank"] = field(default="bank", kw_only=True, repr=False)
    give: Resource
    get: Resource


@dataclass(frozen=True, slots=True)
class Offer:
    """Propose a trade to a seat: you receive the positive amounts, and give the negative ones."""

    kind: Literal["offer"] = field(default="offer", kw_only=True, repr=False)
    to: StrictInt
    money: StrictInt = 0
    materials: StrictInt = 0
    energy: StrictInt = 0


@dataclass(frozen=True, slots=True)
class Accept:
    """Make the trade that was offered to you."""

    kind: Literal["accept"] = field(default="accept", kw_only=True, repr=False)
    offer: StrictInt


@dataclass(frozen=True, slots=True)
class Decline:
    """Turn down an offer, or withdraw your own."""

    kind: Literal["decline"] = field(default="decline", kw_only=True, repr=False)
    offer: StrictInt


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Discard these cards, given in any order, and refill your hand."""

    kind: Literal["end_turn"] = field(default="end_turn", kw_only=True, repr=False)
    discard: tuple[StrictInt, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "discard", tuple(sorted(self.discard)))


Move: TypeAlias = Annotated[
    Build | Bank | Offer | Accept | Decline | EndTurn, Field(discriminator="kind")
]
