"""All that a game's author imports. The built-in games use nothing else.

What every game needs is here. Each optional part has a module: `insights`, `charts` and `pictures`
for debriefs, `lab`, `editing`, `kit` and `kit_faces`, `contest` and `arrays` for a competition, and
`early_action` and `our_plan` for the two kinds of plan that can follow a game. Any of them may
want `intervals`.
"""

from riskroom.authoring import (
    charts,
    contest,
    early_action,
    editing,
    insights,
    kit,
    kit_faces,
    lab,
    our_plan,
    pictures,
)
from riskroom.authoring.game import Game, Rule, Rulebook
from riskroom.authoring.hosting import Beat, Hosting
from riskroom.authoring.messages import (
    Complaint,
    Message,
    MessageValue,
    Text,
    because,
    printed,
    say,
)
from riskroom.authoring.questions import Question
from riskroom.authoring.rulebook import RuleChapters
from riskroom.engine.bots import play_with, random_bot
from riskroom.engine.box import Box
from riskroom.engine.editions import ANY_CASE, Edition, Id, Name, Prose, Section
from riskroom.engine.errors import BadEdition, BadEntry, RiskroomError
from riskroom.engine.extras import missing_extra
from riskroom.engine.faults import Misfit, Path
from riskroom.engine.making import maker
from riskroom.engine.match import Match
from riskroom.engine.protocol import (
    Awaited,
    Bot,
    Chance,
    Decision,
    Form,
    Outcome,
    Pause,
    Rules,
    Seating,
    Standing,
    ranks,
    team_seats,
)
from riskroom.engine.quick import quick
from riskroom.engine.record import By, ChanceStep, GoStep, MoveStep, Step, StopStep
from riskroom.engine.replay import retrace

__all__ = [
    "ANY_CASE",
    "Awaited",
    "BadEdition",
    "BadEntry",
    "Beat",
    "Bot",
    "Box",
    "By",
    "Chance",
    "ChanceStep",
    "Complaint",
    "Decision",
    "Edition",
    "Form",
    "Game",
    "GoStep",
    "Hosting",
    "Id",
    "Match",
    "Message",
    "MessageValue",
    "Misfit",
    "MoveStep",
    "Name",
    "Outcome",
    "Path",
    "Pause",
    "Prose",
    "Question",
    "RiskroomError",
    "Rule",
    "RuleChapters",
    "Rulebook",
    "Rules",
    "Seating",
    "Section",
    "Standing",
    "Step",
    "StopStep",
    "Text",
    "because",
    "charts",
    "contest",
    "early_action",
    "editing",
    "insights",
    "kit",
    "kit_faces",
    "lab",
    "maker",
    "missing_extra",
    "our_plan",
    "pictures",
    "play_with",
    "printed",
    "quick",
    "random_bot",
    "ranks",
    "retrace",
    "say",
    "team_seats",
]
