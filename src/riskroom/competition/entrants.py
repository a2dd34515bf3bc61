"""Gathering entries from files, folders, zips and response sheets. One bad entry stops no other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from riskroom.authoring.contest import Contest
from riskroom.authoring.messages import Message, say
from riskroom.competition.field import Entry
from riskroom.competition.hand_ins import read_file, read_folder
from riskroom.competition.responses import SHEETS, is_sheet, read_responses
from riskroom.competition.submissions import (
    MAX_NAME,
    Columns,
    IntakeNote,
    Received,
    Submission,
    Unreadable,
    check_count,
    in_english,
)
from riskroom.competition.tournament import Rejected
from riskroom.engine.errors import BadEntry, RiskroomError
from riskroom.files.faults import BadFile
from riskroom.files.folders import File, Folder, in_memory, on_disk, unzipped
from riskroom.lab.programs import Program, contained
from riskroom.lab.time_limit import DEFAULT_SECONDS, Apart, TooSlow, timed
from riskroom.rooms.cleaning import clean_text, folded

COLLECTIONS = (*SHEETS, ".zip")
"""Files that hold many entries."""


def submissions_in(name: str, data: bytes, columns: Columns | None = None) -> Received:
    """Each person's latest answer in a file, and notes on the rest. Raises Unreadable.

    It touches no disk and runs nothing: Python comes back as text, marked `python`. Namesakes keep
    their names, and a row with none is called after its number.
    """
    received = _received(in_memory(name, data), columns or Columns())
    check_count(len(received.submissions))
    return Received(received.submissions, received.notes + _in_two_files(received.submissions))


def _received(item: File | Folder, columns: Columns) -> Received:
    try:
        if isinstance(item, Folder):
            return read_folder(item, columns)
        if item.suffix == ".zip":
            return read_folder(unzipped(item), columns)
        if is_sheet(item):
            return read_responses(item, columns)
    except BadFile as error:
        raise Unreadable(
            say("console.intake.refused", file=item.source, cause=error.message)
        ) from None
    return Received([read_file(item)])


def _in_two_files(submissions: Sequence[Submission]) -> list[IntakeNote]:
    """Two files' clocks and numbers may differ, so their answers are never weighed together."""
    first: dict[tuple[str, ...], Submission] = {}
    notes = []
    for each in submissions:
        if each.email or each.id:
            earlier = first.setdefault(
                (each.email,) if each.email else (folded(each.name), each.id), each
            )
            if _file(earlier) != _file(each):
                message = say("console.intake.two_files", first=earlier.source, second=each.source)
                notes.append(IntakeNote("uncertain", message))
    return notes


def _file(submission: Submission) -> object:
    source = submission.source
    return source if isinstance(source, str) else source.values["file"]


def _load(numbered: tuple[int, Program]) -> None:
    number, program = numbered
    with contained(""):
        timed(number, program.bot)


@dataclass
class Intake:
    contest: Contest
    trust_python: bool = False
    columns: Columns = field(default_factory=Columns)
    python_seconds: float = DEFAULT_SECONDS
    entries: list[Entry] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    contacts: dict[str, Mapping[str, str]] = field(default_factory=dict)
    """By the name of each entry, rejected or not."""
    _names: set[str] = field(default_factory=set)

    @property
    def warnings(self) -> list[str]:
        return list(map(in_english, self.notes))

    def find(self, paths: Iterable[Path]) -> list[Submission]:
        """Files in a folder are taken in the order of their names, the same on every system."""
        items: dict[Path, Path] = {}
        for path in paths:
            if not path.exists():
                raise RiskroomError(f"{path}: there is no such file or folder")
            items.setdefault(path.resolve(), path)
        check_count(len(items))
        found: dict[object, Submission] = {}
        notes = []
        for path in items.values():
            try:
                received = _received(on_disk(path), self.columns)
            except Unreadable as error:
                hint = " (--name-column, --strategy-column)" * bool(error.headings)
                raise RiskroomError(f"{error}{hint}") from None
            notes += received.notes
            for each in received.submissions:  # A file may be given alone and in its folder.
                place = (
                    Path(each.source).resolve()
                    if isinstance(each.source, str)
                    else in_english(each.source)
                )
                found.setdefault((place, each.text), each)
            check_count(len(found))
        submissions = list(found.values())
        self.notes += [note.message for note in notes + _in_two_files(submissions)]
        return submissions

    def reference(self) -> list[Submission]:
        entries = self.contest.reference().items()
        return [Submission(name, f"the reference entry {name}", text) for name, text in entries]

    def admit(self, submission: Submission) -> None:
        source = in_english(submission.source)
        name = self._unique(clean_text(submission.name)[:MAX_NAME] or "unnamed", source)
        self.contacts[name] = {"email": submission.email, "id": submission.id}
        try:
            self.entries.append(Entry(name, source, self._strategy(submission)))
        except BadEntry as error:
            self.rejected.append(Rejected(name, source, error))

    def _strategy(self, submission: Submission) -> Any:
        if submission.fault:
            raise BadEntry(in_english(submission.fault))
        if not submission.python:
            return self.contest.read(submission.text)
        if not self.trust_python:
            raise BadEntry(
                "a Python entry can do anything on this computer; read it, then give --trust-python"
            )
        program = Program(submission.text)
        try:
            self._loader((len(self._names), program))
        except TooSlow as slow:
            raise slow.args[1] from None
        return program

    @cached_property
    def _loader(self) -> Apart[None]:
        return Apart(_load, self.python_seconds)

    def _unique(self, name: str, source: str) -> str:
        numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
        unique = next(each for each in numbered if folded(each) not in self._names)
        self._names.add(folded(unique))
        if unique != name:
            renamed = say("console.tournament.renamed", source=source, name=name, unique=unique)
            self.notes.append(renamed)
        return unique
