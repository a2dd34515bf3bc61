"""Putting messages into words in Python, for reports and kits, as screens do in a browser.

It covers the part of ICU that the catalogues use: `plural`, `selectordinal`, `select`, and
`number` as a percentage or with fixed decimals.
"""

import re
from collections.abc import Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from babel import Locale
from babel.numbers import format_decimal, format_percent
from pyicumessageformat import Parser

from riskroom.engine.editions import Edition
from riskroom.engine.wording import PRINTED, Say, Text, Value
from riskroom.text import FALLBACK, catalogue, phrases
from riskroom.text.rewording import reworded

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

parse = cache(Parser().parse)


class Speaker:
    def __init__(self, language: str = FALLBACK, edition: Edition | None = None) -> None:
        self.language = language
        self.messages = catalogue(language) | (reworded(edition, language) if edition else {})
        self.phrases = phrases(language) | (
            edition.translations.get(language, {}) if edition else {}
        )
        self._locale = Locale.parse(language, sep="-")

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        if text.key == PRINTED:
            return self.phrases.get(str(text.values["text"]).lower(), str(text.values["text"]))
        return self.message(text.key, text.values)

    def message(self, key: str, values: Mapping[str, Value] | None = None) -> str:
        return "".join(self._parts(parse(self.messages[key]), values or {}))

    def _parts(self, nodes: list[Any], values: Mapping[str, Value]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, str):
                yield node
                continue
            value, kind = values[node["name"]], node.get("type")
            if kind is None:
                words = self._plain(value)
                mixed = (
                    isinstance(value, Say | str)
                    and _RIGHT_TO_LEFT.search(words)
                    and words[0] != "\u2068"
                )
                yield f"\u2068{words}\u2069" if mixed else words  # Or it would reorder the rest.
            elif kind == "number":
                yield self._number(value, node.get("format", ""))
            else:
                cases = node["options"]
                chosen = next(case for case in self._cases(kind, value) if case in cases)
                yield from self._parts(cases[chosen], values)

    def _plain(self, value: Value) -> str:
        if isinstance(value, Say | str):
            return self(value)
        return str(value).lower().removesuffix(".0")

    def _cases(self, kind: str, value: Value) -> list[str]:
        plain = self._plain(value)
        if kind == "select":
            return [plain, "other"]
        rule = self._locale.plural_form if kind == "plural" else self._locale.ordinal_form
        return [f"={plain}", rule(Decimal(plain)), "other"]

    def _number(self, value: Value, style: str) -> str:
        percent, fixed = "percent" in style, style.partition(".")[2]
        digits = len(fixed) if fixed or percent else 3
        unit = Decimal(10) ** -(digits + 2 * percent)
        rounded = Decimal(self._plain(value)).quantize(unit, ROUND_HALF_UP)
        own = self._locale.percent_formats[None] if percent else self._locale.decimal_formats[None]
        pattern = re.sub(r"0\.#+|0", f"0.{fixed}", own.pattern, count=1) if fixed else own.pattern
        return (format_percent if percent else format_decimal)(rounded, pattern, self._locale)
