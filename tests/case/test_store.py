"""A case through saves, kills, other writers and new weights."""

import csv
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import rods
from records import assert_holds
from rods import FIRST_Y, SECOND_Y

import pulpseg
from pulpseg import Case, Flag, InputError, edits
from pulpseg.case.case import Conflict
from pulpseg.cli import main
from pulpseg.core.grid import affine_from
from pulpseg.core.volume import Volume
from pulpseg.export.tables import record_of
from pulpseg.io.images import write_image
from pulpseg.io.labels import read_labels
from pulpseg.io.scan import Scan
from pulpseg.learn.train.own.label_files import Author, author_of, choose, labels_in, read_chosen

pytestmark = pytest.mark.usefixtures("no_pictures")
FIRST, SECOND = (0, FIRST_Y, 17), (0, SECOND_Y, 15)
ANSWERS = {
    edits.Renumber: {Flag.NUMBER_DOUBTFUL},
    edits.Check: {Flag.OUTLINE_DOUBTFUL},
    edits.MoveApex: {Flag.LENGTH_DOUBTFUL},
}


@pytest.fixture
def folder(doubted, tmp_path, no_pictures):
    doubted.save(tmp_path / "case")
    return tmp_path / "case"


def records(case):
    return {tooth.id: record_of(tooth, "fdi") for tooth in case.teeth}


def labels_of(case):
    return [tooth.label for tooth in case.teeth]


def any_edit(rng, tooth):
    at = edits.place(tooth)
    y = round(tooth.centre_mm[1], 1)
    choices = [
        edits.Renumber(at, int(rng.choice([tooth.label, 33, 36, 37]))),
        edits.RemoveTooth(at),
        edits.Note(at, "a note"),
        edits.Check(at, "Dr Poe"),
        edits.Brush(at, ((3.5, y, rng.uniform(13, 16)),), 0.8, add=bool(rng.integers(2))),
        edits.MoveApex(at, (0, y, rng.uniform(-2, 2))),
        edits.MoveForamen(at, (0, y, 7), (0.5, y, rng.uniform(2, 3))),
        edits.AddCanal(at, (0, y + 1, 11), (0, y + 1.4, 3)),
    ]
    return choices[rng.integers(len(choices))]


@pytest.mark.parametrize("seed", range(3))
def test_any_edits_saves_and_reopenings_touch_only_their_own(doubted, rod_scan, folder, seed):
    rng, case = np.random.default_rng(seed), pulpseg.open(folder)
    first = records(Case(doubted))
    for _ in range(8):
        before, tooth = records(case), case.teeth[rng.integers(len(case.teeth))]
        edit = any_edit(rng, tooth)
        try:
            case.apply(edit)
        except InputError:
            assert records(case) == before
            continue
        after = records(case)
        assert all(after[other] == before[other] for other in before if other != tooth.id)
        if tooth.id in after:
            assert {*before[tooth.id]["flags"]} - {*after[tooth.id]["flags"]} <= ANSWERS.get(type(edit), set())
        assert doubted.notices[0] in case.result.notices
        if rng.random() < 0.3:
            case.undo()
            assert records(case) == before
        now, labels = records(case), case.result.labels.voxels
        case.save() if rng.random() < 0.3 else case.save_edits()
        if rng.random() < 0.6:
            case = pulpseg.open(folder, rod_scan if rng.random() < 0.5 else None)
            assert records(case) == now
            np.testing.assert_array_equal(case.result.labels.voxels, labels)
    last, steps = records(case), len(case.steps)
    assert steps > 1
    while case.undo():
        pass
    assert (records(case), case.result.notices) == (first, doubted.notices)
    np.testing.assert_array_equal(case.result.labels.voxels, doubted.labels.voxels)
    case.save_edits()
    case = pulpseg.open(folder)
    assert all(case.redo() for _ in range(steps))
    assert records(case) == last


@pytest.mark.parametrize("save", [Case.save, Case.save_edits])
def test_killed_at_any_point_of_a_save_it_opens_as_before_or_after(folder, tmp_path, monkeypatch, save):
    """A kill leaves the folder as it is at that instant, so it is copied before each move, and after the last."""
    case, moments = pulpseg.open(folder), []
    case.apply(edits.Renumber(SECOND, 36))

    def copy():
        moments.append(shutil.copytree(folder, tmp_path / str(len(moments))))

    def after_a_copy(move):
        return lambda *given, **options: (copy(), move(*given, **options))[1]

    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "unlink"):
            patch.setattr(Path, name, after_a_copy(getattr(Path, name)))
        save(case)
    copy()
    seen = []
    for moment in moments:
        opened = pulpseg.open(moment)
        seen.append(labels_of(opened))
        shown = [tooth["label"] for tooth in json.loads((moment / "teeth.json").read_text())["teeth"]]
        assert shown == (seen[-1] if opened.exported else [34, 35])
        assert set(np.unique(read_labels(moment / "labels.nii.gz")[0].voxels % 100)) == {0, *shown}
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == ([34, 35], [34, 36])


