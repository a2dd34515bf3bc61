"""Reading clauses in order, each in the light of the headings and sentences before it.

Where the context allows two meanings, `Choices` takes one. The entry is read again with the other.
"""

from collections.abc import Sequence
from dataclasses import replace

from riskroom.authoring.contest import Remark
from riskroom.games.predictions.entries.bidding import Bidding
from riskroom.games.predictions.entries.choices import Choices, refuse_if
from riskroom.games.predictions.entries.gist import Gist, PlacedClause
from riskroom.games.predictions.entries.lists import gathered
from riskroom.games.predictions.entries.messages import Refused, Senseless
from riskroom.games.predictions.entries.outline import Outline, Tier
from riskroom.games.predictions.entries.pending import EXCEPTION, LATER
from riskroom.games.predictions.entries.precedence import Case
from riskroom.games.predictions.entries.references import References, is_usual
from riskroom.games.predictions.entries.situations import (
    HOLDINGS,
    TIMES,
    is_about,
    is_lasting,
    topics,
    where,
)
from riskroom.games.predictions.entries.statements import Statement
from riskroom.games.predictions.entries.strategy import (
    ALWAYS,
    Condition,
    Is,
    all_of,
    any_of,
    negation,
    parts_of,
)

_NAMED = {"?number": "die", "?further": "die", "?later": "round", "?earlier": "round"}


def understand(
    clauses: Sequence[PlacedClause], choices: Choices
) -> tuple[list[Statement], list[Case], list[Remark]]:
    """The bids, what is said of preparing, and warnings."""
    reader = _Reader(clauses, choices)
    for placed in gathered(clauses, choices):
        reader.take(placed)
    for placed in clauses:
        if placed.clause.withdrawn and all(
            (e.span or ()) < placed.span for e in reader.bidding.bids
        ):
            raise Refused("bid_for_what", *placed.place)
    while len(reader.outline.blocks) > 1:
        reader.outline.close()
    return reader.bidding.bids, reader.cases, reader.references.doubts


def _may_add_to(clause: Gist, before: Gist, verbless: bool) -> bool:
    """After "on a 5", "from round 7, only with 4 beans" may replace the 5, or need it too."""
    if not (
        clause.prepare and before.prepare and clause.scope and clause.trigger and before.trigger
    ):
        return False
    tested = topics(before.trigger) & {"die", "beans"}
    if clause.only and verbless:
        tested |= topics(before.trigger) & {"round"}
    unsaid = tested - topics(clause.scope, clause.trigger)
    both = all_of(clause.scope, before.scope or ALWAYS, before.trigger)
    return bool(unsaid and (clause.only or verbless) and not clause.regardless and where(both))


def _contrasts(clause: Gist, before: Gist) -> bool:
    """After "without it, never", "with it, on a 5" can only be when to prepare."""
    whole = before.prepare is False and before.scope and not before.trigger
    return bool(whole and clause.trigger and (before.firm or is_usual(clause.trigger)))


