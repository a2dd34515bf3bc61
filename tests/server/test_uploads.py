"""What every route that takes a file has in common."""

from fastapi.routing import iter_route_contexts

from riskroom.server.app import create_app
from riskroom.server.routes.uploading import UploadRoute
from tests.server.test_keys import Unused
from tests.support.client import playing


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
