import io

import numpy as np
import pytest
import trimesh
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from pulpseg.anatomy.meshing import surface
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume


def as_read(mesh):
    return trimesh.load_mesh(io.BytesIO(mesh.stl()), file_type="stl")


@pytest.mark.parametrize("mirror", [1, -1])
def test_a_ball_is_closed_and_faces_outwards_under_any_affine(mirror):
    grid = Grid.centred((3, 4, 5), 40, 0.2, np.diag([mirror, 1, 1]))
    radius = np.sqrt(sum(grid.coordinate(axis, (3, 4, 5)) ** 2 for axis in np.eye(3)))
    ball = surface(Volume(np.clip(0.5 + (3 - radius), 0, 1), grid))
    mesh = as_read(ball)
    assert (ball.area_mm2, ball.volume_mm3) == pytest.approx((mesh.area, mesh.volume), rel=1e-4)
    assert (ball.vertex_normals * (ball.vertices - (3, 4, 5)) / 3).sum(axis=1).min() > 0.99
    assert b"SPACE=LPS" in ball.stl()[:80]
    assert mesh.is_watertight
    assert mesh.volume == pytest.approx(4 / 3 * np.pi * 27, rel=0.01)
    np.testing.assert_allclose(mesh.center_mass, (3, 4, 5), atol=0.01)


def test_a_canal_one_voxel_wide_survives_to_the_grids_edge():
    grid = Grid.centred((0, 0, 0), (30, 5, 5), 0.2)
    canal = np.zeros(grid.shape, np.float32)
    assert surface(Volume(canal, grid)) is None
    canal[:, 2, 2] = 0.8
    mesh = as_read(surface(Volume(canal, grid)))
    assert mesh.is_watertight
    assert mesh.extents[2] == pytest.approx(6, abs=0.1)


def test_noise_with_every_kind_of_cube_is_closed_and_has_the_vertices_of_scikit_image():
    grid = Grid((20, 19, 18), np.eye(4))
    noise = np.random.default_rng(0).choice([0.1, 0.3, 0.7, 0.8], grid.shape).astype(np.float32)
    mesh = surface(Volume(noise, grid))
    assert as_read(mesh).is_volume
    theirs = marching_cubes(np.pad(noise, 1), 0.5, method="lorensen")[0] - 1
    assert len(mesh.vertices) == len(theirs)
    assert KDTree(theirs).query(mesh.vertices)[0].max() < 1e-4
