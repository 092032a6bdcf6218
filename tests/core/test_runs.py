import numpy as np
import pytest
from scipy import ndimage

from pulpseg.core import pieces
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.runs import Runs
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.volume import LabelMap

LABELS = np.random.default_rng(0).choice(np.array([0, 0, 3, 3, 311], np.uint16), (6, 7, 8))
IN_SLICE = np.pad(np.ones((1, 3, 3)), [(1, 1), (0, 0), (0, 0)])


@pytest.mark.parametrize("labels", [LABELS, LABELS[::-1].T, LABELS[2], np.pad(LABELS, 2), 0 * LABELS])
def test_runs_say_of_a_label_map_what_its_voxels_do(labels):
    runs, box = Runs.of(labels), np.s_[1:4, 2:-1, 3:5][: labels.ndim]
    np.testing.assert_array_equal(runs.painted(), labels, strict=True)
    np.testing.assert_array_equal(runs.painted(box), labels[box])
    np.testing.assert_array_equal(runs.indices(), np.argwhere(labels))
    np.testing.assert_array_equal(runs.sizes, np.bincount(labels[labels > 0], minlength=1))
    assert runs.boxes() == {value: box for value, box in enumerate(ndimage.find_objects(labels), 1) if box}
    for value in runs.boxes():
        np.testing.assert_allclose(runs.centres()[value], np.argwhere(labels == value).mean(axis=0))


@pytest.mark.parametrize("share", [0, 0.08, 0.3, 0.6, 1])
@pytest.mark.parametrize(
    ("touching", "structure"), [(pieces.FACES, None), (pieces.CORNERS, np.ones((3, 3, 3))), (pieces.IN_SLICE, IN_SLICE)]
)
def test_pieces_are_numbered_as_by_scipy(share, touching, structure):
    mask = np.random.default_rng(1).random((12, 13, 14)) < share
    np.testing.assert_array_equal(pieces.pieces_in(mask, touching).painted(), ndimage.label(mask, structure)[0])


@pytest.mark.parametrize("shape", [(12, 13, 14), (30, 31)])
def test_holes_are_filled_as_by_scipy(shape):
    mask = np.random.default_rng(2).random(shape) < 0.7
    assert (pieces.filled(mask) != mask).any()
    np.testing.assert_array_equal(pieces.filled(mask), ndimage.binary_fill_holes(mask))


@pytest.mark.parametrize("turn", [np.eye(3), np.diag([1, -1, 1])[[2, 0, 1]]])
def test_sparse_labels_move_to_another_grid_as_dense_ones_do(turn):
    labels, wider = LabelMap(LABELS, Grid(LABELS.shape, affine_from(turn, (2, 9, 11)))), Grid((20,) * 3, np.eye(4))
    moved = SparseLabels.of(labels).on(wider)
    np.testing.assert_array_equal(np.stack([*moved.planes()]), labels.resample(wider), strict=True)
    assert moved.drawn_box(3) == moved.dense().drawn_box(3)
