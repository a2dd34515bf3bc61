"""The web application: its routes, its limits, and how refusals become responses."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from riskroom.engine.errors import RiskroomError
from riskroom.engine.reading import dotted
from riskroom.rooms.refusal import Reason, Refusal
from riskroom.server import (
    competition_routes,
    console_routes,
    debrief_routes,
    edition_routes,
    live_routes,
    page_routes,
)
from riskroom.server.context import Context
from riskroom.server.keys import Keys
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
    app.include_router(edition_routes.router)
    app.add_exception_handler(RiskroomError, _refused)
    app.add_exception_handler(RequestValidationError, _refused)
    app.add_middleware(_LimitBodies, keys=context.keys)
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
    return _failure(problem)


def _failure(problem: Problem, status: int | None = None) -> Response:
    status = status or _STATUS.get(problem.reason, 409)
    return Response(to_json(Failure(problem)), status, media_type="application/json")


def _printable(cause: str) -> str:
    return cause[:300].encode(errors="replace").decode()


class _LimitBodies:
    """Routes read a whole body before they check its key, so a larger one's is checked here."""

    def __init__(self, app: ASGIApp, keys: Keys) -> None:
        self._app, self._keys = app, keys

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size, limit = 0, edition_routes.BODY_LIMITS.get(scope["path"], MAX_MESSAGE_BYTES)
        too_large = f"a request holds at most {limit:,} bytes"
        if limit > MAX_MESSAGE_BYTES:
            headers = Headers(scope=scope)
            try:
                self._keys.check_console(headers.get("authorization", "").partition(" ")[2])
            except Refusal as refusal:
                return await _failure(Problem.of(refusal))(scope, receive, send)
            if int(headers.get("content-length", 0)) > limit:
                problem = Problem("bad_settings", {"cause": too_large})
                return await _failure(problem, 413)(scope, receive, send)

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise HTTPException(413, too_large)
            return message

        return await self._app(scope, counted, send)
