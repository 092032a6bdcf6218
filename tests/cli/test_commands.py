import json

import numpy as np
import pytest

from pulpseg.cli import main
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.io.read import read_scan
from pulpseg.learn.simulate.fields import noise
from pulpseg.learn.simulate.scan import simulate


def run(*arguments):
    return main([str(argument) for argument in arguments])


def test_info_gives_the_geometry_and_options_override_it(small_field, capsys):
    assert run("info", small_field[1]) == 0
    assert "0.3 x 0.3 x 0.3 mm" in capsys.readouterr().out
    assert run("info", small_field[1], "--spacing", 0.25, "--orientation", "RPI") == 0
    out = capsys.readouterr().out
    assert "0.25 x 0.25 x 0.25 mm" in out
    assert "RPI" in out


def test_convert_keeps_the_voxels_and_replaces_nothing_unasked(small_field, tmp_path):
    target = tmp_path / "scan.nrrd"
    assert run("convert", small_field[1], target) == 0
    np.testing.assert_array_equal(read_scan(target).volume.voxels, small_field[0].scan.voxels)
    assert run("convert", small_field[1], target) == 2
    assert run("convert", small_field[1], target, "--overwrite") == 0
    assert run("convert", small_field[1], tmp_path / "scan.txt") == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--teeth", "19"], "FDI"),
        (["--spacing", "0"], "--spacing"),
        (["--orientation", "LLS"], "--orientation"),
        (["--model", "nowhere"], "not a model folder"),
        (["--series", "2"], "no series 2"),
        (["--nonsense"], "nonsense"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(small_field, tmp_path, capsys, options, message):
    assert run("segment", small_field[1], "-o", tmp_path / "out", *options) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_file_name_is_printed_as_text(tmp_path, capsys):
    assert run("info", tmp_path / "[red]a:smile:[bold]") == 2
    assert "[red]a:smile:[bold] does not exist" in capsys.readouterr().err


@pytest.mark.parametrize("content", ["flat", "noise", "blobs", "ball"])
def test_a_scan_with_no_teeth_exits_3(tmp_path, capsys, content):
    grid, rng = Grid.centred((0, 0, 0), 110, 0.4), np.random.default_rng(0)
    radius = np.sqrt(sum(grid.coordinate(axis) ** 2 for axis in np.eye(3)))
    grain = noise(rng, grid, 0.3)
    grey = {"flat": 0 * grain, "noise": grain, "blobs": noise(rng, grid, 3), "ball": (radius < 12) + 0.03 * grain}
    write_image(Volume((1000 * grey[content]).astype(np.int16), grid), tmp_path / "scan.nii")
    assert run("segment", tmp_path / "scan.nii", "-o", tmp_path / "out") == 3
    assert "No tooth was found" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_panorama_writes_a_picture_and_replaces_nothing_unasked(small_field, tmp_path):
    assert run("panorama", small_field[1], "-o", tmp_path / "view.png") == 0
    assert (tmp_path / "view.png").read_bytes().startswith(b"\x89PNG")
    assert run("panorama", small_field[1], "-o", tmp_path / "view.png") == 2
    assert run("panorama", small_field[1], "-o", tmp_path / "view.jpg") == 2


@pytest.mark.parametrize("command", [["panorama"], ["segment", "--method", "panorama"]])
def test_with_no_arch_the_message_points_to_the_other_method(tmp_path, capsys, command):
    write_image(simulate(3, 0.3, extracted=True).scan, tmp_path / "tooth.nii")
    assert run(*command, tmp_path / "tooth.nii", "-o", tmp_path / "out.png") == 2
    assert "--method volume" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["tooth.nii"]


def test_simulate_writes_a_scan_with_its_truth(tmp_path):
    assert run("simulate", "-o", tmp_path, "--extracted", "--voxel", 0.3, "--seed", 4) == 0
    (tooth,) = json.loads((tmp_path / "truth.json").read_text())["teeth"]
    assert tooth["canals"][0].keys() == {"name", "root", "centreline_lps_mm", "radii_mm", "filled"}
    assert (
        read_scan(tmp_path / "truth.nii.gz").volume.grid.shape == read_scan(tmp_path / "scan.nii.gz").volume.grid.shape
    )
    assert run("simulate", "-o", tmp_path, "--extracted") == 2


def test_the_demo_scores_itself(tmp_path, capsys):
    assert run("demo", "-o", tmp_path) == 0
    (line,) = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Tooth Dice")]
    assert float(line.split()[-1]) > 0.9
    assert len(json.loads((tmp_path / "teeth.json").read_text())["teeth"]) > 15
