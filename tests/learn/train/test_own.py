import hashlib
import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.notation import PERMANENT_NUMBERS, tooth_name, whole_teeth
from pulpseg.core.progress import silent
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.segments import write_segmentation
from pulpseg.io.geometry import Overrides
from pulpseg.io.images import write_image
from pulpseg.learn.networks import SPECS
from pulpseg.learn.simulate.extracted import draw_extracted
from pulpseg.learn.simulate.tooth import ToothBank
from pulpseg.learn.train import loop, patches, validation
from pulpseg.learn.train.batches import refiner_batch
from pulpseg.learn.train.export import export
from pulpseg.learn.train.losses import refiner_losses
from pulpseg.learn.train.own import fine_tuning, preparing
from pulpseg.learn.train.own.label_files import Author
from pulpseg.learn.train.own.patches import PatchSampler
from pulpseg.learn.train.own.sources import LabelledScan, Source, find_sources, read_source
from pulpseg.learn.train.own.verdict import Performance
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.samples import names_in, part_of, path_of, write_samples
from pulpseg.nn import channels, storage
from pulpseg.nn.model import load_network


def read_all(folder):
    return {source.name: read_source(source, Overrides(), None) for source in find_sources(folder)}


def write(path, voxels, grid):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_image(Volume(np.ascontiguousarray(voxels), grid), path)


@pytest.fixture
def case(small_field):
    return LabelledScan(small_field[0].scan, small_field[0].labels, frozenset({35}))


@pytest.mark.parametrize(("name", "turned"), [("ToothFairy2P_001", True), ("ToothFairy2P_001", False), ("case", True)])
def test_toothfairy_is_turned_as_its_labels_show_and_its_values_go_by_name(case, tmp_path, name, turned):
    packed = np.zeros(256, np.uint8)
    packed[[*PERMANENT_NUMBERS]] = range(11, 43)
    names = {"background": 0, "Lower Jawbone": 1, **{tooth_name(n).title(): int(packed[n]) for n in PERMANENT_NUMBERS}}
    (tmp_path / "dataset.json").write_text(json.dumps({"labels": names}))
    grid = Grid(case.scan.grid.shape, affine_from(0.3 * np.eye(3)[::-1], 0))
    teeth, stored = whole_teeth(case.labels.voxels), np.s_[::-1, :, ::-1] if turned else np.s_[:]
    write(tmp_path / "imagesTr" / f"{name}_0000.mha", case.scan.voxels[stored], grid)
    write(tmp_path / "labelsTr" / f"{name}.mha", packed[teeth][stored], grid)
    read = read_all(tmp_path)[name]
    upright = Grid.around(read.scan.grid.corners_mm, 0.3)
    np.testing.assert_array_equal(read.labels.resample(upright), teeth)
    np.testing.assert_allclose(read.scan.resample(upright), case.scan.voxels, atol=0.5)
    assert (read.complete, read.has_pulp) == (True, False)


def test_labels_are_found_beside_a_scan_or_in_its_folder(case, tmp_path):
    for path in ("bare.nrrd", "beside.nii.gz", "inside/cbct.nii", "reviewed.mha"):
        write(tmp_path / path, case.scan.voxels, case.scan.grid)
    cropped = case.labels.crop(np.s_[5:, :, :-5])
    write(tmp_path / "beside.labels.nrrd", cropped.voxels, cropped.grid)
    for path in ("inside", "reviewed.labels"):
        write(tmp_path / path / "labels.nii.gz", case.labels.voxels, case.labels.grid)
    teeth = [{"label": 35, "train": True}, {"label": 36, "train": False}]
    (tmp_path / "reviewed.labels" / "annotation.json").write_text(json.dumps({"format_version": 1, "teeth": teeth}))
    read = read_all(tmp_path)
    assert isinstance(read["bare"], Volume)
    np.testing.assert_array_equal(read["beside"].labels.voxels[5:, :, :-5], cropped.voxels)
    assert {35, 36} < read["inside"].trusted
    assert (read["reviewed"].trusted, read["reviewed"].automatic, read["inside"].automatic) == ({35}, True, False)


