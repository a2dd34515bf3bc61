"""Limits on rates and on guessing. A whole hall may share one address, so none shuts one out."""

import asyncio
import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from riskroom.rooms.commands import Command, Rejoin
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.settings import MAX_PEOPLE

T = TypeVar("T")

# Each is how many may come at once, and then how many a second.
WRONG_ROOMS = 300, 0.2
REJOINS = MAX_PEOPLE, 10.0
COMMANDS = 200, 50.0

MAX_LINKS = 32
MAX_WAIT_SECONDS = 20


class Recent(Generic[T]):
    """Values made on demand. Past `most`, the one longest unused is forgotten."""

    def __init__(self, most: int, make: Callable[[], T]) -> None:
        self.items: OrderedDict[str, T] = OrderedDict()
        self._most, self._make = most, make

    def use(self, name: str) -> T:
        if name not in self.items:
            self.items[name] = self._make()
            if len(self.items) > self._most:
                self.items.popitem(last=False)
        self.items.move_to_end(name)
        return self.items[name]


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._rate = burst, per_second
        self._left, self._at = float(burst), time.monotonic()
        self._queue = asyncio.Lock()

    def wait_for(self, count: int) -> float:
        """The seconds until there are that many."""
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return max(0.0, (count - self._left) / self._rate)

    def spend(self, count: int) -> None:
        self._left -= count

    def take_now(self, count: int) -> bool:
        if free := not (self._queue.locked() or self.wait_for(count)):
            self.spend(count)
        return free

    async def take(self, count: int) -> None:
        """First come, first served, so that a greedy sender delays others but starves nobody."""
        if self.take_now(count):
            return None
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS), self._queue:
                await asyncio.sleep(self.wait_for(count))
                return self.spend(count)
        except TimeoutError:
            raise Refusal("busy") from None


@dataclass(slots=True)
class _Guesser:
    wrong: Allowance = field(default_factory=lambda: Allowance(*WRONG_ROOMS))
    found: Recent[None] = field(default_factory=lambda: Recent(128, lambda: None))
    missed: Recent[None] = field(default_factory=lambda: Recent(16, lambda: None))


class Limits:
    def __init__(self) -> None:
        self._guessers = Recent(10_000, _Guesser)
        self._rejoins = Recent(10_000, lambda: Allowance(*REJOINS))
        self._commands = Recent(20_000, lambda: Allowance(*COMMANDS))
        self._links: Counter[str] = Counter()

    def guess(self, address: str, code: str, *, right: bool, belongs: Callable[[], bool]) -> None:
        """Past its allowance, an address learns of no new code whether it is right or wrong.

        Rooms that it has found stay open to it, as does any room to a key that `belongs` there.
        """
        guesser = self._guessers.use(_network(address))
        if code in guesser.found.items:
            return guesser.found.use(code)
        if code in guesser.missed.items and not right:
            return None
        if guesser.wrong.wait_for(1) and not belongs():
            raise Refusal("too_many_guesses")
        guesser.wrong.spend(0 if right else 1)
        return (guesser.found if right else guesser.missed).use(code)

    def lets_through(self, key: str, commands: Sequence[Command]) -> bool:
        """Whether a message can go at once, in which case it has been counted. If not, `pace`."""
        if any(isinstance(command, Rejoin) for command in commands):
            return False
        allowance, cost = self._charge(key, commands)
        return allowance.take_now(cost)

    async def pace(self, address: str, code: str, key: str, commands: Sequence[Command]) -> None:
        """Hold a message back until its sender's turn."""
        allowance, cost = self._charge(key, commands)
        await allowance.take(cost)
        if rejoins := sum(isinstance(command, Rejoin) for command in commands):
            await self._rejoins.use(f"{_network(address)} {code}").take(rejoins)

    def _charge(self, key: str, commands: Sequence[Command]) -> tuple[Allowance, int]:
        return self._commands.use(f"{hash(key)}"), max(1, len(commands))

    @contextmanager
    def link(self, device: str) -> Iterator[None]:
        """Count one of a phone's sockets or polls. Other screens have no device."""
        if device and self._links[device] >= MAX_LINKS:
            raise Refusal("busy")
        self._links[device] += 1
        try:
            yield
        finally:
            self._links[device] -= 1
            if not self._links[device]:
                del self._links[device]


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" not in address:
        return address
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(found.ipv4_mapped or found.packed[:8].hex())
