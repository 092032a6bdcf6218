from dataclasses import replace

import numpy as np
import pytest
import rod_anatomy
import rods
from rod_anatomy import X, Y, Z, anatomy, solid

import pulpseg
from pulpseg.core.anatomy import Part
from pulpseg.core.measures import Breach, Hint, Reason
from pulpseg.measure.surroundings import with_surroundings


@pytest.fixture(scope="module")
def tooth():
    """Its apex is at (0, -4.5, 0), and its cheek lies to the left."""
    first = replace(pulpseg.measure_labels(rods.labels()).teeth[0], label=36, number=36)
    root = replace(first.roots[0], apex_lps_mm=np.array([0, rods.FIRST_Y, 0]))
    return replace(first, roots=(root,), axis=np.array([0.0, 0, 1]), buccal_lps=np.array([1.0, 0, 0]))


def root_in(tooth, found):
    return with_surroundings(tooth, found, 0.3).roots[0]


def with_sinus(tooth, sinus):
    """The tooth hangs crown up, which no distance minds."""
    upper = replace(tooth, label=25, number=25)
    return root_in(upper, replace(anatomy([tooth]), shapes={Part.LEFT_SINUS: sinus}, nerves=()))


def test_distances_are_to_the_canals_wall_and_the_jaws_surface(tooth):
    root = root_in(tooth, anatomy([tooth]))
    assert (root.to_nerve_mm, root.buccal_bone_mm, root.lingual_bone_mm) == pytest.approx((4.5, 4, 6), abs=0.11)
    assert root.nerve_lps_mm == pytest.approx([0, rods.FIRST_Y, -4.5], abs=0.3)
    assert (root.to_sinus_mm, root.not_measured["to_sinus_mm"]) == (None, Reason.OTHER_JAW)


@pytest.mark.parametrize(
    ("nerve", "given"),
    [({"gap": (-8, 0)}, False), ({"gap": (-6, -3)}, True), ({"gap": (2, 12)}, True), ({"front": 0}, False)],
)
def test_a_nerve_that_is_not_seen_under_the_apex_gives_no_distance(tooth, nerve, given):
    root = root_in(tooth, anatomy([tooth], **nerve))
    assert root.not_measured.get("to_nerve_mm") == (None if given else Reason.NOT_SEEN_NEARBY)
    assert (root.to_nerve_mm is not None) == given


def test_a_premolar_needs_the_mental_foramen(tooth):
    root = root_in(replace(tooth, label=35, number=35), anatomy([tooth]))
    assert root.not_measured["to_nerve_mm"] is Reason.NOT_SEEN_NEARBY


def test_a_nerve_that_ends_in_the_mental_foramen_gives_one(tooth):
    found = anatomy([tooth], front=0)
    jaw = solid(np.maximum(np.abs(X + 1) - 5, np.minimum(-Y, -4 - Z)))
    assert root_in(tooth, replace(found, shapes=found.shapes | {Part.MANDIBLE: jaw})).to_nerve_mm == pytest.approx(
        6.4, abs=0.2
    )


def test_coarse_voxels_give_the_bone_but_not_the_nerve(tooth):
    (root,) = with_surroundings(tooth, anatomy([tooth]), 0.5).roots
    assert (root.not_measured["to_nerve_mm"], root.buccal_bone_mm) == ("voxels_too_coarse", pytest.approx(4, abs=0.11))


def test_a_distance_is_withheld_if_the_fields_edge_is_nearer(tooth):
    root = root_in(tooth, replace(anatomy([tooth]), seen=solid(X - 3.5)))
    assert root.not_measured["to_nerve_mm"] is root.not_measured["buccal_bone_mm"] is Reason.CUT_BY_FIELD
    assert root.lingual_bone_mm == pytest.approx(6, abs=0.11)


@pytest.mark.parametrize("floor", [-3.0, 1.5])
def test_the_distance_to_the_sinus_is_negative_inside_it(tooth, floor):
    root = with_sinus(tooth, solid(Z - floor))
    assert root.to_sinus_mm == pytest.approx(-floor, abs=0.11)
    assert root.into_sinus_mm == pytest.approx(max(floor, 0), abs=0.2)