@pytest.fixture
def result(case, tmp_path):
    """The label files of `segment` beside their scan, with the digests that it records."""
    write(tmp_path / "case.nii", case.scan.voxels, case.scan.grid)
    folder = tmp_path / "case.labels"
    write(folder / "labels.nii.gz", case.labels.voxels, case.labels.grid)
    write_segmentation(folder / "segmentation.seg.nrrd", SparseLabels.of(case.labels))
    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in folder.iterdir()}
    (folder / "teeth.json").write_text(json.dumps({"provenance": {"method": "volume"}, "sha256": digests}))
    return folder


def save_only_35(case, path):
    labels = LabelMap(np.where(whole_teeth(case.labels.voxels) == 35, case.labels.voxels, 0), case.labels.grid)
    if path.name.endswith(".seg.nrrd"):
        write_segmentation(path, SparseLabels.of(labels))
    else:
        write_image(labels, path)


@pytest.mark.parametrize(
    "edited", ["labels.nii.gz", "segmentation.seg.nrrd", "corrected.seg.nrrd", "edited-1-labels.nii.gz"]
)
def test_of_a_results_label_files_the_edited_one_is_taken(case, result, edited):
    save_only_35(case, result / edited)
    read = read_all(result.parent)["case"]
    assert (read.trusted, read.author) == ({35}, Author.PERSON)
    assert any(edited in notice for notice in read.notices)


def test_an_unedited_result_is_no_persons_work_unless_it_was_measured_from_labels(result):
    assert read_all(result.parent)["case"].author is Author.NETWORK
    (result / "teeth.json").write_text((result / "teeth.json").read_text().replace("volume", "labels"))
    assert read_all(result.parent)["case"].author is Author.PERSON


def test_two_edited_label_files_are_refused_where_a_record_shows_them(case, result):
    save_only_35(case, result / "labels.nii.gz")
    save_only_35(case, result / "corrected.seg.nrrd")
    with pytest.raises(InputError, match="both labels of one scan"):
        find_sources(result.parent)
    (result / "teeth.json").unlink()
    assert find_sources(result.parent)[0].labels.name == "corrected.seg.nrrd"


def ball(voxel_mm, radius_mm=3.0):
    """A case whose one tooth is a ball, with a ball of 1 mm as its pulp."""
    grid = Grid.centred((0, 0, 0), round(14 / voxel_mm), voxel_mm)
    distance = np.sqrt(sum(grid.coordinate(axis) ** 2 for axis in np.eye(3)))
    labels = np.select([distance < 1, distance < radius_mm], [135, 35]).astype(np.uint8)
    grey = 1000 * (labels == 35) + np.random.default_rng(0).normal(0, 10, grid.shape)
    return LabelledScan(Volume(grey.astype(np.float32), grid), LabelMap(labels, grid), frozenset({35}), complete=True)


@pytest.mark.parametrize(("scan_mm", "learnt_mm"), [(0.1, 0.125), (0.15, 0.15), (0.3, 0.2)])
def test_the_refiner_learns_at_the_voxel_size_that_it_will_run_at(scan_mm, learnt_mm):
    spec = replace(SPECS["refiner"], patch=128 if scan_mm < 0.2 else 64)
    masks = PatchSampler(ball(scan_mm)).patch(np.random.default_rng(0), spec)["masks"].astype(float)
    pulp, canal = (masks[part].sum() * learnt_mm**3 for part in (channels.PULP, channels.CANAL))
    assert pulp == pytest.approx(4 / 3 * np.pi, rel=0.3)  # a patch is scaled by up to 8% each way
    assert 1.4 < canal / pulp < 1.9


