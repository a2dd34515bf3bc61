"""Playing interventions, and the city visions that they earn."""

from dataclasses import replace
from functools import lru_cache

from riskroom.games.climecraft.box import Vision
from riskroom.games.climecraft.moves import Build
from riskroom.games.climecraft.state import Built, Claim, Player, Source, State, Title, Turn

# A card needs its cost and, unless it is general, a hex with room in the player's own city.


def builds(state: State, player: Player) -> list[Build]:
    cards, sites = state.box.cards, state.sites[player.city.id]
    held = player.resources
    moves: list[Build] = []
    for number in dict.fromkeys(player.hand):
        card = cards[number]
        cost = (card.terms_after(player.played)[0] if card.combo else card.terms).cost
        if held.covers(cost):
            moves += _builds_on(number, sites[number] if card.needs_site else (None,))
    return moves


@lru_cache(maxsize=4096)
def _builds_on(card: int, sites: tuple[int | None, ...]) -> tuple[Build, ...]:
    return tuple([build_move(card, site) for site in sites])


build_move = lru_cache(maxsize=8192)(Build)
"""The same object each time, which the engine finds quickest among the legal moves."""


def without_site(state: State, player: Player) -> list[int]:
    """The cards in a hand that have nowhere to go."""
    cards, sites = state.box.cards, state.sites[player.city.id]
    return [number for number in player.hand if not sites[number] and cards[number].needs_site]


# A combo needs its enabler played earlier, by the same player. Scores and one-time benefits come
# at once, and recurring benefits from the player's next turn.


def build(state: State, player: Player, move: Build) -> None:
    card = state.box.cards[move.card]
    terms, enabler = card.terms_after(player.played)
    player.hand.remove(card.number)
    player.resources += terms.once - terms.cost
    player.scores += terms.scores
    if terms.income.total:
        player.income = player.income.plus(Source(terms.income, card=card.number))
    built, turn = Built(card.number, move.hex, state.round, enabler), player.turn
    player.built += (built,)
    player.played.add(card.number)
    player.turn = Turn(turn.round, (*turn.built, built), turn.trades, turn.gained)
    if move.hex is not None:
        _occupy(state, player.city.id, move.hex)
    if card.visions:
        points = player.vision_points = player.vision_points.copy()
        for name, gained in card.visions.items():
            points[name] += gained
        for index, vision in enumerate(state.box.visions):
            if vision.id in card.visions:
                _contest(state, player, index, vision)


def _occupy(state: State, city: str, site: int) -> None:
    used = list(state.used)
    used[site] += 1
    state.used = tuple(used)
    if used[site] == state.box.hexes[site].capacity:
        state.sites[city] = {
            number: tuple([each for each in sites if each != site]) if site in sites else sites
            for number, sites in state.sites[city].items()
        }


# The first to a vision's lower threshold claims it. Strictly more points take it over, until its
# holder has the upper threshold.


def _contest(state: State, player: Player, index: int, vision: Vision) -> None:
    title, points = state.titles[index], player.vision_points[vision.id]
    if title.permanent or points < vision.claim:
        return
    holder = None if title.holder is None else state.players[title.holder]
    permanent = points >= vision.permanent
    if holder is player and not permanent:
        return
    claim = Claim(vision.id, player.seat, title.holder, permanent)
    if holder is not player:
        bonus = Source(vision.income, vision=vision.id)
        if holder is not None:
            if points <= holder.vision_points[vision.id]:
                return
            holder.income = holder.income.minus(bonus)
            holder.lost += (claim,)
        player.income = player.income.plus(bonus)
    player.turn = replace(player.turn, gained=(*player.turn.gained, claim))
    won = Title(vision.id, player.seat, permanent)
    state.titles = (*state.titles[:index], won, *state.titles[index + 1 :])
