"""The heavy work of a room's competition. These run in worker processes, on text alone."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from riskroom.engine.contest import Review, Tournament
from riskroom.engine.editions import Edition
from riskroom.engine.errors import BadEntry
from riskroom.games import find_contest
from riskroom.lab.field import Entry, Field
from riskroom.lab.tournament import least_games, run
from riskroom.rooms.competition import label_of

_TRIAL_GAMES = 10_000


def check(game: str, edition: Edition, text: str, trial: bool) -> tuple[Review, Tournament | None]:
    """Raises BadEntry. A trial is always on the same dice, so that two tries can be compared."""
    contest = find_contest(game)
    strategy = contest.read(text)
    review = contest.review(strategy, edition)
    if not trial:
        return review, None
    field = Field(game, edition, [Entry(label_of(0), "", strategy), *_reference(game)], seed=0)
    return review, run(field, _TRIAL_GAMES)[0]


def judge(
    game: str, edition: Edition, texts: Mapping[str, str], games: int, seed: int, reference: bool
) -> Tournament | None:
    """Entries that cannot be read are left out. None if that leaves none."""
    entries = []
    for label, text in texts.items():
        with suppress(BadEntry):
            entries.append(Entry(label, label, find_contest(game).read(text)))
    if not entries:
        return None
    field = Field(game, edition, entries + (_reference(game) if reference else []), seed)
    return run(field, max(games, least_games(field)))[0]


@cache
def _reference(game: str) -> list[Entry]:
    contest = find_contest(game)
    return [Entry(name, name, contest.read(text)) for name, text in contest.reference().items()]
