"""The rules and the script, for a table with no screens."""

from riskroom.engine.kit import Note, Topic, labelled
from riskroom.engine.wording import say
from riskroom.games.climecraft.box import ClimeCraftBox
from riskroom.games.climecraft.kit.phrases import amounts, told


def rules(box: ClimeCraftBox) -> list[Topic]:
    setup = [
        Note(told("kit.rules.setup", hand=box.hand_size, start=amounts(box.start))),
        Note(told("kit.rules.seats"), "house"),
    ]
    turn = [
        Note(told("kit.rules.collect", income=amounts(box.income))),
        Note(told("primer.trade", rate=box.bank_rate)),
        Note(told("kit.rules.build")),
        Note(told("kit.rules.sites"), "house"),
        Note(told("kit.rules.hand", hand=box.hand_size)),
        Note(told("kit.rules.replace"), "house"),
    ]
    if box.visions:
        turn.insert(4, Note(labelled(told("term.vision.name"), told("term.vision.text"))))
    events = [
        Note(told("kit.rules.events", after=box.events_after)),
        Note(told("kit.rules.clauses"), "house"),
    ]
    winning = [Note(told("kit.rules.winning", finish_round=box.finish_round))]
    if box.finish_round:
        winning.append(Note(told("kit.rules.finish"), "house"))
    winning.append(Note(told("kit.rules.limit", last_round=box.last_round), "house"))
    return [
        Topic(say("kit.topic.setup"), setup),
        Topic(told("console.turn.name"), turn),
        Topic(told("kit.events"), events),
        Topic(say("kit.topic.winning"), winning),
    ]


def script() -> list[Topic]:
    briefing = [
        Note(told("kit.script.setup"), "tip"),
        Note(told("kit.script.briefing"), "say"),
        Note(told("console.intro.real"), "real"),
    ]
    turn = [
        Note(told("kit.script.turn"), "say"),
        Note(told("console.turn.real"), "real"),
        *(Note(told("console.turn.tip", round=round), "tip") for round in (1, 2)),
    ]
    event = [
        Note(told("console.omen.say"), "say"),
        *(Note(told("console.event.real", kind=kind), "real") for kind in ("hazard", "other")),
    ]
    questions = ("scores", "zones", "trade_offs", "trades")
    discussion = [
        Note(told("kit.script.discussion"), "say"),
        *(Note(told(f"slide.{name}.question"), "say") for name in questions),
        Note(told("console.over.real"), "real"),
        Note(told("console.over.tip"), "tip"),
    ]
    return [
        Topic(told("console.intro.name"), briefing),
        Topic(told("console.turn.name"), turn),
        Topic(told("console.event.name"), event),
        Topic(say("kit.topic.discussion"), discussion),
    ]
