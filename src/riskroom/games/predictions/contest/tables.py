"""Strategies worked out beforehand, for every situation that each can tell apart.

A round's table holds a block for each strategy. Within it, a seat's cell is found from what
the strategy remembers of the last round, then DRR, the forecast die, and beans minus crises.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from riskroom.games.predictions.contest import situation
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.entries.strategy import Strategy

Array: TypeAlias = NDArray[Any]

MAX_TABLE_BYTES = 24 * 2**20
"""Strategies that would not fit are `untabled`, and are worked out afresh each round."""


class Tables:
    def __init__(self, strategies: Sequence[Strategy], edition: PredictionsEdition) -> None:
        self._edition = edition
        self.faces = edition.most_sides + 1
        self.purses = edition.rounds + edition.beans + 1
        plain = 2 * self.faces * self.purses

        starts, strides, size = [], [], plain  # The first block is blank, for those left out.
        tabled: list[tuple[Strategy, tuple[int, ...]]] = []
        self.untabled: dict[int, Strategy] = {}
        for entry, strategy in enumerate(strategies):
            last, preparing, floods = memory = self._memory(strategy)
            block = plain * last * preparing * floods
            if (size + block) * edition.rounds > MAX_TABLE_BYTES:
                self.untabled[entry] = strategy
                starts.append(0)
                strides.append([0, 0, 0])
                continue
            tabled.append((strategy, memory))
            starts.append(size)
            steps = (plain * preparing * floods, plain * floods, plain)
            strides.append([step * (axis > 1) for step, axis in zip(steps, memory, strict=True)])
            size += block
        self.index_type: Any = np.uint16 if size < 2**16 else np.uint32
        self.starts = np.array(starts, self.index_type)
        self.strides = np.array(strides, self.index_type).T.copy()
        self.by_round = [
            np.concatenate(
                [np.zeros(plain, np.uint8), *(self._table(*each, round) for each in tabled)]
            )
            for round in range(1, edition.rounds + 1)
        ]

    def _memory(self, strategy: Strategy) -> tuple[int, int, int]:
        """How many cases of its own and its teammates' last round a strategy tells apart."""
        uses, size = strategy.mentions(), self._edition.team_size
        return (
            situation.LAST_ROUNDS if uses & situation.OWN_PAST else 1,
            size if uses & situation.MATES_PREPARING else 1,
            size if uses & situation.MATES_FLOODS else 1,
        )

    def _table(self, strategy: Strategy, memory: tuple[int, ...], round: int) -> Array:
        shape = (*memory, 2, self.faces, self.purses)
        last, preparing, floods, drr, die, purse = np.indices(shape, np.int32, sparse=True)
        held = purse - self._edition.rounds
        prepares = self.decide(strategy, round, drr, die, held, last, preparing, floods)
        return np.broadcast_to(prepares, shape).astype(np.uint8).ravel()

    def decide(self, strategy: Strategy, round: int, *facts: Array) -> Any:
        names = ("drr", "die", "held", "last", "mates_prepared", "mates_flooded")
        known = situation.known(self._edition, round, **dict(zip(names, facts, strict=True)))
        return (known["beans"] >= self._edition.prepare_cost) & strategy.prepares(known)
