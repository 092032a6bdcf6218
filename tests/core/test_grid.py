import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import Grid, affine_from, long_frame
from pulpseg.core.volume import LabelMap, Volume


def ramp(grid):
    return Volume(grid.coordinate(np.array([1.0, -2.0, 0.5])), grid)


def test_a_grid_covers_just_those_voxels_of_another_that_it_contains():
    grid = Grid.centred((0, 0, 0), (9, 12, 7), 1.0)
    other = Grid.centred((2, -3, 1), (15, 11, 13), 0.7, Rotation.from_rotvec([0.3, 0.5, -0.2]).as_matrix())
    contained = grid.contains(other.to_mm(np.moveaxis(np.indices(other.shape), 0, -1)))
    assert 0.1 < contained.mean() < 0.9
    np.testing.assert_array_equal(grid.covers(other), contained)


def test_a_centred_grid_grows_left_back_and_up():
    grid = Grid.centred((10, 20, 30), (3, 5, 7), 2.0)
    assert grid.to_mm([1, 2, 3]).tolist() == [10, 20, 30]
    assert grid.to_mm([2, 2, 4]).tolist() == [12, 20, 32]


@pytest.mark.parametrize(
    ("shape", "affine"), [((0, 2, 2), np.eye(4)), ((2, 2), np.eye(4)), ((2, 2, 2), np.zeros((4, 4)))]
)
def test_an_impossible_grid_is_refused(shape, affine):
    with pytest.raises(ValueError, match="expected"):
        Grid(shape, affine)


@pytest.mark.parametrize("seed", range(5))
def test_resampling_is_exact_for_a_ramp_on_sheared_and_mirrored_grids(seed):
    rng = np.random.default_rng(seed)
    linear = Rotation.random(rng=rng).as_matrix() * rng.choice([-1, 1], 3) + rng.normal(0, 0.08, (3, 3))
    source = Grid((30, 32, 34), affine_from(linear, rng.normal(0, 9, 3)))
    target = Grid.centred(source.corners_mm.mean(axis=0), (6, 7, 8), 0.7, Rotation.random(rng=rng).as_matrix())
    np.testing.assert_allclose(ramp(source).resample(target), ramp(target).voxels, atol=1e-3)


def test_cropping_padding_and_binning_keep_voxels_in_place():
    volume = ramp(Grid.centred((1, 2, 3), (9, 10, 11), 0.25))
    inner = (slice(2, -2),) * 3
    for part in (volume.binned(0.5), volume.crop((slice(1, 8, 2),) * 3), volume.padded(2).crop(inner)):
        np.testing.assert_allclose(part.voxels, ramp(part.grid).voxels, atol=1e-4)
    assert volume.binned(0.5).grid.shape == (4, 5, 5)


def test_labels_are_never_blended():
    grid = Grid.centred((0, 0, 0), 4, 1.0)
    labels = LabelMap(np.where(grid.coordinate(np.eye(3)[0]) > 0, 11, 48).astype(np.uint8), grid)
    assert set(np.unique(labels.resample(Grid.centred((0, 0, 0), 8, 0.3)))) == {11, 48}


def test_the_axis_of_a_squat_shape_follows_the_crown_and_not_its_width():
    points = np.mgrid[-6:6.1:0.5, -3:3.1:0.5, -5:5.1:0.5].reshape(3, -1).T
    frame = long_frame(points, np.array([0.0, 0.2, 0.98]))
    assert frame[2, 2] > 0.99
    assert np.linalg.det(frame) == pytest.approx(1)