class _Reader:
    def __init__(self, clauses: Sequence[PlacedClause], choices: Choices) -> None:
        self.choices, self.references = choices, References(clauses, choices)
        self.outline = Outline(self.references, choices)
        self.bidding = Bidding(self.references, self.outline)
        self.cases: list[Case] = []
        self.lead_in: Condition | None = None
        """As in "with the forecast, I follow it", for the rule that says how."""
        self.else_of: tuple[int, Condition] | None = None
        """The sentence that "otherwise" has just opened, and what it meant."""
        self.asked = False
        """The clause before was a question, which "if so" must answer."""
        self.action: bool | None = None
        """The latest, for a clause that leaves out its verb."""

    def take(self, placed: PlacedClause) -> None:
        clause = placed.clause
        if self.asked and "?so" not in topics(clause.scope):
            raise Senseless("unclear_reference", *placed.place)
        self.asked = clause.kind == "nothing" and clause.trigger is not None
        if placed.begins_line:
            self.outline.move_to(placed)
        if clause.kind == "bid":
            self.bidding.take(placed, self.cases)
        elif clause.kind == "heading":
            last = self.cases[-1] if self.cases else None
            if last and last.condition == ALWAYS and last.placed.sentence == placed.sentence:
                refuse_if(not last.placed.clause.firm, placed)  # Is it that one's "if"?
            self.outline.open(placed)
        elif clause.kind == "rule":
            self._rule(placed)
        elif clause.kind == "title":
            self.outline.blocks[-1].last = None
            self.action = clause.prepare
        else:
            timed = any("round" in topics(case.condition) for case in self.cases)
            refuse_if(clause.restates and timed, placed)  # As in "repeat every round".
            self.references.die_was_named |= clause.only
            if clause.trigger:
                self.references.note(self.references.settle(clause.trigger, placed), None)
            self.references.hoped_for = clause.scope if clause.hopes else None
            if clause.labelled and clause.scope:
                self.references.note_subject(clause.scope)
            self.bidding.note(placed)
            self.lead_in = clause.scope if clause.fronted else self.lead_in

    def _rule(self, placed: PlacedClause) -> None:
        block, last = self.outline.blocks[-1], self.outline.blocks[-1].last
        if placed.clause.restates and self.cases:
            return
        if last and self._ends_a_run(placed.clause, last):
            return
        if placed.clause.link == "instead":
            self._amend(placed, block)
            return
        clause = self._completed(placed, last)
        clause = self.references.settle_clause(clause, placed, block.scope)
        if self.lead_in and not clause.scope and topics(clause.trigger) == {"die"}:
            clause = replace(clause, scope=self.lead_in, fronted=True)
        self.lead_in = None
        if last and not clause.otherwise:
            refuse_if(_may_add_to(clause, last.clause, placed.clause.prepare is None), placed)
            clause = self._carried(clause, placed, last)
        clause = self._under_otherwise(clause, placed)
        bid = self.bidding.guarded_bid
        under_bid = bid and bid.sentence == placed.sentence and not placed.begins_line
        if bid and under_bid and not clause.scope and self.choices.either(placed):
            clause = replace(clause, scope=bid.clause.scope)
        placed = replace(placed, clause=clause)
        scope = all_of(block.scope, clause.scope or ALWAYS)
        if clause.otherwise:
            self.else_of = placed.sentence, self._otherwise(placed, block)
            scope = all_of(scope, self.else_of[1])
        there = all_of(scope, clause.trigger or ALWAYS)
        if clause.prepare and not where(there):
            raise Senseless("impossible", *placed.place)
        if clause.stops and not is_lasting(
            all_of(*(each for each in parts_of(there) if not is_about(each, HOLDINGS)))
        ):
            raise Refused("two_meanings", *placed.place)
        self.cases += Case.all_in(placed, scope)

        if clause.prepare or (clause.trigger and not clause.otherwise):
            self.action = clause.prepare
        self.references.note(clause.scope, clause.trigger, clause)
        block.filled = True
        if clause.scope or clause.trigger or not clause.otherwise:
            block.last = placed
            whole = clause.scope and clause.trigger and clause.prepare
            own = all_of(clause.scope or ALWAYS, ALWAYS if whole else clause.trigger or ALWAYS)
            for rider in (clause.provided, clause.unless and negation(clause.unless)):
                own = all_of(own, rider) if rider and not whole else own
            block.claims += [own] * (own != ALWAYS)

    def _amend(self, placed: PlacedClause, block: Tier) -> None:
        """ "Make that 5 and up" replaces the like trigger of an entry's only rule."""
        last, clause = block.last, placed.clause
        if (
            last is None
            or clause.scope
            or clause.prepare is False
            or clause.unless
            or clause.provided
        ):
            raise Senseless("unclear_reference", *placed.place)
        trigger = self.references.settle(clause.trigger, placed)
        alone = all(case.placed is last for case in self.cases)
        refuse_if(not alone or topics(trigger) != topics(last.clause.trigger), placed)
        self.cases, block.claims, block.last = [], [], None
        self._rule(replace(placed, clause=replace(last.clause, trigger=trigger, link="")))

    def _completed(self, placed: PlacedClause, last: PlacedClause | None) -> Gist:
        """With the verb, trigger or time that it takes from the clause before."""
        clause = placed.clause
        if clause.same:
            if last is None:
                raise Senseless("unclear_reference", *placed.place)
            scope = clause.condition
            refuse_if(clause.regardless, placed)  # The same action, or the same rule?
            if (
                scope == ALWAYS
                or last.clause.unless
                or last.clause.provided
                or not last.clause.trigger
            ):
                raise Senseless("unclear_reference", *placed.place)
            renewed = topics(scope) | ({"round"} if "?later" in topics(scope) else set())
            kept = [each for each in parts_of(last.clause.trigger) if not topics(each) & renewed]
            trigger = all_of(*kept) if kept else last.clause.trigger
            if clause.scope and clause.trigger:
                scope, trigger = clause.scope, all_of(trigger, clause.trigger)
            clause = replace(clause, scope=scope, trigger=trigger, prepare=last.clause.prepare)
        elif clause.prepare is None:
            opens = self.action is None and clause.only and clause.trigger and not self.cases
            contrasts = last and clause.scope and _contrasts(clause, last.clause)
            if not (
                self.action
                or opens
                or contrasts
                or (clause.firm and (self.cases or len(self.outline.blocks) > 1))
            ):
                raise Senseless("empty_heading", *placed.place)
            if last and self._may_limit(clause, last.clause):
                raise Senseless("two_meanings", *placed.place)
            if last and last.clause.only and getattr(clause.trigger, "operator", "") == "==":
                # After "my threshold is 6", "later it is 5" may be a threshold too.
                refuse_if(topics(clause.trigger) == {"?number"}, placed)
            clause = replace(clause, prepare=True)
        if (
            clause.link == "then"
            and last
            and not topics(clause.scope, clause.trigger) & {"round", "?later", "?rest", "?for"}
        ):
            after = EXCEPTION if last.clause.unless and not clause.scope else LATER
            clause = replace(clause, scope=all_of(after, clause.scope or ALWAYS))
        return clause

    @staticmethod
    def _may_limit(clause: Gist, before: Gist) -> bool:
        """After "I prepare on a 5", a bare "from round 7" may be another occasion, or a limit."""
        joined = clause.link or clause.also or clause.otherwise or clause.firm or clause.regardless
        if joined or clause.scope or not clause.trigger:
            return False
        own, other = (
            {_NAMED.get(each, each) for each in topics(trigger)}
            for trigger in (clause.trigger, before.trigger)
        )
        return not other <= own or not other

    @staticmethod
    def _ends_a_run(clause: Gist, last: PlacedClause) -> bool:
        """As in "while I have 5 beans or more, then I stop", which adds nothing."""
        trigger = last.clause.trigger
        bare = clause.stops and not (clause.prepare or clause.scope or clause.trigger)
        if not (bare and clause.link == "then" and last.clause.prepare and trigger):
            return False
        return topics(trigger) == {"beans"} and is_lasting(negation(trigger))

    def _carried(self, clause: Gist, placed: PlacedClause, last: PlacedClause) -> Gist:
        """With the scope of the rule before, if that reaches this far."""
        outer = last.clause.scope
        if outer is None or not last.clause.fronted:
            return clause
        before = last.clause
        whole = before.prepare and not (before.trigger or before.unless or before.provided)
        anew = clause.subject and clause.firm and clause.trigger and clause.link == "and"
        anew = (anew and topics(outer) == {"die"}) or clause.also or clause.regardless
        if whole and anew and clause.prepare and not clause.only:
            return clause  # Within a case that always prepares, it would add nothing.
        own = topics(clause.scope, clause.trigger)
        if own & topics(outer):  # It replaces those parts, and the others may still hold.
            own |= HOLDINGS if own & HOLDINGS else set()
            near = placed.sentence == last.sentence and not placed.begins_line
            kept = [
                each
                for each in parts_of(outer)
                if not topics(each) & own
                and (is_about(each, HOLDINGS) or (near and is_about(each, TIMES)))
            ]
            if not kept:
                return clause
            outer = all_of(*kept)
        within = replace(clause, scope=all_of(outer, clause.scope or ALWAYS), fronted=True)
        if not where(all_of(within.scope or ALWAYS, clause.trigger or ALWAYS)):
            return clause
        same_line = not placed.begins_line
        if same_line and last.clause.labelled and not (clause.labelled or clause.regardless):
            return replace(within, labelled=True)
        if same_line and placed.sentence == last.sentence:
            sure = placed.follows_on or not (clause.subject or clause.scope)
            if sure and not clause.regardless:
                return within
        elif placed.follows_on:
            return within
        elif (
            not (same_line and is_about(outer, HOLDINGS) and last.clause.trigger)
            or clause.regardless
        ):
            return clause
        return within if self.choices.either(placed) else clause

    def _under_otherwise(self, clause: Gist, placed: PlacedClause) -> Gist:
        """In "if not, I wait until round 7 and prepare from then on", both are "if not"."""
        sentence, outer = self.else_of or (None, ALWAYS)
        if sentence != placed.sentence or placed.begins_line or clause.otherwise:
            return clause
        scope = all_of(outer, clause.scope or ALWAYS)
        if (
            outer == ALWAYS
            or clause.regardless
            or not where(all_of(scope, clause.trigger or ALWAYS))
        ):
            return clause
        sure = placed.follows_on or (clause.link == "and" and not (clause.subject or clause.firm))
        last = self.outline.blocks[-1].last
        if last and last.clause.otherwise and not clause.also:
            sure = sure or bool(topics(clause.trigger) & topics(last.clause.trigger))
        return replace(clause, scope=scope) if sure or self.choices.either(placed) else clause

    def _otherwise(self, placed: PlacedClause, block: Tier) -> Condition:
        """After "with the forecast, prepare on a 6", it means without the forecast."""
        clause, last = placed.clause, block.last.clause if block.last else Gist()
        rest = negation(any_of(*block.claims)) if block.claims else ALWAYS
        if clause.of_others and clause.prepare and topics(*block.claims) == {"die"}:
            rest = all_of(Is("forecast"), rest)  # Only one who sees the die has other numbers.
        shared = topics(clause.trigger)
        case = [each for each in parts_of(last.trigger) if not topics(each) & shared]
        if case and len(case) < len(parts_of(last.trigger)):
            # In "on a 6 if I am poor, and otherwise on a 5", it means if I am not poor.
            rest = all_of(rest, negation(all_of(last.scope or ALWAYS, *case)))
        if not (last.scope and last.trigger):
            return rest if clause.scope or clause.trigger or clause.prepare else ALWAYS
        inside = all_of(last.scope, negation(last.trigger))
        own = clause.condition
        if own == ALWAYS and not clause.prepare:
            return any_of(rest, inside)
        if not where(all_of(rest, own)):
            return inside
        parallel = is_about(last.scope, HOLDINGS) or topics(own) <= topics(last.trigger)
        return rest if (last.prepare and parallel) or self.choices.either(placed) else inside
