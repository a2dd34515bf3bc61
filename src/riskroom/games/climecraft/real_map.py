"""What the map of a real place has besides hexes: a scale, and the source map beneath.

An edition holds the source map as rows of runs, such as `12d3f.`, in which a to q are the classes
1 to 17, and a dot is no data.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from riskroom.authoring.maps import MapLayer
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.grid import bar_metres

_LETTERS = ".abcdefghijklmnopq"


@dataclass(frozen=True, slots=True)
class RealMap:
    """North is up."""

    longitude: float
    latitude: float
    hex_metres: float
    """Like the two before, as `projection.to_degrees` takes it."""
    bar_metres: int
    """A round length for a scale bar, of up to four hexes."""
    per_hex: int
    """The layers' cells across one hex. They start at the left and the top of hex [0, 0]."""
    layers: tuple[MapLayer, ...]


def real_map(edition: ClimeCraftEdition) -> RealMap | None:
    if (ground := edition.ground) is None:
        return None
    bar, under = bar_metres(ground.hex_metres), edition.backdrop
    source = (under.per_hex, layers(under.rows)) if under else (1, ())
    return RealMap(ground.longitude, ground.latitude, ground.hex_metres, bar, *source)


def written(classes: Iterable[int]) -> str:
    """One row."""
    runs = ((len(list(run)), _LETTERS[lcz]) for lcz, run in groupby(classes))
    return "".join(f"{length if length > 1 else ''}{letter}" for length, letter in runs)


def layers(rows: Iterable[str]) -> tuple[MapLayer, ...]:
    """Runs that stand exactly on each other are one rectangle."""
    rectangles: dict[str, list[list[int]]] = {}
    open_: dict[tuple[str, int, int], list[int]] = {}
    for y, row in enumerate(rows):
        x, above, open_ = 0, open_, {}
        for digits, letter in re.findall(r"([0-9]*)(.)", row):
            run = letter, x, int(digits or 1)
            if run in above:
                open_[run] = above[run]
                open_[run][3] += 1
            elif letter != ".":
                open_[run] = [x, y, run[2], 1]
                rectangles.setdefault(letter, []).append(open_[run])
            x += run[2]
    return tuple(
        MapLayer(_LETTERS.index(letter), "".join(f"M{x} {y}h{w}v{h}h-{w}z" for x, y, w, h in each))
        for letter, each in sorted(rectangles.items())
    )
