"""A study's tables, and its index page."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pulpseg.export.tables import DISCLAIMER, write_tables
from pulpseg.findings.finding import Weight
from pulpseg.io.dicom import NUMBERS, TEXTS
from pulpseg.io.folder import publishing
from pulpseg.io.table import write_csv
from pulpseg.report.page.document import TEMPLATES
from pulpseg.study.answer.observations import is_in_doubt
from pulpseg.study.answer.writing import write_answer
from pulpseg.study.cases import FORMAT_VERSION, STUDY_FILES, StudyScan
from pulpseg.study.worker import Failure

SETTINGS = ("scan", "case", "voxel_mm", "finest_voxel_mm", *TEXTS, *NUMBERS, "corrected")
COLUMNS = (*SETTINGS, "source", "status", "reason", "teeth", "teeth_in_doubt", "teeth_with_notes", "notices")


@dataclass(frozen=True)
class Outcome:
    case: StudyScan
    failure: Failure | None = None
    unchanged: bool = False


def write_summary(out: Path, outcomes: Sequence[Outcome]) -> None:
    scans, teeth, provenances = zip(*map(_read, outcomes), strict=True)
    listed = [
        scan | {"link": f"./{quote(scan['scan'])}/report.html?study", "noted": [t for t in own if t["notes"]]}
        for scan, own in zip(scans, teeth, strict=True)
    ]
    listed.sort(key=lambda s: (s["status"] == "done", -s["teeth_in_doubt"], -s["teeth_with_notes"]))
    with publishing(out, STUDY_FILES[0], overwrite=True) as scratch:
        write_csv(scratch / "scans.csv", COLUMNS, scans)
        write_tables(scratch, [({k: scan[k] for k in SETTINGS}, own) for scan, own in zip(scans, teeth, strict=True)])
        answer = write_answer(scratch, scans, teeth, provenances)
        page = TEMPLATES.get_template("study.html").render(answer, scans=listed, disclaimer=DISCLAIMER)
        (scratch / "index.html").write_text(page, encoding="utf-8", errors="backslashreplace")
        document = {"format_version": FORMAT_VERSION, "disclaimer": DISCLAIMER, "scans": scans}
        (scratch / STUDY_FILES[0]).write_text(json.dumps(document, indent=1) + "\n", encoding="utf-8")


def _read(outcome: Outcome) -> tuple[dict[str, Any], list[dict[str, Any]], dict[str, Any]]:
    """A scan's row, teeth and provenance. A failed scan's earlier result is out of date, and is left out."""
    row: dict[str, Any] = dict.fromkeys(COLUMNS) | {"scan": outcome.case.folder.name, "source": outcome.case.scan.name}
    if outcome.failure:
        status = {2: "refused", 3: "no_teeth"}.get(outcome.failure.code, "failed")
        row |= {"status": status, "reason": outcome.failure.reason, "teeth_in_doubt": 0, "teeth_with_notes": 0}
        return row, [], {}
    document = json.loads((outcome.case.folder / "teeth.json").read_bytes())
    scan, teeth = document["provenance"]["scan"], document["teeth"]
    for tooth in teeth:
        tooth["notes"] = [finding["text"] for finding in tooth["findings"] if finding["weight"] != Weight.ROUTINE]
        tooth["in_doubt"] = is_in_doubt(tooth)
        for canal in (*tooth["canals"], *tooth["possible_canals"]):
            del canal["centreline"]  # most of a result's size
    row |= scan["scanner"] | {
        "case": document["case"],
        "voxel_mm": max(scan["spacing_mm"]),
        "finest_voxel_mm": min(scan["spacing_mm"]),
        "corrected": document["corrected"] or any(tooth["review"]["changes"] for tooth in teeth),
        "status": "done",
        "teeth": len(teeth),
        "teeth_in_doubt": sum(tooth["in_doubt"] for tooth in teeth),
        "teeth_with_notes": sum(bool(tooth["notes"]) for tooth in teeth),
        "notices": " ".join(document["notices"]),
    }
    return row, teeth, document["provenance"]
