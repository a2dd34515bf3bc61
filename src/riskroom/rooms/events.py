"""A room's log. Replaying its entries rebuilds the room exactly.

Events hold person ids and digests of phone keys, never names or codes.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from riskroom.authoring.contest import Tournament
from riskroom.engine.record import Step
from riskroom.rooms.arms import Arm
from riskroom.rooms.commands import Showing
from riskroom.rooms.early_action import EarlyPage
from riskroom.rooms.our_plan import PlanPage
from riskroom.rooms.participation import Participation
from riskroom.rooms.score_sheet import SheetPage
from riskroom.rooms.settings import Pace, Settings
from riskroom.rooms.survey import Survey

ActionKind: TypeAlias = Literal["move", "next", "finish"]

FIRST_RELEASE = "0.1.0"
"""Its logs and rooms' files do not name it."""


@dataclass(slots=True)
class Opened:
    settings: Settings
    edition: dict[str, Any]
    rules_version: int
    riskroom_version: str = FIRST_RELEASE
    arms: tuple[Arm, ...] = ()
    event: Literal["opened"] = "opened"


@dataclass(slots=True)
class Configured:
    teams: int
    team_size: int
    pace: Pace
    locked: bool
    together: bool
    for_crowd: bool = False
    """Teams were added as people arrived, so they are no part of the set-up."""
    event: Literal["configured"] = "configured"


@dataclass(slots=True)
class Joined:
    person: int
    device: str | None
    event: Literal["joined"] = "joined"


@dataclass(slots=True)
class Attached:
    """A person changes phone, or is left without one."""

    person: int
    device: str | None
    event: Literal["attached"] = "attached"


@dataclass(slots=True)
class Renamed:
    """Their name or their participant id changed."""

    person: int
    event: Literal["renamed"] = "renamed"


@dataclass(slots=True)
class Removed:
    person: int
    own_wish: bool
    event: Literal["removed"] = "removed"


@dataclass(slots=True)
class Placed:
    """A person joins a team in the lobby, or leaves it."""

    person: int
    team: int | None
    chair: int = 0
    """The seat that they will have, counting within the team."""
    event: Literal["placed"] = "placed"


@dataclass(slots=True)
class TableOpened:
    teams: tuple[int, ...]
    """The lobby's numbers for the teams that play here."""
    seating: tuple[int, ...]
    seed: str
    arm: int | None = None
    event: Literal["table"] = "table"


@dataclass(slots=True)
class Seated:
    """All the seats that a person now holds."""

    person: int
    table: int | None
    seats: tuple[int, ...]
    event: Literal["seated"] = "seated"


@dataclass(slots=True)
class Lent:
    """A seat is handed to a bot, or back."""

    table: int
    seat: int
    to_bot: bool
    event: Literal["lent"] = "lent"


@dataclass(slots=True)
class Stepped:
    table: int
    step: Step
    action: ActionKind | None = None
    """Set on the first step of something that can be undone as a whole."""
    event: Literal["step"] = "step"


@dataclass(slots=True)
class Undone:
    table: int
    seed: str | None
    """The table's new seed, if the facilitator chose fresh dice."""
    event: Literal["undone"] = "undone"


@dataclass(slots=True)
class Reopened:
    """A table goes back to before the draw that opened its decision."""

    table: int
    event: Literal["reopened"] = "reopened"


@dataclass(slots=True)
class Rewritten:
    """On paper: a table's game as its sheet now has it."""

    table: int
    teams: tuple[int, ...]
    seating: tuple[int, ...]
    sources: tuple[int | None, ...]
    """For each seat, the number that it had. None for a new one."""
    keep: int
    """How many of the old steps come before `steps`."""
    steps: tuple[Step, ...]
    kept_pages: tuple[SheetPage, ...]
    event: Literal["rewritten"] = "rewritten"


@dataclass(slots=True)
class Pointed:
    table: int
    seat: int
    at: str | None
    event: Literal["pointed"] = "pointed"


@dataclass(slots=True)
class Stacked:
    table: int
    card: str | None
    event: Literal["stacked"] = "stacked"


@dataclass(slots=True)
class Spotlit:
    table: int | None
    event: Literal["spotlit"] = "spotlit"


