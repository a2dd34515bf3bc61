"""The tutorial's game, found by its entry point, without installing it for every other test."""

import tomllib
from pathlib import Path
from shutil import copytree

EXAMPLE = Path(__file__).parents[2] / "examples" / "levee"


def with_levee(folder):
    """Lays the package out as an installer would. Returns the environment that finds it."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    site = folder / "site"
    copytree(EXAMPLE / "levee", site / "levee")
    about = site / "levee-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: levee\nVersion: 1.0\n")
    lines = []
    for group, points in project["entry-points"].items():
        lines += [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (about / "entry_points.txt").write_text("\n".join(lines))
    return {"PYTHONPATH": str(site)}
