"""What each kind of screen is told about a room. Team numbers start at 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from riskroom.authoring.layouts import LayoutName
from riskroom.authoring.messages import Message, Text
from riskroom.engine.quick import quick
from riskroom.rooms.commands import Showing
from riskroom.rooms.events import ActionKind
from riskroom.rooms.handlers.questions import Ask
from riskroom.rooms.pictures import Picture
from riskroom.rooms.results import SeatResult, TeamResult
from riskroom.rooms.room import Status
from riskroom.rooms.roster import Parting
from riskroom.rooms.settings import Pace, Purpose
from riskroom.rooms.survey import Survey
from riskroom.rooms.table.timeline import Missed, StageKind
from riskroom.rooms.views.early_action import EarlyPhone, EarlyRoom
from riskroom.rooms.views.holdups import Holdup
from riskroom.rooms.views.homework import HomeworkInfo, OwnProgress
from riskroom.rooms.views.league import CompetitionView, OwnEntry
from riskroom.rooms.views.our_plan import PlanPhone, PlanRoom
from riskroom.rooms.views.participation import Completion, IdRequest, ParticipationView


@quick
@dataclass(slots=True)
class RoomInfo:
    code: str
    title: str
    game: str
    purpose: Purpose
    status: Status
    pace: Pace
    locked: bool
    layout: LayoutName
    team_size: int
    per_seat: int
    seat_names: Sequence[str]
    """Empty if a table's seats are all alike."""
    same_luck: bool
    together: bool
    reworded: bool
    """Its edition has messages or scenery of its own, for screens to fetch."""
    homework: HomeworkInfo | None
    participant: IdRequest | None
    """Present if those who join must give an id."""
    by_table: bool
    """Each table's box and wording are fetched for that table, as in a study."""


@quick
@dataclass(slots=True)
class StageInfo:
    id: int
    kind: StageKind
    phase: str
    round: int
    paused: bool
    held: bool
    """The table is waiting for others to catch up."""
    deadline: float | None
    """On the server's clock. Subtract the update's `now` for the seconds left."""
    left: float | None
    """Seconds on a paused clock."""
    seconds: int | None
    """The stage's whole time."""
    open: bool
    """Though it is paused, phones can move: only the clock and the bots wait."""


@dataclass(slots=True)
class Podium:
    """The head of the results. For allies, the teams are those of every table that has finished."""

    stopped_early: bool
    seats: tuple[SeatResult, ...]
    teams: tuple[TeamResult, ...]
    seats_ranked: int
    teams_ranked: int
    winners: int
    winning_teams: int
    teams_playing: int = 0


@dataclass(slots=True)
class SeatEnding:
    podium: Podium
    rank: int | None
    """None among allies, and unless people made at least half of this seat's decisions."""
    overall: tuple[int, int]
    """Its rank with the bots counted too, and among how many."""
    overall_winners: int
    scores: dict[str, int]
    team: TeamResult | None
    """None among rivals, and for a table of allies that is not ranked."""


@quick
@dataclass(slots=True)
class LegalMove:
    """A legal move. Each field named in `ranges` may be set from its low to its high."""

    move: Any
    ranges: dict[str, tuple[int, int]]


@quick
@dataclass(slots=True)
class Mate:
    seat: int
    names: tuple[str, ...]
    bot: bool
    missed: tuple[Missed, ...]
    points_at: str | None


@dataclass(slots=True)
class TakenBack:
    seat: int
    move: Message


@quick
@dataclass(slots=True)
class SeatView:
    table: int
    seat: int
    team: int
    stage: StageInfo
    decision: str
    must: bool
    asked: bool
    can_take_back: bool
    offers: list[LegalMove]
    mates: list[Mate]
    """The whole team, this seat included."""
    game: Any
    """The game's own view for this seat."""
    ending: SeatEnding | None
    taken_back: TakenBack | None
    """Another seat's move that has just been undone, and that this one may have counted on."""


@quick
@dataclass(slots=True)
class Progress:
    """Of a team's people, bots left out."""

    team: int
    people: int
    waiting: int
    away: tuple[int, ...] = ()
    """On paper, the places in the team of those who sat out the latest decision."""


@dataclass(slots=True)
class TableView:
    table: int
    stage: StageInfo
    progress: list[Progress]
    mates: list[Mate]
    """Empty in a hall."""
    game: Any
    """The game's own view for an onlooker. Of several tables, the room sees only one's at a
    time, since one that is ahead would give away the cards of a shared deck."""
    glance: Any
    rank: int | None
    """Among tables of allies, as they stand."""
    podium: Podium | None
    """Once it is over, unless its seats are allies."""


