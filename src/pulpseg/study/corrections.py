"""Which labels in a scan's folder hold a person's latest work, so that a rerun loses none of it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from pulpseg.case.edit_list import edits_in
from pulpseg.case.edits import Relabel, RemoveTooth
from pulpseg.case.folder import CORRECTED, LABELS, edited_in_place, index_of
from pulpseg.case.history import History
from pulpseg.case.result import FROM_LABELS
from pulpseg.core.errors import InputError
from pulpseg.io.identity import file_digest


def provenance_in(folder: Path) -> dict[str, Any]:
    """Of the folder's result. Empty if it has none."""
    return dict(index_of(folder).get("provenance", {}))


def correction_digest(folder: Path) -> str | None:
    path = folder / CORRECTED
    return file_digest(path) if path.is_file() else None


def has_own_edits(provenance: Mapping[str, Any]) -> bool:
    """Whether a result holds edits that no corrected.seg.nrrd does: from `measure`, or from a file edited in place."""
    if provenance.get("method") != FROM_LABELS:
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
    # A correction that is measured again would undo the edits made since.
    if has_own_edits(provenance) or (correction and not all(isinstance(edit, Relabel) for edit in edits_in(folder))):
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


def check_edits_hold(history: History, made_before: int, path: Path) -> None:
    """A correction that was begun before an edit in the app still has the tooth as it was."""
    states = [history.first, *(step.teeth for step in history.steps)]
    changes = [{tooth.id for tooth in {*before} ^ {*after}} for before, after in pairwise(states)]
    corrected = {tooth for change in changes[made_before:] for tooth in change}
    adds = bool({tooth.id for tooth in history.teeth} - {tooth.id for tooth in states[made_before]})
    for step, change in reversed([*zip(history.steps[:made_before], changes, strict=False)]):
        if isinstance(step.edit, Relabel):
            return
        if step.edit.moves_labels and (change & corrected or (adds and isinstance(step.edit, RemoveTooth))):
            raise InputError(
                f"{path} may undo an edit ({step.text}). If it is right, run `pulpseg measure` on it with -o its "
                "folder and --overwrite. Otherwise move it away."
            )
