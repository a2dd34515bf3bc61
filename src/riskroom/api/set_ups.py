"""Reading a saved set-up, with every check that opening its room would make."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from riskroom.api.json_files import checked_json, game_at, validated
from riskroom.authoring.game import Game
from riskroom.editions.checking import edition_faults
from riskroom.engine import faults
from riskroom.engine.causes import Complaint, because, cause_of
from riskroom.engine.editions import Edition
from riskroom.engine.errors import BadEdition, BadRecord
from riskroom.engine.replay import RecordFault, check_version
from riskroom.files.text import decode
from riskroom.rooms.opening import first_entry, from_log
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.set_up import SET_UP, SET_UP_VERSION, SetUp, set_up_of

MAX_SET_UP_MB = 8


@dataclass(frozen=True, slots=True)
class ReadSetUp:
    set_up: SetUp
    """With the digest that a room opened from it will have."""
    saved_digest: str
    """It differs if the file has been changed, or if the game's rules have."""


def read_set_up(name: str, data: bytes) -> ReadSetUp:
    return checked_json(name, decode(data, name, BadRecord), _checked)


def _checked(document: object) -> ReadSetUp:
    if not isinstance(document, dict) or document.get("format") != "riskroom-set-up":
        raise RecordFault(
            [], because("this is not a set-up that riskroom saved", "console.fault.not_set_up")
        )
    check_version("the set-up", document.get("version"), SET_UP_VERSION, ["version"])
    saved = validated(SET_UP, document)
    game = game_at(saved.settings.game, ["settings"])
    check_version("its set of rules", saved.rules_version, game.rules_version, ["rules_version"])
    settings = saved.settings.model_copy(update={"closes": None})
    _check_preset(game, settings.preset, ["settings", "preset"])
    edition = None if saved.edition is None else _edition(game, saved.edition, ["edition"])
    arms = []
    for index, arm in enumerate(saved.arms):
        _check_preset(game, arm.preset, ["arms", index, "preset"])
        values = _edition(game, arm.edition, ["arms", index, "edition"]).model_dump(mode="json")
        arms.append(replace(arm, edition=values))
    try:
        room = from_log("", saved.title, [first_entry(settings, 0, edition, arms)], {})
    except Refusal as refusal:
        raise RecordFault(["settings"], _cause(refusal)) from None
    return ReadSetUp(set_up_of(room), saved.digest)


def _cause(refusal: Refusal) -> str:
    cause = refusal.values.get("cause")
    if isinstance(cause, str):
        return cause
    return because(refusal.reason, f"refusal.{refusal.reason}", **refusal.values)


def _check_preset(game: Game, preset: str, path: faults.Path) -> None:
    try:
        game.edition(preset)
    except BadEdition as error:
        raise RecordFault(path, Complaint(str(error)[:200], *cause_of(error).said)) from None


def _edition(game: Game, values: dict[str, Any], within: faults.Path) -> Edition:
    edition = validated(TypeAdapter(game.edition_type), values, within)
    other = because(f"should be {game.name!r}", "console.fault.one_of", choices=game.name)
    wrong_game = [(["game"], other)] if edition.game != game.name else []
    for path, cause in [*wrong_game, *edition_faults(game, edition)]:
        raise RecordFault([*within, *path], cause_of(cause).of(faults.dotted([*within, *path])))
    return edition
