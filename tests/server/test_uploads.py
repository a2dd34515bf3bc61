"""What every route that takes a file has in common."""

import asyncio
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from fastapi.routing import iter_route_contexts

from riskroom.rooms.refusal import Refusal
from riskroom.server.app import create_app
from riskroom.server.editor import Editor
from riskroom.server.routes import early_action, languages, studies
from riskroom.server.routes.uploading import SentFile, UploadRoute
from tests.server.test_keys import Unused
from tests.support.client import playing
from tests.support.workshops import Workshop


def test_every_route_that_takes_a_file_lets_rooms_come_between():
    app = create_app(Unused())
    described = app.openapi()
    models = described["components"]["schemas"]

    def has_file(part):
        if isinstance(part, list):
            return any(map(has_file, part))
        if not isinstance(part, dict):
            return False
        if "$ref" in part:
            return has_file(models[part["$ref"].rpartition("/")[2]])
        return "data" in part.get("properties", ()) or has_file(list(part.values()))

    taking = {
        path
        for path, methods in described["paths"].items()
        if has_file(methods.get("post", {}).get("requestBody"))
    }
    routes = iter_route_contexts(app.routes)
    giving_way = {each.path for each in routes if isinstance(each.original_route, UploadRoute)}
    assert "/api/rooms/{code}/trigger/record" in taking
    assert taking - giving_way == set()


async def test_a_file_that_is_not_base64_is_refused_as_damaged(server):
    console, _ = await playing(server, 1)
    await console.do("finish", table=0)
    contest = server.open_room(purpose="competition")
    for data in ("abc", "é"):
        file = {"name": "a.csv", "data": data}
        record = {"terms": {}, "file": file | {"observed": "rain"}}
        for path, body in (
            (f"rooms/{console.code}/trigger/record", record),
            (f"rooms/{contest}/competition/upload", file),
            ("series", file),
            ("editions/upload/edition", file | {"game": "predictions"}),
        ):
            assert "console.intake.file.damaged" in server.api("POST", path, body).text, path


FILE = {"name": "a.csv", "data": ""}
RECORD = early_action.TriggerOrder(terms={}, file=FILE | {"observed": "rain"})


@pytest.mark.parametrize(
    ("route", "given"),
    [
        (studies.upload_class_list, ("TEST", SentFile(**FILE))),
        (early_action.take, ("TEST", RECORD)),
        (early_action.sheet, ("TEST",)),
        (languages.upload, (SentFile(**FILE),)),
    ],
)
async def test_hanging_up_cancels_the_routes_job(route, given):
    room, messages, job = (
        Workshop("predictions", ["Wren"]).in_full().room,
        asyncio.Queue(),
        asyncio.Future(),
    )

    async def find(code):
        return SimpleNamespace(saved_room=lambda: nullcontext(room))

    async def run(*_):
        messages.put_nowait({"type": "http.disconnect"})
        await job

    workers = SimpleNamespace(run=run)
    rooms = SimpleNamespace(find=find, workers=workers, editor=Editor(workers))
    server = SimpleNamespace(rooms=rooms, languages=SimpleNamespace(known=lambda *_: "en"))
    with pytest.raises(Refusal):
        await route(*given, SimpleNamespace(receive=messages.get), server, "owner")
    assert job.cancelled()