def test_a_quarter_of_the_scans_are_held_out_however_many(tmp_path, monkeypatch):
    monkeypatch.setitem(preparing.PATCHES_OF_A_TOOTH, "refiner", 1)
    case, spec = ball(0.3), replace(SPECS["refiner"], patch=8)
    sources = [Source(f"Jane {n}", tmp_path, tmp_path) for n in range(20)]
    prepared = preparing.prepare(sources, lambda _: case, [spec], Recipe(steps=9), tmp_path, "cpu", silent)
    assert (prepared.learnt, len(prepared.held_out)) == (15, 5)
    assert [len(names_in(part_of(tmp_path, "refiner", held_out))) for held_out in (False, True)] == [15, 5]


def test_held_out_scans_are_read_again_with_the_labels_that_were_made_for_them(tmp_path, monkeypatch):
    case, spec = ball(0.3), replace(SPECS["refiner"], patch=8)
    monkeypatch.setattr(preparing, "annotate", lambda *_: case)
    sources = [Source(name, tmp_path, None) for name in "ab"]
    prepared = preparing.prepare(sources, lambda _: case.scan, [spec], Recipe(steps=1), tmp_path, "cpu", silent)
    (again,) = preparing.read_again(prepared.held_out, lambda _: case.scan)
    np.testing.assert_array_equal(again.labels.voxels, case.labels.voxels)
    assert (again.trusted, again.author) == ({35}, Author.LEVEL_SET)


def test_every_bad_file_is_named_before_training(case, tmp_path, capsys):
    voxels, grid = case.labels.voxels, case.labels.grid
    faults = {
        "shifted": (voxels, grid.moved(affine_from(np.eye(3), 0.1)), "not on the grid"),
        "strange": (np.where(voxels == 35, np.uint8(77), voxels), grid, "values 77"),
        "empty": (0 * voxels, grid, "empty"),
        "inverted": (voxels[::-1], grid, "upside down"),
    }
    for name, (labels, on, _) in faults.items():
        write(tmp_path / "data" / f"{name}.nii", case.scan.voxels, grid)
        write(tmp_path / "data" / f"{name}.labels.nii", labels, on)
    assert main(["train", "--data", str(tmp_path / "data"), "-o", str(tmp_path / "model")]) == 2
    lines = capsys.readouterr().err.splitlines()
    for name, (*_, cause) in faults.items():
        assert any(f"{name}.labels.nii" in line and cause in line for line in lines)
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("has_pulp", [False, True])
def test_the_loss_leaves_alone_what_labels_do_not_tell(case, has_pulp):
    labels = case.labels if has_pulp else replace(case.labels, voxels=whole_teeth(case.labels.voxels))
    patch = PatchSampler(replace(case, labels=labels, complete=True)).patch(np.random.default_rng(0), SPECS["refiner"])
    batch = refiner_batch(np.random.default_rng(0), [{key: torch.tensor(value) for key, value in patch.items()}], 1)
    logits, fields = (torch.randn(batch[key].shape, requires_grad=True) for key in ("masks", "fields"))
    sum(refiner_losses((logits, fields), batch).values()).backward()
    assert logits.grad[0, channels.TOOTH].abs().min() > 0
    assert [bool(gradient.any()) for gradient in logits.grad[0, channels.PULP :]] == [has_pulp, has_pulp, False, False]
    assert not fields.grad.any()


