"""A finished table's standings as a room names them: among the people, not the bots."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from riskroom.engine.match import Match
from riskroom.engine.protocol import ranks, team_seats
from riskroom.engine.record import MoveStep, StopStep

Count = Annotated[int, Field(ge=0, le=10**9)]
"""Bounded, so that any in a room's file can be printed and put in a spreadsheet."""


@dataclass(frozen=True, slots=True)
class Control:
    """From this step on, these people held the seat, and a bot played it or not."""

    step: int
    seat: int
    people: tuple[Count, ...]
    bot: bool


@dataclass(frozen=True, slots=True)
class SeatResult:
    rank: int
    seat: int
    team: int
    names: tuple[str, ...]
    """A bot has no names. A person who has since been removed has an empty one."""
    scores: dict[str, int]


@dataclass(frozen=True, slots=True)
class TeamResult:
    rank: int
    team: int
    names: tuple[str, ...]
    scores: dict[str, int]


@dataclass(frozen=True, slots=True)
class Results:
    """Best first. Allies have no ranking of seats, and rivals none of teams."""

    stopped_early: bool
    seats: tuple[SeatResult, ...]
    teams: tuple[TeamResult, ...]


def results(
    match: Match, teams: Sequence[int], control: Sequence[Control], people: Mapping[int, str]
) -> Results:
    """`teams` are the room's numbers for the match's teams, and `people` their names by id.

    House: a hall ranks the seats that people held at the end, unless a bot made most of
    their moves. Failing any, it is all that people held, and failing those, the bots'.
    """
    outcome = match.outcome()
    seats_of = dict(zip(teams, team_seats(match.seating), strict=True))
    team_of = [team for team, seats in seats_of.items() for _ in seats]
    end = len(match.steps) if match.finished else len(match.steps) + 1
    holders = {row.seat: row.people for row in control if row.step < end}
    names = {seat: tuple(people.get(id, "") for id in ids) for seat, ids in holders.items() if ids}
    bots_lead: Counter[int] = Counter()
    for step in match.steps:
        if isinstance(step, MoveStep):
            bots_lead[step.seat] += 1 if step.by == "bot" else -1
    held = sorted(names)
    ranked = [seat for seat in held if bots_lead[seat] <= 0] or held or list(match.seats)
    layout = match.game.hosting.layout
    if layout != "hall":
        ranked = list(match.seats) if layout == "rivals" else []
    seats = [
        SeatResult(rank, seat, team_of[seat], names.get(seat, ()), outcome.seats[seat].scores)
        for seat, rank in zip(ranked, ranks([outcome.seats[s].rank for s in ranked]), strict=True)
    ]
    team_results = [
        TeamResult(
            standing.rank,
            team,
            tuple(people.get(id, "") for id in _members(seats_of[team], holders)),
            standing.scores,
        )
        for team, standing in zip(teams, outcome.teams, strict=True)
        if layout != "rivals"
    ]
    return Results(
        stopped_early=bool(match.steps) and isinstance(match.steps[-1], StopStep),
        seats=tuple(sorted(seats, key=lambda each: each.rank)),
        teams=tuple(sorted(team_results, key=lambda each: each.rank)),
    )


def table_ranks(scores: Iterable[Mapping[str, int]]) -> list[int]:
    """Tables of allies rank by their first score, highest first."""
    return ranks([-next(iter(each.values())) for each in scores])


def across_tables(teams: Sequence[TeamResult]) -> tuple[TeamResult, ...]:
    """Teams of allies from several tables, best first. House: bots alone are ranked only in a
    room of bots alone.
    """
    teams = [team for team in teams if team.names] or teams
    places = table_ranks(team.scores for team in teams)
    ranked = (replace(team, rank=rank) for team, rank in zip(teams, places, strict=True))
    return tuple(sorted(ranked, key=lambda team: team.rank))


def _members(seats: Iterable[int], holders: Mapping[int, Sequence[int]]) -> Iterable[int]:
    return dict.fromkeys(person for seat in seats for person in holders.get(seat, ()))
