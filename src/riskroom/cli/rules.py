"""riskroom rules"""

import json
import shutil
import textwrap
from dataclasses import asdict
from itertools import groupby

from riskroom.cli.options import AsJson, EditionFile, GameName, Preset, Sets, read_sets


def rules(
    name: GameName,
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Show the rules in force for a game."""
    from riskroom.api.files import load_edition
    from riskroom.games import find_game

    game = find_game(name)
    edition = load_edition(game, preset, edition_file, read_sets(sets))
    book = game.rulebook(edition)
    if as_json:
        summary = {
            "game": game.name,
            "title": game.title,
            "credit": game.credit,
            "rules_version": game.rules_version,
            "presets": list(game.presets),
            "edition": edition.model_dump(mode="json"),
            "rules": [asdict(rule) for rule in book.rules],
        }
        print(json.dumps({**summary, **book.facts}))
        return
    width = min(100, shutil.get_terminal_size().columns)
    print(f"{game.title}\n{game.credit}")
    if edition != game.edition(preset):
        print("These numbers have been changed, and are not all the authors'.")
    for topic, group in groupby(book.rules, key=lambda rule: rule.topic):
        print(f"\n{topic}")
        for rule in group:
            text = f"House rule: {rule.text}" if rule.house else rule.text
            print(textwrap.fill(text, width, initial_indent="  - ", subsequent_indent="    "))
