"""Gathering entries from text files, folders and response sheets. One bad entry stops no other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from riskroom.disk import read_bytes
from riskroom.engine.contest import MAX_ENTRIES, Contest
from riskroom.engine.errors import BadEntry, RiskroomError
from riskroom.engine.reading import decode
from riskroom.lab.field import Entry
from riskroom.lab.programs import Program, contained
from riskroom.lab.responses import Columns, read_responses
from riskroom.lab.tournament import Rejected
from riskroom.rooms.directory import clean_text, folded

SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
MAX_FILE_MB = 1
_MAX_NAME = 80


@dataclass(frozen=True, slots=True)
class Submission:
    name: str
    source: str
    text: str | BadEntry
    python: bool = False


@dataclass
class Intake:
    contest: Contest
    trust_python: bool = False
    columns: Columns = field(default_factory=Columns)
    entries: list[Entry] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _names: set[str] = field(default_factory=set)

    def find(self, paths: Iterable[Path]) -> list[Submission]:
        """Files in a folder are taken in the order of their names, the same on every system."""
        files: dict[Path, Path] = {}
        for path in paths:
            if not path.exists():
                raise RiskroomError(f"{path}: there is no such file or folder")
            for file in self._in_folder(path) if path.is_dir() else [path]:
                files.setdefault(file.resolve(), file)
        _check_count(len(files))
        found = [each for file in files.values() for each in self._in_file(file)]
        _check_count(len(found))
        return found

    def reference(self) -> list[Submission]:
        entries = self.contest.reference().items()
        return [Submission(name, f"the reference entry {name}", text) for name, text in entries]

    def admit(self, submission: Submission) -> None:
        name = self._unique(clean_text(submission.name)[:_MAX_NAME] or "unnamed", submission.source)
        try:
            self.entries.append(Entry(name, submission.source, self._strategy(submission)))
        except BadEntry as error:
            self.rejected.append(Rejected(name, submission.source, error))

    def _strategy(self, submission: Submission) -> Any:
        if isinstance(submission.text, BadEntry):
            raise submission.text
        if not submission.python:
            return self.contest.read(submission.text)
        if not self.trust_python:
            raise BadEntry(
                "a Python entry can do anything on this computer; read it, then give --trust-python"
            )
        program = Program(submission.text)
        with contained(""):
            program.bot()
        return program

    def _unique(self, name: str, source: str) -> str:
        numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
        unique = next(each for each in numbered if folded(each) not in self._names)
        self._names.add(folded(unique))
        if unique != name:
            self.warnings.append(
                f"{source}: another entry is called {name}, so this one is {unique}"
            )
        return unique

    def _in_folder(self, folder: Path) -> Iterator[Path]:
        try:
            children = sorted(folder.iterdir(), key=lambda each: each.name)
        except OSError as error:
            raise RiskroomError(f"{folder}: cannot be read: {error.strerror}") from None
        for child in children:
            if child.name.startswith((".", "~$", "__")) or child.stem.lower() == "readme":
                continue
            if child.is_file() and child.suffix.lower() in (".txt", ".md", ".py", ""):
                yield child
            else:
                advice = (
                    "give a sheet or folder by its own name"
                    if child.is_dir() or child.suffix.lower() in SHEETS
                    else "save entries as plain text"
                )
                self.warnings.append(f"{child}: left out; {advice}")

    def _in_file(self, file: Path) -> Iterator[Submission]:
        if file.suffix.lower() in SHEETS:
            responses, warnings = read_responses(file, self.columns)
            self.warnings += warnings
            for each in responses:
                text = BadEntry(each.fault) if each.fault else each.text
                source = f"{file}, row {each.row}" + f" ({each.name[:_MAX_NAME]})" * bool(each.name)
                yield Submission(each.name or f"row {each.row}", source, text)
            return
        try:
            data = read_bytes(file, MAX_FILE_MB)
            wordy = data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0"))
            text = (
                BadEntry("this is a word processor's file; save it as plain text", 1)
                if wordy
                else decode(data)
            )
        except RiskroomError as error:
            text = BadEntry(str(error).removeprefix(f"{file}: "))
        yield Submission(file.stem, str(file), text, file.suffix.lower() == ".py")


def _check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise RiskroomError(f"a tournament takes at most {MAX_ENTRIES:,} entries, not {entries:,}")
