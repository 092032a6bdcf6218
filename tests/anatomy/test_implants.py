"""With a network that takes whatever is as bright as metal for an implant."""

from types import SimpleNamespace

import numpy as np
import pytest

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.jaws import outline_jaws
from pulpseg.core.anatomy import Part
from pulpseg.core.grid import Grid
from pulpseg.core.progress import silent
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.nn import channels

GRID = Grid.centred((0, 0, 0), 64, 0.5)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


def rod(y, radius):
    return (np.hypot(X, Y - y) < radius) & (np.abs(Z) < 8)


def metal_as_implant(image):
    logits = np.full((channels.JAW_MASKS, *image.shape[1:]), -9, np.float32)
    logits[channels.IMPLANT][image[0] > 2] = 9
    return (logits,)


@pytest.mark.parametrize(("metal_y", "is_implant"), [(0, False), (8, True)])
def test_a_post_in_a_tooth_that_was_not_asked_for_is_no_implant(metal_y, is_implant):
    teeth = [Located(Volume(rod(y, 3), GRID), np.eye(3)[2], 0.0, np.ones(9), False) for y in (-8, 0)]
    scan = Volume(np.float32(0.5 + 0.5 * (rod(-8, 3) | rod(0, 3)) + 3 * rod(metal_y, 1.6)), GRID)
    network = SimpleNamespace(spec=SimpleNamespace(voxel_mm=0.5, multiple=8), run_one=metal_as_implant)
    centres = {34: teeth[0].centre_mm, 35: teeth[1].centre_mm}
    found = outline_jaws(network, scan, Levels(0, 1), teeth, centres, teeth[:1], silent)
    assert (Part.IMPLANT in found.shapes) is is_implant
