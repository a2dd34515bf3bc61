"""Responses: JSON, and files to save."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from functools import lru_cache

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from riskroom.server.wire import to_json

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PIECE_BYTES = 2**18


def as_json(value: object) -> Response:
    """Written by msgspec, and not by FastAPI. The route's `response_model` describes it."""
    return Response(to_json(value), media_type="application/json")


def attachment(body: bytes, media_type: str, name: str) -> Response:
    """Sent a piece at a time: a large room's file can be 100 MB."""

    async def pieces() -> AsyncIterator[bytes]:
        for at in range(0, len(body), _PIECE_BYTES):
            yield body[at : at + _PIECE_BYTES]
            await asyncio.sleep(0)

    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "Content-Length": str(len(body)),
    }
    return StreamingResponse(pieces(), 200, headers, media_type)


_gzipped = lru_cache(maxsize=256)(gzip.compress)


def compressed(request: Request, body: bytes, media_type: str, headers: dict[str, str]) -> Response:
    """For what many phones fetch alike, so that it is gzipped once."""
    headers = {**headers, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and media_type != "font/woff2":
        body, headers["Content-Encoding"] = _gzipped(body), "gzip"
    return Response(body, media_type=media_type, headers=headers)
