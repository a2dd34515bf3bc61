"""Making kits, and reading them back as a PDF viewer does."""

import atexit
import re
from dataclasses import dataclass
from functools import cache

import pypdfium2

from riskroom.games import find_game
from riskroom.reports.kit import kit_pdf

MM = 72 / 25.4
PAGE = (186, 246)


def squeezed(text):
    return re.sub(r"[\s\u2066-\u2069]", "", text)


@dataclass
class Printed:
    document: pypdfium2.PdfDocument

    def section(self, title):
        """The indices of its pages, from the bookmarks."""
        marks = [
            (each.get_title(), each.get_dest().get_index()) for each in self.document.get_toc()
        ]
        ends = [first for _, first in marks[1:]] + [len(self.document)]
        return next(
            range(first, end)
            for (name, first), end in zip(marks, ends, strict=True)
            if name == title
        )

    def text(self, *indices):
        pages = (self.document[index] for index in indices or range(len(self.document)))
        return squeezed("".join(page.get_textpage().get_text_range() for page in pages))

    def letters(self, index):
        """Each character and its box, in millimetres from the paper's top left."""
        page = self.document[index]
        found, height = page.get_textpage(), page.get_height()
        for number in range(found.count_chars()):
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(found, number))
            if not letter.isspace():
                left, bottom, right, top = found.get_charbox(number)
                yield letter, left / MM, (height - top) / MM, right / MM, (height - bottom) / MM

    def cards(self, index, size, *, flipped=False):
        """The text in each cell, by row and column, seen from the front if `flipped`."""
        across, down = (each / MM for each in self.document[index].get_size())
        cells = {}
        for letter, left, top, right, bottom in self.letters(index):
            start, end = (across - right, across - left) if flipped else (left, right)
            x, y = (across - PAGE[0]) / 2, (down - PAGE[1]) / 2
            if 0 < top - y < PAGE[1]:
                cell = ((top - y) // size[1], (start - x) // size[0])
                inside = ((bottom - y + 2) // size[1], (end - x + 2) // size[0])
                # No letter may come within 2 mm of a cut.
                assert cell == inside == ((top - y - 2) // size[1], (start - x - 2) // size[0])
                cells[cell] = cells.get(cell, "") + letter
        return cells

    def fronts(self, title, size):
        return [
            text for index in self.section(title)[::2] for text in self.cards(index, size).values()
        ]


def printed(name, edition, language="en", paper="a4"):
    return Printed(pypdfium2.PdfDocument(kit_pdf(name, edition, language, paper)))


@cache
def built_in(name, preset=None, language="en", paper="a4"):
    kit = printed(name, find_game(name).edition(preset), language, paper)
    atexit.register(kit.document.close)
    return kit


def changed(name, change):
    """The built-in edition, after `change` has altered its values in place."""
    edition = find_game(name).edition()
    values = edition.model_dump()
    change(values)
    return type(edition).model_validate(values)
