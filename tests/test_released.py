"""What was written for, or made with, version 0.1.0."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import pulpseg
from pulpseg.cli import app
from pulpseg.learn.evaluate.overlap import score

ROOT = Path(__file__).parents[1]
RELEASE = "1406603"


def released(path):
    shown = subprocess.run(["git", "show", f"{RELEASE}:{path}"], cwd=ROOT, capture_output=True, check=False)
    if shown.returncode:
        pytest.skip("the checkout lacks the release's commit")
    return shown.stdout


def examples_in(page):
    return re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["evaluation", "fine-tuning", "gou", "simulator", "studies", "training", "../README"])
def test_its_manuals_commands_are_understood(page):
    text = released(f"./docs/{page}.md").decode()
    code = "".join(text.split("```")[1::2])
    commands = re.findall(r"^pulpseg (.*)", code, re.MULTILINE)
    assert commands
    for command in commands:
        words = shlex.split(command, comments=True)
        function, *_ = app.parse_args(words, exit_on_error=False)
        assert function.__name__ in words[:2]


def test_its_python_example_runs_and_todays_corrects_that_result(small_field, tmp_path, monkeypatch, capsys):
    (segmenting,) = examples_in(released("docs/commands.md").decode())
    (correcting,) = examples_in((ROOT / "docs" / "case.md").read_text(encoding="utf-8"))
    shutil.copy(small_field[1], tmp_path)
    monkeypatch.chdir(tmp_path)
    exec(segmenting, {})
    assert capsys.readouterr().out.startswith("36 lower left first molar")
    exec(correcting, {})
    assert pulpseg.open("out").tooth(36).review.checked_by == "Dr Example"


def test_its_model_folder_segments_and_measures(small_field, tmp_path):
    for name in ("locator.json", "locator.onnx", "refiner.json", "refiner.onnx"):
        (tmp_path / name).write_bytes(released(f"src/pulpseg/models/{name}"))
    result = pulpseg.segment(small_field[1], teeth=[35], model=tmp_path)
    (match,) = score(result.labels.voxels, small_field[0].labels.voxels).matches
    assert (match.numbered, match.tooth_dice > 0.9, match.pulp_dice > 0.7) == (True, True, True)
    assert result.teeth[0].canals[0].working_length_mm == pytest.approx(result.teeth[0].length_mm, abs=1.5)
