"""Following and stopping a segmentation, and one tooth's failure. The networks' answers are those of `small_result`."""

from dataclasses import replace

import numpy as np
import pytest

import pulpseg
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.refine.volume import VolumeRefiner
from pulpseg.case import failures, finishing
from pulpseg.case.watch import Cancelled, Watch
from pulpseg.export.tables import record_of
from pulpseg.io.scan import Scan

WANTED = [34, 35, 36]


@pytest.fixture(scope="module")
def located():
    return []


@pytest.fixture
def segment(small_field, small_result, located, monkeypatch):
    locate = VolumeLocator.__call__

    def locate_once(*given):
        located.extend([] if located else [locate(*given)])
        return located[0]

    def refine(self, scan, levels, rough, others):
        own = [tooth for tooth in small_result.teeth if (tooth.refined.tooth.at(rough.points_mm) > 0.5).mean() > 0.5]
        return own[0].refined if own else None

    monkeypatch.setattr(VolumeLocator, "__call__", locate_once)
    monkeypatch.setattr(VolumeRefiner, "__call__", refine)
    monkeypatch.setenv("PULPSEG_THREADS", "1")
    scan = Scan(small_field[0].scan, "test")
    return lambda **options: pulpseg.segment(scan, teeth=WANTED, trust_geometry=True, **options)


def test_teeth_arrive_as_they_are_done_and_the_preferred_one_first(segment):
    arrived, ids = [], {}

    def prefer_36(teeth):
        ids.update({rough.number: rough.id for rough in teeth})
        watch.prefer(next(rough.centre_mm for rough in teeth if rough.number == 36))

    watch = Watch(prefer_36, arrived.append)
    result = segment(watch=watch)
    assert [tooth.number for tooth in arrived] == [36, 35, 34]
    assert {tooth.number: tooth.id for tooth in result.teeth} == ids
    for early, final in zip(arrived[::-1], result.teeth, strict=True):
        # What lies round the apices is looked at once all the teeth are done.
        around = {name: getattr(final, name) for name in ("lesions", "possible_lesions", "roots", "not_measured")}
        assert record_of(replace(early, **around), "fdi") == record_of(final, "fdi")
        assert [(root.name, root.vertucci) for root in early.roots] == [(r.name, r.vertucci) for r in final.roots]


def test_a_cancelled_run_starts_no_other_tooth(segment):
    arrived = []
    watch = Watch(on_tooth=lambda tooth: (arrived.append(tooth), watch.cancel()))
    with pytest.raises(Cancelled):
        segment(watch=watch)
    assert len(arrived) == 1


@pytest.mark.parametrize(
    ("owner", "name", "labels", "notice"),
    [
        (VolumeRefiner, "__call__", [34, 36], "FDI 35 is in the scan, but could not be segmented."),
        (finishing, "first_doubts", [34, 36], "FDI 35 is in the scan, but could not be segmented."),
        (failures, "measure_interior", WANTED, "FDI 35: its roots and canals could not be measured."),
    ],
)
def test_one_tooths_failure_costs_that_tooth(segment, small_result, monkeypatch, tmp_path, owner, name, labels, notice):
    before, work = {tooth.number: tooth for tooth in small_result.teeth}, getattr(owner, name)

    def failing(*given):
        centres = [part.centre_mm for part in given if hasattr(part, "centre_mm")]
        if np.linalg.norm(centres[0] - before[35].centre_mm) < 3:
            raise IndexError("a fault")
        return work(*given)

    monkeypatch.setattr(owner, name, failing)
    with pytest.warns(RuntimeWarning, match="a fault"):
        result = segment()
    assert [tooth.label for tooth in result.teeth] == labels
    assert [text[: len(notice)] for text in result.notices] == [notice]
    assert result.teeth[-1].volume_mm3 == before[36].volume_mm3
    assert len(result.teeth[-1].canals) == len(before[36].canals)
    if labels == WANTED:
        result.save(tmp_path)
        assert notice in (tmp_path / "report.html").read_text(encoding="utf-8")
