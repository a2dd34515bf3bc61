"""Installing on each system, and what is said of a part that is missing."""

import io
import os
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from pathlib import Path

import openpyxl
import pytest

from riskroom.engine import extras
from riskroom.engine.errors import RiskroomError
from riskroom.files.writing_sheets import ExportTable, workbook
from riskroom.games import find_game
from riskroom.reports.kit import kit_pdf, typeface
from tests.support.size import soak

ROOT = Path(__file__).parents[2]
SYSTEMS = [
    f"{processor}-{system}"
    for system in ("pc-windows-msvc", "apple-darwin", "manylinux_2_28")
    for processor in ("x86_64", "aarch64")
]


@soak
@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_installs_from_wheels_alone(system, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml"]
    command += ["-c", "scripts/constraints.txt", "--only-binary=:all:", "--no-python-downloads"]
    command += ["--python-platform", system, "--python-version", python]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert ("uharfbuzz" in done.stdout) == (system != "aarch64-pc-windows-msvc")


@pytest.mark.parametrize(
    ("mark", "installer", "has_pip", "advice"),
    [
        ("pyvenv.cfg", "pip", True, 'run: "/my env/python" -m pip install "rasterio>=1.4"'),
        ("pyvenv.cfg", "uv", True, 'run: "/my env/python" -m pip install "rasterio>=1.4"'),
        ("pipx_metadata.json", "pip", True, 'run: pipx inject riskroom "rasterio>=1.4"'),
        (
            "uv-receipt.toml",
            "uv",
            False,
            'uv pip install --python "/my env/python" "rasterio>=1.4"',
        ),
        ("riskroom-bundle", "uv", False, "install riskroom as its README says"),
    ],
)
def test_the_advice_for_an_extra_fits_the_installation(
    tmp_path, monkeypatch, mark, installer, has_pip, advice
):
    (home := tmp_path / "riskroom").mkdir()
    (home / mark).touch()
    (home / "INSTALLER").write_text(installer)
    (home / "METADATA").write_text(extras.distribution("riskroom").read_text("METADATA"), "utf-8")
    monkeypatch.setattr(extras, "distribution", lambda name: PathDistribution(home))
    monkeypatch.setattr(extras, "find_spec", lambda name: has_pip)
    monkeypatch.setattr(sys, "prefix", str(home))
    monkeypatch.setattr(sys, "executable", "/my env/python")
    assert extras.missing_extra("geo", "reading a map").endswith(advice)


def test_an_extra_that_does_not_load_is_not_called_missing():
    said = extras.missing_extra("geo", "reading a map", ImportError("DLL load failed"))
    assert said.endswith("installed but does not load: DLL load failed")


def test_without_harfbuzz_a_french_kit_prints_and_an_arabic_one_says_why_not(monkeypatch):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    typeface.width.cache_clear()
    edition = find_game("predictions").edition()
    assert kit_pdf("predictions", edition, "fr", "a4").startswith(b"%PDF")
    with pytest.raises(RiskroomError, match=r"Arabic.*Windows on Arm.*bundle"):
        kit_pdf("predictions", edition, "ar", "a4")


def test_the_xlsxwriter_in_use_takes_no_name_for_markup():
    data = workbook({"players": ExportTable({"name": ""}, [{"name": "<r>&</r>"}])})
    assert openpyxl.load_workbook(io.BytesIO(data)).active["A2"].value == "<r>&</r>"


@pytest.mark.skipif(os.name == "nt", reason="it is a shell script")
@pytest.mark.parametrize("has_python", [True, False])
def test_the_starter_for_macos_passes_over_an_old_python(tmp_path, has_python):
    (scripts := tmp_path / "mes jeux" / "scripts").mkdir(parents=True)
    (scripts / "run").write_text("import sys; print('ran', *sys.argv[1:])")
    starter = shutil.copy(ROOT / "Start riskroom.command", scripts.parent)
    (tmp_path / "python3").symlink_to(shutil.which("false"))
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    if has_python:
        (tmp_path / "python3.12").symlink_to(Path(sys.executable).resolve())
    given = {"env": {"PATH": str(tmp_path)}, "input": "\n", "capture_output": True, "text": True}
    said = subprocess.run([starter, "--no-open"], check=False, **given).stdout
    assert said.startswith("ran --no-open" if has_python else "riskroom needs Python 3.11")
