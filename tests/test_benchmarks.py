"""Each benchmark loads, and those that need no real scan run on their smallest input."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "benchmarks"
ONE_SCAN = ("--part", "validation", "--count", "1")
SMALLEST = {
    "accuracy": (("cache", "retreatment", "--voxel", "0.3", *ONE_SCAN), "| MB2 counted |"),
    "canals": (("--count", "2"), "|"),
    "fillings": (("scans", "1"), "| Filled canals that are traced |"),
    "intervals": (("2",), "mean lengths:"),
    "posed_fields": (("cache", *ONE_SCAN), "Upright: {'fields': 1"),
    "surroundings": (("cache", *ONE_SCAN), "healthy: "),
}


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.py")))
def test_a_benchmark_loads_and_says_what_it_is_for(monkeypatch, name):
    monkeypatch.syspath_prepend(FOLDER)
    assert runpy.run_path(str(FOLDER / f"{name}.py"))["__doc__"]


@pytest.mark.parametrize("name", SMALLEST)
def test_a_benchmark_runs_on_its_smallest_input(tmp_path, name):
    arguments, expected = SMALLEST[name]
    command = [sys.executable, FOLDER / f"{name}.py", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert expected in done.stdout, done.stderr
    assert done.returncode == 0
