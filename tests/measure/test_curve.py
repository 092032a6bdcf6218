import numpy as np
import pytest

from pulpseg.measure.curve import is_s_curve, schneider_deg, tightest_radius_mm


def bent(*stretches):
    """Each stretch is a length and the degrees that it turns by."""
    turns = np.concatenate([np.full(round(mm / 0.05), np.radians(degrees) * 0.05 / mm) for mm, degrees in stretches])
    headings = turns.cumsum() - turns / 2
    steps = np.column_stack([np.sin(headings), 0 * headings, np.cos(headings)]) * 0.05
    return np.vstack([np.zeros(3), steps.cumsum(axis=0)])[::5]


@pytest.mark.parametrize("straight", [(), ((5, 0),)])
@pytest.mark.parametrize("degrees", [20, 50, 90])
def test_an_arc_reads_half_its_angle_and_its_own_radius(straight, degrees):
    points = bent(*straight, (7, degrees))
    assert schneider_deg(points) == pytest.approx(degrees / 2, abs=0.3)
    assert tightest_radius_mm(points) == pytest.approx(7 / np.radians(degrees), rel=0.02)
    assert not is_s_curve(points)


def test_a_straight_canal_and_an_s():
    assert (schneider_deg(bent((12, 0))), tightest_radius_mm(bent((12, 0)))) == pytest.approx((0, 1000), abs=0.01)
    assert is_s_curve(bent((3, 0), (4, 30), (4, -30)))
