"""Amounts, combos and events in words, as the screens put them."""

from collections.abc import Iterator

from riskroom.authoring import Message, Text, printed
from riskroom.authoring.insights import MessageGroup
from riskroom.authoring.kit import series
from riskroom.games.climecraft.amounts import RESOURCES, SCORES, Resources, Scores
from riskroom.games.climecraft.box import (
    CardTerms,
    Clause,
    ClimeCraftBox,
    Combo,
    Intervention,
    Need,
)

told = MessageGroup("climecraft").say


def amounts(resources: Resources, scores: Scores | None = None) -> Text:
    parts = [
        told(f"amount.{name}", count=count)
        for name, count in zip(RESOURCES, resources.values, strict=True)
        if count
    ]
    parts += [
        told("points_in", count=count, score=told(f"score.{name}.name"))
        for name, count in zip(SCORES, (scores or Scores()).values, strict=True)
        if count
    ]
    return series(parts or [told("nothing")])


def pays(gain: Resources, when: str) -> Message:
    return told("kit.pays", amounts=amounts(gain), when=told(f"card.{when}"))


def combo_terms(box: ClimeCraftBox, plain: CardTerms, combo: Combo) -> Text | None:
    """None if the combo changes nothing."""
    changes = [
        told(f"card.changed.{part}", **{"to": amounts(new), "from": amounts(old)})
        for part in ("cost", "once", "income")
        if (new := getattr(combo.terms, part)) != (old := getattr(plain, part))
    ]
    changes += [
        told("card.changed.score", score=told(f"score.{name}.name"), to=to, **{"from": was})
        for name, to, was in zip(
            SCORES, combo.terms.scores.values, plain.scores.values, strict=True
        )
        if to != was
    ]
    if not changes:
        return None
    after = series((printed(box.cards[number].name) for number in combo.after), "or")
    return told("card.combo_terms", active=False, after=after, changes=series(changes))


def protection_terms(box: ClimeCraftBox, card: Intervention) -> Text | None:
    """None outside the preset `planning`, and for a card that addresses none of its hazards."""
    names = [e.name for e in box.events if box.hazards.get(e.number) in card.protects]
    if not names:
        return None
    return told("kit.planning.protects", hazards=series(map(printed, names), "comma"))


def clause_terms(clause: Clause) -> Iterator[tuple[Text, Text]]:
    """What a clause asks, and what follows."""

    def need(each: Need) -> Text:
        measure = told(f"score.{each.measure}.name")
        if each.measure == "cards":
            types = [told(f"type.{name}.short") for name in clause.types]
            kinds = series(types, "or") if types else ""
            measure = told("event.cards", kinds=kinds, near=clause.near or "anywhere")
        return told("event.need", count=each.least, measure=measure)

    needs = series(map(need, clause.needs)) if clause.needs else ""
    if lose := clause.lose:
        asks = told("event.protects", cities=clause.cities, needs=needs)
        yield asks, told("kit.lose", amounts=amounts(lose.resources, lose.scores))
    if earn := clause.earn:
        asks = told("event.rewards", cities=clause.cities, needs=needs, any=bool(clause.needs))
        yield asks, told("kit.earn", amounts=amounts(earn.resources, earn.scores))
