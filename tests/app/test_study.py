"""A researcher steps through a study's teeth in doubt, and finds the corrections in its tables."""

import csv
import json
import shutil
from dataclasses import replace

import pytest
from browsers import CHROMIUM, LESION, NERVE, near, pixels
from planted import with_surroundings
from serving import App, button, page_on, settle

from pulpseg.core.tooth import Flag
from pulpseg.study.cases import claim
from pulpseg.study.summary import Outcome, write_summary
from pulpseg.study.worker import Failure

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH, so the app was not tested in a browser")


@pytest.fixture
def study(small_field, small_result, tmp_path):
    """Two scans with 34 and 35 in doubt in the first and 35 in the second, and a third that was refused."""
    (tmp_path / "scans").mkdir()
    scans = [shutil.copy(small_field[1], tmp_path / "scans" / name) for name in ("a.nii.gz", "b [2].nii.gz", "c.nii")]
    cases = claim(scans, tmp_path / "study")
    result = with_surroundings(small_result)
    for case, labels in zip(cases, ((34, 35), (35,)), strict=False):
        teeth = (replace(tooth, flags=(Flag.NUMBER_DOUBTFUL,)) for tooth in result.teeth if tooth.label in labels)
        replace(result, teeth=tuple(replace(tooth, possible_canals=()) for tooth in teeth)).save(case.folder)
    write_summary(tmp_path / "study", [*map(Outcome, cases[:2]), Outcome(cases[2], Failure(2, "", "It is damaged."))])
    return tmp_path / "study"


def test_the_app_steps_through_the_teeth_in_doubt_and_the_tables_follow(chromium, study, tmp_path):
    with App(tmp_path / "library", study) as app, page_on(chromium, app, webgl=True) as page:
        page.wait_for_selector(".study-bar:has-text('3 teeth in doubt')")
        page.wait_for_selector(".plane-1 figcaption:text-is('34 mesiodistal')")
        page.wait_for_selector(".plane-1 [data-at]")  # the scan was found with no question
        page.click(".lesion button:text-is('Accept')")
        page.wait_for_selector(".notes .attention:has-text('A radiolucency 2.')")

        button(page, "Next in doubt").click()
        page.wait_for_selector(".plane-1 figcaption:text-is('35 mesiodistal')")
        settle(page)
        assert all(near(pixels(page, ".plane-2 canvas"), colour).sum() > 30 for colour in (LESION, NERVE))
        page.click(".lesion button:text-is('Reject')")
        page.wait_for_selector(".apices:has-text('none seen')")
        button(page, "Renumber").click()
        button(page, "Confirm this number").click()
        page.wait_for_selector(".study-bar:has-text('2 teeth in doubt in this study. Its tables will follow')")

        button(page, "Next in doubt").click()
        page.wait_for_selector(".study-bar option:checked:has-text('b [2]')", state="attached")
        page.wait_for_selector(".tooth-title .number:text-is('35?')")
        page.wait_for_selector(".plane-1 [data-at]")
        assert [case["title"] for case in app.api("GET", "cases")] == ["Study study"]
        page.close()
        app.api("POST", "quit")
        assert app.process.wait() == 0

    scans = json.loads((study / "study.json").read_bytes())["scans"]
    assert [(scan["status"], scan["teeth_in_doubt"]) for scan in scans] == [("done", 1), ("done", 1), ("refused", 0)]
    assert scans[2]["reason"] == "It is damaged."
    with (study / "teeth.csv").open(encoding="utf-8-sig") as table:
        findings = {(row["scan"], row["label"]): row["findings"] for row in csv.DictReader(table)}
    assert ["A radiolucency" in text for text in findings.values()] == [True, False, True]
