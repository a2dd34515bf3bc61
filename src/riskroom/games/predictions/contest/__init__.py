"""The strategy competition of Paying for Predictions. This module is its `Contest`."""

from functools import cache
from importlib.resources import files

from riskroom.games.predictions.contest.arena import Arena as arena
from riskroom.games.predictions.contest.auctions import DETAILS, summarise, tally
from riskroom.games.predictions.contest.review import review
from riskroom.games.predictions.contest.seated import bot, measure
from riskroom.games.predictions.contest.solution import solve
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.entries.reader import read
from riskroom.games.predictions.entries.words import words

__all__ = [
    "DETAILS",
    "HARM",
    "arena",
    "bot",
    "measure",
    "read",
    "reference",
    "review",
    "scores",
    "solve",
    "summarise",
    "tally",
    "words",
]

HARM = "crises"


def scores(edition: PredictionsEdition) -> dict[str, int]:
    return {"beans": edition.beans, "crises": edition.rounds}


@cache
def reference() -> dict[str, str]:
    folder = files("riskroom.games.predictions") / "reference"
    found = sorted(folder.iterdir(), key=lambda file: file.name)
    return {file.name.removesuffix(".txt"): file.read_text(encoding="utf-8") for file in found}