def test_a_second_writer_is_refused_and_undoes_nothing(folder):
    one, other = pulpseg.open(folder), pulpseg.open(folder)
    one.apply(edits.Note(FIRST, "mine"))
    one.save_edits()
    other.apply(edits.Note(FIRST, "theirs"))
    for save in (other.save_edits, other.save):
        with pytest.raises(Conflict):
            save()
    assert pulpseg.open(folder).tooth(34).review.note == "mine"


def test_an_edit_made_during_an_export_is_kept(folder):
    case = pulpseg.open(folder)

    def edit_meanwhile(stage, done, total):
        if not case.steps:
            case.apply(edits.Note(FIRST, "meanwhile"))
            case.save_edits()

    case.save(progress=edit_meanwhile)
    assert not case.exported
    assert pulpseg.open(folder).tooth(34).review.note == "meanwhile"


def test_the_tables_say_what_a_person_did(folder):
    case = pulpseg.open(folder)
    for edit in (edits.Renumber(SECOND, 36), edits.Note(SECOND, "=1+1"), edits.Check(SECOND, "Dr Poe", "2027-01-31")):
        case.apply(edit)
    case.save()
    tables = [[*csv.DictReader((folder / f"{name}.csv").read_text().splitlines())] for name in ("teeth", "canals")]
    assert [[row["review_changes"] for row in rows] for rows in tables] == [["", "renumbered from FDI 35"]] * 2
    assert [tables[0][1][f"review_{name}"] for name in ("note", "checked_by")] == ["'=1+1", "Dr Poe"]
    document = json.loads((folder / "teeth.json").read_text())
    assert [edit["kind"] for edit in document["edits"]] == ["Renumber", "Note", "Check"]


def other_weights(doubted, rod_scan, **numbers):
    """The same scan, with outlines a little to one side."""
    result = pulpseg.measure_labels(rods.labels(x=0.3, **numbers))
    return replace(result, provenance=doubted.provenance, scan=rod_scan.volume, levels=doubted.levels)


def test_edits_pass_to_other_weights_by_place_and_one_that_no_longer_fits_is_shown(doubted, rod_scan, folder):
    case = pulpseg.open(folder)
    for edit in (edits.Renumber(SECOND, 37), edits.MoveApex(SECOND, (0, SECOND_Y, 2)), edits.Check(FIRST, "Dr Poe")):
        case.apply(edit)
    case.save_edits()
    other_weights(doubted, rod_scan, first=33, second=34).save(folder, overwrite=True)
    case = pulpseg.open(folder)
    assert labels_of(case) == [33, 37]
    assert case.tooth(37).length_mm == pytest.approx(19, abs=0.4)
    assert [bool(step.problem) for step in case.steps] == [False, False, True]
    assert case.tooth(33).review.checked_by is None
    assert any("no longer fits" in notice and "FDI 34: checked" in notice for notice in case.result.notices)

    doubted.save(folder, overwrite=True)
    assert pulpseg.open(folder).tooth(34).review.checked_by == "Dr Poe"


def test_edits_never_pass_to_another_scan(doubted, folder, tmp_path):
    shutil.copytree(folder, tmp_path / "first")
    case = pulpseg.open(folder)
    case.apply(edits.Renumber(SECOND, 37))
    case.save_edits()
    content = (folder / "edits.json").read_bytes()
    (kept,) = replace(doubted, provenance=doubted.provenance | {"scan_sha256": "0"}).save(folder, overwrite=True)
    assert (labels_of(pulpseg.open(folder)), kept.read_bytes()) == ([34, 35], content)
    with pytest.raises(Conflict):
        case.save_edits()
    with pytest.raises(InputError, match="another patient"):
        case.attach(Scan(rods.scan(), "test"))
    # The very voxels, but with another origin, would show other teeth under the outlines.
    moved = Scan(Volume(doubted.scan.voxels, doubted.grid.moved(affine_from(np.eye(3), (0, 0, 0.9)))), "test")
    with pytest.raises(InputError, match="does not lie where"):
        case.attach(moved)
    with pytest.raises(InputError, match="does not lie where"):
        pulpseg.measure_labels(rods.labels(), moved, earlier=tmp_path / "first")


