"""The numbers of Paying for Predictions, and the odds that follow from them."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, field_validator

from riskroom.authoring import ANY_CASE, Edition, Name, Section, because, quick

Sides = Annotated[int, Field(ge=2, le=20)]
Beans = Annotated[int, Field(ge=0, le=100)]
RoundNumber = Annotated[int, Field(ge=1, le=100)]
GaugeLevel = Annotated[float, Field(ge=-1e12, le=1e12)]
YearKey = Annotated[str, Field(pattern=r"^[12][0-9]{3}$")]

HOLDINGS = {
    "neither": (False, False),
    "forecast": (True, False),
    "drr": (False, True),
    "both": (True, True),
}
"""Whether each has the forecast, and DRR."""


class Climate(Section):
    round: RoundNumber
    die: Sides
    surprise: bool


class Prize(Section):
    one_team_in: Annotated[int, Field(ge=1, le=1000)]
    rounding: Annotated[Literal["down", "nearest"], ANY_CASE]

    def places(self, teams: int) -> int:
        """How many of this many teams win it."""
        half = self.one_team_in // 2 if self.rounding == "nearest" else 0
        return max(1, (teams + half) // self.one_team_in)


class Drr(Prize):
    flood_cost: Beans
    from_round: RoundNumber


class RealPlace(Section):
    """A river's or a rain gauge's record. It changes what screens say, and no rule."""

    name: Name
    unit: Annotated[str, Field(max_length=24)] = ""
    danger: GaugeLevel
    source: Annotated[str, Field(max_length=255)] = ""
    part_years: list[Annotated[int, Field(ge=1000, le=2999)]] = Field([], max_length=700)
    """Those that were left out."""
    peaks: dict[YearKey, GaugeLevel] = Field(min_length=1, max_length=700)
    """Each whole year's highest value."""

    @property
    def years(self) -> list[int]:
        return sorted(map(int, self.peaks))

    @property
    def spaced_unit(self) -> str:
        return self.unit and f"\N{NO-BREAK SPACE}{self.unit}"

    def peak(self, year: int) -> float:
        return self.peaks[str(year)]


class PredictionsEdition(Edition):
    game: Annotated[Literal["predictions"], ANY_CASE]
    teams: Annotated[int, Field(ge=2, le=1000)]
    team_size: Annotated[int, Field(ge=1, le=10)]
    rounds: Annotated[int, Field(ge=1, le=50)]
    beans: Annotated[int, Field(ge=1, le=100)]
    regional_die: Sides
    local_die: Sides
    flood_at: Annotated[int, Field(ge=2, le=41)]
    prepare_cost: Beans
    flood_cost: Beans
    practice_rounds: Annotated[int, Field(ge=0, le=10)]
    open_choices: bool
    climate: Climate
    forecast: Prize
    drr: Drr
    place: RealPlace | None = Field(None, exclude_if=lambda place: place is None)

    @field_validator("scenery")
    @classmethod
    def _is_drawn(cls, scenery: str | None) -> str | None:
        if scenery not in (None, "flood", "drought"):
            raise ValueError(
                because(
                    "should be 'flood' or 'drought'",
                    "console.fault.one_of",
                    choices="flood, drought",
                )
            )
        return scenery

    @property
    def climate_changes(self) -> bool:
        return self.climate.round <= self.rounds and self.climate.die != self.regional_die

    def as_told(self, round: int) -> "PredictionsEdition":
        """The rules as players know them in this round: a surprise to come is left out."""
        if not (self.climate.surprise and round < self.climate.round):
            return self
        steady = self.climate.model_copy(update={"die": self.regional_die})
        return self.model_copy(update={"climate": steady})

    @property
    def most_sides(self) -> int:
        """Of the regional die, before or after the climate changes."""
        return max(self.regional_die, self.climate.die)

    def regional_sides(self, round: int) -> int:
        return self.climate.die if round >= self.climate.round else self.regional_die

    def flood_cost_in(self, round: int, *, drr: bool) -> int:
        return self.drr.flood_cost if drr and round >= self.drr.from_round else self.flood_cost

    def odds(self, regional_sides: int, forecast: int | None = None) -> "Odds":
        """The chance of a flood, knowing the regional die's face or only its sides."""
        lowest, highest = (1, regional_sides) if forecast is None else (forecast, forecast)
        return dice_odds(lowest, highest, self.local_die, self.flood_at)


@quick
@dataclass(frozen=True, slots=True)
class Odds:
    """`floods` of the `rolls` equally likely rolls bring a flood."""

    floods: int
    rolls: int


@cache
def dice_odds(lowest: int, highest: int, local_sides: int, flood_at: int) -> Odds:
    """With the regional die anywhere from `lowest` to `highest`."""
    faces = range(lowest, highest + 1)
    floods = sum(max(0, min(local_sides, face + local_sides + 1 - flood_at)) for face in faces)
    return Odds(floods, len(faces) * local_sides)
