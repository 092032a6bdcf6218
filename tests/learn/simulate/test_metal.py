import numpy as np
import pytest

from pulpseg.core.grid import Grid
from pulpseg.core.sizes import Kind
from pulpseg.learn.simulate.dentistry import Material, as_prosthesis, with_crown
from pulpseg.learn.simulate.fields import empty
from pulpseg.learn.simulate.metal import reconstruct_metal
from pulpseg.learn.simulate.phantom import Phantom, Placed, Surroundings
from pulpseg.learn.simulate.scanner import Scanner, acquire
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import draw_tooth

GOLD, CERAMIC = Material(50, 0), Material(1.8, 0)
SCANNER = Scanner(0.25, 0, 0.2, 0, 0, 0, 1, 9)
GRID = Grid.centred((0, 0, 4), (24, 64, 110), 0.3)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


@pytest.fixture(scope="module")
def molar():
    rng = np.random.default_rng(0)
    return draw_tooth(rng, draw_shape(rng, Kind(False, 6)))


def phantom_of(*teeth, apart_mm=0.0):
    bodies = [Placed(tooth, np.eye(4), 36).shifted([apart_mm * (i - 0.5), 0, 0]) for i, tooth in enumerate(teeth)]
    return Phantom(tuple(bodies), Surroundings(*[empty(Grid.centred((0, 0, 0), 30, 2.0))] * 4))


def scanned(phantom):
    rng = np.random.default_rng(0)
    return acquire(rng, SCANNER, draw_tissue(rng, phantom, GRID)[0], phantom, GRID)


def test_a_metal_crown_is_an_even_block_with_a_rim_and_reads_as_a_pontic_does(molar):
    rng = np.random.default_rng(1)
    crowned, pontic = (
        scanned(phantom_of(t)) for t in (with_crown(rng, molar, GOLD), as_prosthesis(rng, molar, GOLD, False))
    )
    level = abs(Z - 3.5) < 0.6
    middle = level & (np.hypot(X, Y) < 2.5)
    assert 2 < crowned[middle].mean() < 4.5
    assert crowned[middle].std() < 0.1 * crowned[middle].mean()
    assert crowned[level].max() > 1.15 * crowned[middle].mean()
    assert pontic[middle].mean() == pytest.approx(crowned[middle].mean(), rel=0.15)


def test_a_dark_band_joins_two_metal_crowns(molar):
    crowned = with_crown(np.random.default_rng(1), molar, GOLD)
    image = scanned(phantom_of(crowned, crowned, apart_mm=20))
    between = (abs(Z - 3.5) < 1) & (abs(X) < 2.5)
    assert image[between & (abs(Y) < 2)].mean() < image[between & (abs(Y) > 8)].mean() - 0.3


def test_a_ceramic_crown_throws_no_streak(molar):
    assert reconstruct_metal(phantom_of(with_crown(np.random.default_rng(1), molar, CERAMIC))) is None
