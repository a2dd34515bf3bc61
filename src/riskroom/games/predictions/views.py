"""What each player, and the room at large, may know."""

from dataclasses import dataclass
from typing import TypeAlias

from riskroom.authoring import quick
from riskroom.games.predictions.edition import Odds, PredictionsEdition, RealPlace
from riskroom.games.predictions.moves import Bid, Move
from riskroom.games.predictions.place import LikeYear, counted, halves, is_what_if, like_years
from riskroom.games.predictions.state import Auction, Phase, Round, State, Team


@quick
@dataclass(frozen=True, slots=True)
class ClimateChange:
    round: int
    sides_before: int
    sides: int
    odds_before: Odds
    odds: Odds


@dataclass(frozen=True, slots=True)
class RecordRise:
    """The share of years that reached the danger level, before and since."""

    since: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class PlaceTerms:
    name: str
    unit: str
    """With the space that goes before it."""
    danger: float
    events: int
    years: int
    low: float
    high: float
    """The yearly odds that the record leaves open."""
    like: tuple[LikeYear, ...]
    """By the dice's sum, from 2. The last stands for any higher sum too."""
    rise: RecordRise | None
    """Once the later die is known, if the record bears it out. Otherwise it is a what-if."""


@quick
@dataclass(frozen=True, slots=True)
class Terms:
    """The rules as players have been told them so far."""

    teams: int
    rounds: int
    practice_rounds: int
    starting_beans: int
    regional_sides: int
    local_sides: int
    flood_at: int
    odds: Odds
    """Without a forecast, with the regional die now in use."""
    prepare_cost: int
    flood_cost: int
    forecast_places: int
    drr_places: int
    drr_flood_cost: int
    drr_from_round: int
    climate: ClimateChange | None
    """None if the climate never changes, and while its change is still a surprise."""
    place: PlaceTerms | None = None


@quick
@dataclass(slots=True)
class Member:
    seat: int
    beans: int
    crises: int
    decided: bool
    choice: Move | None
    """Your own unsettled move. A teammate's only where choices are open, and never their bid."""


@quick
@dataclass(slots=True)
class PlayerView:
    phase: Phase
    round: int
    terms: Terms
    seat: int
    beans: int
    crises: int
    has_forecast: bool
    has_drr: bool
    forecast: int | None
    """The regional die, for a team with the forecast, while the round is open."""
    odds: Odds
    flood_cost: int
    """What a flood would cost this player this round, unprepared."""
    members: tuple[Member, ...]
    """The whole team in seat order, as are the bids of an Auction and the results of a Round."""
    forecast_auction: Auction | None
    drr_auction: Auction | None
    history: tuple[Round, ...]


@quick
@dataclass(frozen=True, slots=True)
class Weather:
    """The rain on one team. It says nothing of what anyone chose or paid."""

    regional: int
    local: tuple[int, ...]
    flooded: tuple[bool, ...]


@dataclass(slots=True)
class PublicView:
    phase: Phase
    round: int
    terms: Terms
    weather: tuple[Weather, ...]
    """Team by team, while a round's result is on show."""


View: TypeAlias = PlayerView | PublicView


def view(state: State, seat: int | None) -> View:
    return _public_view(state) if seat is None else _player_view(state, seat)


def _player_view(state: State, seat: int) -> PlayerView:
    edition, number = state.edition, state.team_of[seat]
    team = state.teams[number]
    has_forecast, has_drr = team.has_forecast, team.has_drr
    forecast = state.regional[number] if has_forecast and state.regional else None
    terms = _terms(state)
    return PlayerView(
        phase=state.phase,
        round=state.round,
        terms=terms,
        seat=seat,
        beans=state.beans[seat],
        crises=state.crises[seat],
        has_forecast=has_forecast,
        has_drr=has_drr,
        forecast=forecast,
        odds=terms.odds if forecast is None else edition.odds(terms.regional_sides, forecast),
        flood_cost=edition.flood_cost_in(state.round, drr=has_drr),
        members=tuple([_member(state, member, seat) for member in team.seats]),
        forecast_auction=team.forecast,
        drr_auction=team.drr,
        history=team.history,
    )


def _member(state: State, seat: int, viewer: int) -> Member:
    choice = state.choices.get(seat)
    shown = seat == viewer or (state.edition.open_choices and not isinstance(choice, Bid))
    return Member(
        seat, state.beans[seat], state.crises[seat], choice is not None, choice if shown else None
    )


def _public_view(state: State) -> PublicView:
    revealed = state.phase in ("practice_result", "result")
    if revealed and not state.weather:
        state.weather = tuple(map(_weather, state.teams))
    return PublicView(
        phase=state.phase,
        round=state.round,
        terms=_terms(state),
        weather=state.weather if revealed else (),
    )


def _weather(team: Team) -> Weather:
    last = team.history[-1]
    return Weather(
        last.regional,
        tuple([result.local for result in last.results]),
        tuple([result.flooded for result in last.results]),
    )


def _terms(state: State) -> Terms:
    sides = state.regional_sides
    if sides not in state.told:
        state.told[sides] = _terms_with(state, sides)
    terms: Terms = state.told[sides]
    return terms


def _terms_with(state: State, sides: int) -> Terms:
    edition, teams = state.edition, len(state.teams)
    climate, before = edition.climate, edition.regional_die
    change = None
    if edition.climate_changes and (not climate.surprise or sides != before):
        change = ClimateChange(
            climate.round, before, climate.die, edition.odds(before), edition.odds(climate.die)
        )
    return Terms(
        teams=teams,
        rounds=edition.rounds,
        practice_rounds=edition.practice_rounds,
        starting_beans=edition.beans,
        regional_sides=sides,
        local_sides=edition.local_die,
        flood_at=edition.flood_at,
        odds=edition.odds(sides),
        prepare_cost=edition.prepare_cost,
        flood_cost=edition.flood_cost,
        forecast_places=edition.forecast.places(teams),
        drr_places=edition.drr.places(teams),
        drr_flood_cost=edition.drr.flood_cost,
        drr_from_round=edition.drr.from_round,
        climate=change,
        place=_place(edition, edition.place, told=bool(change)) if edition.place else None,
    )


def _place(edition: PredictionsEdition, place: RealPlace, *, told: bool) -> PlaceTerms:
    count, rise = counted(place), None
    if told and not is_what_if(edition):
        earlier, later = halves(place)
        rise = RecordRise(later[0], counted(place, earlier).share, counted(place, later).share)
    record = place.name, place.spaced_unit, place.danger, count.events, count.years
    return PlaceTerms(*record, *count.likely, like_years(edition, place), rise)
