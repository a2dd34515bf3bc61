"""riskroom set-up"""

import json
from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.options import AsJson


def set_up(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A set-up that a console saved.")],
    as_json: AsJson = False,
) -> None:
    """Check a saved set-up. Its digest is for quoting in a preregistration."""
    from riskroom.api.set_ups import MAX_SET_UP_MB, read_set_up
    from riskroom.files.disk import read_bytes

    read = read_set_up(str(file), read_bytes(file, MAX_SET_UP_MB))
    found, settings = read.set_up, read.set_up.settings
    facts = {
        "digest": found.digest,
        "saved_digest": read.saved_digest,
        "title": found.title,
        "game": settings.game,
        "purpose": settings.purpose,
        "arms": [arm.name for arm in found.arms],
        "questions": len(settings.survey.questions),
        "consent": settings.survey.consent,
    }
    if as_json:
        print(json.dumps(facts))
        return
    print(f"{found.title or file.name}: {settings.game}, {settings.purpose}")
    print(f"Arms: {', '.join(arm.name for arm in found.arms) or 'none'}")
    print(f"Questions: {facts['questions']}. Consent is {'' if facts['consent'] else 'not '}asked.")
    print(f"Digest: {found.digest}")
    if read.saved_digest not in ("", found.digest):
        print(f"It was saved as {read.saved_digest}: the file or the game's rules have changed.")
