"""On maps such as the refiner draws, for a root whose apex is at z = 0 and whose chamber's floor is at z = 12."""

from unittest import mock

import numpy as np
import pytest

from pulpseg.anatomy.canals import prepared, traced
from pulpseg.anatomy.canals.maps import AXIS, FORAMEN, LUMEN, ORIFICE
from pulpseg.anatomy.roots import RootShape
from pulpseg.anatomy.sections import Sections
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume

GRID = Grid.centred((0, 0, 10), (120, 32, 44), 0.2)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))
TOOTH = (np.hypot(X / 3, Y / 2) < 1) & (Z > 0) & (Z < 21)
IN_ROOT = (Z > 0) & (Z < 12)
APART = np.interp(Z, (3, 7), (0, 0.9))  # two courses that share their last 3 mm


def ridge(x=0.0):
    return np.exp(-0.5 * ((X - x) ** 2 + Y**2) / 0.25**2) * IN_ROOT


def spot(x, z):
    return np.exp(-0.5 * ((X - x) ** 2 + Y**2 + (Z - z) ** 2) / 0.6**2)


def courses(axis, lumen, orifices, foramina):
    lumen = np.maximum(lumen, (np.hypot(X / 1.5, Y / 0.8) < 1) & (Z >= 12) & (Z < 15))
    parts = {AXIS: axis, LUMEN: lumen, ORIFICE: orifices, FORAMEN: foramina}
    maps = {name: Volume(np.float32(part * (part > 0.01)), GRID) for name, part in parts.items()}
    tooth, grey = (Volume(np.float32(part), GRID) for part in (TOOTH, TOOTH * (1 - 0.4 * lumen)))
    return traced(Refined(tooth, maps[LUMEN], (), grey, maps)).courses


def counted(found):
    return [course for course in found if course.counts]


def test_two_ridges_are_two_canals_only_where_dentine_parts_them():
    axis, ends = np.maximum(ridge(APART), ridge(-APART)), (spot(0.9, 12) + spot(-0.9, 12), spot(0, 0))
    assert len(counted(courses(axis, axis, *ends))) == 2
    (ribbon,) = counted(courses(axis, ridge(np.clip(X, -APART, APART)), *ends))
    assert np.abs(ribbon.points_mm[:, 0]).max() < 0.3


def test_a_canal_that_the_grey_values_do_not_show_is_only_possible():
    found = courses(ridge(1.2) + ridge(-1.2), ridge(1.2), spot(1.2, 12) + spot(-1.2, 12), spot(1.2, 0) + spot(-1.2, 0))
    assert [(course.counts, course.seen.any()) for course in found] == [(True, True), (False, False)]


def test_faint_landmarks_on_the_way_do_not_cut_a_fading_canal_short():
    fading = ridge() * np.interp(Z, (2, 5, 7, 9), (0.15, 1, 1, 0.25))
    (course,) = courses(fading, ridge(), 0.4 * spot(0, 12) + 0.08 * spot(0, 7), 0.15 * spot(0, 0) + 0.1 * spot(0, 3))
    assert course.points_mm[[0, -1], 2] == pytest.approx([12, 0], abs=0.5)


def test_two_canals_keep_their_own_foramina_though_those_make_one_peak():
    aside = np.interp(Z, (0, 5), (0.5, 1.2))
    axis, foramina = np.maximum(ridge(aside), ridge(-aside)), 0.5 * (spot(0.5, 0) + spot(-0.5, 0))
    found = counted(courses(axis, axis, spot(1.2, 12) + spot(-1.2, 12), foramina))
    assert sorted(course.points_mm[-1, 0] for course in found) == pytest.approx([-0.5, 0.5], abs=0.2)


@pytest.mark.parametrize(("drawn_to", "doubted"), [(0, 0), (6, 1)])
def test_a_drawn_canal_that_is_carried_across_into_the_next_is_doubted(drawn_to, doubted):
    chamber = (np.hypot(X / 2, Y / 0.8) < 1) & (Z >= 12) & (Z < 15)
    pulp = chamber | (ridge(1.3) > 0.3) | ((ridge(-1.3) > 0.3) & (drawn_to < Z))
    tooth, pulp = (Volume(np.float32(part), GRID) for part in (TOOTH, pulp))
    found = counted(traced(Refined(tooth, pulp, (), None)).courses)
    assert (len(found), sum(course.foramen_doubtful for course in found)) == (2, doubted)


def test_a_tooth_with_nothing_at_its_floors_level_is_traced_without_a_fault():
    tooth = Volume(np.float32(TOOTH & (np.abs(Z - 11.5) > 1.5)), GRID)
    sections = Sections(Refined(tooth, tooth, (), None))
    with mock.patch("pulpseg.anatomy.canals.find_roots", return_value=[RootShape([1, 2, 3])]):
        found = prepared(Refined(tooth, Volume(0 * tooth.voxels, GRID), (), None), None)
    assert not sections.parts[round(sections.local(found.floor_mm)[0] / sections.step)].any()
    assert found.floor_mm[:2] == pytest.approx([0, 0], abs=0.1)


@pytest.mark.parametrize(("chance", "doubtful"), [(0.7, False), (0.15, True)])
def test_a_side_foramen_is_kept_and_is_doubted_if_faint(chance, doubtful):
    axis = ridge(np.interp(Z, (1.5, 3, 5), (3, 1, 0))) * (Z > 1.5)
    (course,) = counted(courses(axis, axis, spot(0, 12), chance * spot(3, 1.5)))
    assert course.points_mm[-1] == pytest.approx([3, 0, 1.5], abs=0.5)
    assert course.foramen_doubtful is doubtful
