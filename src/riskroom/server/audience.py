"""The screens connected to a room, and telling each what has changed for it."""

from collections import defaultdict
from collections.abc import Callable

from riskroom.rooms.room import Room, Touched
from riskroom.rooms.viewing import Viewing, at_the_door
from riskroom.server import clock
from riskroom.server.link import Link
from riskroom.server.wire import to_json

SILENCE_SECONDS = 6.5
"""Phones answer each heartbeat. One that has missed two is away, though its socket is open."""


class Audience:
    """Players hear at once what concerns them. Screens that follow the whole room (console,
    projector, phones at the door) cost more as it grows, so they are refreshed at intervals.
    """

    def __init__(self, crowd: Callable[[], int]) -> None:
        """`crowd` counts the screens of every room on the server."""
        self._crowd = crowd
        self.links: set[Link] = set()
        self._phones: defaultdict[str, set[Link]] = defaultdict(set)
        self._heard: dict[str, float] = {}
        self._overviews: set[Link] = set()
        self._owed: set[Link] = set()
        self._overviews_stale = False
        self._overviews_at = 0.0

    @property
    def overviews_due(self) -> float | None:
        return self._overviews_at if self._overviews_stale and self._overviews else None

    def add(self, link: Link) -> None:
        self.links.add(link)
        self._owed.add(link)
        if device := link.sender.device:
            self._phones[device].add(link)
            self.hear(link)

    def hear(self, link: Link) -> None:
        if device := link.sender.device:
            self._overviews_stale |= device not in self._heard
            self._heard[device] = clock.now()

    def drop(self, link: Link, *, polling: bool) -> None:
        for group in (self.links, self._owed, self._overviews):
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

    def owe(self, link: Link) -> None:
        """The link gets its view with the next publication, whatever has changed."""
        if link in self.links:
            self._owed.add(link)

    def beat(self) -> None:
        for link in self.links:
            link.beat()
        for device in [device for device in self._heard if not self.connected(device)]:
            del self._heard[device]
            self._overviews_stale = True

    def publish(self, room: Room, *, changed: bool) -> None:
        """Call only when everything in `room` is saved."""
        touched, room.touched = room.touched, Touched()
        due, self._owed = self._owed, set()
        self._overviews_stale |= changed
        if touched.everyone:
            due = self.links
        else:
            for device in touched.devices:
                due.update(self._phones.get(device, ()))
        started = clock.now()
        if touched.everyone or (self._overviews_stale and started >= self._overviews_at):
            due = due | self._overviews
            self._overviews_stale = False
            self._overviews_at = started + self._interval(room)
        if due:
            self._show(room, due)

    def _show(self, room: Room, links: set[Link]) -> None:
        viewing = Viewing(room)
        shared: dict[str, bytes] = {}
        for link in links:
            role, device = link.sender.role, link.sender.device
            if role == "player":
                view = to_json(viewing.phone(device))
            else:
                if role not in shared:
                    built = (
                        viewing.console(self.connected)
                        if role == "console"
                        else viewing.projector()
                    )
                    shared[role] = to_json(built)
                view = shared[role]
            link.show(room.length, view)
            if role != "player" or at_the_door(room, device):
                self._overviews.add(link)
            else:
                self._overviews.discard(link)

    def _interval(self, room: Room) -> float:
        """It grows with the overviews' size and number, which keeps their cost level."""
        size = len(room.roster.people)
        return max(0.15, size / 1500, len(self._overviews) / 300, self._crowd() / 3000)
