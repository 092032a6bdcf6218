"""What a rerun keeps, and what a study's files may hold. No network runs here, and no other process."""

import json
import os
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import rods
from records import assert_holds

import pulpseg
from pulpseg import InputError, edits
from pulpseg.cli import main
from pulpseg.io.images import write_image
from pulpseg.study import worker
from pulpseg.study.cases import claim
from pulpseg.study.reasons import reason_for

SECOND = (0, rods.SECOND_Y, 15)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    def segment(scan, **options):
        result = pulpseg.measure_labels(rods.labels(), scan)
        return replace(result, provenance=result.provenance | {"method": "volume"})

    monkeypatch.setattr(worker, "segment", segment)
    monkeypatch.setattr(worker, "run", worker._work)
    monkeypatch.setattr("pulpseg.case.exporting.draw_overview", lambda path, *_: path.touch())
    monkeypatch.setattr("pulpseg.case.exporting.write_report", lambda path, *_: path.touch())


@pytest.fixture
def scan(tmp_path):
    path = tmp_path / "Jane Roe (1971)" / "scan.nii"
    path.parent.mkdir()
    write_image(rods.scan(metal=True), path)
    return path


@pytest.fixture
def case(tmp_path):
    return tmp_path / "Dr Poe" / "study" / "scan"


@pytest.fixture
def batch(scan, case, capsys):
    """Runs the study, and gives what it said and the labels of the scan's result."""

    def run(*options):
        capsys.readouterr()
        main(["batch", str(scan), "-o", str(case.parent), *options])
        said = capsys.readouterr()
        return said.out + said.err, [tooth["label"] for tooth in json.loads((case / "teeth.json").read_text())["teeth"]]

    return run


def rename_segments(source, target, old, new):
    target.write_bytes(source.read_bytes().replace(f"Name:={old}".encode(), f"Name:={new}".encode()))


@pytest.mark.parametrize("suffix", [".nii", ".mhd", ".dcm"])
def test_two_scans_of_one_name_size_and_time_are_told_apart(tmp_path, suffix):
    paths = [tmp_path / name / f"scan{suffix}" for name in ("a", "b")]
    for x, path in enumerate(paths):
        path.parent.mkdir()
        voxels = rods.scan(x).voxels.tobytes()
        if suffix == ".mhd":
            path.write_text("NDims = 3\nDimSize = 48 80 96\nElementType = MET_SHORT\nElementDataFile = voxels.bin\n")
        path.with_name("voxels.bin" if suffix == ".mhd" else path.name).write_bytes(voxels)
        for file in path.parent.iterdir():
            os.utime(file, (1, 1))
    (first,), (second,) = (claim([path], tmp_path / "study") for path in paths)
    assert first.folder != second.folder
    assert first.fingerprint != second.fingerprint


def test_a_renumbering_outlasts_reruns_and_an_older_correction(batch, scan, case):
    batch()
    corrected = Path(shutil.copy(case / "segmentation.seg.nrrd", case / "corrected.seg.nrrd"))
    renumber = ["measure", str(corrected), "--renumber", "35=36", "--scan", str(scan), "-o", str(case), "--overwrite"]
    assert main(renumber) == 0
    assert batch()[1] == batch("--overwrite")[1] == [34, 36]
    assert "unchanged" in batch()[0]

    rename_segments(corrected, corrected, 34, 33)
    said, labels = batch()
    assert ("would undo --renumber 35=36" in said, labels) == (True, [34, 36])
    rename_segments(corrected, corrected, 35, 36)
    assert batch()[1] == [33, 36]
    corrected.unlink()
    assert batch()[1] == [34, 35]


@pytest.mark.parametrize("name", ["labels.nii.gz", "segmentation.seg.nrrd"])
def test_labels_that_were_edited_in_place_are_measured_and_stay(batch, scan, case, name):
    batch()
    if name == "labels.nii.gz":
        write_image(rods.labels(second=36), case / name)
    else:
        rename_segments(case / name, case / name, 35, 36)
    assert batch()[1] == batch("--bur", "0.8")[1] == [34, 36]
    assert (case / f"edited-1-{name}").is_file()
    write_image(rods.scan(), scan)
    said, labels = batch()
    assert ("has changed" in said, labels) == (True, [34, 36])


def test_two_files_with_edits_are_refused(batch, case):
    batch()
    write_image(rods.labels(second=36), case / "labels.nii.gz")
    rename_segments(case / "segmentation.seg.nrrd", case / "corrected.seg.nrrd", 35, 37)
    said, labels = batch()
    assert ("each hold edits" in said, labels) == (True, [34, 35])


def test_a_study_of_the_first_format_keeps_its_correction_though_it_was_moved(batch, case):
    zipfile.ZipFile(Path(__file__).parents[1] / "format-1.zip").extractall(case.parent)
    before = json.loads((case / "teeth.json").read_text())["teeth"]
    assert "scan: done" in batch()[0]
    assert_holds(json.loads((case / "teeth.json").read_text())["teeth"], before)


@pytest.mark.parametrize("name", ["Roe's cyst", "implant 7"])
def test_no_segments_name_and_no_folder_is_written(batch, case, name):
    batch()
    rename_segments(case / "segmentation.seg.nrrd", case / "corrected.seg.nrrd", "35 pulp", name)
    assert (name in batch()[0]) == (name == "Roe's cyst")
    files = [file for file in case.parent.rglob("*") if file.suffix in (".json", ".csv", ".html")]
    written = "".join(file.read_text(encoding="utf-8") for file in files)
    assert "4 in the list" in written
    assert not [text for text in ("Roe", "Poe", "implant 7") if text in written]


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("/data/Jane Roe/a.nii is not on the grid of /data/Roe (2)/b.nii.", "a.nii is not on the grid of b.nii."),
        (r"C:\Users\Jane Roe\x.zip/Roe/1.dcm is damaged.", "1.dcm is damaged."),
        (r"Permission denied: '\\\\nas\\Roe\\teeth.csv'", "Permission denied: 'teeth.csv'"),
        ("Choose one:\n  --series 1   Roe", "Choose one: (see the command's output)"),
    ],
)
def test_a_reason_names_no_folder(message, reason):
    assert reason_for(InputError(message), message) == reason


def edit(case, *changes):
    opened = pulpseg.open(case)
    for change in changes:
        opened.apply(change)
    opened.save_edits()


def test_edits_outlast_reruns_and_never_pass_to_another_scan(batch, scan, case):
    batch()
    edit(case, edits.Renumber(SECOND, 36), edits.Check(SECOND, "Dr Doe"))
    assert batch()[1] == batch("--overwrite")[1] == [34, 36]
    assert pulpseg.open(case).tooth(36).review.checked_by == "Dr Doe"
    assert json.loads((case.parent / "study.json").read_text())["scans"][0]["corrected"]
    assert "unchanged" in batch()[0]
    write_image(rods.scan(), scan)
    said, labels = batch()
    assert ("has changed" in said, labels) == (True, [34, 36])


def test_edits_and_a_correction_do_not_undo_each_other(batch, case):
    batch()
    corrected = case / "corrected.seg.nrrd"
    rename_segments(case / "segmentation.seg.nrrd", corrected, 34, 33)
    batch()
    edit(case, edits.Renumber(SECOND, 36))
    assert batch()[1] == batch("--overwrite")[1] == [33, 36]
    rename_segments(corrected, corrected, 33, 32)
    said, labels = batch()
    assert ("may undo an edit" in said, labels) == (True, [33, 36])
    corrected.unlink()
    assert batch()[1] == [34, 36]
