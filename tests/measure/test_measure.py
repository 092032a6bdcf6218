import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from pulpseg import Flag
from pulpseg.anatomy.ends import open_ends
from pulpseg.anatomy.flags import are_extracted, find_flags, is_too_long
from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Findings, Located, Numbered, Refined
from pulpseg.core.volume import Volume
from pulpseg.measure.size import measure_tooth

GRID = Grid.centred((0, 0, 0), (130, 70, 70), 0.2)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
TOOTH = (np.hypot(X, Y) < 3) & (abs(Z) < 10)
PULP = (np.hypot(X, Y) < 0.7) & (abs(Z) < 6)
BLANK = -0.8


def refined(grey, tooth=TOOTH, pulp=PULP, grid=GRID):
    return Refined(*(Volume(a.astype(np.float32), grid) for a in (tooth, pulp)), (), Volume(grey, grid))


def flags(where=False, value=0.0, tooth=TOOTH, pulp=PULP):
    grey = np.where(where, value, tooth & ~pulp).astype(np.float32)
    grey[np.hypot(X, Y) > 6.9] = BLANK
    return [*find_flags(Volume(grey, GRID), Levels(0, 1), float(grey.max()), refined(grey, tooth, pulp), False).flags]


def test_a_tilted_cylinder_has_its_exact_length_and_volumes():
    grid = Grid.centred((0, 0, 0), GRID.shape, 0.2, Rotation.from_euler("x", 40, degrees=True).as_matrix())
    tooth = measure_tooth(36, Numbered(36), refined(np.zeros(grid.shape), grid=grid), Findings())
    assert tooth.length_mm == pytest.approx(20, abs=0.05)
    assert tooth.volume_mm3 == pytest.approx(np.pi * 9 * 20, rel=0.02)
    assert tooth.pulp_volume_mm3 == pytest.approx(np.pi * 0.49 * 12, rel=0.2)


def test_a_cut_tooth_gives_reasons_and_no_numbers():
    tooth = measure_tooth(36, Numbered(36), refined(np.zeros(GRID.shape)), Findings((Flag.CUT_BY_FIELD,)))
    assert tooth.length_mm is tooth.volume_mm3 is tooth.pulp_volume_mm3 is None
    assert tooth.not_measured["length_mm"] == "cut_by_field"


def test_a_sound_tooth_has_no_flag_even_beside_air_as_dark_as_the_blank():
    assert flags() == []
    assert flags((Z > 10) & (Z < 12) & (np.hypot(X, Y) < 4), BLANK) == []


def test_each_flag_has_its_cause():
    assert flags(PULP, 3.5) == flags(PULP, 1.3) == [Flag.ROOT_FILLED]
    assert flags(TOOTH & (Z > 7), 5) == [Flag.METAL]
    assert flags(pulp=PULP & False) == [Flag.NO_PULP_SEEN]
    assert flags(tooth=(np.hypot(X, Y) < 3) & (Z < 10)) == [Flag.CUT_BY_FIELD]
    assert flags(tooth=(np.hypot(X - 5, Y) < 3) & (abs(Z) < 10) & (np.hypot(X, Y) <= 6.9)) == [Flag.CUT_BY_FIELD]


def test_a_length_is_withheld_only_if_both_the_type_and_the_twin_speak_against_it():
    def rod(length_mm):
        grid = Grid.centred((0, 0, 0), (round(length_mm / 0.5) + 1, 8, 8), 0.5)
        return Located(Volume(np.ones(grid.shape, bool), grid), np.eye(3)[2], 1.0, np.eye(9)[0], False)

    lengths = {14: 27, 24: 21, 15: 27, 25: 26, 11: 23, 21: 12, 16: 27}
    located = {number: rod(length) for number, length in lengths.items()}
    assert {number for number, tooth in located.items() if is_too_long(number, tooth.points_mm, located)} == {14}
    assert is_too_long(24, rod(32).points_mm, located)  # the refiner ran on where the locator stopped
    tooth = measure_tooth(14, Numbered(14), refined(np.zeros(GRID.shape)), Findings((Flag.LENGTH_DOUBTFUL,)))
    assert (tooth.length_mm, tooth.not_measured) == (None, {"length_mm": "length_doubtful"})


@pytest.mark.parametrize(
    ("count", "around", "extracted"), [(1, 0.55, True), (1, 0.9, False), (4, 0.55, False), (4, 0.25, True)]
)
def test_a_row_of_teeth_in_dim_bone_is_not_taken_for_extracted(count, around, extracted):
    grid = Grid.centred((0, 0, 0), (40, 40, 100), 0.4)
    masks = [
        Volume(np.ones((20, 10, 10), bool), Grid.centred((8 * i - 12, 0, 0), (20, 10, 10), 0.4)) for i in range(count)
    ]
    teeth = [Located(mask, np.eye(3)[2], 0.0, np.eye(9)[0], False) for mask in masks]
    assert are_extracted(Volume(np.full(grid.shape, around, np.float32), grid), Levels(0, 1), teeth) == extracted


def test_a_solid_crown_is_metal_however_low_the_scan_saturates_and_a_cap_of_enamel_is_not():
    block, cap = TOOTH & (Z > 4), TOOTH & (Z > 4) & ((np.hypot(X, Y) > 1.6) | (Z > 8))
    assert flags(block & ~PULP, 2.6) == flags(block & ~PULP, 1.5) == [Flag.METAL]
    assert flags(cap, 1.5) == []


@pytest.mark.parametrize(
    ("haze", "in_doubt"),
    [
        ((Z < -10) & (Z > -12.5) & (np.hypot(X, Y) < 1), True),
        ((Z > 10) & (Z < 12.5) & (np.hypot(X, Y) < 2), True),
        ((Z < -10) & (Z > -10.8) & (np.hypot(X, Y) < 1), False),  # no more than a blurred edge
        ((abs(Z) < 1) & (abs(Y) < 1) & (X > 3) & (X < 6), False),  # beside the root
        ((Z < -11.5) & (np.hypot(X, Y) < 1), False),  # apart from it
    ],
)
def test_a_length_is_in_doubt_if_the_tooth_may_go_on_past_either_end(haze, in_doubt):
    assert any(open_ends(Volume(np.where(TOOTH, 1, 0.4 * haze), GRID))) == in_doubt
