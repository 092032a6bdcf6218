import numpy as np

from pulpseg.anatomy.locate.instances import separate
from pulpseg.core.grid import Grid
from pulpseg.nn import channels

GRID = Grid.centred((0, 0, 0), (80, 32, 48), 0.4)


def outputs(centre_of):
    """One block of tooth and core, whose voxels vote for `centre_of` their place."""
    x, y, z = (GRID.coordinate(axis) for axis in np.eye(3))
    masks = np.stack([(abs(x) < 5 - rim) & (abs(y) < 3 - rim) & (abs(z) < 12 - rim) for rim in (0, 0.6)])
    half = GRID.binned(2)
    places = np.stack([half.coordinate(axis) for axis in np.eye(3)])
    fields = np.zeros((channels.FIELDS, *half.shape), np.float32)
    fields[channels.OFFSET] = (centre_of(*places) - places) / channels.OFFSET_MM
    fields[channels.CROWNWARD][2] = 1
    return masks.astype(np.float32), fields


def test_votes_part_two_teeth_whose_cores_have_run_together():
    teeth = separate(*outputs(lambda x, y, z: np.stack([2.5 * np.sign(x), 0 * y, 0 * z])), GRID)
    np.testing.assert_allclose(sorted(tooth.centre_mm[0] for tooth in teeth), [-2.5, 2.5], atol=0.2)


def test_a_long_root_that_votes_for_a_centre_of_its_own_stays_with_its_crown():
    (tooth,) = separate(*outputs(lambda x, y, z: np.stack([0 * x, 0 * y, np.where(z < -6, -7, 3)])), GRID)
    assert np.ptp(tooth.points_mm[:, 2]) > 23
