"""The rules and the script, for a table with no screens."""

from riskroom.engine.kit import Note, Topic
from riskroom.engine.wording import Say, Value, printed, say
from riskroom.games.magnitude.box import MagnitudeBox
from riskroom.games.magnitude.edition import ANY_NATION


def told(key: str, /, **values: Value) -> Say:
    return say(f"magnitude.{key}", **values)


def _best(box: MagnitudeBox) -> int:
    return len(box.goals) * max(box.level_points)


def rules(box: MagnitudeBox, nation: str) -> list[Topic]:
    drawn = nation == ANY_NATION
    name = "" if drawn else printed(box.nations[nation].name)
    costs = dict(zip(("first", "second", "third"), box.level_costs, strict=True))
    points = dict(zip(("none", "one", "two", "three"), box.level_points, strict=True))
    setup = [
        Note(told("primer.develop", goals=len(box.goals), years=box.years, **costs)),
        Note(told("primer.drm")),
        Note(told("kit.rules.setup", drawn=drawn, nation=name, money=box.starting_money)),
    ]
    if box.advanced:
        setup.append(Note(told("kit.rules.initiatives")))
    setup.append(Note(told("primer.house", cap=box.savings_cap, advanced=box.advanced)))
    year = [
        Note(told("kit.rules.budget", bonus=box.priority_bonus)),
        Note(told("kit.rules.invest", count=box.fundraising)),
        Note(told("kit.rules.cap", cap=box.savings_cap), "house"),
        Note(told("kit.rules.disaster")),
        Note(told("kit.rules.effect", always=box.effects_always), "house"),
    ]
    ending = [Note(told("kit.rules.scoring", best=_best(box), **points))]
    return [
        Topic(say("kit.topic.setup"), setup),
        Topic(told("kit.rules.year"), year),
        Topic(say("kit.topic.winning"), ending),
    ]


def script(box: MagnitudeBox) -> list[Topic]:
    briefing = [
        Note(told("kit.script.setup"), "tip"),
        Note(
            told("console.intro.say", years=box.years, goals=len(box.goals), best=_best(box)), "say"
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
        Topic(told("console.intro.name"), briefing),
        Topic(told("console.invest.name"), investing),
        Topic(told("console.disaster.name"), disaster),
        Topic(told("console.losses.name"), losses),
        Topic(say("kit.topic.discussion"), discussion),
    ]
