"""The rules of ClimeCraft, the UCCRN_edu Climate-Resilient City game.

Players take turns to collect resources, trade, and play interventions in their cities. Each races
to their character's five targets, while events test what they have built. This is the order of
play; `hands`, `building`, `trading`, `events` and `winning` have the detail. The house
preset `planning` adds the rules in `hazards`.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, compress

from riskroom.authoring import (
    Awaited,
    BadEdition,
    Chance,
    Decision,
    Form,
    Pause,
    Seating,
    because,
    maker,
)
from riskroom.games.climecraft import building, events, hazards, trading
from riskroom.games.climecraft.edition import PLAYERS, ClimeCraftEdition
from riskroom.games.climecraft.hands import first_openings
from riskroom.games.climecraft.moves import Accept, Bank, Build, Decline, EndTurn, Move, Offer
from riskroom.games.climecraft.packing import box_of
from riskroom.games.climecraft.piles import Pile
from riskroom.games.climecraft.state import (
    Income,
    Moment,
    Phase,
    Player,
    Source,
    State,
    Title,
    Turn,
)
from riskroom.games.climecraft.views import view
from riskroom.games.climecraft.winning import outcome

__all__ = ["advance", "apply", "awaited", "default", "legal", "outcome", "start", "view"]

_chance, _pause, _turn = maker(Chance), maker(Pause), maker(Turn)


# Setting up. House: with more players than cities or characters, these repeat.


def start(edition: ClimeCraftEdition, seating: Seating) -> State:
    if len(seating) != 1 or seating[0] not in PLAYERS:
        raise BadEdition(
            because(
                f"ClimeCraft is played at one table of {PLAYERS[0]} to {PLAYERS[-1]}",
                "console.fault.team_size",
                least=PLAYERS[0],
                most=PLAYERS[-1],
            )
        )
    box, seats = box_of(edition), range(seating[0])
    income, no_points = Income(box.income, (Source(box.income),)), {v.id: 0 for v in box.visions}
    players = [
        Player(
            seat,
            character=box.characters[0],  # Until characters are dealt, which is the first step.
            city=box.cities[seat % len(box.cities)],
            resources=box.start,
            income=income,
            vision_points=no_points,
        )
        for seat in seats
    ]
    cities = {player.city.id for player in players}
    state = State(
        box,
        players,
        character_pile=Pile(range(len(box.characters))),
        intervention_pile=Pile(box.deck),
        event_pile=Pile(box.event_deck),
        hazard_pile=Pile(box.hazards_in(cities)),
        outlook=hazards.first_outlook(box, cities),
        standing=[0] * len(box.hexes),
        used=(0,) * len(box.hexes),
        openings=first_openings(box),
        hand_size=box.hand_size,
        bank_rate=box.bank_rate,
        titles=tuple(Title(vision.id) for vision in box.visions),
        offers_left=[0] * len(seats),
        shown=[None] * len(seats),
        changed=set(seats),
    )
    state.awaited = Chance("characters", state.character_pile.sides(len(seats)))
    return state


def awaited(state: State) -> Awaited:
    return state.awaited


# The order of play.


def advance(state: State, draws: tuple[int, ...]) -> None:
    box, players, pile = state.box, state.players, state.intervention_pile
    state.appraised = None
    state.changed.add(state.active)
    match state.stage:
        case "characters":
            for player, index in zip(players, state.character_pile.take(draws), strict=True):
                player.character = box.characters[index]
                state.changed.add(player.seat)
            state.stage, state.awaited = "first", Chance("first player", (len(players),))
        case "first":
            state.first = state.active = draws[0] - 1
            cards = len(players) * box.hand_size
            state.stage, state.awaited = "deal", Chance("deal", pile.sides(cards))
        case "deal":
            dealt = pile.take(draws)
            for player in players:
                player.hand = dealt[player.seat :: len(players)]
                state.changed.add(player.seat)
            _show(state, "intro", "intro")
        case "intro" | "aftermath":
            _next_turn(state)
        case "forecast":
            hazards.forecast(state, draws)
            if state.turn:
                _begin_turn(state)
            else:
                _show(state, "forecast", "lesson")  # The first is when the house rules are taught.
        case "lesson":
            _begin_turn(state)
        case "draw":
            player = players[state.active]
            [player.drawn] = pile.take(draws)
            player.hand.append(player.drawn)
            state.offers_left = [box.offers_per_turn] * len(players)
            _ask(state)
        case "refill":
            players[state.active].hand += pile.take(draws)
            _after_turn(state)
        case "hazard":
            _event_or_turn(state)
        case "omen":
            state.event_pile.restock()
            faces = tuple(map(str, state.event_pile.left))
            when = state.round if box.events_after == "round" else state.turn
            state.stage, state.awaited = "event", Chance(f"event {when}", (len(faces),), faces)
        case "event":
            [number] = state.event_pile.take(draws)
            events.strike(state, next(each for each in box.events if each.number == number))
            _show(state, "event", "aftermath")


def _show(state: State, phase: Phase, stage: Moment) -> None:
    state.phase, state.stage, state.awaited = phase, stage, _pause(phase, state.round)


# A turn opens with income and one card. In `planning`, a hazard must first be forecast.


def _next_turn(state: State) -> None:
    if state.outlook and not state.outlook.forecast:
        purpose, sides = f"forecast {state.round + 1}", state.hazard_pile.sides(1)
        state.stage, state.awaited = "forecast", Chance(purpose, sides)
    else:
        _begin_turn(state)


def _begin_turn(state: State) -> None:
    rounds_played, place = divmod(state.turn, len(state.players))
    state.phase, state.round, state.turn = "turn", rounds_played + 1, state.turn + 1
    state.final_round |= state.round == state.box.last_round
    state.active = (state.first + place) % len(state.players)
    player = state.players[state.active]
    state.changed.add(state.active)
    player.resources = player.resources.plus(player.income.total)
    player.collected, player.turn = player.income, _turn(state.round)
    _check_targets(state, player)  # An event may have lifted them there.
    if not state.ending:
        _draw(state, "draw", 1)


def _draw(state: State, stage: Moment, count: int) -> None:
    purpose = _purpose(stage, state.active, state.round)
    state.stage, state.awaited = stage, _chance(purpose, state.intervention_pile.sides(count))


@cache
def _purpose(stage: Moment, seat: int, round: int) -> str:
    return f"{stage} for seat {seat} in round {round}"


# The player then trades and builds, in any order. The others may only trade with them.


def _ask(state: State) -> None:
    may, asked = {*compress(range(len(state.players)), state.offers_left)}, set()
    for offer in state.offers:
        may |= {offer.seat, offer.to}
        asked.add(offer.to)
    may.discard(state.active)
    state.awaited = Decision("turn", state.round, {state.active}, may, state.turn, asked)


def legal(state: State, seat: int) -> Sequence[Move | Form[Move]]:
    player = state.players[seat]
    moves: list[Move | Form[Move]] = [*trading.answers(state, seat)] if state.offers else []
    if seat == state.active:
        _, builds, without_site = state.appraised or state.appraisal(player)
        moves += _ways_to_end(state, player, without_site)
        for of_one_card in builds.values():
            moves += of_one_card
        moves += trading.bank_trades(state, player)
    moves += trading.offer_forms(state, player)
    return tuple(moves)


def apply(state: State, seat: int, move: Move) -> None:
    player = state.players[seat]
    state.appraised = None
    state.changed.add(state.active)
    match move:
        case Build():
            building.build(state, player, move)
            _check_targets(state, player)
        case EndTurn():
            _end_turn(state, player, move.discard)
        case Bank():
            trading.trade_with_bank(state, move)
        case Offer():
            trading.propose(state, seat, move)
            _ask(state)
        case Accept() | Decline():
            trading.answer(state, seat, move)
            _ask(state)
    if state.offers:
        trading.review_offers(state)


# A turn ends by discarding or drawing to a full hand. House: cards with no site may be replaced.


def _ways_to_end(state: State, player: Player, without_site: tuple[int, ...]) -> Sequence[EndTurn]:
    endings = _discards(without_site) if without_site else _KEEPING_ALL
    if len(player.hand) > state.hand_size:
        endings = endings[1:]  # At least one card must go, and it may be of any kind.
        for card in dict.fromkeys(player.hand):
            if card not in without_site:
                endings += _discards(without_site, card)
    return endings


_ending = lru_cache(maxsize=4096)(EndTurn)
_KEEPING_ALL = (EndTurn(),)


@lru_cache(maxsize=1024)
def _discards(any_of: tuple[int, ...], *all_of: int) -> tuple[EndTurn, ...]:
    """Each way to discard all of some cards, with any of some others. Keeping those is first."""
    spare = [cards for count in range(len(any_of) + 1) for cards in combinations(any_of, count)]
    return tuple(map(_ending, dict.fromkeys(tuple(sorted(all_of + cards)) for cards in spare)))


def default(state: State, seat: int) -> Move:
    """House: discard the cards with no site, or else the newest if the hand is too large."""
    player = state.players[seat]
    _, _, without_site = state.appraisal(player)
    return EndTurn(without_site or tuple(player.hand[state.box.hand_size :]))


def _end_turn(state: State, player: Player, discard: tuple[int, ...]) -> None:
    _close_trading(state)
    player.drawn, player.lost = None, ()
    for card in discard:
        player.hand.remove(card)
        state.intervention_pile.discard(card)
    if missing := state.hand_size - len(player.hand):
        _draw(state, "refill", missing)
    else:
        _after_turn(state)


def _close_trading(state: State) -> None:
    state.offers, state.offers_left = (), [0] * len(state.players)
    for player in state.players:
        player.refused = None


# An event follows every round but the first, or in some editions every turn but the first.
# In `planning`, the hazard that was forecast strikes before it. Neither follows the final round.


def _after_turn(state: State) -> None:
    round_over = state.turn % len(state.players) == 0
    if round_over and state.final_round:
        _end_game(state)
    elif round_over and state.outlook and state.outlook.due == state.round:
        hazards.strike(state)
        _show(state, "hazard", "hazard")
    else:
        _event_or_turn(state)


def _event_or_turn(state: State) -> None:
    if state.box.events_after == "round":
        due = state.turn % len(state.players) == 0 and state.round > 1
    else:
        due = state.turn > 1
    if due and state.box.event_deck:
        _show(state, "omen", "omen")
    else:
        _next_turn(state)


# A player wins by having all five targets in their own turn. House: an edition may finish the
# round first, and has a last round.


def _check_targets(state: State, player: Player) -> None:
    if player.percent == 100:
        player.reached = state.final_round = True
        if not state.box.finish_round:
            _end_game(state)


def _end_game(state: State) -> None:
    _close_trading(state)
    state.ending = "targets" if any(player.reached for player in state.players) else "last_round"
    state.phase, state.awaited = "over", None
