"""Commands of our plan, which follows a game that offers it.

Several phones change one plan at once. Each command names one thing, and says what it took that
to be, so that none undoes a teammate's work unseen. They are taken even if the room has moved on.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from riskroom.authoring.our_plan import Planning
from riskroom.authoring.questions import Question
from riskroom.rooms import commands, events
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.commands import Sender
from riskroom.rooms.handlers.questions import note_answer
from riskroom.rooms.our_plan import (
    MAX_MEASURES,
    MAX_PRIORITIES,
    MAX_SET_ASIDE,
    NOTE_LETTERS,
    NOTE_LINES,
    PlanMeasure,
    TablePlan,
)
from riskroom.rooms.plan_lines import with_line
from riskroom.rooms.plan_review import spent
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room


def is_offered(room: Room) -> bool:
    return "our_plan" in room.game.parts and commands.ShowOurPlan in room.way.handlers


def check_open(room: Room) -> None:
    if not is_offered(room):
        raise Refusal("not_allowed")
    room.check_debrief()


def planning_at(room: Room, table: int) -> Planning:
    return _known(room, table)[0]


def _known(room: Room, table: int) -> tuple[Planning, list[Question]]:
    known, arm = room.our_plan.known, room.arms.of_table.get(table)
    if arm not in known:
        edition = room.edition_at(table)
        questions = list(room.game.insights.questions(edition))
        known[arm] = room.game.part("our_plan").planning(edition), questions
    return known[arm]


def budget_at(room: Room, table: int) -> int:
    return room.our_plan.budget or planning_at(room, table).budget


def plan_at(room: Room, table: int) -> TablePlan:
    measures = room.personal.plans.measures(table)
    return TablePlan(table, budget_at(room, table), _priorities(room, table), measures)


def _priorities(room: Room, table: int) -> tuple[int, ...]:
    """Until a table ranks them together, its people's own rankings are added up."""
    if (agreed := room.personal.plans.priorities.get(table)) is not None:
        return agreed
    (planning, questions), points = _known(room, table), Counter[int]()
    topics, personal = room.survey.rankings(questions), room.personal
    for id in sorted({each.id for held in room.table(table).seats.holders for each in held}):
        given = personal.answers.get(id, {})
        rankings = [given[topic].value for topic in topics if topic in given]
        counts = rankings and room.survey.takes_part(personal.consent_of(id))
        if counts and isinstance(ranking := rankings[-1], tuple):
            points.update({at: len(planning.priorities) - n for n, at in enumerate(ranking)})
    return tuple(sorted(points, key=lambda at: (-points[at], at))[:MAX_PRIORITIES])


def show(room: Room, sender: Sender, command: commands.ShowOurPlan) -> None:
    check_open(room)
    room.emit(events.OurPlanShown(command.page))


def set_budget(room: Room, sender: Sender, command: commands.SetBudget) -> None:
    """A plan that it leaves over budget keeps its measures, and says so."""
    check_open(room)
    room.emit(events.BudgetSet(command.budget))


def join(room: Room, sender: Sender, command: commands.JoinPlan) -> None:
    person = room.roster.find(command.person)
    if not room.our_plan.opened or person.table is not None:
        raise Refusal("not_allowed")
    room.table(command.table)
    if room.planning_table(person) != command.table:
        note_answer(room, person)
        room.emit(events.PlanJoined(person.id, command.table))


def add(room: Room, sender: Sender, command: commands.AddMeasure) -> None:
    """Two people who add the same thing at the same site have added it once. If it was set
    aside, it comes back with its notes."""
    measures = _measures(room, command)
    if command.option not in planning_at(room, command.table).options:
        raise Refusal("wrong_site")
    alike = [
        each for each in measures if (each.option, each.site) == (command.option, command.site)
    ]
    if alike:
        _put(room, command, replace(max(alike, key=lambda each: each.kept), kept=True))
        return
    id = measures[-1].id + 1 if measures else 0
    spare = [each for each in measures if not (each.kept or each.has_notes)]
    crowded = len(measures) >= MAX_MEASURES + MAX_SET_ASIDE
    if crowded and not spare:
        raise Refusal("too_many_set_aside")
    _put(room, command, PlanMeasure(id, command.option, command.site))
    if crowded:
        room.personal.plans.forget(command.table, spare[0])


