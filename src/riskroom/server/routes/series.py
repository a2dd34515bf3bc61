"""Reading a file of measurements for the console."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import Field

from riskroom.editions.series_look import SeriesLook
from riskroom.rooms.cleaning import clean_text
from riskroom.server import jobs
from riskroom.server.routes.answers import as_json
from riskroom.server.routes.context import Facilitator, Server, console_only
from riskroom.server.routes.uploading import Base64File, UploadRoute

router = APIRouter(
    prefix="/api/series",
    tags=["console"],
    dependencies=[Depends(console_only)],
    route_class=UploadRoute,
)

SERIES_BODY_LIMIT = 28 * 2**20
"""A file of 20 MB, in base64."""

Heading = Annotated[str, Field(max_length=400)]


class SeriesFile(Base64File):
    answers: dict[
        Literal["table", "station", "dates", "date_order", "decimal", "column"], Heading
    ] = Field(default={})
    """To the questions asked so far, by topic."""


class SeriesWanted(SeriesFile):
    columns: list[Heading] = Field(default=[], max_length=4)
    dated: bool = False
    """Whether it must have dates."""


@router.post("", response_model=SeriesLook)
async def read(file: SeriesWanted, server: Server, owner: Facilitator) -> Response:
    """A file of up to 20 MB: its columns, or what must be asked first. Nothing is kept."""
    terms = clean_text(file.name), file.data, file.answers, file.columns, file.dated
    found = await server.rooms.editor.run(jobs.look_at_series, *terms, owner=owner)
    return as_json(found)
