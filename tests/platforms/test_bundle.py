"""The bundle as `scripts/bundle` makes it, unchanged, under Wine."""

import asyncio
import base64
import io
import re
import shutil
import socket
import struct
import subprocess
import sys
import zipfile

import openpyxl
import pypdfium2
import pytest

from tests.platforms.wine import ROOT, Started, Wine
from tests.support import rasters
from tests.support.client import Screen, joined
from tests.support.size import soak

pytestmark = [
    soak,
    pytest.mark.skipif(not shutil.which("wine"), reason="it needs Wine"),
]
START = "Start riskroom.cmd"
LEFT_BY_A_GIS = dict.fromkeys(("PYTHONHOME", "PYTHONPATH", "PROJ_LIB", "GDAL_DATA"), "C:\\windows")
STUCK = """import signal, threading, time
from riskroom.lab.workers import in_order
threading.Timer(10, signal.raise_signal, [signal.SIGINT]).start()
try: list(in_order(time.sleep, [3600, 3600], 2))
except KeyboardInterrupt: print("interrupted")"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("là où")
    subprocess.run([sys.executable, ROOT / "scripts/bundle", "--out", folder], check=True)
    [made] = folder.iterdir()
    with zipfile.ZipFile(made) as archive:
        yield archive


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as running:
        yield running


@pytest.fixture(scope="module")
def folder(bundle, wine):
    bundle.extractall(place := wine.drive / "Clé USB de Zoë" / "riskroom (1)")
    return place


@pytest.fixture(autouse=True)
def _no_server_is_left(wine):
    yield
    for process in wine.pythons():
        process.kill()


async def play(server, code, rounds, key=None):
    """Returns the phone's key."""
    console = await Screen(server, code, "console").connect()
    if key is None:
        phone = await joined(server, code, "Héron")
        await console.do("start")
    else:
        phone = await Screen(server, code, key=key).connect()
    for round in rounds:
        await console.advance_to("decide", round)
        await phone.reach("decide", round)
        await phone.do("play", **phone.move("wait"))
        await console.reach("result", round)
    if rounds[-1] == 10:
        await console.do("next", table=0, stage=console.stage["id"])
    await asyncio.gather(console.close(), phone.close())
    return phone.key


def drop_off(server):
    """As a phone does that leaves the Wi-Fi: with a reset, at each point of a request."""
    request = b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
    for sent in (b"", request[:9], request) * 10:
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            phone.sendall(sent)
            if sent == request:
                phone.recv(1)


def test_a_workshop_outlives_a_crash_and_an_upgrade(bundle, wine, folder):
    server = Started(wine, folder / START, **LEFT_BY_A_GIS)
    assert re.search(r"saved in C:\\users\\.*\\riskroom\\riskroom\.db", server.said)
    for page in ("/", "/console", "/projector"):
        assets = re.findall(r"assets/[\w.-]+", server.http.get(page).text)
        assert {server.http.get(each).status_code for each in assets} == {200}
    code = server.open_room("Atelier à Fès", preset="workshop")
    key = asyncio.run(play(server, code, range(1, 5)))
    drop_off(server)
    moves = server.moves(code)
    server.kill()

    server = Started(wine, folder / START, server.port, **LEFT_BY_A_GIS)
    assert server.moves(code) == moves
    asyncio.run(play(server, code, range(5, 11), key))

    def fetched(method, path, body=None):
        response = server.api(method, path, body)
        assert response.is_success, response.text
        return response

    assert "Atelier à Fès" in fetched("GET", f"downloads/report.html?rooms={code}").text
    tables = fetched("GET", f"downloads/tables.xlsx?rooms={code}").content
    assert max(sheet.max_row for sheet in openpyxl.load_workbook(io.BytesIO(tables))) > 10
    order = {"game": "predictions", "preset": "workshop", "language": "ar", "paper": "a4"}
    kit = pypdfium2.PdfDocument(fetched("POST", "editions/kit", order).content)
    assert re.search("[\u0621-\u064a]{4}", kit[0].get_textpage().get_text_range())
    data = base64.b64encode(rasters.geotiff()).decode()
    edition = fetched("GET", "editions/built-in?game=climecraft").json()
    town = {"game": "climecraft", "name": "Fès.tif", "data": data, "text": edition}
    uploaded = fetched("POST", "editions/upload/map", town).json()
    assert uploaded["problems"] == []
    assert uploaded["text"] not in ("", edition)
    moves = server.moves(code)
    server.kill()

    bundle.extractall(newer := wine.drive / "جديد & more" / "riskroom")
    folder.rename(gone := folder.with_name("deleted"))
    try:
        server = Started(wine, newer / START)
        assert server.moves(code) == moves
        server.kill()
    finally:
        gone.rename(folder)


def test_ctrl_c_ends_a_run_whose_workers_are_stuck(wine, folder):
    assert wine.run(folder / "python/python.exe", "-c", STUCK) == (0, "interrupted\n")


def test_a_start_that_fails_leaves_its_reason_on_the_screen(wine, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = ("--host", "127.0.0.1", "--port", str(taken.getsockname()[1]))
        status, said = wine.run(folder / START, *options)
    assert status == 1
    assert re.search("in use by another.*Your rooms are saved", said, re.S), said


def test_a_second_double_click_says_so_and_leaves_the_first_running(wine, folder):
    first = Started(wine, folder / START)
    status, said = wine.run(folder / START, "--host", "127.0.0.1", "--port", "0")
    assert (status, "another riskroom server is using" in said) == (1, True), said
    assert first.http.get("/healthz").is_success


def test_starting_from_inside_the_zip_says_to_extract_it(bundle, wine):
    bundle.extract(START, wine.drive / "Temp")
    status, said = wine.run(wine.drive / "Temp" / START)
    assert (status, "Extract All" in said) == (1, True)


def test_a_checkout_s_starter_finds_python_or_says_what_to_install(wine, folder):
    (scripts := wine.drive / "mes jeux" / "scripts").mkdir(parents=True, exist_ok=True)
    (scripts / "run").write_text("import sys; print('ran', *sys.argv[1:])")
    shutil.copy(ROOT / START, starter := scripts.with_name(START))
    status, said = wine.run(starter)
    assert (status, "needs Python 3.11" in said) == (1, True)
    found = wine.run(starter, "--no-open", WINEPATH=wine.path(folder / "python"))
    assert found == (0, "ran --no-open\n")


def test_it_carries_the_licence_of_all_that_it_holds(bundle):
    licences = bundle.read("Licences.txt").decode()
    wheels = re.findall(r"([^/\n]+)-([^-/]+)\.dist-info/METADATA", "\n".join(bundle.namelist()))
    assert len(wheels) > 30
    plain = licences.lower().replace("-", "_")
    assert [name for name, version in wheels if f"{name.lower()} {version}" not in plain] == []
    places = re.findall(r"^  (\S+)\r$", licences, re.M)
    texts = b"".join(bundle.read(place.replace("\\", "/")) for place in places)
    for words in (b"PYTHON SOFTWARE FOUNDATION", b"MICROSOFT", b"SIL OPEN", b"preact", b"Suarez"):
        assert words in texts
    textless = re.findall(r"^(\S+) .*\n  Its makers include no text", licences, re.M)
    assert textless == ["libsqlite"]  # It is in the public domain.


def test_its_paths_leave_room_for_a_deep_folder(bundle):
    assert max(map(len, bundle.namelist())) < 130  # Of Windows' 260.
