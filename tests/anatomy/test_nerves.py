import numpy as np
import pytest
from rod_anatomy import GRID, X, Y, Z, ball, solid

from pulpseg.anatomy.surroundings.nerves import nerve_shape, trace_nerve
from pulpseg.anatomy.surroundings.pieces import pieces_of
from pulpseg.core.anatomy import Part
from pulpseg.core.volume import Volume

BEND = 0.01
CANAL = solid(np.maximum(np.hypot(X, Z - BEND * Y**2) - 1.4, np.abs(Y) - 17)).voxels


def traced(voxels):
    share = Volume(voxels, GRID)
    pieces = [index for index, _ in pieces_of(share, 3)]
    nerve = trace_nerve(Part.LEFT_NERVE_CANAL, share, solid(np.abs(X) - 9), pieces)
    return nerve and (nerve, nerve_shape(nerve, share))


def test_a_gap_is_bridged_and_marked_and_a_stray_is_left_out():
    nerve, shape = traced(np.maximum(CANAL * (np.abs(Y - 3) > 2.5), ball((6, -5, -6), 1.2).voxels))
    x, y, z = nerve.points_lps_mm.T
    assert y[0] > 15 and y[-1] < -15
    assert np.hypot(x, z - BEND * y**2).max() < 0.5
    assert (y[nerve.inferred].min(), y[nerve.inferred].max()) == pytest.approx((0.5, 5.5), abs=0.6)
    assert np.median(nerve.radii_mm) == pytest.approx(1.4, abs=0.15)
    assert shape.at([(0, 3, 0), (6, -5, -6)]).round().tolist() == [1, 0]


def test_a_long_gap_does_not_wander_after_a_hollow_beside_it():
    nerve, _ = traced(np.maximum(CANAL * (np.abs(Y) > 5), ball((3, 0, 0), 1.3).voxels))
    x, y, _ = nerve.points_lps_mm.T
    assert np.abs(x).max() < 0.6 and np.ptp(y) > 28
    assert nerve.inferred[np.abs(y) < 4.5].all() and not nerve.inferred[np.abs(y) > 10].any()


def test_a_speck_is_no_nerve():
    assert traced(ball((0, 0, 0), 1.5).voxels) is None
