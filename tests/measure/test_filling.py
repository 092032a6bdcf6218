"""A treated premolar built from rods, blurred as a scan would blur it. Its canal runs from 12 mm down to 0."""

import numpy as np
import pytest
from scipy import ndimage

import pulpseg
from pulpseg.core.grid import Grid
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.scan import Scan

GRID = Grid.centred((0, 0, 9), (140, 56, 56), 0.2)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


def rod(radius, low, high):
    return (np.hypot(X, Y) < radius) & (low < Z) & (high > Z)


TOOTH = rod(3.5, 12, 20) | rod(1, 19, 21) | rod(2.2, 0, 13)
PULP = rod(1.2, 12, 16) | rod(0.4, 0, 13)


def treated(*parts):
    """Each part is a mask and its density."""
    grey = np.select([PULP, TOOTH, rod(4.5, -5, 9)], [0.2, 1.0, 0.7], 0.0)
    for mask, density in parts:
        grey[mask] = density
    grey = ndimage.gaussian_filter(grey, 1.2) + np.random.default_rng(0).normal(0, 0.03, GRID.shape)
    labels = LabelMap(np.uint8(TOOTH * (35 + 100 * PULP)), GRID)
    tooth = pulpseg.measure_labels(labels, Scan(Volume(np.float32(grey), GRID), "test")).teeth[0]
    return tooth, tooth.canals[0]


def test_a_filling_with_a_gap_is_not_whole_though_it_reaches_the_foramen():
    tooth, canal = treated((PULP & (Z > 0.5) & ~rod(1, 4, 7), 4))
    assert (canal.filling, canal.extruded_mm, canal.post_mm, tooth.crowned) == ("partly_filled", 0, 0, False)
    assert canal.filling_to_foramen_mm == pytest.approx(0.5, abs=0.3)
    (gap,) = canal.filling_gaps
    assert canal.orifice_lps_mm[2] - np.array([gap.from_mm, gap.to_mm]) == pytest.approx((7, 4), abs=0.4)


def test_an_extrusion_a_post_and_a_crown():
    cap = TOOTH & (Z > 13) & ~rod(2.5, 0, 18)
    tooth, canal = treated((PULP, 3), (rod(0.6, -2, 0.1), 3), (rod(0.7, 6, 15), 6), (cap, 5))
    assert (canal.filling_gaps, tooth.crowned) == ((), True)
    assert canal.orifice_lps_mm[2] - canal.post_mm == pytest.approx(6, abs=0.5)
    _, canal = treated((PULP, 3), (rod(0.6, -2, 0.1), 3))
    assert canal.extruded_mm == -canal.filling_to_foramen_mm == pytest.approx(2, abs=0.5)
