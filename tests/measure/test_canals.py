"""On teeth built from rods, whose answers are known exactly. Each stands upright as a lower tooth does."""

import json

import numpy as np
import pytest

import pulpseg
from pulpseg.cli import main
from pulpseg.core.grid import Grid
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.images import write_image
from pulpseg.io.scan import Scan

GRID = Grid.centred((0, 0, 10), (140, 70, 70), 0.2)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


def rod(radius, low, high, x=0.0, y=0.0):
    return (np.hypot(X - x, Y - y) < radius) & (low < Z) & (high > Z)


CROWN = rod(4, 12, 22) & (22 - 0.5 * np.hypot(X, Y) > Z)
PREMOLAR = CROWN | ((np.hypot(X / 3, Y / 2) < 1) & (Z > 0) & (Z < 13))  # broad from cheek to tongue
CHAMBER = (np.hypot(X / 2, Y / 0.9) < 1) & (Z > 12) & (Z < 16)


def labels_of(pulp, tooth=PREMOLAR, label=35):
    return LabelMap(np.uint8(tooth * (label + 100 * pulp)), GRID)


def measured(pulp, tooth=PREMOLAR, label=35, grey=None, **options):
    scan = None
    if grey is not None:
        in_bone = np.where(rod(4.5, -2, 9) & ~tooth, np.maximum(grey, 0.7), grey)
        scan = Scan(Volume(np.float32(in_bone + np.random.default_rng(0).normal(0, 0.03, GRID.shape)), GRID), "test")
    return pulpseg.measure_labels(labels_of(pulp, tooth, label), scan, **options).teeth[0]


def pair(apart):
    """Two canals that lie `apart` at the heights 0, 3, 6, 9 and 12."""
    half = np.interp(Z, (0, 3, 6, 9, 12), apart) / 2
    return CHAMBER | rod(0.3, -1, 13, half) | rod(0.3, -1, 13, -half)


def test_a_straight_canal_has_its_exact_measures():
    tooth = measured(CHAMBER | rod(0.4, -1, 13), bur=0.8)
    (canal,), (root,) = tooth.canals, tooth.roots
    assert (root.vertucci, tooth.ahmed, canal.flags) == ("I", "^1 35^1", ())
    assert canal.working_length_mm == pytest.approx(21.8 - 0.5, abs=0.2)
    assert (canal.schneider_deg, canal.inferred_length_mm) == pytest.approx((0, 0), abs=0.5)
    assert canal.middle_dentine.thickness_mm == pytest.approx(2 - 0.4, abs=0.1)
    assert canal.middle_dentine.side in ("mesial", "distal")
    assert np.nanmedian(canal.centreline.short_diameter_mm) == pytest.approx(0.8, abs=0.1)
    assert (tooth.chamber.cusp_to_roof_mm, tooth.access.depth_mm) == pytest.approx((5.8, 5.8), abs=0.2)
    assert tooth.chamber.volume_mm3 == pytest.approx(np.pi * 2 * 0.9 * 4, rel=0.1)
    assert canal.access.least_wall_mm == pytest.approx(2 - 0.4, abs=0.15)
    assert canal.not_measured["filling"] == "no_scan"


@pytest.mark.parametrize(
    ("apart", "vertucci", "code"),
    [
        ((0, 0, 2, 2.6, 2.6), "II", "(2-1)"),
        ((0, 2, 2.6, 0, 0), "III", "(1-2-1)"),
        ((2.6,) * 5, "IV", "2"),
        ((2.6, 2.6, 0, 0, 0), "V", "(1-2)"),
        ((2.6, 0.2, 0, 1.5, 2.6), "VI", "(2-1-2)"),
    ],
)
def test_vertucci_types(apart, vertucci, code):
    tooth = measured(pair(apart))
    assert (tooth.roots[0].vertucci, tooth.ahmed) == (vertucci, f"^1 35^{code}")
    buccal, lingual = tooth.canals
    assert (buccal.name, lingual.name, bool(buccal.joins)) == ("B", "L", vertucci != "IV")
    assert buccal.centreline.points_lps_mm[:, 0].min() > -0.4 < -lingual.centreline.points_lps_mm[:, 0].max()


def test_an_isthmus_does_not_make_two_canals_one():
    isthmus = (np.abs(X) < 1.3) & (np.abs(Y - 0.1) < 0.1) & (Z > 4) & (Z < 13)
    tooth = measured(pair((2.6,) * 5) | isthmus)
    assert tooth.roots[0].vertucci == "IV"
    assert tooth.orifice_distances[0].distance_mm == pytest.approx(2.6, abs=0.3)
    (found,) = tooth.roots[0].isthmuses
    assert (found.canals, found.to_mm) == (("B", "L"), pytest.approx(8, abs=0.6))
    assert measured(pair((2.6,) * 5)).roots[0].isthmuses == ()


