from random import Random

import pytest

from riskroom.engine.bots import play_with
from riskroom.engine.match import Match
from riskroom.engine.record import MoveStep
from riskroom.games.climecraft import GAME, Accept, Bank, Build, Decline, EndTurn, Offer
from tests.climecraft.table import BOX, INLAND, RICH, Table, targets
from tests.support.size import SOAK

GAMES = 10_000 if SOAK else 66
EDITIONS = [GAME.edition(preset) for preset in GAME.presets]
THINKERS = pytest.mark.parametrize("bot", ["greedy", "expert"])


def choice(bot, match, seat):
    return GAME.bots[bot]()(match.view(seat), match.legal(seat), Random(0))


def take_turn(bot, table):
    """The moves of the active seat, up to the one that would end its turn."""
    moves, seat = [], table.active
    while not isinstance(move := choice(bot, table.match, seat), EndTurn):
        table.match.play(seat, move)
        moves.append(move)
    return moves


def built(moves):
    return [move.card for move in moves if isinstance(move, Build)]


def play(edition, names, number):
    match = Match(GAME, edition, [len(names)], seed=5, number=number)
    play_with(match, [GAME.bots[name]() for name in names])
    return match


def test_bot_games_all_end_with_someone_at_their_targets():
    for number in range(GAMES):
        names = Random(number).choices(list(GAME.bots), k=2 + number % 11)
        view = play(EDITIONS[number % 2], names, number).view()
        assert view.ending == "targets", number
        assert view.winners
        assert all(view.players[seat].percent == 100 for seat in view.winners)


@pytest.mark.parametrize(("one", "others"), [("greedy", "random"), ("expert", "greedy")])
def test_each_bot_beats_three_of_the_one_below(one, others):
    games, wins = 160, 0
    for number in range(games):
        names = [one if seat == number % 4 else others for seat in range(4)]
        winners = play(EDITIONS[1], names, number).outcome().winners
        wins += (number % 4 in winners) / len(winners)
    assert wins / games >= 0.32


def test_the_random_bot_makes_every_kind_of_move_but_mostly_builds():
    matches = [play(EDITIONS[0], ["random"] * 4, number) for number in range(10)]
    kinds = [s.move.kind for match in matches for s in match.steps if isinstance(s, MoveStep)]
    assert set(kinds) == {"build", "bank", "offer", "accept", "decline", "end_turn"}
    assert kinds.count("build") > 10 * kinds.count("offer")


def test_greedy_plays_the_best_set_rather_than_the_best_card():
    changes = {"start.money": 2, "start.materials": 0, "start.energy": 0, "bank_rate": 10}
    table = Table({0: [27, 47, 54, 52, 16, 16]}, changes)
    assert sorted(built(take_turn("greedy", table))) == [47, 52, 54]


@THINKERS
def test_a_bot_plays_an_enabler_first_and_uses_the_bank(bot):
    changes = {"start.money": 3, "start.materials": 0, "start.energy": 0, "last_round": 1}
    moves = take_turn(bot, Table({0: [47, 21, 48, 48, 48, 16]}, changes))
    assert (type(moves[0]), built(moves)) == (Bank, [21, 47])


@THINKERS
def test_a_bot_plays_on_past_its_targets_and_puts_green_by_the_river(bot):
    table = Table({0: [24, 25, 28, 29, 30, 46]}, RICH | targets(social=1), preset="fair")
    moves = take_turn(bot, table)
    assert len(moves) == 6
    assert sorted(move.card for move in moves if BOX.hexes[move.hex].river) == [24, 25, 28]


@THINKERS
def test_a_bot_replaces_cards_with_no_site(bot):
    table = Table({INLAND: [33, 34, 40]}, players=4, first=INLAND)
    take_turn(bot, table)
    assert choice(bot, table.match, INLAND) == EndTurn((33, 34, 40))


@pytest.mark.parametrize("bot", GAME.bots)
@pytest.mark.parametrize("maker", [0, 1])
@pytest.mark.parametrize(
    ("amounts", "reply"),
    [
        ({"money": -1}, Accept),
        ({"money": -2, "energy": 2}, Accept),
        ({"money": 1}, Decline),
        ({"money": -1, "materials": 3}, Decline),
    ],
)
def test_a_bot_takes_a_useful_trade_and_refuses_a_bad_one(bot, maker, amounts, reply):
    match = Table({0: [18, 19, 22, 23, 16, 16], 1: [18, 19, 22, 23, 16]}).match
    match.play(maker, Offer(1 - maker, **amounts))
    assert choice(bot, match, 1 - maker) == reply(1)


@THINKERS
def test_a_bot_keeps_what_its_own_cards_need(bot):
    match = Table({0: [18, 18, 16, 16, 16, 21]}).match
    match.play(1, Offer(0, money=4, materials=-2, energy=-2))
    assert choice(bot, match, 0) == Decline(1)


@pytest.mark.parametrize("bot", GAME.bots)
def test_a_bot_gives_nothing_to_a_rival_who_has_nearly_won(bot):
    table = Table({0: [25]}, targets(neutrality=5, adaptation=6))
    table.build(25)
    table.match.play(0, Offer(1, money=-4, energy=1))
    assert choice(bot, table.match, 1) == Decline(1)


@pytest.mark.parametrize("bot", GAME.bots)
def test_a_bot_declines_an_offer_that_can_no_longer_be_paid(bot):
    table = Table({0: [21]})
    table.match.play(0, Offer(1, money=-8))
    table.build(21)
    assert choice(bot, table.match, 1) == Decline(1)
