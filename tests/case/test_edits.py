"""Each edit, on two teeth built from rods: 34 and 35, each 21 mm long, with its apex at z = 0."""

import json
from dataclasses import replace

import numpy as np
import pytest
import rods
from rods import FIRST_Y, GRID, SECOND_Y, rod

from pulpseg import Case, Flag, InputError, edits, measure_labels
from pulpseg.core.volume import LabelMap

FIRST, SECOND = (0, FIRST_Y, 17), (0, SECOND_Y, 15)


@pytest.fixture
def case(doubted):
    return Case(doubted)


def labels_of(case):
    return [tooth.label for tooth in case.teeth]


def test_a_renumbered_tooth_is_the_same_tooth_and_its_labels_follow(case):
    before = case.tooth(35)
    case.apply(edits.Renumber(edits.place(before), 37))
    after = case.tooth(37)
    assert (after.id, after.volume_mm3, after.review.changes) == (
        before.id,
        before.volume_mm3,
        ("renumbered from FDI 35",),
    )
    assert set(after.flags) == set(before.flags) - {Flag.NUMBER_DOUBTFUL}
    np.testing.assert_array_equal(case.result.labels.voxels, rods.labels(second=37).voxels)
    assert case.steps[0].text == "FDI 35: renumbered to 37"


def test_a_number_in_use_is_refused_unless_the_teeth_swap(case):
    with pytest.raises(InputError, match="Two teeth would be FDI 34"):
        case.apply(edits.Renumber(SECOND, 34))
    assert not case.steps
    case.apply(edits.Renumber(SECOND, 34, swap=True))
    assert [tooth.id for tooth in case.teeth] == [2, 1]


@pytest.mark.parametrize(
    ("edit", "labels"),
    [
        (edits.ShiftRow(FIRST, 35), [35, 36]),
        (edits.ShiftRow(SECOND, 36), [34, 36]),
        (edits.ShiftRow(SECOND, 31, whole_arch=True), [31, 41]),
        (edits.ShiftRow(FIRST, 38), [38, 91]),
        (edits.Renumber(FIRST, None), [35, 91]),
        (edits.RemoveTooth(FIRST), [35]),
    ],
)
def test_numbers_move_along_the_arch(case, edit, labels):
    case.apply(edit)
    assert labels_of(case) == labels
    assert set(np.unique(case.result.labels.voxels % 100)) == {0, *labels}


def test_a_brush_changes_the_volume_by_its_own_and_takes_nothing_from_a_neighbour(case):
    before, neighbour = case.tooth(35).volume_mm3, case.tooth(34)
    case.apply(edits.Brush(SECOND, ((0, SECOND_Y, 8), (5, SECOND_Y, 8)), 1, add=True, part="tooth"))
    # A rod of 1 mm radius from the root's surface, and half a ball.
    assert case.tooth(35).volume_mm3 - before == pytest.approx(np.pi * 3.07 + 2 / 3 * np.pi, abs=1)
    case.apply(edits.Brush(SECOND, ((0, SECOND_Y, 15), (0, FIRST_Y, 15)), 1, add=True))
    assert case.tooth(34) is neighbour
    np.testing.assert_array_equal(case.result.labels.voxels % 100 == 34, rods.labels().voxels % 100 == 34)
    assert case.tooth(35).refined.tooth.at([(0, FIRST_Y + 2, 15)]) < 0.5


def test_a_brush_trims_the_tooth_or_its_pulp(case):
    before = case.tooth(35)
    case.apply(edits.Brush(SECOND, ((0, SECOND_Y, 23),), 3, add=False))
    assert case.tooth(35).length_mm == pytest.approx(before.length_mm - 0.9, abs=0.3)
    case.apply(edits.Brush(SECOND, ((0, SECOND_Y, 0), (0, SECOND_Y, 16)), 1.8, add=False, part="pulp"))
    assert Flag.NO_PULP_SEEN in case.tooth(35).flags


@pytest.mark.parametrize("apex", [(0, FIRST_Y, 3), (0, FIRST_Y, 0.2), (1, FIRST_Y + 1, -2.5)])
def test_a_placed_apex_ends_the_root_and_answers_the_doubt_of_its_length(case, apex):
    before = case.tooth(34)
    case.apply(edits.MoveApex(FIRST, apex))
    after = case.tooth(34)
    assert Flag.LENGTH_DOUBTFUL not in after.flags
    assert after.length_mm == pytest.approx(21 - apex[2], abs=0.4)
    np.testing.assert_allclose(after.roots[0].apex_lps_mm, apex, atol=0.5)
    change = after.canals[0].working_length_mm - before.canals[0].working_length_mm
    assert change == pytest.approx(-apex[2], abs=1)


