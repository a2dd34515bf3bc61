"""Dice as a pure function of seed, game number, purpose and index.

No generator state is kept, so nobody's choices can shift anyone's dice.
"""

import hashlib
import secrets
import struct
from functools import lru_cache
from typing import TypeAlias

from riskroom.engine.protocol import Chance

Seed: TypeAlias = int | str
"""A number, for fast simulated dice, or secret text, for dice that must not be predictable."""

MAX_SEED = 2**64 - 1
GOLDEN = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def secret_seed() -> str:
    return secrets.token_hex(16)


def draw(seed: Seed, number: int, chance: Chance) -> tuple[int, ...]:
    """The values that `chance` takes in game `number` of `seed`.

    Each value is a 32-bit word modulo its sides, so a face is off by less than 2**-32.
    """
    sides = chance.sides
    if isinstance(seed, str):
        words = _secret_words(seed, number, chance.purpose, len(sides))
    else:
        key = mix(_game_key(seed, number) ^ purpose_key(chance.purpose))
        if len(sides) == 1:
            return ((mix(key + GOLDEN) & 0xFFFFFFFF) % sides[0] + 1,)
        words = _simulated_words(key, len(sides))
    return tuple([words[index] % each + 1 for index, each in enumerate(sides)])


def _secret_words(seed: str, number: int, purpose: str, count: int) -> list[int]:
    """SHAKE-256, so that the dice seen so far say nothing of the seed or of dice to come."""
    stream = hashlib.shake_256(f"{seed}/{number}/{purpose}".encode()).digest(4 * count)
    return list(struct.unpack(f"<{count}I", stream))


def _simulated_words(key: int, count: int) -> list[int]:
    """Wrapping 64-bit arithmetic alone, which an array library can repeat. Two words a hash."""
    words: list[int] = []
    while len(words) < count:
        key += GOLDEN
        both = mix(key)
        words += (both & 0xFFFFFFFF, both >> 32)
    return words


def mix(value: int) -> int:
    """The SplitMix64 finaliser (Steele, Lea and Flood 2014)."""
    value &= MAX_SEED
    value = (value ^ value >> 30) * MIXERS[0] & MAX_SEED
    value = (value ^ value >> 27) * MIXERS[1] & MAX_SEED
    return value ^ value >> 31


@lru_cache(maxsize=64)
def _game_key(seed: int, number: int) -> int:
    return mix(mix(seed + GOLDEN) + number * GOLDEN)


@lru_cache(maxsize=1024)
def purpose_key(purpose: str) -> int:
    return int.from_bytes(hashlib.blake2b(purpose.encode(), digest_size=8).digest(), "little")
