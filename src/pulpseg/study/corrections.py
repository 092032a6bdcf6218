"""Which labels in a scan's folder hold a person's latest work, so that a rerun loses none of it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pulpseg.core.errors import InputError
from pulpseg.io.identity import file_digest
from pulpseg.report.result import CORRECTED, INDEX, LABELS, edited_in_place


def provenance_in(folder: Path) -> dict[str, Any]:
    """Of the folder's result. Empty if it has none."""
    try:
        return dict(json.loads((folder / INDEX).read_bytes())["provenance"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def correction_digest(folder: Path) -> str | None:
    path = folder / CORRECTED
    return file_digest(path) if path.is_file() else None


def has_own_edits(provenance: Mapping[str, Any]) -> bool:
    """Whether a result holds edits that no corrected.seg.nrrd does: from `measure`, or from a file edited in place."""
    if provenance.get("method") != "labels":
        return False
    return "study" not in provenance or bool(provenance["study"].get("own_edits"))


def labels_to_measure(folder: Path) -> Path | None:
    """None if nobody has corrected the scan's result."""
    provenance, correction = provenance_in(folder), correction_digest(folder)
    unmeasured = edited_in_place(folder) if provenance else []
    if correction not in (None, provenance.get("correction_sha256")):
        unmeasured.append(CORRECTED)
    if len(unmeasured) > 1:
        raise InputError(
            f"{' and '.join(unmeasured)} in {folder} each hold edits that were not measured. "
            "Keep the one that is right, and move the rest away."
        )
    if unmeasured:
        return folder / unmeasured[0]
    if has_own_edits(provenance):
        return folder / LABELS
    return folder / CORRECTED if correction else None


def check_renumbering_holds(before: Mapping[str, Any], after: Mapping[str, Any], path: Path) -> None:
    """Both are provenances. A correction that was begun before a `--renumber` still has the old numbers."""
    undone = [f"{old}={new}" for old, new in before.get("renumbered", {}).items() if old not in after["renumbered"]]
    if undone and has_own_edits(before):
        raise InputError(
            f"{path} would undo --renumber {','.join(undone)}. Give its segments the new numbers or, if its own are "
            "right, run `pulpseg measure` on it with -o its folder and --overwrite."
        )
