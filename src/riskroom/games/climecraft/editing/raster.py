"""Reading any Local Climate Zone GeoTIFF as classes by longitude and latitude."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import ceil, cos, floor, isfinite, radians, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from riskroom.authoring import BadEdition, Message, missing_extra
from riskroom.authoring.editing import warning
from riskroom.games.climecraft.editing.no_data import sea_without_data
from riskroom.games.climecraft.editing.plane import WATER
from riskroom.games.climecraft.editing.resampling import is_filtered, looks_resampled
from riskroom.games.climecraft.editing.wording import refusal, words
from riskroom.games.climecraft.grid import METRES_A_DEGREE

Classes: TypeAlias = NDArray[np.uint8]
"""1 to 17, or OPEN_SEA, and 0 where there is no data."""

OPEN_SEA = WATER + 1
"""No data that is taken for sea."""
MAX_PIXELS = 25_000_000
MAX_BANDS = 16
_MAX_BLOCK_BYTES = 2**28
_MAX_SAMPLES = 16_000_000
_FINE_SAMPLES = 4_000_000
_READ_WHOLE = 4_000_000
"""A file of no more pixels is read whole even with a box, which can then be moved about on it."""
DEGREES = "EPSG:4326"
_TIFF_MARKS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_USUAL_NO_DATA = (127, 255, 999, 9999, 32767, 65535)
_MAX_STRAY = 0.02
_FILTERED = re.compile(r"(?<!un)(?<!non)(?<!no)filt")
"""In a band's name: WUDAPT's are `lczFilter` and `LCZ_Filter`."""


class Bounds(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @property
    def metres(self) -> tuple[float, float]:
        """Across, and down."""
        across = (self.east - self.west) * cos(radians((self.north + self.south) / 2))
        return across * METRES_A_DEGREE, (self.north - self.south) * METRES_A_DEGREE

    def within(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    @property
    def is_empty(self) -> bool:
        return self.west >= self.east or self.south >= self.north

    def grown(self, share: float) -> "Bounds":
        """By so much of its size on every side."""
        across, down = share * (self.east - self.west), share * (self.north - self.south)
        return Bounds(self.west - across, self.south - down, self.east + across, self.north + down)

    def __str__(self) -> str:
        return ", ".join(f"{each:.4f}" for each in self)


_INHABITED = Bounds(-181, -85, 181, 85)


@dataclass(frozen=True, slots=True)
class Raster:
    classes: Classes
    """North is up, and cells are evenly spaced in degrees."""
    bounds: Bounds
    pixel_metres: float
    """In the file."""
    crs: Any
    whole: Bounds
    """Of the file, of which this may be a part."""
    notes: list[Message]

    def at(self, longitudes: NDArray[Any], latitudes: NDArray[Any]) -> Classes:
        (west, south, east, north), (height, width) = self.bounds, self.classes.shape
        columns = np.floor((longitudes - west) / (east - west) * width).astype(int)
        rows = np.floor((north - latitudes) / (north - south) * height).astype(int)
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        found: Classes = self.classes[rows * inside, columns * inside] * inside
        return found

    def over(self, frame: Bounds, columns: int, rows: int) -> Classes:
        """At the middle of each cell of this grid."""
        x, y = ((np.arange(count) + 0.5) / count for count in (columns, rows))
        west, south, east, north = frame
        return self.at(*np.meshgrid(west + x * (east - west), north - y * (north - south)))


def read_raster(
    data: bytes, source: str, box: Bounds | None, band: int | None, no_data: str = "auto"
) -> Raster:
    """With as much around the box as is quick to read."""
    with _opened(data, source) as file:
        from rasterio.transform import from_bounds
        from rasterio.warp import reproject

        whole = _bounds(file, source)
        bounds = whole.within(box or whole)
        if bounds.is_empty:
            english = f"the box is outside the map, whose west, south, east and north are {whole}"
            raise refusal(source, english, "box_outside", map=str(whole))
        window = _window(file, bounds if box else None, source)
        if max(-bounds.south, bounds.north) > 85:
            raise refusal(source, "it reaches beyond 85° of latitude; give a box", "polar")
        small = file.width * file.height <= _READ_WHOLE
        if box and (small or 9 * window.width * window.height <= _READ_WHOLE):
            bounds = whole.within(bounds.grown(20 if small else 1)).within(_INHABITED)
            window = _window(file, bounds, source)
        classes, notes = _classes(file, window, band, source)
        if no_data != "outside":
            classes[sea_without_data(classes, surely=no_data == "sea")] = OPEN_SEA
        across, down = bounds.metres
        pixel = sqrt(across * down / classes.size)
        cell = max(pixel / 4, min(pixel / 2, sqrt(across * down / _FINE_SAMPLES)))
        cell = max(cell, sqrt(across * down / _MAX_SAMPLES), max(across, down) / 20_000)
        laid = np.zeros((ceil(down / cell), ceil(across / cell)), np.uint8)
        reproject(
            classes,
            laid,
            src_transform=file.window_transform(window),
            src_crs=file.crs,
            dst_transform=from_bounds(*bounds, laid.shape[1], laid.shape[0]),
            dst_crs=DEGREES,
        )
        return Raster(laid, bounds, pixel, file.crs, whole, notes)


@contextmanager
def _opened(data: bytes, source: str) -> Iterator[Any]:
    """From memory, and as a GeoTIFF only: other formats can name files and hosts to read."""
    try:
        import rasterio
    except ImportError as error:
        english = missing_extra("geo", "reading a map", error)
        raise refusal("", english, "no_extra", how=english) from None
    if not data.startswith(_TIFF_MARKS):
        raise _not_a_geotiff(data, source)
    alone = {"GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR", "GDAL_PAM_ENABLED": "NO"}
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            rasterio.Env(**alone),
            rasterio.MemoryFile(data) as memory,
            memory.open(driver="GTiff") as file,
        ):
            yield file
    except BadEdition:
        raise
    except Exception as error:  # GDAL's errors have no public base class.
        cause = str(error.__cause__ or error).rpartition(".tif")[2].lstrip(":, ")[:160]
        raise refusal(source, f"cannot be read as a GeoTIFF: {cause}", "damaged") from None


def _not_a_geotiff(data: bytes, source: str) -> BadEdition:
    """It says where the GeoTIFF is, if it can."""
    english = "this is not a GeoTIFF"
    inside: list[str] = []
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        inside = zipfile.ZipFile(io.BytesIO(data)).namelist()
    if source.lower().endswith((".kmz", ".kml")) or "doc.kml" in inside:
        english += (
            " but a file for Google Earth, which has no grid of classes. For a map from WUDAPT's "
            "LCZ Generator, take the .tif file from the same download, or follow the link "
            "'geotif' on the map's factsheet"
        )
        return refusal(source, english, "google_earth")
    maps = [name for name in inside if re.fullmatch(r"(?!__MACOSX).*\.tiff?", name, re.I)]
    if maps:
        english += f"; unzip it first, and give {maps[0][-120:]!r}"
        return refusal(source, english, "zipped", name=maps[0][-120:])
    english += "; unzip it first" if data.startswith(b"PK") else ""
    return refusal(source, english, "not_geotiff")


def _bounds(file: Any, source: str) -> Bounds:
    from rasterio.warp import transform_bounds

    if not file.crs or file.transform.is_identity:
        english = "it does not say where on Earth it is; save it with its CRS"
        raise refusal(source, english, "nowhere")
    corners = [file.transform * (x, y) for x in (0, file.width) for y in (0, file.height)]
    xs, ys = zip(*corners, strict=True)
    bounds = Bounds(*transform_bounds(file.crs, DEGREES, min(xs), min(ys), max(xs), max(ys)))
    if not all(map(isfinite, bounds)) or not -181 <= bounds.west < bounds.east <= 181:
        raise refusal(source, "it crosses the 180th meridian, or its CRS is wrong", "meridian")
    return bounds


def _window(file: Any, box: Bounds | None, source: str) -> Any:
    from rasterio.warp import transform_bounds
    from rasterio.windows import Window

    window = Window(0, 0, file.width, file.height)
    if box:
        left, bottom, right, top = transform_bounds(DEGREES, file.crs, *box)
        corners = [~file.transform * (x, y) for x in (left, right) for y in (bottom, top)]
        xs, ys = zip(*corners, strict=True)
        x, y = floor(min(xs)), floor(min(ys))
        window = window.intersection(Window(x, y, ceil(max(xs)) - x, ceil(max(ys)) - y))
    if window.width * window.height > MAX_PIXELS:
        english = (
            f"{window.width:,} by {window.height:,} pixels is more than the limit of "
            f"{MAX_PIXELS:,}; give a smaller box around the city"
        )
        raise refusal(source, english, "many_pixels", most=MAX_PIXELS)
    if file.count > MAX_BANDS:
        english = f"it has more than the limit of {MAX_BANDS} bands"
        raise refusal(source, english, "many_bands", most=MAX_BANDS)
    rows, columns = file.block_shapes[0]
    read = (window.height + rows) * (window.width + columns)  # Blocks are unpacked whole.
    if rows * columns * file.count * np.dtype(file.dtypes[0]).itemsize > _MAX_BLOCK_BYTES or (
        read > 8 * MAX_PIXELS
    ):
        raise refusal(source, "its blocks are too large to read; save it with tiles", "blocks")
    return window


class _Band(NamedTuple):
    number: int
    classes: Classes
    strays: int
    fault: str | None
    """What it holds, if not classes."""


def _classes(
    file: Any, window: Any, band: int | None, source: str
) -> tuple[Classes, list[Message]]:
    """From the given band, or else the filtered one, or else the first that holds classes."""
    if band is not None and not 1 <= band <= file.count:
        raise BadEdition(f"{source}: it has no band {band}; it has {file.count}")
    names = [re.sub("[^a-z]", "", (each or "").lower()) for each in file.descriptions]
    named = [index for index in file.indexes if _FILTERED.search(names[index - 1])]
    order = [band] if band else list(dict.fromkeys([*named, *file.indexes]))
    bands = (_band(file, window, index) for index in order)
    first = next(bands)
    chosen = next((each for each in bands if not each.fault), first) if first.fault else first
    if chosen.fault:
        english = (
            f"band {first.number} holds {first.fault}. Local Climate Zones are whole "
            "numbers from 1 to 17, or 101 to 107 for A to G. If the map was resampled or "
            "reprojected, do that again with nearest neighbour"
        )
        raise refusal(source, english, "not_classes")
    filtered = chosen.number in named
    after = None if filtered else next(bands, None)  # Saving a map again can lose its bands' names.
    if after and not after.fault and is_filtered(after.classes, chosen.classes):
        chosen, filtered = after, True
    notes = [warning(words("resampled"))] if looks_resampled(chosen.classes) else []
    if file.count > 1:
        notes.append(
            words("filtered" if filtered else "band", band=chosen.number, bands=file.count)
        )
    return chosen.classes, notes + ([words("stray", count=chosen.strays)] if chosen.strays else [])


def _band(file: Any, window: Any, index: int) -> _Band:
    table = np.zeros(256, np.uint8)
    table[1:18], table[101:108] = range(1, 18), range(11, 18)
    values = file.read(index, window=window)
    given = (values > 0) & (values < 1e9) & (file.read_masks(index, window=window) > 0)
    given &= ~np.isin(values, _USUAL_NO_DATA)
    small = np.where(given & (values < 255), values, 0).astype(np.uint8)
    classes = table[small] * (small == values)
    stray = given & (classes == 0)
    count, good = int(stray.sum()), np.count_nonzero(classes)
    if good and count <= _MAX_STRAY * good:
        return _Band(index, classes, count, None)
    fault = f"values such as {values.flat[stray.argmax()]:g}" if count else "no data here"
    return _Band(index, classes, count, fault)
