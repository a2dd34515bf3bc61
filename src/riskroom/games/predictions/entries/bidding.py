"""Reading bids in order: which prize each is for, and which of them replace others."""

from collections.abc import Sequence
from dataclasses import replace

from riskroom.games.predictions.entries.choices import refuse_if
from riskroom.games.predictions.entries.gist import Gist, PlacedClause
from riskroom.games.predictions.entries.grammar.holdings import DRR, FORECAST
from riskroom.games.predictions.entries.messages import Refused, Senseless
from riskroom.games.predictions.entries.outline import Outline
from riskroom.games.predictions.entries.precedence import Case
from riskroom.games.predictions.entries.references import References
from riskroom.games.predictions.entries.statements import Statement
from riskroom.games.predictions.entries.strategy import (
    ALL_BEANS,
    ALWAYS,
    Is,
    all_of,
)


class Bidding:
    def __init__(self, references: References, outline: Outline) -> None:
        self.references, self.outline = references, outline
        self.bids: list[Statement] = []
        self.topic: PlacedClause | None = None
        """An aside that names a prize, for "so I bid 2 for it"."""
        self.guarded_bid: PlacedClause | None = None
        """The latest bid with a condition, which a rule in its sentence may share."""

    def note(self, aside: PlacedClause) -> None:
        self.references.note_topic(aside.clause.scope)
        if aside.clause.scope:
            self.topic = aside

    def take(self, placed: PlacedClause, cases: Sequence[Case]) -> None:
        clause, block = placed.clause, self.outline.blocks[-1]
        topic = block.heading.clause.scope if block.heading else None
        named = isinstance(topic, Is) and block.heading is not None and block.heading.line.is_short
        scope = all_of(
            ALWAYS if named else block.scope, self.references.settle(clause.scope, placed) or ALWAYS
        )
        block.filled = True
        if named:
            self.outline.close()
        if clause.scope:
            self.references.note(scope, None)
            self.guarded_bid = replace(placed, clause=Gist(scope=scope))
        last = self.bids[-1] if self.bids else None
        if (
            last
            and last.about == "drr"
            and last.condition
            and not (clause.scope or clause.otherwise)
        ):
            refuse_if(last.line == placed.line.number and clause.link == "and", placed)
        for stake in clause.stakes:
            prize = stake.prize or (topic if named else None)
            if prize is None and self.topic and self._is_of_topic(placed):
                prize = self.topic.clause.scope
            if prize is None and (clause.same or stake.there):
                prize = self.references.prize
            last = self.bids[-1] if self.bids else None
            amends = clause.link == "instead" and not (stake.prize is None and prize)
            amends = amends and not (last is None and stake.prize and not cases)
            if last is None and (stake.beans is None or amends):
                raise Senseless("unclear_reference", *placed.place)
            refuse_if(stake.beans is None and not self._follows_a_lone_bid(cases), placed)
            share = last.value * stake.times + stake.plus if last and stake.beans is None else 0
            refuse_if(share < 0 or share != int(share), placed)
            if last and stake.beans is None:  # Nobody knows how many half of everything is.
                refuse_if(last.value == ALL_BEANS != share, placed)
            beans = stake.beans or int(share)
            if amends and isinstance(stake.prize, Is):
                self.bids = [each for each in self.bids if each.about != stake.prize.fact]
            elif amends:
                if cases:
                    raise Refused("two_meanings", *placed.place)
                if len(self.bids) > 1 and self.bids[-2].span == self.bids[-1].span:
                    raise Refused("bid_for_what", *placed.place)
                self.bids[-1] = replace(self.bids[-1], value=beans)
                continue
            if prize is None and (stake.other or len(clause.stakes) > 1) and len(self.bids) == 1:
                prize = DRR if self.bids[0].about == "forecast" else FORECAST
            if not isinstance(prize, Is) and not (last and last.about == "drr" and last.condition):
                raise Senseless("bid_for_what", *placed.place)
            about = prize.fact if isinstance(prize, Is) else "drr"
            condition = None if scope == ALWAYS else scope
            self.bids.append(Statement(about, condition, beans, False, *placed.place))  # type: ignore[arg-type]
        made = self.bids[-len(clause.stakes) :]
        if clause.total not in (None, sum(each.value for each in made)):
            raise Refused("wrong_total", *placed.place, total=clause.total or 0)
        self.references.note_bids(self.bids, placed)

    def _is_of_topic(self, placed: PlacedClause) -> bool:
        """Whether a bid that names no prize is for the one that an aside has just named."""
        assert self.topic is not None
        prize = self.topic.clause.scope
        open_still = isinstance(prize, Is) and all(each.about != prize.fact for each in self.bids)
        return open_still and placed.sentence - self.topic.sentence <= (
            placed.clause.link == "instead"
            or self.topic.clause.withdrawn
            or not placed.clause.stakes[0].beans
        )

    def _follows_a_lone_bid(self, cases: Sequence[Case]) -> bool:
        """Or else "the same for DRR" may be said of a rule."""
        before = self.bids[-1].span or (0, 0)
        return len(self.bids) == 1 and all(case.placed.span < before for case in cases)
