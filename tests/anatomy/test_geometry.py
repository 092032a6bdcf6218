import re

import numpy as np
import pytest

import pulpseg
from pulpseg import Flag
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.scan import Scan
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scan import simulate


@pytest.fixture(scope="module")
def field():
    return simulate(11, 0.4, {Feature.OPEN_BITE}, field_mm=56, around=34).scan


def headed(scan, diagonal):
    return Scan(Volume(scan.voxels, scan.grid.moved(np.diag([*diagonal, 1]))), "test")


@pytest.mark.parametrize(
    ("diagonal", "message"),
    [
        ((-1, 1, -1), "upside down. --orientation LPS fits if the volume was turned"),
        ((1, 1, -1), "upside down.*--orientation LPS if it was mirrored.*differ in left and right.*filling"),
        ((1, -1, 1), "back to front.*--orientation LPS if it was mirrored"),
    ],
)
def test_a_turned_patient_is_refused_with_the_orientation_that_fits(field, diagonal, message):
    with pytest.raises(pulpseg.InputError, match=message):
        pulpseg.segment(headed(field, diagonal))


@pytest.mark.parametrize("scale", [0.5, 2.5])
def test_an_impossible_size_is_refused_with_the_spacing_that_fits(field, scale):
    with pytest.raises(pulpseg.InputError, match="impossibly") as refusal:
        pulpseg.segment(headed(field, [scale] * 3))
    assert float(re.search(r"--spacing ([\d.]+)", str(refusal.value))[1]) == pytest.approx(0.4, rel=0.17)


@pytest.mark.parametrize("factors", [(3, 1, 1), (3, 3, 3)])
def test_a_coarse_scan_with_a_right_header_is_never_told_to_overrule_it(field, factors):
    grid = field.grid.binned(factors)
    with pytest.raises(pulpseg.InputError, match="too coarse") as refusal:
        pulpseg.segment(Scan(Volume(field.resample(grid), grid), "test"))
    assert "--" not in str(refusal.value)


def test_the_user_may_overrule_it(field):
    assert pulpseg.segment(headed(field, (1, 1, -1)), teeth=[24], trust_geometry=True).teeth[0].centre_mm[2] > 0


def test_twenty_extracted_teeth_in_a_holder_are_twenty_with_no_numbers():
    cells = []
    for seed in range(5):
        tooth = simulate(seed, 0.3, extracted=True)
        grey, inside = tooth.scan.voxels.astype(np.float32), tooth.labels.voxels > 0
        grey = (grey - np.percentile(grey, 20)) / (np.median(grey[inside]) - np.percentile(grey, 20))
        middle = tooth.scan.grid.corners_mm.mean(axis=0)
        cells.append(Volume(grey, tooth.scan.grid).resample(Grid.centred(middle, (104, 72, 72), 0.3)))
    rows = [np.concatenate([np.rot90(cell, row, (1, 2)) for cell in cells], axis=2) for row in range(4)]
    voxels = (1000 * np.concatenate(rows, axis=1)).astype(np.int16)
    result = pulpseg.segment(Scan(Volume(voxels, Grid(voxels.shape, affine_from(0.3 * np.eye(3)[::-1], 0))), "test"))
    assert [tooth.label for tooth in result.teeth] == [*range(91, 100), *range(201, 212)]
    assert all(Flag.EXTRACTED in tooth.flags and tooth.number is None for tooth in result.teeth)
    assert result.labels.voxels.max() == 311


@pytest.mark.parametrize("around", [15, 44])
def test_one_jaw_upside_down_is_refused(around):
    scan = simulate(11, 0.4, {Feature.OPEN_BITE}, field_mm=40, around=around, turn_deg=(0, 180, 0)).scan
    with pytest.raises(pulpseg.InputError, match="upside down"):
        pulpseg.segment(Scan(scan, "test"))


def test_too_few_teeth_to_refuse_an_upside_down_jaw_get_no_sure_number():
    scan = simulate(11, 0.4, {Feature.OPEN_BITE}, field_mm=34, around=44, turn_deg=(0, 180, 0)).scan
    result = pulpseg.segment(Scan(scan, "test"))
    assert any("may be upside down" in notice for notice in result.notices)
    assert all(tooth.number is None or Flag.NUMBER_DOUBTFUL in tooth.flags for tooth in result.teeth)
