"""The rules of Paying for Predictions, by Pablo Suarez and Janot Mendler de Suarez.

Teams bid for a forecast, then for disaster risk reduction (DRR). Then, round after round, each
player decides whether to prepare for a flood before the rain is known.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from riskroom.authoring import (
    Awaited,
    BadEdition,
    Chance,
    Decision,
    Form,
    Outcome,
    Pause,
    Seating,
    Standing,
    because,
    ranks,
    team_seats,
)
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.moves import Bid, Move, Prepare, Wait
from riskroom.games.predictions.state import (
    Auction,
    Phase,
    PrizeName,
    Result,
    Round,
    State,
    Team,
    Verdict,
)
from riskroom.games.predictions.views import view

__all__ = ["advance", "apply", "awaited", "default", "legal", "outcome", "start", "view"]

LOT_TICKETS = 1_000_000
"""Every team draws a ticket, tied or not, so that no bid changes what chance is asked for."""

_PREPARE, _WAIT = Prepare(), Wait()
_AUCTIONS: dict[Phase, PrizeName] = {"forecast_bid": "forecast", "drr_bid": "drr"}
_VERDICTS: dict[tuple[bool, bool], Verdict] = {  # by (prepared, flooded)
    (True, True): "worthy_action",
    (True, False): "acted_in_vain",
    (False, True): "failed_to_act",
    (False, False): "worthy_inaction",
}


def start(edition: PredictionsEdition, seating: Seating) -> State:
    if len(seating) < 2:
        raise BadEdition(
            because(
                "Paying for Predictions needs two teams or more", "console.fault.teams", least=2
            )
        )
    teams = [Team(seats) for seats in team_seats(seating)]
    team_of = tuple(number for number, team in enumerate(teams) for _ in team.seats)
    players = len(team_of)
    return State(
        edition, teams, team_of, [edition.beans] * players, [0] * players, Pause("intro", 0)
    )


def awaited(state: State) -> Awaited:
    return state.awaited


# What a player may do. House: a bid or choice can be changed until the last one is in.


def legal(state: State, seat: int) -> Sequence[Move | Form[Move]]:
    beans = state.beans[seat]
    if state.phase in _AUCTIONS:
        return (Form(Bid(0), {"beans": (0, beans)}),)
    return (_PREPARE, _WAIT) if beans >= state.edition.prepare_cost else (_WAIT,)


def default(state: State, seat: int) -> Move:
    return Bid(0) if state.phase in _AUCTIONS else _WAIT


def apply(state: State, seat: int, move: Move) -> Collection[int] | None:
    state.choices[seat] = move
    state.undecided.discard(seat)
    if state.undecided:
        return state.teams[state.team_of[seat]].seats
    if state.phase in _AUCTIONS:
        state.awaited = Chance(f"{_AUCTIONS[state.phase]} lots", (LOT_TICKETS,) * len(state.teams))
    else:
        state.awaited = _dice(state, "local", state.edition.local_die, len(state.beans))
    return None


# The order of play.


def advance(state: State, draws: tuple[int, ...]) -> None:
    edition = state.edition
    match state.phase:
        case "intro" | "practice_result" if state.round < edition.practice_rounds:
            _roll_under_cups(state, "practice", state.round + 1)
        case "intro" | "practice_result":
            state.beans, state.crises = _real_holdings(state)
            state.round = 0
            _ask_everyone(state, "forecast_bid")
        case "forecast_bid":
            _settle_auction(state, "forecast", edition.forecast.places(len(state.teams)), draws)
            _show(state, "forecast_result")
        case "forecast_result":
            _ask_everyone(state, "drr_bid")
        case "drr_bid":
            _settle_auction(state, "drr", edition.drr.places(len(state.teams)), draws)
            _show(state, "drr_result")
        case "result" if state.round == edition.rounds:
            state.phase, state.awaited = "over", None
        case "drr_result" | "result":
            state.round += 1
            if edition.climate_changes and state.round == edition.climate.round:
                _show(state, "climate")
            else:
                _roll_under_cups(state, "decide", state.round)
        case "climate":
            _roll_under_cups(state, "decide", state.round)
        case "practice" | "decide" if not state.choices:
            state.regional = draws
            _ask_everyone(state, state.phase)
        case "practice" | "decide":
            _settle_round(state, draws)
            _show(state, "practice_result" if state.practising else "result")


def _roll_under_cups(state: State, phase: Phase, round: int) -> None:
    state.phase, state.round = phase, round
    state.awaited = _dice(state, "regional", state.regional_sides, len(state.teams))


def _dice(state: State, rainfall: str, sides: int, count: int) -> Chance:
    prefix = "practice " if state.practising else ""
    return Chance(f"{prefix}{rainfall} {state.round}", (sides,) * count)


def _ask_everyone(state: State, phase: Phase) -> None:
    state.phase = phase
    state.undecided = set(range(len(state.beans)))
    state.awaited = Decision(phase, state.round, must=state.undecided, may=state.choices)


def _show(state: State, phase: Phase) -> None:
    state.phase, state.choices = phase, {}
    state.awaited = Pause(phase, state.round)


# Bidding. A team's bid is the sum of its members' beans. The highest teams win, and only they pay.


def _settle_auction(state: State, prize: PrizeName, places: int, tickets: Sequence[int]) -> None:
    beans = {seat: move.beans for seat, move in state.choices.items() if isinstance(move, Bid)}
    bids = [tuple([beans[seat] for seat in team.seats]) for team in state.teams]
    totals = [sum(bid) for bid in bids]
    order = sorted(range(len(totals)), key=lambda team: (-totals[team], -tickets[team]))
    cut_off = totals[order[places - 1]]
    tied = places < len(order) and totals[order[places]] == cut_off  # House: they draw lots.
    for position, number in enumerate(order):
        team, won = state.teams[number], position < places
        auction = Auction(bids[number], won, tied and totals[number] == cut_off)
        forecast, drr = (auction, None) if prize == "forecast" else (team.forecast, auction)
        state.teams[number] = Team(team.seats, forecast, drr, team.history)
        if won:
            for seat in team.seats:
                state.beans[seat] -= beans[seat]


# A round. The regional die plus a player's local die is the rain that falls on that player.


def _settle_round(state: State, local_dice: Sequence[int]) -> None:
    edition, practice, sides = state.edition, state.practising, state.regional_sides
    flood_at, prepare_cost = edition.flood_at, edition.prepare_cost
    flood_costs = {drr: edition.flood_cost_in(state.round, drr=drr) for drr in (False, True)}
    for number, (team, regional) in enumerate(zip(state.teams, state.regional, strict=True)):
        flood_cost, results = flood_costs[team.has_drr], []
        for seat in team.seats:
            prepared, local = isinstance(state.choices[seat], Prepare), local_dice[seat]
            flooded = regional + local >= flood_at
            owed = prepare_cost if prepared else flood_cost if flooded else 0
            # A player who cannot pay for a flood gives all, and has a crisis.
            crisis = state.beans[seat] < owed
            paid = state.beans[seat] if crisis else owed
            state.beans[seat] -= paid
            state.crises[seat] += crisis
            results.append(_result(local, prepared, flooded, paid, crisis))
        played = Round(state.round, practice, regional, sides, tuple(results))
        state.teams[number] = Team(team.seats, team.forecast, team.drr, (*team.history, played))
    state.regional, state.weather = (), ()


@lru_cache(maxsize=4096)
def _result(local: int, prepared: bool, flooded: bool, paid: int, crisis: bool) -> Result:
    """A hall of thousands has only a few different ones."""
    return Result(local, prepared, flooded, _VERDICTS[prepared, flooded], paid, crisis)


# Winning. The player with most beans; the team with fewest crises, then most beans.


def outcome(state: State) -> Outcome:
    beans, crises = _real_holdings(state)
    spans = [slice(team.seats.start, team.seats.stop) for team in state.teams]
    team_beans, team_crises = ([sum(each[span]) for span in spans] for each in (beans, crises))
    team_order = [(c, -b) for c, b in zip(team_crises, team_beans, strict=True)]
    forecasts = [int(team.has_forecast) for team in state.teams]
    drr = [int(team.has_drr) for team in state.teams]
    standing = cache(_standing)  # Those who stand alike share one.
    return Outcome.of(
        list(map(standing, ranks([-held for held in beans]), beans, crises)),
        list(map(standing, ranks(team_order), team_beans, team_crises, forecasts, drr)),
    )


def _standing(rank: int, *scores: int) -> Standing:
    return Standing(rank, dict(zip(("beans", "crises", "forecast", "drr"), scores, strict=False)))


def _real_holdings(state: State) -> tuple[list[int], list[int]]:
    """Everyone's beans and crises. House: practice rounds do not count."""
    if state.practising:
        return [state.edition.beans] * len(state.beans), [0] * len(state.beans)
    return state.beans, state.crises
