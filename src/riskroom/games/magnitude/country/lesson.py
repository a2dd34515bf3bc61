"""Whether timely risk reduction still pays in a country's edition, as bots find it.

Three bots develop as the expert does, on the same piles. They differ only in when they buy DRM.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import Literal

from riskroom.authoring import Bot, Match, Message, Text, play_with, printed, say
from riskroom.authoring.charts import Cell, Matrix, MatrixRow, Measure, bars, figure, rounded
from riskroom.authoring.contest import Estimate
from riskroom.authoring.editing import Finding
from riskroom.authoring.intervals import sample_mean
from riskroom.games.magnitude import GAME
from riskroom.games.magnitude.bots import drm_from, expert_bot
from riskroom.games.magnitude.country.building import told
from riskroom.games.magnitude.country.deck import is_crowded
from riskroom.games.magnitude.edition import MINISTERS, MagnitudeEdition
from riskroom.games.magnitude.views import NationView

GAMES = 30
_PILOT_GAMES = 5
_NOTICEABLE = 0.1
"""Of the span from the worst score to the best. A table would not feel a smaller gain."""

Verdict = Literal["pays", "slight", "unproven", "loses"]


@dataclass(frozen=True, slots=True)
class Payoff:
    cards: int
    """Of DRM, that the early bot and the late one set out to buy."""
    late_year: int
    scores: dict[str, float]
    """The mean of `early`, `late` and `never`."""
    gains: dict[str, Estimate]
    """Of `early` over each of the others, game by game."""
    worst: int
    best: int

    @property
    def noticeable(self) -> float:
        return _NOTICEABLE * (self.best - self.worst)

    @property
    def verdict(self) -> Verdict:
        if any(gain.high < 0 for gain in self.gains.values()):
            return "loses"
        if any(gain.low <= 0 for gain in self.gains.values()):
            return "unproven"
        return "pays" if self.gains["never"].mean >= self.noticeable else "slight"


@lru_cache(maxsize=16)
def lesson(edition: MagnitudeEdition) -> Payoff:
    """How many cards to buy is learnt from the expert on other piles than are then scored."""
    pilot = _played(edition, expert_bot, range(GAMES, GAMES + _PILOT_GAMES))
    cards, late_year = max(1, round(fmean(len(view.drm) for view in pilot))), edition.years // 2 + 1
    bots = {
        "early": drm_from(1, cards),
        "late": drm_from(late_year, cards),
        "never": drm_from(1, 0),
    }
    scores = {
        way: [view.score for view in _played(edition, bot, range(GAMES))]
        for way, bot in bots.items()
    }
    worst, best = (len(edition.goals) * end(edition.level_points) for end in (min, max))
    gains = {way: gain(scores["early"], scores[way]) for way in ("never", "late")}
    means = {way: fmean(each) for way, each in scores.items()}
    return Payoff(cards, late_year, means, gains, worst, best)


def _played(edition: MagnitudeEdition, bot: Bot, numbers: range) -> Iterator[NationView]:
    for number in numbers:
        match = Match(GAME, edition, (MINISTERS,), seed=1, number=number)
        play_with(match, [bot] * MINISTERS)
        yield match.view()


def gain(scores: Sequence[int], others: Sequence[int]) -> Estimate:
    return sample_mean([score - other for score, other in zip(scores, others, strict=True)])


def warnings(edition: MagnitudeEdition) -> Iterator[Message]:
    if edition.country and is_crowded({each.id: each.every for each in edition.country.hazards}):
        yield told("crowded")
    found = lesson(edition)
    if found.verdict != "pays":
        gentle = found.best - found.scores["never"] < 2 * found.noticeable
        yield told("doubt", verdict=found.verdict, gentle=gentle)


def findings(edition: MagnitudeEdition) -> list[Finding]:
    found = lesson(edition)
    rows = [
        (
            say(f"magnitude.console.country.way.{way}", cards=found.cards, year=found.late_year),
            [mean],
        )
        for way, mean in found.scores.items()
    ]
    scores = bars([Measure(say("magnitude.measure.score"))], rows)
    gains = [
        MatrixRow(
            say(f"magnitude.console.country.over.{way}"),
            [
                Cell(figure(each.mean, "signed"), "good" if each.low > 0 else "warm"),
                Cell(_range(each)),
            ],
        )
        for way, each in found.gains.items()
    ]
    return [
        Finding(told("scores", pays=found.verdict == "pays", games=GAMES, best=found.best), scores),
        Finding(told("gains"), Matrix([told("points"), told("interval")], tuple(gains))),
        _pile(edition),
    ]


def _range(gain: Estimate) -> Text:
    """Games that all came out alike give no measure of how others might differ."""
    if gain.low == gain.high:
        return "?"
    return told("range", low=rounded(gain.low), high=rounded(gain.high))


def _pile(edition: MagnitudeEdition) -> Finding:
    names, rows = {each.id: each.name for each in edition.hazards}, []
    own = dict.fromkeys(hazard for nation in edition.nations for hazard in nation.hazards)
    for hazard in own:
        risks = [card.at_risk[-1] for card in edition.disasters if card.hazard == hazard]
        strikes = len(risks) * (edition.years - 1) / len(edition.disasters)
        cells = [Cell(figure(each)) for each in (len(risks), strikes, max(risks, default=0))]
        rows.append(MatrixRow(printed(names[hazard]), cells))
    columns = [told("cards"), told("strikes"), told("at_risk", most=edition.most_cards)]
    away = sum(card.hazard not in own for card in edition.disasters)
    title = told("pile", cards=len(edition.disasters), turned=edition.years - 1, away=away)
    return Finding(title, Matrix(columns, tuple(rows)))
