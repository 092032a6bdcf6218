"""What `measure` keeps of an earlier result, and which scan it takes."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import rods
from records import assert_holds
from rods import FIRST_Y, GRID, SECOND_Y, Z, rod

import pulpseg
from pulpseg import Flag, InputError
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.tables import record_of
from pulpseg.io.scan import Scan

SCAN = Scan(rods.scan(metal=True), "test")
UPSIDE_DOWN = "The scan may be upside down."
DOUBTS = {Flag.NUMBER_DOUBTFUL, Flag.OUTLINE_DOUBTFUL, Flag.MIXED_DENTITION, Flag.METAL}


@pytest.fixture(scope="module")
def first():
    """As from `segment`. 34 has a doubtful length, and 35 every other doubt."""
    result = pulpseg.measure_labels(rods.labels(), SCAN)
    too_long, doubted = result.teeth
    assert doubted.flags == (Flag.METAL,)
    teeth = (
        replace(too_long, flags=(Flag.LENGTH_DOUBTFUL,)),
        replace(doubted, flags=tuple(DOUBTS), number_confidence=0.6),
    )
    provenance = result.provenance | {"method": "volume", "teeth_asked_for": [34, 35, 36]}
    return replace(result, teeth=teeth, provenance=provenance, notices=(UPSIDE_DOWN, "Asked for but not found: 36."))


@pytest.fixture(scope="module")
def earlier(first, tmp_path_factory):
    first.save(folder := tmp_path_factory.mktemp("earlier"))
    return folder


def edited(where, value=0):
    voxels = rods.labels().voxels
    voxels[where] = value
    return LabelMap(voxels, GRID)


ONE_VOXEL = tuple(np.argwhere((rods.labels().voxels == 35) & (Z > 15))[0])


@pytest.mark.parametrize("scan", [None, SCAN])
def test_erasing_a_voxel_answers_no_doubt_and_moves_no_canal(first, earlier, scan):
    result = pulpseg.measure_labels(edited(ONE_VOXEL), scan, earlier=earlier)
    before, after = first.teeth[1], result.teeth[1]
    assert result.provenance["unedited"] == [34]
    assert (set(after.flags), after.number_confidence) == (DOUBTS, 0.6)
    assert after.not_measured["chamber"] == "metal"
    assert after.volume_mm3 == pytest.approx(before.volume_mm3, abs=0.3)
    np.testing.assert_allclose(
        after.canals[0].centreline.points_lps_mm, before.canals[0].centreline.points_lps_mm, atol=0.01
    )


def test_only_a_number_answers_the_doubt_of_a_number(earlier):
    for renumber in ({35: 36}, {35: 35}):
        tooth = pulpseg.measure_labels(edited(ONE_VOXEL), earlier=earlier, renumber=renumber).teeth[1]
        assert set(tooth.flags) == DOUBTS - {Flag.NUMBER_DOUBTFUL}


@pytest.mark.parametrize(
    ("where", "value", "length_mm"),
    [
        (rod(4, 20.5, 22, FIRST_Y), 0, None),
        (rod(4, -1, 3, FIRST_Y), 0, pytest.approx(18, abs=0.4)),
        (rod(2, -3, 0.2, FIRST_Y), 34, pytest.approx(24, abs=0.4)),
    ],
)
def test_only_moving_the_apex_answers_the_doubt_of_a_length(earlier, where, value, length_mm):
    assert pulpseg.measure_labels(edited(where, value), earlier=earlier).teeth[0].length_mm == length_mm


def test_a_canal_that_is_drawn_in_is_measured(earlier):
    result = pulpseg.measure_labels(edited(rod(0.35, 0, 13, SECOND_Y, x=1.35), 135), earlier=earlier)
    assert len(result.teeth[1].canals) == 2


def test_notices_and_the_scans_identity_outlast_any_number_of_measurings(first, earlier, tmp_path):
    pulpseg.measure_labels(earlier / "labels.nii.gz").save(tmp_path)
    assert {*first.notices} <= {*pulpseg.measure_labels(tmp_path / "labels.nii.gz").notices}
    notices = pulpseg.measure_labels(tmp_path / "labels.nii.gz", renumber={35: 36}).notices
    assert [n for n in notices if n.startswith(("The scan", "Asked"))] == [UPSIDE_DOWN, "Asked for but not found: 35."]
    # The teeth are where they were, so only the recorded digest can tell.
    with pytest.raises(InputError, match="voxels differ"):
        pulpseg.measure_labels(tmp_path / "labels.nii.gz", Scan(rods.scan(), "test"))


def test_metal_is_found_once_the_scan_is_given(tmp_path):
    pulpseg.measure_labels(rods.labels()).save(tmp_path)
    assert "With no scan" in pulpseg.measure_labels(tmp_path / "labels.nii.gz").notices[0]
    result = pulpseg.measure_labels(tmp_path / "labels.nii.gz", SCAN)
    assert [tooth.flags for tooth in result.teeth] == [(), (Flag.METAL,)]
    assert (result.teeth[1].not_measured["chamber"], result.notices) == ("metal", ())


@pytest.mark.parametrize("voxels", [rods.scan(x=1.8).voxels, rods.scan().voxels[::-1]])
def test_another_patients_scan_is_refused_though_no_digest_is_recorded(voxels):
    with pytest.raises(InputError, match="not the labels' own scan"):
        pulpseg.measure_labels(rods.labels(), Scan(Volume(voxels, GRID), "test"))


def test_another_patients_labels_in_this_results_folder_are_refused(earlier):
    with pytest.raises(InputError, match="not the labels' own scan"):
        pulpseg.measure_labels(rods.labels(x=1.8), SCAN, earlier=earlier)


@pytest.mark.parametrize("scan", [None, SCAN])
def test_a_result_of_the_first_format_opens_as_it_was(tmp_path, scan):
    """format-1.zip is part of a study of `rods` that version 0.1.0 wrote, in which 91 is a primary tooth."""
    zipfile.ZipFile(Path(__file__).parents[1] / "format-1.zip").extractall(tmp_path)
    stored = json.loads((tmp_path / "scan" / "teeth.json").read_text())["teeth"]
    result = pulpseg.measure_labels(tmp_path / "scan" / "corrected.seg.nrrd", scan)
    assert_holds([record_of(tooth, "fdi") for tooth in result.teeth], stored)
    assert (result.teeth[1].label, Flag.PRIMARY in result.teeth[1].flags) == (91, True)
