import numpy as np
from scipy import ndimage

from pulpseg.anatomy.refine.outline import finish
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

GRID = Grid.centred((0, 0, 0), (104, 25, 25), 0.2)
SOLID = np.pad(np.ones((100, 21, 21), np.float32), 2)
WHOLE = (slice(2, -2),) * 3


def outputs():
    """A chamber, and a canal that the true-width output sees only as beads."""
    pulp, canal = np.zeros((2, 100, 21, 21), np.float32)
    pulp[55:70, 6:15, 6:15] = 0.95
    pulp[5:55:6, 10, 10] = 0.7
    canal[5:55, 9:12, 9:12] = 0.85
    return pulp, canal


def dark_canal():
    grey = np.ones((100, 21, 21), np.float32)
    grey[:, 9:12, 9:12] = 0.9
    return grey


def finished(pulp, canal, grey):
    grey, pulp, canal = (np.pad(values, 2) for values in (grey, pulp, canal))
    return finish(Volume(grey, GRID), grey, Volume(SOLID, GRID), pulp, canal)


def drawn(pulp, canal, grey=None):
    return finished(pulp, canal, dark_canal() if grey is None else grey).pulp.voxels[WHOLE] > 0.5


def test_beads_are_joined_without_widening_the_canal():
    pulp = drawn(*outputs())
    assert ndimage.label(pulp[10:])[1] == 1
    assert (pulp[10:50].sum(axis=(1, 2)) == 1).all()
    assert min(lumen[:, 2].min() for lumen in finished(*outputs(), dark_canal()).lumens_mm) < -8.5


def test_a_stretch_that_the_scan_does_not_show_stays_a_gap():
    pulp, canal = outputs()
    pulp[35:45], canal[35:45] = 0, 0.1
    assert not drawn(pulp, canal)[35:45].any()
    assert ndimage.label(drawn(pulp, canal))[1] >= 2


def test_a_dark_spot_in_the_crowns_tip_is_no_pulp():
    pulp, canal = outputs()
    pulp[88:96, 6:14, 6:14] = 0.9
    assert not drawn(pulp, canal)[80:].any()


def test_a_canal_is_not_drawn_on_through_solid_tissue():
    grey = dark_canal()
    grey[:25, 9:12, 9:12] = 1.03
    rows = drawn(*outputs(), grey).any(axis=(1, 2))
    assert rows[28:60].all()
    assert not rows[:20].any()


def test_a_groove_in_the_roots_side_is_no_canal():
    pulp, canal = outputs()
    pulp[20:50, :3, 8:13] = 0.9
    assert not drawn(pulp, canal)[:, :4].any()
