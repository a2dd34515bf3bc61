"""Opening a room: for the first time, or from its log."""

from collections.abc import Iterable, Mapping, Sequence

from riskroom._version import __version__
from riskroom.authoring.game import Game
from riskroom.engine.causes import because
from riskroom.engine.editions import Edition
from riskroom.games import find_game
from riskroom.rooms import events
from riskroom.rooms.arms import MAX_ARMS, Arm
from riskroom.rooms.cleaning import folded
from riskroom.rooms.events import LOG_ENTRY, LogEntry
from riskroom.rooms.homework_room import HomeworkRoom
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.room import Room
from riskroom.rooms.settings import Settings, check_settings
from riskroom.rooms.slices import giving_way
from riskroom.rooms.telling_apart import tell_apart
from riskroom.rooms.way import Way
from riskroom.rooms.ways import WAYS


def first_entry(
    settings: Settings, now: float, edition: Edition | None = None, arms: Sequence[Arm] = ()
) -> LogEntry:
    """The entry that opens a room's log. A given edition has had its preset applied.

    With `arms`, the first of them gives the room its preset and edition.
    """
    game, way = find_game(settings.game), WAYS[settings.purpose]
    settings = settings.model_copy(update=way.fixed)
    if settings.closes and not way.own_games:
        raise Refusal(
            "bad_settings",
            cause=because(
                "only homework has a closing date", "console.fault.mismatch", name="closes"
            ),
        )
    if settings.closes and settings.closes.timestamp() <= now:
        raise Refusal("date_passed")
    if arms:
        _check_arms(game, way, arms)
        settings = settings.model_copy(update={"preset": arms[0].preset})
        edition = game.edition_type.model_validate(arms[0].edition)
    edition = edition or game.edition(settings.preset)
    check_settings(game, edition, settings)
    way.check(game, settings)
    way.check_edition(game, edition)
    tidied = {"game": game.name, "preset": settings.preset.lower()}
    settings = settings.model_copy(
        update={**tidied, "capacity": min(settings.capacity, way.capacity)}
    )
    values = edition.model_dump(mode="json")
    opened = events.Opened(settings, values, game.rules_version, __version__, tuple(arms))
    return LogEntry(now, None, [opened])


def _check_arms(game: Game, way: Way, arms: Sequence[Arm]) -> None:
    def refuse(english: str, key: str, **values: str | int) -> Refusal:
        return Refusal("bad_settings", cause=because(english, key, **values))

    if not way.takes_arms:
        raise refuse(
            "only a workshop, a rehearsal or homework can have arms",
            "console.fault.mismatch",
            name="arms",
        )
    if not 2 <= len(arms) <= MAX_ARMS:
        key = "console.fault.too_few" if len(arms) < 2 else "console.fault.too_many"
        raise refuse(
            f"a study has 2 to {MAX_ARMS} arms, not {len(arms)}", key, least=2, most=MAX_ARMS
        )
    if game.layout.one_table and not way.own_games:
        raise refuse(
            "in this game the whole room shares one table, so arms need homework",
            "console.fault.mismatch",
            name="arms",
        )
    names = [folded(arm.name) for arm in arms]
    if not all(names):
        raise refuse("each arm needs a name", "console.fault.arm_name")
    for index, arm in enumerate(arms):
        if names[index] in names[:index]:
            raise refuse(f"two arms are called {arm.name!r}", "console.fault.twice", name=arm.name)


def from_log(
    code: str, title: str, log: Iterable[LogEntry | str], texts: Mapping[str, str]
) -> Room:
    entries = iter(log)
    first = next(entries)
    first = LOG_ENTRY.validate_json(first) if isinstance(first, str) else first
    opened = first.events[0]
    assert isinstance(opened, events.Opened)
    way = WAYS[opened.settings.purpose]
    room = (HomeworkRoom if way.own_games else Room)(code, title, first.at, opened, way, texts)
    for entry in giving_way(entries):
        room.read_back(entry)
    room.finish_reading()
    if not way.own_games:  # For pictures given just now, to an old room.
        tell_apart(room, reversed(room.roster.people))
    return room
