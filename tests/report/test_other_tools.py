"""The DICOM Segmentation, the GLB scene, and the loop through 3D Slicer."""

import csv
import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import highdicom
import numpy as np
import pydicom
import pytest
import SimpleITK as sitk
import trimesh
from exports import enhanced, save, slices

import pulpseg
from pulpseg.cli import main
from pulpseg.core.notation import FDI_NUMBERS, is_primary, tooth_name
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export import dicom_seg
from pulpseg.export.dicom_seg import tooth_code
from pulpseg.export.segments import segments_of
from pulpseg.io.images import read_image
from pulpseg.io.labels import read_labels
from pulpseg.io.read import read_scan

PATIENT = {"PatientName": "Müller^Zoë", "PatientID": "X-4711", "PatientBirthDate": "19710203"}
UIDS = {"StudyInstanceUID": "1.2.826.0.1.3680043.8.498.2", "FrameOfReferenceUID": "1.2.826.0.1.3680043.8.498.3"}


def run(*arguments):
    return main([str(argument) for argument in arguments])


def teeth_in(folder):
    return {tooth["label"]: tooth for tooth in json.loads((folder / "teeth.json").read_text())["teeth"]}


@pytest.fixture(scope="module")
def out(small_result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tools") / "out"
    replace(small_result, case="=HYPERLINK(1)").save(folder)
    return folder


@pytest.mark.parametrize("source", ["named slices", "anonymised frames"])
def test_the_dicom_segmentation_refers_to_its_source_and_reads_back(small_field, tmp_path, source):
    scan = small_field[0].scan
    scan = Volume(scan.voxels.astype(np.int16), scan.grid)
    order = np.random.default_rng(0).permutation(len(scan.voxels))
    if source == "named slices":
        datasets = slices(scan, bits=16, SpecificCharacterSet="ISO_IR 100", **PATIENT, **UIDS)
    else:
        with pytest.warns(UserWarning, match="ANON"):
            datasets = [enhanced(scan, order, bits=16, StudyDate="ANON", PatientSex="X")]
    folder, out = save(tmp_path / "Müller", datasets), tmp_path / "out"
    assert run("segment", folder, "-o", out, "--teeth", "35,36", "--dicom-seg") == 0
    seg, labels = pydicom.dcmread(out / "segmentation.dcm"), read_labels(out / "labels.nii.gz")[0].voxels
    names = [s.SegmentLabel for s in seg.SegmentSequence]
    assert names[:5] == ["35 tooth", "35 pulp", "36 tooth", "36 pulp", "mandible"]
    assert "left mandibular canal" in names
    labels |= read_image(out / "anatomy.nii.gz").voxels.astype(labels.dtype)
    values = (35, 135, 36, 136, *np.setdiff1d(labels, (0, 35, 135, 36, 136)))
    assert "left first molar" in seg.SegmentSequence[2].SegmentedPropertyTypeCodeSequence[0].CodeMeaning
    assert seg.ReferencedSeriesSequence[0].SeriesInstanceUID == datasets[0].SeriesInstanceUID
    assert seg.PatientName == datasets[0].get("PatientName", "")
    instances, read = [data.SOPInstanceUID for data in datasets], np.zeros_like(labels)
    for frame, groups in zip(seg.pixel_array, seg.PerFrameFunctionalGroupsSequence, strict=True):
        image = groups.DerivationImageSequence[0].SourceImageSequence[0]
        k = instances.index(image.ReferencedSOPInstanceUID)
        k = order[image.ReferencedFrameNumber - 1] if len(datasets) == 1 else k
        position = groups.PlanePositionSequence[0].ImagePositionPatient
        np.testing.assert_allclose(position, scan.grid.to_mm([k, 0, 0]), atol=1e-4)
        read[k][frame > 0] = values[groups.SegmentIdentificationSequence[0].ReferencedSegmentNumber - 1]
    np.testing.assert_array_equal(read, labels)
    assert (highdicom.seg.segread(out / "segmentation.dcm").get_volume().array > 0).sum() == (labels > 0).sum()
    for name in ("report.html", "teeth.json", "teeth.csv", "segmentation.seg.nrrd"):
        written = (out / name).read_bytes()
        assert not any(text in written for text in (b"ller^Zo", "Müller".encode(), b"fcller", b"X-4711", b"19710203"))
    if not shutil.which("dciodvfy"):
        pytest.skip("dciodvfy, of dicom3tools, is not installed")
    said = subprocess.run(["dciodvfy", out / "segmentation.dcm"], capture_output=True, check=False).stderr
    assert b"Segmentation" in said
    assert not [line for line in said.splitlines() if b"Error" in line]


def test_a_large_dicom_segmentation_is_small_and_dcmqi_reads_it_back(small_result, tmp_path, monkeypatch):
    labels = small_result.labels
    series = read_scan(save(tmp_path / "in", slices(labels, bits=8, **UIDS))).series
    segments, path = segments_of(small_result.sparse_labels), tmp_path / "segmentation.dcm"
    monkeypatch.setattr(dicom_seg, "MOST_PLAIN_BYTES", 0)
    dicom_seg.write_dicom_seg(path, small_result.sparse_labels, series, False)
    assert path.stat().st_size < len(pydicom.dcmread(path).PixelData) / 10
    reader = Path(pytest.importorskip("dcmqi").__path__[0], "bin", "segimage2itkimage")
    subprocess.run([reader, "--inputDICOM", path, "--outputDirectory", tmp_path, "--mergeSegments"], check=True)
    numbers = read_image(tmp_path / "1.nrrd")
    values = np.array([0, *(segment.value for segment in segments)], np.uint16)[numbers.voxels]
    np.testing.assert_array_equal(LabelMap(values, numbers.grid).on(labels.grid).voxels, labels.voxels)


def test_each_tooth_has_its_own_code():
    for number in FDI_NUMBERS:
        assert tooth_code(number).meaning.startswith("Deciduous") == is_primary(number)
        jaw, *words = tooth_name(number).replace("lateral incisor", "lateral").replace("primary", "").split()
        assert (
            f"{'maxillary' if jaw == 'upper' else 'mandibular'} {' '.join(words)}" in tooth_code(number).meaning.lower()
        )


def test_a_source_that_is_not_dicom_is_refused(small_field, tmp_path, capsys):
    assert run("segment", small_field[1], "-o", tmp_path / "out", "--dicom-seg") == 2
    said = capsys.readouterr().err
    assert "needs a DICOM scan" in said
    assert "Finding" not in said


def test_the_scene_is_in_metres_with_the_head_up(out, small_result):
    scene = trimesh.load(out / "teeth.glb")
    for tooth in small_result.teeth:
        (x, y, z), name = tooth.centre_mm, f"{tooth.label}_tooth"
        mesh = scene.geometry[name].copy().apply_transform(scene.graph[name][0])
        np.testing.assert_allclose(mesh.center_mass, np.array([x, z, -y]) / 1000, atol=2e-4)
    assert "35_pulp" in scene.geometry


def test_the_case_stays_text_in_a_spreadsheet(out):
    assert next(csv.DictReader((out / "canals.csv").read_text().splitlines()))["case"] == "'=HYPERLINK(1)"


def as_slicer_saves(source, target, edit):
    """Cropped, with new values, and the pulps in a layer of their own."""
    image = sitk.ReadImage(source)
    voxels = sitk.GetArrayFromImage(image)
    edit(voxels)
    low, high = (reduce(np.argwhere(voxels), axis=0) for reduce in (np.min, np.max))
    voxels = voxels[tuple(map(slice, low, high + 1))]
    layers, fields = np.zeros((*voxels.shape, 2), np.uint8), {}
    for i in range(sum(key.endswith("_Name") for key in image.GetMetaDataKeys())):
        value = int(image.GetMetaData(f"Segment{i}_LabelValue"))
        layers[voxels == value, int(value > 100)] = i + 1
        own = {"Name": image.GetMetaData(f"Segment{i}_Name"), "Layer": int(value > 100), "LabelValue": i + 1}
        fields |= {f"Segment{i}_{key}": str(text) for key, text in own.items()}
    saved = sitk.GetImageFromArray(layers, isVector=True)
    saved.SetSpacing(image.GetSpacing()), saved.SetDirection(image.GetDirection())
    saved.SetOrigin(image.TransformIndexToPhysicalPoint(low[::-1].tolist()))
    for key, text in fields.items():
        saved.SetMetaData(key, text)
    sitk.WriteImage(saved, target)


def shorten_35(voxels):
    tip = voxels[: np.argwhere(voxels == 35)[:, 0].min() + 10]
    tip[np.isin(tip, (35, 135))] = 0


def test_the_segmentation_holds_the_labels(out, small_result):
    labels, notices = read_labels(out / "segmentation.seg.nrrd")
    np.testing.assert_array_equal(labels.on(small_result.labels.grid).voxels, small_result.labels.voxels)
    assert not notices


@pytest.mark.parametrize("with_scan", [True, False])
def test_only_the_edited_tooth_is_measured_anew(out, small_field, tmp_path, with_scan):
    as_slicer_saves(out / "segmentation.seg.nrrd", tmp_path / "fixed.seg.nrrd", shorten_35)
    options = ["--earlier", out, *["--scan", small_field[1]] * with_scan]
    assert run("measure", tmp_path / "fixed.seg.nrrd", "-o", tmp_path / "new", *options) == 0
    before, after = teeth_in(out), teeth_in(tmp_path / "new")
    assert after.pop(35)["length_mm"] == pytest.approx(before.pop(35)["length_mm"] - 3, abs=0.7)
    assert after == before


def test_a_file_edited_in_place_is_never_lost(out, tmp_path):
    folder = shutil.copytree(out, tmp_path / "out")
    edited = folder / "segmentation.seg.nrrd"
    as_slicer_saves(edited, edited, shorten_35)
    content = edited.read_bytes()
    assert run("measure", edited, "-o", folder, "--overwrite") == 0
    assert [path.read_bytes() for path in folder.glob("edited-*")] == [content]
    assert teeth_in(folder)[36] == teeth_in(out)[36]


def test_a_renumbered_tooth_keeps_its_size_and_its_canals_are_named_anew(out):
    result = pulpseg.measure_labels(out / "labels.nii.gz", renumber={36: 91})
    tooth, before = result.teeth[-1], teeth_in(out)[36]
    assert (tooth.label, tooth.volume_mm3, tooth.length_mm) == (91, before["volume_mm3"], before["length_mm"])
    assert [root.name for root in tooth.roots] == ["R1", "R2"]
