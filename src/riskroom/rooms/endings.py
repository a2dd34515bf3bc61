"""What screens are told about tables that have finished."""

from dataclasses import replace
from functools import cached_property

from riskroom.engine.protocol import Outcome
from riskroom.rooms import views
from riskroom.rooms.results import Results, TeamResult, across_tables, results
from riskroom.rooms.room import Room
from riskroom.rooms.table import Table

PODIUM_ROWS = 12


def contenders(room: Room) -> list[Table]:
    """The tables of allies that are ranked: see `across_tables`."""
    return [table for table in room.tables if any(table.holders)] or room.tables


class Endings:
    """For a room at one moment. Each table's results are worked out once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._results: dict[int, Results] = {}
        self._finals: dict[int, _Final] = {}

    def podium(self, table: Table) -> views.Podium:
        return self._final(table).podium

    def of_seat(self, table: Table, seat: int) -> views.Ending:
        final = self._final(table)
        standing = final.outcome.seats[seat]
        overall = standing.rank, len(final.outcome.seats)
        team = final.teams.get(table.team_of[seat])
        return views.Ending(final.podium, final.ranks.get(seat), overall, standing.scores, team)

    def _own_results(self, table: Table) -> Results:
        if table.number not in self._results:
            names = self._room.directory.names
            found = results(table.match, list(table.teams), table.control, names)
            self._results[table.number] = found
        return self._results[table.number]

    @cached_property
    def _allied_teams(self) -> tuple[TeamResult, ...]:
        finished = (table for table in self._room.tables if table.match.finished)
        return across_tables([self._own_results(table).teams[0] for table in finished])

    def _final(self, table: Table) -> "_Final":
        if table.number not in self._finals:
            found, playing = self._own_results(table), 0
            if self._room.game.hosting.layout == "allies":
                found = replace(found, teams=self._allied_teams)
                playing = sum(not each.match.finished for each in contenders(self._room))
            self._finals[table.number] = _Final(found, table.match.outcome(), playing)
        return self._finals[table.number]


class _Final:
    def __init__(self, found: Results, outcome: Outcome, teams_playing: int) -> None:
        self.outcome = outcome
        self.ranks = {each.seat: each.rank for each in found.seats}
        self.teams = {each.team: each for each in found.teams}
        self.podium = views.Podium(
            stopped_early=found.stopped_early,
            seats=found.seats[:PODIUM_ROWS],
            teams=found.teams[:PODIUM_ROWS],
            seats_ranked=len(found.seats),
            teams_ranked=len(found.teams),
            winners=sum(each.rank == 1 for each in found.seats),
            winning_teams=sum(each.rank == 1 for each in found.teams),
            teams_playing=teams_playing,
        )
