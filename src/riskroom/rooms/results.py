"""A finished table's standings as a room names them: among the people, not the bots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from riskroom.engine.match import Match
from riskroom.engine.protocol import ranks, team_seats
from riskroom.engine.record import StopStep


@dataclass(frozen=True, slots=True)
class SeatResult:
    rank: int
    seat: int
    team: int
    names: tuple[str, ...]
    """Empty for a bot. Bots are ranked only at a table with no people."""
    scores: dict[str, int]


@dataclass(frozen=True, slots=True)
class TeamResult:
    rank: int
    team: int
    names: tuple[str, ...]
    scores: dict[str, int]


@dataclass(frozen=True, slots=True)
class Results:
    """Best first."""

    stopped_early: bool
    seats: tuple[SeatResult, ...]
    teams: tuple[TeamResult, ...]


def results(match: Match, teams: Sequence[int], names: Mapping[int, tuple[str, ...]]) -> Results:
    """`teams` are the room's numbers for the match's teams; `names` are by seat."""
    outcome = match.outcome()
    seats_of = dict(zip(teams, team_seats(match.seating), strict=True))
    team_of = [team for team, seats in seats_of.items() for _ in seats]
    ranked = sorted(names) or list(match.seats)
    seats = [
        SeatResult(rank, seat, team_of[seat], names.get(seat, ()), outcome.seats[seat].scores)
        for seat, rank in zip(ranked, ranks([outcome.seats[s].rank for s in ranked]), strict=True)
    ]
    team_results = [
        TeamResult(
            standing.rank,
            team,
            tuple(name for seat in seats_of[team] for name in names.get(seat, ())),
            standing.scores,
        )
        for team, standing in zip(teams, outcome.teams, strict=True)
    ]
    return Results(
        stopped_early=bool(match.steps) and isinstance(match.steps[-1], StopStep),
        seats=tuple(sorted(seats, key=lambda each: each.rank)),
        teams=tuple(sorted(team_results, key=lambda each: each.rank)),
    )
