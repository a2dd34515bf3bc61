"""Bots for Paying for Predictions. They see a player's view and nothing else."""

from collections.abc import Sequence
from random import Random

from riskroom.engine.protocol import Form
from riskroom.games.predictions.moves import Bid, Move, Prepare, Wait
from riskroom.games.predictions.views import PlayerView


def greedy_bot(view: PlayerView, legal: Sequence[Move | Form[Move]], rng: Random) -> Move:
    """Bids up to a fifth of its beans, and prepares when that is cheaper for this round alone."""
    if isinstance(legal[0], Form):
        return Bid(rng.randint(0, view.beans // 5))
    worth_it = view.odds.floods * view.flood_cost > view.odds.rolls * view.terms.prepare_cost
    return Prepare() if worth_it and Prepare() in legal else Wait()
