"""The web application: its routes, its limits, and how refusals become responses."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from riskroom.engine.errors import RiskroomError
from riskroom.engine.reading import dotted
from riskroom.rooms.refusal import Reason, Refusal
from riskroom.server import (
    competition_routes,
    console_routes,
    debrief_routes,
    live_routes,
    page_routes,
)
from riskroom.server.context import Context
from riskroom.server.wire import MAX_MESSAGE_BYTES, Failure, Problem, to_json
from riskroom.store.database import StoreError

_STATUS: dict[Reason, int] = {
    "bad_key": 401,
    "no_such_room": 404,
    "no_such_seat": 404,
    "bad_message": 422,
    "bad_settings": 422,
    "busy": 429,
    "not_saved": 503,
}


def create_app(context: Context) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async def tidy() -> None:
            while True:
                await asyncio.sleep(60)
                await context.hub.unload_idle()

        tidying = asyncio.create_task(tidy())
        yield
        tidying.cancel()
        await context.hub.close()

    app = FastAPI(
        title="riskroom",
        version=version("riskroom"),
        docs_url=None,  # Both documentation pages load their scripts from the internet.
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": Failure}},
    )
    app.state.context = context
    for routes in (live_routes, console_routes, competition_routes, debrief_routes, page_routes):
        app.include_router(routes.router)
    app.add_exception_handler(RiskroomError, _refused)
    app.add_exception_handler(RequestValidationError, _refused)
    app.add_middleware(_LimitBodies)
    return app


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        problem = Problem.of(error)
    elif isinstance(error, StoreError):
        problem = Problem("not_saved")
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        problem = Problem(
            "bad_message", {"cause": _printable(f"{dotted(first['loc'])}: {first['msg']}")}
        )
    else:
        problem = Problem("bad_settings", {"cause": _printable(str(error))})
    status = _STATUS.get(problem.reason, 409)
    return Response(to_json(Failure(problem)), status, media_type="application/json")


def _printable(cause: str) -> str:
    return cause[:300].encode(errors="replace").decode()


class _LimitBodies:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_MESSAGE_BYTES:
                raise HTTPException(413, f"a request holds at most {MAX_MESSAGE_BYTES} bytes")
            return message

        await self._app(scope, counted if scope["type"] == "http" else receive, send)
