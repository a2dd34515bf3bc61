"""Joining clauses that were typed apart but make one rule."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from riskroom.games.predictions.entries.choices import Choices
from riskroom.games.predictions.entries.gist import Gist, PlacedClause
from riskroom.games.predictions.entries.messages import Refused, Senseless
from riskroom.games.predictions.entries.situations import (
    topics,
    where,
)
from riskroom.games.predictions.entries.strategy import (
    all_of,
    any_of,
)

_A_TITLE = re.compile(r"(preparation|preparing|preparedness|prepare)(\.|$)")


def gathered(clauses: Sequence[PlacedClause], choices: Choices) -> list[PlacedClause]:
    return _with_riders(list(_with_lists(_with_titles(clauses), choices)))


def _with_titles(clauses: Sequence[PlacedClause]) -> list[PlacedClause]:
    """ "Preparation", over the first rule, is a title and no order."""
    found = list(clauses)
    first = next((n for n, e in enumerate(found) if e.clause.kind in ("rule", "heading")), None)
    if first is None or not found[first + 1 :]:
        return found
    placed, after = found[first], found[first + 1].clause
    word = _A_TITLE.match(placed.line.text.text) if placed.begins_line else None
    if word and placed.clause == Gist(prepare=True):
        listed = after.kind == "heading" and found[first + 1].line.item
        if listed or (word[1] != "prepare" and (after.prepare or after.kind == "heading")):
            found[first] = replace(placed, clause=Gist("lead", prepare=True))
    return found


def _with_lists(clauses: Sequence[PlacedClause], choices: Choices) -> Iterator[PlacedClause]:
    """ "Prepare if:" and the conditions listed under it become one clause."""
    at = 0
    while at < len(clauses):
        lead = clauses[at]
        at += 1
        if lead.clause.kind != "lead":
            yield lead
            continue
        items: list[PlacedClause] = []
        while at < len(clauses) and _is_item(clauses, at):
            items.append(clauses[at])
            at += 1
        if not items:
            if not clauses[at:] or not lead.clause.prepare:
                raise Senseless("stops_short", *lead.place, words=lead.line.text.text[-20:])
            yield replace(lead, clause=Gist("title", prepare=True))
            continue
        parts = [e.clause.condition for e in items]
        links = {lead.clause.link, *(each.clause.link for each in items)}
        either = "any" in links or not where(all_of(*parts))
        both = not either and bool(links & {"all", "and"})
        if not (either or both or len(parts) == 1):
            either = choices.either(lead)
        trigger = any_of(*parts) if either else all_of(*parts)
        yield replace(lead, clause=replace(lead.clause, kind="rule", link="", trigger=trigger))


def _is_item(clauses: Sequence[PlacedClause], at: int) -> bool:
    """A condition that heads nothing."""
    placed, after = clauses[at], clauses[at + 1 : at + 2]
    if placed.clause.kind != "heading":
        clause = placed.clause
        verbless = clause.kind == "rule" and clause.prepare is None and not clause.otherwise
        return verbless and clause.trigger is not None and not (clause.unless or clause.provided)
    heads = any(each.line.depth > placed.line.depth for each in after)
    return not (heads or placed.clause.otherwise or placed.line.text.text.endswith(":"))


def _with_riders(clauses: list[PlacedClause]) -> list[PlacedClause]:
    """ "But only if..." and "Unless..." belong to the rule before, though they stand apart."""
    found: list[PlacedClause] = []
    for placed in clauses:
        rider = placed.clause
        if rider.kind != "rule" or not (rider.provided or rider.unless) or not _is_rider(rider):
            found.append(placed)
            continue
        if topics(rider.provided) & {"die", "round"} and not any(
            e.clause.kind == "rule" for e in found
        ):
            whole = replace(rider, prepare=True, trigger=rider.provided, provided=None, only=True)
            found.append(replace(placed, clause=whole))  # No bid can depend on these.
            continue
        rule = found[-1].clause if found else Gist("nothing")
        if (
            rule.kind != "rule"
            or rule.otherwise
            or (rule.provided if rider.provided else rule.unless)
        ):
            raise Senseless("unclear_reference", *placed.place)
        if (
            placed.sentence != found[-1].sentence
            and sum(e.clause.kind == "rule" for e in found) > 1
        ):
            raise Refused("unclear_reference", *placed.place)
        rule = replace(
            rule, provided=rule.provided or rider.provided, unless=rule.unless or rider.unless
        )
        found[-1] = replace(found[-1], clause=rule)
    return found


def _is_rider(clause: Gist) -> bool:
    return clause.prepare is None and not (
        clause.same or clause.trigger or clause.scope or clause.firm
    )
