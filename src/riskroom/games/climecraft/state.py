"""Everything on the table, hidden or not. Views share the frozen parts."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from riskroom.authoring import Awaited, maker
from riskroom.games.climecraft.amounts import NO_SCORES, Resources, Scores
from riskroom.games.climecraft.box import (
    Character,
    City,
    ClimeCraftBox,
    Criterion,
    Effect,
)
from riskroom.games.climecraft.edition import Hazard
from riskroom.games.climecraft.hands import Appraisal, Combos, Openings
from riskroom.games.climecraft.piles import Pile

Phase: TypeAlias = Literal["setup", "intro", "forecast", "turn", "hazard", "omen", "event", "over"]
Moment: TypeAlias = Literal[
    "characters", "first", "deal", "intro", "forecast", "lesson", "draw", "refill", "hazard",
    "omen", "event", "aftermath",
]  # fmt: skip
"""The Chance or Pause that the game is at, or has last passed."""
Ending: TypeAlias = Literal["targets", "last_round"]


@dataclass(frozen=True, slots=True)
class Built:
    card: int
    hex: int | None
    round: int
    enabler: int | None
    """The card that enabled its combo, if it was played on the combo's terms."""


@dataclass(frozen=True, slots=True)
class Source:
    """One line of an income: a card's, a vision's, or with neither the basic income."""

    amount: Resources
    card: int | None = None
    vision: str | None = None


@dataclass(frozen=True, slots=True)
class Income:
    total: Resources
    sources: tuple[Source, ...]

    def plus(self, source: Source) -> "Income":
        return _income(self.total.plus(source.amount), (*self.sources, source))

    def minus(self, source: Source) -> "Income":
        rest = tuple(each for each in self.sources if each != source)
        return Income(self.total - source.amount, rest)


_income = maker(Income)


@dataclass(frozen=True, slots=True)
class Title:
    """Who holds a vision."""

    vision: str
    holder: int | None = None
    permanent: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """A seat gained a vision, or made one that it held permanent."""

    vision: str
    seat: int
    previous: int | None
    """The holder until then, who may be the same seat."""
    permanent: bool


@dataclass(frozen=True, slots=True)
class OpenOffer:
    """A standing offer, in which `seat` would hand `gives` to `to`, for `gets`."""

    id: int
    seat: int
    to: int
    gives: Resources
    gets: Resources
    payable: bool = True
    """Whether both still have what they would hand over."""


@dataclass(frozen=True, slots=True)
class Trade:
    round: int
    seat: int
    """Whose turn it was."""
    partner: int | None
    """None for the bank."""
    gave: Resources
    got: Resources


@dataclass(frozen=True, slots=True)
class Turn:
    """What a player did in their latest turn, which may still be going on."""

    round: int
    built: tuple[Built, ...] = ()
    trades: tuple[Trade, ...] = ()
    gained: tuple[Claim, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    measure: Criterion
    needed: int
    had: int


EventResult: TypeAlias = Literal["not_exposed", "protected", "hit", "missed", "rewarded"]


@dataclass(frozen=True, slots=True)
class ClauseVerdict:
    """How one clause of an event went for one player."""

    result: EventResult
    """It applied if `hit` or `rewarded`. `missed` is falling short of a reward."""
    checks: tuple[Check, ...]


@dataclass(frozen=True, slots=True)
class Impact:
    """How an event went for one player."""

    verdicts: tuple[ClauseVerdict, ...]
    """In the order of the event's clauses."""
    change: Effect
    """What really changed, losses being negative."""


@dataclass(frozen=True, slots=True)
class Aftermath:
    event: int
    round: int
    impacts: tuple[Impact, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class Toll:
    """How a hazard went for one player: their city's exposed residents, and the points lost."""

    hit: int
    protected: int
    lost: Scores


@dataclass(frozen=True, slots=True)
class Blow:
    """A hazard that has struck."""

    event: int
    round: int
    tolls: tuple[Toll, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """The hazards of the preset `planning`."""

    forecast: int | None
    """The hazard card that strikes next."""
    due: int
    """The round that it follows, unless the game ends with that."""
    to_come: tuple[int, ...]
    """The cards that the next forecast is drawn from."""
    unprotected: dict[Hazard, tuple[int, ...]]
    """The marked hexes that nothing protects, in the cities in play. Replaced, never changed."""
    blows: tuple[Blow, ...]


@dataclass(slots=True)
class Player:
    seat: int
    character: Character
    city: City
    resources: Resources
    income: Income
    """What the next turn will bring."""
    vision_points: dict[str, int]
    """Replaced, never changed: views hold it."""
    scores: Scores = NO_SCORES
    """Set by `rescore`, with the next two."""
    progress: int = 0
    """The points that count towards the targets."""
    percent: int = 0
    reached: bool = False
    """Has had all five targets in a turn of their own."""
    hand: list[int] = field(default_factory=list)
    """Oldest first."""
    drawn: int | None = None
    collected: Income | None = None
    refused: OpenOffer | None = None
    lost: tuple[Claim, ...] = ()
    built: tuple[Built, ...] = ()
    played: set[int] = field(default_factory=set)
    """The numbers of the cards in `built`."""
    combos: Combos = field(default_factory=dict)
    turn: Turn = Turn(0)

    def rescore(self, scores: Scores) -> None:
        targets = self.character.targets
        self.scores, self.progress = scores, scores.progress(targets)
        self.percent = 100 * self.progress // targets.total


@dataclass(slots=True)
class State:
    box: ClimeCraftBox
    players: list[Player]
    character_pile: Pile
    intervention_pile: Pile
    event_pile: Pile
    hazard_pile: Pile
    outlook: Outlook | None
    standing: list[int]
    """How many interventions stand on each hex."""
    used: tuple[int, ...]
    """The same, as views hold it. Remaking it from a list is quicker than changing it."""
    openings: dict[str, Openings]
    """By city."""
    hand_size: int
    """Like `bank_rate`, it is the box's, and is kept here because it is read at every move."""
    bank_rate: int
    titles: tuple[Title, ...]
    offers_left: list[int]
    """By seat, in this turn."""
    shown: list[Any]
    """For views: each seat's summary."""
    changed: set[int]
    """The seats whose summaries are out of date. Whatever touches a player must add theirs."""
    awaited: Awaited = None
    phase: Phase = "setup"
    stage: Moment = "characters"
    round: int = 0
    turn: int = 0
    """Turns begun, by anyone."""
    first: int = 0
    active: int = 0
    offers: tuple[OpenOffer, ...] = ()
    offers_made: int = 0
    aftermath: Aftermath | None = None
    final_round: bool = False
    ending: Ending | None = None
    appraised: Appraisal | None = None
    """The active player's hand, if anyone has asked since the last step."""

    def appraisal(self, player: Player) -> Appraisal:
        found = self.openings[player.city.id].appraise(player.hand, player.combos, player.resources)
        if player.seat == self.active:
            self.appraised = found
        return found
