"""Best play as a list of cases in which to prepare."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.solver import BestPlay

Met: TypeAlias = dict[tuple[int, int], list[bool]]
"""By the rounds and beans that a player meets, whether to prepare on each forecast, or on none."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """Prepare in these rounds, on these forecasts, with these beans. None stands for any."""

    rounds: range | None
    dice: range | None
    beans: range | None

    def covers(self, round: int, beans: int, die: int) -> bool:
        spans = zip((self.rounds, self.beans, self.dice), (round, beans, die), strict=True)
        return all(span is None or value in span for span, value in spans)


def _spans(numbers: Iterable[int]) -> list[range]:
    spans: list[range] = []
    for number in sorted(numbers):
        if spans and spans[-1].stop == number:
            spans[-1] = range(spans[-1].start, number + 1)
        else:
            spans.append(range(number, number + 1))
    return spans


def every_case(policy: BestPlay) -> Iterator[Occasion]:
    """Joins beans into spans, then faces that agree, then rounds that agree."""
    edition = policy.edition
    faces: defaultdict[tuple[int, range], list[int]] = defaultdict(list)
    for (round, die), purses in sorted(policy.preparing().items(), key=lambda item: item[0][0]):
        for beans in _spans(purses):
            faces[round, beans].append(die or 0)
    rounds: defaultdict[tuple[range | None, range], list[int]] = defaultdict(list)
    top = edition.most_sides
    for (round, beans), found in faces.items():
        for dice in _spans(found):
            open_ended = (
                range(dice.start, top + 1) if dice[-1] == edition.regional_sides(round) else dice
            )
            rounds[
                None if open_ended in (range(1), range(1, top + 1)) else open_ended, beans
            ].append(round)
    cases = [
        (when, dice, beans) for (dice, beans), found in rounds.items() for when in _spans(found)
    ]
    for when, seen, beans in sorted(
        cases, key=lambda case: (case[0].start, (case[1] and case[1].start) or 0)
    ):
        any_beans = beans == range(edition.prepare_cost, edition.beans + 1)
        yield Occasion(
            None if len(when) == edition.rounds else when, seen, None if any_beans else beans
        )


def phrases(case: Occasion, edition: PredictionsEdition) -> list[str | None]:
    def phrase(span: range | None, highest: int) -> str | None:
        if span is None or len(span) == 1:
            return (span and str(span[0])) or None
        return f"{span[0]} or more" if span[-1] == highest else f"{span[0]} to {span[-1]}"

    top = edition.most_sides
    return [phrase(case.rounds, 0), phrase(case.dice, top), phrase(case.beans, edition.beans)]


def follow(policy: BestPlay, rarest: float = 0) -> tuple[Met, float]:
    """What a player who bids nothing meets, and the chance of meeting anything rarer than that."""
    edition, met, left_out = policy.edition, {}, 0.0
    chances = {edition.beans: 1.0}
    for round in range(1, edition.rounds + 1):
        outlooks = list(policy.outlooks(round).values())
        rolls = sum(odds.rolls for odds in outlooks)
        cost = edition.flood_cost_in(round, drr=policy.drr)
        after: defaultdict[int, float] = defaultdict(float)
        for beans, chance in chances.items():
            if chance < rarest:
                left_out += chance
                continue
            met[round, beans] = [policy.prepares(round, beans, odds) for odds in outlooks]
            waits = outlooks[: met[round, beans].count(False)]
            wet, unready = sum(odds.floods for odds in waits), sum(odds.rolls for odds in waits)
            outcomes = (0, unready - wet), (cost, wet), (edition.prepare_cost, rolls - unready)
            for paid, ways in outcomes:
                if ways:
                    after[max(0, beans - paid)] += chance * ways / rolls
        chances = after
    return met, left_out


def comes_up(case: Occasion, met: Met, edition: PredictionsEdition) -> bool:
    return any(
        (round, beans) in met and any(met[round, beans][dice])
        for dice in [slice(case.dice.start - 1, case.dice.stop - 1) if case.dice else slice(None)]
        for round in case.rounds or range(1, edition.rounds + 1)
        for beans in case.beans or range(edition.beans + 1)
    )


def fewer_cases(policy: BestPlay, met: Met) -> Iterator[Occasion]:
    """Wider cases, which may overlap, and are right only in what is `met`.

    Each starts from the first situation still uncovered, and grows to cover the most others.
    Numbers of beans are the bits of an integer.
    """
    edition = policy.edition
    top = edition.most_sides
    for die in range(1, top + 1 if policy.forecast else 2):
        barred, wanted = defaultdict[int, int](int), defaultdict[int, int](int)
        for (round, beans), choices in met.items():
            lowest = choices.count(False) + 1
            barred[round] |= (die < lowest and beans >= edition.prepare_cost) << beans
            wanted[round] |= (die == lowest <= len(choices)) << beans
        for first in range(1, edition.rounds + 1):
            while wanted[first]:
                rounds, purses = _widest(first, edition.rounds, barred, wanted)
                covered = 0
                for round in rounds:
                    covered |= wanted[round] & purses
                    wanted[round] &= ~purses
                held = range(_lowest(covered).bit_length() - 1, covered.bit_length())
                yield Occasion(rounds, range(die, top + 1) if die > 1 else None, held)


def _widest(
    first: int, last: int, barred: dict[int, int], wanted: dict[int, int]
) -> tuple[range, int]:
    start, walls, found = _lowest(wanted[first]), 0, []
    for round in range(first, last + 1):
        if (walls := walls | barred[round]) & start:
            break
        above, below = walls & -start, walls & (start - 1)
        purses = _lowest(above) - (1 << below.bit_length())  # With no wall above, it has no end.
        rounds = range(first, round + 1)
        covered = sum([(wanted[each] & purses).bit_count() for each in rounds])
        found.append((covered, rounds, purses))
    return max(found, key=lambda each: each[0])[1:]


def _lowest(bits: int) -> int:
    return bits & -bits
