"""A nation's ten years, and how others would have fared on the same cards."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from riskroom.engine.bots import Bot
from riskroom.engine.insights import retrace
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance
from riskroom.engine.record import ChanceStep, MoveStep
from riskroom.games.magnitude.bots import drm_from, expert_bot
from riskroom.games.magnitude.moves import BuyDrm, BuyLevel
from riskroom.games.magnitude.views import NationView


@dataclass(frozen=True, slots=True)
class Spending:
    year: int
    seat: int
    price: int
    on_drm: bool


@dataclass(frozen=True, slots=True)
class Study:
    nation: NationView
    spending: tuple[Spending, ...]
    without_drm: tuple[int, ...]
    """Like `expert`, the score after each year that the table completed."""
    expert: tuple[int, ...]

    def spent(self, *, on_drm: bool, seat: int | None = None, year: int | None = None) -> int:
        return sum(
            each.price
            for each in self.spending
            if each.on_drm == on_drm and seat in (None, each.seat) and year in (None, each.year)
        )

    @property
    def lost(self) -> int:
        return sum(strike.lost for strike in self.nation.strikes)

    @property
    def saved(self) -> int:
        return sum(strike.saved for strike in self.nation.strikes)

    @property
    def averted(self) -> int:
        """The least that buying the saved cards again would have cost."""
        return self.saved * min(self.nation.box.level_costs)

    @property
    def first_drm(self) -> int | None:
        return next((each.year for each in self.spending if each.on_drm), None)


def study(match: Match, held: Collection[int] = ()) -> Study:
    spending = []
    for _, step, before in retrace(match):
        if isinstance(step, MoveStep) and isinstance(move := step.move, BuyDrm | BuyLevel):
            view: NationView = before.view()
            on_drm = isinstance(move, BuyDrm)
            price = (
                view.drm_cost if isinstance(move, BuyDrm) else view.box.level_costs[move.level - 1]
            )
            spending.append(Spending(view.year, step.seat, price, on_drm))
    without_drm, expert = (_on_same_cards(match, bot) for bot in (drm_from(1, 0), expert_bot))
    return Study(match.view(), tuple(spending), without_drm, expert)


def _on_same_cards(match: Match, bot: Bot) -> tuple[int, ...]:
    """No choice changes what is in a pile, so the same draws turn the same cards."""
    draws = {step.purpose: step for step in match.steps if isinstance(step, ChanceStep)}
    other = Match(match.game, match.edition, match.seating, seed=0, auto=False)
    years, rng = len(match.view().scores), Random(0)
    while len(other.view().scores) < years:
        if waiting := other.waiting():
            for seat in waiting:
                other.play(seat, bot(other.view(seat), other.legal(seat), rng))
        elif isinstance(other.awaited, Chance):
            other.apply(draws[other.awaited.purpose])
        else:
            other.advance()
    scores: tuple[int, ...] = other.view().scores
    return scores
