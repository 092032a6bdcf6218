"""Start each benchmark on its smallest input, and stop it at its first figure: `make benchmarks`."""

import os
import re
import runpy
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

FOLDER = Path(__file__).parent
SHARED = FOLDER.parents[1] / "shared"
HELPERS = ("canal_truth", "frozen", "pasted_crowns", "test_benchmarks")  # which the others import
ONE_SCAN = "--part validation --count 1"
QUICK = ("accuracy", "canals", "fillings", "intervals", "posed_fields", "surroundings")  # these run to their end
STARTED_S = 10
# Its arguments, and a line that it must reach. With None, that is too far off, and it must last for STARTED_S.
STARTS = {
    "accuracy": (f"cache retreatment --voxel 0.3 {ONE_SCAN}", r"\| MB2 counted \|"),
    "annotate": ("SHARED out", None),
    "app": ("SMALL/scan.nii.gz 35", r"New figures"),
    "arch": ("SHARED", r"\| contact \|"),
    "canal_confidence": ("cache --patients 1", r"BIAS = -?\d"),
    "canals": ("--count 2", r"\| .*\d"),
    "carved_lesions": ("SHARED/data/scans --apices 2", None),
    "commands": ("SHARED out convert --runs 1", r"\| convert \| \d"),
    "duan_tables": ("--steps 1 --folds 2 --processes 1", None),
    "editing": ("SMALL/result SMALL/scan.nii.gz 35", r"\| Open, with them exported \| \d"),
    "fillings": ("scans 1", r"\| Filled canals that are traced \|"),
    "fine_tuning": ("out", None),
    "gou": ("SHARED cache speed", None),
    "gou_unet": ("SMALL/samples out", r"[1-9]\d* slices"),
    "hard_cases": ("SHARED out mouths", None),
    "intervals": ("2", r"mean lengths:"),
    "large": ("out", None),
    "posed_fields": (f"cache {ONE_SCAN}", r"Upright: \{'fields': 1"),
    "real_scans": ("SHARED out", None),
    "real_surroundings": ("SHARED out", None),
    "sharpness": ("SHARED", r" mm \| \d"),
    "smoothness": ("--steps 2 --patients 1", None),
    "speed": ("SHARED out", None),
    "surroundings": (f"cache {ONE_SCAN}", r"healthy: "),
}


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small") / "simulated"
    for command in (
        f"simulate -o {folder} --seed 11 --voxel 0.3 --field 40 --around 35",
        f"segment {folder}/scan.nii.gz -o {folder}/result --teeth 34,35",
        f"draw -o {folder}/samples --network locator --patients 1",
    ):
        subprocess.run([sys.executable, "-m", "pulpseg", *command.split()], check=True)
    return folder


@pytest.fixture
def scratch():
    """For what a stopped benchmark leaves behind. Chromium cannot start in a path as long as pytest's."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield folder


def stop(process):
    with suppress(psutil.NoSuchProcess):
        for started in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                started.kill()


def test_no_benchmark_is_left_out():
    assert {path.stem for path in FOLDER.glob("*.py")} == {*STARTS, *HELPERS}


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.py")))
def test_a_benchmark_loads_and_says_what_it_is_for(monkeypatch, name):
    monkeypatch.syspath_prepend(FOLDER)
    assert runpy.run_path(str(FOLDER / f"{name}.py"))["__doc__"]


@pytest.mark.parametrize("name", STARTS)
def test_a_benchmark_starts(request, tmp_path, scratch, name):
    arguments, expected = STARTS[name]
    if "SHARED" in arguments and not (SHARED / "data").is_dir():
        pytest.skip("the real scans are not beside the checkout")
    small = request.getfixturevalue("small") if "SMALL" in arguments else ""
    words = [word.replace("SHARED", str(SHARED)).replace("SMALL", str(small)) for word in arguments.split()]
    environment = os.environ | {"PYTHONUNBUFFERED": "1", "TMPDIR": scratch}
    command = [sys.executable, FOLDER / f"{name}.py", *words]
    with psutil.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if expected:
                assert any(re.search(expected, line) for line in process.stdout)
                if name in QUICK:
                    process.communicate()
                    assert process.returncode == 0
            else:
                with suppress(psutil.TimeoutExpired):
                    assert process.wait(STARTED_S) == 0
        finally:
            stop(process)
