"""Reading and writing users' files, with errors that name the file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from riskroom.engine.errors import RiskroomError
from riskroom.engine.reading import decode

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
    return decode(read_bytes(path, most_mb, error_type))


def check_writable(path: FilePath) -> None:
    """Before a long run, so that its result is not lost to a slip in the file's name."""
    target = Path(path)
    if target.is_dir() or not (target.parent.is_dir() and os.access(target.parent, os.W_OK)):
        raise RiskroomError(
            f"{target}: cannot be written: it needs a file's name, in a folder that exists"
        )


def write_text(path: FilePath, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: FilePath, data: bytes) -> None:
    """All or nothing: a failed write leaves an older file whole."""
    check_writable(path)
    target = Path(path)
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(target)
    except OSError as error:
        raise RiskroomError(f"{target}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()
