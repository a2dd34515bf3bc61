"""What the grammar makes of one clause, before its context is taken into account."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from riskroom.authoring.contest import Span
from riskroom.games.predictions.entries.layout import TypedLine
from riskroom.games.predictions.entries.spelling import Word
from riskroom.games.predictions.entries.strategy import Condition, Is, all_of, mentions


@dataclass(frozen=True, slots=True)
class Stake:
    prize: Is | None
    """None in "otherwise bid 2"."""
    beans: int | None
    """None in "the same for DRR"."""
    times: float = 1
    """2 in "twice that for DRR"."""
    plus: int = 0
    """-1 in "one less for DRR"."""
    other: bool = False
    """It is for "the other one"."""
    there: bool = False
    """It is for the prize just spoken of."""


@dataclass(frozen=True, slots=True)
class Gist:
    """ "With the forecast (scope), I only prepare on a 6 (trigger), unless I have DRR."""

    kind: Literal["rule", "bid", "heading", "lead", "title", "nothing"] = "rule"
    """A `heading` is a condition alone. A `lead` is an action that a list of them follows."""
    link: Literal["", "and", "but", "then", "instead", "any", "all"] = ""
    """How it is joined to the clause before. For a lead, how its list is joined."""
    otherwise: bool = False
    of_others: bool = False
    """The "otherwise" is "on other numbers" or "for the rest"."""
    scope: Condition | None = None
    inner: Condition | None = None
    """A second condition before the verb."""
    fronted: bool = False
    """The scope comes first."""
    labelled: bool = False
    """The scope stands before a colon, or the like."""
    subject: bool = False
    prepare: bool | None = None
    """None where the verb is left out."""
    same: bool = False
    """As in "I do the same", or "I bid 2 for it"."""
    trigger: Condition | None = None
    only: bool = False
    firm: bool = False
    """It says "always" or "never"."""
    regardless: bool = False
    also: bool = False
    provided: Condition | None = None
    """As in "but only if"."""
    unless: Condition | None = None
    until: Condition | None = None
    stops: bool = False
    """For good."""
    then_prepares: bool = False
    """As in "wait until round 7"."""
    stakes: tuple[Stake, ...] = ()
    total: int | None = None
    restates: bool = False
    """As in "Action: prepare", which adds nothing to a rule before it."""
    inferred: bool = False
    """It begins with "so", and may only spell out what other rules say."""
    withdrawn: bool = False
    """As in "I was going to bid 4"."""
    hopes: bool = False
    """As in "I hope that my teammates buy the forecast"."""

    @property
    def condition(self) -> Condition:
        return all_of(*filter(None, (self.scope, self.trigger)))


@dataclass(frozen=True, slots=True, eq=False)
class PlacedClause:
    """A clause, and where it stands."""

    clause: Gist
    line: TypedLine
    span: Span
    sentence: int
    begins_line: bool = True
    passed: tuple[Word, ...] = ()
    """The light words that it was read without."""

    @property
    def place(self) -> tuple[int, Span]:
        return self.line.number, self.span

    @property
    def follows_on(self) -> bool:
        """It says "then" or "after that"."""
        said = (each for each in (self.clause.scope, self.clause.trigger) if each)
        names = {name for each in said for name in mentions(each)}
        return self.clause.link == "then" or bool(names & {"?later", "?rest", "?exception"})


_values = attrgetter(*(each.name for each in fields(Gist)))
_BLANK = _values(Gist())


def merged(*parts: object) -> Gist | None:
    """What all the clauses among these parts say, unless two of them disagree."""
    clauses = [part for part in parts if isinstance(part, Gist)]
    if len(clauses) == 1:
        return clauses[0]
    said = list(_BLANK)
    for clause in clauses:
        for at, value in enumerate(_values(clause)):
            if value is not _BLANK[at] and value != _BLANK[at]:
                if said[at] is not _BLANK[at] and said[at] != value:
                    return None
                said[at] = value
    return Gist(*said)
