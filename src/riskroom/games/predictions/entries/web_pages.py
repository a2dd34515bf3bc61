"""An entry that was saved or pasted as HTML."""

import html
import re
from html.parser import HTMLParser

from riskroom.games.predictions.entries.traced import Traced

_TAG = re.compile(r"</(p|div|li|h\d|td|b|strong|span|body)>|<br */?>", re.IGNORECASE)
_HIDDEN = ("head", "style", "script", "s", "del", "strike")


def without_tags(typed: str) -> Traced:
    return _Html(typed).text if _TAG.search(typed) else Traced.typed(typed)


class _Html(HTMLParser):
    """A web page's words, laid out as Markdown would have them."""

    def __init__(self, source: str) -> None:
        super().__init__(convert_charrefs=False)
        self._starts = [0, *(found.end() for found in re.finditer("\n", source))]
        self._parts: list[Traced] = []
        self._lists = self._hidden = self._columns = self._rows = 0
        self.feed(source)
        self.close()
        self.text = Traced.joined(self._parts)

    def _here(self) -> int:
        line, column = self.getpos()
        return self._starts[line - 1] + column

    def _add(self, text: str, length: int = 1) -> None:
        self._parts.append(Traced.standing_for(text, (self._here(), self._here() + length)))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._lists += tag in ("ul", "ol")
        self._hidden += tag in _HIDDEN
        if tag == "li":
            self._add(f"\n{'  ' * min(self._lists, 9)}- ")
        elif re.fullmatch(r"h\d", tag):
            self._add(f"\n{'#' * max(2, int(tag[1]))} ")
        elif tag in ("td", "th"):
            self._columns += 1
            self._add("|")
        elif tag == "table":
            self._rows = self._columns = 0
            self._add("\n\n")
        elif tag in ("br", "tr") or (tag in ("p", "div") and not (self._lists or self._columns)):
            self._add("\n")

    def handle_endtag(self, tag: str) -> None:
        self._lists -= tag in ("ul", "ol") and self._lists > 0
        self._hidden -= tag in _HIDDEN and self._hidden > 0
        if tag == "tr":
            self._add("|" if self._rows else f"|\n{'|-' * self._columns}|")
            self._rows, self._columns = self._rows + 1, 0
        elif re.fullmatch(r"h\d|table", tag):
            self._add("\n")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self._parts.append(Traced.typed(data.replace("\n", " "), self._here()))

    def handle_entityref(self, name: str) -> None:
        if not self._hidden:
            self._add(html.unescape(f"&{name};"), len(name) + 2)

    def handle_charref(self, name: str) -> None:
        self.handle_entityref(f"#{name[:9]}")
