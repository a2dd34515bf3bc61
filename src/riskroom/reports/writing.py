"""Everything that a room can be taken home as, by the extension of its file."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from riskroom.engine.errors import RiskroomError
from riskroom.reports.pages import comparison_page, room_page
from riskroom.reports.sheets import workbook, zipped_csv
from riskroom.reports.sitting import Sitting
from riskroom.reports.tables import research_tables
from riskroom.rooms.file import RoomFile
from riskroom.text.speaking import Speaker

MAX_ROOMS = 200

Format: TypeAlias = Literal["html", "xlsx", "zip", "geojson"]


def written(
    format: Format, files: Sequence[RoomFile], names: bool = False, language: str = "en"
) -> bytes:
    _check(files)
    sittings = [Sitting(file) for file in _told_apart(files)]
    edition = sittings[0].game.edition_type.model_validate(files[0].tables[0].record.edition)
    speak = Speaker(language, edition)
    match format:
        case "html" if len(sittings) > 1:
            text = comparison_page(sittings, speak)
        case "html":
            text = room_page(sittings[0], speak, names=names)
        case "geojson":
            text = _geojson(sittings)
        case "xlsx" | "zip":
            sheets = research_tables(sittings, names=names)
            return workbook(sheets) if format == "xlsx" else zipped_csv(sheets)
    return text.encode(errors="replace")


def _check(files: Sequence[RoomFile]) -> None:
    if not 1 <= len(files) <= MAX_ROOMS:
        raise RiskroomError(f"1 to {MAX_ROOMS} rooms can go in one file, not {len(files)}")
    for file in files:
        if not file.tables:
            raise RiskroomError(f"no game has been played in room {file.code}")
        if file.game != files[0].game:
            games = f"{files[0].code} played {files[0].game}, and {file.code} {file.game}"
            raise RiskroomError(f"only rooms of one game can go in one file: {games}")


def _told_apart(files: Sequence[RoomFile]) -> list[RoomFile]:
    """Two laptops can give out the same code."""
    codes = [file.code for file in files]
    return [
        replace(file, code=f"{file.code}-{codes[:index].count(file.code) + 1}")
        if codes.count(file.code) > 1
        else file
        for index, file in enumerate(files)
    ]


def _geojson(sittings: Sequence[Sitting]) -> str:
    game, found = sittings[0].game, []
    if game.insights.features is None:
        raise RiskroomError(f"{game.title} has no map to export")
    for sitting in sittings:
        for number, table in enumerate(sitting.attempts[-1]):
            place = {"room": sitting.file.code, "table": number}
            for each in game.insights.features(table.examined.study, sitting.research_seats(table)):
                found.append({**each, "properties": place | each["properties"]})
    return json.dumps({"type": "FeatureCollection", "features": found}, ensure_ascii=False)
