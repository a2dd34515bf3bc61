"""SVG paths as PDF operators. fpdf2's own drawing is too slow for a map of thousands of hexes."""

from functools import lru_cache
from typing import TypeAlias

from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

Point: TypeAlias = tuple[float, float]


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.steps += [*(f"{x:.2f} {y:.2f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")


@lru_cache(maxsize=2000)
def operators(path: str) -> str:
    pen = _Pen()
    parse_path(path, pen)
    return " ".join(pen.steps)


def rectangle(width: float, height: float, radius: float) -> str:
    if not radius:
        return f"M0 0H{width:.2f}V{height:.2f}H0z"
    r, right, bottom = (round(each, 2) for each in (radius, width, height))
    arc = f"A{r} {r} 0 0 1"
    return (
        f"M{r} 0H{right - r:.2f}{arc} {right} {r}V{bottom - r:.2f}{arc} {right - r:.2f} {bottom}"
        f"H{r}{arc} 0 {bottom - r:.2f}V{r}{arc} {r} 0z"
    )
