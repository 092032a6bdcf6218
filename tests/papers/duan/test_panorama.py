import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.core.errors import NoArchError
from pulpseg.core.grid import Grid, affine_from, axis_ends, transform
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.simulate.scanner import Scanner, acquire
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import ToothBank
from pulpseg.papers.duan.channels import LAYERS_MM
from pulpseg.papers.duan.projection import project
from pulpseg.papers.duan.trough import find_trough
from pulpseg.report.panorama import FOOT, write_panorama

HEAD = Grid.around(np.array([[-55, -15, -45], [55, 108, 42]]), 0.8)  # with the rami and the spine


@pytest.fixture(scope="module")
def head():
    """A mouth with gaps and metal, and its scan."""
    rng = np.random.default_rng(2)
    mouth = draw_mouth(rng, ToothBank(2), {Feature.GAPS, Feature.CROWNS, Feature.FILLINGS, Feature.IMPLANTS})
    scanner = Scanner(0.4, 0.04, 0.3, 0, 0.1, 0.1, streaks=1.5, ceiling=6)
    scan = Volume(acquire(rng, scanner, draw_tissue(rng, mouth, HEAD)[0], mouth, HEAD), HEAD)
    assert len(mouth.teeth) < 27
    assert scan.voxels.max() > 4
    return mouth, scan


@pytest.fixture(scope="module")
def trough(head):
    return find_trough(head[1], estimate_levels(head[1]))


def assert_runs_through(trough, teeth, moved):
    """From crown to apex, and in order from the patient's right."""
    ends = np.array([trough.from_mm(transform(moved, axis_ends(tooth.points, tooth.frame))) for tooth in teeth])
    assert (np.abs(ends[..., 2]).mean(axis=0) < (3.5, 1.5)).all()
    assert np.abs(ends[..., 2]).max() < LAYERS_MM[-1] + 1.2  # within the outermost layer
    assert np.median(np.abs(ends[:, 1, 1])) < 5  # the crowns' tips lie near the bite
    lower = sorted((end[:, 0].mean(), t.number) for end, t in zip(ends, teeth, strict=True) if t.number > 30)
    numbers = [number for _, number in lower]
    assert numbers == sorted(numbers, key=lambda number: number - 30 if number < 40 else 40 - number)


@pytest.mark.parametrize("degrees", [(0, 0, 0), (25, 0, 0), (-20, 12, 25)])
def test_the_sheet_follows_the_teeth_past_gaps_metal_and_the_spine_however_the_head_is_held(head, degrees):
    mouth, scan = head
    moved = affine_from(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), (40, -70, 15))
    tilted = Volume(scan.voxels, scan.grid.moved(moved))
    assert_runs_through(find_trough(tilted, estimate_levels(tilted)), mouth.teeth, moved)


@pytest.mark.parametrize("side", [1, -1])
def test_half_an_arch_is_enough(head, side):
    mouth, scan = head
    half = scan.crop(scan.grid.box_of([(4 * side, -20, -50), (60 * side, 70, 50)]))
    teeth = [tooth for tooth in mouth.teeth if tooth.centre[0] * side > 9]
    assert_runs_through(find_trough(half, estimate_levels(half)), teeth, np.eye(4))


@pytest.mark.parametrize("seed", range(3))
def test_one_extracted_tooth_has_no_arch(seed):
    scan = simulate(seed, 0.4, extracted=True).scan
    with pytest.raises(NoArchError, match="--method volume"):
        find_trough(scan, estimate_levels(scan))


def test_the_mapping_to_the_patient_and_back_is_exact(trough):
    places = np.random.default_rng(0).uniform([-75, -30, -6], [75, 30, 8], (2000, 3))
    np.testing.assert_allclose(trough.from_mm(trough.to_mm(*places.T)), places, atol=1e-6)


def test_a_bead_shows_in_the_pixel_and_the_layer_that_its_place_maps_to(trough):
    bead = trough.to_mm(np.array(31.0), np.array(-12.0), 3.6)
    grid = Grid.centred(bead, 81, 0.25)
    ball = np.exp(-sum(grid.coordinate(axis, bead) ** 2 for axis in np.eye(3)))
    panorama = project(Volume(ball, grid), Levels(0, 1), trough, 0.25, (80, 40))
    layer, row, column = np.unravel_index(panorama.layers.argmax(), panorama.layers.shape)
    assert layer == 5
    np.testing.assert_allclose(panorama.place(row, column), (31, -12), atol=0.13)
    np.testing.assert_allclose(panorama.pixels_of(bead[None])[0], (row, column, 3.6), atol=0.5)


@pytest.mark.parametrize("side", [1, -1])
def test_the_picture_faces_the_patient(head, tmp_path, side):
    """The left of the patient is on its right, and the top at its top, whichever way the voxels are stored."""
    scan = head[1].crop(head[1].grid.box_of([(-50, -15, -30), (50, 65, 30)]))
    x, _, z = (scan.grid.coordinate(axis) for axis in np.eye(3))
    dimmed = Volume(np.where((x * side > 5) & (z > 5), np.float32(-1), scan.voxels), scan.grid)
    write_panorama(dimmed.crop((slice(None, None, -1), slice(None), slice(None, None, side))), tmp_path / "p.png")
    grey = np.array(Image.open(tmp_path / "p.png").convert("L"))[:-FOOT]
    quarters = [[quarter.mean() for quarter in np.array_split(half, 2, 1)] for half in np.array_split(grey, 2)]
    assert np.argmin(quarters) == (1 if side == 1 else 0)