def test_a_root_that_lifts_the_floor_stands_in_the_sinus_under_its_own_bone(tooth):
    dome = np.hypot(np.hypot(X, Y - rods.FIRST_Y), np.minimum(Z, 0)) - 1
    root = with_sinus(tooth, solid(np.maximum(Z - 3, -dome)))
    assert (root.to_sinus_mm, root.into_sinus_mm) == pytest.approx((1, 2.9), abs=0.3)


def test_a_floor_that_may_be_nearer_gives_no_distance(tooth):
    sure = solid(Z + 5)
    root = with_sinus(tooth, replace(sure, voxels=np.maximum(sure.voxels, 0.4 * (Z < -2))))
    assert root.not_measured["to_sinus_mm"] is Reason.NOT_SEEN_NEARBY


@pytest.mark.parametrize(("radius", "pai", "breach"), [(1.5, 3, ()), (3, 4, ()), (4.3, 5, (Breach.BUCCAL_CORTEX,))])
def test_a_lesion_is_sized_and_graded(tooth, radius, pai, breach):
    (lesion,) = with_surroundings(tooth, anatomy([tooth], radius), 0.3).lesions
    assert lesion.diameter_mm == pytest.approx(2 * radius, abs=0.15)
    assert lesion.volume_mm3 == pytest.approx(4.19 * radius**3, rel=0.1)
    assert (lesion.pai, lesion.breach, lesion.roots) == (pai, breach, (tooth.roots[0].name,))


def test_two_roots_share_one_lesion(tooth):
    roots = [replace(tooth.roots[0], name=name, apex_lps_mm=np.array([0, y, 0])) for name, y in (("M", -6), ("D", -3))]
    found = anatomy([tooth], 3)
    views = tuple(replace(found.apices[0], apex_lps_mm=root.apex_lps_mm) for root in roots)
    (lesion,) = with_surroundings(replace(tooth, roots=tuple(roots)), replace(found, apices=views), 0.3).lesions
    assert lesion.roots == ("M", "D")


def test_a_tooth_is_cleared_only_if_its_apex_was_seen_well(tooth):
    clear = anatomy([tooth])
    in_metal = replace(tooth, findings=replace(tooth.findings, metal_mm=np.tile(clear.apices[0].apex_lps_mm, (999, 1))))
    assert with_surroundings(tooth, clear, 0.3).lesions == ()
    for reason, arguments in {
        Reason.VOXELS_TOO_COARSE: (tooth, clear, 0.5),
        Reason.METAL: (in_metal, clear, 0.3),
        Reason.CUT_BY_FIELD: (tooth, replace(clear, seen=solid(-2 - Z)), 0.3),
        Reason.NOT_LOOKED_AT: (tooth, replace(clear, apices=()), 0.3),
        Reason.POSSIBLE_LESION: (tooth, anatomy([tooth], 2, confidence=0.5), 0.3),
    }.items():
        judged = with_surroundings(*arguments)
        assert (judged.lesions, judged.not_measured["lesions"]) == (None, reason)


def test_a_radiolucency_within_the_nerve_canal_is_only_possible(tooth):
    found = anatomy([tooth], 2)
    canal = solid(np.hypot(X, Z + 1) - 2.5)
    judged = with_surroundings(tooth, replace(found, shapes={**found.shapes, Part.LEFT_NERVE_CANAL: canal}), 0.3)
    assert (judged.lesions, len(judged.possible_lesions)) == (None, 1)


def test_coarse_voxels_hide_no_lesion_that_was_found(tooth):
    assert len(with_surroundings(tooth, anatomy([tooth], 3), 0.5).lesions) == 1


def test_a_small_radiolucency_at_an_open_apex_is_only_possible(tooth):
    growing = replace(tooth, canals=(replace(tooth.canals[0], flags=(Hint.OPEN_APEX,)),))
    judged = with_surroundings(growing, rod_anatomy.anatomy([tooth], 2), 0.3)
    assert (judged.lesions, len(judged.possible_lesions)) == (None, 1)
