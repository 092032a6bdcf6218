"""Carry a case on from a label map that came from it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from pulpseg.case import doubts
from pulpseg.case.edits import Relabel, place
from pulpseg.case.edits.outlines import packed_labels
from pulpseg.case.history import History, step_of
from pulpseg.case.labels.comparing import Comparison
from pulpseg.case.mouth import Mouth
from pulpseg.case.result import FROM_LABELS, Result
from pulpseg.core.tooth import Tooth

TAKEN_OVER = ("teeth_asked_for", "failed_teeth", "scan_sha256", "correction_sha256")


def revised(earlier: Result, found: Comparison, given: Mouth, confirmed: Collection[int]) -> History:
    """`given` has the scan and the bur of now. `confirmed` are the numbers of `--renumber`."""
    mouth = replace(earlier.mouth, grid=given.grid, scan=given.scan, bur_mm=given.bur_mm)
    if given.extracted:
        mouth = replace(mouth, extracted=True, in_patient=False)
    history = earlier.history
    other_bur = mouth.bur_mm != earlier.mouth.bur_mm
    if other_bur or (mouth.scan and not all(tooth.looked_at_scan for tooth in earlier.teeth)):
        due = [tooth for tooth in history.first if other_bur or not tooth.looked_at_scan]
        first = replace(mouth, teeth=history.first).revised([_with_scan(tooth, mouth) for tooth in due])
        history = History(first).replayed([(step.edit, step.text) for step in history.steps], mouth)
    numbers = [(place(t), label) for label, t in found.kept.items() if label != t.label or label in confirmed]
    if not (found.drawn or numbers or found.removed):
        return history
    removed = tuple(map(place, found.removed))
    edit = Relabel(packed_labels(found.labels), tuple(numbers), removed, tuple(sorted(confirmed)))
    return history.then(step_of(edit, replace(mouth, teeth=history.teeth)))


def _with_scan(tooth: Tooth, mouth: Mouth) -> Tooth:
    """A draft with what the scan shows of fillings and metal, if that is news."""
    if tooth.looked_at_scan or mouth.scan is None:
        return tooth
    refined = mouth.with_grey(tooth.refined)
    findings = doubts.joined(doubts.findings_of(tooth), mouth.look(refined))
    return replace(tooth, refined=refined, findings=findings, flags=findings.flags, looked_at_scan=True)


def provenance_after(earlier: Result, found: Comparison, now: dict[str, Any]) -> dict[str, Any]:
    before = earlier.provenance
    origin = {name: before[name] for name in ("pulpseg", "method", "networks") if name in before}
    # Those of the scan and its segmenting stay. Those of an earlier label file do not.
    lasting = before.get("scan_notices", ()) if before["method"] == FROM_LABELS else earlier.lasting_notices
    labels_now = {tooth.label: label for label, tooth in found.origins.items()}
    return now | {
        "renumbered": _renumberings(before.get("renumbered", {}), labels_now, now["renumbered"]),
        "scan_notices": [*dict.fromkeys((*lasting, *now["scan_notices"]))],
        "measured_sha256": before.get("measured_sha256", []),
        "unedited": sorted(found.kept),
        "segmented_by": before.get("segmented_by", origin),
        **{name: before.get(name) for name in TAKEN_OVER},
    }


def _renumberings(
    earlier: Mapping[str, int], labels_now: Mapping[int, int], renumber: Mapping[str, int]
) -> dict[str, int]:
    """Every `--renumber` that still holds, from a tooth's first number to its present one.

    `labels_now` leads from each earlier label to that tooth's now. One that the label file itself changed has lapsed.
    """
    in_file = {new: int(old) for old, new in renumber.items()}
    holding = {}
    for first, label in earlier.items():
        now = labels_now.get(label, label)
        if in_file.get(now, now) == label:
            holding[first] = now
    return holding | {old: new for old, new in renumber.items() if new not in holding.values()}
