"""The 95% intervals that games, the lab and reports give."""

from collections.abc import Sequence
from math import pi, sqrt, tan
from statistics import fmean, variance

from riskroom.authoring.contest import Estimate

Z = 1.959964
"""The normal distribution's 97.5% point."""


def t_quantile(freedom: int) -> float:
    """Student's 97.5% point: exact for 1 and 2, then Fisher's series, good to 0.2%."""
    if freedom <= 2:
        return tan(0.475 * pi) if freedom == 1 else 0.95 * sqrt(2 / (1 - 0.95**2))
    z = Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def student(mean: float, squared_error: float, freedom: int) -> Estimate:
    margin = t_quantile(freedom) * sqrt(squared_error)
    return Estimate(mean, mean - margin, mean + margin)


def sample_mean(values: Sequence[float]) -> Estimate:
    """Of two values or more, with Student's interval."""
    return student(fmean(values), variance(values) / len(values), len(values) - 1)


def wilson(share: float, count: float) -> Estimate:
    """A share of so many cases, with Wilson's interval, which stays honest near 0 and 1."""
    weight = Z**2 / count
    centre, half = share + weight / 2, sqrt(weight * share * (1 - share) + weight**2 / 4)
    low, high = (centre - half) / (1 + weight), (centre + half) / (1 + weight)
    return Estimate(share, min(share, max(0.0, low)), max(share, min(1.0, high)))
