"""Requests that wait for a long job: its progress, and cancelling it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import APIRouter, Request

from riskroom.rooms.refusal import Refusal
from riskroom.server.routes.context import Facilitator, Server
from riskroom.server.workers import JobKind, JobProgress

T = TypeVar("T")

router = APIRouter(prefix="/api", tags=["console"])


@router.get("/jobs/{kind}")
async def progress(kind: JobKind, server: Server, owner: Facilitator) -> list[JobProgress]:
    """This facilitator's, the oldest first. To cancel a download or an upload, hang up on it."""
    return server.rooms.workers.progress(owner, kind)


async def while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work is cancelled if whoever asked for it hangs up."""

    async def hanging_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(hanging_up())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal("moved_on")  # Nobody hears it.
        return working.result()
    finally:
        working.cancel()
        watching.cancel()
