"""All that a facilitator is told about an edition."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from riskroom.api.editing.checking import playable, preset_warnings, trial
from riskroom.engine.editing import Finding, editing_of
from riskroom.engine.editions import Edition
from riskroom.engine.game import Game
from riskroom.engine.wording import Say


@dataclass(frozen=True, slots=True)
class Review:
    edition: Edition
    warnings: list[Say]
    findings: Sequence[Finding]


def review(game: Game, text: str, source: str, preset: str | None = None) -> Review:
    """Bots play it to the end. With no preset, the warnings are about each of them."""
    edition, editing = playable(game, text, source, preset), editing_of(game)
    play = partial(trial, game, edition, source)
    play("random", 1)
    presets = [preset.lower()] if preset else list(game.presets)
    warnings = [*editing.warnings(edition), *preset_warnings(game, text, source, presets)]
    return Review(edition, warnings, editing.preview(edition, play))
