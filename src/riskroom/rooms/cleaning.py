"""What people type, made fit to keep and to compare."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Bengali and emoji are spelt with them.


def clean_text(text: str) -> str:
    """One line, without control or direction characters."""
    words = unicodedata.normalize("NFC", text).split()
    kept = (
        letter
        for letter in " ".join(words)
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def clean_code(typed: str) -> str:
    """A room or rejoin code, however it was typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def folded(name: str) -> str:
    """For telling whether two names are the same."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return plain.replace(_JOINERS[0], "").replace(_JOINERS[1], "")
