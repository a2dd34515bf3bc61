"""Stand-ins for what a clause leaves to its context. `references` replaces every one."""

from typing import Any

from riskroom.games.predictions.entries.strategy import Is


def _pending(name: Any) -> Is:
    return Is(name)


PRIZE = _pending("?prize")
"""I have "it"."""
SO = _pending("?so")
"""As in "if I do", and negated in "if I don't"."""
LATER = _pending("?later")
"""As in "after that"."""
OTHER_ROUNDS = _pending("?other rounds")
NUMBER = "?number"
"""The quantity in "it is 5 or more"."""


def until_round(number: int) -> Is:
    """With or without that round."""
    return _pending(f"?until {number}")


EXCEPTION = _pending("?exception")
"""As in "unless I have DRR, in which case"."""
REST = _pending("?rest")
"""The remaining rounds: either the others, or the later ones."""
AMOUNT = "?amount"
"""The quantity in "if I have 5 or fewer", once beans have been named."""
ONE = _pending("?one")
"""As in "without one", which can only be a forecast."""
EARLIER = _pending("?earlier")
"""As in "before that"."""
BETWEEN_THEM = _pending("?between")
"""The rounds between two periods."""


def lasting(rounds: int) -> Is:
    """As in "for three rounds": the first three, or those after the period before."""
    return _pending(f"?for {rounds}")


def further(sign: str, quantity: str) -> Is:
    """As in "anything higher" or "below that": past the numbers last named, of `die` or `any`."""
    return _pending(f"?further {sign} {quantity}")


AT_SOME = "?at"
"""The beans in "at 5 or fewer", straight after a rule about beans."""
WITH_SOME = "?with"
"""The quantity in "with 5 or fewer": beans if they have been named, or else the die."""
SOME_ROUND = "?round"
"""The quantity in "and again in 9 and 10", after other rounds."""
ALL_ELSE = _pending("?else")
"""As in "if it shows anything else"."""

OTHER_TIMES = frozenset({"?later", "?earlier", "?rest", "?other", "?between"})
"""The topics of those that stand for rounds."""
