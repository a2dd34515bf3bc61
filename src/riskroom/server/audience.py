"""The screens connected to a room, and telling each what has changed for it."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from functools import cached_property
from itertools import chain

from riskroom.rooms.commands import Sender
from riskroom.rooms.room import Room, Touched
from riskroom.rooms.slices import giving_way
from riskroom.rooms.views.screens import Screens
from riskroom.server import clock
from riskroom.server.link import Link
from riskroom.server.wire import to_json

SILENCE_SECONDS = 7.5
"""Phones answer each heartbeat. One that has missed two is away, though its socket is open."""
GROUP = 64
"""So many views are built, and then sent. Doing both for each in turn takes a quarter longer."""

log = logging.getLogger("riskroom")


class Audience:
    """Players hear at once what concerns them. Screens that follow the whole room (console,
    projector, phones at the door) cost more as it grows, so they are refreshed at intervals.
    """

    def __init__(self, crowd: Callable[[], int]) -> None:
        """`crowd` counts the screens of every room on the server."""
        self._crowd = crowd
        self.links: dict[Link, None] = {}
        """In order of arrival, so that a team's views are built together."""
        self.onlookers: set[Link] = set()
        """Consoles and projectors."""
        self._phones: defaultdict[str, set[Link]] = defaultdict(set)
        self._heard: dict[str, float] = {}
        self._overviews: set[Link] = set()
        self._owed: set[Link] = set()
        self._telling: Container[Link] = ()
        self._overviews_stale = False
        self._overviews_at = 0.0
        self._faults: set[tuple[str, type]] = set()

    @property
    def overviews_due(self) -> float | None:
        return self._overviews_at if self._overviews_stale and self._overviews else None

    def add(self, link: Link) -> None:
        self.links[link] = None
        self._owed.add(link)
        if link.sender.role != "player":
            self.onlookers.add(link)
        if device := link.sender.device:
            self._phones[device].add(link)
            self.hear(link)

    def hear(self, link: Link) -> None:
        if device := link.sender.device:
            self._overviews_stale |= device not in self._heard
            self._heard[device] = clock.now()

    def drop(self, link: Link, *, polling: bool) -> None:
        self.links.pop(link, None)
        for group in (self.onlookers, self._owed, self._overviews):
            group.discard(link)
        if device := link.sender.device:
            self._phones[device].discard(link)
            if not self._phones[device]:
                del self._phones[device]
                if not polling and device in self._heard:
                    del self._heard[device]
                    self._overviews_stale = True

    def connected(self, device: str) -> bool:
        return clock.now() - self._heard.get(device, 0) < SILENCE_SECONDS

    def beat(self) -> None:
        """Call once a second. A screen whose view is on its way gets its heartbeat with that."""
        for link in giving_way([link for link in self.links if link.beat()]):
            if link not in self._telling:
                link.flush()
        silent = clock.now() - SILENCE_SECONDS
        for device in [device for device, at in self._heard.items() if at <= silent]:
            del self._heard[device]
            self._overviews_stale = True

    def publish(self, room: Room, senders: Iterable[Link], *, changed: bool) -> Iterator[Link]:
        """Gives each link once it has its view: `senders` first, whatever has changed.

        Call only when everything in `room` is saved.
        """
        self._overviews_stale |= changed
        players, overviews = self._due(room)
        first = dict.fromkeys(chain(senders, players))
        self._telling = first | dict.fromkeys(overviews)
        last = [link for link in overviews if link not in first]
        views = _Views(room, self.connected, self._faults)
        try:
            for group in chain(_groups(list(first)), _groups(last)):
                for link in giving_way(group):
                    if link in self.links:
                        self._show(room, link, *views.of(link.sender))
                for link in group:
                    yield link
                    link.flush()
        finally:
            self._telling = ()

    def _due(self, room: Room) -> tuple[Collection[Link], Collection[Link]]:
        """Players, and then the screens that follow the whole room."""
        touched, room.touched = room.touched, Touched()
        due, self._owed = self._owed, set()
        for device in () if touched.everyone else touched.devices:
            due.update(self._phones.get(device, ()))
        now = clock.now()
        if touched.everyone or (self._overviews_stale and now >= self._overviews_at):
            due |= self._overviews
            self._overviews_stale = False
            self._overviews_at = now + self._interval(room)
        links = self.links if touched.everyone else due
        return [link for link in links if link not in self._overviews], due & self._overviews

    def _show(self, room: Room, link: Link, view: bytes | None, overview: bool) -> None:
        """A view that cannot be built costs no other screen its own: its screen is told, and it
        is tried again with each publication."""
        if link not in self.links:  # It left while its view was being built.
            return
        link.show(room.log.length, view)
        if view is None:
            self._owed.add(link)
        elif overview:
            self._overviews.add(link)
        else:
            self._overviews.discard(link)

    def _interval(self, room: Room) -> float:
        """It grows with the overviews' size and number, which keeps their cost down."""
        size = len(room.roster.people)
        return max(0.15, min(size / 300, 3), len(self._overviews) / 300, self._crowd() / 3000)


def _groups(links: list[Link]) -> Iterator[list[Link]]:
    return (links[at : at + GROUP] for at in range(0, len(links), GROUP))


class _Views:
    """The JSON of a room's views at one moment."""

    def __init__(
        self, room: Room, connected: Callable[[str], bool], faults: set[tuple[str, type]]
    ) -> None:
        """Each kind of fault is logged once, and added to `faults`."""
        self._room, self._connected, self._faults = room, connected, faults
        self._shared: dict[str, tuple[bytes | None, bool]] = {}

    @cached_property
    def _screens(self) -> Screens:
        return Screens(self._room)

    def of(self, sender: Sender) -> tuple[bytes | None, bool]:
        """None if it cannot be built; and whether it follows the whole room."""
        role, device, roster = sender.role, sender.device, self._room.roster
        if device in roster.devices or device in roster.partings:
            return self._build(role, device)
        if role not in self._shared:  # Strangers at the door all see the same.
            self._shared[role] = self._build(role, "")
        return self._shared[role]

    def _build(self, role: str, device: str) -> tuple[bytes | None, bool]:
        try:
            if role == "player":
                view = self._screens.phone(device)
                return to_json(view), view.door is not None
            if role == "console":
                return to_json(self._screens.console(self._connected)), True
            return to_json(self._screens.projector()), True
        except Exception as error:
            if (role, type(error)) not in self._faults:
                self._faults.add((role, type(error)))
                log.exception("Room %s could not build a %s's view", self._room.code, role)
            return None, True
