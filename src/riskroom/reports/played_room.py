"""A room's games, examined, and who played them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from riskroom.authoring.game import Game
from riskroom.authoring.insights import Played, Row
from riskroom.authoring.messages import Text, say
from riskroom.engine.editions import Edition
from riskroom.engine.record import MoveStep
from riskroom.files import progress
from riskroom.games import find_game
from riskroom.reports.examining import Examined, Levelled, examine, level_all, uneven
from riskroom.rooms.arms import common_edition
from riskroom.rooms.file import RoomFile
from riskroom.rooms.results import seat_ranks, table_ranks
from riskroom.rooms.table_file import ReasonInFile, TableInFile


@dataclass(frozen=True)
class TableGame:
    game: Game
    filed: TableInFile
    examined: Examined

    @cached_property
    def holders(self) -> list[list[int]]:
        """By seat, everyone who held it at some time."""
        found: list[dict[int, None]] = [{} for _ in self.examined.outcome.seats]
        for row in self.filed.control:
            found[row.seat] |= dict.fromkeys(row.people)
        return [list(people) for people in found]

    @cached_property
    def team_of(self) -> list[int]:
        """By seat, as the room numbers teams."""
        sizes = zip(self.filed.teams, self.filed.record.seating, strict=True)
        return [team for team, size in sizes for _ in range(size)]

    @cached_property
    def peopled(self) -> list[int]:
        """The seats that were not bots' throughout."""
        steps = self.filed.record.steps
        moved = {step.seat for step in steps if isinstance(step, MoveStep) and step.by != "bot"}
        return [seat for seat, people in enumerate(self.holders) if people or seat in moved]

    @property
    def headlines(self) -> dict[str, Text]:
        """The figures that sum up a seat's game, and what to call them."""
        own = {
            name: say(f"{self.game.name}.measure.{name}") for name in self.game.insights.headlines
        }
        return {**own} or {name: name for name in self.examined.outcome.seats[0].scores}

    def figures(self, seat: int) -> Row:
        """The seat's scores, and the game's columns of the table `players`."""
        ledger = self.game.insights.ledgers.get("players")
        [own] = ledger.rows(self.examined.study, seat) if ledger else [{}]
        return {**self.examined.outcome.seats[seat].scores, **own}


class PlayedRoom:
    def __init__(
        self,
        file: RoomFile,
        examined: Sequence[Sequence[Examined]] | None = None,
        levelled: Mapping[int, Levelled] | None = None,
    ) -> None:
        """`examined` is by attempt and table. What is not given is worked out."""
        self._levelled = levelled
        self._arm: int | None = None
        self.file, self.game = file, find_game(file.game)
        examined = examined or [
            list(map(examine, progress.counted("replaying", tables))) for tables in file.attempts
        ]
        self.attempts = [
            [TableGame(self.game, *pair) for pair in zip(tables, found, strict=True)]
            for tables, found in zip(file.attempts, examined, strict=True)
        ]
        self._consents = {person.id: person.consent for person in file.people}
        self.names = {each.id: each.name for each in file.people if self.takes_part(each.id)}
        """Of those who take part. No slide, report or export names anyone else."""

    def of_arm(self, arm: int) -> "PlayedRoom":
        """The same room, with only this arm's tables `counted`."""
        part = copy(self)
        part._arm = arm
        return part

    def assigned(self, arm: int) -> int:
        tables = [table for table in self.attempts[0] if table.peopled] or self.attempts[0]
        return sum(table.filed.arm == arm for table in tables)

    def takes_part(self, person: int) -> bool:
        """In research."""
        return self.file.survey.takes_part(self._consents.get(person))

    @cached_property
    def levelled(self) -> Mapping[int, Levelled]:
        return level_all(uneven(self.file)) if self._levelled is None else self._levelled

    def reasons(self) -> Iterator[tuple[int, TableInFile, ReasonInFile, MoveStep]]:
        """Each with its attempt, its table and its move. Attempts share their start."""
        seen = set()
        for attempt, tables in enumerate(self.file.attempts):
            for number, table in enumerate(tables):
                for reason in table.reasons:
                    step = table.record.steps[reason.step]
                    if isinstance(step, MoveStep) and (number, reason, repr(step)) not in seen:
                        seen.add((number, reason, repr(step)))
                        yield attempt, table, reason, step

    @property
    def headcount(self) -> int:
        """Everyone who held a seat, those since erased included."""
        tables = (table for attempt in self.attempts for table in attempt)
        return len({person for table in tables for people in table.holders for person in people})

    def research_seats(self, table: TableGame) -> list[int]:
        """A seat's moves cannot be told apart by person, so all who held it must take part."""
        return [seat for seat, all_ in enumerate(table.holders) if all(map(self.takes_part, all_))]

    def counted(self, attempt: int) -> list[tuple[TableGame, list[int]]]:
        """The tables and seats that a debrief is about: people's, or failing any, the bots'."""
        tables = self.attempts[attempt]
        if self.file.homework:  # A game that was left half-played would pass for a thrifty one.
            tables = [each for each in tables if each.filed.record.outcome] or tables
        found = [(table, table.peopled) for table in tables if table.peopled]
        found = found or [(table, list(range(len(table.holders)))) for table in tables]
        return [each for each in found if self._arm in (None, each[0].filed.arm)]

    def places(self, attempt: int) -> list[dict[int, int]]:
        """By table and seat, the ranks that the room's screens give."""
        tables = [(each.examined.outcome, each.examined.credit) for each in self.attempts[attempt]]
        layout = self.game.layout
        if layout.ranks_seats and self.file.homework:
            return [{s: end.seats[s].rank for s in whose.played} for end, whose in tables]
        if layout.ranks_seats:
            return [seat_ranks(layout, *table) for table in tables]
        return [
            {} if rank is None else dict.fromkeys(range(len(outcome.seats)), rank)
            for (outcome, _), rank in zip(tables, table_ranks(tables), strict=True)
        ]

    def placed(self, attempt: int) -> list[tuple[TableGame, list[int], dict[int, int]]]:
        """Those that are `counted`, each with its `places`."""
        places = dict(zip(map(id, self.attempts[attempt]), self.places(attempt), strict=True))
        return [(table, seats, places[id(table)]) for table, seats in self.counted(attempt)]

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
                {s: pseudonyms(table.holders[s]) for s in seats if table.holders[s]},
                sorted(places),
            )
            for table, seats, places in self.placed(attempt)
        ]

    @cached_property
    def editions(self) -> list[Edition]:
        """One for each arm, or else the room's."""
        values = [arm.edition for arm in self.file.arms] or [self.file.tables[0].record.edition]
        return list(map(self.game.edition_type.model_validate, values))

    @property
    def edition(self) -> Edition:
        """In a study, the first arm's."""
        return self.editions[0]

    @property
    def wording(self) -> Edition:
        """Whose words a report of the whole room uses."""
        return common_edition(self.editions)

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


def pseudonyms(people: Collection[int]) -> str:
    return " ".join(map(pseudonym, people))
