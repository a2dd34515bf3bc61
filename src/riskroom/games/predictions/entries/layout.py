"""The shape of an entry: its lines, with their list marks, headings, comments and tables."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from riskroom.games.predictions.entries.traced import Traced
from riskroom.games.predictions.entries.web_pages import without_tags

LINE_BREAK = r"\r\n|[\n\r\v\f\u2028\u2029]"


_LIST_MARK = re.compile(
    r"[\s'>]*(?:(?:rule|step|q|a) ?\d+ ?[.):-]|\(?\d+[a-z]?[.):](?!\d)|\(?(?:[a-z]|i+|iv)\)"
    r"|(?:[a-e]|i+|iv)\.(?= )|\d\.\d\.?(?= [a-z]{2})(?! beans?)|(?:q|a|question|answer):"
    r"|[-*+>\u2013\u2014](?= )(?!(?<=>) \d)"
    r"|[•·◦▪●☑☒]|(- )?\[x\]|[✅✔✓]\ufe0f?(?= *(prep|i |bid))|[❌✗](?= *(otherwise|else|no |never"
    r"|do)))"
)
_RULED = re.compile(r"(```\w*|[-=_*~]{3,}|(my )?(bids?|rules?|strategy|entry) ?:)$")
_DECORATED = re.compile(r"([=-]{2,}|~{3,}|\*\*|__) ?(?P<a>[^*=]+?) ?\1:?$|\[(?P<b>[a-z ]+)\]$")
_AWAITS_NUMBER = re.compile(r"\b(than|least|most|exactly|is|are|or|and|to|bid|plus|minus)$")
_BELONGS_IN_CELLS = re.compile(
    r"\d|\b(rounds?|turns?|die|dice|rolls?|beans?|forecast|drr|regional|bids?|prep\w*|wait\w*|not?"
    r"|never|without|with|unless|except\w*|only|won|lost|skip\w*|act|threshold|trigger|min\w*"
    r"|max\w*|from|until|after|before|least|most|above|below|climate|amount|rain\w*)\b"
)
"""A column's name that says more than "situation" or "what I do"."""
_RUN_IN_MARK = re.compile(r"(?<!\S)\((i{1,3}|[a-d1-4])\) ")
_COMMA_HEADER = re.compile(r"forecast( bid)?, ?drr( bid)?, ?prepare([ _]when| if)?")
_IS_A_CASE = re.compile(r"\W*(with|without|no|if|have|won|lost)\b|.*(\d|\b(won|lost)\b)")


@dataclass(frozen=True, slots=True)
class TypedLine:
    text: Traced
    """In lower case, without its marks."""
    number: int
    indent: int = 0
    item: bool = False
    """It had a list mark, or was a table's row."""
    level: int = 0
    """Of a marked heading: 1 for the largest."""
    gap: bool = False
    """A blank line came before it."""
    quoted: bool = False
    """As an e-mail quotes the one that it answers."""
    comment: Traced | None = None

    @property
    def depth(self) -> tuple[int, int, bool]:
        """A line lies under an earlier one whose depth is less."""
        return self.level or 9, self.indent, self.item

    @property
    def is_short(self) -> bool:
        """Like "Forecast", which may name a topic and not a condition."""
        return not re.search(r"\b(if|when|with|have|won|win|got|get|yes)\b|w/", self.text.text)


def lines(typed: str) -> list[TypedLine]:
    source = without_tags(typed)
    raw = [_folded(each) for each in source.split(LINE_BREAK)]
    rows = _table_rows(raw)
    found: list[TypedLine] = []
    gap, items, last = False, 0, ""
    for number, whole in enumerate(raw, start=1):
        if number in rows:
            found += [TypedLine(row, number, item=True) for row in rows[number]]
            continue
        line = _unmarked(whole, number)
        before = "" if gap else last
        if mark := _list_mark(line.text.text, before, items):
            digits = re.search(r"\d+", mark)
            items = int(digits[0][:9]) if digits else items
            answers = before.endswith("?")
            line = replace(
                line, text=line.text[len(mark) :].strip(), item=not answers, quoted=">" in mark
            )
        if _RULED.match(line.text.text) or re.match(r"\[ \]|☐", line.text.text):
            line = replace(line, text=Traced(), comment=None)
        if line.text.text:
            found += _run_in_items(replace(line, gap=gap))
            gap, last = False, line.text.text[-40:]
        elif line.comment:
            found.append(line)
        else:
            gap = True
    return found


def _run_in_items(line: TypedLine) -> list[TypedLine]:
    """A list typed on one line, after a colon: "prepare if: (a) ...; (b) ..."."""
    marks = list(_RUN_IN_MARK.finditer(line.text.text))
    names = " ".join(each[1] for each in marks)
    counts = any(row.startswith(names) for row in ("i ii iii", "a b c d", "1 2 3 4"))
    if len(marks) < 2 or not counts or not line.text.text[: marks[0].start()].endswith(": "):
        return [line]
    lead, *items = line.text.split(_RUN_IN_MARK.pattern)
    listed = replace(line, indent=line.indent + 2, item=True, gap=False)
    return [replace(line, text=lead.strip()), *(replace(listed, text=e.strip()) for e in items)]


def _folded(line: Traced) -> Traced:
    """Lower case, in ordinary characters."""
    if line.text.isascii():
        return Traced(line.text.lower(), line.origins)
    return Traced.joined(
        [
            Traced.standing_for(unicodedata.normalize("NFKC", character).lower(), origin)
            for character, origin in zip(line.text, line.origins, strict=True)
            if unicodedata.category(character) != "Cf"
        ]
    )


