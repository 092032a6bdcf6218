"""Edits of the one straight canal of a tooth built from rods, whose apex is at z = 0."""

from dataclasses import replace

import numpy as np
import pytest
import rods
from rods import GRID, SECOND_Y, rod

import pulpseg
from pulpseg import Case, InputError, edits
from pulpseg.core.volume import LabelMap

TOOTH, CANAL = (0, SECOND_Y, 15), (0, SECOND_Y, 6)
SECOND_CANAL = edits.AddCanal(TOOTH, (1.2, SECOND_Y, 11), (1.4, SECOND_Y, 0.3))


@pytest.fixture(scope="module")
def result():
    return pulpseg.measure_labels(rods.labels())


@pytest.fixture
def case(result):
    return Case(result)


def canal_of(case):
    (canal,) = case.tooth(35).canals
    return canal


def test_a_rejected_canal_leaves_the_counts_and_the_labels_stay(case):
    case.apply(edits.RejectCanal(TOOTH, edits.place(case.tooth(35), canal_of(case))))
    tooth = case.tooth(35)
    assert (tooth.canals, tooth.roots[0].canals_seen, tooth.review.changes) == ((), 0, ("canal main rejected",))
    np.testing.assert_array_equal(case.result.labels.voxels, rods.labels().voxels)
    with pytest.raises(InputError, match="no canal at that place"):
        case.apply(edits.RenameCanal(TOOTH, CANAL, "B"))


def test_a_possible_canal_counts_once_it_is_accepted(result):
    first, second = result.teeth
    faint = tuple(replace(course, confidence=0.3) for course in second.refined.courses)
    case = Case(replace(result, teeth=(first, replace(second, refined=replace(second.refined, courses=faint)))))
    case.apply(edits.Renumber(TOOTH, 35))
    (possible,) = case.tooth(35).possible_canals
    assert not case.tooth(35).canals
    case.apply(edits.AcceptCanal(TOOTH, edits.place(case.tooth(35), possible)))
    assert (len(case.tooth(35).canals), case.tooth(35).possible_canals) == (1, ())


def test_a_doubtful_foramen_withholds_the_lengths_until_it_is_placed(result):
    first, second = result.teeth
    doubted = tuple(replace(course, foramen_doubtful=True) for course in second.refined.courses)
    case = Case(replace(result, teeth=(first, replace(second, refined=replace(second.refined, courses=doubted)))))
    case.apply(edits.Renumber(TOOTH, 35))
    assert canal_of(case).not_measured["working_length_mm"] == "foramen_not_seen"
    assert canal_of(case).schneider_deg is not None
    case.apply(edits.MoveForamen(TOOTH, CANAL, (0, SECOND_Y, 0.2)))
    assert canal_of(case).working_length_mm == pytest.approx(second.canals[0].working_length_mm, abs=0.4)


@pytest.mark.parametrize(
    ("edit", "longer_mm"),
    [
        (edits.MoveForamen(TOOTH, CANAL, (0, SECOND_Y, 2)), -2),
        (edits.MoveCusp(TOOTH, CANAL, (0, SECOND_Y, 19)), -2),
        (edits.MoveOrifice(TOOTH, CANAL, (0, SECOND_Y, 9)), 0),
    ],
)
def test_the_working_length_follows_a_moved_point(case, edit, longer_mm):
    before = canal_of(case).working_length_mm
    case.apply(edit)
    canal = canal_of(case)
    assert canal.working_length_mm - before == pytest.approx(longer_mm, abs=0.3)
    points = np.array([canal.foramen_lps_mm, canal.reference_lps_mm, canal.orifice_lps_mm])
    assert np.linalg.norm(points - edit.to, axis=1).min() < 0.05


@pytest.mark.parametrize(
    "shorten", [edits.MoveApex(TOOTH, (0, SECOND_Y, 3)), edits.Brush(TOOTH, ((0, SECOND_Y, -2),), 5, False)]
)
def test_a_placed_foramen_is_not_left_beyond_a_root_that_is_cut_short(case, shorten):
    case.apply(edits.MoveForamen(TOOTH, CANAL, (0, SECOND_Y, 0.2)))
    case.apply(shorten)
    assert canal_of(case).foramen_lps_mm[2] == pytest.approx(3, abs=0.4)


def test_an_added_canal_keeps_its_name_through_a_new_number_and_a_new_outline(case):
    case.apply(SECOND_CANAL)
    added = next(canal for canal in case.tooth(35).canals if canal.confidence is None)
    np.testing.assert_allclose(added.foramen_lps_mm, SECOND_CANAL.foramen, atol=0.05)
    case.apply(edits.RenameCanal(TOOTH, edits.place(case.tooth(35), added), "Mine"))
    with pytest.raises(InputError, match="Another canal"):
        case.apply(edits.RenameCanal(TOOTH, CANAL, "mine"))
    case.apply(edits.Renumber(TOOTH, 33))
    slimmer = np.select([rods.labels().voxels == 35, rods.labels().voxels == 135], [1, 2]) * rod(2.4, -1, 22, SECOND_Y)
    case.apply(edits.ReplaceOutline.of(TOOTH, LabelMap(slimmer.astype(np.uint8), GRID)))
    names = [canal.name for canal in case.tooth(33).canals]
    assert (len(names), "Mine" in names) == (2, True)


def test_a_canal_that_is_drawn_again_is_not_doubled(case):
    before = canal_of(case)
    case.apply(edits.AddCanal(TOOTH, before.orifice_lps_mm, before.foramen_lps_mm))
    assert canal_of(case).working_length_mm == pytest.approx(before.working_length_mm, abs=0.2)


@pytest.mark.parametrize("name", ["", "../x", "=A1", "Chamber", "M B"])
def test_a_name_that_would_not_do_for_a_file_is_refused(name):
    with pytest.raises(InputError, match="letters and digits"):
        edits.RenameCanal(TOOTH, CANAL, name)