def move(room: Room, sender: Sender, command: commands.MoveMeasure) -> None:
    measure = _find(room, command)
    if measure.site not in (command.was, command.site):
        raise Refusal("plan_changed")
    _put(room, command, replace(measure, site=command.site))


def keep(room: Room, sender: Sender, command: commands.KeepMeasure) -> None:
    """One whose site has been taken meanwhile comes back without it."""
    measure = replace(_find(room, command), kept=command.kept)
    if command.kept and _site_is_full(room, command.table, measure):
        measure = replace(measure, site=None)
    _put(room, command, measure)


def note(room: Room, sender: Sender, command: commands.NoteMeasure) -> None:
    measure = _find(room, command)
    text, old = clean_text(command.text), clean_text(command.replaces)
    before = getattr(measure, command.note)
    lines = tuple(with_line(before, text, old, NOTE_LINES, NOTE_LETTERS[command.note]))
    changes: dict[str, Any] = {command.note: lines}
    _put(room, command, replace(measure, **changes))
    room.personal.erases |= old in before and old not in lines


def rank(room: Room, sender: Sender, command: commands.RankPriorities) -> None:
    _measures(room, command)
    order, now = tuple(command.order), _priorities(room, command.table)
    known = range(len(planning_at(room, command.table).priorities))
    if len(set(order).intersection(known)) < len(order):
        raise Refusal("bad_answer")
    if now not in (tuple(command.was), order):
        raise Refusal("plan_changed")
    if order != room.personal.plans.priorities.get(command.table):
        note_answer(room, room.roster.find(command.person))
        room.personal.plans.rank(command.table, order)


def _measures(room: Room, command: commands.AboutPlan) -> tuple[PlanMeasure, ...]:
    """Those of the sender's own table."""
    person = room.roster.find(command.person)
    if not room.our_plan.opened or room.planning_table(person) != command.table:
        raise Refusal("not_allowed")
    return room.personal.plans.measures(command.table)


def _find(room: Room, command: commands.AboutMeasure) -> PlanMeasure:
    found = next((each for each in _measures(room, command) if each.id == command.measure), None)
    if found is None:
        raise Refusal("plan_changed")
    return found


def _others(room: Room, table: int, measure: PlanMeasure) -> list[PlanMeasure]:
    return [m for m in room.personal.plans.measures(table) if m.kept and m.id != measure.id]


def _site_is_full(room: Room, table: int, measure: PlanMeasure) -> bool:
    if measure.site is None:
        return False
    there = sum(each.site == measure.site for each in _others(room, table, measure))
    return there >= planning_at(room, table).sites[measure.site].capacity


def _put(room: Room, command: commands.AboutPlan, measure: PlanMeasure) -> None:
    """If the plan can take it."""
    table, plans = command.table, room.personal.plans
    planning, others = planning_at(room, table), _others(room, table, measure)
    before = next((each for each in plans.measures(table) if each.id == measure.id), None)
    option = planning.options[measure.option]
    if measure == before:
        return
    if measure.site is not None and measure.site not in (option.sites or ()):
        raise Refusal("wrong_site")
    if measure.kept and not (before and before.kept):
        left = budget_at(room, table) - spent(planning, others)
        if len(others) >= MAX_MEASURES:
            raise Refusal("plan_full", most=MAX_MEASURES)
        if option.cost > left:
            raise Refusal("over_budget", cost=option.cost, left=max(0, left))
    if measure.kept and _site_is_full(room, table, measure):
        raise Refusal("site_full")
    note_answer(room, room.roster.find(command.person))
    plans.put(table, measure)
