import numpy as np
import pytest

from pulpseg.measure.curve import S_BEND_DEG, schneider, seen_along, tightest_radius_mm, turn_back_deg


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
    assert schneider(points).degrees == pytest.approx(degrees / 2, abs=0.3)
    assert tightest_radius_mm(points) == pytest.approx(7 / np.radians(degrees), rel=0.02)
    assert turn_back_deg(points) < 1


def test_a_straight_canal_and_an_s():
    assert (schneider(bent((12, 0))).degrees, tightest_radius_mm(bent((12, 0)))) == pytest.approx((0, 1000), abs=0.01)
    assert turn_back_deg(bent((3, 0), (4, 30), (4, -30))) >= S_BEND_DEG


def test_a_bend_has_a_place_and_a_side_and_shows_in_one_view_only():
    points = bent((5, 0), (7, 50))
    bend = schneider(points)
    assert bend.start_mm == pytest.approx(5, abs=0.3)
    assert bend.towards == pytest.approx([1, 0, 0], abs=0.01)
    across, within = (schneider(seen_along(points, np.eye(3)[axis])).degrees for axis in (1, 0))
    assert (across, within) == pytest.approx((25, 0), abs=0.3)
