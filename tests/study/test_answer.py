import csv
import json
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from pulpseg.study.answer import ANSWER_FILES, METHODS, PREVALENCES
from pulpseg.study.answer.intervals import difference_of, mean_of, share_of
from pulpseg.study.answer.observations import is_in_doubt
from pulpseg.study.answer.tables import Patient, tables_of
from pulpseg.study.summary import Outcome, write_summary

UPPER_SIX = "upper first molar"


def molar(number, mb_canals=1, hidden=None, **more):
    def root(name, canals, reason=None):
        vertucci = None if reason else {1: "I", 2: "IV"}.get(canals)
        withheld = {"vertucci": reason} if reason else {}
        return {"name": name, "fused": False, "canals_seen": canals, "vertucci": vertucci, "not_measured": withheld}

    canals = [{"name": name, "working_length_mm": 20.0} for name in ("P", "DB", "MB1", "MB2")[: 2 + mb_canals]]
    roots = [root("MB", mb_canals, hidden), root("DB", 1), root("P", 1)]
    usual = {"flags": [], "possible_canals": [], "review": {"checked_by": None}, "c_shaped": False, "length_mm": 21.0}
    usual |= {"lesions": [], "possible_lesions": []}
    return {"number": number, "roots": roots, "canals": canals, **usual, **more}


def row_of(patients, feature, value="yes", part="", voxel_mm=0.2):
    rows = tables_of([Patient(teeth, voxel_mm) for teeth in patients]).prevalences
    (row,) = (r for r in rows if (r["tooth"], r["feature"], r["part"], r["value"]) == (UPPER_SIX, feature, part, value))
    return row


def test_only_what_is_seen_counts_and_the_rest_is_undetermined():
    patients = [
        [molar(16, 2), molar(26, 2, "canal_fades")],
        [molar(16, 1, possible_canals=[{"name": "MB2"}]), molar(26, 2)],
        [molar(16, 2, "metal"), molar(26, 0)],
        [molar(26, 2, flags=["number_doubtful"])],
    ]
    row = row_of(patients, "MB2")
    assert [row[name] for name in ("count", "determined", "undetermined", "patients", "in_doubt")] == [3, 4, 3, 2, 1]
    assert (row["share"], row["undetermined_share"]) == (0.75, round(3 / 7, 4))
    assert (row["left_share"], row["right_share"], row["difference"]) == (1, 0.5, 0.5)
    assert (row["pairs"], row["pairs_with_both"], row["pairs_with_one"]) == (2, 1, 1)
    assert [row_of(patients, "canals", count)["count"] for count in (3, 4)] == [1, 3]
    assert row_of(patients, "roots", 3)["determined"] == 6
    assert row_of(patients, "Vertucci type", "IV", "MB")["determined"] == 3
    coarse = row_of(patients, "MB2", voxel_mm=0.4)
    assert (coarse["share"], coarse["undetermined_share"]) == (None, 1)


def test_a_lesion_counts_once_a_tooth_and_an_apex_that_was_not_judged_is_not_clear():
    faint = molar(26, lesions=None, possible_lesions=[{}])
    patients = [[molar(16, lesions=[{}, {}]), molar(26)], [molar(16, lesions=None), faint], [molar(16)]]
    row = row_of(patients, "periapical lesion")
    assert [row[name] for name in ("count", "determined", "undetermined")] == [1, 3, 2]
    assert (row["left_share"], row["right_share"]) == (0, 0.5)
    assert is_in_doubt(faint)


def test_a_check_answers_a_possible_canal_but_not_a_doubtful_number():
    checked = {"review": {"checked_by": "A"}}
    assert is_in_doubt(molar(16, possible_canals=[{}]))
    assert not is_in_doubt(molar(16, possible_canals=[{}], **checked))
    assert is_in_doubt(molar(16, flags=["number_doubtful"], **checked))


def test_twin_teeth_are_worth_one_and_one_patient_gives_no_interval():
    hits, patients = np.arange(200) < 60, np.arange(200)
    once, twice = share_of(hits, patients, 200), share_of(np.tile(hits, 2), np.tile(patients, 2), 200)
    assert (twice.low, twice.high) == pytest.approx((once.low, once.high))
    assert (once.low, once.high) == pytest.approx(stats.binomtest(60, 200).proportion_ci(method="wilson"), abs=1e-3)
    assert row_of([[molar(16), molar(26, 2)]], "MB2")["low"] is None
    assert row_of([[molar(16), molar(26)]] * 30, "MB2")["high"] == pytest.approx(0.122, abs=1e-3)


def test_means_and_their_difference_are_students():
    left, right = np.random.default_rng(0).multivariate_normal([21, 21], [[2, 1.5], [1.5, 2]], 30).T
    first, second = (mean_of(values, np.arange(30), 30) for values in (left, right))
    assert (first.low, first.high) == pytest.approx(stats.ttest_1samp(left, 0).confidence_interval())
    difference = difference_of(first, second)
    assert (difference.low, difference.high) == pytest.approx(stats.ttest_rel(left, right).confidence_interval())


@pytest.mark.parametrize("truth", [0.12, 0.4, 0.7])
@pytest.mark.parametrize("copied", [0, 0.8])
def test_on_60_patients_an_interval_holds_the_true_share_as_often_as_it_claims(truth, copied):
    rng, held = np.random.default_rng(0), []
    for _ in range(1000):
        hits, present = rng.random((60, 2)) < truth, rng.random((60, 2)) < 0.75
        hits[:, 1] = np.where(rng.random(60) < copied, *hits.T)
        estimate = share_of(hits[present], np.nonzero(present)[0], 60)
        held.append(estimate.low <= truth <= estimate.high)
    assert 0.93 <= np.mean(held) <= 0.975


def test_a_study_writes_its_answer_and_counts_a_repeated_scan_once(small_result, tmp_path):
    document = small_result.document()
    document["provenance"]["scan"]["scanner"] = {"manufacturer": "<b>Acme"}
    outcomes = []
    for name, digest in (("a", "1"), ("b", "2"), ("copy", "1")):
        (tmp_path / name).mkdir()
        own = document | {"provenance": document["provenance"] | {"scan_sha256": digest}}
        (tmp_path / name / "teeth.json").write_text(json.dumps(own))
        outcomes.append(Outcome(SimpleNamespace(folder=tmp_path / name, scan=tmp_path / name)))
    write_summary(tmp_path, outcomes)
    assert all((tmp_path / name).stat().st_size for name in ANSWER_FILES)
    rows = [
        row for row in csv.DictReader((tmp_path / PREVALENCES).read_text().splitlines()) if row["feature"] == "roots"
    ]
    teeth = {row["tooth"]: int(row["determined"]) + int(row["undetermined"]) for row in rows}
    assert sum(teeth.values()) == 2 * len(small_result.teeth)
    methods, page = (tmp_path / METHODS).read_text(), (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "1 repeated another" in methods
    assert document["provenance"]["networks"]["refiner"]["sha256"][:12] in methods
    assert "Lower second premolar" in page
    assert "&lt;b&gt;Acme" in page
