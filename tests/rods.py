"""Two lower teeth built from rods, and their scan. Whole numbers only, as the stored results record its voxels."""

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.core.volume import LabelMap, Volume

GRID = Grid.centred((0, 0, 10), (96, 80, 48), 0.3)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
FIRST_Y, SECOND_Y = -4.5, 4.5


def rod(radius, low, high, y, x=0.0):
    return (np.hypot(X - x, Y - y) < radius) & (low < Z) & (high > Z)


def labels(first=34, second=35, x=0.0):
    voxels = np.zeros(GRID.shape, np.uint8)
    for label, y in ((first, FIRST_Y), (second, SECOND_Y)):
        voxels[rod(2, 0, 13, y, x) | rod(3.5, 12, 20, y, x) | rod(1, 19, 21, y, x)] = label
        voxels[rod(0.5, 0, 13, y, x) | rod(1.2, 12, 16, y, x)] = label + 100
    return LabelMap(voxels, GRID)


def scan(x=0.0, metal=False):
    """Another `x` is another patient. The metal is a filling in the second tooth."""
    teeth = labels(x=x).voxels
    grey = np.select([teeth > 100, teeth > 0, (abs(X) < 6) & (Z > -3) & (Z < 11)], [0, 1000, 700], 0)
    grey[rod(2, 17, 20, SECOND_Y, x) & metal] = 5000
    ripple = np.arange(grey.size).reshape(grey.shape) * 37 % 101
    return Volume((grey + ripple).astype(np.int16), GRID)