def _unmarked(whole: Traced, number: int) -> TypedLine:
    spaced = whole.text.expandtabs(4)
    indent = len(spaced) - len(spaced.lstrip())
    text, level, comment = whole.strip().sub(re.compile(r"\s{2,}|[^\S ]"), " "), 0, None
    if hashes := re.match(r"#{2,6}(?!#)(.*?)#*$", text.text):
        text, level = text[hashes.start(1) : hashes.end(1)].strip(), hashes.start(1)
    elif remark := re.search("#", text.text):
        text, comment = text[: remark.start()].strip(), text[remark.start() :]
    if not level and len(text.text) < 200 and (decorated := _DECORATED.match(text.text)):
        text, level = text[slice(*decorated.span("a" if decorated["a"] else "b"))], 7
    return TypedLine(text, number, indent, level=level, comment=comment)


def _list_mark(line: str, before: str, items: int) -> str:
    """A wrapped sentence can leave "5." or "5)" at the start of a line, which is no list mark."""
    mark = _LIST_MARK.match(line)
    if mark is None:
        return ""
    digits = re.search(r"\d+", mark[0])
    if digits and mark[0].endswith(":") and mark[0][0].isdigit() and int(digits[0][:9]) > items + 1:
        return "" if before and before[-1] not in ".;!" else mark[0]
    if (
        not digits
        or not before
        or (re.search(r"\d\.\d", mark[0]) and before[-1] == ":")
        or before[-1] in ".;!"
        or re.match(r"[qa]", mark[0])
    ):
        return mark[0]
    wrapped = _AWAITS_NUMBER.search(before) or (not items and re.search(r"(,|\brounds?)$", before))
    counts_on = digits[0] in (str(items + 1), "1")
    return mark[0] if counts_on and line[mark.end() :].strip() and not wrapped else ""


def _table_rows(raw: list[Traced]) -> dict[int, list[Traced]]:
    """What each line of a Markdown table says, as sentences, by its number."""
    if len(raw) > 1 and _COMMA_HEADER.fullmatch(raw[0].text):
        cells = [list(line.split(",")) for line in raw[:2]]
        if len(cells[0]) == len(cells[1]):
            return {1: [], 2: list(_row(*([e.strip() for e in row] for row in cells)))}
    if not any(re.search(r"-:? ?\|", each.text) for each in raw):
        return _unruled_rows(raw)
    from markdown_it import MarkdownIt

    rows: dict[int, list[Traced]] = {}
    source = "\n".join(each.text.strip() for each in raw)
    for block in MarkdownIt("zero").enable("table").parse(source):
        if block.type == "table_open" and block.map:
            first, end = block.map
            body = [at for at in range(first + 2, end) if "|" in raw[at].text]
            rows |= {first + 1: [], first + 2: []}
            rows |= {at + 1: list(_row(_cells(raw[first]), _cells(raw[at]))) for at in body}
    return rows


def _unruled_rows(raw: list[Traced]) -> dict[int, list[Traced]]:
    """The same for a table with no rule under its header, which then holds no digit."""
    rows: dict[int, list[Traced]] = {}
    header: list[Traced] = []
    for number, (line, after) in enumerate(zip(raw, [*raw[1:], Traced()], strict=True), start=1):
        cells = _cells(line) if re.search(r"[^|]\|[^|]", line.text) else []
        if header and len(cells) == len(header):
            rows[number] = list(_row(header, cells))
        elif (
            cells
            and not re.search(
                r"\d|never|always|\bif\b(?!( \w+){0,3} (is|shows)\W*$|\W*$)", line.text
            )
            and "|" in after.text
        ):
            header, rows[number] = cells, []
        else:
            header = []
    return rows


def _cells(row: Traced) -> list[Traced]:
    cells = [cell.strip() for cell in row.strip().split(r"\|")]
    return cells[not cells[0].text : len(cells) - (not cells[-1].text)]


def _row(header: list[Traced], cells: list[Traced]) -> Iterator[Traced]:
    """One sentence, or one for each cell where the columns are cases too, or answers."""

    def sentence(*pairs: tuple[Traced, Traced]) -> Traced:
        parts = []
        for name, cell in pairs:
            if cell.text:
                space, colon = (Traced.standing_for(each, cell.span) for each in (" ", ": "))
                unnamed = not _BELONGS_IN_CELLS.search(name.text) or name.text in cell.text
                parts += [cell, colon] if unnamed else [name, space, cell, colon]
        return Traced.joined(parts[:-1])

    pairs = list(zip(header + [Traced()] * len(cells), cells, strict=False))
    bids = [cell for name, cell in pairs if re.fullmatch(r"(forecast|drr)( bid)?", name.text)]
    if len(bids) == 2 and all(re.fullmatch(r"\d+( beans?)?", cell.text) for cell in bids):
        for name, cell in pairs:
            if cell.text:
                yield Traced.joined([Traced.standing_for(f"{name.text}: ", cell.span), cell])
    elif len(header) > 2 and all(_IS_A_CASE.match(name.text) for name in header[1:]):
        for name, cell in pairs[1:]:
            yield sentence((Traced(), name), pairs[0], (Traced(), cell))
    else:
        yield sentence(*pairs)
