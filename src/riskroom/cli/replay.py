"""riskroom replay"""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli.options import AsJson

if TYPE_CHECKING:
    from riskroom.engine.match import Match

_ROWS_SHOWN = 10


def replay(
    record: Annotated[
        Path, typer.Argument(metavar="RECORD", help="A game's record, or a room's file.")
    ],
    as_json: AsJson = False,
) -> None:
    """Check every step of a saved game, and show how it ended."""
    from riskroom.api.records import replay_file
    from riskroom.rooms.results import across_tables, results, table_ranks
    from riskroom.rooms.turnout import Turnout, credit

    replayed = replay_file(record)
    room, matches = replayed.room, replayed.matches
    people = {person.id: person.name for person in room.people} if room else {}
    standings, tables_played = [], []
    for number, match in enumerate(matches):
        teams = room.tables[number].teams if room else range(len(match.seating))
        end = len(match.steps) if match.finished else None
        whose = credit(Turnout.of(match), room.tables[number].control if room else (), end=end)
        standings.append(results(match, teams, whose, people))
        tables_played.append((match.outcome(), whose))
    rewinds = (
        [sum(each.crossed_reveal for each in table.rewinds) for table in room.tables]
        if room
        else [0]
    )
    allies = not replayed.game.layout.ranks_seats
    groups = (found.teams[0] for found in standings)
    ranking = across_tables(groups, table_ranks(tables_played)) if allies else ()
    if as_json:
        tables = [
            {
                "finished": match.finished,
                "steps": len(match.steps),
                "outcome": asdict(match.outcome()) if match.finished else None,
                "results": asdict(found),
                "undos_across_a_reveal": undos,
            }
            for match, found, undos in zip(matches, standings, rewinds, strict=True)
        ]
        summary = {
            "game": replayed.game.name,
            "finished": bool(matches) and all(match.finished for match in matches),
            "outcome": tables[0]["outcome"] if len(tables) == 1 else None,
            "tables": tables,
            "ranking": [asdict(team) for team in ranking],
        }
        print(json.dumps(summary))
        return
    print(replayed.game.title + ("" if matches else "\nNo game has been played in this room."))
    for number, (match, found, undos) in enumerate(zip(matches, standings, rewinds, strict=True)):
        if room and len(matches) > 1:
            print(f"\nTable {room.tables[number].teams[0] + 1}")
        _show(match, undos, stopped_early=found.stopped_early)
        if not allies:
            seats = [
                (s.rank, " & ".join(s.names) or f"Seat {s.seat}", s.scores) for s in found.seats
            ]
            _list("Players", seats)
            absent = [(None, " & ".join(names), scores) for names, scores in found.unranked]
            _list("Not ranked, as they made under half of their decisions", absent)
            _list("Teams", [(t.rank, f"Team {t.team + 1}", t.scores) for t in found.teams])
    _list("Tables", [(team.rank, f"Table {team.team + 1}", team.scores) for team in ranking])


def _show(match: "Match", undos: int, *, stopped_early: bool) -> None:
    state = "was finished early" if stopped_early else "ran to its end"
    print(f"All {len(match.steps):,} steps are legal.", end=" ")
    print(f"The game {state}." if match.finished else "The game is not over. As it stands:")
    if undos:
        print(f"The facilitator undid steps after a reveal {undos} time{'s' * (undos > 1)}.")


def _list(heading: str, rows: Sequence[tuple[int | None, str, dict[str, int]]]) -> None:
    from riskroom.rooms.cleaning import clean_text

    if rows:
        print(f"\n{heading}")
    for rank, name, scores in rows[:_ROWS_SHOWN]:
        figures = ", ".join(f"{score} {value}" for score, value in scores.items())
        print(f"{f'{rank}.' if rank else '':>5} {clean_text(name) or '(name erased)'}: {figures}")
    if len(rows) > _ROWS_SHOWN:
        print(f"      and {len(rows) - _ROWS_SHOWN} more (--json lists all)")
