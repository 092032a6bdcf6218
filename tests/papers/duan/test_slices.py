import numpy as np
import pytest

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.learn.networks import SPECS
from pulpseg.nn.runner import Network
from pulpseg.papers.duan.boxes import ToothBox
from pulpseg.papers.duan.refiner import CORONAL_AND_SAGITTAL, ERASED, SliceRefiner, run_slices


def box(length_mm, multi_rooted, voxel_mm=0.16):
    return ToothBox.along(np.array([[0, 0, 0], [0, 0, length_mm]]), np.eye(3), multi_rooted, voxel_mm)


def test_boxes_have_the_papers_sizes_in_millimetres():
    assert box(20, False).grid.shape == (150, 94, 64)
    assert box(20, True).grid.shape == (176, 128, 128)
    assert box(20, True, 0.32).grid.shape == (88, 64, 64)
    assert box(28, True).grid.shape == (200, 128, 128)


def test_a_box_grows_only_at_the_face_that_cuts_and_keeps_its_axis():
    before = box(20, False)
    tooth = np.zeros(before.grid.shape, bool)
    tooth[20:100, 20:60, 10:40] = True
    assert before.grown(tooth) is None
    tooth[20:100, 20:60, :10] = True
    after = before.grown(tooth)
    assert after.grid.shape == (150, 94, 80)
    np.testing.assert_allclose(after.grid.to_mm([0, 0, 16]), before.grid.to_mm([0, 0, 0]))
    np.testing.assert_allclose(after.guides[1][..., 16:], before.guides[1], atol=1e-5)


def test_two_views_are_fused_in_place():
    image = np.random.default_rng(0).random((3, 9, 11, 13), np.float32)
    fused = run_slices(lambda batch: [batch[:, :1] + batch.shape[3]], image, CORONAL_AND_SAGITTAL)
    np.testing.assert_allclose(fused[0], image[0] + (13 + 11) / 2, rtol=1e-6)


@pytest.mark.parametrize("multi_rooted", [False, True])
def test_the_pulp_is_sought_in_the_extracted_tooth_of_a_box_grown_to_hold_it(multi_rooted):
    """Thresholds stand in for the networks. The tooth is a tube, and 6 mm longer than it was located."""
    grid = Grid.centred((0, 0, 0), (120, 60, 60), 0.3)
    x, y, z = (grid.coordinate(axis) for axis in np.eye(3))
    radius = np.hypot(x, y / 1.2)
    grey = (radius < 3) * (np.abs(z) < 16) * np.where((radius < 0.8) & (np.abs(z) < 12), np.float32(0.6), 1)
    used = []

    def network(name):
        def run(batch):
            used.append(name)
            if name.endswith("tooth"):
                return [40 * (batch[:, :1] - 0.5)]
            assert (batch[:, 0, 0, 0] == ERASED).all()
            return [40 * (0.2 - np.abs(batch[:, [0, 0]] - 0.6))]

        return Network(SPECS[name], run)

    refiner = SliceRefiner(*map(network, ("st_tooth", "st_pulp", "mt_tooth", "mt_pulp")))
    located = Located(Volume((radius < 3) & (z > -10) & (z < 16), grid), np.eye(3)[2], 1, np.eye(9)[0], multi_rooted)
    refined = refiner(Volume(grey.astype(np.float32), grid), Levels(0, 1), located, [])
    assert {name[:2] for name in used} == {"mt" if multi_rooted else "st"}
    assert np.ptp(refined.points_mm[:, 2]) == pytest.approx(32, abs=0.5)
    assert refined.pulp.at([(0, 0, -11)])[0] > 0.5
