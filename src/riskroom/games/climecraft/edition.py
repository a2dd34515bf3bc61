"""The numbers, cards and map of ClimeCraft, and the checks that they fit together."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from riskroom.authoring import ANY_CASE, Edition, Id, Misfit, Name, Path, Prose, Section, because
from riskroom.games.climecraft.amounts import Score
from riskroom.games.climecraft.grid import around, cells

PLAYERS = range(2, 13)
MAX_COLUMNS = 100
MAX_HEXES = 2000
MAX_RIVERS = 100
_MARKED_RESIDENTS, _RESIDENT_POINTS = 44, 5

Infrastructure: TypeAlias = Literal["general", "green", "blue", "energy", "grey", "social"]
Water: TypeAlias = Literal["river", "coast"]
Exposure: TypeAlias = Literal["all", "coastal", "mountains", "river", "industry"]
Landscape: TypeAlias = Literal["sea", "river", "woods", "hills", "dunes"]
EventKind: TypeAlias = Literal["hazard", "socioeconomic"]
CardPicture: TypeAlias = Literal[
    "warning", "sun", "rain", "wave", "flood", "drought", "virus", "factory", "job", "basket",
    "debt", "scales", "smog", "bulb", "turbine",
]  # fmt: skip
Interval: TypeAlias = Literal["round", "turn"]
Hazard: TypeAlias = Literal["heat", "rain", "river", "coast", "drought"]
HAZARDS: tuple[Hazard, ...] = get_args(Hazard)
_PICTURES: dict[CardPicture, Hazard] = {
    "sun": "heat", "rain": "rain", "flood": "river", "wave": "coast", "drought": "drought",
}  # fmt: skip

Amount = Annotated[int, Field(ge=0, le=100)]
Points = Annotated[int, Field(ge=0, le=1000)]
Threshold = Annotated[int, Field(ge=1, le=100)]
Number = Annotated[int, Field(ge=1, le=999)]
Mark = Annotated[str, Field(pattern=r"^[a-z0-9]{1,4}$"), ANY_CASE]
RowNumber = Annotated[str, Field(pattern=r"^[0-9]{1,2}$")]
ColumnAndRow = Annotated[list[int], Field(min_length=2, max_length=2)]
Hazards = Annotated[list[Annotated[Hazard, ANY_CASE]], Field(max_length=10)]


def _unset(value: object) -> bool:
    """Such a setting is left out of records, which then stay as they were without it."""
    return value is None


class ResourceTable(Section):
    money: Amount = 0
    materials: Amount = 0
    energy: Amount = 0


class ScoreTable(Section):
    neutrality: Points = 0
    adaptation: Points = 0
    environmental: Points = 0
    social: Points = 0
    economic: Points = 0


class EffectTable(ScoreTable, ResourceTable):
    pass


class NeedsTable(ScoreTable):
    cards: Amount = 0


class RiverRow(Section):
    id: Id
    name: Name
    path: Annotated[list[ColumnAndRow], Field(min_length=1, max_length=MAX_HEXES)]


class CityRow(Section):
    id: Id
    name: Name
    mark: Mark
    mountains: bool = False
    text: Prose = ""


class PlaceRow(Section):
    id: Id
    name: Name
    mark: Mark
    kind: Annotated[Landscape, ANY_CASE]


class ZoneRow(Section):
    id: Id
    name: Name
    lcz: Annotated[int, Field(ge=1, le=17)]
    capacity: Amount
    text: Prose = ""
    residents: Annotated[int, Field(ge=0, le=9)] | None = Field(None, exclude_if=_unset)
    """Like `exposed`, in place of what `exposure` gives its class."""
    exposed: Hazards | None = Field(None, exclude_if=_unset)


class CharacterRow(Section):
    id: Id
    name: Name
    targets: ScoreTable
    text: Prose = ""

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        if self.targets == ScoreTable():
            raise Misfit(
                ["targets"],
                because("needs at least one score above 0", "console.fault.too_few", least=1),
            )
        return self


class VisionRow(Section):
    id: Id
    name: Name
    income: ResourceTable
    claim: Threshold | None = None
    """In place of the edition's `vision_claim`, as `permanent` is of `vision_permanent`."""
    permanent: Threshold | None = None
    text: Prose = ""


class ClauseRow(Section):
    cities: Annotated[Exposure, ANY_CASE] = "all"
    needs: NeedsTable = NeedsTable()
    types: list[Annotated[Infrastructure, ANY_CASE]] = Field([], max_length=6)
    near: Annotated[Water | None, ANY_CASE] = None
    lose: EffectTable = EffectTable()
    earn: EffectTable = EffectTable()

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        if self.needs == NeedsTable() and self.lose != EffectTable():
            raise Misfit(
                ["lose"],
                because(
                    "would hit nobody: say in `needs` what protects a player",
                    "console.fault.needs_other",
                    name="needs",
                ),
            )
        return self


