"""What an event does to the players."""

from collections.abc import Sequence

from riskroom.authoring import maker
from riskroom.games.climecraft.amounts import NOTHING, Scores
from riskroom.games.climecraft.box import City, Clause, ClimeCraftBox, Effect, EventCard
from riskroom.games.climecraft.state import (
    Aftermath,
    Built,
    Check,
    ClauseVerdict,
    Impact,
    Player,
    State,
)

_NO_CHANGE = Effect(NOTHING, Scores())
_check, _verdict = maker(Check), maker(ClauseVerdict)
_aftermath, _effect, _impact = maker(Aftermath), maker(Effect), maker(Impact)


def strike(state: State, event: EventCard) -> None:
    impacts = tuple([_strike_player(state, event, player) for player in state.players])
    state.aftermath = _aftermath(event.number, state.round, impacts)


def verdicts(
    box: ClimeCraftBox, event: EventCard, city: City, scores: Scores, built: Sequence[Built]
) -> tuple[ClauseVerdict, ...]:
    """How each of the event's clauses finds a player."""
    found = []
    counts: dict[object, int] = {}
    for clause in event.clauses:
        checks, met = [], True
        for need in clause.needs:
            if need.measure != "cards":
                had = getattr(scores, need.measure)
            elif (had := counts.get((clause.types, clause.near))) is None:
                had = counts[clause.types, clause.near] = _cards(box, clause, built)
            checks.append(_check(need.measure, need.least, had))
            met = met and had >= need.least
        if not clause.reaches(city):
            found.append(_verdict("not_exposed", tuple(checks)))
        elif met:
            found.append(_verdict("rewarded" if clause.earn else "protected", tuple(checks)))
        else:
            found.append(_verdict("hit" if clause.lose else "missed", tuple(checks)))
    return tuple(found)


def _cards(box: ClimeCraftBox, clause: Clause, built: Sequence[Built]) -> int:
    cards, hexes = box.cards, box.hexes
    sites = [None if each.hex is None else hexes[each.hex] for each in built]
    return sum(map(clause.counts, [cards[each.card] for each in built], sites))


def _strike_player(state: State, event: EventCard, player: Player) -> Impact:
    """Every clause is judged before any applies. They add up, and nothing falls below 0."""
    found = verdicts(state.box, event, player.city, player.scores, player.built)
    resources, scores = player.resources, player.scores
    for clause, verdict in zip(event.clauses, found, strict=True):
        if clause.lose and verdict.result == "hit":
            resources, scores = resources - clause.lose.resources, scores - clause.lose.scores
        elif clause.earn and verdict.result == "rewarded":
            resources, scores = resources + clause.earn.resources, scores + clause.earn.scores
    if resources is player.resources and scores is player.scores:
        return _impact(found, _NO_CHANGE)
    resources, scores = resources.floored(), scores.floored()
    change = _effect(resources - player.resources, scores - player.scores)
    player.resources = resources
    player.rescore(scores)
    state.changed.add(player.seat)
    return _impact(found, change)
