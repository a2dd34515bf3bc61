"""Building an edition for one country."""

from collections.abc import Sequence

from riskroom.authoring.editing import CountryAnswers, editing_of
from riskroom.authoring.game import Game
from riskroom.authoring.messages import Message
from riskroom.editions.documents import retitled, values_of, with_values
from riskroom.editions.examples import edition_text
from riskroom.engine.errors import BadEdition


def with_country(game: Game, text: str, answers: CountryAnswers) -> tuple[str, Sequence[Message]]:
    """The edition, and what to know about it. Of the one in `text`, only its own words are kept."""
    builder = editing_of(game).country
    if builder is None:
        raise BadEdition(f"{game.title} builds no edition for a country")
    made, old = builder.build(answers), values_of(text)
    words = {key: old[key] for key in ("translations", "wording") if key in old}
    text = with_values(edition_text(game, builder.example), dict(made.values) | words)
    title = f"{game.title} in {answers.name}, as riskroom built it. It is not the game's authors'."
    return retitled(text, title), made.notes
