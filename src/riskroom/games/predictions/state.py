"""Everything on the table, hidden or not."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from riskroom.authoring import Awaited, quick
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.moves import Move

Phase: TypeAlias = Literal[
    "intro",
    "practice",
    "practice_result",
    "forecast_bid",
    "forecast_result",
    "drr_bid",
    "drr_result",
    "climate",
    "decide",
    "result",
    "over",
]
PrizeName: TypeAlias = Literal["forecast", "drr"]
Verdict: TypeAlias = Literal["worthy_action", "acted_in_vain", "failed_to_act", "worthy_inaction"]


@quick
@dataclass(frozen=True, slots=True)
class Auction:
    """How a settled auction went for one team."""

    bids: tuple[int, ...]
    won: bool
    by_lot: bool
    """The team was tied at the cut-off, and lots settled it."""


@quick
@dataclass(frozen=True, slots=True)
class Result:
    """How a round went for one player."""

    local: int
    prepared: bool
    flooded: bool
    verdict: Verdict
    paid: int
    crisis: bool


@quick
@dataclass(frozen=True, slots=True)
class Round:
    """How a round went for one team."""

    round: int
    practice: bool
    regional: int
    regional_sides: int
    results: tuple[Result, ...]


@quick
@dataclass(frozen=True, slots=True)
class Team:
    """Replaced, never changed, so that a copy of a large hall shares its teams."""

    seats: range
    forecast: Auction | None = None
    drr: Auction | None = None
    history: tuple[Round, ...] = ()

    @property
    def has_forecast(self) -> bool:
        return self.forecast is not None and self.forecast.won

    @property
    def has_drr(self) -> bool:
        return self.drr is not None and self.drr.won


@dataclass(slots=True)
class State:
    edition: PredictionsEdition
    teams: list[Team]
    team_of: tuple[int, ...]
    """By seat, like `beans` and `crises`."""
    beans: list[int]
    crises: list[int]
    awaited: Awaited
    phase: Phase = "intro"
    round: int = 0
    regional: tuple[int, ...] = ()
    """By team, the dice under the cups, until the round is settled."""
    choices: dict[int, Move] = field(default_factory=dict)
    """Sealed bids, or this round's decisions, not yet settled."""
    undecided: set[int] = field(default_factory=set)
    told: dict[int, Any] = field(default_factory=dict)
    """For views: the terms, by the sides of the regional die in use."""
    weather: tuple[Any, ...] = ()
    """For views: the last round's rain, once an onlooker has asked."""

    @property
    def practising(self) -> bool:
        return self.phase in ("practice", "practice_result")

    @property
    def regional_sides(self) -> int:
        return self.edition.regional_sides(0 if self.practising else self.round)
