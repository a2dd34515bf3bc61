"""The server's time."""

import time

_OFFSET = time.time() - time.monotonic()


def now() -> float:
    """Seconds since 1970, which never jump: setting the laptop's clock times nobody out."""
    return _OFFSET + time.monotonic()
