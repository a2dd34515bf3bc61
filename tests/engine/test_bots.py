"""`play_with` takes a short way through a match, to the same end as its public methods."""

from random import Random

import pytest

from riskroom.engine.bots import play_with
from riskroom.engine.errors import IllegalMove
from riskroom.engine.match import Match
from riskroom.engine.protocol import Decision
from riskroom.games import find_game, game_names

GAMES = pytest.mark.parametrize("game", list(map(find_game, game_names())), ids=game_names())


def new_match(game, **options):
    edition = game.edition()
    return Match(game, edition, game.seating(edition), seed=1, **options)


def play_step_by_step(match, bot):
    rngs = [Random(f"{match.seed}/{match.number}/{seat}") for seat in match.seats]
    while not match.finished:
        if not isinstance(match.awaited, Decision):
            match.advance()
            continue
        for seat in sorted(match.awaited.asked or match.awaited.must):
            if seat in match.waiting() or seat in getattr(match.awaited, "asked", ()):
                match.play(seat, bot(match.view(seat), match.legal(seat), rngs[seat]), by="bot")


@GAMES
@pytest.mark.parametrize("auto", [True, False])
def test_it_takes_the_steps_that_playing_one_by_one_would(game, auto):
    quick, slow = new_match(game, auto=auto), new_match(game, auto=auto)
    play_with(quick, [game.bots["random"]()] * len(quick.seats))
    play_step_by_step(slow, game.bots["random"]())
    assert quick.steps == slow.steps


@GAMES
def test_it_refuses_a_bots_illegal_move(game):
    match = new_match(game)
    before = list(match.steps)
    with pytest.raises(IllegalMove, match="cannot play 'resign'"):
        play_with(match, [lambda view, legal, rng: "resign"] * len(match.seats))
    assert match.steps == before


@GAMES
def test_it_refuses_a_move_from_a_bot_that_has_stopped_the_game(game):
    match = new_match(game)

    def stopping(view, legal, rng):
        match.stop()
        return game.bots["random"]()(view, legal, rng)

    with pytest.raises(IllegalMove, match="the game is over"):
        play_with(match, [stopping] * len(match.seats))
