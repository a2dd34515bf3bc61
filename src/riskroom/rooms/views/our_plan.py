"""What screens are told of our plan. The choices and the comparison are fetched apart."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from riskroom.authoring.messages import Text
from riskroom.authoring.our_plan import BuiltMeasure, PlanHazard, Planning, PlanOption, PlanSite
from riskroom.rooms.handlers.our_plan import budget_at, is_offered, plan_at, planning_at
from riskroom.rooms.our_plan import MAX_BUDGET, MAX_PRIORITIES, NOTE_LETTERS, PlanPage
from riskroom.rooms.plan_comparison import PlanComparison, compare
from riskroom.rooms.plan_review import PlanReview, review
from riskroom.rooms.room import Room
from riskroom.rooms.roster import Person
from riskroom.rooms.slices import giving_way


@dataclass(slots=True)
class PlanRoom:
    """For the console and the projector."""

    page: PlanPage | None
    begun: bool
    stamp: int
    """It changes whenever the overview may have."""


@dataclass(slots=True)
class PlanOwn:
    person: int
    plan: PlanReview | None
    """None for someone with no seat, until they join a table's."""
    tables: list[tuple[int, int]]
    """Those that they may join, each with its team. There are none for someone with a seat."""


@dataclass(slots=True)
class PlanPhone:
    page: PlanPage | None
    people: list[PlanOwn]


@dataclass(slots=True)
class PlanChoices:
    """All that a table can choose from. It stays the same while they plan.

    A large map has thousands of sites, and few kinds. So `sites`, and each option's, have only the
    first of each kind."""

    options: list[PlanOption]
    sites: list[PlanSite]
    alike: list[list[tuple[int, float, float]]]
    """For each of `sites`, the id, x and y of all that differ from it in nothing else."""
    hazards: Sequence[PlanHazard]
    priorities: Sequence[Text]
    built: Sequence[BuiltMeasure]
    caveat: Text
    most_priorities: int
    most_letters: dict[str, int]


@dataclass(slots=True)
class PlanProgress:
    table: int
    team: int
    measures: int
    settled: int
    """Those with their site, someone to lead and a date."""
    totals: Text


@dataclass(slots=True)
class PlanOverview:
    tables: list[PlanProgress]
    comparison: PlanComparison
    budget: int
    most_budget: int
    most_measures: int
    caveat: Text
    plan: PlanReview | None
    """For the console, the one that it asked for."""


def plan_room(room: Room, *, console: bool) -> PlanRoom | None:
    if not (console or room.our_plan.page) or not is_offered(room) or not room.has_debrief:
        return None
    return PlanRoom(room.our_plan.page, bool(room.personal.plans.tables), room.log.revision)


def plan_phone(room: Room, people: Sequence[Person]) -> PlanPhone | None:
    """A table keeps its plan at hand after the room has left it. A phone with nobody on it learns
    that latecomers are welcome."""
    page = room.our_plan.page
    if not (room.our_plan.opened and room.has_debrief):
        return None
    own = [_own(room, person) for person in people]
    begun = any(each.plan and (each.plan.measures or each.plan.set_aside) for each in own)
    if page is None and not begun:
        return None
    return PlanPhone(page, own)


def _own(room: Room, person: Person) -> PlanOwn:
    table = room.planning_table(person)
    tables = _planners(room) if person.table is None else []
    return PlanOwn(person.id, None if table is None else review_at(room, table), tables)


def _planners(room: Room) -> list[tuple[int, int]]:
    """Tables that bots played are left out, unless there is no other."""
    begun, tables = set(room.personal.plans.tables), room.shared_tables
    peopled = [each for each in tables if each.number in begun or any(each.seats.holders)]
    return [(each.number, team_at(room, each.number)) for each in peopled or tables]


def team_at(room: Room, table: int) -> int:
    return room.table(table).seats.team_of[0]


def review_at(room: Room, table: int) -> PlanReview:
    team = team_at(room, table)
    return review(planning_at(room, table), plan_at(room, table), team)


def plan_choices(room: Room, table: int) -> PlanChoices:
    match, planning = room.table(table).match, planning_at(room, table)
    kinds = _kinds_of_site(planning)
    firsts = {kind[0].id for kind in kinds}
    return PlanChoices(
        [
            replace(each, sites=each.sites and sorted(firsts.intersection(each.sites)))
            for each in planning.options.values()
        ],
        [kind[0] for kind in kinds],
        [[(each.id, each.x, each.y) for each in kind] for kind in kinds],
        planning.hazards,
        planning.priorities,
        room.game.part("our_plan").built(match),
        planning.caveat,
        MAX_PRIORITIES,
        {str(note): letters for note, letters in NOTE_LETTERS.items()},
    )


def _kinds_of_site(planning: Planning) -> list[list[PlanSite]]:
    allowed = [set(each.sites) for each in planning.options.values() if each.sites]
    kinds: defaultdict[Hashable, list[PlanSite]] = defaultdict(list)
    for site in planning.sites.values():
        takes = tuple(site.id in each for each in allowed)
        kinds[repr(site.name), site.capacity, tuple(site.hazards), takes].append(site)
    return [*kinds.values()]


def plan_overview(room: Room, shown: int | None) -> PlanOverview:
    plans = [review_at(room, table) for table, _ in giving_way(_planners(room))]
    return PlanOverview(
        list(map(_progress, giving_way(plans))),
        compare([(planning_at(room, each.table), each) for each in plans]),
        budget_at(room, 0),
        MAX_BUDGET,
        plans[0].most,
        planning_at(room, 0).caveat,
        next((each for each in plans if each.table == shown), None),
    )


def _progress(plan: PlanReview) -> PlanProgress:
    settled = sum(
        bool(each.measure.lead and each.measure.when and not each.needs_site)
        for each in plan.measures
    )
    return PlanProgress(plan.table, plan.team, len(plan.measures), settled, plan.totals)