@dataclass(slots=True)
class Door:
    """What a newcomer can do."""

    free: dict[int, int]
    """Free chairs in the lobby, or bots to take over, by team."""
    full: bool
    per_phone: int
    pictures: list[Picture]
    """One of each motif, the least used first."""


@quick
@dataclass(slots=True)
class Own:
    """One of the people on a phone."""

    id: int
    name: str
    rejoin_code: str
    team: int | None
    chair: int
    chairs: list[list[str]]
    """In the lobby: who is at each of their team's seats."""
    seats: list[SeatView]
    asks: list[Ask]
    entry: OwnEntry | None
    progress: OwnProgress | None
    """In homework."""
    completion: Completion | None
    """Once they have finished."""


@quick
@dataclass(slots=True)
class PhoneView:
    room: RoomInfo
    people: list[Own]
    parting: Parting | None
    door: Door | None
    """Present while the phone has nobody on it, or somebody with no team or seat."""
    watching: list[TableView]
    competition: CompetitionView | None
    pictures: Mapping[str, Picture]
    """By name, for the people whom this view names."""
    early: EarlyPhone | None = None
    our_plan: PlanPhone | None = None
    screen: Literal["player"] = "player"


@dataclass(slots=True)
class LobbyTeam:
    team: int
    names: list[str]


@dataclass(slots=True)
class Debriefing:
    """The slides themselves are fetched apart."""

    showing: Showing
    stamp: int
    """It changes whenever they may have."""


@dataclass(slots=True)
class ProjectorView:
    room: RoomInfo
    people: int
    lobby: list[LobbyTeam]
    tables: list[TableView]
    tour: bool
    """Every table's board is given, to be shown in turn."""
    debrief: Debriefing | None
    competition: CompetitionView | None
    address: str | None
    """The facilitator's choice for QR codes."""
    pictures: Mapping[str, Picture]
    """By name, for the people whom this view names."""
    early: EarlyRoom | None = None
    our_plan: PlanRoom | None = None
    screen: Literal["projector"] = "projector"


@quick
@dataclass(slots=True)
class PersonRow:
    id: int
    name: str
    rejoin_code: str
    team: int | None
    table: int | None
    seats: tuple[int, ...]
    phone: Literal["connected", "away", "none"]
    waiting: bool
    """They have yet to decide, or to submit an entry."""
    lent: bool
    """Their seat is with a bot for now."""
    progress: OwnProgress | None
    """In homework."""
    participant: str
    listed_as: str
    """Their name on the class list."""


@dataclass(slots=True)
class Undoable:
    id: int
    kind: ActionKind
    names: tuple[str, ...]
    phase: str
    round: int
    reveals: bool
    restarts: bool
    """With fresh dice, everyone would decide again."""


@dataclass(slots=True)
class Controls:
    """What only the facilitator knows of a table."""

    undo: Undoable | None
    stirred_at: float
    """When its game last moved or became free to, on the server's clock."""
    steps: int
    pile: Sequence[str]
    stacked: str | None
    holdup: Holdup


@dataclass(slots=True)
class AnswerCounts:
    """How many people have answered anything, agreed to research, and declined."""

    answering: int
    agreed: int
    declined: int


@dataclass(slots=True)
class ArmSize:
    name: str
    size: int
    """In tables that have had people."""


@dataclass(slots=True)
class ConsoleView:
    room: RoomInfo
    preset: str
    arms: list[ArmSize]
    teams: int
    people: list[PersonRow]
    tables: list[TableView]
    controls: list[Controls]
    """By table."""
    meets: bool
    """The tables can be kept together."""
    cards_differ: bool
    """They were given the same cards, and no longer have them."""
    card_names: Mapping[str, Text]
    spotlight: int | None
    survey: Survey
    participation: ParticipationView
    tally: AnswerCounts
    debrief: Debriefing | None
    restarts: list[tuple[str, int]]
    """The phases and rounds that the room can try again from."""
    competition: CompetitionView | None
    address: str | None
    pictures: Mapping[str, Picture]
    """By name, for the people whom this view names."""
    early: EarlyRoom | None = None
    """Present once a game that offers our trigger and the plan is over."""
    our_plan: PlanRoom | None = None
    """Likewise, for a game that offers our plan."""
    screen: Literal["console"] = "console"


RoomView: TypeAlias = PhoneView | ProjectorView | ConsoleView
