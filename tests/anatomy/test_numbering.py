from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from pulpseg import Flag
from pulpseg.anatomy.numbering import number_teeth
from pulpseg.anatomy.numbering.arch import GROUPS
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Identity, Located
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.fields import axes
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.tooth import Stage, ToothBank, cut_to

BANK = ToothBank(3)


def mouth(seed, *features):
    return draw_mouth(np.random.default_rng(seed), BANK, features).teeth


def located(placed, turn):
    """As from networks that can tell a molar from a premolar, but not a first molar from a second."""
    points = placed.points @ turn.T
    grid = Grid.around(points, 1.0, 1.0)
    mask = np.zeros(grid.shape, bool)
    mask[tuple(np.rint(grid.to_index(points)).astype(int).T)] = True
    kind, primary = placed.tooth.shape.kind, placed.tooth.stage is Stage.PRIMARY
    groups = np.append(GROUPS[:7], 4)
    group = groups[(placed.number or kind.position) % 10 - 1] == groups
    positions = np.eye(9)[8] if primary else np.append(group / group.sum(), 0)
    mesial, buccal, crownward = (turn @ placed.frame).T
    identity = Identity(4 if kind.upper else -4, float(primary), group / group.sum(), mesial, 3 * buccal)
    return Located(Volume(mask, grid), crownward, float(kind.upper), positions, kind.position > 5, identity)


def number(teeth, turn=None):
    return number_teeth([located(tooth, np.eye(3) if turn is None else turn) for tooth in teeth])


@pytest.fixture(scope="module")
def whole():
    return mouth(1)


@pytest.mark.parametrize("degrees", [(0, 0, 0), (15, 0, 0), (-10, 8, 25), (0, 0, -55)])
def test_a_whole_mouth_is_numbered_however_the_head_is_held(whole, degrees):
    results = number(whole, Rotation.from_euler("xyz", degrees, degrees=True).as_matrix())
    assert [result.number for result in results] == [tooth.number for tooth in whole]


def test_a_mirrored_mouth_swaps_sides(whole):
    swapped = {1: 2, 2: 1, 3: 4, 4: 3}
    results = number(whole, np.diag([-1.0, 1, 1]))
    assert [result.number for result in results] == [swapped[t.number // 10] * 10 + t.number % 10 for t in whole]


@pytest.mark.parametrize("gone", [{36}, {14, 15}, {11, 21}, {45, 46, 26, 32}])
def test_a_gap_does_not_shift_the_teeth_behind_it(whole, gone):
    left = [tooth for tooth in whole if tooth.number not in gone]
    assert [result.number for result in number(left)] == [tooth.number for tooth in left]


@pytest.mark.parametrize("quadrants", [(1, 4), (2, 3), (3,), (4,)])
def test_back_teeth_with_no_midline_get_their_side(whole, quadrants):
    part = [tooth for tooth in whole if tooth.number // 10 in quadrants and 3 <= tooth.number % 10 <= 7]
    assert [result.number for result in number(part)] == [tooth.number for tooth in part]


@pytest.mark.parametrize("degrees", [-40, -25, 25, 40])
@pytest.mark.parametrize("part", [{43, 42, 41, 31, 32, 33}, {13, 12, 11, 21, 22}, {24, 25, 26, 27}, {45, 46, 47}])
def test_a_small_field_keeps_its_numbers_when_the_head_turns(whole, part, degrees):
    teeth = [tooth for tooth in whole if tooth.number in part]
    results = number(teeth, Rotation.from_euler("z", degrees, degrees=True).as_matrix())
    assert [result.number for result in results] == [tooth.number for tooth in teeth]


def test_a_lone_tooth_that_faces_no_way_has_no_side_and_so_no_number(whole):
    (molar,) = [located(tooth, np.eye(3)) for tooth in whole if tooth.number == 36]
    (result,) = number_teeth([replace(molar, identity=None)])
    assert result.number is None
    assert result.flags == (Flag.NUMBER_DOUBTFUL,)


def test_a_supernumerary_tooth_takes_no_neighbours_number():
    teeth = mouth(2, Feature.SUPERNUMERARY)
    results = number(teeth)
    assert [result.number for result in results] == [tooth.number for tooth in teeth]
    assert any(Flag.SUPERNUMERARY in result.flags for result in results)


def test_a_childs_mouth_is_flagged_and_its_primary_teeth_are_51_to_85():
    teeth = mouth(4, Feature.CHILD)
    for tooth, result in zip(teeth, number(teeth), strict=True):
        assert Flag.MIXED_DENTITION in result.flags
        assert (Flag.PRIMARY in result.flags) == (tooth.tooth.stage is Stage.PRIMARY)
        assert result.number == tooth.number


def test_a_primary_remnant_leaves_its_number_to_the_premolar_beneath_it(whole):
    (premolar,) = [tooth for tooth in whole if tooth.number == 35]
    sunk = premolar.shifted(-9 * premolar.frame[:, 2])
    stump = replace(premolar, tooth=cut_to(premolar.tooth, abs(axes(premolar.tooth.shape.outer.grid)[2] - 2) - 2.5))
    results = number([stump, sunk, *(tooth for tooth in whole if tooth is not premolar)])
    assert [result.number for result in results[:2]] == [75, 35]


@pytest.mark.parametrize("seed", range(10))
def test_any_small_field_is_numbered_rightly_or_flagged(seed):
    teeth = mouth(20 + seed % 2, Feature.SUPERNUMERARY)
    rng = np.random.default_rng(seed)
    centre = teeth[rng.integers(len(teeth))].centre[:2] + rng.normal(0, 4, 2)
    part = [tooth for tooth in teeth if np.linalg.norm(tooth.centre[:2] - centre) < 22]
    results = list(zip(part, number(part), strict=True))
    assert all(r.number == t.number or Flag.NUMBER_DOUBTFUL in r.flags for t, r in results)
    assert np.mean([r.number == t.number for t, r in results]) > 0.5


def test_no_teeth_get_no_numbers():
    assert number_teeth([]) == []
