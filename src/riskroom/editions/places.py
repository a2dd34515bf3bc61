"""Making an edition's odds those of a real place."""

from collections.abc import Sequence

from riskroom.authoring.editing import PlaceRecord, editing_of
from riskroom.authoring.game import Game
from riskroom.authoring.messages import Message
from riskroom.editions.documents import retitled, with_values
from riskroom.engine.errors import BadEdition


def with_place(game: Game, text: str, record: PlaceRecord) -> tuple[str, Sequence[Message]]:
    """The edition with that record's odds, and what to know about them."""
    from_series = editing_of(game).from_series
    if from_series is None:
        raise BadEdition(f"{game.title} takes no odds from a series")
    made = from_series(game.edition(text=text), record)
    title = f"{game.title}, with odds from {record.source}."
    return retitled(with_values(text, made.values), title), made.notes
