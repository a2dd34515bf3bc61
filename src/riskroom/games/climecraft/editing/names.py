"""Names on a map, which may come from any file."""

from unicodedata import normalize

_JOINERS = "\u200c\u200d"
"""They cannot be seen, and are part of Persian and Bengali spelling."""


def legible(name: str) -> str:
    """On one line, and with nothing that cannot be printed, or that XML forbids."""
    line = normalize("NFC", " ".join(name.split()))
    return "".join(each for each in line if each.isprintable() or each in _JOINERS)
