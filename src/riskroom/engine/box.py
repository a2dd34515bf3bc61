"""What comes in a game's box."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Box(BaseModel):
    """The board and cards that anyone may read, and that never change during a game.

    Views refer to it as `box: Annotated[TheBox, Field(exclude=True)]`, so that bots have it. A
    screen fetches it once, and it is left out of every view that is sent.
    """

    model_config = ConfigDict(frozen=True)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self