class EventRow(Section):
    number: Number
    name: Name
    kind: Annotated[EventKind, ANY_CASE]
    picture: Annotated[CardPicture, ANY_CASE] = "warning"
    text: Prose = ""
    clauses: Annotated[list[ClauseRow], Field(max_length=6)]

    @property
    def hazard(self) -> Hazard | None:
        """A hazard card's picture says which it is. An epidemic has no place on the map."""
        return _PICTURES.get(self.picture) if self.kind == "hazard" else None


class ComboTable(Section):
    after: list[Number] = Field([], max_length=20)
    cost: ResourceTable | None = None
    scores: dict[Score, Points] = Field(default_factory=dict)
    once: ResourceTable = ResourceTable()
    income: ResourceTable = ResourceTable()


class InterventionRow(Section):
    number: Number
    name: Name
    type: Annotated[Infrastructure, ANY_CASE]
    text: Prose = ""
    copies: Annotated[int, Field(ge=0, le=20)] = 3
    cost: ResourceTable
    scores: ScoreTable
    once: ResourceTable = ResourceTable()
    income: ResourceTable = ResourceTable()
    visions: dict[Id, Amount] = Field(default_factory=dict)
    zones: list[Id] = Field([], max_length=40)
    near: Annotated[Water | None, ANY_CASE] = None
    combo: ComboTable = ComboTable()
    protects: Hazards | None = Field(None, exclude_if=_unset)
    """In place of what `exposure` gives it."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.type == "general" and (self.zones or self.near):
            key = "zones" if self.zones else "near"
            raise Misfit(
                [key],
                because(
                    "cannot be given for a general card, which takes no site",
                    "console.fault.general",
                ),
            )
        if not self.combo.after and self.combo != ComboTable():
            raise Misfit(
                ["combo"],
                because(
                    "needs `after`, the numbers of the cards that enable it",
                    "console.fault.needs_other",
                    name="after",
                ),
            )
        return self


class PriorityRow(Section):
    id: Id
    name: Name
    cards: Annotated[list[Number], Field(max_length=300)]


class Ground(Section):
    """Where the map lies on Earth: see `projection.to_degrees`."""

    longitude: Annotated[float, Field(ge=-180, le=180)]
    latitude: Annotated[float, Field(ge=-85, le=85)]
    hex_metres: Annotated[float, Field(ge=1, le=20_000)]


class BackdropTable(Section):
    """The source map, to draw beneath the hexes: see `real_map`."""

    per_hex: Annotated[int, Field(ge=1, le=20)]
    rows: Annotated[
        list[Annotated[str, Field(pattern=r"^([0-9]{0,4}[a-q.])*$", max_length=500)]],
        Field(max_length=500),
    ]


class ClimeCraftEdition(Edition):
    game: Annotated[Literal["climecraft"], ANY_CASE]
    players: Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])]
    start: ResourceTable
    income: ResourceTable
    hand_size: Annotated[int, Field(ge=1, le=8)]
    bank_rate: Annotated[int, Field(ge=2, le=10)]
    events_after: Annotated[Interval, ANY_CASE]
    finish_round: bool
    last_round: Annotated[int, Field(ge=1, le=50)]
    offers_per_turn: Annotated[int, Field(ge=0, le=50)]
    vision_claim: Threshold
    vision_permanent: Threshold
    map: dict[RowNumber, str]
    rivers: list[RiverRow] = Field([], max_length=MAX_RIVERS)
    cities: Annotated[list[CityRow], Field(min_length=1, max_length=12)]
    places: list[PlaceRow] = Field([], max_length=100)
    zones: Annotated[list[ZoneRow], Field(min_length=1, max_length=40)]
    characters: Annotated[list[CharacterRow], Field(min_length=1, max_length=50)]
    visions: list[VisionRow] = Field([], max_length=12)
    events: Annotated[list[EventRow], Field(min_length=1, max_length=100)]
    interventions: Annotated[list[InterventionRow], Field(min_length=1, max_length=300)]

    priorities: list[PriorityRow] = Field([], max_length=12)
    ground: Ground | None = None
    backdrop: BackdropTable | None = Field(None, exclude_if=_unset)
    planning: bool = Field(False, exclude_if=lambda planning: not planning)
    """Whether the house rules in `hazards` apply."""
    marked_residents: Annotated[int, Field(ge=1, le=1000)] = Field(
        _MARKED_RESIDENTS, exclude_if=lambda count: count == _MARKED_RESIDENTS
    )
    """With them, the most residents that one city has at risk, counted once for each hazard."""
    resident_points: Annotated[int, Field(ge=1, le=10)] = Field(
        _RESIDENT_POINTS, exclude_if=lambda points: points == _RESIDENT_POINTS
    )
    """And what each costs who is not protected."""

    def thresholds(self, vision: VisionRow) -> tuple[int, int]:
        """The points that claim a vision, and those that keep it for good."""
        return vision.claim or self.vision_claim, vision.permanent or self.vision_permanent

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for table in ("rivers", "cities", "places", "zones", "characters", "visions", "priorities"):
            self._check_unique("id", table)
        self._check_unique("number", "events")
        self._check_unique("number", "interventions")
        self._check_unique("mark", "cities", "places")
        self._check_map()
        self._check_rivers()
        self._check_visions()
        self._check_interventions()
        self._check_planning()
        return self

    def _check_unique(self, key: str, *tables: str) -> None:
        owners: dict[object, str] = {}
        for table in tables:
            for index, row in enumerate(getattr(self, table)):
                value = getattr(row, key)
                if value in owners:
                    raise Misfit(
                        [table, index, key],
                        because(
                            f"is already used by {owners[value]}", "console.fault.twice", name=value
                        ),
                    )
                owners[value] = row.name

    def _check_map(self) -> None:
        for before, key in pairwise(sorted(self.map, key=int)):
            if int(before) == int(key):
                raise Misfit(
                    ["map", key],
                    because(f"is the same row as {before}", "console.fault.twice", name=before),
                )
        capacity = {zone.id: zone.capacity for zone in self.zones}
        marks = [city.mark for city in self.cities] + [place.mark for place in self.places]
        with_sites = set()
        for count, cell in enumerate(cells(self.map), start=1):
            path, column = ["map", cell.key], cell.position[0]
            if column >= MAX_COLUMNS or count > MAX_HEXES:
                limits = f"{MAX_COLUMNS} columns and {MAX_HEXES:,} hexes"
                raise Misfit(
                    path,
                    because(
                        f"goes beyond a map's limits of {limits}",
                        "console.fault.too_many",
                        most=MAX_HEXES if count > MAX_HEXES else MAX_COLUMNS,
                    ),
                )
            _check_known(path, [cell.zone], capacity, "zone", f" in column {column}")
            _check_known(path, filter(None, [cell.mark]), marks, "mark", f" in column {column}")
            if capacity[cell.zone]:
                with_sites.add(cell.mark)
        for index, city in enumerate(self.cities):
            if city.mark not in with_sites:
                raise Misfit(
                    ["cities", index, "mark"],
                    because("is on no hex that can be built on", "console.fault.no_site"),
                )

    def _check_rivers(self) -> None:
        on_map = {cell.position for cell in cells(self.map)}
        for index, river in enumerate(self.rivers):
            path: Path = ["rivers", index, "path"]
            course = [(column, row) for column, row in river.path]
            for position in course:
                if position not in on_map:
                    raise Misfit(
                        path,
                        because(
                            f"has {list(position)}, where the map has no hex",
                            "console.fault.river",
                            place=str(list(position)),
                        ),
                    )
            for upper, lower in pairwise(course):
                if lower not in around(upper):
                    raise Misfit(
                        path,
                        because(
                            f"jumps from {list(upper)} to {list(lower)}",
                            "console.fault.river",
                            place=str(list(upper)),
                        ),
                    )

    def _check_visions(self) -> None:
        for index, vision in enumerate(self.visions):
            claim, permanent = self.thresholds(vision)
            if claim > permanent:
                own = vision.claim or vision.permanent
                path: Path = ["visions", index] if own else ["vision_claim"]
                cause = f"asks {claim} points for a claim, more than the {permanent} that keep it"
                raise Misfit(path, because(cause, "console.fault.at_most", most=permanent))

    def _check_planning(self) -> None:
        if self.planning and not any(event.hazard for event in self.events):
            cause = f"has no hazard to forecast: one whose picture is any of {', '.join(_PICTURES)}"
            raise Misfit(
                ["events"], because(cause, "console.fault.no_hazard", choices=", ".join(_PICTURES))
            )

    def _check_interventions(self) -> None:
        if not any(card.copies for card in self.interventions):
            raise Misfit(
                ["interventions"],
                because("has no card with any copies", "console.fault.too_few", least=1),
            )
        numbers = [card.number for card in self.interventions]
        for index, priority in enumerate(self.priorities):
            _check_known(["priorities", index, "cards"], priority.cards, numbers, "intervention")
        buildable = [zone.id for zone in self.zones if zone.capacity]
        visions = [vision.id for vision in self.visions]
        for index, card in enumerate(self.interventions):
            path: Path = ["interventions", index]
            _check_known([*path, "zones"], card.zones, buildable, "buildable zone")
            _check_known([*path, "visions"], card.visions, visions, "vision")
            _check_known([*path, "combo", "after"], card.combo.after, numbers, "intervention")


def _check_known(
    path: Path, given: Iterable[object], known: Collection[object], noun: str, where: str = ""
) -> None:
    for each in given:
        if each not in known:
            choices = f"; the {noun}s are {', '.join(map(str, known))}" if len(known) <= 30 else ""
            raise Misfit(
                path,
                because(
                    f"has {repr(each)[:40]}{where}, which is no {noun}{choices}",
                    "console.fault.unknown",
                    name=str(each)[:40],
                ),
            )
