"""A room's games, examined, and who played them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from riskroom.engine.editions import Edition
from riskroom.engine.game import Game
from riskroom.engine.insights import Played, Row
from riskroom.engine.protocol import Outcome
from riskroom.engine.record import MoveStep
from riskroom.engine.replay import replay_record
from riskroom.games import find_game
from riskroom.rooms.file import RoomFile
from riskroom.rooms.filed import FiledTable


@dataclass(frozen=True, slots=True)
class Examined:
    outcome: Outcome
    """As it stands, if the game is not over."""
    study: Any


def examine(table: FiledTable) -> Examined:
    """The heavy part of a debrief."""
    match = replay_record(find_game(table.record.game), table.record)
    held = {row.seat for row in table.control if row.people}
    return Examined(match.outcome(), match.game.insights.study(match, held))


def examine_all(tables: Sequence[FiledTable]) -> list[Examined]:
    """Sent between processes together, they share one copy of their edition and box."""
    return list(map(examine, tables))


def warm_up(table: FiledTable) -> None:
    """Examine a game that is still going on, for what that leaves loaded and cached."""
    examine(table)


@dataclass(frozen=True)
class TableGame:
    game: Game
    filed: FiledTable
    examined: Examined

    @cached_property
    def holders(self) -> list[list[int]]:
        """By seat, everyone who held it at some time."""
        found: list[dict[int, None]] = [{} for _ in self.examined.outcome.seats]
        for row in self.filed.control:
            found[row.seat] |= dict.fromkeys(row.people)
        return [list(people) for people in found]

    @cached_property
    def peopled(self) -> list[int]:
        """The seats that were not bots' throughout."""
        steps = self.filed.record.steps
        moved = {step.seat for step in steps if isinstance(step, MoveStep) and step.by != "bot"}
        return [seat for seat, people in enumerate(self.holders) if people or seat in moved]

    def figures(self, seat: int) -> Row:
        """The seat's scores, and the game's columns of the table `players`."""
        ledger = self.game.insights.ledgers.get("players")
        [own] = ledger.rows(self.examined.study, seat) if ledger else [{}]
        return {**self.examined.outcome.seats[seat].scores, **own}


class Sitting:
    def __init__(self, file: RoomFile, examined: Sequence[Sequence[Examined]] | None = None):
        """`examined` is by attempt and table. If it is not given, it is worked out."""
        self.file, self.game = file, find_game(file.game)
        examined = examined or [[examine(each) for each in t] for t in file.attempts]
        self.attempts = [
            [TableGame(self.game, *pair) for pair in zip(tables, found, strict=True)]
            for tables, found in zip(file.attempts, examined, strict=True)
        ]
        self.names = {person.id: person.name for person in file.people}
        self._agreed = {person.id for person in file.people if person.consent}

    def takes_part(self, person: int) -> bool:
        """In research."""
        return person in self._agreed or not self.file.survey.consent

    @property
    def research_names(self) -> dict[int, str]:
        return {person: name for person, name in self.names.items() if self.takes_part(person)}

    def research_seats(self, table: TableGame) -> list[int]:
        """A seat's moves cannot be told apart by person, so all who held it must take part."""
        return [seat for seat, all_ in enumerate(table.holders) if all(map(self.takes_part, all_))]

    def counted(self, attempt: int) -> list[tuple[TableGame, list[int]]]:
        """The tables and seats that a debrief is about: people's, or failing any, the bots'."""
        tables = self.attempts[attempt]
        found = [(table, table.peopled) for table in tables if table.peopled]
        return found or [(table, list(range(len(table.holders)))) for table in tables]

    def played(self, attempt: int, names: Mapping[int, str]) -> list[Played[Any]]:
        """Only people in `names` are named."""
        rankings = self._rankings
        return [
            Played(
                table.examined.study,
                table.filed.teams,
                seats,
                {s: joined for s in seats if (joined := _joined(names, table.holders[s]))},
                {s: [rankings[p] for p in table.holders[s] if p in rankings] for s in seats},
            )
            for table, seats in self.counted(attempt)
        ]

    @cached_property
    def edition(self) -> Edition:
        return self.game.edition_type.model_validate(self.file.tables[0].record.edition)

    @cached_property
    def _rankings(self) -> dict[int, tuple[int, ...]]:
        topics = self.file.survey.rankings(self.game.insights.questions(self.edition))
        return {
            each.person: each.value
            for each in self.file.answers
            if f"{each.when}.{each.question}" in topics and isinstance(each.value, tuple)
        }


def _joined(names: Mapping[int, str], people: Collection[int]) -> str:
    return ", ".join(names[person] for person in people if person in names)


def pseudonym(person: int) -> str:
    return f"P{person + 1:03}"
