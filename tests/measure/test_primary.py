"""Primary teeth, built from rods. Each stands upright on the left of the lower jaw, where mesial is about -y."""

import csv
import re

import numpy as np
import pytest

import pulpseg
from pulpseg import Flag
from pulpseg.core.grid import Grid
from pulpseg.core.volume import LabelMap
from pulpseg.io.labels import read_labels
from pulpseg.measure.names import arch_directions

GRID = Grid.centred((0, 0, 0), (130, 60, 60), 0.25)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


def rod(radius, low, high, y=0.0):
    return (np.hypot(X, Y - y) < radius) & (low < Z) & (high > Z)


def molar(label, apex_z=-2):
    """Its crown's top is at 13 mm, with a cusp at each end."""
    crown = rod(4.2, 6, 13) & (13 - 0.5 * np.hypot(X - 1.5, abs(Y) - 2.3) > Z)
    tooth = crown | rod(1.5, apex_z, 7, -2.4) | rod(1.5, apex_z, 7, 2.4)
    pulp = (np.hypot(X / 1.5, Y / 2.8) < 1) & (Z > 7.2) & (Z < 9.5) | rod(0.4, -9, 8, -2.4) | rod(0.4, -9, 8, 2.4)
    return np.uint8(tooth * (label + 100 * pulp))


def test_a_primary_molar_is_named_as_a_molar_and_stands_over_its_successor(tmp_path):
    successor = np.uint8(rod(3, -15, -3) * (35 + 100 * rod(0.8, -16, -7)))
    result = pulpseg.measure_labels(LabelMap(molar(75) + successor, GRID), notation="universal")
    premolar, primary = result.teeth
    assert (primary.name, primary.flags) == ("lower left primary second molar", (Flag.PRIMARY,))
    assert Flag.PRIMARY not in premolar.flags
    assert primary.ahmed == "^2 75 M^1 D^1"
    assert [canal.reference_cusp for canal in primary.canals] == ["MB", "DB"]
    assert primary.chamber.flags == ()

    result.save(tmp_path)
    rows = csv.DictReader((tmp_path / "teeth.csv").read_text(encoding="utf-8").splitlines())
    assert [(row["number"], row["display"]) for row in rows] == [("35", "#20"), ("75", "#K")]
    assert set(np.unique(read_labels(tmp_path / "segmentation.seg.nrrd")[0].voxels)) == {0, 35, 135, 75, 175}
    chart = (tmp_path / "report.html").read_text(encoding="utf-8").split('<nav class="chart"')[1].split("</nav>")[0]
    upper, upper_primary, lower_primary, lower = (re.findall(r"<span>#(\w+)", row) for row in chart.split("<div")[1:])
    assert "".join(upper_primary + lower_primary) == "ABCDEFGHIJ" + "TSRQPONMLK"
    assert (upper[0], lower[0]) == ("1", "32")


def test_resorbed_roots_are_not_an_unusual_length():
    (tooth,) = pulpseg.measure_labels(LabelMap(molar(75, apex_z=3), GRID)).teeth
    assert [canal.working_length_mm for canal in tooth.canals] == pytest.approx([9.5, 9.5], abs=0.6)
    assert not any("unusual_length" in canal.flags for canal in tooth.canals)


def test_the_flag_follows_the_number(tmp_path):
    pulpseg.measure_labels(LabelMap(molar(36), GRID)).save(tmp_path / "permanent")
    result = pulpseg.measure_labels(tmp_path / "permanent" / "labels.nii.gz", renumber={36: 75})
    assert result.teeth[0].flags == (Flag.PRIMARY,)
    result.save(tmp_path / "primary")
    assert pulpseg.measure_labels(tmp_path / "primary" / "labels.nii.gz", bur=0.8).teeth[0].flags == (Flag.PRIMARY,)
    assert pulpseg.measure_labels(tmp_path / "primary" / "labels.nii.gz", renumber={75: 36}).teeth[0].flags == ()


def test_neighbours_of_both_dentitions_give_the_arch():
    centres = {74: np.array([20.0, -8, 0]), 75: np.array([20.0, 0, 0]), 36: np.array([20.0, 10, 0])}
    for number in centres:
        mesial, buccal = arch_directions(number, np.array([0, 0, 1.0]), centres)
        np.testing.assert_allclose([mesial, buccal], [[0, -1, 0], [1, 0, 0]], atol=1e-9)
