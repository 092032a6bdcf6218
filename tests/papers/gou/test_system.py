import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from pulpseg.anatomy.levels import estimate_levels
from pulpseg.cli import main
from pulpseg.core.grid import Grid
from pulpseg.core.notation import whole_teeth
from pulpseg.core.volume import Volume
from pulpseg.io.images import read_image
from pulpseg.learn.gou.recipes import RECIPES
from pulpseg.learn.gou.training import split
from pulpseg.nn.model import SHIPPED, Spec
from pulpseg.nn.runner import Network
from pulpseg.papers.gou import automatic, band, rivals, starts
from pulpseg.papers.gou.drawn import Drawing
from pulpseg.papers.gou.folder import Folder, Slice, read_folders
from pulpseg.papers.gou.levelset import Settings
from pulpseg.papers.gou.pictures import Stack, read_picture


def run(*arguments):
    return main(["slices", *map(str, arguments)])


def tooth_in_bone(bone=30):
    radius = np.hypot(*(np.indices((64, 64)) - 32))
    grey = np.select([radius < 2, radius < 12, radius < 22], [20, 170, bone], 10)
    noisy = grey + np.random.default_rng(0).normal(0, 4, grey.shape)
    return Slice("0", np.uint8(noisy.clip(0, 255)), radius < 12)


@pytest.fixture(scope="module")
def exported(small_field, tmp_path_factory):
    out, scan = tmp_path_factory.mktemp("slices") / "scan", small_field[1]
    assert run("export", scan, "-o", out, "--every", 6, "--labels", scan.with_name("truth.nii.gz")) == 0
    return out


def test_slices_are_bare_8_bit_pictures_and_masks_are_0_and_255(exported, small_field):
    with Image.open(exported / "images" / "0060.png") as picture, Image.open(exported / "drawn" / "0060.png") as mask:
        assert (picture.mode, picture.info) == ("L", {})
        np.testing.assert_array_equal(mask, 255 * (small_field[0].labels.voxels[60] > 0))
    assert run("export", small_field[1], "-o", exported) == 2


def test_slices_do_not_depend_on_the_order_of_a_scans_axes(small_field):
    scan = small_field[0].scan
    affine = scan.grid.affine[:, [2, 0, 1, 3]]
    shuffled = Volume(scan.voxels.transpose(2, 0, 1), Grid(scan.voxels.transpose(2, 0, 1).shape, affine))
    assert np.abs(Stack.of(shuffled).picture(50).astype(int) - Stack.of(scan).picture(50)).max() <= 1


def test_crowns_do_not_darken_the_teeth_in_a_picture(small_field):
    scan, labels = small_field[0].scan, small_field[0].labels.voxels
    plain = Stack.of(scan).levels
    crowns = (labels > 0) & (plain.scaled(scan.voxels) > 1.2)
    metal = np.where(ndimage.binary_dilation(crowns, iterations=3), 6 * plain.dentine - 5 * plain.soft, scan.voxels)
    crowned = Volume(metal.astype(np.float32), scan.grid)
    assert plain.scaled(np.array(estimate_levels(crowned).dentine)) > 3
    assert plain.scaled(np.array(Stack.of(crowned).levels.dentine)) == pytest.approx(1, abs=0.2)


def test_tuning_parts_a_tooth_from_the_bone_that_the_defaults_take():
    one = tooth_in_bone(bone=110)
    settings, before, after = automatic.tune([one], Settings())
    assert before < 0.6 < 0.95 < after == automatic.overlap(automatic.level_set_mask(one, settings), one.drawn)


def test_a_slice_of_soft_tissue_gets_an_empty_mask():
    assert not automatic.bare_mask(np.random.default_rng(0).integers(0, 40, (40, 40), np.uint8), Settings()).any()


