"""Routes that take a file, as base64 in JSON."""

import asyncio
import binascii
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import Base64Bytes, BaseModel, Field

from riskroom.engine.causes import because
from riskroom.rooms.refusal import Refusal

_LARGE_BYTES = 2**20
_REST_SECONDS = 0.02


class SentFile(BaseModel):
    name: Annotated[str, Field(max_length=300)]
    data: Base64Bytes


class Base64File(BaseModel):
    """One that may be large, so a worker decodes it."""

    name: Annotated[str, Field(max_length=255)]
    data: str
    """The file, in base64."""


class UploadRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def as_upload(request: Request) -> Response:
            return await handle(_Upload(request.scope, request.receive))

        return as_upload


class _Upload(Request):
    async def json(self) -> Any:
        """Joining, parsing and pickling 40 MB each hold the event loop, so rooms come between."""
        body = await self.body()
        if len(body) < _LARGE_BYTES:
            return await super().json()
        await asyncio.sleep(_REST_SECONDS)
        values = msgspec.json.decode(body)
        await asyncio.sleep(_REST_SECONDS)
        return values


@contextmanager
def refusing_bad_base64(data: str) -> Iterator[None]:
    """Around a job that decodes it, which would hold the event loop if it were done here."""
    cause = because("the file's data is not base64", "console.intake.file.damaged")
    if not data.isascii():
        raise Refusal("bad_settings", cause=cause)
    try:
        yield
    except binascii.Error:
        raise Refusal("bad_settings", cause=cause) from None
