"""Reading and writing users' files, with errors that name the file."""

import os
import warnings
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeAlias

from riskroom.engine.errors import RiskroomError
from riskroom.files.text import decode

FilePath: TypeAlias = str | os.PathLike[str]


def read_bytes(
    path: FilePath, most_mb: int, error_type: type[RiskroomError] = RiskroomError
) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(most_mb * 2**20 + 1)
    except OSError as error:
        raise error_type(f"{os.fspath(path)}: cannot be read: {error.strerror}") from None
    if len(data) > most_mb * 2**20:
        raise error_type(f"{os.fspath(path)}: it is larger than the limit of {most_mb} MB")
    return data


def read_text(path: FilePath, most_mb: int, error_type: type[RiskroomError] = RiskroomError) -> str:
    return decode(read_bytes(path, most_mb, error_type), os.fspath(path), error_type)


class SavedBeside(UserWarning):
    """A file could not be replaced, so its new contents have another name."""


def check_writable(path: FilePath, *endings: str) -> None:
    """Before a long run, so that its result is not lost to a slip in the file's name."""
    target = Path(path)
    if endings and target.suffix.lower() not in endings:
        raise RiskroomError(f"{target}: its name should end in {' or '.join(endings)}")
    _check_place(target)
    try:
        if target.is_file() and os.access(target, os.W_OK):
            target.open("ab").close()
    except PermissionError:  # Windows refuses a file that Excel has open.
        cause = "it is open in another program; close it, or choose another name"
        raise RiskroomError(f"{target}: cannot be written: {cause}") from None


def write_text(path: FilePath, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: FilePath, data: bytes) -> None:
    """All or nothing: a failed write leaves an older file whole."""
    target = Path(path)
    _check_place(target)
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.write_bytes(data)
        try:
            partial.replace(target)
        except PermissionError:
            others = (target.with_stem(f"{target.stem} ({number})") for number in count(2))
            beside = partial.replace(next(each for each in others if not each.exists()))
            told = f"{target} is open in another program, so it was saved as {beside}"
            warnings.warn(told, SavedBeside, stacklevel=2)
    except OSError as error:
        raise RiskroomError(f"{target}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _check_place(target: Path) -> None:
    if target.is_dir() or not (target.parent.is_dir() and os.access(target.parent, os.W_OK)):
        raise RiskroomError(
            f"{target}: cannot be written: it needs a file's name, in a folder that exists"
        )
