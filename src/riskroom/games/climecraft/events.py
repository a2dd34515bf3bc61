"""What an event does to the players."""

from riskroom.games.climecraft.amounts import NOTHING, Scores
from riskroom.games.climecraft.box import Clause, ClimeCraftBox, Effect, Event, Measure
from riskroom.games.climecraft.state import Aftermath, Check, Impact, Player, State, Verdict

_NO_CHANGE = Effect(NOTHING, Scores())


def strike(state: State, event: Event) -> None:
    impacts = tuple([_strike_player(state.box, event, player) for player in state.players])
    state.aftermath = Aftermath(event.number, state.round, impacts)


def _strike_player(box: ClimeCraftBox, event: Event, player: Player) -> Impact:
    """Every clause is judged before any applies. They add up, and nothing falls below 0."""
    verdicts = tuple([_judge(box, clause, player) for clause in event.clauses])
    resources, scores = player.resources, player.scores
    for clause, verdict in zip(event.clauses, verdicts, strict=True):
        if clause.lose and verdict.result == "hit":
            resources, scores = resources - clause.lose.resources, scores - clause.lose.scores
        elif clause.earn and verdict.result == "rewarded":
            resources, scores = resources + clause.earn.resources, scores + clause.earn.scores
    if resources is player.resources:
        return Impact(verdicts, _NO_CHANGE)
    resources, scores = resources.floored(), scores.floored()
    change = Effect(resources - player.resources, scores - player.scores)
    player.resources, player.scores = resources, scores
    return Impact(verdicts, change)


def _judge(box: ClimeCraftBox, clause: Clause, player: Player) -> Verdict:
    checks = tuple(
        Check(need.measure, need.least, _measure(box, clause, player, need.measure))
        for need in clause.needs
    )
    if not clause.reaches(player.city):
        return Verdict("not_exposed", checks)
    if all(check.had >= check.needed for check in checks):
        return Verdict("rewarded" if clause.earn else "protected", checks)
    return Verdict("hit" if clause.lose else "missed", checks)


def _measure(box: ClimeCraftBox, clause: Clause, player: Player, measure: Measure) -> int:
    if measure != "cards":
        score: int = getattr(player.scores, measure)
        return score
    return sum(
        clause.counts(box.cards[built.card], None if built.hex is None else box.hexes[built.hex])
        for built in player.built
    )
