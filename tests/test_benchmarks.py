"""Benchmarks are too slow to run here, but must not fall behind what they import."""

from importlib import import_module
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parents[1] / "benchmarks").glob("*.py"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_benchmark_loads_and_says_what_it_is(file):
    pytest.importorskip("resource", reason="benchmarks are not for Windows")
    assert import_module(f"benchmarks.{file.stem}").__doc__
