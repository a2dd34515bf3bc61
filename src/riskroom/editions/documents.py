"""Changing an edition's text, and leaving the rest of it, comments included, as it was."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from riskroom.engine.causes import edition_named
from riskroom.engine.editions import card_label, plain_toml, read_values
from riskroom.engine.errors import BadEdition
from riskroom.rooms.cleaning import clean_text

_OPENING = re.compile(r"(?:#.*\n)*")
_HEADER = re.compile(r"""\s*+(\[\[?+)\s*+["']?([A-Za-z_]\w*+)["']?\s*+(\.[^\]]*+)?\]++\s*+(#.*)?""")


@dataclass(slots=True)
class _Block:
    """A table or a card, with the tables inside it. The first, unnamed, is the top of the file."""

    name: str
    lead: str
    """The comments and blank lines above it."""
    body: str


def values_of(text: str) -> dict[str, Any]:
    return read_values(text, edition_named())


def with_values(text: str, values: Mapping[str, object]) -> str:
    """With these in place of its top-level settings. None removes one."""
    merged = values_of(text) | dict(values)
    return rewrite(text, {key: value for key, value in merged.items() if value is not None})


def opening_comment(text: str) -> str:
    found = _OPENING.match(text)
    return found[0] if found else ""


def with_opening(text: str, comment: str) -> str:
    return comment + text.removeprefix(opening_comment(text))


def retitled(text: str, title: str) -> str:
    """With this one line as its opening comment."""
    return with_opening(text, f"# {clean_text(title)}\n")


def rewrite(text: str, values: Mapping[str, Any]) -> str:
    """Text that reads as `values`, as like `text` as it can be."""
    old = values_of(text)
    if old == values:
        return text
    try:
        blocks = _blocks(plain_toml(text))
        for name in {**old, **values}:
            if old.get(name) != values.get(name):
                blocks = _replace(blocks, name, old.get(name), values.get(name))
        written = "".join(block.lead + block.body for block in blocks)
        if values_of(written) == values:
            return written
    except (TOMLKitError, BadEdition, LookupError, ValueError):
        pass  # A layout that cannot be cut into blocks keeps its values, and its comments go first.
    comments = re.findall(r"^[ \t]*#.*\n", text, re.MULTILINE)
    return "".join(comments) + tomlkit.dumps(values)


def _blocks(text: str) -> list[_Block]:
    blocks, lead = [_Block("", "", "")], ""
    for line in text.removesuffix("\n").split("\n"):
        header = _HEADER.fullmatch(line)
        if header and not (header[3] and header[2].lower() == blocks[-1].name):
            blocks.append(_Block(header[2].lower(), lead, f"{line}\n"))
        elif line.strip() and not line.lstrip().startswith("#"):
            blocks[-1].body += f"{lead}{line}\n"
        else:
            lead += f"{line}\n"
            continue
        lead = ""
    return [*blocks, _Block("#", lead, "")]


def _replace(blocks: list[_Block], name: str, old: Any, new: Any) -> list[_Block]:
    own = [block for block in blocks if block.name == name]
    if not own and (old is not None or not (isinstance(new, dict) or _is_cards(new))):
        blocks[0].body = _edited(blocks[0].body, name, old, new)
        return blocks
    if isinstance(new, dict):
        body = "".join(block.lead + block.body for block in own)[len(own[0].lead) if own else 0 :]
        fresh = [_Block(name, "", _edited(body, name, old, new) if own else _table(name, new))]
    else:
        fresh = _cards(name, own, old or [], new or [])
        if new == []:
            blocks[0].body += f"{name} = []\n"
    if fresh:
        fresh[0].lead = (own[0].lead if own else "\n") + fresh[0].lead.lstrip("\n")
    at = blocks.index(own[0]) if own else len(blocks)
    return blocks[:at] + fresh + [block for block in blocks[at:] if block.name != name]


def _cards(name: str, blocks: list[_Block], old: list[Any], new: list[Any]) -> list[_Block]:
    known = {
        card_label(card, index): (card, block.lead if index else "\n", block.body)
        for index, (card, block) in enumerate(zip(old, blocks, strict=True))
    }
    fresh = []
    for index, card in enumerate(new):
        was, lead, body = known.pop(card_label(card, index), (None, "\n", ""))
        if was is None:
            body = _table(name, card, "[[{}]]")
        elif was != card:
            body = _edited(body, name, [was], [card])
        fresh.append(_Block(name, lead, body))
    return fresh


def _edited(body: str, name: str, old: Any, new: Any) -> str:
    document = tomlkit.parse(body)
    _update(document, {name: old}, {name: new})
    return tomlkit.dumps(document).rstrip("\n") + "\n"


def _update(table: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    spelling = {key.lower(): key for key in table}
    for key in {**old, **new}:
        before, after, spelt = old.get(key), new.get(key), spelling.get(key, key)
        if before == after:
            continue
        if after is None:
            del table[spelt]
        elif isinstance(before, dict) and isinstance(after, dict) and not _reshaped(table, spelt):
            _update(table[spelt], before, after)
        elif isinstance(table.get(spelt), AoT) and len(before or ()) == len(after):
            for row, was, now in zip(table[spelt], before or (), after, strict=True):
                _update(row, was, now)
        else:
            if isinstance(table.get(spelt), AoT):
                del table[spelt]
            table[spelt] = tomlkit.value(_inline(after))


def _reshaped(table: Any, key: str) -> bool:
    """An inline table holds no comments, and is tidier written afresh."""
    return isinstance(table[key], tomlkit.items.InlineTable)


def _is_cards(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _table(name: str, values: Mapping[str, Any], header: str = "[{}]") -> str:
    if header == "[{}]" and values and all(isinstance(each, dict) for each in values.values()):
        return "\n".join(_table(f"{name}.{_key(key)}", each) for key, each in values.items())
    lines = [f"{_key(key)} = {_inline(value)}" for key, value in values.items()]
    return "\n".join([header.format(name), *lines, ""])


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())
