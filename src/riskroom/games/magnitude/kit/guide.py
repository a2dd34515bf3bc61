"""The script, for a table with no screens."""

from riskroom.authoring import say
from riskroom.authoring.kit import Chapter, Note
from riskroom.games.magnitude.box import MagnitudeBox, best_score
from riskroom.games.magnitude.rulebook import told


def script(box: MagnitudeBox) -> list[Chapter]:
    briefing = [
        Note(told("kit.script.setup"), "tip"),
        Note(
            told("console.intro.say", years=box.years, goals=len(box.goals), best=best_score(box)),
            "say",
        ),
        Note(told("console.intro.real"), "real"),
    ]
    investing = [
        Note(told("kit.script.year"), "say"),
        Note(told("console.invest.real"), "real"),
        Note(told("console.invest.tip", round=2), "tip"),
    ]
    disaster = [
        Note(told("kit.script.disaster"), "say"),
        Note(told("console.disaster.real", hit=True), "real"),
        Note(told("console.disaster.tip"), "tip"),
    ]
    losses = [Note(told("console.losses.say"), "say"), Note(told("console.losses.real"), "real")]
    discussion = [
        Note(told("kit.script.discussion"), "say"),
        *(Note(told(f"slide.{name}.question"), "say") for name in ("worth", "paid")),
        Note(told("console.over.real"), "real"),
        Note(told("console.over.tip"), "tip"),
    ]
    return [
        Chapter(told("console.intro.name"), briefing),
        Chapter(told("console.invest.name"), investing),
        Chapter(told("console.disaster.name"), disaster),
        Chapter(told("console.losses.name"), losses),
        Chapter(say("kit.topic.discussion"), discussion),
    ]
