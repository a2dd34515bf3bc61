"""What a game can say about a match that has been played: for debriefs, and as research data."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from riskroom.engine.charts import Chart
from riskroom.engine.questions import Question
from riskroom.engine.record import Step
from riskroom.engine.wording import Say, Text, Value, say

if TYPE_CHECKING:
    from riskroom.engine.match import Match

StudyT = TypeVar("StudyT")

Part: TypeAlias = Literal["happened", "why", "work"]
Row: TypeAlias = Mapping[str, str | int | float | bool | None]


@dataclass(frozen=True, slots=True)
class Slide:
    """Its words are the messages `<topic>.title`, `.finding`, `.caption`, `.question` and, for
    the facilitator, `.note`, all with `values`. A slide of a player's story has the first three.
    """

    id: str
    part: Part
    topic: str
    values: Mapping[str, Value]
    chart: Chart


@dataclass(frozen=True, slots=True)
class Voice:
    """Makes messages and slides from one part of the catalogue, such as a game's."""

    name: str

    def say(self, key: str, /, **values: Value) -> Say:
        return Say(f"{self.name}.{key}", values)

    def slide(self, id: str, part: Part, chart: Chart, /, **values: Value) -> Slide:
        return Slide(id, part, f"{self.name}.slide.{id}", values, chart)


@dataclass(frozen=True, slots=True)
class Played(Generic[StudyT]):
    """One table of a room."""

    study: StudyT
    teams: Sequence[int]
    """The room's numbers for the match's teams."""
    seats: Sequence[int]
    """Those that the debrief is about: people's, or in a room of bots alone, all."""
    names: Mapping[int, str]
    """By seat. Empty unless the facilitator has chosen to name people."""
    rankings: Mapping[int, Sequence[Sequence[int]]]
    """By seat, its people's answers to the game's own question of the kind `rank`."""


@dataclass(frozen=True, slots=True)
class Ledger:
    """A game's columns of one exported table."""

    columns: Mapping[str, str]
    """What each means, for the codebook."""
    rows: Callable[[Any, int], Iterable[Row]]
    """From a study and a seat."""


def _nothing(*given: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Insights:
    """A game that gives none of these still gets standings, questions and exports of its moves."""

    study: Callable[["Match", Collection[int]], Any] = _nothing
    """The heavy work on one match, finished or not, given the seats that people held. Its result
    must pickle."""
    slides: Callable[[Sequence[Played[Any]]], Iterable[Slide]] = _nothing
    story: Callable[[Played[Any], int], Iterable[Slide]] = _nothing
    """What one seat is shown of its own game."""
    ledgers: Mapping[str, Ledger] = field(default_factory=dict)
    """By table. `players` has one row a seat, and rows of `decisions` name their `step`."""
    headlines: Sequence[str] = ()
    """The columns of `players` that rooms are compared on. Each has a message `measure.<name>`."""
    features: Callable[[Any, Collection[int]], Iterable[dict[str, Any]]] | None = None
    """GeoJSON features of what these seats built, from a study."""
    told: Callable[[Any, Any], Say] = lambda edition, move: say("common.move", move=repr(move))
    """A move in a few words, given the edition."""
    reasons: Callable[[Any, str, int, Any], Sequence[str]] = _nothing
    """From the edition, phase, round and move: the answers to "why?" at a key decision. Each has a
    message `reason.<id>`."""
    questions: Callable[[Any], Sequence[Question]] = _nothing
    """For an edition: what to ask before and after."""


def retrace(match: "Match") -> Iterator[tuple[int, Step, "Match"]]:
    """Each step and its index, with a copy of the match as it stood just before."""
    again = type(match)(match.game, match.edition, match.seating, seed=0, auto=False)
    for index, step in enumerate(match.steps):
        yield index, step, again
        again.apply(step, checked=True)


def named(label: Text, names: Iterable[str]) -> Text:
    """A team's or a city's label, with its people if they may be named."""
    listed = ", ".join(dict.fromkeys(filter(None, names)))
    return say("chart.named", label=label, names=listed) if listed else label


def mean(values: Iterable[float]) -> float:
    """0 if there are none."""
    found = list(values)
    return sum(found) / len(found) if found else 0.0
