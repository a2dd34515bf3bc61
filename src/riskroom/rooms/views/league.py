"""What screens are told of a competition. No view holds another's entry until entries close."""

from dataclasses import dataclass

from riskroom.authoring.contest import Entrant, Estimate, Placing, Tournament
from riskroom.authoring.messages import Text
from riskroom.engine.editions import Section
from riskroom.rooms.room import Room
from riskroom.rooms.ways.competition import in_play, label_of, name_behind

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
    leading_said: list[tuple[Text, ...]]
    """The same, for any language."""


@dataclass(frozen=True, slots=True)
class CompetitionView:
    entered: int | None
    """Phones are not told this, so that one submission does not redraw them all."""
    failed: bool
    league: League | None
    numbers: dict[str, float]
    """The edition's, by their dotted keys."""
    revision: int | None
    """It changes whenever the list of entries may have. Phones are not told this either."""


@dataclass(frozen=True, slots=True)
class OwnEntry:
    text: str
    row: LeagueRow | None
    """Once there is a result, unless the entry could not be read."""
    changed: bool
    """The text is the organiser's."""
    dropped: bool


def competition_view(room: Room) -> CompetitionView:
    numbers = _numbers(room.edition)
    failed = room.competition.failed
    return CompetitionView(len(in_play(room)), failed, league(room), numbers, room.log.length)


def _numbers(section: Section, prefix: str = "") -> dict[str, float]:
    found: dict[str, float] = {}
    for key, value in section:
        if isinstance(value, Section):
            found |= _numbers(value, f"{prefix}{key}.")
        elif isinstance(value, int | float) and not isinstance(value, bool):
            found[prefix + key] = value
    return found


def league_row(result: Tournament, entrant: Entrant, name: str | None) -> LeagueRow:
    """With no name, it is a reference entry."""
    lower = {
        score: sum(each.scores[score].mean < estimate.mean for each in result.entrants)
        for score, estimate in entrant.scores.items()
    }
    shown = entrant.name if name is None else name
    return LeagueRow(shown, name is None, entrant.wins, entrant.team_wins, entrant.scores, lower)


def league(room: Room) -> League | None:
    result = room.competition.result
    if result is None:
        return None
    heads = [
        result.entrants[:LEAGUE_ROWS],
        tuple(sorted(result.entrants, key=lambda each: each.team_wins.rank)[:LEAGUE_ROWS]),
    ]
    alone, together = (
        [league_row(result, each, name_behind(room, each.name)) for each in head] for head in heads
    )
    words = [head[0].words for head in heads]
    said = [head[0].said or head[0].words for head in heads]
    return League(result.games, len(result.entrants), alone, together, words, said)


def own_entry(room: Room, person: int) -> OwnEntry | None:
    if (text := room.personal.entries.get(person)) is None:
        return None
    result, label = room.competition.result, label_of(person)
    entrant = (
        next((each for each in result.entrants if each.name == label), None) if result else None
    )
    row = league_row(result, entrant, room.personal.names[person]) if result and entrant else None
    history = room.personal.history(person)
    return OwnEntry(text, row, history.changed, history.dropped)
