"""A tournament in words and tables, the same for the terminal, the report and other programs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from riskroom.authoring.contest import Entrant, Estimate, Grid, Placing, Tournament
from riskroom.authoring.insights import Row
from riskroom.competition.findings import found, ranked
from riskroom.competition.submissions import in_english
from riskroom.files.writing_sheets import csv_text

TOO_CLOSE = "≈"


@dataclass(frozen=True, slots=True)
class Ranking:
    title: str
    meaning: str
    rows: list[tuple[Entrant, Placing]]

    @property
    def note(self) -> str:
        if all(placing.clear_of_next for _, placing in self.rows):
            return self.meaning
        return f"{self.meaning} {TOO_CLOSE} cannot be told apart from the entry below."


def rankings(result: Tournament) -> list[Ranking]:
    """The game has two winners, so there are two rankings, and neither comes first in standing."""
    return [
        Ranking(
            "Individual wins",
            "How often a seat with this entry was the winning player.",
            ranked(result, "wins"),
        ),
        Ranking(
            "Team wins",
            "How often a seat with this entry was in the winning team.",
            ranked(result, "team_wins"),
        ),
    ]


def percent(share: float) -> str:
    return f"{share:.2%}"


def interval(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.2f}-{100 * estimate.high:.2f}"


def wider_side(estimate: Estimate) -> float:
    return max(estimate.high - estimate.mean, estimate.mean - estimate.low)


def with_margin(estimate: Estimate) -> str:
    return f"{estimate.mean:.2f} ±{wider_side(estimate):.3f}"


def findings(result: Tournament) -> Iterator[str]:
    return map(in_english, found(result))


def grid(result: Tournament, ranking: Ranking) -> Grid:
    scores = list(result.entrants[0].scores)
    rows = [
        (
            f"{placing.rank}{'' if placing.clear_of_next else TOO_CLOSE}",
            entrant.name,
            percent(placing.share.mean),
            interval(placing.share),
            *(with_margin(entrant.scores[name]) for name in scores),
        )
        for entrant, placing in ranking.rows
    ]
    header = ("Rank", "Entry", "Wins", "95% interval", *map(str.capitalize, scores))
    return Grid(ranking.title, header, tuple(rows), ranking.note)


def as_json(result: Tournament) -> dict[str, Any]:
    entries = [
        {
            "name": each.name,
            "win_share": asdict(each.wins.share),
            "team_win_share": asdict(each.team_wins.share),
            **{name: asdict(estimate) for name, estimate in each.scores.items()},
            "rank": each.wins.rank,
            "clear_of_next": each.wins.clear_of_next,
            "team_rank": each.team_wins.rank,
            "team_clear_of_next": each.team_wins.clear_of_next,
            "seats": each.seats,
            **each.details,
        }
        for each in result.entrants
    ]
    histograms = {name: asdict(each) for name, each in result.histograms.items()}
    return {
        "game": result.game,
        "games": result.games,
        "seed": result.seed,
        "entries": entries,
        "histograms": histograms,
    }


def as_csv(
    result: Tournament,
    left_out: Sequence[tuple[str, str]] = (),
    contacts: Mapping[str, Mapping[str, str]] | None = None,
    more: Sequence[str] = (),
) -> str:
    """One row for each entry, and then for each name that was left out, with the cause.

    `contacts` gives each name its `email` and `id`, and any `more` columns.
    """
    rows = result_rows(result)
    header = [*rows[0], "email", "id", "left_out", *more]
    rows += [{"name": name, "left_out": cause} for name, cause in left_out]
    return csv_text(header, ({**row, **(contacts or {}).get(str(row["name"]), {})} for row in rows))


def result_rows(result: Tournament) -> list[Row]:
    rows: list[Row] = []
    for entry in as_json(result)["entries"]:
        row: dict[str, Any] = {}
        for key, value in entry.items():
            if isinstance(value, dict):
                row |= {
                    key if part == "mean" else f"{key}_{part}": each for part, each in value.items()
                }
            else:
                row[key] = value
        rows.append(row)
    return rows
