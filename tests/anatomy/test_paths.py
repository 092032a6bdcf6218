import numpy as np
import pytest
from scipy import ndimage
from scipy.sparse import csgraph

from pulpseg.anatomy.canals import paths
from pulpseg.anatomy.canals.maps import AXIS
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume


@pytest.mark.parametrize("seed", range(3))
def test_a_path_is_as_cheap_as_dijkstras(seed):
    grid = Grid.centred((0, 0, 0), (12, 9, 9), paths.STEP_MM)
    axis = ndimage.gaussian_filter(np.random.default_rng(seed).random(grid.shape), 0.6) ** 8 * 20
    tooth, pulp = Volume(np.ones(grid.shape), grid), Volume(np.zeros(grid.shape), grid)
    orifice, foramen = grid.to_mm([[11, 1, 1], [0, 7, 6]])
    found = paths.Paths(
        tooth, pulp, {AXIS: Volume(axis, grid)}, *((end[None], np.ones(1)) for end in (orifice, foramen))
    )
    path, per_mm = found.through(foramen), found._cost_per_mm
    steps = np.rint((found.points - found.points[:, None]) / paths.STEP_MM)[..., ::-1]
    allowed = (steps[:, :, None] == paths.STEPS).all(axis=3).any(axis=2)
    costs = allowed * np.linalg.norm(steps, axis=2) * (per_mm + per_mm[:, None])
    nodes = np.linalg.norm(found.points - path[:, None], axis=2).argmin(axis=1)
    np.testing.assert_allclose(path[[0, -1]], [orifice, foramen], atol=paths.STEP_MM)
    assert allowed[nodes[:-1], nodes[1:]].all()
    assert costs[nodes[:-1], nodes[1:]].sum() == pytest.approx(csgraph.dijkstra(costs, indices=nodes[0])[nodes[-1]])
