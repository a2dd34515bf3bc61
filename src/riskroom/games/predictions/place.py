"""A real place in the game: dice that give its record's odds, and what their sums stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import comb

from riskroom.authoring.intervals import wilson
from riskroom.games.predictions.edition import Odds, PredictionsEdition, RealPlace, dice_odds

NEAR = 0.03
"""How close the dice's odds should come to the record's."""
_SIDES = (6, 8, 4, 10, 12, 20)
"""Dice that shops sell, the commonest first."""
_LOCAL_SIDES = (*_SIDES, 5)
"""No two even dice give one chance in two."""
_MOST_SIDES = 20
_SIGNIFICANT = 0.05


@dataclass(frozen=True, slots=True)
class YearCount:
    """The danger level was reached in `events` of so many `years`."""

    events: int
    years: int

    @property
    def share(self) -> float:
        return self.events / self.years

    @property
    def likely(self) -> tuple[float, float]:
        """The yearly odds that such a count leaves open: Wilson's 95% interval."""
        found = wilson(self.share, self.years)
        return found.low, found.high


@dataclass(frozen=True, slots=True)
class LikeYear:
    """What a sum of the dice stands for: a year of the record, and its highest value."""

    year: int | None
    """None if no year was like it: it is then above `level` if it floods, and below it if not."""
    level: float


def counted(place: RealPlace, years: Sequence[int] | None = None) -> YearCount:
    wanted = place.years if years is None else years
    return YearCount(sum(place.peak(year) >= place.danger for year in wanted), len(wanted))


def halves(place: RealPlace) -> tuple[list[int], list[int]]:
    middle = len(place.years) // 2
    return place.years[:middle], place.years[middle:]


def has_risen(place: RealPlace) -> bool:
    """Whether the later half has more events than chance explains, by Fisher's exact test."""
    whole, later = counted(place), counted(place, halves(place)[1])
    as_many = sum(
        comb(whole.events, events) * comb(whole.years - whole.events, later.years - events)
        for events in range(later.events, later.years + 1)
    )
    return as_many / comb(whole.years, later.years) < _SIGNIFICANT


def is_what_if(edition: PredictionsEdition) -> bool:
    """Whether the edition has a place whose record does not bear out the later die."""
    if edition.place is None:
        return False
    low, high = counted(edition.place, halves(edition.place)[1]).likely
    before, after = (edition.odds(each) for each in (edition.regional_die, edition.climate.die))
    fits = low <= chance(after) <= high and chance(after) > chance(before)
    return not (fits and has_risen(edition.place))


def chance(odds: Odds) -> float:
    return odds.floods / odds.rolls


def dice_for(share: float) -> tuple[int, int, int]:
    """The regional die, the local die and the sum that floods, with these odds or nearly.

    Of the dice that come near enough, the commonest are taken. The local die is never the larger,
    or the forecast would tell little.
    """

    def miss(dice: tuple[int, int, int]) -> float:
        return abs(chance(dice_odds(1, *dice)) - share)

    def cost(dice: tuple[int, int, int]) -> tuple[int, float]:
        return _SIDES.index(dice[0]) + 2 * _LOCAL_SIDES.index(dice[1]), miss(dice)

    every = (
        (regional, local, flood_at)
        for regional, local in product(_SIDES[:-1], _LOCAL_SIDES)
        for flood_at in range(3, regional + local + 1)
        if local <= regional
    )
    return min((dice for dice in every if miss(dice) < NEAR - 1e-9), key=cost)


def later_die(place: RealPlace, regional: int, local: int, flood_at: int) -> int:
    """One that gives the later half's odds if those have risen. Otherwise, the next size up."""
    if not has_risen(place):
        return min(sides for sides in _SIDES if sides > regional)
    share = counted(place, halves(place)[1]).share
    return min(
        range(regional + 1, _MOST_SIDES + 1),
        key=lambda sides: abs(chance(dice_odds(1, sides, local, flood_at)) - share),
    )


def like_years(edition: PredictionsEdition, place: RealPlace) -> tuple[LikeYear, ...]:
    """For each sum from 2, and lastly for any that only a larger die can bring.

    Sums that flood are spread over the years that reached the danger level, and the rest over the
    others, each at the rank that its odds give it.
    """
    regional, local = edition.regional_die, edition.local_die
    rolls = sorted(map(sum, product(range(1, regional + 1), range(1, local + 1))))
    ranked = sorted(place.years, key=place.peak)

    def like(total: int) -> LikeYear:
        floods = total >= edition.flood_at
        alike = [each for each in rolls if (each >= edition.flood_at) == floods]
        years = [year for year in ranked if (place.peak(year) >= place.danger) == floods]
        if not years:
            return LikeYear(None, place.danger)
        rank = (alike.index(total) + alike.count(total) / 2) / len(alike)
        year = years[int(rank * len(years))]
        return LikeYear(year, shown(place, place.peak(year)))

    beyond = LikeYear(None, max(place.danger, shown(place, place.peak(ranked[-1]))))
    return (*map(like, range(2, regional + local + 1)), beyond)


def shown(place: RealPlace, level: float) -> float:
    """To four figures, unless that would carry it across the danger level."""
    short = float(f"{level:.4g}")
    return short if (short >= place.danger) == (level >= place.danger) else level
