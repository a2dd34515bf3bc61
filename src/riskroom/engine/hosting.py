"""What a game tells a live room about seating people and pacing them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from riskroom.engine.wording import Text

Layout: TypeAlias = Literal["hall", "allies", "rivals"]
"""How the room's teams play.

- `hall`: all of them in one game, which ranks both players and teams.
- `allies`: each at a table of its own, where seats keep no secrets and share one result. A person
  may hold several seats, and tables are ranked by their team's first score, highest first.
- `rivals`: each at a table of its own, whose seats play against each other. Several people may
  share a seat.
"""


@dataclass(frozen=True, slots=True)
class Beat:
    """How much of a workshop one phase takes."""

    phase: str
    times: int
    least_seconds: int
    ample_seconds: int
    decides: bool = False
    """Everyone decides in it at once and unseen, which takes longer on a shared phone."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hosting:
    preset: str
    bot: str
    layout: Layout
    least_teams: int
    team_sizes: range
    beats: Callable[[Any, int], Sequence[Beat]]
    """For an edition and a team's size."""
    restarts: Collection[str] = ()
    """The decisions that a room may go back to and try again from. Empty for any."""
    seat_names: Callable[[Any, int], Sequence[str]] | None = None
    """Likewise: what each of a table's seats is called, so that people can choose one."""
    glance: Callable[[Any], Any] | None = None
    """From an onlooker's view, the little that a list of tables shows of each."""
    meeting: str | None = None
    """The pause, once a round, at which tables that play together wait for each other."""
    pile: Callable[[Any], Mapping[str, Text]] | None = None
    """For an edition, the name of each card that a facilitator may put on top: see `Chance`."""
