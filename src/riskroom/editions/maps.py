"""Putting a real map into an edition, and repainting it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import Any

from riskroom.authoring.editing import Mapped, MapRequest, editing_of
from riskroom.authoring.game import Game
from riskroom.authoring.maps import BoundaryFile, MapEdit
from riskroom.authoring.messages import Message
from riskroom.editions.checking import playable
from riskroom.editions.documents import retitled, with_values
from riskroom.engine.causes import because, edition_named, for_screens
from riskroom.engine.errors import BadEdition, RiskroomError
from riskroom.files.text import decode
from riskroom.games import find_game

MAX_BOUNDARIES_MB = 20


@dataclass(frozen=True, slots=True)
class Repainted:
    """With any problems in `said`, it has nothing else."""

    text: str
    box: dict[str, Any] | None
    notes: Sequence[Message]
    warnings: Sequence[Message]
    said: Sequence[Message]


def with_map(
    game: Game, text: str, data: bytes, source: str, request: MapRequest
) -> tuple[str, Mapped]:
    """The edition on the map in a GeoTIFF, and how that map was read."""
    from_map = editing_of(game).from_map
    if from_map is None:
        raise _no_map(game)
    mapped = from_map(game.edition(text=text), data, source, request)
    name = PureWindowsPath(source).name  # It cuts at either kind of slash.
    title = f"{game.title}, on a map made from {name}."
    return retitled(with_values(text, mapped.values), title), mapped


def boundary_file(data: bytes, source: str, name_property: str) -> BoundaryFile:
    """A shapefile or a GeoPackage is no text, and is refused as not being GeoJSON."""
    try:
        return BoundaryFile(source, decode(data, source), name_property)
    except RiskroomError:
        return BoundaryFile(source, "", name_property)


def repaint(name: str, text: str, edits: Sequence[MapEdit]) -> Repainted:
    """No bots play it, so that it keeps up with a brush."""
    game = find_game(name)
    editing = editing_of(game)
    try:
        if editing.repaint is None or game.box is None:
            raise _no_map(game)
        mapped = editing.repaint(game.edition(text=text), edits)
        text = with_values(text, mapped.values)
        edition = playable(game, text, edition_named())
    except RiskroomError as error:
        return Repainted("", None, (), (), for_screens(error))
    box = game.box(edition).model_dump(mode="json")
    return Repainted(text, box, mapped.notes, list(editing.warnings(edition)), ())


def _no_map(game: Game) -> BadEdition:
    english = f"{game.title} is not played on a map"
    return BadEdition(because(english, "console.edition.map.none", game=game.title))
