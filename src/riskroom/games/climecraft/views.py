"""What each player, and the room at large, may know. Only hands and discards are secret."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from pydantic import Field

from riskroom.games.climecraft.amounts import Resources, Scores
from riskroom.games.climecraft.box import ClimeCraftBox
from riskroom.games.climecraft.hands import HandCard
from riskroom.games.climecraft.state import (
    Aftermath,
    Built,
    Claim,
    Ending,
    Income,
    OpenOffer,
    Outlook,
    Phase,
    Player,
    State,
    Title,
    Turn,
)
from riskroom.games.climecraft.winning import outcome

# These are not frozen, which would make them several times slower to build. Rules never read them.


@dataclass(slots=True)
class Summary:
    """What everyone can see of a player."""

    seat: int
    character: str
    city: str
    resources: Resources
    scores: Scores
    targets: Scores
    progress: int
    """The points that count towards the targets."""
    percent: int
    """That share of the targets, rounded down."""
    reached: bool
    """Has had all five targets in a turn of their own."""
    hand_size: int
    built: tuple[Built, ...]
    vision_points: dict[str, int]
    income: Resources
    """What their next turn will bring."""
    latest_turn: Turn
    """Of round 0 until they have had one."""


@dataclass(slots=True)
class PublicView:
    box: Annotated[ClimeCraftBox, Field(exclude=True)] = field(repr=False, compare=False)
    phase: Phase
    round: int
    turn: int
    active: int
    """Whose turn it is, or was last. Before the first turn, the first player."""
    first: int
    final_round: bool
    players: tuple[Summary, ...]
    titles: tuple[Title, ...]
    """Who holds each vision, in the box's order."""
    used: tuple[int, ...]
    """How many interventions stand on each hex."""
    offers: tuple[OpenOffer, ...]
    aftermath: Aftermath | None
    """The latest event."""
    ending: Ending | None
    winners: tuple[int, ...]
    """Empty until the rules end the game."""
    outlook: Outlook | None = field(default=None, kw_only=True)
    """Only in the preset `planning`."""


@dataclass(slots=True)
class PlayerView(PublicView):
    seat: int
    collected: Income | None
    """At the start of their latest turn."""
    drawn: int | None
    """The card that opened their turn, while it lasts."""
    hand: tuple[HandCard, ...]
    """Oldest first."""
    must_discard: int
    """How many cards they hold over the limit."""
    offers_left: int
    refused: OpenOffer | None
    """Their latest offer of this turn, if it was declined."""
    lost: tuple[Claim, ...]
    """Visions that others have taken from them since their last turn ended."""

    @property
    def me(self) -> Summary:
        return self.players[self.seat]


View: TypeAlias = PlayerView | PublicView

_blank = object.__new__
"""Filling in a blank is quicker than handing a constructor this many fields."""


def view(state: State, seat: int | None) -> View:
    while state.changed:
        changed = state.changed.pop()
        state.shown[changed] = _summary(state.players[changed])
    seen: View = _blank(PublicView) if seat is None else _blank(PlayerView)
    seen.box = state.box
    seen.phase = state.phase
    seen.round = state.round
    seen.turn = state.turn
    seen.active = state.active
    seen.first = state.first
    seen.final_round = state.final_round
    seen.players = tuple(state.shown)
    seen.titles = state.titles
    seen.used = state.used
    seen.offers = state.offers
    seen.aftermath = state.aftermath
    seen.ending = state.ending
    seen.winners = outcome(state).winners if state.ending else ()
    seen.outlook = state.outlook
    if seat is not None:
        assert isinstance(seen, PlayerView)
        player = state.players[seat]
        over_limit = len(player.hand) - state.hand_size
        seen.seat = seat
        seen.collected = player.collected
        seen.drawn = player.drawn
        seen.hand, _, _ = state.appraisal(player)
        seen.must_discard = over_limit if over_limit > 0 else 0
        seen.offers_left = state.offers_left[seat]
        seen.refused = player.refused
        seen.lost = player.lost
    return seen


def _summary(player: Player) -> Summary:
    seen = _blank(Summary)
    seen.seat = player.seat
    seen.character = player.character.id
    seen.city = player.city.id
    seen.resources = player.resources
    seen.scores = player.scores
    seen.targets = player.character.targets
    seen.progress = player.progress
    seen.percent = player.percent
    seen.reached = player.reached
    seen.hand_size = len(player.hand)
    seen.built = player.built
    seen.vision_points = player.vision_points
    seen.income = player.income.total
    seen.latest_turn = player.turn
    return seen
