"""The board and cards of Magnitude, laid out for look-up."""

from collections.abc import Sequence

from riskroom.authoring import Box
from riskroom.games.magnitude.edition import (
    Band,
    Disaster,
    DrmCard,
    Goal,
    Initiative,
    MagnitudeEdition,
    Minister,
    Named,
    Nation,
)

_MOST_ON_A_WHEEL = 10


class MagnitudeBox(Box):
    advanced: bool
    sdg: bool
    by_minister: bool
    """Goals take their minister's colour, and stand in rows. A wheel of many would be too crowded
    to read, and a wheel of SDGs would pass for the United Nations' own."""
    first_year: int
    years: int
    spare_disasters: int
    starting_money: int
    fundraising: int
    priority_bonus: int
    savings_cap: int
    effects_always: bool
    level_costs: tuple[int, ...]
    level_points: tuple[int, ...]
    budgets: tuple[int, ...]
    """Like `drm_costs`, by the number of MDG cards held."""
    drm_costs: tuple[int, ...]
    goals: dict[str, Goal]
    ministers: tuple[Minister, ...]
    champions: dict[str, int]
    """The seat whose priority each goal is."""
    hazards: dict[str, Named]
    nations: dict[str, Nation]
    drm_groups: dict[str, Named]
    drm: dict[str, DrmCard]
    disasters: dict[str, Disaster]
    initiatives: dict[str, Initiative]


def open_box(edition: MagnitudeEdition) -> MagnitudeBox:
    board = edition.scoreboard

    def track(bands: Sequence[Band]) -> tuple[int, ...]:
        return tuple(
            next(band.money for band in reversed(bands) if band.cards <= cards)
            for cards in range(edition.most_cards + 1)
        )

    return MagnitudeBox.model_construct(
        advanced=edition.advanced,
        sdg=edition.sdg,
        by_minister=edition.sdg or len(edition.goals) > _MOST_ON_A_WHEEL,
        first_year=edition.first_year,
        years=edition.years,
        spare_disasters=edition.spare_disasters,
        starting_money=edition.starting_money,
        fundraising=edition.fundraising,
        priority_bonus=edition.priority_bonus,
        savings_cap=edition.savings_cap,
        effects_always=edition.effects_always,
        level_costs=tuple(edition.level_costs),
        level_points=tuple(edition.level_points),
        budgets=track(board.advanced_budget if edition.advanced else board.budget),
        drm_costs=track(board.drm_cost),
        goals={each.id: each for each in edition.goals},
        ministers=tuple(edition.ministers),
        champions={
            goal: seat for seat, each in enumerate(edition.ministers) for goal in each.priorities
        },
        hazards={each.id: each for each in edition.hazards},
        nations={each.id: each for each in edition.nations},
        drm_groups={each.id: each for each in edition.drm_groups},
        drm={each.id: each for each in edition.drm},
        disasters={each.id: each for each in edition.disasters},
        initiatives={each.id: each for each in edition.initiatives if edition.advanced},
    )


def best_score(rules: MagnitudeBox | MagnitudeEdition) -> int:
    return len(rules.goals) * max(rules.level_points)
