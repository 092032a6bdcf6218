import numpy as np
import pytest

from pulpseg.core import resampling


@pytest.mark.parametrize("steps", [(0.45, 0.45, 0.45), (1.7, -2.1, 0.8), (-1, 1, 1)])
def test_grids_that_share_their_axes_get_what_any_others_would(monkeypatch, steps):
    voxels = np.random.default_rng(0).integers(-999, 999, (9, 11, 10), np.int16)
    matrix = np.diag([*steps, 1.0])
    matrix[:3, 3] = np.where(np.less(steps, 0), 11.27, -1.33)
    quick = resampling.resample(voxels, matrix, (24, 26, 25), 5000, False)
    monkeypatch.setattr(resampling, "SQUARE", -1)
    general = resampling.resample(voxels, matrix, (24, 26, 25), 5000, False)
    assert 0 < (general == 5000).mean() < 1
    np.testing.assert_allclose(quick, general, atol=1e-3)
