"""What "it", "if I don't", "after that" and the other stand-ins of `pending` refer to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from riskroom.authoring.contest import Remark
from riskroom.games.predictions.entries import pending
from riskroom.games.predictions.entries.choices import Choices
from riskroom.games.predictions.entries.gist import Gist, PlacedClause
from riskroom.games.predictions.entries.grammar.holdings import DRR, FORECAST
from riskroom.games.predictions.entries.grammar.numbers import bound
from riskroom.games.predictions.entries.messages import Senseless, remark
from riskroom.games.predictions.entries.situations import (
    HOLDINGS,
    TIMES,
    is_about,
    is_lasting,
    rounds_of,
    values_of,
    where,
)
from riskroom.games.predictions.entries.statements import Statement
from riskroom.games.predictions.entries.strategy import (
    ALWAYS,
    All,
    Compare,
    Condition,
    Either,
    Is,
    Not,
    Sum,
    all_of,
    any_of,
    mentions,
    negation,
    parts_of,
    within,
)

_USUAL_TRIGGERS = {where(bound(">=", least).of("die")) for least in (3, 4, 5, 6, 7)}
"""From one who bids for the forecast, these are about the die even if it is never named."""


def is_usual(trigger: Condition | None) -> bool:
    """Whether it is a high die, on which nobody would mean to wait."""
    return trigger is not None and where(trigger) in _USUAL_TRIGGERS


def _as_die(condition: Condition) -> Condition:
    if isinstance(condition, Compare) and set(mentions(condition)) == {pending.WITH_SOME}:
        return replace(condition, left=Sum.of("die"))
    return condition


def _opens_with_later(clause: Gist) -> bool:
    return (
        clause.fronted
        and clause.scope == pending.LATER
        and bool(clause.firm or clause.trigger or clause.prepare is False)
    )


def _counts_past_the_die(clause: Gist) -> bool:
    """A list that names 9 or 10 can only be of rounds."""
    named = (e for e in (clause.scope, clause.trigger) if e and pending.SOME_ROUND in mentions(e))
    return any(
        isinstance(part, Compare) and part.right in (Sum.of(9), Sum.of(10))
        for each in named
        for part in within(each)
    )


def _takes_the_rest(clause: Gist, past: int) -> bool:
    """As in "and prepare for the remaining four", after six rounds."""
    rest = clause.trigger
    return rest == pending.REST or (
        rest is not None and is_about(rest, TIMES) and rounds_of(rest) == [*range(past + 1, 11)]
    )


def _prizes(condition: Condition) -> list[Condition]:
    return [prize for prize in (FORECAST, DRR) if prize.fact in set(mentions(condition))]


class References:
    def __init__(self, clauses: Sequence[PlacedClause], choices: Choices) -> None:
        self._clauses, self._choices = clauses, choices
        self._prizes: list[Condition] = []
        """What "it" may be."""
        self._spoken_of: list[Condition] = []
        self._tested: Condition | None = None
        self._exception: Condition | None = None
        self._periods: list[tuple[Condition, Condition]] = []
        """Each with the holdings that it was said of."""
        self._until: Condition | None = None
        self._holdings: Condition = ALWAYS
        self._numbers: dict[str, Condition] = {}
        """What the latest rule to name any said of the die and of beans."""
        self._purses: list[Condition] = []
        """All that rules have said of beans."""
        self._just_tested: Condition | None = None
        self._just_timed: Condition | None = None
        self._waits = self._beans_were_named = self._have_bid = False
        self._wants_forecast = any(
            stake.prize == FORECAST and stake.beans != 0
            for each in clauses
            for stake in each.clause.stakes
        )
        self._forecast_bid_in: int | None = None
        """The sentence in which the forecast, and nothing else, was just bid for."""
        self.hoped_for: Condition | None = None
        """A prize that an aside has just hoped to get, which "if they do" may then test."""
        self.die_was_named = False
        self.doubts: list[Remark] = []

    @staticmethod
    def holdings_in(condition: Condition | None) -> Condition | None:
        held = [each for each in parts_of(condition) if is_about(each, HOLDINGS)]
        return all_of(*held) if held else None

    def note_bids(self, bids: Sequence[Statement], placed: PlacedClause) -> None:
        wanted = {each.about for each in bids if each.value}
        if not placed.clause.scope and not placed.clause.otherwise:
            self._prizes = [prize for prize in (FORECAST, DRR) if prize.fact in wanted]
        self._have_bid = self._tested is None
        self._wants_forecast |= "forecast" in wanted
        alone = wanted == {"forecast"} and bids[-1].about == "forecast"
        self._forecast_bid_in = placed.sentence if alone else None
        self._prizes = self._prizes or self._spoken_of

    def note_topic(self, prize: Condition | None) -> None:
        """A prize that an aside names is "it", where no other has been bid for."""
        self._spoken_of = [prize] if prize else self._spoken_of
        self._prizes = self._prizes or self._spoken_of

    def note_subject(self, prize: Condition) -> None:
        """As in "it depends on DRR"."""
        self._prizes = [prize]

    def note(
        self, scope: Condition | None, trigger: Condition | None, rule: Gist | None = None
    ) -> None:
        self._tested = scope or trigger or self._tested
        self._prizes = (scope and _prizes(scope)) or self._prizes
        times = [each for each in parts_of(scope) + parts_of(trigger) if is_about(each, TIMES)]
        if times:
            self._periods.append((all_of(*times), self.holdings_in(scope) or self._holdings))
        said = parts_of(scope) + parts_of(trigger)
        numbers = {
            name: all_of(*about)
            for name in ("die", "beans")
            if (about := [each for each in said if is_about(each, frozenset({name}))])
        }
        self._numbers = numbers or self._numbers
        self._purses += [numbers["beans"]] if "beans" in numbers else []
        self._have_bid = False
        if rule and (scope or trigger or rule.until or rule.unless):
            self._exception, self._until = rule.unless, rule.until

    @property
    def prize(self) -> Condition | None:
        """What "it" is in "I bid 3 for it"."""
        named = self._spoken_of or self._prizes or [FORECAST] * self.die_was_named
        return named[0] if len(named) == 1 else None

    def leave(self, heading: Condition) -> None:
        """After a heading's lines, "if we don't" goes back to the heading."""
        self._tested, self._prizes = heading, _prizes(heading) or self._prizes

    def settle_clause(self, clause: Gist, placed: PlacedClause, outer: Condition) -> Gist:
        self._waits, self._holdings = not clause.prepare, self.holdings_in(outer) or ALWAYS
        scope = self.settle(clause.scope, placed)
        self._holdings = self.holdings_in(scope) or self._holdings
        trigger = self.settle(clause.trigger, placed)
        provided, unless = (
            self.settle(each, placed, self._just_timed) for each in (clause.provided, clause.unless)
        )
        names = {name for each in (clause.scope, clause.trigger) if each for name in mentions(each)}
        return replace(
            clause,
            scope=scope,
            trigger=trigger,
            provided=provided,
            unless=unless,
            then_prepares=not clause.prepare and any(name.startswith("?until") for name in names),
        )

    def settle(
        self, condition: Condition | None, placed: PlacedClause, timed: Condition | None = None
    ) -> Condition | None:
        self._just_tested, self._just_timed = None, timed
        settled = condition and self._settle(condition, placed)
        if (
            settled
            and (prizes := _prizes(settled))
            and (condition is placed.clause.scope or not placed.clause.scope)
        ):
            self._prizes = prizes
        return settled

    def _settle(self, condition: Condition, placed: PlacedClause) -> Condition:
        match condition:
            case Not(part):
                return negation(self._settle(part, placed))
            case All(parts) | Either(parts):
                join = all_of if isinstance(condition, All) else any_of
                joined = join(*(self._settle(part, placed) for part in parts))
                self._just_timed = joined if is_about(joined, TIMES) else self._just_timed
                return joined
            case Compare(left) if left == Sum.of(pending.NUMBER):  # type: ignore[arg-type]
                return self._of_the_die(condition, placed)
            case Compare(left) if left == Sum.of(pending.SOME_ROUND):  # type: ignore[arg-type]
                if not (self._periods or self._just_timed or _counts_past_the_die(placed.clause)):
                    raise Senseless("unclear_reference", *placed.place)
                return self._settle(replace(condition, left=Sum.of("round")), placed)
            case Compare(left) if left == Sum.of(pending.WITH_SOME):  # type: ignore[arg-type]
                if self._beans_were_named:
                    return replace(condition, left=Sum.of("beans"))
                return self._of_the_die(condition, placed, sure=False)
            case Compare(left) if left == Sum.of(pending.AT_SOME):  # type: ignore[arg-type]
                if self._numbers.keys() != {"beans"} or self.die_was_named:
                    raise Senseless("unclear_reference", *placed.place)
                return replace(condition, left=Sum.of("beans"))
            case Compare(left) if left == Sum.of(pending.AMOUNT):  # type: ignore[arg-type]
                if not self._beans_were_named and self._wants_forecast:
                    raise Senseless("unclear_reference", *placed.place)
                return replace(condition, left=Sum.of("beans"))
            case Is(fact) if fact.startswith("?"):
                options = list(dict.fromkeys(self._meanings(condition, placed)))
                if not options:
                    raise Senseless("unclear_reference", *placed.place)
                meant = self._choices.among(options, placed)
                self.die_was_named |= meant == FORECAST
                return meant
        self._beans_were_named |= "beans" in set(mentions(condition))
        if is_about(condition, TIMES):
            self._just_timed = condition
        if condition in (FORECAST, DRR):
            self._just_tested = condition
        if {"die", "forecast"} & set(mentions(condition)):
            self.die_was_named = True
        return condition

    def _of_the_die(
        self, compare: Compare, placed: PlacedClause, *, sure: bool = True
    ) -> Condition:
        """A number with no subject is the die's, if the die or forecast has been spoken of."""
        if sure and self._numbers.keys() == {"beans"} and not self.die_was_named:
            return replace(compare, left=Sum.of("beans"))
        only_rounds = self._periods and not (
            self.die_was_named or self._wants_forecast or self._numbers
        )
        if (
            sure
            and only_rounds
            and compare.operator == "=="
            and placed.clause.prepare is not None
            and not (placed.begins_line or placed.clause.fronted)
        ):
            return self._settle(replace(compare, left=Sum.of("round")), placed)
        if not (sure and (self.die_was_named or self._forecast_bid_in == placed.sentence)):
            usual = where(_as_die(compare)) in _USUAL_TRIGGERS or (
                sure and self._waits and where(FORECAST) & ~where(compare) in _USUAL_TRIGGERS
            )
            listed = any(
                isinstance(e, Either)
                for e in parts_of(placed.clause.scope) + parts_of(placed.clause.trigger)
            )
            unrivalled = (
                sure
                and (listed or compare.right == Sum.of(8))
                and not (self._periods or self._just_timed or self._beans_were_named)
            )
            if not (self._wants_forecast and (usual or unrivalled or self._sets_a_trigger())):
                raise Senseless("unclear_reference", *placed.place)
            self.doubts.append(remark("taken_as_die", *placed.place))
        self.die_was_named = True
        return replace(compare, left=Sum.of("die"))

    def _sets_a_trigger(self) -> bool:
        """Whether some rule prepares on one of the die's usual triggers."""
        return any(
            each.clause.prepare and where(said) in _USUAL_TRIGGERS
            for each in self._clauses
            for said in filter(None, (each.clause.scope, each.clause.trigger))
        )

    def _meanings(self, stand_in: Is, placed: PlacedClause) -> Iterator[Condition]:
        if stand_in == pending.PRIZE:
            yield from [self._just_tested] if self._just_tested else self._prizes
        elif stand_in == pending.ONE:
            yield from [FORECAST] if self._prizes == [FORECAST] else []
        elif stand_in == pending.SO:
            yield from self._so()
        elif stand_in == pending.EXCEPTION:
            yield from filter(None, [self._exception or self._tested])
        elif stand_in == pending.LATER and self._have_bid and _opens_with_later(placed.clause):
            yield ALWAYS  # After the auctions.
        elif stand_in == pending.LATER:
            yield from self._later()
        elif stand_in in (pending.OTHER_ROUNDS, pending.REST):
            named = [when for when, held in self._periods if where(all_of(held, self._holdings))]
            if named:
                yield negation(any_of(*named))
                yield from self._later() if stand_in == pending.REST else ()
            elif self._tested and self._waits:
                yield negation(self._tested)
        elif stand_in == pending.ALL_ELSE:
            if said := self._numbers.get("die"):
                yield all_of(FORECAST, negation(said))
        elif stand_in == pending.EARLIER:
            yield from self._earlier()
        elif stand_in == pending.BETWEEN_THEM:
            yield from self._between()
        else:
            match stand_in.fact.split():
                case ["?until", number]:
                    yield from self._until_round(int(number))
                case ["?for", number]:
                    yield from self._lasting(int(number), placed)
                case [_, sign, quantity]:
                    yield from self._further(sign, quantity)

    def _further(self, sign: str, quantity: str) -> Iterator[Condition]:
        for name, said in self._numbers.items():
            if quantity in ("any", name) and (values := values_of(name, said)):
                yield bound(sign, values[-1] if sign == ">" else values[0]).of(name)

    def _earlier(self) -> Iterator[Condition]:
        poor = self._numbers.get("beans")
        if poor and is_lasting(poor) and not (self._just_timed or self._periods):
            yield negation(poor)
        period = self._just_timed or (self._periods[-1][0] if self._periods else ALWAYS)
        rounds = rounds_of(period)
        if rounds and rounds[0] > 1 and rounds[-1] - rounds[0] < len(rounds):
            yield negation(period) if rounds[-1] == 10 else bound("<", rounds[0]).of("round")

    def _between(self) -> Iterator[Condition]:
        if not (self._periods or self._just_timed) and len(self._purses) == 2:
            if {1, 10} <= set(values_of("beans", either := any_of(*self._purses))):
                yield negation(either)
            return
        named = any_of(*(when for when, _ in self._periods))
        if {1, 10} <= set(rounds_of(named)) and "beans" not in self._numbers:
            yield negation(named)

    def _lasting(self, count: int, placed: PlacedClause) -> Iterator[Condition]:
        """Only in a row of periods, since "for three rounds" alone does not say which."""
        own = parts_of(placed.clause.scope) + parts_of(placed.clause.trigger)
        after = [each for each in self._clauses if each.span[0] > placed.span[0]][:1]
        if any(each != pending.lasting(count) and each != pending.LATER for each in own):
            return
        if self._periods:
            past = rounds_of(self._periods[-1][0])
            if past and past[-1] < 10:
                yield all_of(
                    *(bound(*e).of("round") for e in ((">", past[-1]), ("<=", past[-1] + count)))
                )
        elif any(each.follows_on or _takes_the_rest(each.clause, count) for each in after):
            yield bound("<=", count).of("round")

    def _so(self) -> Iterator[Condition]:
        """ "If I do" is the positive, even after "if I don't have DRR"."""
        tested = self._just_tested or self._tested or self.hoped_for
        for each in filter(None, (self.holdings_in(tested), tested)):
            yield each.part if isinstance(each, Not) else each

    def _later(self) -> Iterator[Condition]:
        period = self._just_timed or (self._periods[-1][0] if self._periods else ALWAYS)
        rounds = rounds_of(period)
        if self._until:
            yield self._until
        elif rounds and rounds[-1] < 10:
            from_start = len(rounds) == rounds[-1] and "round" not in set(mentions(period))
            yield negation(period) if from_start else bound(">", rounds[-1]).of("round")

    def _until_round(self, number: int) -> Iterator[Condition]:
        """The round that the next period starts in says whether this one counts."""
        starts = {
            rounds[0]
            for placed in self._clauses
            for part in parts_of(placed.clause.scope) + parts_of(placed.clause.trigger)
            if is_about(part, TIMES) and (rounds := rounds_of(part))
        }
        to_the_end = number == 10 and self._just_timed is not None and not self._waits
        if to_the_end or (number + 1 in starts and number not in starts):
            signs = ["<="]
        else:
            signs = (
                ["<"] if self._waits or starts & {number, number + 1} == {number} else ["<=", "<"]
            )
        yield from (bound(sign, number).of("round") for sign in signs)
