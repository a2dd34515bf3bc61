"""Playing interventions, and the city visions that they earn."""

from riskroom.authoring import maker
from riskroom.games.climecraft import hazards
from riskroom.games.climecraft.box import Vision
from riskroom.games.climecraft.moves import Build
from riskroom.games.climecraft.state import Built, Claim, Player, Source, State, Title, Turn

_built, _claim, _source = maker(Built), maker(Claim), maker(Source)
_title, _turn = maker(Title), maker(Turn)

# A combo needs its enabler played earlier, by the same player. Scores and one-time benefits come
# at once, and recurring benefits from the player's next turn.


def build(state: State, player: Player, move: Build) -> None:
    box = state.box
    card = box.cards[move.card]
    terms, enabler = card.terms_after(player.played) if card.combo else (card.terms, None)
    player.hand.remove(card.number)
    player.resources = player.resources.exchanged(terms.cost, terms.once)
    player.rescore(player.scores.plus(terms.scores))
    if terms.income.money or terms.income.materials or terms.income.energy:
        player.income = player.income.plus(_source(terms.income, card.number))
    built, turn = _built(card.number, move.hex, state.round, enabler), player.turn
    player.built += (built,)
    player.turn = _turn(turn.round, (*turn.built, built), turn.trades, turn.gained)
    player.played.add(card.number)
    for number in card.enables:
        player.combos[number] = number, box.cards[number].terms_after(player.played)[1] or 0
    if move.hex is not None:
        _occupy(state, player.city.id, move.hex)
        if state.outlook:
            hazards.protect(state, card, move.hex)
    if card.visions:
        points = player.vision_points = player.vision_points.copy()
        for index, vision in box.visions_of[card.number]:
            points[vision.id] += card.visions[vision.id]
            if points[vision.id] >= vision.claim:
                _contest(state, player, index, vision)


def _occupy(state: State, city: str, site: int) -> None:
    state.standing[site] += 1
    state.used = tuple(state.standing)
    if state.used[site] == state.box.hexes[site].capacity:
        state.openings[city] = state.openings[city].without(site)


# The first to a vision's lower threshold claims it. Strictly more points take it over, until its
# holder has the upper threshold.


def _contest(state: State, player: Player, index: int, vision: Vision) -> None:
    title, points = state.titles[index], player.vision_points[vision.id]
    if title.permanent:
        return
    holder = None if title.holder is None else state.players[title.holder]
    permanent = points >= vision.permanent
    if holder is player and not permanent:
        return
    claim = _claim(vision.id, player.seat, title.holder, permanent)
    if holder is not player:
        bonus = _source(vision.income, vision=vision.id)
        if holder is not None:
            if points <= holder.vision_points[vision.id]:
                return
            holder.income = holder.income.minus(bonus)
            holder.lost += (claim,)
            state.changed.add(holder.seat)
        player.income = player.income.plus(bonus)
    turn = player.turn
    player.turn = _turn(turn.round, turn.built, turn.trades, (*turn.gained, claim))
    won = _title(vision.id, player.seat, permanent)
    state.titles = (*state.titles[:index], won, *state.titles[index + 1 :])
