"""The evidence in words, once, for screens, the printed plan, the report and the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import FiniteFloat

from riskroom.authoring.early_action import FourOutcomes
from riskroom.authoring.intervals import wilson
from riskroom.authoring.messages import Message, MessageValue, Text, say
from riskroom.authoring.pictures import Piece
from riskroom.triggers.evidence import (
    FEW_EVENTS,
    Comparison,
    Evidence,
    Stop,
    TriggerTally,
    TriggerTerms,
)

FEW_YEARS = 30


@dataclass(frozen=True, slots=True)
class ShownOutcome:
    name: Text
    meaning: Text
    piece: Piece


@dataclass(frozen=True, slots=True)
class Yardstick:
    label: Message
    cost: float
    figure: Message


@dataclass(frozen=True, slots=True)
class ShownLevel:
    at: float
    label: Message
    rule: Message
    finding: Message
    dates: Message | None
    counts: tuple[int, ...]
    """In the order of the outcomes."""
    own: Yardstick | None
    """What it would have cost."""


@dataclass(frozen=True, slots=True)
class TriggerFindings:
    terms: TriggerTerms
    about: tuple[Message, ...]
    """The record, what counts as an event, and the source."""
    outcomes: tuple[ShownOutcome, ...]
    """Hits, false alarms, misses and correct waits. With observations alone: reached, and not."""
    levels: tuple[ShownLevel, ...]
    cheapest: float | None
    prices: Message | None
    yardsticks: tuple[Yardstick, ...]
    verdicts: tuple[Message, ...]
    warnings: tuple[Message, ...]

    def level(self, at: float) -> ShownLevel:
        return next(each for each in self.levels if each.at == at)


def findings(evidence: Evidence, outcomes: FourOutcomes) -> TriggerFindings:
    found, terms = evidence.comparison, evidence.terms
    prices = say(
        "early.prices", cost=_money(evidence, terms.cost), loss=_money(evidence, terms.loss)
    )
    return TriggerFindings(
        terms=terms,
        about=tuple(_about(evidence)),
        outcomes=_outcomes(evidence, outcomes),
        levels=tuple(_shown(evidence, stop) for stop in evidence.stops),
        cheapest=found.best.at if found else None,
        prices=prices if found else None,
        yardsticks=tuple(_yardsticks(evidence, found)) if found else (),
        verdicts=tuple(_verdicts(evidence, found)) if found else (),
        warnings=tuple(_warnings(evidence)),
    )


def _outcomes(evidence: Evidence, given: FourOutcomes) -> tuple[ShownOutcome, ...]:
    if evidence.comparison is None:
        return (
            ShownOutcome(say("early.reached"), "", given.miss.piece),
            ShownOutcome(say("early.not_reached"), "", given.correct_wait.piece),
        )
    return tuple(
        ShownOutcome(outcome.name, meaning, outcome.piece)
        for outcome, meaning in (
            (given.hit, say("early.meaning.hit")),
            (given.false_alarm, say("early.meaning.false_alarm")),
            (given.miss, say("early.meaning.miss")),
            (given.correct_wait, say("early.meaning.correct_wait")),
        )
    )


@dataclass(frozen=True, slots=True)
class TriggerRule:
    """A level, with all that it takes to put it in words."""

    at: FiniteFloat
    unit: str
    chance: bool
    """It is one, from 0 to 1."""
    forecast: bool
    """Or else it is a reading."""
    below: bool

    @classmethod
    def of(cls, evidence: Evidence, at: float) -> "TriggerRule":
        terms, forecast = evidence.terms, evidence.forecast is not None
        below = terms.act_below if forecast else terms.event_below
        unit = (evidence.forecast or evidence.observed).unit
        return cls(at, unit, evidence.chances, forecast, below)

    @property
    def label(self) -> Message:
        if self.chance:
            return say("early.chance", value=round(100 * self.at, 6))
        return _amount(self.at, self.unit)

    @property
    def rule(self) -> Message:
        key = "early.rule.forecast" if self.forecast else "early.rule.observed"
        return say(key, level=self.label, below=self.below)


def _shown(evidence: Evidence, stop: Stop) -> ShownLevel:
    trigger, tally = TriggerRule.of(evidence, stop.at), stop.tally
    label = trigger.label
    counted: dict[str, MessageValue] = {"count": stop.reached, "cases": _cases(evidence)}
    if tally is None:
        every = round(evidence.cases / stop.reached) if stop.reached else 0
        yearly = every if evidence.step == "year" and every > 1 else 0
        return ShownLevel(
            stop.at,
            label,
            trigger.rule,
            say("early.finding.observed", every=yearly, **counted),
            _dates("early.dates.reached", stop.dates, stop.reached),
            (stop.reached, evidence.cases - stop.reached),
            None,
        )
    return ShownLevel(
        stop.at,
        label,
        trigger.rule,
        say("early.finding.forecast", **counted, **_counts(tally)),
        _dates("early.dates.missed", stop.dates, tally.misses),
        (tally.hits, tally.false_alarms, tally.misses, tally.correct_waits),
        _yardstick(evidence, say("early.way.ours", level=label), tally.cost),
    )


def _counts(tally: TriggerTally) -> dict[str, int]:
    return {"vain": tally.false_alarms, "missed": tally.misses, "events": tally.hits + tally.misses}


def _dates(key: str, dates: Sequence[str], of: int) -> Message | None:
    return say(key, dates=", ".join(dates), all=len(dates) == of) if dates else None


def _about(evidence: Evidence) -> Iterator[Message]:
    terms, observed = evidence.terms, evidence.observed
    first, last = evidence.span or ("", "")
    dated = evidence.span is not None
    yield say("early.about.record", cases=_cases(evidence), dated=dated, first=first, last=last)
    if evidence.forecast is None:
        yield say("early.about.observed", observed=observed.name)
    elif terms.event_at is None:
        names = {"forecast": evidence.forecast.name, "observed": observed.name}
        yield say("early.about.marked", mark=int(not terms.event_below), **names)
    else:
        yield say(
            "early.about.measured",
            forecast=evidence.forecast.name,
            observed=observed.name,
            level=_amount(terms.event_at, observed.unit),
            below=terms.event_below,
        )
    if evidence.left_out:
        years = evidence.forecast is None and evidence.step == "year"
        yield say("early.about.left_out", count=evidence.left_out, years=years)
    named = bool(terms.source)
    yield say("early.about.source", file=evidence.file, source=terms.source, named=named)


def _yardsticks(evidence: Evidence, found: Comparison) -> Iterator[Yardstick]:
    level = _level(evidence, found.best.at)
    yield _yardstick(evidence, say("early.way.cheapest", level=level), found.best.cost)
    if found.unseen:
        label = say("early.way.unseen", years=found.unseen.by_year)
        yield _yardstick(evidence, label, found.unseen.cost)
    yield _yardstick(evidence, say("early.way.never"), found.never)
    yield _yardstick(evidence, say("early.way.always"), found.always)
    yield _yardstick(evidence, say("early.way.perfect"), found.perfect)


def _verdicts(evidence: Evidence, found: Comparison) -> Iterator[Message]:
    blind, always = min(found.never, found.always), found.always < found.never
    if found.best.cost < blind:
        saving = _money(evidence, blind - found.best.cost)
        yield say("early.verdict.pays", saving=saving, always=always)
    else:
        yield say("early.verdict.no_gain", always=always)
    if unseen := found.unseen:
        yield say(
            "early.verdict.unseen",
            years=unseen.by_year,
            parts=unseen.parts,
            steady=unseen.lowest == unseen.highest,
            lowest=_level(evidence, unseen.lowest),
            highest=_level(evidence, unseen.highest),
            **_counts(unseen),
        )


def _warnings(evidence: Evidence) -> Iterator[Message]:
    found = evidence.comparison
    if found is None:
        if evidence.step != "year" or evidence.cases < FEW_YEARS:
            yield say("early.warning.short", cases=_cases(evidence))
    elif not found.events:
        yield say("early.warning.no_events")
    elif found.spells < FEW_EVENTS:
        low, high = hit_rate_interval(found.best.hits / found.events, found.spells)
        yield say("early.warning.few_events", count=found.spells, low=low, high=high)
    if (
        found
        and found.unseen
        and found.best.cost < min(found.never, found.always) <= found.unseen.cost
    ):
        yield say("early.warning.luck")


def hit_rate_interval(rate: float, events: int) -> tuple[float, float]:
    found = wilson(rate, events)
    return round(found.low, 2), round(found.high, 2)


def _cases(evidence: Evidence) -> Message:
    return say(f"early.cases.{evidence.step}", count=evidence.cases)


def _level(evidence: Evidence, at: float) -> Message:
    return TriggerRule.of(evidence, at).label


def _yardstick(evidence: Evidence, label: Message, cost: float) -> Yardstick:
    return Yardstick(label, cost, _money(evidence, cost))


def _money(evidence: Evidence, amount: float) -> Message:
    return _amount(amount, evidence.terms.money)


def _amount(value: float, unit: str) -> Message:
    return say("early.amount", value=value, unit=unit) if unit else say("early.number", value=value)
