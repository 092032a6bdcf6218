"""Findings and difficulty, of a premolar built from rods and then given one measure after another."""

from dataclasses import replace

import numpy as np
import pytest
import rods
from planted import lesion_at

import pulpseg
from pulpseg.core.measures import Filling, Hint, Reason, Stretch
from pulpseg.core.tooth import Flag
from pulpseg.findings import findings_of, flags
from pulpseg.findings.difficulty import difficulty_of
from pulpseg.findings.finding import rank_of


@pytest.fixture(scope="module")
def plain():
    return with_width(pulpseg.measure_labels(rods.labels()).teeth[1], 0.5)


def with_width(tooth, mm):
    line = tooth.canals[0].centreline
    return with_canal(tooth, centreline=replace(line, short_diameter_mm=np.full(len(line.inferred), mm)))


def with_canal(tooth, **measures):
    return replace(tooth, canals=(replace(tooth.canals[0], **measures),))


def with_root(tooth, **measures):
    return replace(tooth, roots=(replace(tooth.roots[0], **measures),))


def answer(tooth, name):
    (item,) = (item for item in difficulty_of(tooth).items if item.name == name)
    return item.level, item.reason or item.not_measured


def test_every_flag_has_words_and_a_rank():
    told_with_their_measures = {Flag.ROOT_FILLED, Hint.UNFILLED_IN_TREATED_TOOTH, Hint.TRACE_OF_ANOTHER_CANAL}
    worded = [*flags.FLAGS, *flags.HINTS]
    assert {*Flag, *Hint} - {*worded} == told_with_their_measures
    assert len({rank_of(code) for code in worded}) == len(worded)


def test_a_radiolucency_comes_before_a_poor_filling_and_that_before_a_doubt(plain):
    gaps = (Stretch(2.1, 4.9),)
    tooth = with_canal(plain, filling=Filling.PARTLY_FILLED, filling_to_foramen_mm=3.3, filling_gaps=gaps)
    tooth = with_root(tooth, to_nerve_mm=-0.8)
    tooth = replace(tooth, flags=(Flag.OUTLINE_DOUBTFUL, Flag.ROOT_FILLED), lesions=(lesion_at(tooth, 4.4),))
    assert [(finding.weight, finding.text) for finding in findings_of(tooth)] == [
        (
            "attention",
            "A radiolucency 4.4 mm across (periapical index 4) lies at the root. It breaks through the buccal cortex.",
        ),
        ("attention", "The filling of the canal ends about 3.5 mm short of the foramen."),
        ("attention", "The filling of the canal has a gap from 2 to 5 mm below the orifice."),
        ("note", "It has a root filling."),
        ("note", "The apex of the root lies 0.8 mm inside the nerve canal."),
        ("doubt", "The outline of this tooth or its pulp is unsure. Check it in the slices."),
    ]
    short = findings_of(tooth)[1]
    assert np.linalg.norm(short.lps_mm - tooth.canals[0].foramen_lps_mm) == pytest.approx(3.3, abs=0.1)


def test_a_straight_premolar_is_easy_and_the_hardest_item_decides(plain):
    assert not findings_of(plain) and difficulty_of(plain).level == "low"
    for degrees, level in ((9.4, "low"), (10, "moderate"), (30.2, "moderate"), (31, "high")):
        curved = with_canal(plain, schneider_proximal_deg=degrees)
        assert answer(curved, "Curvature") == (level, f"{degrees:.0f}° in the canal, as seen from the next tooth")
        assert difficulty_of(curved).level == level and bool(findings_of(curved)) == (level == "high")
    for tooth, name, expected in (
        (replace(plain, label=36, number=36), "Tooth", ("moderate", "lower left first molar")),
        (replace(plain, length_mm=25.4), "Length", ("high", "25.4 mm")),
        (replace(plain, crowned=True), "Restoration", ("moderate", "a crown")),
        (replace(plain, roots=plain.roots * 2), "Roots", ("high", "two roots")),
        (replace(plain, flags=(Flag.ROOT_FILLED,)), "Earlier treatment", ("high", "a root filling")),
        (with_width(plain, 1.7), "Apical opening", ("high", "1.7 mm in the canal")),
        (with_canal(plain, calcified=(Stretch(0, 3),)), "Canals", ("moderate", "a stretch of the canal is not seen")),
        (with_root(plain, to_nerve_mm=0.2), "Nerve", ("high", "the apex of the root touches the nerve canal")),
    ):
        assert answer(tooth, name) == expected and difficulty_of(tooth).level == expected[0]


def test_a_curve_that_is_not_measured_is_not_taken_for_easy(plain):
    lacking = {"schneider_buccal_deg": Reason.METAL}
    hidden = replace(plain.canals[0], name="L", schneider_buccal_deg=None, not_measured=lacking)
    tooth = replace(plain, canals=(*plain.canals, hidden))
    assert answer(tooth, "Curvature") == (None, "metal")
    assert (difficulty_of(tooth).level, difficulty_of(tooth).not_measured) == (None, "metal")
    assert difficulty_of(replace(tooth, c_shaped=True)).level == "high"


def test_only_a_canal_that_divides_below_its_first_third_is_hard(plain):
    (canal,) = plain.canals
    points = canal.centreline.points_lps_mm
    for share, levels in ((0.15, []), (0.6, ["high"])):
        aside = np.maximum(np.linspace(0, 1, len(points)) - share, 0)[:, None] * [6, 0, 0]
        line = replace(canal.centreline, points_lps_mm=points + aside)
        canals = (replace(canal, joins=("L",)), replace(canal, name="L", joins=("main",), centreline=line))
        items = difficulty_of(with_root(replace(plain, canals=canals), sequence="1-2")).items
        assert [item.level for item in items if item.name == "Division"] == levels
