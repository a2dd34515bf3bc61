"""Reading districts' boundaries from GeoJSON, as GIS programs and cities' portals write it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskroom.authoring import Message
from riskroom.authoring.maps import BoundaryFile
from riskroom.games.climecraft.editing.names import legible
from riskroom.games.climecraft.editing.raster import DEGREES, Bounds, Raster
from riskroom.games.climecraft.editing.wording import refusal, words

MAX_AREAS = 5000
MAX_NAME = 80
_MAX_PROPERTIES = 60
_NAME = re.compile(r"name|nombre|naam|navn|namn|nazwa|nama|nimi|(?<![a-z])nom|nome|libel|denom|اسم")
_DISTRICT = re.compile(
    r"distri|barri|bairro|bezirk|stadtteil|ortsteil|quart|ward|borough|neighbo|wijk|buurt|junta"
    r"|arrond|commune|kelurahan|kecamatan|title|label"
)
_CODE = re.compile(r"(?<![a-z])(f?id|url|uuid)|id$|cod|type|date|source|style")

Ring = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Boundary:
    name: str
    """Empty if the file gives none."""
    polygons: list[list[Ring]]
    """Each is its outline, and then its holes."""


@dataclass(frozen=True, slots=True)
class Boundaries:
    source: str
    areas: list[Boundary]
    bounds: Bounds
    name_properties: list[str]
    """The one that was used comes first."""
    notes: list[Message]

    def painted(self, frame: Bounds, width: int, height: int) -> NDArray[np.uint16]:
        """Which area each cell is in, from 1. Of areas that overlap, the smaller is on top."""
        from rasterio.features import rasterize
        from rasterio.transform import from_bounds

        shapes = [
            (_size(rings[0]), {"type": "Polygon", "coordinates": [r.tolist() for r in rings]}, n)
            for n, area in enumerate(self.areas, start=1)
            for rings in area.polygons
        ]
        shapes.sort(key=lambda shape: -shape[0])
        grid = from_bounds(*frame, width, height)
        painted: NDArray[np.uint16] = rasterize(
            (shape[1:] for shape in shapes), (height, width), transform=grid, dtype="uint16"
        )
        return painted


def read_boundaries(file: BoundaryFile, raster: Raster) -> Boundaries:
    """In degrees. Areas of one name are one district."""
    documents = _documents(file)
    try:
        features = [each for document in documents for each in _features(document)]
        shapes = [(own, list(_polygons(geometry))) for own, geometry in features]
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError, RecursionError):
        english = "an area in it has coordinates that are not pairs of numbers"
        raise refusal(file.name, english, "bad_coordinates") from None
    shapes = [(own, polygons) for own, polygons in shapes if polygons]
    if not shapes:
        english = "it has no areas; districts must be polygons, and not points or lines"
        raise refusal(file.name, english, "no_areas")
    if len(shapes) > MAX_AREAS:
        english = f"it has more than the limit of {MAX_AREAS:,} areas; export only the city's"
        raise refusal(file.name, english, "many_areas", most=MAX_AREAS)
    rings = [ring for _, polygons in shapes for polygon in polygons for ring in polygon]
    points, notes = _in_degrees(np.concatenate(rings), documents[0].get("crs"), raster, file.name)
    for ring, moved in zip(rings, np.split(points, np.cumsum(list(map(len, rings)))), strict=False):
        ring[:] = moved
    properties = _name_properties([own for own, _ in shapes], file)
    areas: dict[str | int, Boundary] = {}
    for index, (own, polygons) in enumerate(shapes):
        name = own.get(properties[0], "") if properties else ""
        areas.setdefault(name.casefold() or index, Boundary(name, [])).polygons.extend(polygons)
    if properties:
        notes.append(words("named_by", property=properties[0]))
    return Boundaries(file.name, list(areas.values()), _bounds(points), properties, notes)


def _documents(file: BoundaryFile) -> list[dict[str, Any]]:
    """One, or one on each line."""
    text, decoder, documents, at = file.text, json.JSONDecoder(strict=False), list[Any](), 0
    advice = "in QGIS, open it and export it with the format GeoJSON"
    while found := re.compile(r"[^\s\x1e]").search(text, at):
        try:
            document, at = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as error:
            if found[0] not in "{[" or not isinstance(error, json.JSONDecodeError):
                raise refusal(file.name, f"this is not GeoJSON; {advice}", "not_geojson") from None
            english = f"it is damaged or cut short at line {error.lineno}; export it again"
            raise refusal(file.name, english, "damaged_geojson", line=error.lineno) from None
        documents += document if isinstance(document, list) else [document]
    kinds = [each.get("type") if isinstance(each, dict) else None for each in documents]
    if not kinds or not all(isinstance(kind, str) and kind != "Topology" for kind in kinds):
        raise refusal(file.name, f"this is not GeoJSON; {advice}", "not_geojson")
    return documents


def _features(document: Mapping[str, Any]) -> Iterator[tuple[dict[str, str], Any]]:
    """Each one's properties, as text, and its geometry."""
    for feature in document.get("features", [document]):
        given = dict(feature.get("properties") or {})
        for inner in [each for each in given.values() if isinstance(each, dict)]:
            given = inner | given  # As OpenStreetMap's tags may be.
        texts = {_tidy(key): _tidy(value) for key, value in given.items()}
        yield {key: text for key, text in texts.items() if text}, feature.get("geometry", feature)


