import numpy as np
import pytest

from pulpseg import NoTeethError
from pulpseg.anatomy.levels import estimate_levels
from pulpseg.core.volume import Volume


def test_levels_follow_the_scanners_scale(small_field):
    simulated, _ = small_field
    scan = simulated.scan
    levels, other = estimate_levels(scan), estimate_levels(Volume(scan.voxels * np.float32(0.05) - 30, scan.grid))
    assert other.soft == pytest.approx(levels.soft * 0.05 - 30, abs=0.1)
    assert other.dentine == pytest.approx(levels.dentine * 0.05 - 30, abs=0.1)
    assert 0.7 < np.median(levels.scaled(scan.voxels[simulated.labels.voxels == 35])) < 1.4


def test_a_flat_scan_has_no_teeth(small_field):
    scan = small_field[0].scan
    with pytest.raises(NoTeethError):
        estimate_levels(Volume(np.zeros_like(scan.voxels), scan.grid))
