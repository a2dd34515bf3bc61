"""The bundled fonts: which of them has a character, and how wide text is in them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz  # type: ignore[import-untyped, unused-ignore]

from riskroom.engine.errors import RiskroomError

LATIN, ARABIC = "NotoSans", "NotoSansArabic"
JOINERS = "\u200c\u200d"

_ARABIC = re.compile("[\u0600-\u08ff\ufb50-\ufdff\ufe70-\ufefc]")
_harfbuzz: Any = uharfbuzz


def font_file(family: str, bold: bool) -> Path:
    return Path(__file__).with_name("fonts") / f"{family}-{'Bold' if bold else 'Regular'}.ttf"


@cache
def _font(family: str, bold: bool) -> Any:
    return _harfbuzz.Font(_harfbuzz.Face(font_file(family, bold).read_bytes()))


@cache
def is_invisible(character: str) -> bool:
    """Such as the marks that steer the direction of text."""
    return unicodedata.category(character) in ("Cf", "Cc") and character not in JOINERS


@cache
def _family_of(character: str) -> str | None:
    family = ARABIC if _ARABIC.match(character) else LATIN
    return family if _font(family, False).get_nominal_glyph(ord(character)) else None


def check_printable(text: str) -> None:
    lacking = [each for each in dict.fromkeys(text) if not (is_invisible(each) or _family_of(each))]
    if lacking:
        first = f"U+{ord(lacking[0]):04X} {unicodedata.name(lacking[0], '')}".strip()
        shown = "".join(each for each in text if not is_invisible(each))[:60]
        raise RiskroomError(
            f"{shown!r} cannot be printed: the kit's fonts lack {first}. "
            "They cover the Latin, Greek, Cyrillic and Arabic scripts."
        )


def by_family(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of visible text that one font sets, after that font's name."""
    family, run = LATIN, ""
    for character in text:
        if is_invisible(character):
            continue
        wanted = family if character in f" {JOINERS}" else _family_of(character) or LATIN
        if wanted != family and run:
            yield family, run
            run = ""
        family, run = wanted, run + character
    if run:
        yield family, run


def needs_shaping(family: str, text: str) -> bool:
    """Otherwise each character is one glyph, which is much quicker to write."""
    return family == ARABIC or any(unicodedata.combining(c) or c in JOINERS for c in text)


@lru_cache(maxsize=50_000)
def width(text: str, bold: bool) -> float:
    """In ems."""
    total = 0.0
    for family, run in by_family(text):
        font = _font(family, bold)
        if needs_shaping(family, run):
            buffer = _harfbuzz.Buffer()
            buffer.add_str(run)
            buffer.guess_segment_properties()
            _harfbuzz.shape(font, buffer)
            units = sum(glyph.x_advance for glyph in buffer.glyph_positions)
        else:
            units = sum(font.get_glyph_h_advance(font.get_nominal_glyph(ord(c))) for c in run)
        total += units / font.face.upem
    return total
