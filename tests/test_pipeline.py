import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import pulpseg
from pulpseg import Flag
from pulpseg.anatomy.levels import estimate_levels
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.core.anatomy import Part
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.overlap import score
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.simulate.scanner import Scanner

PLAIN = Scanner(blur_mm=0.25, noise=0.04, grain_mm=0.2, sharpening=0, glare=0.1, shading=0, streaks=1, ceiling=3)


def whole_teeth(result):
    return {tooth.number: tooth for tooth in result.teeth if Flag.CUT_BY_FIELD not in tooth.flags}


def test_a_small_field_is_segmented_and_numbered(small_field, small_result):
    scores = score(small_result.labels.voxels, small_field[0].labels.voxels)
    whole = [match for match in scores.matches if match.label in whole_teeth(small_result)]
    assert {match.label for match in whole} >= {34, 35, 36}
    assert all(match.numbered and match.tooth_dice > 0.9 for match in whole)
    assert np.mean([match.pulp_dice for match in whole]) > 0.7
    assert any(Flag.CUT_BY_FIELD in tooth.flags for tooth in small_result.teeth)


def test_a_small_field_gives_its_piece_of_jaw_and_nerve(small_field, small_result):
    found, true = small_result.anatomy_labels.voxels, small_field[0].anatomy.voxels
    for part, least in ((Part.MANDIBLE, 0.88), (Part.LEFT_NERVE_CANAL, 0.6)):
        ours, theirs = found == part, true == part
        assert 2 * (ours & theirs).sum() / (ours.sum() + theirs.sum()) > least, part
    assert Part.RIGHT_NERVE_CANAL not in found


@pytest.mark.parametrize("seed", range(3))
def test_turning_and_reordering_the_volume_gives_the_same_teeth_on_the_same_sides(small_field, small_result, seed):
    scan, rng = small_field[0].scan, np.random.default_rng(seed)
    order, flips = rng.permutation(3), tuple(slice(None, None, way) for way in rng.choice([-1, 1], 3))
    voxels = scan.voxels.transpose(order) * np.float32(0.1) + 50
    other = Volume(voxels, Grid(voxels.shape, scan.grid.affine[:, [*order, 3]])).crop(flips)
    # The patient nods and turns too.
    turn = affine_from(Rotation.from_rotvec(rng.normal(0, 5 * seed, 3) / 2, degrees=True).as_matrix(), 0)
    other = Volume(other.voxels, other.grid.moved(turn))
    before, after = whole_teeth(small_result), whole_teeth(pulpseg.segment(Scan(other, "test")))
    assert before.keys() == after.keys()
    for number, tooth in before.items():
        assert after[number].volume_mm3 == pytest.approx(tooth.volume_mm3, rel=0.04)
        np.testing.assert_allclose(after[number].centre_mm, turn[:3, :3] @ tooth.centre_mm, atol=0.3)


def test_the_panorama_method_gives_the_same_teeth_and_outputs(tmp_path, monkeypatch):
    # Its networks have met no fine tips, and lose them: a fault on the model card.
    monkeypatch.setattr("pulpseg.learn.simulate.roots.SPEAR_SHARE", 0)
    simulated = simulate(13, 0.3, {Feature.OPEN_BITE}, field_mm=48, around=35, scanner=PLAIN)
    scan = Scan(simulated.scan, "test")
    result, by_volume = (pulpseg.segment(scan, method=method, teeth=[34, 35, 36]) for method in ("panorama", "volume"))
    matches = score(result.labels.voxels, simulated.labels.voxels).matches
    assert [(match.label, match.true_label) for match in matches] == [(34, 34), (35, 35), (36, 36)]
    assert min(match.tooth_dice for match in matches) > 0.88
    assert np.mean([match.pulp_dice for match in matches]) > 0.65
    for tooth in result.teeth:
        assert tooth.length_mm == pytest.approx(whole_teeth(by_volume)[tooth.number].length_mm, abs=1.5)
    result.save(tmp_path)
    assert json.loads((tmp_path / "teeth.json").read_text())["provenance"]["method"] == "panorama"
    assert len([*(tmp_path / "meshes").glob("??_[tp]*")]) == 6


