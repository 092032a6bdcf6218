import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core import blur, masks
from pulpseg.core.nearest import nearest_of


def blobs(seed, shape=(9, 14, 11)):
    return ndimage.gaussian_filter(np.random.default_rng(seed).standard_normal(shape), 1)


@pytest.mark.parametrize("size", [1, 3, 5, 9, 31, (1, 7, 3), (15, 1, 1)])
def test_box_filters_are_those_of_scipy(size):
    for values in (blobs(0), blobs(1) > 0.25):
        np.testing.assert_array_equal(masks.highest(values, size), ndimage.maximum_filter(values, size))
        np.testing.assert_array_equal(masks.lowest(values, size), ndimage.minimum_filter(values, size))


@pytest.mark.parametrize("shape", [(9, 14, 11), (12, 13), (1, 5, 5)])
def test_erosion_and_dilation_are_those_of_scipy(shape):
    mask = blobs(2, shape) > -0.05
    np.testing.assert_array_equal(masks.eroded(mask), ndimage.binary_erosion(mask))
    np.testing.assert_array_equal(masks.dilated(mask), ndimage.binary_dilation(mask))


@pytest.mark.parametrize("reach", [2, 5, 11, 12, 20])
def test_a_distance_is_exact_within_its_reach(reach):
    mask = blobs(3, (30, 26, 28)) > 0.45
    exact = ndimage.distance_transform_edt(~mask)
    assert exact.max() > 11
    np.testing.assert_allclose(masks.distance_to(mask, reach), np.minimum(exact, reach), rtol=1e-6)


@pytest.mark.parametrize(("dtype", "value"), [(bool, True), (np.uint8, 7), (np.int16, -1), (np.float32, np.nan)])
def test_a_box_holds_all_that_is_not_zero(dtype, value):
    values = np.zeros((6, 7, 8), dtype)
    assert masks.box_round(values) is None
    values[1, 5, 2] = values[3, 4, 7] = value
    assert masks.box_round(values) == np.s_[1:4, 4:6, 2:8]
    assert masks.box_round(values, 2) == np.s_[0:6, 2:7, 0:8]


@pytest.mark.parametrize(("beyond", "mode"), [("symmetric", "reflect"), ("edge", "nearest"), ("constant", "constant")])
@pytest.mark.parametrize(("shape", "sigma"), [((9, 54, 51), 1.3), ((3, 14, 11), (4, 0, 0.7)), ((70, 40), 2)])
def test_blurs_are_those_of_scipy(shape, sigma, beyond, mode):
    values = blobs(4, shape)
    expected = ndimage.gaussian_filter(values, sigma, mode=mode)
    np.testing.assert_allclose(blur.blurred(values, sigma, beyond), expected, atol=1e-6)
    np.testing.assert_allclose(blur.box_means(values, 5), ndimage.uniform_filter(values, 5), atol=1e-6)


def test_a_gradient_is_numpys_within_the_array():
    values = blobs(5)
    inner = np.argwhere(masks.eroded(values > 0))
    np.testing.assert_allclose(masks.gradient_at(values, inner), np.array(np.gradient(values))[:, *inner.T])


def test_the_nearest_point_is_that_of_a_tree_far_from_the_origin_too():
    points, places = np.random.default_rng(6).uniform(990, 1010, (2, 600, 3))
    for ours, theirs in zip(nearest_of(points, places), KDTree(points).query(places), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)