@pytest.mark.parametrize("name", rivals.RIVALS)
def test_each_rival_finds_a_clear_tooth(name):
    row = rivals.compare(rivals.RIVALS[name], [tooth_in_bone(bone=10)])
    assert (row.overlap > 0.95, row.above_90, row.strokes) == (True, 1, 2 if name == "Graph cut" else 0)


@pytest.fixture
def bare(exported, tmp_path):
    """The exported folder with no drawn mask."""
    return shutil.copytree(exported, tmp_path / "bare", ignore=shutil.ignore_patterns("drawn"))


def overlap_with(exported, masks, pattern="*.png"):
    """Of the masks in a folder with the true ones, over all slices together."""
    names = [path.name for path in masks.glob(pattern)]
    ours, true = (np.array([read_picture(part / name) > 0 for name in names]) for part in (masks, exported / "drawn"))
    return automatic.overlap(ours, true)


def test_the_default_keeps_to_the_teeth_where_the_papers_recipe_takes_the_jaw(exported, bare):
    assert run("label", bare) == 0
    assert overlap_with(exported, bare / "auto") > 0.9
    assert run("label", bare, "--recipe", "gou", "--overwrite") == 0
    assert overlap_with(exported, bare / "auto") < 0.7


def test_a_folder_of_format_1_is_labelled_from_the_shipped_unet(exported, bare, capsys):
    shutil.rmtree(bare / "starts")
    (bare / "slices.json").write_text('{"format_version": 1, "pixel_mm": 0.3}')
    assert run("label", bare) == 0
    assert overlap_with(exported, bare / "auto") > 0.8
    assert "no start" in capsys.readouterr().out


def test_the_shipped_unet_segments_slices_and_scans_with_no_training(exported, small_field, tmp_path):
    assert (SHIPPED / "slices.onnx").stat().st_size < 3e6
    assert run("segment", exported, "-o", tmp_path / "masks") == run("segment", small_field[1], "-o", tmp_path) == 0
    assert overlap_with(exported, tmp_path / "masks") > 0.8
    assert automatic.overlap(read_image(tmp_path / "mask.nii.gz").voxels > 0, small_field[0].labels.voxels > 0) > 0.8


def test_pictures_of_unknown_scale_are_refused_by_the_defaults(bare, tmp_path, capsys):
    (bare / "slices.json").unlink()
    assert run("label", bare) == run("segment", bare, "-o", tmp_path / "masks") == 2
    assert capsys.readouterr().err.count("slices.json") == 2
    assert run("label", bare, "--recipe", "gou", "--iterations", 1) == 0


@pytest.mark.parametrize("kind", ["rectangle", "line"])
def test_a_rough_mark_gives_its_tooth_and_no_other(bare, small_field, kind):
    shutil.rmtree(bare / "starts")
    tooth = whole_teeth(small_field[0].labels.voxels[60]) == 35
    (rows, columns), middle = ndimage.find_objects(np.uint8(tooth))[0], ndimage.center_of_mass(tooth)
    points = {
        "rectangle": [[columns.start - 3, rows.start - 2], [columns.stop + 2, rows.stop + 4]],
        "line": [[middle[1] - 3, middle[0]], [middle[1] + 3, middle[0]]],
    }
    shapes = [{"label": "start", "shape_type": kind, "points": points[kind]}]
    (bare / "images" / "0060.json").write_text(json.dumps({"imageHeight": 133, "imageWidth": 133, "shapes": shapes}))
    assert run("label", bare) == 0
    (one,) = (one for one in read_folders([bare])[0].slices if one.name == "0060")
    assert one.mask is one.auto
    assert automatic.overlap(one.auto, tooth) > 0.8


