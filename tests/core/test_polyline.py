import numpy as np

from pulpseg.core.polyline import nearest_on


def test_the_nearest_place_on_a_curve_may_lie_between_its_points_or_at_an_end():
    corner = np.array([[0, 0, 0], [2, 0, 0], [2, 0, 0], [2, 2, 0]])
    points = np.array([[0.5, 0.2, 3], [3, 1.5, 0], [-1, -1, 0], [5, -5, 0]])
    np.testing.assert_allclose(nearest_on(corner, points), [[0.5, 0, 0], [2, 1.5, 0], [0, 0, 0], [2, 0, 0]])
