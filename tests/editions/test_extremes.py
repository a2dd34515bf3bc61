"""Whatever passes `edition check` can be played, in a bounded amount of work for each step."""

from random import Random

import pytest

from riskroom.engine.match import Match
from riskroom.engine.protocol import Decision
from riskroom.games import find_game, game_names
from tests.support.commands import answer, run_here
from tests.support.extremes import extreme, extreme_text
from tests.support.size import SOAK, soak
from tests.support.work import lines_run

MOST_LINES = 200_000
"""About 20 CPU-ms."""


@pytest.mark.parametrize("number", range(40 if SOAK else 1))
@pytest.mark.parametrize("name", game_names())
def test_no_decision_or_step_takes_more_than_a_moments_work(name, number):
    game, edition, rng = find_game(name), extreme(name, number), Random(number)

    def bounded(function, *arguments):
        result, lines = lines_run(function, *arguments)
        assert lines < MOST_LINES, function
        return result

    match = Match(game, edition, game.seating(edition)[:2], seed=number, auto=False)
    bots = {bot: make() for bot, make in game.bots.items()}
    while not match.finished and len(match.steps) < (1500 if SOAK else 16):
        if not isinstance(awaited := match.awaited, Decision):
            bounded(match.advance)
            continue
        seat = min(awaited.asked or awaited.must)
        view, legal = bounded(match.view, seat), bounded(match.legal, seat)
        moves = {name: bounded(bot, view, legal, rng) for name, bot in bots.items()}
        bounded(match.play, seat, moves[rng.choice(["expert", "expert", "random"])])
    bounded(match.copy)


@soak
@pytest.mark.parametrize("number", range(12))
@pytest.mark.parametrize("name", game_names())
def test_an_extreme_edition_is_checked_played_debriefed_and_printed(name, number, tmp_path):
    if (text := extreme_text(name, number)) is None:
        pytest.skip("`edition check` refuses it")
    (file := tmp_path / "edition.toml").write_text(text, encoding="utf-8")
    assert answer("edition", "check", file)["preview"]
    options = ["--bot", "greedy", "--games", 1, "--seed", 1, "--records", tmp_path / "games"]
    assert answer("simulate", name, "--edition", file, *options)["games"] == 1
    [record] = (tmp_path / "games").iterdir()
    for *command, out in (
        ("report", record, "report.html"),
        ("export", record, "tables.zip"),
        ("print", name, "--edition", file, "kit.pdf"),
    ):
        result = run_here(*command, "--out", tmp_path / out)
        assert result.returncode == 0, result.stderr
        assert (tmp_path / out).stat().st_size