def test_the_panorama_method_does_not_number_extracted_teeth_set_in_an_arch():
    simulated = simulate(11, 0.4, {Feature.OPEN_BITE}, field_mm=50, around=33)
    grey, labels = simulated.scan.voxels, simulated.labels.voxels
    bare = np.where(np.isin(labels % 100 // 10, (3, 4)), grey, np.percentile(grey[:, 40:-40, 40:-40], 15))
    with pytest.raises(pulpseg.InputError, match="--method volume"):
        pulpseg.segment(Scan(Volume(bare, simulated.scan.grid), "test"), method="panorama")


def test_a_tooth_located_twice_is_given_once(small_field, small_result, monkeypatch):
    locate = VolumeLocator.__call__

    def twice(*arguments):
        located, levels = locate(*arguments)
        whole = min(
            located, key=lambda rough: np.linalg.norm(rough.centre_mm - whole_teeth(small_result)[35].centre_mm)
        )
        return [whole, replace(whole)], levels

    monkeypatch.setattr(VolumeLocator, "__call__", twice)
    assert len(pulpseg.segment(small_field[1]).teeth) == 1


def test_an_extracted_tooth_gets_a_pulp_and_no_number():
    (tooth,) = pulpseg.segment(Scan(simulate(3, 0.15, extracted=True).scan, "test")).teeth
    assert (tooth.label, tooth.number) == (91, None)
    assert Flag.EXTRACTED in tooth.flags
    assert tooth.pulp_volume_mm3 > 3


def test_an_implant_is_no_tooth_and_root_fillings_are_flagged():
    simulated = simulate(5, 0.35, {Feature.IMPLANTS, Feature.ROOT_FILLINGS})
    result = pulpseg.segment(Scan(simulated.scan, "test"))
    implants = np.rint(result.labels.grid.to_index(simulated.record["prostheses_lps_mm"])).astype(int)
    assert len(implants)
    assert not result.labels.voxels[tuple(implants.T)].any()
    filled = {tooth["number"] for tooth in simulated.record["teeth"] if tooth["stage"] == "root_filled"}
    assert filled
    assert {tooth.number for tooth in result.teeth if Flag.ROOT_FILLED in tooth.flags} == filled


def test_a_real_scan(shared, tmp_path):
    scans = shared / "data" / "scans"
    pulpseg.segment(scans / "gaps", spacing=0.2, orientation="LPI").save(tmp_path)
    command = [
        sys.executable,
        shared / "tools" / "check.py",
        "scan",
        scans / "gaps.teeth.json",
        tmp_path / "labels.nii.gz",
    ]
    scores = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (scores["found"], scores["numbered"], scores["extra"]) == (24, 24, 0), scores["faults"]
    assert min(scores["size"], scores["pulp"], scores["canal"]) >= 22, scores["faults"]
    command = [sys.executable, shared / "tools" / "check_canals.py", "jaws", scans / "gaps.jaws.json", tmp_path]
    scores = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert all(scores[kind][0] >= 0.8 * scores[kind][1] for kind in ("nerve", "sinus", "mandible", "maxilla", "none"))


def test_a_real_extracted_tooth(shared):
    (tooth,) = pulpseg.segment(shared / "data" / "extracted-teeth" / "tooth04.nii.gz").teeth
    assert tooth.flags == (Flag.EXTRACTED,)
    assert 0.01 < tooth.pulp_volume_mm3 / tooth.volume_mm3 < 0.12


def test_a_childs_mouth_is_flagged():
    simulated = simulate(6, 0.4, {Feature.CHILD}, field_mm=48, around=35)
    result = pulpseg.segment(Scan(simulated.scan, "test"))
    assert all(Flag.MIXED_DENTITION in tooth.flags for tooth in result.teeth)
    assert sum(Flag.PRIMARY in tooth.flags for tooth in result.teeth) >= 3
    assert any("child" in notice for notice in result.notices)


def test_a_root_filled_molars_amalgam_is_not_taken_for_the_only_tooth():
    scan = simulate(11, 0.3, (), field_mm=28, around=16)
    grid, grey = scan.scan.grid, scan.scan.voxels.astype(np.float32)
    crown = grid.to_mm(np.argwhere(scan.labels.voxels == 116)).mean(axis=0) - [0, 0, 4]
    radius = np.sqrt(
        sum((grid.coordinate(axis, crown) / mm) ** 2 for axis, mm in zip(np.eye(3), (4, 4, 5), strict=True))
    )
    grey[radius < 1] += 6 * (np.median(grey[scan.labels.voxels == 16]) - np.median(grey))
    result = pulpseg.segment(Scan(Volume(grey, grid), "test"))
    assert max(len(tooth.refined.points_mm) * tooth.refined.tooth.grid.voxel_mm3 for tooth in result.teeth) > 700


def test_much_metal_in_a_small_field_is_not_taken_for_dentine():
    simulated = simulate(702, 0.3, field_mm=40, around=13)
    assert simulated.record["prostheses_lps_mm"]
    scores = score(pulpseg.segment(Scan(simulated.scan, "simulated")).labels.voxels, simulated.labels.voxels)
    assert len(scores.matches) >= 11
    assert not scores.extra


def test_the_crowns_of_a_small_field_are_not_taken_for_extracted_teeth():
    scan = simulate(11, 0.3, field_mm=40, around=35).scan
    assert estimate_levels(scan).dentine > 3 * np.percentile(scan.voxels, 85)
    assert [tooth.number for tooth in pulpseg.segment(Scan(scan, "simulated"), teeth=[34]).teeth] == [34]


def test_a_crowned_tooth_keeps_its_crown():
    features = {Feature.CROWNS, Feature.ROOT_FILLINGS, Feature.OPEN_BITE}
    simulated = simulate(21, 0.3, features, field_mm=44, around=45, scanner=PLAIN)
    result = pulpseg.segment(Scan(simulated.scan, "test"))
    parts = [(tooth["number"], part) for tooth in simulated.record["teeth"] for part in tooth["restorations"]]
    metal = {number for number, part in parts if part["kind"] == "crown" and part["density"] > 8}
    crowned = [tooth for number, tooth in whole_teeth(result).items() if number in metal]
    assert crowned
    for tooth in crowned:
        true = simulated.labels.grid.to_mm(np.argwhere(simulated.labels.voxels == tooth.number)) @ tooth.axis
        assert (tooth.refined.points_mm @ tooth.axis).max() == pytest.approx(true.max(), abs=0.7)
        assert Flag.METAL in tooth.flags


@pytest.mark.parametrize(("around", "turn"), [(41, 30), (21, -30)])
def test_front_teeth_keep_their_numbers_when_the_head_is_turned(around, turn):
    simulated = simulate(11, 0.3, {Feature.OPEN_BITE}, field_mm=36, around=around, turn_deg=(0, 0, turn))
    result = pulpseg.segment(Scan(simulated.scan, "test"))
    sure = {number for number, tooth in whole_teeth(result).items() if Flag.NUMBER_DOUBTFUL not in tooth.flags}
    matches = [match for match in score(result.labels.voxels, simulated.labels.voxels).matches if match.label in sure]
    assert len(matches) >= 4
    assert all(match.numbered for match in matches)


def test_a_root_that_the_locator_cut_short_is_followed_to_its_apex(small_field, small_result, monkeypatch):
    locate = VolumeLocator.__call__

    def cut_short(*arguments):
        located, levels = locate(*arguments)
        masks = []
        for rough in located:
            heights = rough.mask.grid.coordinate(rough.crownward)
            long = np.ptp(heights[rough.mask.voxels]) > 18
            masks.append(rough.mask.voxels & (heights > heights[rough.mask.voxels].min() + 6 * long))
        return [replace(r, mask=Volume(m, r.mask.grid)) for r, m in zip(located, masks, strict=True)], levels

    monkeypatch.setattr(VolumeLocator, "__call__", cut_short)
    (tooth,) = pulpseg.segment(small_field[1], teeth=[35], trust_geometry=True).teeth
    assert tooth.length_mm == pytest.approx(whole_teeth(small_result)[35].length_mm, abs=0.5)


def test_each_progress_bar_only_grows_and_ends_full(small_field, tmp_path):
    bars = {}

    def progress(stage, done, total):
        bars.setdefault(stage, []).append((done, total))

    pulpseg.segment(small_field[1], teeth=[35], progress=progress).save(tmp_path, progress=progress)
    assert {"Finding the jaws", "Outlining the jaws", "Writing"} <= bars.keys()
    for stage, steps in bars.items():
        assert sorted(steps) == steps, stage
        assert [done == total for done, total in steps] == [False] * (len(steps) - 1) + [True], stage
