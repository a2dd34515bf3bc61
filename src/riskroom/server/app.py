"""The web application: its routes, its limits, and how refusals become responses."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import NoMatchFound

from riskroom._version import __version__
from riskroom.engine.causes import Complaint
from riskroom.engine.errors import RiskroomError
from riskroom.engine.faults import dotted, plainly
from riskroom.rooms.refusal import Refusal
from riskroom.server.bodies import HearOut, LimitBodies
from riskroom.server.limits import Limits, Recent
from riskroom.server.origins import GuardOrigins
from riskroom.server.routes import (
    competition,
    console,
    debrief,
    early_action,
    editions,
    jobs,
    languages,
    lessons,
    live,
    manual,
    our_plan,
    pages,
    paper,
    series,
    stopping,
    studies,
    visitors,
)
from riskroom.server.routes.context import Context
from riskroom.server.routes.guessing import count_guesses
from riskroom.server.upkeep import retry_writing
from riskroom.server.wire import Failure, Problem, failure
from riskroom.store.database import StoreError

_TYPED = ("value_error", "url", "string_too", "too_", "less_", "greater_")
"""Faults in what someone typed. Any other in a request is the page's own."""


def create_app(context: Context) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async def tidy() -> None:
            while True:
                await asyncio.sleep(60)
                await context.rooms.unload_idle()

        tasks = list(map(asyncio.create_task, [tidy(), retry_writing(context.rooms.store)]))
        yield
        for task in tasks:
            task.cancel()
        await context.rooms.close()

    app = FastAPI(
        title="riskroom",
        version=__version__,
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
    app.include_router(live.sockets)  # A socket's key comes later, in its first message.
    for routes in (
        lessons,
        live,
        console,
        competition,
        studies,  # Its downloads have names of their own, which must be tried first.
        debrief,
        paper,
        early_action,
        our_plan,
        pages,
        manual,
        editions,
        jobs,
        languages,
        series,
        visitors,
        stopping,
    ):
        app.include_router(routes.router, dependencies=[Depends(count_guesses)])
    for kind in (RiskroomError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_middleware(LimitBodies, keys=context.keys)
    app.add_middleware(GuardOrigins, public=app.state.public_url)
    app.add_middleware(visitors.NoteVisitors, visits=app.state.visits)
    app.add_middleware(HearOut)
    with suppress(NoMatchFound):  # FastAPI prepares routes on first use, while rooms would wait.
        app.url_path_for("")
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
        cause = Complaint(f"{dotted(first['loc'])}: {first['msg']}")
        if first["type"].startswith(_TYPED):
            cause = Complaint(cause, plainly(first))
        problem = Problem.caused("bad_message", cause)
    else:
        problem = Problem.caused("bad_settings", error)
    return failure(problem)
