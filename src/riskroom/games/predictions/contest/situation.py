"""What a player knows when deciding, packed into a few small numbers, or arrays of them.

`held` is beans minus crises. That loses nothing: a crisis takes a player's last bean, and
beans never return. `last` is how the player's last round went: 1 for preparing, plus 2 for a
flood, plus 2 more for a crisis. `die` is 0 without the forecast.
"""

from typing import Any

import numpy as np

from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.entries.strategy import Known

HOLDING_NAMES = {"neither": "Neither", "forecast": "Forecast", "drr": "DRR", "both": "Both"}

LAST_ROUNDS = 5
OWN_PAST = frozenset({"prepared", "waited", "flooded", "crisis"})
MATES_PREPARING = frozenset({"mates_prepared", "mates_waited"})
MATES_FLOODS = frozenset({"mates_flooded"})


def known(
    edition: PredictionsEdition,
    round: int,
    *,
    drr: Any,
    die: Any,
    held: Any,
    last: Any,
    mates_prepared: Any,
    mates_flooded: Any,
) -> Known:
    mates = edition.team_size - 1
    return {
        "round": round,
        "played": round - 1,
        "remaining": edition.rounds - round + 1,
        "climate": edition.climate_changes and round >= edition.climate.round,
        "even": round % 2 == 0,
        "beans": np.maximum(held, 0),
        "crises": np.maximum(-held, 0),
        "die": die,
        "forecast": die > 0,
        "drr": drr > 0,
        "prepared": last % 2 == 1,
        "waited": (last % 2 == 0) & (round > 1),
        "flooded": last >= 2,
        "crisis": last == 4,
        "mates": mates,
        "mates_prepared": mates_prepared,
        "mates_waited": (mates - mates_prepared) * (round > 1),
        "mates_flooded": mates_flooded,
    }
