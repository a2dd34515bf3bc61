"""What ClimeCraft asks its players, and can tell them afterwards."""

from collections.abc import Sequence

from riskroom.authoring import Message, Question, printed, say
from riskroom.authoring.insights import Insights
from riskroom.games.climecraft.edition import ClimeCraftEdition
from riskroom.games.climecraft.insights.geojson import features
from riskroom.games.climecraft.insights.ledgers import LEDGERS
from riskroom.games.climecraft.insights.short import short
from riskroom.games.climecraft.insights.slides import slides, story
from riskroom.games.climecraft.insights.study import study
from riskroom.games.climecraft.moves import Build, Move
from riskroom.games.climecraft.packing import box_of


def _told(edition: ClimeCraftEdition, move: Move) -> Message:
    name = box_of(edition).cards[move.card].name if isinstance(move, Build) else ""
    return say(f"climecraft.move.{move.kind}", name=printed(name))


def _reasons(edition: ClimeCraftEdition, phase: str, round: int, move: Move) -> Sequence[str]:
    return ("targets", "income", "events", "real", "only") if isinstance(move, Build) else ()


def _questions(edition: ClimeCraftEdition) -> Sequence[Question]:
    scales = [Question(id=each, kind="scale") for each in ("co_benefits", "know_how", "together")]
    if len(edition.priorities) < 2:
        return scales
    names = [priority.name for priority in edition.priorities]
    return [Question(id="priorities", kind="rank", when="before", options=names), *scales]


INSIGHTS = Insights(
    study=study,
    slides=slides,
    short=short,
    story=story,
    ledgers=LEDGERS,
    headlines=("percent", "built", "withstands", "trades"),
    features=features,
    told=_told,
    reasons=_reasons,
    questions=_questions,
)
