"""What the lab measures in Paying for Predictions, and how a learner sees it."""

from collections.abc import Iterator, Sequence

from riskroom.authoring import Form, Match, Seating, team_seats
from riskroom.authoring.lab import Encoding, Lab, Reading, Topic, win_shares
from riskroom.games.predictions.edition import PredictionsEdition
from riskroom.games.predictions.moves import Bid, Move, Prepare, Wait
from riskroom.games.predictions.views import PlayerView

_HOLDINGS = {
    (False, False): "Neither",
    (True, False): "Forecast",
    (False, True): "DRR",
    (True, True): "Both",
}
_CHOICES: tuple[Move, ...] = (Wait(), Prepare())

TOPICS = {
    "holding_wins": Topic("Wins by what was bought", "For one seat, after paying its bids."),
    "holding_beans": Topic("Beans by what was bought", "At the end.", share=False),
    "prices": Topic("Winning bids", "Beans paid by a whole team.", share=False),
    "floods": Topic("How often floods bite", "The share of players flooded while unprepared."),
    "prepared": Topic("How often players prepare", "The share of players, by round."),
}


def readings(match: Match) -> Iterator[Reading]:
    shares = win_shares(match)
    for seats in team_seats(match.seating):
        view: PlayerView = match.view(seats[0])
        holding, size = _HOLDINGS[view.has_forecast, view.has_drr], len(seats)
        yield Reading("holding_wins", holding, sum(shares[seat] for seat in seats), size)
        yield Reading("holding_beans", holding, sum(each.beans for each in view.members), size)
        for prize, auction in (("Forecast", view.forecast_auction), ("DRR", view.drr_auction)):
            if auction and auction.won:
                yield Reading("prices", prize, sum(auction.bids))
        for played in view.history:
            if not played.practice:
                row, results = f"Round {played.round}", played.results
                yield Reading("floods", row, sum(r.flooded > r.prepared for r in results), size)
                yield Reading("prepared", row, sum(r.prepared for r in results), size)


def encoding(edition: PredictionsEdition, seating: Seating) -> Encoding:
    moves = [*_CHOICES, *map(Bid, range(edition.beans + 1))]

    def choices(view: PlayerView, legal: Sequence[Move | Form[Move]]) -> dict[int, Move]:
        if isinstance(legal[0], Form):
            return {len(_CHOICES) + beans: Bid(beans) for beans in range(view.beans + 1)}
        return {action: move for action, move in enumerate(_CHOICES) if move in legal}

    rounds, size = max(edition.rounds, edition.practice_rounds), max(seating)
    sides = edition.most_sides
    most = {
        "round": rounds,
        "beans": edition.beans,
        "crises": rounds,
        "forecast": sides,
        "flood_cost": max(edition.flood_cost, edition.drr.flood_cost),
        "regional_sides": sides,
        "team_beans": size * edition.beans,
        "team_crises": size * rounds,
        "team_preparing": size,
    }
    return Encoding(
        actions=list(map(repr, moves)),
        choices=choices,
        observe=_observe,
        bounds=lambda feature: (0, most.get(feature, 1)),
        reward="beans",
        simultaneous=True,
    )


def _observe(view: PlayerView) -> dict[str, float]:
    return {
        "practice": view.phase == "practice",
        "forecast_bid": view.phase == "forecast_bid",
        "drr_bid": view.phase == "drr_bid",
        "round": view.round,
        "beans": view.beans,
        "crises": view.crises,
        "has_forecast": view.has_forecast,
        "has_drr": view.has_drr,
        "forecast": view.forecast or 0,
        "flood_chance": view.odds.floods / view.odds.rolls,
        "flood_cost": view.flood_cost,
        "regional_sides": view.terms.regional_sides,
        "team_beans": sum([each.beans for each in view.members]),
        "team_crises": sum([each.crises for each in view.members]),
        "team_preparing": sum([isinstance(each.choice, Prepare) for each in view.members]),
    }


LAB = Lab(topics=TOPICS, readings=readings, encoding=encoding)
