"""The cities' hexes, with a counter wherever something was built."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from riskroom.authoring import Text, printed, say
from riskroom.authoring.charts import figure
from riskroom.authoring.pictures import Ink, Piece, Scene, SlidePicture, Stamp, token
from riskroom.games.climecraft.art import TYPE_COLOURS, drawing
from riskroom.games.climecraft.box import City, ClimeCraftBox, Hex
from riskroom.games.climecraft.grid import spot
from riskroom.games.climecraft.state import Built

_MAX_MAPS = 6
_WIDTH = 18 * sqrt(3)
_HEXAGON = "M12-6l15.59 9v18L12 30-3.59 21V3z"
_LANDS = ((3, "#e8b9a8"), (6, "#f3d2ae"), (10, "#ddd6c6"), (14, "#c9dfae"), (16, "#e6dfc3"))
"""Up to each class of zone: compact, open, other built, planted, bare. Then comes water."""


def counter(kind: str) -> Piece:
    return token(drawing(f"type.{kind}"), TYPE_COLOURS[kind])


def city_maps(box: ClimeCraftBox, built: Mapping[City, Sequence[Built]]) -> SlidePicture:
    """Side by side on one scale, or if there are many, as one map."""
    maps: list[tuple[Text, list[Hex], Sequence[Built]]] = [
        (printed(city.name), [box.hexes[at] for at in city.hexes], cards)
        for city, cards in built.items()
    ]
    if len(maps) > _MAX_MAPS:
        everywhere = [site for _, sites, _ in maps for site in sites]
        everything = [card for cards in built.values() for card in cards]
        maps = [(say("climecraft.measure.built"), everywhere, everything)]
    sizes = [_bounds(sites)[1] for _, sites, _ in maps]
    size = max(width for width, _ in sizes) + _WIDTH + 2, max(high for _, high in sizes) + 38
    scenes = (
        Scene(label, len(cards), figure(len(cards)), *size, _stamps(box, sites, cards, size))
        for label, sites, cards in maps
    )
    return SlidePicture(tuple(scenes), say("climecraft.chart.counters"))


def _centre(site: Hex) -> tuple[float, float]:
    x, y = spot(site.position)
    return _WIDTH * x, _WIDTH * y


def _bounds(sites: Sequence[Hex]) -> tuple[tuple[float, float], tuple[float, float]]:
    """Of their centres: the middle, and the size."""
    xs, ys = zip(*map(_centre, sites), strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return middle, (max(xs) - min(xs), max(ys) - min(ys))


def _stamps(
    box: ClimeCraftBox, sites: Sequence[Hex], cards: Sequence[Built], size: tuple[float, float]
) -> tuple[Stamp, ...]:
    (middle_x, middle_y), _ = _bounds(sites)
    classes = {zone.id: zone.lcz for zone in box.zones}
    places: defaultdict[Piece, list[str]] = defaultdict(list)
    for site in sites:
        x, y = _centre(site)
        left, top = x - middle_x + size[0] / 2 - 12, y - middle_y + size[1] / 2 - 12
        at = f"translate({left:.1f} {top:.1f})"
        colour = next((each for last, each in _LANDS if classes[site.zone] <= last), "#b5d9ec")
        places[(Ink(_HEXAGON, colour, "#fffdf7"),)].append(at)
        kinds = Counter(box.cards[card.card].type for card in cards if card.hex == site.id)
        for kind, _ in kinds.most_common(1):
            places[counter(kind)].append(at)
    ground_first = sorted(places, key=len)
    return tuple(Stamp(piece, tuple(places[piece])) for piece in ground_first)
