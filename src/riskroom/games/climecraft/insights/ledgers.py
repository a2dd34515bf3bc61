"""The columns and tables that ClimeCraft adds to exports."""

from collections.abc import Collection, Iterator
from dataclasses import asdict

from riskroom.authoring.insights import Ledger, Row
from riskroom.games.climecraft.amounts import RESOURCES, SCORES
from riskroom.games.climecraft.insights.study import Study, result
from riskroom.games.climecraft.state import Built


def _players(study: Study, seat: int) -> Iterator[Row]:
    player = study.view.players[seat]
    held = [title.vision for title in study.view.titles if title.holder == seat]
    threats, open_risks = study.threats(seat), study.open_risks(seat)
    yield {
        "character": player.character,
        "city": player.city,
        "percent": player.percent,
        "reached": player.reached,
        "built": len(player.built),
        "visions": " ".join(held),
        "withstands": len(threats) - len(open_risks),
        "threats": " ".join(str(event.number) for event in threats),
        "open_risks": " ".join(str(event.number) for event in open_risks),
        "times_hit": sum(result(each.verdicts) == "hit" for _, each in study.impacts(seat)),
        "trades": sum(t.partner is not None and seat in (t.seat, t.partner) for t in study.trades),
    }


def _rounds(study: Study, seat: int) -> Iterator[Row]:
    for round, players in study.rounds.items():
        player = players[seat]
        struck = [each for each in study.impacts(seat) if each[0].round == round]
        yield {
            "round": round,
            **asdict(player.scores),
            **asdict(player.resources),
            "built": sum(built.round == round for built in player.built),
            "event": " ".join(str(event.event) for event, _ in struck),
            "event_result": " ".join(result(impact.verdicts) for _, impact in struck),
        }


def _intervention(study: Study, built: Built) -> Row:
    box, terms = study.view.box, study.terms(built)
    card, site = box.cards[built.card], None if built.hex is None else box.hexes[built.hex]
    return {
        "round": built.round,
        "card": card.number,
        "card_name": card.name,
        "type": card.type,
        "hex": built.hex,
        "lcz": site and next(zone.lcz for zone in box.zones if zone.id == site.zone),
        "combo": built.enabler is not None,
        **asdict(terms.cost),
        **asdict(terms.scores),
    }


def _interventions(study: Study, seat: int) -> Iterator[Row]:
    return (_intervention(study, built) for built in study.view.players[seat].built)


def _trades(study: Study, seat: int) -> Iterator[Row]:
    for trade in study.trades:
        if seat in (trade.seat, trade.partner):
            gain, own = trade.got - trade.gave, seat == trade.seat
            partner = trade.partner if own else trade.seat
            yield {"round": trade.round, "partner_seat": partner, **asdict(gain if own else -gain)}


def _events(study: Study, seat: int) -> Iterator[Row]:
    cards = {event.number: event for event in study.view.box.events}
    for aftermath, impact in study.impacts(seat):
        asked = (each for v in impact.verdicts if v.result != "not_exposed" for each in v.checks)
        change = asdict(impact.change.resources) | asdict(impact.change.scores)
        yield {
            "round": aftermath.round,
            "event": aftermath.event,
            "event_name": cards[aftermath.event].name,
            "result": result(impact.verdicts),
            "asked": "; ".join(f"{c.measure}: had {c.had}, needed {c.needed}" for c in asked),
            "change": "; ".join(f"{name} {by:+}" for name, by in change.items() if by),
            "points": impact.change.scores.total,
            "resources": impact.change.resources.total,
        }


def _hazards(study: Study, seat: int) -> Iterator[Row]:
    return map(asdict, study.protections[seat])


def _each(names: Collection[str], meaning: str) -> dict[str, str]:
    return {name: meaning.format(name) for name in names}


_ROUND = {"round": "From 1."}
LEDGERS = {
    "players": Ledger(
        {
            "character": "Their character's id.",
            "city": "Their city's id.",
            **_each(SCORES, "Their final {} score."),
            "progress": "The sum of the five scores, each counted up to its target.",
            "percent": "That as a percentage of the targets, rounded down.",
            "reached": "They reached all five targets.",
            "built": "Interventions played.",
            "visions": "The ids of the city visions held at the end.",
            "withstands": "How many of its `threats` would do their final city no harm.",
            "times_hit": "Events that harmed them.",
            "trades": "Trades with other players.",
            "threats": "The numbers of the events that can harm their city.",
            "open_risks": "Those of them that would harm it as it ended.",
        },
        _players,
    ),
    "rounds": Ledger(
        {
            **_ROUND,
            **_each(SCORES, "Their {} score after the round and its event."),
            **_each(RESOURCES, "Their {} then."),
            "built": "Interventions played in the round.",
            "event": "The number of the round's event, if it had one.",
            "event_result": "hit, protected, rewarded, missed (no reward) or not_exposed.",
        },
        _rounds,
    ),
    "interventions": Ledger(
        {
            **_ROUND,
            "card": "The card's number in the rulebook.",
            "card_name": "Its name.",
            "type": "general, green, blue, energy, grey or social.",
            "hex": "Where it stands, as in the GeoJSON. Empty for a general card.",
            "lcz": "That hex's Local Climate Zone class, with A to G as 11 to 17.",
            "combo": "It was played on its combo's terms.",
            **_each(RESOURCES, "Its cost in {}."),
            **_each(SCORES, "What it added to the {} score."),
        },
        _interventions,
    ),
    "hazards": Ledger(
        {
            "round": "The round that it followed. Only riskroom's preset `planning` has rows here.",
            "event": "The hazard card's number.",
            "hazard": "heat, rain, river, coast or drought.",
            "exposed": "Their residents in its path: a teaching model, not a risk assessment.",
            "protected": "Those of them whom a card protected.",
            "points_lost": "What the rest cost them.",
            "by_others": "Of the protected, those whom only other players' cards reached.",
            "for_others": "Residents of other cities in play whom only their cards reached.",
            "by_chance": "The mean of `protected`, had their cards gone on random hexes that fit.",
        },
        _hazards,
    ),
    "trades": Ledger(
        {
            **_ROUND,
            "partner_seat": "Empty for the bank. A trade between players has a row for each.",
            **_each(RESOURCES, "The {} gained, or if negative given."),
        },
        _trades,
    ),
    "events": Ledger(
        {
            **_ROUND,
            "event": "The event's number.",
            "event_name": "Its name.",
            "result": "As `event_result` in `rounds`.",
            "asked": "What it asked of them, and what they had.",
            "change": "What they lost or earned, in words.",
            "points": "That in points, over the five scores. A loss is negative.",
            "resources": "That in money, materials and energy, added up.",
        },
        _events,
    ),
}
