"""What a result of `measure` takes over from the earlier one: its notices and provenance."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pulpseg.report.earlier import Earlier

# How the notices begin that an edit may answer. They are worked out again from the teeth.
OF_THE_TEETH = ("Half of these teeth", "This looks like a child's", "Asked for but not found")
TAKEN_OVER = ("teeth_asked_for", "scan_sha256", "correction_sha256")


def provenance_of(earlier: Earlier) -> dict[str, Any]:
    provenance = earlier.provenance
    origin = {name: provenance[name] for name in ("pulpseg", "method", "networks") if name in provenance}
    taken_over = {name: provenance.get(name) for name in TAKEN_OVER}
    return {"segmented_by": provenance.get("segmented_by", origin), **taken_over}


def scan_notices(earlier: Earlier) -> list[str]:
    """Those of the scan and its segmenting, such as that it may be upside down. No edit of labels answers them."""
    if earlier.provenance["method"] == "labels":
        return [*earlier.provenance.get("scan_notices", ())]
    return [notice for notice in earlier.document["notices"] if not notice.startswith(OF_THE_TEETH)]


def measured_without_scan(earlier: Earlier) -> set[int]:
    """The earlier labels of the teeth in which fillings and metal are still to be looked for."""
    if earlier.provenance["scan"]:
        return set()
    return set(earlier.provenance.get("measured_without_scan", [tooth.label for tooth in earlier.teeth.values()]))


def renumberings(
    earlier: Mapping[str, int], labels_now: Mapping[int, int], renumber: Mapping[int, int]
) -> dict[str, int]:
    """Every `--renumber` that still holds, from a tooth's first number to its present one.

    `labels_now` leads from each earlier label to that tooth's now. One that the label file itself changed has lapsed.
    """
    in_file = {new: old for old, new in renumber.items()}
    holding = {}
    for first, label in earlier.items():
        now = labels_now.get(label, label)
        if in_file.get(now, now) == label:
            holding[first] = now
    return holding | {str(old): new for old, new in renumber.items() if new not in holding.values()}
