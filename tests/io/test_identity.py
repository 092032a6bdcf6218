import numpy as np

from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.identity import scan_digest
from pulpseg.io.images import read_image, write_image

GRID = Grid((4, 5, 6), affine_from(np.diag([0.125, 0.125, 0.3])[:, ::-1], (-10.123, 3, 7)))
SCAN = Volume(np.random.default_rng(0).integers(-1000, 3000, GRID.shape, np.int16), GRID)


def test_a_scan_is_the_same_in_any_format_type_and_order_of_axes(tmp_path):
    write_image(Volume(SCAN.voxels.astype(np.float32), GRID), tmp_path / "a.nii")
    turned = Volume(SCAN.voxels.transpose(1, 2, 0), Grid((5, 6, 4), GRID.affine[:, [1, 2, 0, 3]]))
    forms = (read_image(tmp_path / "a.nii"), SCAN.crop(np.s_[::-1, :, ::-1]), turned)
    assert {scan_digest(form) for form in forms} == {scan_digest(SCAN)}


def test_one_voxel_a_mirror_or_another_size_makes_another_scan():
    changed = SCAN.voxels.copy()
    changed[1, 2, 3] += 1
    grids = (GRID.moved(np.diag([-1, 1, 1, 1])), GRID.moved(np.diag([1, 1, 1.1, 1])))
    scans = (SCAN, Volume(changed, GRID), *(Volume(SCAN.voxels, grid) for grid in grids))
    assert len({scan_digest(scan) for scan in scans}) == 4
