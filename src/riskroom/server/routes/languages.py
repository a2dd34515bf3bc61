"""Routes for adding a language, or correcting one, with a spreadsheet."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from riskroom.authoring.messages import Message, because
from riskroom.engine.causes import for_screens, together
from riskroom.rooms.cleaning import clean_text
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.slices import in_slices
from riskroom.server import jobs
from riskroom.server.languages import MAX_LANGUAGES
from riskroom.server.routes.answers import XLSX, attachment
from riskroom.server.routes.context import Facilitator, Server, console_only
from riskroom.server.routes.jobs import while_wanted
from riskroom.server.routes.uploading import SentFile, UploadRoute
from riskroom.text.sheet_reading import Coverage, blank, coverage, usual_name

router = APIRouter(
    prefix="/api/languages",
    tags=["console"],
    dependencies=[Depends(console_only)],
    route_class=UploadRoute,
)

_MAX_PROBLEMS = 50
_EMPTY = because("nothing is filled in", "console.language.empty")
_Typed = Annotated[str, Query(max_length=200)]


@dataclass(frozen=True, slots=True)
class LanguageUploaded:
    language: Coverage
    left_out: int
    """How many rows are broken. The others are in force."""
    problems: list[Message]
    """Of the first 50."""
    unused: int


@router.get("")
async def uploaded(server: Server, owner: Facilitator) -> list[Coverage]:
    """This facilitator's own."""
    own = server.languages.uploaded_by(owner).values()
    return await in_slices(lambda: list(map(coverage, own)))


@router.get("/sheet")
async def sheet(
    request: Request, server: Server, owner: Facilitator, language: _Typed = "", name: _Typed = ""
) -> Response:
    """With what is translated so far. A language that has no code goes by its name."""
    new = blank(language, name)
    new.name = new.name or usual_name(new.code)
    translation = server.languages.in_force(owner).get(new.code, new)
    writing = server.rooms.editor.run(jobs.language_sheet, translation, owner=owner)
    return attachment(await while_wanted(request, writing), XLSX, f"riskroom-{new.code}.xlsx")


@router.post("")
async def upload(
    file: SentFile, request: Request, server: Server, owner: Facilitator
) -> LanguageUploaded:
    """Its filled rows are added to what was uploaded before, and are in force at once."""
    name, languages = clean_text(file.name), server.languages
    reading = server.rooms.editor.run(jobs.read_language, name, file.data, owner=owner)
    read = await while_wanted(request, reading)
    async with languages.changing:
        code = read.translation.code
        earlier = languages.in_force(owner).get(code)
        if not (earlier or read.problems or read.translation.rows):
            raise Refusal(
                "bad_settings",
                cause=_EMPTY.at(name),
            )
        if len({*languages.uploaded_by(owner), code}) > MAX_LANGUAGES:
            english = f"a facilitator can keep {MAX_LANGUAGES} languages; remove one"
            cause = because(english, "console.language.too_many", most=MAX_LANGUAGES)
            raise Refusal("bad_settings", cause=cause)
        translation = await in_slices(read.onto, earlier)
        await languages.save(owner, translation)
    problems = for_screens(together(read.problems[:_MAX_PROBLEMS]))
    found = await in_slices(coverage, translation)
    return LanguageUploaded(found, len(read.problems), problems, read.unused)


@router.delete("", status_code=204)
async def remove(language: _Typed, server: Server, owner: Facilitator) -> None:
    """A shipped language goes back to what it came with."""
    async with server.languages.changing:
        await server.languages.remove(owner, blank(language).code)