def test_a_horseshoe_is_c_shaped_and_has_no_vertucci_type():
    ribbon = (np.abs(np.hypot(X, Y) - 1.9) < 0.25) & (X > -1) & (Z < 14)
    tooth = measured(ribbon | rod(2.2, 13.5, 16), rod(3.5, 0, 13) | CROWN, 37)
    assert (tooth.c_shaped, tooth.roots[0].not_measured["vertucci"]) == (True, "c_shaped")


def test_the_unseen_part_of_a_canal_is_kept_apart(tmp_path):
    result = pulpseg.measure_labels(labels_of(CHAMBER | rod(0.4, 5, 13)))
    (canal,) = result.teeth[0].canals
    assert (canal.seen_length_mm, canal.inferred_length_mm) == pytest.approx((7, 5), abs=0.6)
    assert (canal.flags, canal.not_measured["apical_dentine"]) == (("fades_before_apex",), "canal_fades")
    assert np.isnan(canal.centreline.dentine_mm[canal.centreline.inferred]).all()
    result.save(tmp_path)
    curves = json.loads((tmp_path / "markups" / "35_canals.mrk.json").read_text())["markups"]
    assert [curve["name"] for curve in curves] == ["35 main seen", "35 main inferred"]


@pytest.mark.parametrize("seen", [(5, 13), (-1, 7)])
def test_the_least_wall_needs_every_third(seen):
    (canal,) = measured(CHAMBER | rod(0.4, *seen)).canals
    assert canal.middle_dentine is not None
    assert (canal.min_dentine_mm, canal.not_measured["min_dentine_mm"]) == (None, "canal_fades")


def test_a_calcified_canal_is_reached_at_its_first_lumen():
    (canal,) = measured(rod(0.3, -1, 7)).canals
    assert (canal.access.target, canal.flags) == ("first_lumen", ("orifice_not_seen",))
    assert canal.access.target_lps_mm == pytest.approx([0, 0, 7], abs=0.3)


def test_a_lone_canal_off_centre_hints_at_a_second():
    tooth = measured(CHAMBER | rod(0.3, -1, 13, 1.4))
    assert (tooth.roots[0].flags, tooth.roots[0].vertucci, len(tooth.canals)) == (("off_centre_canal",), "I", 1)
    (twin,) = tooth.possible_canals
    assert (twin.name, twin.evidence, twin.centreline.inferred.all()) == ("L?", "root_form", True)
    assert np.median(twin.centreline.points_lps_mm[:, 0]) == pytest.approx(-1.4, abs=0.2)


def test_a_mostly_inferred_canal_has_no_length_or_curve():
    (canal,) = measured(CHAMBER | rod(0.4, 8, 13)).canals
    assert {canal.not_measured[name] for name in ("working_length_mm", "length_mm", "schneider_deg")} == {"canal_fades"}
    assert canal.seen_length_mm == pytest.approx(4, abs=0.6)


def test_a_shut_stretch_is_named_calcified():
    (canal,) = measured(CHAMBER | rod(0.4, 9.5, 13) | rod(0.4, -1, 6.5)).canals
    (stretch,) = canal.calcified
    assert (stretch.from_mm, stretch.to_mm) == pytest.approx((2.5, 5.5), abs=0.6)
    assert measured(CHAMBER | rod(0.4, 2, 13)).canals[0].calcified == ()


def test_a_bright_island_in_the_chamber_is_a_pulp_stone():
    stone = np.sqrt(X**2 + Y**2 + (Z - 13.5) ** 2) < 0.7
    pulp = MOLAR_PULP | rod(3.3, 12, 15)
    with_stone, without = (measured(pulp, MOLAR, 36, grey=1.0 * (MOLAR & ~pulp | part)) for part in (stone, False))
    assert ("pulp_stone" in with_stone.chamber.flags, "pulp_stone" in without.chamber.flags) == (True, False)


def test_a_lower_molars_third_root_is_a_radix():
    distal = [(rod(1.6, 0, 11, x, 2.8), rod(0.3, -1, 13, 0.8 * x, 2.5)) for x in (-2.4, 2.4)]
    solid = rod(5.5, 10, 20) | rod(2.4, 0, 11, y=-3) | distal[0][0] | distal[1][0]
    tooth = measured(rod(3.6, 12, 14) | rod(0.4, -1, 13, y=-2.8) | distal[0][1] | distal[1][1], solid, 36)
    assert {root.name: root.radix for root in tooth.roots} == {"M": "", "DB": "", "DL": "entomolaris"}