@pytest.mark.parametrize("kind", ["boxes", "strokes"])
def test_a_mark_adds_a_tooth_that_no_network_sees_and_what_was_outlined_stays(kind):
    one = tooth_in_bone(bone=90)
    marks = {name: np.zeros((64, 64), bool) for name in ("boxes", "strokes", "mask", "erased", "start")}
    marks["boxes"][16:47, 18:50] = marks["strokes"][32, 26:39] = True
    marks["mask"][60:, 60:] = marks["start"][:8, :8] = marks["erased"][:12, :12] = True
    drawing = Drawing(marks["mask"], marks["erased"], **{kind: (marks[kind],)})
    blind = Network(Spec("slices", 0.2, 0, 1, (), 1, 0), lambda images: [0 * images - 1])
    started = starts.with_start(replace(one, pixel_mm=0.2, start=marks["start"], marks=drawing), blind)
    mask = automatic.level_set_mask(started, band.SETTINGS)
    assert automatic.overlap(mask & ~marks["mask"], one.drawn) > 0.95
    assert (started.start[:8, :8].all(), mask[:12, :12].any(), mask[60:, 60:].all()) == (True, False, True)


def test_the_split_is_three_to_one_by_scan_with_drawn_masks_on_both_sides():
    one = tooth_in_bone()
    auto = Slice("0", one.picture, auto=one.drawn)
    folders = [Folder(Path(), (replace(one if i < 2 else auto, name=str(i)),) * 3) for i in range(8)]
    training, validation = split(folders, seed=0)
    assert (len(training), len(validation)) == (18, 6)
    assert not {s.name for s in training} & {s.name for s in validation}
    assert all(any(s.drawn is not None for s in part) for part in (training, validation))


def test_the_papers_recipe():
    plan = RECIPES["gou"]
    assert (plan.optimiser, plan.rate(0, 0.9), plan.batch, plan.epochs) == ("adam", 0.01, 300, 1)


def test_from_slices_to_a_segmented_scan(exported, small_field, tmp_path, capsys):
    work, model = shutil.copytree(exported, tmp_path / "scan"), tmp_path / "model"
    for mask in sorted((work / "drawn").iterdir())[::3]:
        mask.unlink()
    assert run("label", tmp_path, "--lambda1", 0.01, "--lambda2", 0.001) == 0
    assert run("label", work) == 2
    slices = read_folders([work])[0].slices
    assert all(one.mask is (one.drawn if i % 3 else one.auto) for i, one in enumerate(slices))

    assert run("train", work, "-o", model, "--steps", 60, "--batch", 4, "--device", "cpu") == 0
    log = np.genfromtxt(model / "slices.losses.csv", delimiter=",", names=True)
    kept = json.loads((model / "slices.json").read_text())["training"][0]["step_kept"]
    assert kept == log["step"][log["validation"].argmax()]

    assert run("segment", small_field[1], "-o", tmp_path / "whole", "--model", model) == 0
    whole = read_image(tmp_path / "whole" / "mask.nii.gz")
    assert automatic.overlap(whole.voxels > 0, small_field[0].labels.voxels > 0) > 0.85
    assert run("segment", work / "images" / "0060.png", "-o", tmp_path / "one", "--model", model) == 0
    with Image.open(tmp_path / "one" / "0060.png") as mask:
        np.testing.assert_array_equal(mask, 255 * whole.voxels[60])
    assert run("segment", work, "-o", work / "images", "--model", model, "--overwrite") == 2

    for mask in sorted((work / "drawn").iterdir())[::-1]:
        if mask.stem != "0060":
            mask.unlink()
    capsys.readouterr()
    assert run("compare", work, "--model", model) == 0
    assert {"U-Net", "Watershed", "Chan-Vese"} <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("fault", ["orphan", "size", "empty"])
def test_a_bad_mask_is_named_before_training(exported, tmp_path, capsys, fault):
    work = shutil.copytree(exported, tmp_path / "scan", ignore=shutil.ignore_patterns("drawn"))
    (work / "drawn").mkdir()
    name = "9999.png" if fault == "orphan" else "0060.png"
    Image.new("L", (50, 50) if fault == "size" else (133, 133)).save(work / "drawn" / name)
    assert run("train", work, "-o", tmp_path / "model") == 2
    assert name in capsys.readouterr().err
    assert not (tmp_path / "model").exists()
