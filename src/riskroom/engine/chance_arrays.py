"""The simulated dice of `chance.py`, for many games at once. The two agree draw for draw."""

import numpy as np
from numpy.typing import NDArray

from riskroom.engine.chance import GOLDEN, MAX_SEED, MIXERS, mix, purpose_key


class Dice:
    """The dice of `count` games of one seed, from game number `first` on."""

    def __init__(self, seed: int, first: int, count: int) -> None:
        numbers = np.arange(count, dtype=np.uint64) + np.uint64(first)
        self._games = _mix(numbers * np.uint64(GOLDEN) + np.uint64(mix(seed + GOLDEN)))

    def words(self, purpose: str, count: int) -> NDArray[np.uint32]:
        """Random 32-bit words: `count` by games."""
        halves = self._halves(purpose, count)
        return halves.transpose(0, 2, 1).reshape(-1, len(self._games))[:count]

    def roll(self, purpose: str, count: int, sides: int) -> NDArray[np.uint8]:
        """Dice of up to 255 sides: `count` by games."""
        words = self._halves(purpose, count)
        # NumPy divides by a constant far faster than it takes a remainder, and only the low
        # byte of the difference matters.
        faces = words.astype(np.uint8)
        words //= np.uint32(sides)
        faces -= words.astype(np.uint8) * np.uint8(sides) - np.uint8(1)
        pairs = faces.view("<u2")[:, :, 0]
        rolled = np.empty((2 * len(pairs), len(self._games)), np.uint8)
        rolled[0::2], rolled[1::2] = pairs, pairs >> 8
        return rolled[:count]

    def _halves(self, purpose: str, count: int) -> NDArray[np.uint32]:
        """Hashes by games by their low and high word."""
        keys = _mix(self._games ^ np.uint64(purpose_key(purpose)))
        steps = [index * GOLDEN & MAX_SEED for index in range(1, (count + 1) // 2 + 1)]
        hashes = _mix(np.array(steps, np.uint64)[:, None] + keys)
        return hashes.astype("<u8", copy=False).view("<u4").reshape(len(steps), len(keys), 2)


def _mix(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """In place."""
    shifted = values >> np.uint64(30)
    values ^= shifted
    values *= np.uint64(MIXERS[0])
    values ^= np.right_shift(values, np.uint64(27), out=shifted)
    values *= np.uint64(MIXERS[1])
    values ^= np.right_shift(values, np.uint64(31), out=shifted)
    return values
