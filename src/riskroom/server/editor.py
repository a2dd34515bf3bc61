"""Work on editions, in a process of its own that is ended if a file keeps it too long."""

import asyncio
from typing import Annotated, Any

from pydantic import Field

from riskroom.engine.editions import Edition
from riskroom.engine.game import Game
from riskroom.rooms.refusal import Refusal
from riskroom.server.benches import Bench

MOST_SECONDS = 45

EditionText = Annotated[str, Field(max_length=2**20)]
"""TOML."""


class Editor:
    def __init__(self) -> None:
        self.bench = Bench()
        self._turn = asyncio.Lock()

    async def call(self, function: str, *arguments: object) -> Any:
        """One of the functions in `api.editing.desk`."""
        async with self._turn:
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    return await self.bench.call(f"api.editing.desk:{function}", *arguments)
            except TimeoutError:
                self.bench.close()
                cause = f"reading it took more than {MOST_SECONDS} seconds"
                raise Refusal("bad_settings", cause=cause) from None

    async def edition(self, game: Game, preset: str, text: str | None) -> Edition:
        """With no text, the standard one."""
        if text is None:
            return game.edition(preset)
        return game.edition_type.model_validate(await self.call("values", game.name, preset, text))
