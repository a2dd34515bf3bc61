"""What screens are told of a competition. Nobody's entry shows to others until entries close."""

from dataclasses import dataclass

from riskroom.engine.contest import Entrant, Estimate, Placing, Tournament
from riskroom.rooms.competition import label_of, name_behind
from riskroom.rooms.room import Room

LEAGUE_ROWS = 10


@dataclass(frozen=True, slots=True)
class LeagueRow:
    name: str
    reference: bool
    wins: Placing
    team_wins: Placing
    scores: dict[str, Estimate]
    beaten_on: dict[str, int]
    """For each score, how many entries have less of it."""


@dataclass(frozen=True, slots=True)
class League:
    """The head of both rankings."""

    games: int
    entries: int
    alone: list[LeagueRow]
    together: list[LeagueRow]
    leading_words: list[tuple[str, ...]]
    """Of the first entry in each."""


@dataclass(frozen=True, slots=True)
class CompetitionView:
    entered: int | None
    """Phones are not told this, so that one submission does not redraw them all."""
    failed: bool
    league: League | None


@dataclass(frozen=True, slots=True)
class OwnEntry:
    text: str
    row: LeagueRow | None
    """Once there is a result, unless the entry could not be read."""


def league_row(result: Tournament, entrant: Entrant, name: str | None) -> LeagueRow:
    """With no name, it is a reference entry."""
    lower = {
        score: sum(each.scores[score].mean < estimate.mean for each in result.entrants)
        for score, estimate in entrant.scores.items()
    }
    shown = entrant.name if name is None else name
    return LeagueRow(shown, name is None, entrant.wins, entrant.team_wins, entrant.scores, lower)


def league(room: Room) -> League | None:
    result = room.result
    if result is None:
        return None
    heads = [
        result.entrants[:LEAGUE_ROWS],
        tuple(sorted(result.entrants, key=lambda each: each.team_wins.rank)[:LEAGUE_ROWS]),
    ]
    alone, together = (
        [league_row(result, each, name_behind(room, each.name)) for each in head] for head in heads
    )
    return League(
        result.games, len(result.entrants), alone, together, [head[0].words for head in heads]
    )


def own_entry(room: Room, person: int) -> OwnEntry | None:
    text, result, label = room.directory.entries.get(person), room.result, label_of(person)
    if text is None:
        return None
    entrant = (
        next((each for each in result.entrants if each.name == label), None) if result else None
    )
    row = league_row(result, entrant, room.directory.names[person]) if result and entrant else None
    return OwnEntry(text, row)
