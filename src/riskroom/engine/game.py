"""Everything that a game registers: its rules, types, data, bots and way of filling a room."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from pydantic import TypeAdapter, ValidationError

from riskroom.engine.bots import Bot
from riskroom.engine.box import Box
from riskroom.engine.contest import Contest
from riskroom.engine.editions import Edition, read_edition
from riskroom.engine.errors import BadEdition, IllegalMove
from riskroom.engine.hosting import Hosting
from riskroom.engine.insights import Insights
from riskroom.engine.protocol import Rules, Seating


@dataclass(frozen=True, slots=True)
class Rule:
    topic: str
    text: str
    house: bool = False
    """riskroom's own rule, where the rulebook has a gap."""


@dataclass(frozen=True, slots=True)
class Rulebook:
    """The rules in force under one edition."""

    rules: Sequence[Rule]
    facts: Mapping[str, object]
    """Figures that follow from the edition, as JSON values."""


Changes: TypeAlias = Mapping[str, object]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game:
    """The object that a `riskroom.games` entry point names."""

    name: str
    title: str
    credit: str
    rules_version: int
    """Raised whenever an old record would play out differently."""
    rules: Rules[Any, Any, Any, Any]
    edition_type: type[Edition]
    moves: TypeAdapter[Any]
    views: TypeAdapter[Any]
    files: Traversable
    """The folder that holds `edition.toml`, and a catalogue for each language in `text/`."""
    presets: Mapping[str, Changes]
    """Named changes to the edition. The first is the default, and changes nothing."""
    seating: Callable[[Any], Seating]
    rulebook: Callable[[Any], Rulebook]
    bots: Mapping[str, Callable[[], Bot]]
    """Each makes a fresh bot."""
    hosting: Hosting
    box: Callable[[Any], Box] | None = None
    insights: Insights = field(default_factory=Insights)
    contest: Callable[[], Contest] | None = None
    """Loads the game's strategy competition, if it has one."""
    parts: Mapping[str, str] = field(default_factory=dict)
    """Modules that are loaded when first needed, by their job: `lab`, `editing` or `kit`."""

    def part(self, job: str) -> Any:
        """None if the game has no such part."""
        return import_module(self.parts[job]) if job in self.parts else None

    def edition(
        self,
        preset: str | None = None,
        changes: Changes | None = None,
        *,
        text: str | None = None,
        source: str = "edition.toml",
    ) -> Edition:
        """The built-in edition, or the one in `text`, after a preset and then `changes`."""
        if preset is not None and preset.lower() not in self.presets:
            names = ", ".join(self.presets)
            raise BadEdition(f"{self.name} has no preset {preset!r}; its presets are {names}")
        if text is None:
            text = (self.files / "edition.toml").read_text(encoding="utf-8")
        overlay = {**(self.presets[preset.lower()] if preset else {}), **(changes or {})}
        return read_edition(self.edition_type, text, source, overlay)

    def read_move(self, move: object) -> Any:
        """A move, given itself or its JSON."""
        if not isinstance(move, dict):
            return move
        try:
            return self.moves.validate_python(move)
        except ValidationError:
            raise IllegalMove(f"{str(move)[:80]} is not a move of {self.title}") from None
