"""What `import riskroom` offers."""

from riskroom.api.files import replay, save
from riskroom.api.playing import new_game, play_out
from riskroom.engine.errors import BadEdition, BadRecord, IllegalMove, RiskroomError, UnknownGame
from riskroom.engine.match import Match
from riskroom.engine.protocol import Chance, Decision, Form, Outcome, Pause

__all__ = [
    "BadEdition",
    "BadRecord",
    "Chance",
    "Decision",
    "Form",
    "IllegalMove",
    "Match",
    "Outcome",
    "Pause",
    "RiskroomError",
    "UnknownGame",
    "new_game",
    "play_out",
    "replay",
    "save",
]
