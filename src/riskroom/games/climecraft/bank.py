"""The bank takes several of one resource for one of another."""

from functools import lru_cache
from itertools import compress, product
from typing import TypeAlias

from riskroom.games.climecraft.amounts import RESOURCES, Resources, resources
from riskroom.games.climecraft.moves import Bank

Shortfall: TypeAlias = tuple[Resources, tuple[Bank, ...]]

_TRADES = {(give, get): Bank(give, get) for give in RESOURCES for get in RESOURCES if get != give}

BANK_TRADES = {
    enough: tuple(move for move in _TRADES.values() if move.give in compress(RESOURCES, enough))
    for enough in product((False, True), repeat=len(RESOURCES))
}
"""By whether a player has enough of each resource."""


def bank_covers(rate: int, money: int, materials: int, energy: int) -> bool:
    """Whether the surpluses among these balances would buy what the others are short."""
    return (
        (money // rate if money > 0 else money)
        + (materials // rate if materials > 0 else materials)
        + (energy // rate if energy > 0 else energy)
    ) >= 0


def make_up(rate: int, money: int, materials: int, energy: int) -> Shortfall:
    """What is short, given each resource held less its cost, and bank trades that would cover it.

    There are no trades if the bank cannot cover all of it. The largest surplus is spent first.
    """
    lead = materials - energy if money < 0 else money - (energy if materials < 0 else materials)
    buys = 0
    if money > 0:
        buys, money = money // rate, 0
    if materials > 0:
        buys, materials = buys + materials // rate, 0
    if energy > 0:
        buys, energy = buys + energy // rate, 0
    covered = buys + money + materials + energy >= 0
    return _shortfall(money, materials, energy, lead // rate if covered else None)


@lru_cache(maxsize=4096)
def _shortfall(money: int, materials: int, energy: int, lead: int | None) -> Shortfall:
    """Balances seldom come up twice, but these do: what is short, and which surplus is larger.

    Two resources may pay for the first that is short. `lead` is by how many trades the earlier of
    them is ahead, or None if the bank cannot cover everything.
    """
    short = resources(-money, -materials, -energy)
    if lead is None or not short.total:
        return short, ()
    wanted, trades = [get for get in RESOURCES for _ in range(getattr(short, get))], []
    earlier, later = (each for each in RESOURCES if each != wanted[0])
    for get in wanted:
        give, lead = (earlier, lead - 1) if lead >= 0 else (later, lead + 1)
        trades.append(_TRADES[give, get])
    return short, tuple(trades)
