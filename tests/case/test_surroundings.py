import csv
import json

import numpy as np
import pytest
import rods
import trimesh
from rod_anatomy import anatomy, surrounded

import pulpseg
from pulpseg import InputError
from pulpseg.case.edits import AcceptLesion, RejectLesion, Renumber, place
from pulpseg.core.anatomy import Part
from pulpseg.io.images import read_image
from pulpseg.learn.evaluate.anatomy import anatomy_summary
from pulpseg.learn.evaluate.study import evaluate


@pytest.fixture(scope="module")
def plain():
    return pulpseg.measure_labels(rods.labels())


def case_with(plain, **lesion):
    return pulpseg.Case(surrounded(plain, anatomy(plain.teeth, **lesion)))


def test_a_faint_lesion_can_be_accepted_and_then_rejected_and_each_word_outlasts_other_edits(
    plain, tmp_path, no_pictures
):
    case = case_with(plain, lesion=2, confidence=0.5)
    where = place(case.tooth(34)), tuple(case.tooth(34).possible_lesions[0].centre_lps_mm)
    case.apply(AcceptLesion(*where))
    case.save(tmp_path)
    case = pulpseg.open(tmp_path)
    case.apply(Renumber(where[0], 36))
    assert [lesion.accepted for lesion in case.tooth(36).lesions] == [True]
    assert case.tooth(36).roots[0].to_nerve_mm == pytest.approx(4.5, abs=0.4)
    case.apply(RejectLesion(*where))
    case.apply(Renumber(where[0], 34))
    assert (case.tooth(34).lesions, case.tooth(34).possible_lesions) == ((), ())
    assert Part.LESION not in case.result.anatomy_labels.voxels
    with pytest.raises(InputError, match="no radiolucency"):
        case.apply(RejectLesion(*where))


def test_the_files_hold_what_lies_round_the_teeth_and_are_scored(plain, tmp_path, no_pictures):
    sick, well = tmp_path / "sick", tmp_path / "well"
    case_with(plain, lesion=2).save(sick)
    values = read_image(sick / "anatomy.nii.gz").voxels
    assert np.unique(values).tolist() == [0, 1, 50]  # the nerve runs under the field
    assert not values[rods.labels().voxels > 0].any()
    assert b"Name:=radiolucency" in (sick / "segmentation.seg.nrrd").read_bytes()
    assert trimesh.load_mesh(sick / "meshes/34_lesion_1.stl").volume == pytest.approx(33.5, rel=0.06)
    assert trimesh.load_mesh(sick / "meshes/left_mandibular_canal.stl").is_watertight
    (row,) = csv.DictReader((sick / "lesions.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["number"], float(row["diameter_mm"])) == ("34", pytest.approx(4, abs=0.15))
    document = json.loads((sick / "teeth.json").read_text())
    assert [len(tooth["lesions"]) for tooth in document["teeth"]] == [1, 0]
    assert [nerve["side"] for nerve in document["nerves"]] == ["left"]

    again = pulpseg.measure_labels(sick / "segmentation.seg.nrrd")
    assert len(again.teeth[0].lesions) == 1 and again.anatomy
    assert not any("left out" in notice for notice in again.notices)

    case_with(plain).save(well)
    scores = anatomy_summary(evaluate(well, sick).anatomy)
    assert (scores["radiolucency"]["missed"], scores["mandible"]["found"]) == (1, 1)
    assert 0.98 < scores["mandible"]["dice"] < 1
    assert anatomy_summary(evaluate(sick, well).anatomy)["radiolucency"]["extra"] == 1

    plain.save(sick, overwrite=True)
    assert not (sick / "anatomy.nii.gz").exists() and not (sick / "meshes/mandible.stl").exists()