def test_a_brush_on_the_crown_does_not_answer_a_detached_apex():
    voxels = rods.labels().voxels
    voxels[rod(3, 1.5, 2.2, SECOND_Y)] = 0
    case = Case(measure_labels(LabelMap(voxels, GRID)))
    case.apply(edits.Brush(SECOND, ((3.5, SECOND_Y, 15),), 0.5, add=False))
    assert case.tooth(35).not_measured["length_mm"] == "in_pieces"


def test_only_an_outline_that_is_redrawn_answers_the_doubt_of_it(case):
    touched = np.select([rods.labels().voxels == 35, rods.labels().voxels == 135], [1, 2]).astype(np.uint8)
    touched[rod(4, 20, 22, SECOND_Y)] = 0
    case.apply(edits.ReplaceOutline.of(SECOND, LabelMap(touched, GRID)))
    assert Flag.OUTLINE_DOUBTFUL in case.tooth(35).flags
    slimmer = touched * rod(2.4, -1, 22, SECOND_Y)
    case.apply(edits.ReplaceOutline.of(SECOND, LabelMap(slimmer, GRID)))
    assert {Flag.OUTLINE_DOUBTFUL, Flag.NUMBER_DOUBTFUL} & {*case.tooth(35).flags} == {Flag.NUMBER_DOUBTFUL}
    np.testing.assert_array_equal(case.result.labels.voxels % 100 == 35, slimmer > 0)


def test_a_check_answers_the_outline_alone_and_lasts_until_the_next_change(case):
    case.apply(edits.Check(SECOND, "Dr Poe"))
    case.apply(edits.Note(SECOND, "=1+1"))
    tooth = case.tooth(35)
    assert (set(tooth.flags), tooth.review.checked_by) == ({Flag.NUMBER_DOUBTFUL, Flag.METAL}, "Dr Poe")
    case.apply(edits.Renumber(SECOND, 36))
    assert (case.tooth(36).review.checked_by, case.tooth(36).review.note) == (None, "=1+1")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (edits.Renumber((0, 0, 3), 36), "no tooth at that place"),
        (edits.Renumber(35, 36), "Points are"),
        (edits.ShiftRow(FIRST, 24), "its own arch"),
        (edits.Brush(SECOND, ((5, SECOND_Y, 5),), 0.5, add=True), "does not touch"),
        (edits.Brush(SECOND, ((500, 0, 0),), 0.5, add=True), "outside the scan"),
        (edits.Brush(SECOND, ((0, SECOND_Y, 0), (0, SECOND_Y, 21)), 5, add=False), "whole tooth"),
        (edits.MoveApex(SECOND, (0, SECOND_Y, 16)), "too far up"),
        (edits.AddTooth(FIRST), "already"),
        (edits.ReplaceOutline.of(SECOND, LabelMap((rods.labels().voxels == 34).view(np.uint8), GRID)), "not that of"),
    ],
)
def test_an_edit_that_does_not_fit_says_why_and_changes_nothing(case, edit, message):
    before = case.result
    with pytest.raises(InputError, match=message):
        case.apply(edit)
    assert case.result is before


@pytest.mark.parametrize(
    "change",
    [{"kind": "Edit"}, {"kind": []}, {"add": "false"}, {"radius_mm": float("nan")}, {"tooth": [1, 2]}, {"colour": 1}],
)
def test_an_edit_is_read_from_json_only_if_all_of_it_is_understood(change):
    edit = edits.Brush((1.0, 2.0, 3.0), ((1.0, 2.0, 4.0),), 0.5, add=False)
    record = json.loads(json.dumps(edits.to_json(edit)))
    assert edits.from_json(record) == edit
    with pytest.raises(InputError):
        edits.from_json(record | change)


@pytest.mark.parametrize(("number", "height_mm"), [(35, 0), (36, 4)])
def test_a_missed_tooth_is_added_from_one_click(small_result, number, height_mm):
    (true,) = [tooth for tooth in small_result.teeth if tooth.number == number]
    case = Case(replace(small_result, teeth=tuple(tooth for tooth in small_result.teeth if tooth is not true)))
    case.apply(edits.AddTooth(true.centre_mm + height_mm * true.axis, number))
    added = case.tooth(number)
    assert added.volume_mm3 == pytest.approx(true.volume_mm3, rel=0.05)
    assert added.length_mm == pytest.approx(true.length_mm, abs=0.7)
    assert [root.name for root in added.roots] == [root.name for root in true.roots]
