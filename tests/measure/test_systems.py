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
from pulpseg.measure.unusual import with_prior

GRID = Grid.centred((0, 0, 10), (60, 16, 22), 0.4)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
TOOTH = Volume(np.float32((np.hypot(X / 3, Y / 2) < 1) & (Z > 0) & (Z < 21)), GRID)
HEIGHTS = np.arange(12, -0.1, -0.25)


def root(joined_mm=0.0, ends_mm=0.0, unseen_mm=0.0, lumen=0.4, placed=False, possible=None):
    """Two canals that share their last millimetres, or end so far apart. With no `lumen`, a person drew them."""
    maps = {} if lumen is None else {LUMEN: Volume(TOOTH.voxels * 0 + lumen, GRID)}
    sections = Sections(Refined(TOOTH, TOOTH, (), None, maps))
    aside = np.interp(HEIGHTS, (joined_mm, joined_mm + 1), (ends_mm / 2, 1))
    course = Course(HEIGHTS, unseen_mm <= HEIGHTS, 0.95, foramen_placed=placed)
    curves = [np.column_stack([side * aside, 0 * aside, HEIGHTS]) for side in (1, -1)]
    first, second = (Line(sections.local(curve), replace(course, points_mm=curve)) for curve in curves)
    system = System(find_roots(sections, 12)[0], [first, second])
    if possible:
        system.lines, system.possible = [first], [replace(second, course=replace(second.course, confidence=possible))]
    return classify("single", system, sections, False)


@pytest.mark.parametrize("options", [{"joined_mm": 3}, {"lumen": 0.9}, {"lumen": None}, {"placed": True}])
def test_a_join_gives_type_two_if_it_lasts_or_is_clear_or_a_person_drew_it(options):
    assert root(**{"joined_mm": 0.5} | options).vertucci == "II"


@pytest.mark.parametrize("options", [{"ends_mm": 0.7}, {"ends_mm": 1.5, "unseen_mm": 4}])
def test_two_foramina_give_type_four_if_they_are_seen_or_far_apart(options):
    assert root(**options).vertucci == "IV"


@pytest.mark.parametrize(
    "options", [{"joined_mm": 0.5}, {"joined_mm": 3, "unseen_mm": 4}, {"ends_mm": 0.7, "unseen_mm": 4}]
)
def test_canals_that_draw_together_where_the_scan_cannot_tell_get_no_type(options):
    found = root(**options)
    assert (found.canals_seen, found.vertucci, found.not_measured["vertucci"]) == (2, None, Reason.MEET_AT_APEX)


def test_a_possible_canal_leaves_the_type_open_only_if_it_is_likely():
    assert root(possible=0.3).vertucci == "I"
    assert root(possible=0.6).not_measured["vertucci"] is Reason.POSSIBLE_CANAL


@pytest.mark.parametrize(("end_mm", "count"), [(1.5, 2), (6, 1)])
def test_a_branch_to_the_flank_far_above_the_apex_is_only_possible(end_mm, count):
    sections = Sections(Refined(TOOTH, TOOTH, (), None))
    main = np.column_stack([0 * HEIGHTS, 0 * HEIGHTS, HEIGHTS])
    branch = main[end_mm <= HEIGHTS]
    branch[:, 0] = np.interp(branch[:, 2], (end_mm, end_mm + 3), (3, 0))
    lines = [Line(sections.local(curve), Course(curve, np.ones(len(curve), bool), 0.94)) for curve in (main, branch)]
    system = with_prior(System(find_roots(sections, 12)[0], lines), "single", 33, sections)
    assert (len(system.lines), len(system.possible)) == (count, 2 - count)
