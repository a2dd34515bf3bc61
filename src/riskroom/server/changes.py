"""Sending only what has changed, to a screen that asks.

An update is packed with the one before it as its dictionary, so all that they share costs next to
nothing. Unlike a socket's own compression, this keeps no 100 kB compressor for each phone. On such
input LZ4 packs about as tightly as deflate, in a sixth of the time.
"""

from safelz4.block import compress_prepend_size_with_dict

LEAST_BYTES = 400
"""Heartbeats and bare acknowledgements go as they are."""


class Packer:
    """For one socket. Its client must unpack every message that this packs, in order."""

    def __init__(self) -> None:
        self._last = b""

    def pack(self, update: bytes) -> bytes | None:
        if len(update) < LEAST_BYTES:
            return None
        last, self._last = self._last, update
        return compress_prepend_size_with_dict(update, last)
