import numpy as np
import pytest

from pulpseg.core.grid import Grid, affine_from
from pulpseg.learn.evaluate.metrics import compare, mesh_area_mm2


def ball(grid, radius_mm):
    return sum(grid.coordinate(axis) ** 2 for axis in np.eye(3)) < radius_mm**2


def test_two_rods_by_hand():
    """Every voxel of a rod is on its boundary. Of the longer one's 20, the last four lie 1 to 4 steps away."""
    grid = Grid((20, 1, 1), affine_from(np.diag([0.5, 0.2, 0.2]), 0))
    long = np.ones(grid.shape, bool)
    short = long & (np.arange(20) < 16)[:, None, None]
    found = compare(short, long, grid)
    assert (found.dice, found.rvd) == pytest.approx((32 / 36, -0.2))
    assert found.asd_mm == pytest.approx(0.5 * (1 + 2 + 3 + 4) / 36)
    assert found.hd95_mm == pytest.approx(0.5 * 3.05)
    assert compare(long, short, grid).rvd == pytest.approx(0.25)


def test_the_papers_surface_area_counts_boundary_voxels():
    cube = np.ones((10, 10, 10), bool)
    found = compare(cube, cube, Grid.centred((0, 0, 0), 10, 0.16))
    assert found.sa_mm2 == pytest.approx((10**3 - 8**3) * 0.16**2)
    assert (found.dice, found.asd_mm, found.hd95_mm, found.rvd) == (1, 0, 0, 0)


def test_two_balls_with_one_centre():
    grid = Grid.centred((0, 0, 0), 70, 0.16)
    found = compare(ball(grid, 5), ball(grid, 4), grid)
    assert (found.dice, found.rvd) == pytest.approx((2 * 64 / 189, 61 / 64), rel=0.01)
    assert (found.asd_mm, found.hd95_mm) == pytest.approx((1, 1), abs=0.08)
    assert found.sa_mm2 / (4 * np.pi * 25) == pytest.approx(0.82, abs=0.015)


@pytest.mark.parametrize("steps", [(0.16, 0.16, 0.16), (0.3, 0.2, -0.2)])
def test_the_mesh_gives_a_balls_true_area(steps):
    grid = Grid((70, 70, 70), affine_from(np.diag(steps), -34.5 * np.array(steps)))
    assert mesh_area_mm2(ball(grid, 5), grid) == pytest.approx(4 * np.pi * 25, rel=0.025)


def test_the_mesh_keeps_a_thin_canals_area():
    grid = Grid.centred((0, 0, 0), (100, 15, 15), 0.16)
    tube = np.hypot(grid.coordinate(np.eye(3)[0]), grid.coordinate(np.eye(3)[1])) < 0.41
    assert mesh_area_mm2(tube, grid) == pytest.approx(2 * np.pi * 0.41 * 16.41, rel=0.08)


def test_an_empty_mask_has_no_distances():
    grid = Grid.centred((0, 0, 0), 4, 1)
    full, empty = np.ones(grid.shape, bool), np.zeros(grid.shape, bool)
    missed, invented = compare(empty, full, grid), compare(full, empty, grid)
    assert (missed.dice, missed.asd_mm, missed.hd95_mm, missed.rvd) == (0, None, None, -1)
    assert (invented.dice, invented.rvd) == (0, None)
    assert compare(empty, empty, grid).dice is None
