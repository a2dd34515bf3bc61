"""The three resources and the five scores."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from riskroom.authoring import maker

Resource: TypeAlias = Literal["money", "materials", "energy"]
Score: TypeAlias = Literal["neutrality", "adaptation", "environmental", "social", "economic"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
SCORES: tuple[Score, ...] = get_args(Score)


@dataclass(frozen=True, slots=True)
class Resources:
    money: int = 0
    materials: int = 0
    energy: int = 0

    def plus(self, other: "Resources") -> "Resources":
        return resources(
            self.money + other.money, self.materials + other.materials, self.energy + other.energy
        )

    __add__ = plus  # Python is quicker to call it by name, as rules do at every move.

    def __sub__(self, other: "Resources") -> "Resources":
        return resources(
            self.money - other.money, self.materials - other.materials, self.energy - other.energy
        )

    def exchanged(self, gives: "Resources", gets: "Resources") -> "Resources":
        return resources(
            self.money - gives.money + gets.money,
            self.materials - gives.materials + gets.materials,
            self.energy - gives.energy + gets.energy,
        )

    def __neg__(self) -> "Resources":
        return resources(-self.money, -self.materials, -self.energy)

    @property
    def values(self) -> tuple[int, int, int]:
        return self.money, self.materials, self.energy

    @property
    def total(self) -> int:
        return self.money + self.materials + self.energy

    def covers(self, cost: "Resources") -> bool:
        return (
            self.money >= cost.money
            and self.materials >= cost.materials
            and self.energy >= cost.energy
        )

    def floored(self) -> "Resources":
        """With 0 in place of anything below it."""
        if self.money >= 0 and self.materials >= 0 and self.energy >= 0:
            return self
        return resources(max(0, self.money), max(0, self.materials), max(0, self.energy))


@dataclass(frozen=True, slots=True)
class Scores:
    neutrality: int = 0
    adaptation: int = 0
    environmental: int = 0
    social: int = 0
    economic: int = 0

    def plus(self, other: "Scores") -> "Scores":
        return scores(
            self.neutrality + other.neutrality,
            self.adaptation + other.adaptation,
            self.environmental + other.environmental,
            self.social + other.social,
            self.economic + other.economic,
        )

    __add__ = plus

    def __sub__(self, other: "Scores") -> "Scores":
        return scores(
            self.neutrality - other.neutrality,
            self.adaptation - other.adaptation,
            self.environmental - other.environmental,
            self.social - other.social,
            self.economic - other.economic,
        )

    @property
    def values(self) -> tuple[int, int, int, int, int]:
        return self.neutrality, self.adaptation, self.environmental, self.social, self.economic

    @property
    def total(self) -> int:
        return self.neutrality + self.adaptation + self.environmental + self.social + self.economic

    def progress(self, targets: "Scores") -> int:
        """The points that count towards these targets."""
        a, b = self, targets  # Written out, because `min` would take three times as long.
        return (
            (a.neutrality if a.neutrality < b.neutrality else b.neutrality)
            + (a.adaptation if a.adaptation < b.adaptation else b.adaptation)
            + (a.environmental if a.environmental < b.environmental else b.environmental)
            + (a.social if a.social < b.social else b.social)
            + (a.economic if a.economic < b.economic else b.economic)
        )

    def floored(self) -> "Scores":
        """With 0 in place of anything below it."""
        return self if min(self.values) >= 0 else scores(*[max(0, each) for each in self.values])


NOTHING, NO_SCORES = Resources(), Scores()
resources, scores = maker(Resources), maker(Scores)
