"""The sentences about a whole case that follow from its teeth and edits, and so change with them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pulpseg.case.history import History
from pulpseg.core.measures import Reason
from pulpseg.core.notation import called
from pulpseg.core.tooth import Tooth
from pulpseg.measure.trust import absent_notices, notices_for

REPORT_IT = "This is a fault in pulpseg; the other teeth are not affected."


def notices_of(teeth: Sequence[Tooth], history: History, provenance: Mapping[str, Any], voxel_mm: float) -> list[str]:
    notices = []
    if blind := [tooth.label for tooth in teeth if not tooth.looked_at_scan]:
        which = f" in {', '.join(map(str, blind))}" if len(blind) < len(teeth) else ""
        notices.append(f"With no scan, fillings and metal were not looked for{which}.")
    notices += notices_for(teeth, voxel_mm)
    failed = {*(provenance.get("failed_teeth") or ())}
    notices += absent_notices(teeth, {*(provenance.get("teeth_asked_for") or ())} - failed)
    for label in sorted(failed - {tooth.label for tooth in teeth}):
        notices.append(f"{called(label)} is in the scan, but could not be segmented. {REPORT_IT}")
    for tooth in teeth:
        if tooth.not_measured.get("canals") is Reason.FAILED:
            notices.append(f"{called(tooth.label)}: its roots and canals could not be measured. {REPORT_IT}")
    for step in history.steps:
        if step.problem:
            notices.append(f"An edit no longer fits, and was not made ({step.text}). {step.problem}")
    return notices
