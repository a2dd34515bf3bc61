"""A tournament in words and tables, the same for the terminal, the report and other programs."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from math import prod
from typing import Any

from riskroom.engine.contest import Entrant, Estimate, Grid, Placing, Tournament
from riskroom.games import find_contest
from riskroom.reports.sheets import csv_text

TOO_CLOSE = "≈"


@dataclass(frozen=True, slots=True)
class Ranking:
    title: str
    meaning: str
    rows: list[tuple[Entrant, Placing]]


def rankings(result: Tournament) -> list[Ranking]:
    """The game has two winners, so there are two rankings, and neither comes first in standing."""

    def ranked(which: str) -> list[tuple[Entrant, Placing]]:
        return sorted(
            ((each, getattr(each, which)) for each in result.entrants), key=lambda row: row[1].rank
        )

    return [
        Ranking(
            "Individual wins",
            "How often a seat with this entry was the winning player.",
            ranked("wins"),
        ),
        Ranking(
            "Team wins",
            "How often a seat with this entry was in the winning team.",
            ranked("team_wins"),
        ),
    ]


def percent(share: float) -> str:
    return f"{share:.2%}"


def interval(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.2f}-{100 * estimate.high:.2f}"


def with_margin(estimate: Estimate) -> str:
    margin = max(estimate.high - estimate.mean, estimate.mean - estimate.low)
    return f"{estimate.mean:.2f} ±{margin:.3f}"


def findings(result: Tournament) -> Iterator[str]:
    """Who won, and at what cost to others."""
    harm, entrants = find_contest(result.game).HARM, result.entrants
    alone, together = (ranking.rows[0] for ranking in rankings(result))
    if len(entrants) == 1:
        yield f"With one entry there is nothing to rank: every seat played {alone[0].name}."
        return

    def caused(entrant: Entrant) -> float:
        return entrant.scores[harm].mean

    def lead(row: tuple[Entrant, Placing], what: str) -> str:
        entrant, placing = row
        doubt = "" if placing.clear_of_next else ", though too close to the next entry to be sure"
        worse = sum(caused(each) > caused(entrant) for each in entrants)
        better = sum(caused(each) < caused(entrant) for each in entrants)
        standing = f"more than {better} of the {len(entrants) - 1} other entries"
        if not (worse or better):
            standing = "the same as every other entry"
        elif not (worse and better):
            standing = "the most of any entry" if better else "the fewest of any entry"
        return (
            f"{entrant.name} leads on {what} ({percent(placing.share.mean)} of its seats{doubt}), "
            f"with {caused(entrant):.2f} {harm} a game: {standing}."
        )

    yield lead(alone, "individual wins")
    yield lead(together, "team wins")
    leader = alone[0]
    safer = [each for each in entrants if each.scores[harm].high < leader.scores[harm].low]
    if not safer:
        return
    others = [name for name in leader.scores if name != harm]
    worst = max(entrants, key=caused)
    # The most telling contrast is an entry that does much less harm and still does well.
    example = max(
        safer, key=lambda e: (caused(leader) - caused(e)) * prod(e.scores[n].mean for n in others)
    )
    kept = " and ".join(f"{example.scores[name].mean:.2f} {name}" for name in others)
    yield (
        "Coming first is not the same as keeping people safe: the individual prize ignores "
        f"{harm}. {worst.name} causes the most ({caused(worst):.2f} a game) and ranks "
        f"{worst.wins.rank} of {len(entrants)}. {example.name} keeps {kept} with only "
        f"{caused(example):.2f} {harm}, and ranks {example.wins.rank}."
    )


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
    note = f"{ranking.meaning} {TOO_CLOSE} cannot be told apart from the entry below."
    return Grid(ranking.title, header, tuple(rows), note)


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


def as_csv(result: Tournament) -> str:
    """One row for each entry."""
    rows = []
    for entry in as_json(result)["entries"]:
        row: dict[str, object] = {}
        for key, value in entry.items():
            if isinstance(value, dict):
                row |= {
                    key if part == "mean" else f"{key}_{part}": each for part, each in value.items()
                }
            else:
                row[key] = value
        rows.append(row)
    return csv_text(list(rows[0]), rows)
