"""Start each benchmark on its smallest input, and stop it once it has given a first figure: `make benchmarks`."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

FOLDER = Path(__file__).parent
SHARED = FOLDER.parents[1] / "shared"
HELPERS = ("canal_truth", "frozen", "pasted_crowns", "test_benchmarks")  # which the others import
ONE_SCAN = "--part validation --count 1"
# Its arguments, and a line that it must reach.
STARTS = {
    "accuracy": (f"cache retreatment --voxel 0.3 {ONE_SCAN}", r"\| MB2 counted \|"),
    "annotate": ("SHARED out", r"\d+ extracted teeth"),
    "app": ("SMALL/scan.nii.gz 35", r"New figures"),
    "arch": ("SHARED", r"\| contact \|"),
    "canal_confidence": ("cache --patients 1", r"BIAS = -?\d"),
    "canals": ("--count 2", r"\| .*\d"),
    "carved_lesions": ("SHARED/data/scans --apices 2", r"\d"),
    "commands": ("SHARED out convert --runs 1", r"\| convert \| \d"),
    "duan_tables": ("--steps 1 --folds 2 --processes 1", r"folds, 1 steps"),
    "editing": ("SMALL/result SMALL/scan.nii.gz 35", r"\| Open, with them exported \| \d"),
    "fillings": ("scans 1", r"\| Filled canals that are traced \|"),
    "fine_tuning": ("out", r"Shipped:"),
    "gou": ("SHARED cache speed", r"\| slices segment \| \d"),
    "gou_unet": ("SMALL/samples out", r"[1-9]\d* slices"),
    "hard_cases": ("SHARED out mouths", r"found"),
    "intervals": ("2", r"mean lengths:"),
    "large": ("out", r"\| 500 \| \d"),
    "posed_fields": (f"cache {ONE_SCAN}", r"Upright: \{'fields': 1"),
    "real_scans": ("SHARED out", r"\| \w+ \| \d"),
    "real_surroundings": ("SHARED out", r"\d"),
    "sharpness": ("SHARED", r" mm \| \d"),
    "smoothness": ("--steps 2 --patients 1", r"\| 0.0 \| \d"),
    "speed": ("SHARED out", r"Baseline: \d"),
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


def test_no_benchmark_is_left_out():
    assert {path.stem for path in FOLDER.glob("*.py")} == {*STARTS, *HELPERS}


@pytest.mark.parametrize("name", STARTS)
def test_a_benchmark_gives_a_first_figure(request, tmp_path, name):
    arguments, expected = STARTS[name]
    if "SHARED" in arguments and not (SHARED / "data").is_dir():
        pytest.skip("the real scans are not beside the checkout")
    small = request.getfixturevalue("small") if "SMALL" in arguments else ""
    words = [word.replace("SHARED", str(SHARED)).replace("SMALL", str(small)) for word in arguments.split()]
    environment = os.environ | {"PYTHONUNBUFFERED": "1", "TMPDIR": str(tmp_path)}
    command = [sys.executable, FOLDER / f"{name}.py", *words]
    with psutil.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any(re.search(expected, line) for line in process.stdout)
        finally:
            with suppress(psutil.NoSuchProcess):
                for started in (*process.children(recursive=True), process):
                    started.kill()
