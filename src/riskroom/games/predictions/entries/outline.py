"""Which headings each line lies under."""

from dataclasses import dataclass, field

from riskroom.games.predictions.entries.choices import Choices
from riskroom.games.predictions.entries.gist import PlacedClause
from riskroom.games.predictions.entries.messages import Senseless
from riskroom.games.predictions.entries.references import References
from riskroom.games.predictions.entries.situations import (
    HOLDINGS,
    is_about,
    topics,
    where,
)
from riskroom.games.predictions.entries.strategy import (
    ALWAYS,
    Condition,
    all_of,
    any_of,
    negation,
)


@dataclass(slots=True)
class Tier:
    """A heading, or the whole entry, and what has been said under it."""

    scope: Condition
    heading: PlacedClause | None = None
    own: Condition = ALWAYS
    """The heading's part of the scope."""
    flat: bool = False
    """Its lines are not indented under it, so nothing shows where it ends."""
    filled: bool = False
    claims: list[Condition] = field(default_factory=list)
    """What a later "otherwise" leaves out."""
    last: PlacedClause | None = None
    """Its latest rule, with all references settled."""


class Outline:
    def __init__(self, references: References, choices: Choices) -> None:
        self.references, self.choices = references, choices
        self.blocks = [Tier(ALWAYS)]
        """From the whole entry to the innermost heading."""

    def close(self) -> None:
        block = self.blocks.pop()
        if block.own != ALWAYS:
            self.references.leave(block.own)
        if not block.filled and block.heading and block.heading.clause.scope != ALWAYS:
            raise Senseless("empty_heading", *block.heading.place)

    def move_to(self, placed: PlacedClause) -> None:
        while (heading := (block := self.blocks[-1]).heading) is not None:
            deeper = placed.line.depth > heading.line.depth
            if not block.filled and (deeper or placed.clause.kind in ("rule", "bid")):
                block.flat = not deeper
                return
            if not self._ends(block, placed) if block.flat else deeper:
                return
            self.close()

    def _ends(self, block: Tier, placed: PlacedClause) -> bool:
        """Whether a line lies outside a heading that nothing but its sense can end."""
        assert block.heading is not None
        clause = placed.clause
        own = clause.condition
        if placed.line.depth < block.heading.line.depth and not block.heading.line.item:
            return True
        if clause.kind in ("title", "bid") or not where(all_of(block.scope, own)):
            return True
        parallel = bool(topics(clause.scope) & (topics(block.scope) | {"?prize", "?so"}))
        if clause.kind == "heading":
            sure = (
                parallel
                or clause.otherwise
                or placed.line.gap
                or not is_about(block.scope, HOLDINGS)
            )
            return sure or self.choices.either(placed)
        complete = block.last is not None and not (
            block.last.clause.scope or block.last.clause.trigger
        )
        if complete or (parallel and is_about(clause.scope, HOLDINGS)):
            return True
        doubt = placed.line.gap or clause.otherwise or clause.regardless
        return doubt and self.choices.either(placed)

    def open(self, placed: PlacedClause) -> None:
        block, clause = self.blocks[-1], placed.clause
        own = self.references.settle(clause.scope, placed) or ALWAYS
        scope = all_of(block.scope, own)
        if clause.otherwise:
            if not block.claims:
                raise Senseless("unclear_reference", *placed.place)
            scope = all_of(scope, negation(any_of(*block.claims)))
        if not where(scope):
            raise Senseless("impossible", *placed.place)
        if own != ALWAYS:
            block.claims.append(own)
            self.references.note(own, None)
        block.filled, block.last = True, None
        self.blocks.append(Tier(scope, placed, own))
