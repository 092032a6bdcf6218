from dataclasses import replace

import numpy as np
import pytest

from pulpseg.anatomy.canals.maps import LUMEN
from pulpseg.anatomy.roots import find_roots
from pulpseg.anatomy.sections import Sections
from pulpseg.core.canal_graph import Course
from pulpseg.core.grid import Grid
from pulpseg.core.measures import Reason
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume
from pulpseg.measure.curve import Line
from pulpseg.measure.systems import System, classify

GRID = Grid.centred((0, 0, 10), (60, 16, 22), 0.4)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
TOOTH = Volume(np.float32((np.hypot(X / 3, Y / 2) < 1) & (Z > 0) & (Z < 21)), GRID)
HEIGHTS = np.arange(12, -0.1, -0.25)


def root(joined_mm, by_network=True, placed=False):
    """Two canals that share their last millimetres."""
    sections = Sections(Refined(TOOTH, TOOTH, (), None, {LUMEN: TOOTH} if by_network else {}))
    aside = np.interp(HEIGHTS, (joined_mm, joined_mm + 1), (0, 1))
    course = Course(HEIGHTS, np.ones(len(HEIGHTS), bool), 0.95, foramen_placed=placed)
    curves = [np.column_stack([side * aside, 0 * aside, HEIGHTS]) for side in (1, -1)]
    lines = [Line(sections.local(curve), replace(course, points_mm=curve)) for curve in curves]
    return classify("single", System(find_roots(sections, 12)[0], lines), sections, False)


@pytest.mark.parametrize("options", [{"joined_mm": 3}, {"by_network": False}, {"placed": True}])
def test_a_join_gives_type_two_if_it_lasts_or_a_person_drew_it(options):
    assert root(**{"joined_mm": 0.5} | options).vertucci == "II"


def test_canals_that_a_scan_shows_meeting_only_at_the_apex_get_no_type():
    found = root(0.5)
    assert (found.canals_seen, found.vertucci, found.not_measured["vertucci"]) == (2, None, Reason.MEET_AT_APEX)
