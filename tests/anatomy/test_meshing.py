import io

import numpy as np
import pytest
import trimesh

from pulpseg.anatomy.meshing import stl_bytes, surface
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume


@pytest.mark.parametrize("mirror", [1, -1])
def test_a_ball_is_closed_and_faces_outwards_under_any_affine(mirror):
    grid = Grid.centred((3, 4, 5), 40, 0.2, np.diag([mirror, 1, 1]))
    radius = np.sqrt(sum(grid.coordinate(axis, (3, 4, 5)) ** 2 for axis in np.eye(3)))
    data = stl_bytes(surface(Volume(np.clip(0.5 + (3 - radius), 0, 1), grid)))
    mesh = trimesh.load_mesh(io.BytesIO(data), file_type="stl")
    assert b"SPACE=LPS" in data[:80]
    assert mesh.is_watertight
    assert mesh.volume == pytest.approx(4 / 3 * np.pi * 27, rel=0.01)
    np.testing.assert_allclose(mesh.center_mass, (3, 4, 5), atol=0.01)


def test_a_canal_one_voxel_wide_survives_to_the_grids_edge():
    grid = Grid.centred((0, 0, 0), (30, 5, 5), 0.2)
    canal = np.zeros(grid.shape, np.float32)
    assert surface(Volume(canal, grid)) is None
    canal[:, 2, 2] = 0.8
    mesh = surface(Volume(canal, grid))
    assert mesh.is_watertight
    assert mesh.extents[2] == pytest.approx(6, abs=0.1)
