"""Where a game of Magnitude stands. The frozen parts go into views as they are."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from riskroom.games.magnitude.box import MagnitudeBox
from riskroom.games.magnitude.moves import Purchase

Phase: TypeAlias = Literal[
    "nation", "initiative", "intro", "invest", "brace", "draw", "disaster", "losses", "over"
]


@dataclass(frozen=True, slots=True)
class Budget:
    """How a minister's money for the year came about: the first four lines, less `withheld`."""

    savings: int
    base: int
    priorities: int
    initiative: int
    withheld: int = 0
    """What a disaster took from those lines."""
    returned: int = 0
    """Last year's money above the savings cap."""

    @property
    def total(self) -> int:
        return self.savings + self.base + self.priorities + self.initiative - self.withheld


@dataclass(frozen=True, slots=True)
class Ministry:
    money: int
    budget: Budget
    bought: tuple[Purchase, ...] = ()
    """This year."""
    status: Literal["deciding", "done", "fundraised"] = "deciding"


@dataclass(frozen=True, slots=True)
class Strike:
    """What one disaster card did to the nation."""

    year: int
    card: str
    hit: bool
    cards: int
    """MDG cards held when it came."""
    protection: int
    """DRM cards held."""
    at_risk: int = 0
    table_loss: int = 0
    effect: Literal["none", "guarded", "suffered"] = "none"
    """`none` if it missed, or its special effect had nothing to act on."""
    lost: int = 0
    """MDG cards, the special effect's included."""
    saved: int = 0
    """How many more it would have taken from the same nation with no DRM."""
    losses: tuple[str, ...] = ()
    """The goals that have lost a level so far, a special effect's first."""


@dataclass(slots=True)
class State:
    box: MagnitudeBox
    phase: Phase
    nation: str | None
    ministries: list[Ministry]
    levels: dict[str, int]
    year: int = 0
    marker: int = 0
    """MDG cards held as the year began."""
    drm: tuple[str, ...] = ()
    deciding: set[int] = field(default_factory=set)
    last_to_finish: int = 0
    strikes: tuple[Strike, ...] = ()
    initiatives: tuple[str, ...] = ()
    """Those turned up so far, for years 2, 3 and so on."""
    progress: int = 0
    """Towards this year's initiative, as the year began."""
    scores: tuple[int, ...] = ()
    """At the end of each year so far."""

    @property
    def cards(self) -> int:
        return sum(self.levels.values())

    @property
    def score(self) -> int:
        points = self.box.level_points
        return sum([points[level] for level in self.levels.values()])

    @property
    def to_lose(self) -> int:
        return self.strikes[-1].lost - len(self.strikes[-1].losses) if self.strikes else 0
