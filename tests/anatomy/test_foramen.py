"""In a straight piece of the left jaw, which runs forwards along -y. Its cheek's side is at x = 5."""

import numpy as np
import pytest

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.foramen import through_foramen
from pulpseg.core.anatomy import Nerve, Part
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

GRID = Grid.centred((0, 0, 0), (70, 130, 70), 0.4)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
JAW = (np.abs(X) < 5) & (np.abs(Z) < 11)
MARROW = (np.abs(X) < 3) & (np.abs(Z) < 9)
FORAMEN = (np.hypot(Y + 4, (Z - X) / 2**0.5) < 1.3) & (X > 0)
AXIS = np.linspace((0, 20, 0), (0, -14, 0), 69)
NERVE = Nerve(Part.LEFT_NERVE_CANAL, AXIS, np.full(69, 1.3), np.zeros(69, bool))
TEETH = {36: np.array([0, 10, 15]), 35: np.array([0, 0, 15]), 34: np.array([0, -8, 15])}


def led_out(cortex, in_field=True):
    jaw, seen, scan = (Volume(np.float32(part * in_field), GRID) for part in (JAW, np.ones_like(X), cortex))
    return through_foramen(NERVE, jaw, seen, scan, Levels(0, 1), TEETH)


def test_the_canal_leaves_by_the_gap_in_the_cortex():
    points = led_out(JAW & ~MARROW & ~FORAMEN).points_lps_mm
    assert points[-1] == pytest.approx([5, -4, 5], abs=1)
    assert points[:, 1].min() > -9


def test_no_foramen_is_made_up_in_a_whole_cortex_or_at_the_fields_edge():
    assert led_out(JAW & ~MARROW) is NERVE
    assert led_out(JAW & ~MARROW, in_field=Z < 5) is NERVE