@dataclass(slots=True)
class AddressChosen:
    address: str | None
    event: Literal["address"] = "address"


@dataclass(slots=True)
class ClockSet:
    table: int
    paused: bool
    left: float | None
    """Seconds left in this stage, if it is timed."""
    by_itself: bool = False
    event: Literal["clock"] = "clock"


@dataclass(slots=True)
class SurveySet:
    survey: Survey
    event: Literal["survey"] = "survey"


@dataclass(slots=True)
class ParticipationSet:
    participation: Participation
    event: Literal["participation"] = "participation"


@dataclass(slots=True)
class ClassListSet:
    """The list itself is personal data."""

    event: Literal["class_list"] = "class_list"


@dataclass(slots=True)
class Answered:
    """One of the person's answers changed."""

    person: int
    consent: bool = False
    """It was to that question, whose terms then hold even if the answer is erased."""
    event: Literal["answered"] = "answered"


@dataclass(slots=True)
class Approved:
    """Something that was written is now shown to the room, or no longer is."""

    event: Literal["approved"] = "approved"


@dataclass(slots=True)
class Presented:
    showing: Showing | None
    event: Literal["presented"] = "presented"


@dataclass(slots=True)
class EarlyShown:
    page: EarlyPage | None
    event: Literal["early_shown"] = "early_shown"


@dataclass(slots=True)
class EvidenceSet:
    """The room has another record to judge a trigger on, or other terms."""

    event: Literal["evidence_set"] = "evidence_set"


@dataclass(slots=True)
class LevelSet:
    at: float
    event: Literal["level_set"] = "level_set"


@dataclass(slots=True)
class OurPlanShown:
    page: PlanPage | None
    event: Literal["our_plan_shown"] = "our_plan_shown"


@dataclass(slots=True)
class BudgetSet:
    budget: int
    event: Literal["budget_set"] = "budget_set"


@dataclass(slots=True)
class PlanJoined:
    person: int
    table: int
    event: Literal["plan_joined"] = "plan_joined"


@dataclass(slots=True)
class Branched:
    phase: str
    round: int
    seeds: tuple[str, ...] | None
    """By table, if the facilitator chose fresh dice."""
    event: Literal["branched"] = "branched"


@dataclass(slots=True)
class Entered:
    person: int
    event: Literal["entered"] = "entered"


@dataclass(slots=True)
class EntriesClosed:
    games: int
    seed: int
    reference: bool
    event: Literal["entries_closed"] = "entries_closed"


@dataclass(slots=True)
class Ranked:
    result: Tournament
    event: Literal["ranked"] = "ranked"


@dataclass(slots=True)
class EntriesReopened:
    failed: bool
    """The tournament could not be run."""
    event: Literal["entries_reopened"] = "entries_reopened"


@dataclass(slots=True)
class Reached:
    """How far a homework game has come, so that the room need not play it again to know."""

    table: int
    round: int
    over: bool
    event: Literal["reached"] = "reached"


@dataclass(slots=True)
class ClosingSet:
    closes: float | None
    closed: bool
    event: Literal["closing"] = "closing"


Event: TypeAlias = Annotated[
    Opened
    | Configured
    | Joined
    | Attached
    | Renamed
    | Removed
    | Placed
    | TableOpened
    | Seated
    | Lent
    | Stepped
    | Undone
    | Reopened
    | Rewritten
    | Pointed
    | Stacked
    | Spotlit
    | AddressChosen
    | ClockSet
    | SurveySet
    | ParticipationSet
    | ClassListSet
    | Answered
    | Approved
    | Presented
    | EarlyShown
    | EvidenceSet
    | LevelSet
    | OurPlanShown
    | BudgetSet
    | PlanJoined
    | Branched
    | Entered
    | Reached
    | ClosingSet
    | EntriesClosed
    | Ranked
    | EntriesReopened,
    Field(discriminator="event"),
]


@dataclass(slots=True)
class LogEntry:
    """Everything that one command, or one expired timer, did."""

    at: float
    """Seconds since 1970."""
    command: str | None = None
    """Its sender and id, so that it is applied once."""
    events: list[Event] = field(default_factory=list)


LOG_ENTRY = TypeAdapter(LogEntry)
