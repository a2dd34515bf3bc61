"""The audit of Paying for Predictions: a second, plain reading of its rules."""

from hypothesis import strategies as st

from riskroom.engine.record import ChanceStep, MoveStep
from riskroom.games.predictions import GAME, Bid, Prepare
from tests.conformance.suite import Audit

CHANGES = st.fixed_dictionaries(
    {"rounds": st.integers(1, 5), "climate.round": st.integers(1, 6)},
    optional={
        "beans": st.integers(1, 8),
        "prepare_cost": st.integers(0, 3),
        "flood_cost": st.integers(0, 6),
        "flood_at": st.integers(2, 12),
        "regional_die": st.integers(2, 8),
        "local_die": st.integers(2, 8),
        "practice_rounds": st.integers(0, 2),
        "drr.from_round": st.integers(1, 4),
        "drr.one_team_in": st.integers(1, 5),
    },
)
EDITIONS = st.builds(GAME.edition, st.sampled_from(list(GAME.presets)), CHANGES)
SEATINGS = st.lists(st.integers(1, 3), min_size=2, max_size=4)


def teams_by_seat(match):
    return [team for team, size in enumerate(match.seating) for _ in range(size)]


def retell(match):
    """Each seat's beans and crises, and the teams that won each auction."""
    edition, team_of = match.edition, teams_by_seat(match)
    beans, crises = [edition.beans] * len(team_of), [0] * len(team_of)
    won, moves, regional = {"forecast": [], "drr": []}, {}, ()
    for step in match.steps:
        if isinstance(step, MoveStep):
            moves[step.seat] = step.move
        if not isinstance(step, ChanceStep) or step.purpose.startswith("practice"):
            continue
        what, which = step.purpose.split()
        if which == "lots":
            offers = [[0, ticket] for ticket in step.values]
            for seat, bid in moves.items():
                offers[team_of[seat]][0] += bid.beans
            share = len(offers) / getattr(edition, what).one_team_in
            places = max(1, int(share if what == "forecast" else share + 0.5))
            won[what] = sorted(range(len(offers)), key=offers.__getitem__, reverse=True)[:places]
            for seat, bid in moves.items():
                beans[seat] -= bid.beans if team_of[seat] in won[what] else 0
        elif what == "regional":
            regional = step.values
        else:
            for seat, local in enumerate(step.values):
                protected = team_of[seat] in won["drr"] and int(which) >= edition.drr.from_round
                if moves[seat] == Prepare():
                    beans[seat] -= edition.prepare_cost
                elif regional[team_of[seat]] + local >= edition.flood_at:
                    beans[seat] -= edition.drr.flood_cost if protected else edition.flood_cost
                if beans[seat] < 0:
                    beans[seat], crises[seat] = 0, crises[seat] + 1
    return beans, crises, won


def recount(match):
    beans, crises, _ = retell(match)
    return [{"beans": b, "crises": c} for b, c in zip(beans, crises, strict=True)]


def secrets(match, viewer):
    team_of, steps = teams_by_seat(match), match.steps
    own_team = None if viewer is None else team_of[viewer]
    sees_die = own_team in retell(match)[2]["forecast"]
    chances = [index for index, step in enumerate(steps) if isinstance(step, ChanceStep)]
    last = chances[-1] if chances else -1
    found = set()
    for index, step in enumerate(steps):
        if isinstance(step, MoveStep) and step.seat != viewer:
            teammate, unsettled = team_of[step.seat] == own_team, index > last
            if isinstance(step.move, Bid):  # A settled bid decides who won, which is known.
                secret = unsettled
            else:
                secret = not teammate or (unsettled and not match.edition.open_choices)
            if secret:
                found.add(index)
        elif isinstance(step, ChanceStep) and index == last and "regional" in step.purpose:
            teams = range(len(match.seating))
            found |= {(index, team) for team in teams if not (sees_die and team == own_team)}
    return found


AUDIT = Audit(setups=st.tuples(EDITIONS, SEATINGS), secrets=secrets, recount=recount)