def test_the_danger_zone_is_the_wall_that_faces_the_other_root():
    pulp = rod(3.3, 12, 14) | rod(0.3, -1, 13, y=-2) | rod(0.4, -1, 13, y=2.8)
    mesial = measured(pulp, MOLAR, 36).canals[0]
    assert (mesial.danger_zone.side, mesial.danger_zone.thickness_mm) == ("distal", pytest.approx(1.1, abs=0.15))


def test_a_front_tooth_is_not_entered_from_the_lip():
    # The canal leans so that its own line would leave by the lip's side, which is -y for this tooth.
    leaning = (np.hypot(X, Y + 0.08 * (Z - 8)) < 0.35) & (Z < 16)
    tooth = measured(leaning, CROWN | rod(2.5, 0, 13), 31)
    (canal,) = tooth.canals
    assert (canal.access.entry_lps_mm - canal.reference_lps_mm) @ tooth.buccal_lps < 0.4


def test_a_path_that_would_perforate_is_withheld():
    (canal,) = measured(CHAMBER | rod(0.4, -1, 13), rod(1.3, 0, 22), bur=3).canals
    assert (canal.access, canal.not_measured["access"]) == (None, "no_safe_path")


def test_fillings_and_a_missed_canal():
    def canals(end):
        pulp = pair((2.6,) * 5)
        grey = np.where(pulp & (X > 0) & (end < Z), 4, PREMOLAR & ~pulp)
        return measured(pulp, grey=grey).canals

    (short, missed), (whole, _) = canals(4), canals(1)
    assert [c.filling for c in (short, whole, missed)] == ["partly_filled", "filled", "unfilled"]
    assert (short.filling_to_foramen_mm, whole.filling_to_foramen_mm) == pytest.approx((4, 1), abs=0.3)
    assert (missed.flags, short.flags) == (("unfilled_in_treated_tooth",), ())


MOLAR = rod(5.5, 10, 20) | rod(2.4, 0, 11, y=-3) | rod(2, 3, 11, y=3)
MOLAR_PULP = rod(3.3, 12, 14) | rod(0.3, -1, 13, 1, -2.8) | rod(0.3, -1, 13, -1, -2.8) | rod(0.4, -1, 13, y=2.8)


def test_names_follow_the_number():
    left, right = (measured(MOLAR_PULP, MOLAR, 36, renumber=change) for change in ({}, {36: 46}))
    assert (left.ahmed, right.ahmed) == ("^2 36 M^2 D^1", "^2 46 M^2 D^1")
    for tooth, cheek in ((left, 1), (right, -1)):
        assert [canal.name for canal in tooth.canals] == ["MB", "ML", "D"]
        assert tooth.canals[0].orifice_lps_mm[0] == pytest.approx(cheek, abs=0.3)
    extracted = measured(MOLAR_PULP, MOLAR, 91, renumber={91: 36})
    assert ([c.name for c in extracted.canals], extracted.not_measured["ahmed"]) == (["R1a", "R1b", "R2"], "not_named")


def test_only_the_root_that_the_field_cuts_is_withheld():
    labels = labels_of(MOLAR_PULP, MOLAR, 36).crop((slice(28, None), slice(None), slice(None)))
    tooth = pulpseg.measure_labels(labels).teeth[0]
    assert [root.not_measured.get("vertucci") for root in tooth.roots] == ["cut_by_field", None]
    assert [canal.working_length_mm is None for canal in tooth.canals] == [True, True, False]
    assert tooth.length_mm is tooth.ahmed is None


def test_a_map_cropped_to_its_teeth_is_not_cut():
    tooth = CROWN | (np.hypot(X, Y) < 3 * np.sqrt(np.clip(Z / 13, 0, 1))) & (Z < 13)
    tooth &= np.hypot(X, Y) < 4 - 0.1 * (Z - 15) ** 2 * (Z > 12) * (Z < 18)
    labels = labels_of(CHAMBER | rod(0.3, -1, 13), tooth)
    tight = labels.crop(tuple(slice(i.min(), i.max() + 1) for i in np.nonzero(tooth)))
    assert (
        pulpseg.measure_labels(tight).teeth[0].length_mm
        == pulpseg.measure_labels(labels).teeth[0].length_mm
        is not None
    )


def test_only_the_root_beside_metal_is_withheld():
    grey = np.where(rod(1, 3, 8, y=5.6), 6, MOLAR & ~MOLAR_PULP)
    tooth = measured(MOLAR_PULP, MOLAR, 36, grey=grey)
    assert [canal.not_measured.get("min_dentine_mm") for canal in tooth.canals] == [None, None, "metal"]