@pytest.mark.parametrize("shape", [{}, {"masks": 3, "fields": 0, "finest_mm": None}], ids=["today", "0.1.0"])
def test_a_refiner_of_either_shape_learns_from_own_and_simulated_patches_together(tmp_path, shape):
    spec = replace(SPECS["refiner"], patch=16, widths=(4, 8), training=({},), **shape)
    export(storage.build(spec), spec, [{"step": 0}], tmp_path / "start")
    rng = np.random.default_rng(0)
    drawn = {
        "own": PatchSampler(ball(0.3)).patch(rng, spec),
        "simulated": patches.refiner_patch(rng, draw_extracted(rng, ToothBank(0)), spec),
    }
    for name, patch in drawn.items():
        write_samples(path_of(tmp_path / name, "refiner", "0", False), [patch], spec)
    plan = Recipe(steps=3, start=tmp_path / "start", samples=tuple((tmp_path / name, 1.0) for name in drawn))
    loop.train(["refiner"], plan, tmp_path / "model", "cpu")
    assert replace(load_network("refiner", tmp_path / "model").spec, training=spec.training) == spec
    assert ("axis" in (tmp_path / "model" / "refiner.losses.csv").read_text()) == (not shape)


def test_teeth_that_are_doubted_or_unlabelled_are_not_taught_as_background(case):
    only = np.where(whole_teeth(case.labels.voxels) == 35, case.labels.voxels, 0)
    for partial in (case, replace(case, labels=replace(case.labels, voxels=only))):
        patch = PatchSampler(partial).patch(np.random.default_rng(1), SPECS["locator"])
        tooth = patch["masks"][channels.TOOTH]
        whole = PatchSampler(replace(case, complete=True)).patch(np.random.default_rng(1), SPECS["locator"])
        neighbours = (whole["masks"][channels.TOOTH] == channels.UNKNOWN) & (whole["image"][0] > 0.8)
        assert (tooth[neighbours] == channels.UNKNOWN).mean() > 0.95
        places = np.indices(patch["weight"].shape)[::-1] * 2 * SPECS["locator"].voxel_mm
        votes = (places + patch["offset"] * channels.OFFSET_MM)[:, patch["weight"] > 0.9]
        assert votes.size
        assert np.ptp(votes, axis=1).max() < 0.05


def test_a_worse_model_is_called_worse(case, tmp_path, capsys, monkeypatch):
    small = case.scan.grid.box_of(case.labels.grid.to_mm(np.argwhere(case.labels.voxels == 35)), 12)
    scan, labels = case.scan.crop(small), case.labels.crop(small)
    for name in ("Jane Doe", "other"):
        write(tmp_path / "data" / f"{name}.nii", scan.voxels, scan.grid)
    write(tmp_path / "data" / "Jane Doe.labels.nii", labels.voxels, labels.grid)
    monkeypatch.setattr(patches, "PATCHES", {"locator": 2, "refiner": 2})
    monkeypatch.setattr(preparing, "VALIDATION_PATCHES", 2)
    monkeypatch.setattr(validation, "BATCHES", 1)
    monkeypatch.setattr(fine_tuning, "simulated_scan", lambda: LabelledScan(scan, labels, frozenset({35})))
    monkeypatch.setattr("pulpseg.papers.gou.quality.TRUSTED", 0.5)
    out = tmp_path / "model"
    command = ["train", "--data", str(tmp_path / "data"), "-o", str(out), "--network", "refiner", "--patients", "1"]
    assert main([*command, "--steps", "8", "--batch", "2", "--learning-rate", "0.5"]) == 0
    printed, report = capsys.readouterr().out, json.loads((out / "fine-tuning.json").read_text())
    assert "Jane Doe was held out" in printed
    assert "The new model is worse" in printed
    assert report["before"]["tooth_dice"] > report["after"]["tooth_dice"]
    assert load_network("refiner", out).spec.training[:-1] == load_network("refiner").spec.training
    assert "validation1_tooth" in (out / "refiner.losses.csv").read_text()
    assert not any(b"Jane" in file.read_bytes() for file in out.iterdir())
    assert main(command) == 2


def test_a_small_change_is_not_called_worse():
    before = Performance(20, 20, 0, 0.95, 0.8)
    assert replace(before, tooth_dice=0.949, pulp_dice=0.85).lost_since(before, 0.002) == []
    assert replace(before, pulp_dice=0.7, extra=1).lost_since(before, 0.002) == [
        "it finds more that are not there",
        "pulp Dice fell",
    ]
