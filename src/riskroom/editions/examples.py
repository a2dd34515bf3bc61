"""The editions that a game comes with.

An example is a file in the game's `examples` folder that holds only what differs from the standard
edition. Its cards join the standard ones, or change those with the same id or number.
One that names its `game` is a whole edition instead.
"""

from typing import Any

from riskroom.authoring.game import Game
from riskroom.editions.documents import opening_comment, rewrite, with_opening
from riskroom.engine.editions import card_label, read_values
from riskroom.engine.errors import BadEdition

_HELP = """
# To translate this edition's own text, such as a card's name, add a table for each language:
#   [translations.es]
#   "Cool roofs" = "Techos fríos"
# To reword one of the game's messages, give its key in [wording.en].
# After any change, run: riskroom edition check THIS_FILE
"""


def example_names(game: Game) -> list[str]:
    folder = game.files / "examples"
    names = [file.name for file in folder.iterdir()] if folder.is_dir() else []
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def edition_text(game: Game, example: str | None = None) -> str:
    """The whole of the standard edition, or of an example, with its comments."""
    text = (game.files / "edition.toml").read_text(encoding="utf-8")
    if example is not None:
        if example.lower() not in example_names(game):
            names = ", ".join(example_names(game)) or "none"
            raise BadEdition(f"{game.name} has no example {example[:40]!r}; it has {names}")
        own = (game.files / "examples" / f"{example.lower()}.toml").read_text(encoding="utf-8")
        if "game" in read_values(own, example):
            return own + _HELP
        values = _merged(read_values(text, game.name), read_values(own, example))
        text = with_opening(rewrite(text, values), opening_comment(own))
    return text + _HELP


def _merged(standard: Any, own: Any) -> Any:
    if isinstance(standard, dict) and isinstance(own, dict):
        return standard | {key: _merged(standard.get(key), each) for key, each in own.items()}
    if isinstance(standard, list) and own and isinstance(own[0], dict):
        first, second = (
            {card_label(card, index): card for index, card in enumerate(cards)}
            for cards in (standard, own)
        )
        return list(_merged(first, second).values())
    return own