def test_a_label_file_is_one_more_edit_and_undoes_none_that_it_does_not_show(folder):
    case = pulpseg.open(folder)
    case.apply(edits.Renumber(FIRST, 33))
    case.save_edits()
    write_image(rods.labels(second=36), folder / "mine.nii.gz")
    assert main(["measure", str(folder / "mine.nii.gz"), "-o", str(folder), "--overwrite", "--bur", "0.8"]) == 0
    case = pulpseg.open(folder)
    assert (labels_of(case), case.tooth(33).access.bur_mm) == ([33, 36], 0.8)
    np.testing.assert_array_equal(read_labels(folder / "labels.nii.gz")[0].voxels, rods.labels(33, 36).voxels)
    case.undo()
    assert labels_of(case) == [33, 35]


def test_training_takes_a_corrected_case_as_it_is(folder):
    assert author_of(choose(labels_in(folder))) is Author.NETWORK
    corrected = shutil.copy(folder / "segmentation.seg.nrrd", folder / "corrected.seg.nrrd")
    pulpseg.measure_labels(corrected, renumber={34: 33}).save(folder, overwrite=True)
    case = pulpseg.open(folder)
    case.apply(edits.Renumber(SECOND, 36))
    case.save_edits()
    chosen = choose(labels_in(folder))
    assert author_of(chosen) is Author.PERSON
    np.testing.assert_array_equal(read_chosen(chosen)[0].voxels, rods.labels(33, 36).voxels)


@pytest.mark.parametrize(("name", "message"), [("edits.json", "edits.json cannot be read"), ("teeth.npz", "Restore")])
def test_a_damaged_file_is_named(folder, name, message):
    (folder / name).write_bytes((folder / name).read_bytes()[:40])
    with pytest.raises(InputError, match=message):
        pulpseg.open(folder)


def test_a_result_of_the_first_format_opens_whole_and_takes_edits(tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "format-1.zip").extractall(tmp_path)
    folder = tmp_path / "scan"
    stored, labels = json.loads((folder / "teeth.json").read_text()), read_labels(folder / "labels.nii.gz")[0]
    case = pulpseg.open(folder)
    case.apply(edits.Renumber(FIRST, 75))
    case.save_edits()
    pulpseg.open(folder).save()
    case = pulpseg.open(folder)
    assert labels_of(case) == [stored["teeth"][0]["label"], 75]
    case.undo()
    assert_holds(json.loads(json.dumps(case.result.document())), {k: stored[k] for k in ("teeth", "case")})
    reworded = "This looks like a child's mixed dentition."
    for notice, old in zip(case.result.notices, stored["notices"], strict=True):
        assert notice.startswith(reworded) if old.startswith(reworded) else notice == old
    np.testing.assert_array_equal(case.result.labels.voxels, labels.voxels)


def test_the_first_formats_thinnest_wall_is_withheld_if_a_third_was_not_seen(tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "format-1.zip").extractall(tmp_path)
    index = tmp_path / "scan" / "teeth.json"
    document = json.loads(index.read_text())
    faded, whole = (tooth["canals"][0] for tooth in document["teeth"])
    faded["apical_dentine"], faded["not_measured"]["apical_dentine"] = None, "canal_fades"
    assert faded["min_dentine_mm"] and whole["min_dentine_mm"]
    index.write_text(json.dumps(document))
    first, second = (tooth.canals[0] for tooth in pulpseg.open(index.parent).teeth)
    assert (first.min_dentine_mm, first.not_measured["min_dentine_mm"]) == (None, "canal_fades")
    assert second.min_dentine_mm == whole["min_dentine_mm"]


def test_the_released_study_opens_whole(shared, tmp_path):
    zipfile.ZipFile(shared / "data" / "format-1.zip").extractall(tmp_path)
    folder = tmp_path / "study" / "scan"
    stored = json.loads((folder / "teeth.json").read_text())
    faded = stored["teeth"][1]["canals"][1]
    assert "canal_fades" in faded["not_measured"].values()
    faded["min_dentine_mm"] = None
    case = pulpseg.open(folder, tmp_path / "scan.nii.gz")
    assert_holds(json.loads(json.dumps(case.result.document())), {k: stored[k] for k in ("teeth", "notices")})
    np.testing.assert_array_equal(case.result.labels.voxels, read_labels(folder / "labels.nii.gz")[0].voxels)
