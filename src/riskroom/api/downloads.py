"""Everything that a room can be taken home as, by the extension of its file."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from riskroom.competition.room_results import competition_page, entries_table
from riskroom.engine.causes import because
from riskroom.engine.errors import RiskroomError
from riskroom.files.writing_sheets import ExportTable, workbook, zipped_csv
from riskroom.reports.exports import (
    add_participants,
    add_player_keys,
    research_tables,
    with_codebook,
)
from riskroom.reports.pages import comparison_page, room_page
from riskroom.reports.played_room import PlayedRoom
from riskroom.rooms.file import RoomFile
from riskroom.text.own import AnyLanguage
from riskroom.text.translating import Translator

MAX_ROOMS = 200

Format: TypeAlias = Literal["html", "xlsx", "zip", "geojson"]


def written(
    format: Format,
    files: Sequence[RoomFile],
    names: bool = False,
    language: AnyLanguage = "en",
    ids: bool = False,
) -> bytes:
    """A competition has a report of its own, and is not in a comparison of games."""
    _check(files)
    files = _told_apart(files)
    rooms = [PlayedRoom(file) for file in files if file.tables]
    match format:
        case "html" if not rooms and len(files) == 1:
            text = competition_page(files[0], names=names, language=language)
        case "html" | "geojson" if not rooms:
            raise RiskroomError(
                because(
                    "these rooms held only competitions: report one, or export tables",
                    "console.fault.mixed_rooms",
                )
            )
        case "html" if len(rooms) > 1:
            alike = all(each.wording.wording == rooms[0].wording.wording for each in rooms)
            translate = Translator(language, rooms[0].wording if alike else None)
            text = comparison_page(rooms, translate)
        case "html":
            text = room_page(rooms[0], Translator(language, rooms[0].wording), names=names)
        case "geojson":
            text = _geojson(rooms)
        case "xlsx" | "zip":
            sheets = _tables(files, rooms, names=names, ids=ids)
            return workbook(sheets) if format == "xlsx" else zipped_csv(sheets)
    return text.encode(errors="replace")


def _tables(
    files: Sequence[RoomFile], rooms: Sequence[PlayedRoom], *, names: bool, ids: bool
) -> dict[str, ExportTable]:
    sheets = research_tables(rooms, names=names, ids=ids) if rooms else {}
    if any(file.competition for file in files):
        sheets["entries"] = entries_table(files, names=names)
        add_player_keys(sheets["entries"], files)
        add_participants(sheets["entries"], files, ids=ids)
    return with_codebook(sheets)


def _check(files: Sequence[RoomFile]) -> None:
    if not 1 <= len(files) <= MAX_ROOMS:
        raise RiskroomError(
            because(
                f"1 to {MAX_ROOMS} rooms can go in one file, not {len(files)}",
                "console.fault.too_many",
                most=MAX_ROOMS,
            )
        )
    for file in files:
        if not (file.tables or file.competition):
            raise RiskroomError(
                because(
                    f"no game has been played in room {file.code}",
                    "console.fault.unplayed",
                    code=file.code,
                )
            )
        if file.game != files[0].game:
            games = f"{files[0].code} played {files[0].game}, and {file.code} {file.game}"
            raise RiskroomError(
                because(
                    f"only rooms of one game can go in one file: {games}",
                    "console.fault.mixed_rooms",
                )
            )


def _told_apart(files: Sequence[RoomFile]) -> list[RoomFile]:
    """Two laptops can give out the same code."""
    codes = [file.code for file in files]
    return [
        replace(file, code=f"{file.code}-{codes[:index].count(file.code) + 1}")
        if codes.count(file.code) > 1
        else file
        for index, file in enumerate(files)
    ]


def _geojson(rooms: Sequence[PlayedRoom]) -> str:
    game, found = rooms[0].game, []
    if game.insights.features is None:
        raise RiskroomError(
            because(f"{game.title} has no map to export", "console.fault.mismatch", name="GeoJSON")
        )
    for room in rooms:
        for number, table in enumerate(room.attempts[-1]):
            place = {"room": room.file.code, "table": number}
            for each in game.insights.features(table.examined.study, room.research_seats(table)):
                found.append({**each, "properties": place | each["properties"]})
    return json.dumps({"type": "FeatureCollection", "features": found}, ensure_ascii=False)
