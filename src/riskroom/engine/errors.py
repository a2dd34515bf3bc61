"""The errors that riskroom raises on purpose."""


class RiskroomError(Exception):
    """Something that the user can put right. The message says what."""


class IllegalMove(RiskroomError):
    """The rules do not allow this step now. The game is unchanged."""


class BadEdition(RiskroomError):
    """An edition, preset or seating cannot be played."""


class BadRecord(RiskroomError):
    """A record cannot be read, or breaks the rules."""


class UnknownGame(RiskroomError):
    """No installed game has this name."""
