"""Means with 95% intervals over games.

Seats in one game are not independent, and an entry may hold several. So games are pooled into
groups, which are independent of each other, and the spread is taken between groups.
"""

from math import inf, sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskroom.authoring.contest import Estimate
from riskroom.authoring.intervals import Z, t_quantile, wilson

GROUPS = 128


class Means:
    """One figure's mean for each entry, from its sums and seats: both are groups by entries."""

    def __init__(self, sums: NDArray[Any], seats: NDArray[Any]) -> None:
        self._seats = seats.sum(0)
        self._groups = np.count_nonzero(seats, axis=0)
        self.means = sums.sum(0) / self._seats
        self._errors = (sums - self.means * seats) / self._seats

    def estimate(self, entry: int, most: float = inf, least: float = 0.0) -> Estimate:
        """Of a figure from `least` to `most`."""
        mean = float(self.means[entry])
        margin = self._margin(self._errors[:, entry], self._groups[entry])
        return Estimate(mean, max(least, mean - margin), min(float(most), mean + margin))

    def share(self, entry: int) -> Estimate:
        """Of a figure from 0 to 1, with Wilson's interval."""
        mean = min(1.0, float(self.means[entry]))
        margin = self._margin(self._errors[:, entry], self._groups[entry])
        if margin == inf:
            return Estimate(mean, 0.0, 1.0)
        if 0 < mean < 1 and margin < 1e-12:  # Every game went alike, as when all seats tie.
            return Estimate(mean, mean, mean)
        # As many independent seats as would give that margin.
        count = mean * (1 - mean) * (Z / margin) ** 2 if 0 < mean < 1 else self._seats[entry]
        return wilson(mean, float(count))

    def difference(self, one: int, other: int, among: int = 1) -> Estimate:
        """Paired by group. It is widened, as Bonferroni's is, if it is one `among` several."""
        errors = self._errors[:, one] - self._errors[:, other]
        margin = self._margin(errors, min(self._groups[one], self._groups[other]))
        if among > 1:
            margin *= NormalDist().inv_cdf(1 - 0.025 / among) / Z
        mean = float(self.means[one] - self.means[other])
        return Estimate(mean, mean - margin, mean + margin)

    def differ(self, one: int, other: int) -> bool:
        """Whether the interval of the difference leaves out zero."""
        found = self.difference(one, other)
        return found.low > 1e-12 or found.high < -1e-12

    def groups(self, entry: int) -> int:
        return int(self._groups[entry])

    @staticmethod
    def _margin(errors: NDArray[Any], groups: int) -> float:
        if groups < 2:
            return inf
        return t_quantile(int(groups) - 1) * sqrt(float((errors**2).sum()) * groups / (groups - 1))
