"""What each player, and the room at large, may know. Only hands and discards are secret."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from riskroom.games.climecraft.amounts import Resources, Scores
from riskroom.games.climecraft.box import ClimeCraftBox, Terms
from riskroom.games.climecraft.moves import Bank
from riskroom.games.climecraft.state import (
    Aftermath,
    Built,
    Claim,
    Ending,
    Income,
    Phase,
    Player,
    Proposal,
    State,
    Title,
    Turn,
)
from riskroom.games.climecraft.trading import make_up
from riskroom.games.climecraft.winning import is_final_round, outcome


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class HandCard:
    """A card as it would play now, were it its holder's turn."""

    number: int
    terms: Terms
    """After its combo, if that is active."""
    enabler: int | None
    """The played card that makes its combo active."""
    enabler_in_hand: int | None
    """A card in the same hand that would, if played first."""
    sites: tuple[int, ...]
    obstacle: Literal["no_site", "resources"] | None
    short: Resources
    bank_trades: tuple[Bank, ...]
    """Trades that would make it playable. Empty if it is already, or if none would."""


@dataclass(frozen=True, slots=True)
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
    offers: tuple[Proposal, ...]
    aftermath: Aftermath | None
    """The latest event."""
    ending: Ending | None
    winners: tuple[int, ...]
    """Empty until the rules end the game."""


@dataclass(frozen=True, slots=True)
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
    refused: Proposal | None
    """Their latest offer of this turn, if it was declined."""
    lost: tuple[Claim, ...]
    """Visions that others have taken from them since their last turn ended."""

    @property
    def me(self) -> Summary:
        return self.players[self.seat]


View: TypeAlias = PlayerView | PublicView


def view(state: State, seat: int | None) -> View:
    public = (
        state.box,
        state.phase,
        state.round,
        state.turn,
        state.active,
        state.first,
        is_final_round(state),
        tuple([_summary(state, player) for player in state.players]),
        state.titles,
        state.used,
        state.offers,
        state.aftermath,
        state.ending,
        outcome(state).winners if state.ending else (),
    )
    if seat is None:
        return PublicView(*public)
    player = state.players[seat]
    return PlayerView(
        *public,
        seat=seat,
        collected=player.collected,
        drawn=player.drawn,
        hand=tuple([_hand_card(state, player, number) for number in player.hand]),
        must_discard=max(0, len(player.hand) - state.box.hand_size),
        offers_left=state.offers_left[seat],
        refused=player.refused,
        lost=player.lost,
    )


def _summary(state: State, player: Player) -> Summary:
    """Made again only for a player who has changed. What they build changes their `turn`."""
    character, hand_size = player.character, len(player.hand)
    basis = (player.resources, player.scores, player.turn, player.income, hand_size, character)
    shown = state.shown.get(player.seat)
    if shown is None or shown[0] != basis:
        progress = player.progress
        fresh = Summary(
            seat=player.seat,
            character=character.id,
            city=player.city.id,
            resources=player.resources,
            scores=player.scores,
            targets=character.targets,
            progress=progress,
            percent=100 * progress // character.targets.total,
            reached=player.reached,
            hand_size=hand_size,
            built=player.built,
            vision_points=player.vision_points,
            income=player.income.total,
            latest_turn=player.turn,
        )
        shown = state.shown[player.seat] = basis, fresh
    summary: Summary = shown[1]
    return summary


def _hand_card(state: State, player: Player, number: int) -> HandCard:
    card, sites = state.box.cards[number], state.sites[player.city.id][number]
    terms, enabler = card.terms_after(player.played)
    in_hand = None
    if card.combo and enabler is None:
        others = list(player.hand)
        others.remove(number)
        in_hand = card.terms_after(others)[1]
    held, cost = player.resources, terms.cost
    short, trades = make_up(
        state.box.bank_rate,
        held.money - cost.money,
        held.materials - cost.materials,
        held.energy - cost.energy,
    )
    if card.needs_site and not sites:
        return HandCard(number, terms, enabler, in_hand, sites, "no_site", short, ())
    return HandCard(
        number, terms, enabler, in_hand, sites, "resources" if short.total else None, short, trades
    )
