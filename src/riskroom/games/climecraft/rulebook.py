"""The rules in force under an edition, in words."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from riskroom.engine.game import Rule, Rulebook
from riskroom.games.climecraft.amounts import NOTHING, Resources, Scores
from riskroom.games.climecraft.box import Clause, ClimeCraftBox, Intervention, Need, Terms
from riskroom.games.climecraft.edition import PLAYERS, ClimeCraftEdition
from riskroom.games.climecraft.packing import box_of

_WHO = {"all": "Players", "coastal": "Coastal players", "mountains": "Players near mountains"}
_TERMS = {
    "cost": "costs {}",
    "scores": "scores {}",
    "once": "pays {} once",
    "income": "pays {} each turn",
}
_BLANK = Terms(NOTHING, Scores(), NOTHING, NOTHING)


def rulebook(edition: ClimeCraftEdition) -> Rulebook:
    box = box_of(edition)
    parts = (_setting_up, _turn, _trading, _building, _visions, _events, _winning, _components)
    return Rulebook([rule for part in parts for rule in part(box)], _facts(box))


def _facts(box: ClimeCraftBox) -> dict[str, object]:
    facts = box.model_dump(mode="json")
    classes = {zone.id: zone.lcz for zone in box.zones}
    for card in facts["interventions"]:
        card.update(card.pop("terms"), zones=sorted({classes[zone] for zone in card["zones"]}))
    return facts


def _list(items: Iterable[object], word: str = "and") -> str:
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {word} {last}" if most else last


def _amounts(*tables: Resources | Scores) -> str:
    return _list(
        f"{count} {'material' if (name, count) == ('materials', 1) else name}"
        for table in tables
        for name, count in asdict(table).items()
        if count
    )


def _setting_up(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "Setting up"
    yield Rule(
        topic,
        f"{PLAYERS[0]} to {PLAYERS[-1]} play. Each is dealt a character and a hand of "
        f"{box.hand_size}, and starts with {_amounts(box.start)}.",
    )
    yield Rule(
        topic,
        f"The map of {len(box.hexes)} hexes is not the authors' board. Seats take its cities in "
        f"order: {_list(city.name for city in box.cities)}.",
        house=True,
    )
    yield Rule(
        topic,
        "The first player is drawn. Characters, resources and scores are open; hands and discards "
        "are not.",
        house=True,
    )
    yield Rule(
        topic,
        "With more players than cities or characters, these repeat. Players in one city share its "
        "sites and nothing else.",
        house=True,
    )


def _turn(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "A turn"
    yield Rule(
        topic,
        f"Collect {_amounts(box.income)}, and the income of your interventions and visions. Draw "
        f"a card. Trade and build as often as you like. Then draw or discard to {box.hand_size}.",
    )
    yield Rule(
        topic,
        "As your turn ends, you may also replace any cards that have no site in your city. If "
        "your time runs out, those are discarded, or else your newest card if you hold too many.",
        house=True,
    )
    yield Rule(
        topic,
        "When the deck runs out the discards replace it, or a fresh deck if there are none.",
        house=True,
    )


def _trading(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "Trading"
    yield Rule(
        topic,
        "The player whose turn it is may swap resources with any other on terms that both accept, "
        f"or give the bank {box.bank_rate} of one resource for 1 of another.",
    )
    yield Rule(
        topic,
        f"Either side may propose, and each player's offers are limited to {box.offers_per_turn} "
        "a turn. A new offer replaces the one between the same two, and all lapse with the turn.",
        house=True,
    )


def _building(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "Building"
    yield Rule(
        topic,
        "Pay an intervention's cost and put it on a hex whose zone allows it. Its scores and "
        "one-time benefit come at once, and its income from your next turn.",
    )
    yield Rule(topic, "A combo applies only if you yourself played its enabling card earlier.")
    limits = _list(f"{zone.name.lower()} {zone.capacity}" for zone in box.zones if zone.capacity)
    yield Rule(topic, f"Interventions that one hex holds in a game: {limits}.")
    yield Rule(
        topic,
        "You build in your own city. General cards take no site, and a card that lists no zone "
        "goes on any buildable hex by its river or coast. A second copy scores again. Pieces "
        "never run out.",
        house=True,
    )


def _visions(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "City visions"
    for vision in box.visions:
        yield Rule(topic, f"{vision.name} pays its holder {_amounts(vision.income)} each turn.")
    for claim, permanent in dict.fromkeys((each.claim, each.permanent) for each in box.visions):
        alike = [each for each in box.visions if (each.claim, each.permanent) == (claim, permanent)]
        which = "a vision" if len(alike) == len(box.visions) else _list(v.name for v in alike)
        yield Rule(
            topic,
            f"The first to {claim} points claims {which}. Strictly more points take it over, "
            f"until its holder has {permanent}.",
            house=True,
        )


def _events(box: ClimeCraftBox) -> Iterator[Rule]:
    topic = "Events"
    yield Rule(topic, f"An event is drawn after every {box.events_after} but the first.")
    yield Rule(
        topic,
        "None is drawn once the game is decided, and they are reshuffled when all have come up. "
        "Only your own interventions protect you. An event's clauses add up, and no resource or "
        "score falls below 0.",
        house=True,
    )
    for event in box.events:
        yield Rule(
            topic, " ".join([f"{event.number}. {event.name}.", *map(_clause, event.clauses)])
        )


def _clause(clause: Clause) -> str:
    def amount(need: Need) -> str:
        if need.measure != "cards":
            return f"{need.least} {need.measure}"
        types = f"{_list(clause.types, 'or')} " if clause.types else ""
        where = f" by the {clause.near}" if clause.near else ""
        return f"{need.least} {types}intervention{'s' * (need.least > 1)}{where}"

    who, needs, said = _WHO[clause.cities], list(map(amount, clause.needs)), []
    if lose := clause.lose:
        short = _list(needs, "or")
        said.append(f"{who} short of {short} lose {_amounts(lose.resources, lose.scores)}.")
    if earn := clause.earn:
        having = f" with at least {_list(needs)}" if needs else ""
        said.append(f"{who}{having} earn {_amounts(earn.resources, earn.scores)}.")
    return " ".join(said)


def _winning(box: ClimeCraftBox) -> Iterator[Rule]:
    topic, goal = "Winning", "all five of your character's targets in your own turn"
    if box.finish_round:
        yield Rule(topic, f"Aim to have {goal}.")
        yield Rule(
            topic,
            "The round is then played out. Of those who got there, the highest total score wins.",
            house=True,
        )
    else:
        yield Rule(topic, f"You win at once on having {goal}.")
    yield Rule(
        topic,
        f"If nobody has by the end of round {box.last_round}, most progress wins: the sum of the "
        "five scores, each counted up to its target. Ties are shared.",
        house=True,
    )


def _components(box: ClimeCraftBox) -> Iterator[Rule]:
    for character in box.characters:
        yield Rule("Characters", f"{character.name}: {_amounts(character.targets)}.")
    for card in box.interventions:
        if card.copies:
            yield Rule("Interventions", " ".join(_card(box, card)))


def _card(box: ClimeCraftBox, card: Intervention) -> Iterator[str]:
    yield f"{card.number}. {card.name} ({card.type}, {card.copies} in the deck):"
    yield f"{_terms(card.terms)}."
    if card.combo:
        yield f"After card {_list(card.combo.after, 'or')}: {_terms(card.combo.terms, card.terms)}."
    if card.visions:
        names = {vision.id: vision.name for vision in box.visions}
        yield f"Vision points: {_list(f'{names[v]} {n}' for v, n in card.visions.items())}."
    if card.needs_site:
        zones = [zone.name.lower() for zone in box.zones if zone.id in card.zones]
        where = f", by the {card.near}" if card.near else ""
        yield f"Goes on {_list(zones or ['any buildable hex'], 'or')}{where}."


def _terms(terms: Terms, plain: Terms = _BLANK) -> str:
    """Where they differ from `plain`."""
    said = []
    for name, phrase in _TERMS.items():
        value = getattr(terms, name)
        if value != getattr(plain, name):
            said.append(phrase.format(_amounts(value)))
    return "; ".join(said) or "no effect"