def _tidy(value: object) -> str:
    if isinstance(value, list) and len(value) == 1:  # Opendatasoft's portals wrap names so.
        value = value[0]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int):
        return ""
    return legible(str(value))[:MAX_NAME].strip()


def _polygons(geometry: Any) -> Iterator[list[Ring]]:
    kind = str((geometry or {}).get("type")).lower()
    if kind == "geometrycollection":
        for each in geometry["geometries"]:
            yield from _polygons(each)
    elif kind in ("polygon", "multipolygon"):
        given = geometry["coordinates"] or []
        for polygon in [given] if kind == "polygon" else given:
            rings = [np.array([[x, y] for x, y, *_ in [*r, r[0]]], float) for r in polygon if r]
            if not all(np.isfinite(ring).all() for ring in rings):
                raise ValueError(kind)
            if rings and len(rings[0]) > 3:
                yield [ring for ring in rings if len(ring) > 3]


def _in_degrees(
    points: Ring, member: Any, raster: Raster, source: str
) -> tuple[Ring, list[Message]]:
    """By its `crs`. A file that lands off the map may have its axes swapped or, with no `crs`, be
    in the GeoTIFF's."""
    crs = _crs(member, source)
    readings: list[tuple[Any, Ring, list[Message]]] = [
        (crs or DEGREES, points, []),
        (crs or DEGREES, points[:, ::-1], [words("swapped")]),
    ]
    if crs is None:
        readings.append((raster.crs, points, [words("same_crs")]))
    landed = [(_projected(each, system), notes) for system, each, notes in readings]
    for moved, notes in landed:
        if moved is not None and not raster.whole.within(_bounds(moved)).is_empty:
            return moved, notes
    if (first := landed[0][0]) is None:
        english = (
            "its coordinates are not in degrees, and it does not rightly say what they are in; "
            "export it again with the CRS EPSG:4326"
        )
        raise refusal(source, english, "unknown_crs")
    english = f"its districts lie within {_bounds(first)}, and the map within {raster.whole}"
    raise refusal(source, english, "elsewhere", theirs=str(_bounds(first)), map=str(raster.whole))


def _crs(member: Any, source: str) -> Any:
    """Only an EPSG code is taken from it: GDAL would follow a link or a file's name."""
    from rasterio.crs import CRS
    from rasterio.errors import CRSError

    said = json.dumps(member).upper()
    if not member or "CRS84" in said:
        return None
    if code := re.search(r"EPSG.*?([0-9]{4,6})(?![0-9])", said[:400]):
        try:
            return CRS.from_epsg(3857 if code[1] in ("900913", "102100") else int(code[1]))
        except CRSError:
            pass
    english = "its `crs` is not one that is known here; export it again with the CRS EPSG:4326"
    raise refusal(source, english, "unknown_crs")


def _projected(points: Ring, crs: Any) -> Ring | None:
    """None if they are not on Earth."""
    from rasterio.warp import transform

    try:
        moved = points if crs == DEGREES else np.array(transform(crs, DEGREES, *points.T)).T
    except Exception:  # GDAL's errors have no public base class.
        return None
    return moved if (np.abs(moved) <= [180.001, 90.001]).all() else None


def _bounds(points: Ring) -> Bounds:
    return Bounds(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def _size(ring: Ring) -> float:
    x, y = (ring - ring[0]).T
    return abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1]))


def _name_properties(features: list[dict[str, str]], file: BoundaryFile) -> list[str]:
    """The likeliest first: words that differ from area to area, under a heading such as `name`."""

    def likelihood(key: str) -> float:
        values, heading = [each[key] for each in features if key in each], key.lower()
        wordy = sum(2 * sum(map(str.isalpha, each)) > len(each) for each in values)
        hint = 2 * bool(_NAME.search(heading)) + bool(_DISTRICT.search(heading))
        hint -= 3 * bool(_CODE.search(heading))
        alike = len(set(values)) == 1 < len(features)
        return (4 * wordy + 4 * len(set(values))) / len(features) + hint - 9 * alike

    keys = list(dict.fromkeys(key for each in features for key in each))[: 5 * _MAX_PROPERTIES]
    keys.sort(key=likelihood, reverse=True)
    if file.name_property:
        wanted = file.name_property.strip()
        keys.sort(key=lambda key: (key != wanted, key.casefold() != wanted.casefold()))
        if not keys or keys[0].casefold() != wanted.casefold():
            known = ", ".join(keys[:_MAX_PROPERTIES])
            english = f"it has no property {wanted[:80]!r}; its properties are {known or 'none'}"
            raise refusal(file.name, english, "no_property", name=wanted, known=known)
    elif keys and likelihood(keys[0]) < 0:
        return []
    return keys[:_MAX_PROPERTIES]
