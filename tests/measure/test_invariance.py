import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from scipy.spatial.transform import Rotation

import pulpseg
from pulpseg.core.grid import Grid, affine_from, transform
from pulpseg.core.notation import fdi_number
from pulpseg.core.sizes import KINDS
from pulpseg.core.volume import LabelMap
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import draw_tooth

CHANGES = {
    "turned": (True, 1, 0.16),
    "mirrored": (False, -1, 0.16),
    "finer": (False, 1, 0.11),
    "coarser": (True, 1, 0.2),
}


def seen_as(tooth, linear, voxel_mm):
    """The measures, and each canal's middle in the tooth's own frame."""
    pose, kind = affine_from(linear, 0), tooth.shape.kind
    grid = Grid.around(transform(pose, tooth.points), voxel_mm, 1.5)
    solid, pulp = (f.resample(grid.moved(np.linalg.inv(pose)), 9) < 0 for f in (tooth.shape.outer, tooth.pulp.cavity))
    # As an extracted tooth, it has no sides in any pose, so its cusps are always chosen alike.
    labels = LabelMap(np.uint8(solid * (91 + 100 * pulp)), grid)
    (found,) = pulpseg.measure_labels(labels, renumber={91: fdi_number(kind.upper, True, kind.position)}).teeth
    return found, np.array([canal.centreline.points_lps_mm.mean(axis=0) for canal in found.canals]) @ linear


def least_wall(canal):
    return min(
        wall.thickness_mm for wall in (canal.coronal_dentine, canal.middle_dentine, canal.apical_dentine) if wall
    )


@pytest.fixture(scope="module")
def teeth():
    rng = np.random.default_rng(11)
    drawn = [draw_tooth(rng, draw_shape(rng, KINDS[i])) for i in (0, 3, 5, 9, 12, 13)]
    return [(tooth, *seen_as(tooth, np.eye(3), 0.16)) for tooth in drawn]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_pose_or_voxel_moves_the_measures_only_within_their_errors(teeth, change):
    turned, mirror, voxel_mm = CHANGES[change]
    rng, moves = np.random.default_rng(1), []
    for tooth, first, places in teeth:
        turn = Rotation.from_quat(rng.normal(size=4)).as_matrix() if turned else np.eye(3)
        second, others = seen_as(tooth, turn * [mirror, 1, 1], voxel_mm)
        assert sorted(root.sequence for root in second.roots) == sorted(root.sequence for root in first.roots)
        for i, j in zip(*linear_sum_assignment(np.linalg.norm(places[:, None] - others, axis=2)), strict=True):
            a, b = first.canals[i], second.canals[j]
            lengths = (a.working_length_mm - b.working_length_mm, least_wall(a) - least_wall(b))
            moves.append((*lengths, a.schneider_deg - b.schneider_deg, b.curve_radius_mm / a.curve_radius_mm - 1))
    assert (np.abs(moves).mean(axis=0) <= [0.25, 0.1, 3, 0.2]).all()