@pytest.mark.parametrize(("every", "has_length"), [(2, True), (3, False)])
def test_coarse_voxels_give_no_form_and_coarser_ones_no_length(every, has_length):
    labels = labels_of(CHAMBER | rod(0.6, -1, 13)).crop((slice(None, None, every),) * 3)
    tooth = pulpseg.measure_labels(labels).teeth[0]
    assert (
        tooth.roots[0].not_measured["vertucci"] == tooth.canals[0].not_measured["min_dentine_mm"] == "voxels_too_coarse"
    )
    assert (tooth.canals[0].working_length_mm is not None) == has_length


def test_no_pulp_is_not_seen_and_never_absent(tmp_path, capsys):
    write_image(labels_of(CHAMBER & False), tmp_path / "in.nrrd")
    assert main(["measure", str(tmp_path / "in.nrrd"), "-o", str(tmp_path / "out"), "--notation", "palmer"]) == 0
    (tooth,) = json.loads((tmp_path / "out" / "teeth.json").read_text())["teeth"]
    assert (tooth["display"], tooth["canals"], tooth["not_measured"]["chamber"]) == ("LL5", [], "no_pulp_seen")
    assert tooth["roots"][0]["not_measured"]["vertucci"] == "canal_not_seen"
    assert "not seen" in capsys.readouterr().out


def test_a_tooth_in_pieces_gives_no_length_but_a_stray_voxel_does_no_harm():
    pulp = CHAMBER | rod(0.4, -1, 13)
    broken = measured(pulp, PREMOLAR & (np.abs(Z - 4) > 0.3))
    assert broken.not_measured["length_mm"] == broken.not_measured["canals"] == "in_pieces"
    result = pulpseg.measure_labels(labels_of(pulp, PREMOLAR | rod(0.2, -3, -2.8)))
    assert result.teeth[0].length_mm == measured(pulp).length_mm
    assert "apart from its tooth" in result.notices[0]


@pytest.mark.parametrize("tip", [rod(0.5, -1.5, -0.4, y=-3), rod(0.5, 1.5, 2.6, y=3), rod(0.5, 20.4, 21)])
def test_a_small_detached_apex_or_cusp_withholds_the_lengths(tip):
    tooth = measured(MOLAR_PULP, MOLAR | tip, 36)
    assert tooth.not_measured["length_mm"] == tooth.not_measured["canals"] == "in_pieces"


@pytest.mark.parametrize(
    ("voxels", "options", "code", "words"),
    [
        (0 * PREMOLAR, [], 3, "No tooth"),
        (135 * CHAMBER, [], 3, "no tooth 35"),
        (35 * rod(0.5, 0, 1), [], 3, "too small"),
        (255 * PREMOLAR, [], 2, "255"),
        (35 * PREMOLAR, ["--renumber", "36=37"], 2, "no tooth 36"),
        (np.where(Z > 10, 35, 36) * PREMOLAR, ["--renumber", "35=36"], 2, "two teeth"),
        (35 * PREMOLAR, ["--renumber", "35"], 2, "26=27"),
        (35 * PREMOLAR, ["--bur", "nan"], 2, "--bur"),
    ],
)
def test_what_cannot_be_measured_gets_a_message(tmp_path, capsys, voxels, options, code, words):
    write_image(LabelMap(np.uint8(voxels), GRID), tmp_path / "in.nii")
    assert main(["measure", str(tmp_path / "in.nii"), "-o", str(tmp_path / "out"), *options]) == code
    assert words in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def bowed_roots(apart):
    """A tooth and its pulp. Its two roots lie `apart` at the heights 0, 3, 6, 9 and 12."""
    half = np.interp(Z, (0, 3, 6, 9, 12), apart) / 2
    return pair(apart), CROWN | rod(1.2, 0, 13, half) | rod(1.2, 0, 13, -half)


@pytest.mark.parametrize(("apart", "sequences"), [((2, 3.4, 3.4, 3, 2), ["1", "1"]), ((2, 2, 2, 2, 2), ["2"])])
def test_roots_whose_tips_touch_are_two_if_a_gap_parts_them_higher_up(apart, sequences):
    roots = measured(*bowed_roots(apart)).roots
    assert [(root.sequence, root.fused) for root in roots] == [(one, len(sequences) > 1) for one in sequences]


def test_a_molar_with_no_number_has_two_roots_though_they_have_fused():
    pulp, premolar = bowed_roots((2, 2, 2, 2, 2))
    molar = premolar | (rod(5, 12, 22) & (22 - 0.5 * np.hypot(X, Y) > Z))
    assert [len(measured(pulp, tooth, label=91).roots) for tooth in (premolar, molar)] == [1, 2]
