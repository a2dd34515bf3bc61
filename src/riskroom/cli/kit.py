"""riskroom print"""

import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.options import EditionFile, GameName, Language, Preset, Sets, read_sets


def kit(
    name: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write the kit.")],
    lang: Language = "en",
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    preset: Preset = None,
    edition_file: EditionFile = None,
    sets: Sets = None,
) -> None:
    """Make a kit to print: cards, board, tokens, rules and script."""
    from riskroom.api.records import load_edition
    from riskroom.files import disk
    from riskroom.games import find_game
    from riskroom.reports.kit import SmallPrint, kit_pdf

    game = find_game(name)
    edition = load_edition(game, preset, edition_file, read_sets(sets))
    disk.check_writable(out, ".pdf")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SmallPrint)
        disk.write_bytes(out, kit_pdf(game.name, edition, lang, paper))
    for warning in caught:
        print(f"riskroom: warning: {warning.message}", file=sys.stderr)
    print(f"Wrote {out}. Its first page says how to print it.", file=sys.stderr)
