"""The web pages, their files and their text."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from riskroom import text
from riskroom.games import game_names
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.views.own_edition import edition_for
from riskroom.server.keys import Screen
from riskroom.server.origins import page_policy
from riskroom.server.routes.answers import compressed
from riskroom.server.routes.context import Facilitator, Key, Server, console_only
from riskroom.server.routes.guessing import find_room
from riskroom.server.wire import to_json
from riskroom.store.database import StoreError
from riskroom.store.keyring import OWNER
from riskroom.text.own import AnyLanguage
from riskroom.text.parts import LANGUAGES, PLANS, SHARED, part_of, phrases_of
from riskroom.text.translating import Translator

router = APIRouter()

# Windows takes media types from its registry, where .js is often text/plain.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True, slots=True)
class Catalogue:
    language: str
    languages: dict[str, str]
    """Every language, under its own name."""
    locale: str
    """Whose numbers and plurals it has: its own, if they are known."""
    messages: dict[str, str]
    phrases: dict[str, str]
    """Translations of the built-in editions' text, by that text in lower case."""


@router.get("/healthz")
async def health(server: Server) -> dict[str, str]:
    """503 while the database does not answer, or the latest write to it has failed."""
    server.rooms.check_in_touch()
    if server.rooms.store.writes_failing:
        raise Refusal("not_saved", cause="writes to the database are failing")
    return {"status": "ok"}


@router.get("/api/text", response_model=Catalogue)
async def player_text(
    request: Request,
    server: Server,
    language: str = text.FALLBACK,
    part: str | None = None,
    room: Annotated[str, Query(max_length=40)] = "",
) -> Response:
    """Messages for phones and the projector, in the first of these languages that is known.

    A `part` is a game's name, for its text alone, or `shared`, for what is needed without a game,
    or `early` or `our_plan`, for the two kinds of plan, or `languages`, for their names alone.
    With a `room`, its facilitator's uploaded languages are known too.
    """
    others = ", ".join(PLANS)
    if part not in (None, SHARED, LANGUAGES, *PLANS, *game_names()):
        raise HTTPException(
            404, f"a part is {others}, {SHARED} or one of {', '.join(game_names())}"
        )
    owner = OWNER
    if room and not server.languages.alike_for_all:
        with suppress(Refusal, StoreError):  # The screen needs its words to say what is wrong.
            owner = (await find_room(request, server, room, "")).room.owner
    known = server.languages.known(owner, language)
    body = _catalogue(known, server.languages.names(owner), False, part)
    return compressed(request, body, "application/json", {})


@router.get("/api/text/console", response_model=Catalogue, dependencies=[Depends(console_only)])
async def console_text(
    request: Request, server: Server, owner: Facilitator, language: str = text.FALLBACK
) -> Response:
    """Every message, the facilitator's script included."""
    body = _catalogue(server.languages.known(owner, language), server.languages.names(owner), True)
    return compressed(request, body, "application/json", {})


@router.get("/api/rooms/{code}/box", response_model=dict[str, Any] | None)
async def box(
    request: Request, code: str, screen: Screen, server: Server, key: Key, table: int | None = None
) -> Response:
    """The board and cards of the room's game, which its views leave out. In a study, a table's."""
    room = (await server.rooms.find(code)).room
    edition = edition_for(room, server.keys.sender(room, screen, key), table)
    body = room.game.box(edition).model_dump_json() if room.game.box else "null"
    return compressed(request, body.encode(), "application/json", {})


@router.get("/", include_in_schema=False)
@router.get("/console", include_in_schema=False)
@router.get("/projector", include_in_schema=False)
async def page(request: Request) -> Response:
    name = request.scope["route"].path.lstrip("/") or "index"
    policy = page_policy(request.headers, request.app.state.public_url)
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": policy}
    return _file(request, f"{name}.html", headers)


@router.get("/assets/{name}", include_in_schema=False)
async def asset(request: Request, name: str) -> Response:
    return _file(request, f"assets/{name}", {"Cache-Control": "max-age=31536000, immutable"})


@lru_cache(maxsize=256)
def _catalogue(
    language: AnyLanguage,
    names: tuple[tuple[str, str], ...],
    for_facilitator: bool,
    part: str | None = None,
) -> bytes:
    speaker = Translator(language)
    messages = {
        key: message
        for key, message in speaker.messages.items()
        if (for_facilitator or not text.is_for_facilitator(key)) and part in (None, part_of(key))
    }
    phrases = speaker.phrases if part is None else phrases_of(part, speaker.phrases)
    locale = str(speaker.locale).replace("_", "-")
    return to_json(Catalogue(speaker.language, dict(names), locale, messages, phrases))


@cache
def _static_files() -> dict[str, bytes]:
    root = files("riskroom.server") / "static"
    folders = {"": root, "assets/": root / "assets"}
    return {
        prefix + file.name: file.read_bytes()
        for prefix, folder in folders.items()
        for file in folder.iterdir()
        if PurePosixPath(file.name).suffix in _MEDIA_TYPES
    }


def _file(request: Request, name: str, headers: dict[str, str]) -> Response:
    if name not in _static_files():
        raise HTTPException(404)
    return compressed(
        request, _static_files()[name], _MEDIA_TYPES[PurePosixPath(name).suffix], headers
    )
