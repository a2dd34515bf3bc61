"""The rules in force under an edition, in words."""

from collections.abc import Iterator
from dataclasses import asdict

from riskroom.engine.game import Rule, Rulebook
from riskroom.games.predictions.edition import PredictionsEdition, Prize


def rulebook(edition: PredictionsEdition) -> Rulebook:
    rounds = range(1, edition.rounds + 1)
    facts = {
        "forecast_places": edition.forecast.places(edition.teams),
        "drr_places": edition.drr.places(edition.teams),
        "flood_odds": [asdict(edition.odds(edition.regional_sides(each))) for each in rounds],
    }
    return Rulebook([*_setting_up(edition), *_bids(edition), *_rounds(edition), *_WINNING], facts)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _chance(edition: PredictionsEdition, sides: int) -> str:
    odds = edition.odds(sides)
    return f"{odds.floods} in {odds.rolls} ({odds.floods / odds.rolls:.0%})"


def _share(prize: Prize) -> str:
    rounding = "down" if prize.rounding == "down" else "to the nearest"
    return f"one team in {prize.one_team_in} (rounded {rounding}, at least one)"


def _setting_up(edition: PredictionsEdition) -> Iterator[Rule]:
    topic = "Setting up"
    yield Rule(
        topic,
        f"{edition.teams} teams of {edition.team_size} play {_count(edition.rounds, 'round')}. "
        f"Each player starts with {_count(edition.beans, 'bean')}.",
    )
    yield Rule(
        topic,
        "Players see their own team's beans, settled bids and past decisions, "
        "and not those of other teams.",
    )
    if edition.practice_rounds:
        practice = _count(edition.practice_rounds, "practice round")
        yield Rule(topic, f"Play opens with {practice}. Beans then return.", house=True)
    if edition.open_choices:
        yield Rule(topic, "Teammates see each other's choices as they are made.", house=True)
    else:
        yield Rule(topic, "Everyone decides at once, unseen until the dice are shown.", house=True)


def _bids(edition: PredictionsEdition) -> Iterator[Rule]:
    topic, drr = "The two auctions", edition.drr
    yield Rule(
        topic,
        "Each player seals a bid from their own beans, which may be 0. A team's bid is the sum. "
        "Only winning teams pay, each member what they put in.",
    )
    yield Rule(
        topic,
        f"First the forecast, won by the highest {edition.forecast.places(edition.teams)} of "
        f"{edition.teams} teams. They see their regional die before deciding, in every round.",
    )
    yield Rule(
        topic,
        f"Then disaster risk reduction (DRR), from the beans left, won by the highest "
        f"{drr.places(edition.teams)}. From round {drr.from_round}, a flood costs them "
        f"{_count(drr.flood_cost, 'bean')}.",
    )
    yield Rule(
        topic,
        f"With another number of teams, {_share(edition.forecast)} wins the forecast and "
        f"{_share(drr)} wins DRR. Teams tied at the cut-off draw lots.",
        house=True,
    )


def _rounds(edition: PredictionsEdition) -> Iterator[Rule]:
    topic, climate = "A round", edition.climate
    yield Rule(
        topic,
        f"Each team's regional die ({edition.regional_die} sides) is rolled and hidden. Every "
        f"player decides whether to prepare, which costs {_count(edition.prepare_cost, 'bean')}. "
        "A player who cannot pay that waits.",
    )
    yield Rule(
        topic,
        f"Each player then rolls a local die ({edition.local_die} sides). With the regional die, "
        f"{edition.flood_at} or more is a flood: {_chance(edition, edition.regional_die)}.",
    )
    yield Rule(
        topic,
        f"A flood costs a prepared player nothing more, and anyone else "
        f"{_count(edition.flood_cost, 'bean')}. A player with too few beans pays them all, "
        "takes a humanitarian crisis and plays on.",
    )
    if edition.climate_changes:
        yield Rule(
            topic,
            f"The climate changes: from round {climate.round} the regional die has {climate.die} "
            f"sides, and a flood's chance is {_chance(edition, climate.die)}.",
        )
        if climate.surprise:
            yield Rule(topic, "Players learn of that change only when it comes.", house=True)
    yield Rule(
        topic,
        "A bid or choice can be changed until the last one is in. "
        "A player whose time runs out bids 0 or waits.",
        house=True,
    )


_WINNING = (
    Rule("Winning", "The player with the most beans wins, whatever their crises."),
    Rule("Winning", "The team with the fewest crises wins; if tied, the one with the most beans."),
    Rule(
        "Winning",
        "Remaining ties are shared. A live room names its winner among the people, not the bots, "
        "leaving out anyone for whom a bot made most of the moves.",
        house=True,
    ),
)
