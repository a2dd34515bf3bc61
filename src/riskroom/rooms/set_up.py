"""A room's set-up: all that it takes to open one like it, and none of its people."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt, TypeAdapter

from riskroom.engine.digests import digest, essentials
from riskroom.engine.record import lay_out
from riskroom.rooms.arms import Arm
from riskroom.rooms.room import Room
from riskroom.rooms.settings import Settings

SET_UP_VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class SetUp:
    format: Literal["riskroom-set-up"] = "riskroom-set-up"
    version: StrictInt = SET_UP_VERSION
    digest: Annotated[str, Field(max_length=64)] = ""
    """As it was saved. It covers all that follows the title."""
    title: Annotated[str, Field(max_length=80)] = ""
    rules_version: StrictInt
    settings: Settings
    edition: dict[str, Any] | None = None
    """With the preset applied. None for the standard one, or if each arm has its own."""
    arms: tuple[Arm, ...] = ()

    def to_json(self) -> str:
        return lay_out(SET_UP.dump_python(self, mode="json"))


SET_UP = TypeAdapter(SetUp)


def set_up_of(room: Room) -> SetUp:
    """As it now stands. A closing date belongs to one run, as do teams added for a crowd."""
    own = {"survey": room.survey, "closes": None, "teams": room.chosen_teams}
    settings, arms = room.settings.model_copy(update=own), tuple(room.arms.all)
    fixed = {
        "rules_version": room.rules_version,
        "settings": essentials(settings),
        "arms": [[arm.name, arm.preset] for arm in arms],
        "editions": [digest(essentials(each)) for each in room.arms.editions or [room.edition]],
    }
    return SetUp(
        digest=digest(fixed),
        title=room.title,
        rules_version=room.rules_version,
        settings=settings,
        edition=None if arms else room.opened.edition,
        arms=arms,
    )
