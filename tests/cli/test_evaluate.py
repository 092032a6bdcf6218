import csv
import json

import numpy as np
import pytest

from pulpseg.cli import main
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image

GRID = Grid.centred((3, -20, 7), (14, 12, 50), 0.3)


def teeth(*labels, slices=10, pulp=True):
    """Blocks in a row, each with a pulp down its middle; 0 leaves a gap."""
    voxels = np.zeros(GRID.shape, np.uint8)
    for i, label in enumerate(labels):
        voxels[2 : 2 + slices, 2:10, 10 * i + 1 : 10 * i + 9] = label
        voxels[3:9, 5:7, 10 * i + 4 : 10 * i + 6] = label + 100 * bool(label and pulp)
    return Volume(voxels, GRID)


def put(volume, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_image(volume, path)
    return path


def run(*arguments):
    return main(["evaluate", *map(str, arguments)])


def scored(tmp_path, prediction, reference):
    assert run(prediction, reference, "-o", tmp_path / "out", "--overwrite") == 0
    return json.loads((tmp_path / "out" / "scores.json").read_text())


@pytest.fixture
def reference(tmp_path):
    return put(teeth(11, 12, 13, 14), tmp_path / "simulated" / "truth.nii.gz")


@pytest.fixture
def prediction(tmp_path):
    return put(teeth(11, 13, 0, 14, 91, slices=8), tmp_path / "result" / "labels.nii.gz")


def test_scores_match_a_count_by_hand(tmp_path, prediction, reference, capsys):
    scores = scored(tmp_path, prediction.parent, reference.parent)
    counts = {"teeth": 4, "found": 3, "missed": 1, "extra": 1, "numbered": 2}
    assert scores["detection"] == counts | {"recall": 0.75, "precision": 0.75, "f1": 0.75, "numbering_accuracy": 2 / 3}
    assert (scores["tooth"]["dice"]["mean"], scores["tooth"]["rvd"]["mean"]) == pytest.approx((16 / 18, -0.2))
    assert scores["tooth"]["hd95_mm"]["mean"] == pytest.approx(0.6)
    assert (scores["pulp"]["dice"]["mean"], scores["pulp"]["sa_mm2"]["mean"]) == pytest.approx((1, 24 * 0.09))
    pairs = [(row["reference_label"], row["label"]) for row in scores["teeth"]]
    assert pairs == [(11, 11), (12, 13), (14, 14), (13, None), (None, 91)]
    assert "Found 3 of 4 teeth, and 1 extra" in capsys.readouterr().out
    assert run(prediction, reference, "-o", tmp_path / "out") == 2


def test_a_reference_saved_another_way_scores_the_same(tmp_path, prediction, reference):
    clean = teeth(11, 12, 13, 14)
    cropped = clean.crop((slice(2, 12), slice(2, 10), slice(38, 0, -1)))
    voxels = cropped.voxels.transpose(2, 0, 1).astype(np.float32)
    other = put(Volume(voxels, Grid(voxels.shape, cropped.grid.affine[:, [2, 0, 1, 3]])), tmp_path / "truth.nrrd")
    expected, found = (scored(tmp_path, prediction, path) for path in (reference, other))
    assert found["detection"] == expected["detection"]
    for part in ("tooth", "pulp"):
        assert found[part] == {name: pytest.approx(row, rel=1e-3, abs=1e-5) for name, row in expected[part].items()}


def test_a_reference_with_jaws_and_no_pulp_scores_the_teeth_alone(tmp_path, prediction):
    scores = scored(tmp_path, prediction, put(teeth(11, 12, 2, 14, pulp=False), tmp_path / "toothfairy.mha"))
    assert (scores["detection"]["recall"], scores["pulp"]) == (1, {})
    assert [("[2]" in notice, "no pulp" in notice) for notice in scores["notices"]] == [(True, False), (False, True)]


def test_folders_are_paired_by_name_and_a_missing_prediction_counts(tmp_path):
    for name in ("=1+1", "Zoë", "failed"):
        put(teeth(11, 12), tmp_path / "references" / f"{name}.nii.gz")
    for name in ("=1+1", "Zoë", "unlabelled"):
        put(teeth(11, 12), tmp_path / "results" / name / "labels.nii.gz")
    (tmp_path / "references" / "._Zoë.nii.gz").write_bytes(b"left by macOS")
    scores = scored(tmp_path, tmp_path / "results", tmp_path / "references")
    assert (scores["detection"]["found"], scores["detection"]["missed"]) == (4, 2)
    assert [notice.split()[0] for notice in scores["notices"]] == ["failed", "unlabelled"]
    with (tmp_path / "out" / "scores.csv").open(encoding="utf-8-sig") as file:
        assert {row["case"] for row in csv.DictReader(file)} == {"'=1+1", "Zoë", "failed"}


@pytest.mark.parametrize(
    ("volume", "message"),
    [
        (Volume(teeth(11).voxels, GRID.moved(affine_from(np.eye(3), 0.1))), "do not coincide"),
        (Volume(teeth(11).voxels, GRID.moved(affine_from(np.eye(3), 90))), "do not coincide"),
        (Volume(teeth(11).voxels, GRID.moved(affine_from(1.01 * np.eye(3), 0))), "do not coincide"),
        (teeth(255, pulp=False), "values 255"),
        (teeth(1, pulp=False), "values 1"),
        (teeth(11, 19), "values 19"),
        (Volume(teeth(11).voxels * np.float32(0.5), GRID), "values 5.5"),
    ],
)
def test_a_reference_that_cannot_be_compared_is_named(tmp_path, prediction, capsys, volume, message):
    assert run(prediction, put(volume, tmp_path / "odd.nii"), "-o", tmp_path / "out") == 2
    error = capsys.readouterr().err
    assert message in error
    assert "odd.nii" in error
    assert not (tmp_path / "out").exists()


def test_a_result_is_not_scored_against_itself(prediction, capsys):
    assert run(prediction.parent, prediction.parent) == 2
    assert "same file" in capsys.readouterr().err
