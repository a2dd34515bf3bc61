"""A page can load several games' styles at once, and class names are global."""

import re
from itertools import combinations, permutations
from pathlib import Path

ROOT = Path(__file__).parent.parent
GAMES = sorted((ROOT / "web/src/games").iterdir())
OWNERS = [*GAMES, ROOT / "src/riskroom/reports/templates", ROOT / "web/src/shell"]


def claimed(folder):
    """The classes that are styled wherever they stand."""
    text = "\n".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.css"))
    return set(re.findall(r"^\s*\.([\w-]+)\s*[,{]$", text, re.MULTILINE))


def test_no_class_is_claimed_twice():
    assert all(map(claimed, OWNERS))
    clashes = {(a.name, b.name): claimed(a) & claimed(b) for a, b in combinations(OWNERS, 2)}
    assert {pair: names for pair, names in clashes.items() if names} == {}


def test_no_game_styles_what_another_game_draws():
    def leading(game):
        text = "\n".join(file.read_text(encoding="utf-8") for file in game.rglob("*.css"))
        return set(re.findall(r"^\s*\.([\w-]+)(?: [a-z]+)?\s*[,{]$", text, re.MULTILINE))

    def drawn(game):
        text = "\n".join(file.read_text(encoding="utf-8") for file in game.rglob("*.tsx"))
        return set(" ".join(re.findall(r'class=(?:"|\{`)([\w -]+)', text)).split())

    assert all(map(drawn, GAMES))
    clashes = {(a.name, b.name): leading(a) & drawn(b) for a, b in permutations(GAMES, 2)}
    assert {pair: names for pair, names in clashes.items() if names} == {}
