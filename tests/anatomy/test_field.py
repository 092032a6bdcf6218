import numpy as np
import pytest

from pulpseg import Flag
from pulpseg.anatomy.flags import find_flags
from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume

GRID = Grid.centred((0, 0, 0), (150, 110, 110), 0.25)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
TOOTH = (np.hypot(X, Y) < 3) & (abs(Z) < 10)
BOX = (abs(X) < 6) & (abs(Y) < 6) & (abs(Z) < 13)
CYLINDER = (np.hypot(X, Y) < 6) & (abs(Z) < 13)
NOISE = np.random.default_rng(0).normal(0, 30, GRID.shape)
AIR, DENTINE = -1000, 1400


def scan_of(shown):
    return Volume(np.where(shown, TOOTH * DENTINE + NOISE, AIR).astype(np.float32), GRID)


@pytest.mark.parametrize("shown", [BOX, CYLINDER])
def test_padding_round_a_tight_field_is_not_taken_for_soft_tissue(shown):
    levels = estimate_levels(scan_of(shown))
    assert (levels.soft, levels.dentine) == pytest.approx((0, DENTINE), abs=30)


def test_blank_air_round_an_extracted_tooth_is_still_its_background():
    cone = (np.hypot(X, Y) < 1 + (Z + 10) / 6) & (abs(Z) < 10)
    assert estimate_levels(Volume(np.where(cone, DENTINE + NOISE, AIR), GRID)).soft == AIR


@pytest.mark.parametrize(
    ("shown", "cut"),
    [
        (
            BOX & (TOOTH | (Z < 5) | ((abs(X) > 4) & (abs(Y) > 4))),
            False,
        ),  # a bared crown, in air that meets the padding
        (BOX & (Z < 8), True),
        ((BOX & (Z < 8)) | ((X > 9) & (Y > 9) & (Z > 14) & (Z < 17)), True),  # a mark in the padding
    ],
)
def test_only_the_fields_own_edge_cuts_a_tooth(shown, cut):
    scan, levels = scan_of(shown), Levels(0, DENTINE)
    tooth = Volume((TOOTH & shown).astype(np.float32), GRID)
    refined = Refined(tooth, Volume(0 * tooth.voxels, GRID), (), Volume(levels.scaled(scan.voxels), GRID))
    assert (Flag.CUT_BY_FIELD in find_flags(scan, levels, DENTINE, refined, False).flags) == cut
