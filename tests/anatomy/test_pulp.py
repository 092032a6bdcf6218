import numpy as np
from scipy import ndimage

from pulpseg.anatomy.refine.pulp import decode_pulp
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

GRID = Grid.centred((0, 0, 0), (100, 21, 21), 0.2)
TOOTH = Volume(np.ones(GRID.shape, np.float32), GRID)
GREY = np.ones(GRID.shape, np.float32)
GREY[:, 9:12, 9:12] = 0.9


def outputs():
    """A chamber, and a canal that the true-width output sees only as beads."""
    pulp, canal = np.zeros((2, *GRID.shape), np.float32)
    pulp[55:70, 6:15, 6:15] = 0.95
    pulp[5:55:6, 10, 10] = 0.7
    canal[5:55, 9:12, 9:12] = 0.85
    return pulp, canal


def pieces(pulp, canal):
    return ndimage.label(decode_pulp(pulp, canal, TOOTH, GREY)[0].voxels > 0.5)[1]


def test_beads_are_joined_without_widening_the_canal():
    pulp, lumens = decode_pulp(*outputs(), TOOTH, GREY)
    assert ndimage.label(pulp.voxels[10:] > 0.5)[1] == 1
    assert ((pulp.voxels[10:50] > 0.5).sum(axis=(1, 2)) == 1).all()
    assert min(lumen[:, 2].min() for lumen in lumens) < -8.5


def test_a_stretch_that_the_scan_does_not_show_stays_a_gap():
    pulp, canal = outputs()
    pulp[35:45], canal[35:45] = 0, 0.1
    assert not (decode_pulp(pulp, canal, TOOTH, GREY)[0].voxels[35:45] > 0.5).any()
    assert pieces(pulp, canal) >= 2


def test_a_dark_spot_in_the_crowns_tip_is_no_pulp():
    pulp, canal = outputs()
    pulp[88:96, 6:14, 6:14] = 0.9
    assert not (decode_pulp(pulp, canal, TOOTH, GREY)[0].voxels[80:] > 0.5).any()


def test_a_canal_is_not_drawn_on_through_solid_tissue():
    grey = GREY.copy()
    grey[:25, 9:12, 9:12] = 1.03
    drawn = (decode_pulp(*outputs(), TOOTH, grey)[0].voxels > 0.5).any(axis=(1, 2))
    assert drawn[28:60].all()
    assert not drawn[:20].any()


def test_a_groove_in_the_roots_side_is_no_canal():
    pulp, canal = outputs()
    pulp[20:50, :3, 8:13] = 0.9
    assert not (decode_pulp(pulp, canal, TOOTH, GREY)[0].voxels[:, :4] > 0.5).any()
