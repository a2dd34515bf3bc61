"""The rules in force under an edition. Their sentences are in the catalogues."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from riskroom.authoring import Message, Rulebook, RuleChapters, Text, printed, say
from riskroom.authoring.insights import MessageGroup
from riskroom.authoring.kit import Chapter, Note, labelled, series
from riskroom.games.magnitude.box import MagnitudeBox, best_score, open_box
from riskroom.games.magnitude.edition import ANY_NATION, Disaster, Initiative, MagnitudeEdition


def rulebook(edition: MagnitudeEdition) -> Rulebook:
    box, dumped = open_box(edition), edition.model_dump(mode="json")
    facts = {name: dumped[name] for name in ("goals", "ministers", "nations", "drm", "disasters")}
    facts |= {
        "years": box.years,
        "budgets": box.budgets,
        "drm_costs": box.drm_costs,
        "initiatives": dumped["initiatives"] if box.advanced else [],
    }
    room = Chapter(say("kit.topic.room"), [Note(told("kit.rules.time_out"), "house")])
    chapters = [*rules(box, edition.nation), room, *_components(box)]
    return Rulebook(RuleChapters(edition, chapters), facts)


told = MessageGroup("magnitude").say


def rules(box: MagnitudeBox, nation: str) -> list[Chapter]:
    """What players need at a table, besides what the board and the cards say."""
    drawn = nation == ANY_NATION
    name = "" if drawn else printed(box.nations[nation].name)
    costs = dict(zip(("first", "second", "third"), box.level_costs, strict=True))
    points = dict(zip(("none", "one", "two", "three"), box.level_points, strict=True))
    setup = [
        Note(told("kit.rules.ministers", year=box.first_year)),
        Note(told("primer.develop", goals=len(box.goals), years=box.years, **costs)),
        Note(told("primer.drm")),
        Note(told("kit.rules.setup", drawn=drawn, nation=name, money=box.starting_money)),
    ]
    if box.advanced:
        setup.append(Note(told("kit.rules.initiatives")))
    setup.append(Note(told("primer.house", cap=box.savings_cap, advanced=box.advanced)))
    if box.sdg:
        setup.append(Note(told("sdg.house"), "house"))
    if box.spare_disasters:
        setup.append(Note(told("spare", cards=len(box.disasters), turned=box.years - 1), "house"))
    year = [
        Note(told("kit.rules.budget", bonus=box.priority_bonus)),
        Note(told("kit.rules.invest", count=box.fundraising)),
        Note(told("kit.rules.cap", cap=box.savings_cap), "house"),
        Note(told("kit.rules.disaster")),
        Note(told("kit.rules.drm_stays")),
        Note(told("kit.rules.effect", always=box.effects_always), "house"),
    ]
    ending = [
        Note(told("kit.rules.scoring", best=best_score(box), **points)),
        Note(told("kit.rules.tables", worst=len(box.goals) * min(box.level_points))),
    ]
    return [
        Chapter(say("kit.topic.setup"), setup),
        Chapter(told("kit.rules.year"), year),
        Chapter(say("kit.topic.winning"), ending),
    ]


def harm(box: MagnitudeBox, card: Disaster) -> Message:
    champion = box.champions.get(card.goal or "")
    return told(
        "strike.suffered",
        guard=printed(box.drm[card.guard].name),
        effect=card.effect,
        goal=printed(box.goals[card.goal].name) if card.goal in box.goals else "",
        minister="" if champion is None else printed(box.ministers[champion].name),
    )


def condition(box: MagnitudeBox, card: Initiative) -> Message:
    named = (box.goals if card.needs == "level" else box.drm_groups).get(card.of or "")
    of = printed(named.name) if named else ""
    return told(f"initiative.needs.{card.needs}", of=of, count=card.count, ahead=0)


def _components(box: MagnitudeBox) -> Iterator[Chapter]:
    def listed(owner: str, names: Sequence[str]) -> Text:
        parts = [printed(name) for name in names]
        return labelled(printed(owner), series(parts, "comma")) if parts else printed(owner)

    scoreboard = told("kit.rules.bands", budgets=_bands(box.budgets), costs=_bands(box.drm_costs))
    yield Chapter(say("kit.board"), [Note(scoreboard, "house")])
    notes = [
        Note(listed(nation.name, [box.hazards[each].name for each in nation.hazards]))
        for nation in box.nations.values()
    ]
    yield Chapter(told("kit.rules.nations"), notes)
    notes = [
        Note(listed(minister.name, [box.goals[each].name for each in minister.priorities]), "house")
        for minister in box.ministers
    ]
    yield Chapter(told("kit.rules.priorities"), [*notes, Note(told("kit.rules.pairs"), "house")])
    notes = [
        Note(listed(group.name, [card.name for card in box.drm.values() if card.group == group.id]))
        for group in box.drm_groups.values()
    ]
    if box.sdg:
        notes.append(Note(told("sdg.groups"), "house"))
    yield Chapter(told("measure.drm"), [*notes, Note(told("kit.rules.own_drm"), "house")])
    yield Chapter(told("pile.title"), [_disaster(box, card) for card in box.disasters.values()])
    if box.advanced:
        notes = [_initiative(box, card) for card in box.initiatives.values()]
        yield Chapter(
            told("initiative.title"), [Note(told("kit.rules.own_initiatives"), "house"), *notes]
        )


def _bands(track: Sequence[int]) -> Text:
    runs = [(money, list(run)) for money, run in groupby(range(len(track)), track.__getitem__)]
    bands = (told("kit.rules.band", money=money, least=run[0], most=run[-1]) for money, run in runs)
    return series(bands, "comma")


def _disaster(box: MagnitudeBox, card: Disaster) -> Note:
    most = len(card.at_risk) - 1
    samples = (most // 3, 2 * most // 3, most)
    risks = series(told("kit.rules.risk", risk=card.at_risk[held], held=held) for held in samples)
    text = told("kit.rules.risks", risks=risks, harm=harm(box, card))
    return Note(labelled(printed(box.hazards[card.hazard].name), text))


def _initiative(box: MagnitudeBox, card: Initiative) -> Note:
    text = told(
        "kit.rules.initiative",
        bonus=card.bonus,
        condition=condition(box, card),
        name=printed(card.name),
    )
    return Note(text, "house")
