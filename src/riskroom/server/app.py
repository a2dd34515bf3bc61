"""The web application: its routes, its limits, and how refusals become responses."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from riskroom.engine.errors import RiskroomError
from riskroom.engine.reading import dotted
from riskroom.rooms.refusal import Refusal
from riskroom.server import (
    competition_routes,
    console_routes,
    debrief_routes,
    edition_routes,
    live_routes,
    page_routes,
    visitors,
)
from riskroom.server.context import Context
from riskroom.server.door import count_guesses
from riskroom.server.keys import Keys
from riskroom.server.limits import Limits, Recent
from riskroom.server.origins import GuardOrigins
from riskroom.server.wire import MAX_MESSAGE_BYTES, Failure, Problem, failure
from riskroom.store.database import StoreError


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
        redirect_slashes=False,  # A redirect would lose a proxy's prefix.
        responses={"4XX": {"model": Failure}, "503": {"model": Failure}},
    )
    app.state.context = context
    app.state.public_url = context.addresses().public
    app.state.limits = Limits()
    app.state.visits = Recent(10_000, visitors.Visit)
    app.include_router(live_routes.sockets)  # A socket's key comes later, in its first message.
    for routes in (
        live_routes,
        console_routes,
        competition_routes,
        debrief_routes,
        page_routes,
        edition_routes,
        visitors,
    ):
        app.include_router(routes.router, dependencies=[Depends(count_guesses)])
    for kind in (RiskroomError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_middleware(_LimitBodies, keys=context.keys)
    app.add_middleware(GuardOrigins, public=app.state.public_url)
    app.add_middleware(visitors.NoteVisitors, visits=app.state.visits)
    return app


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = failure(Problem("bad_message", {"cause": error.detail}), error.status_code)
        response.headers.update(error.headers or {})
        return response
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
    return failure(problem)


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
                return await failure(Problem.of(refusal))(scope, receive, send)
            if int(headers.get("content-length", 0)) > limit:
                problem = Problem("bad_settings", {"cause": too_large})
                return await failure(problem, 413)(scope, receive, send)

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise HTTPException(413, too_large)
            return message

        return await self._app(scope, counted, send)
