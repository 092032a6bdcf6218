import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial.transform import Rotation

from pulpseg.core import resampling
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume

VOXELS = np.random.default_rng(0).integers(0, 200, (9, 11, 10))
MATRICES = [
    affine_from(Rotation.random(random_state=0).as_matrix() * [0.7, -0.9, 1.1], (3, 2, 4)),
    affine_from(0.5 * np.eye(3), -1),  # lands on the very edges, and midway between voxels
    affine_from(np.diag([1.7, -2.1, 0.8]), (-1.33, 11.27, -1.33)),
]


@pytest.mark.parametrize("nearest", [False, True])
@pytest.mark.parametrize("voxels", [VOXELS.astype(np.uint8), VOXELS.astype(np.int16)[::-1, 2:3], VOXELS.T > 99])
def test_a_grid_is_resampled_as_by_scipy(voxels, nearest):
    shape = (18, 19, 20)
    for matrix in MATRICES[:2] if voxels.shape[1] == 1 else MATRICES:
        expected = ndimage.affine_transform(voxels * 1.0, matrix, 0, shape, order=0 if nearest else 1, mode="nearest")
        covered = Grid(voxels.shape, np.eye(4)).covers(Grid(shape, matrix))
        assert 0 < covered.mean() < 1
        found = resampling.resample(voxels, matrix, shape, -5, nearest)
        np.testing.assert_allclose(found, np.where(covered, expected, -5), atol=1e-4)


def test_points_are_sampled_as_by_scipy():
    points = np.vstack([np.random.default_rng(1).uniform(-1, 11, (300, 3)), [0, 0, 0], [8, 10, 9], [np.nan, 1, 1]])
    expected = ndimage.map_coordinates(VOXELS * 1.0, np.nan_to_num(points, nan=-9).T, order=1, cval=-5)
    np.testing.assert_allclose(resampling.sample(VOXELS.astype(np.int16), np.eye(4), points, -5), expected, atol=1e-4)


def test_binning_takes_the_mean_of_whole_blocks():
    binned = Volume(VOXELS.astype(np.int16), Grid(VOXELS.shape, np.diag([1, 0.5, 0.3, 1]))).binned(1)
    np.testing.assert_allclose(binned.voxels, VOXELS[:, :10, :9].reshape(9, 5, 2, 3, 3).mean(axis=(2, 4)), rtol=1e-6)
