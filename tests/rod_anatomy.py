"""A jaw, a nerve canal, a sinus and lesions of exact shapes, round the teeth of `rods`."""

from dataclasses import replace

import numpy as np

from pulpseg.core.anatomy import Anatomy, ApexView, Nerve, Part
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.measure.surroundings import with_surroundings

GRID = Grid.centred((0, 0, 0), 80, 0.5)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
NERVE_Z = -6.0
NERVE_RADIUS_MM = 1.5


def solid(distance):
    return Volume(np.clip(0.5 - distance, 0, 1), GRID)


def ball(centre, radius):
    return solid(np.sqrt((X - centre[0]) ** 2 + (Y - centre[1]) ** 2 + (Z - centre[2]) ** 2) - radius)


def nerve(gap=(0, 0), front=-18.0):
    """Along y, under the teeth. It is inferred between the two y of `gap`."""
    y = np.arange(18, front, -0.5)
    points = np.column_stack([0 * y, y, 0 * y + NERVE_Z])
    axis = Nerve(Part.LEFT_NERVE_CANAL, points, 0 * y + NERVE_RADIUS_MM, (gap[0] < y) & (y < gap[1]))
    return axis, solid(np.maximum(np.hypot(X, Z - NERVE_Z) - NERVE_RADIUS_MM, front - Y))


def anatomy(teeth, lesion=None, confidence=0.97, **of_nerve):
    """The jaw reaches 4 mm to the left and 6 mm to the right. `lesion` is the radius of one on the first tooth."""
    axis, canal = nerve(**of_nerve)
    apices = [tooth.roots[0].apex_lps_mm for tooth in teeth]
    views = [ApexView(apex, 0.0, None) for apex in apices]
    if lesion:
        views[0] = ApexView(apices[0], confidence, ball(apices[0] - [0, 0, 1], lesion))
    jaw = solid(np.maximum(np.abs(X + 1) - 5, Z - 11))
    return Anatomy({Part.MANDIBLE: jaw, axis.part: canal}, (axis,), None, tuple(views))


def surrounded(result, found):
    teeth = tuple(with_surroundings(tooth, found, 0.3) for tooth in result.teeth)
    return replace(result, teeth=teeth, anatomy=found)
