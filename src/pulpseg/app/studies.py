"""A study in the app: its scans with teeth in doubt, where each scan lies, and its tables after a correction."""

from __future__ import annotations

import glob
import json
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from pulpseg.case.folder import INDEX
from pulpseg.core.errors import InputError
from pulpseg.io.lock import locked
from pulpseg.study.cases import OWNER, STUDY_FILES, StudyScan, digest
from pulpseg.study.summary import Outcome, write_summary
from pulpseg.study.worker import Failure

STUDY, PAGE = STUDY_FILES[:2]
EXIT_CODES = {"refused": 2, "no_teeth": 3, "failed": 1}


def is_study(folder: Path) -> bool:
    """A scan's folder may hold a study.json of its own."""
    return (folder / STUDY).is_file() and any(folder.glob(f"*/{OWNER}"))


def study_of(result: Path | None) -> Path | None:
    """The folder of the study that a result is part of."""
    return result.parent if result and (result / OWNER).is_file() and (result.parent / STUDY).is_file() else None


def done_scans(study: Path) -> list[dict[str, Any]]:
    """Their rows of study.json."""
    return [row for row in _rows(study) if row["status"] == "done"]


def result_in(study: Path, name: str | None = None) -> Path:
    """Of the scan of that name or, by default, of the first that has a tooth in doubt."""
    rows = sorted(done_scans(study), key=lambda row: not row["teeth_in_doubt"])
    for row in rows:
        if name in (None, row["scan"]) and (study / row["scan"] / INDEX).is_file():
            return study / row["scan"]
    raise InputError(f"The study in {study} has no result{f' named {name}' if name else ''}.")


def find_scan(result: Path, others: Iterable[Path]) -> Path | None:
    """A study holds no path, but a hash of each. Look near the study, and beside its `others` that have been found."""
    study = result.parent
    name = next((row["source"] for row in _rows(study) if row["scan"] == result.name), None)
    if not name:
        return None
    recorded = json.loads((result / OWNER).read_bytes()).get("source")
    near = chain.from_iterable(study.parent.glob("*/" * depth + glob.escape(name)) for depth in range(3))
    beside = (other.with_name(name) for other in others if other.name != name)
    same = (path for path in near if digest(path.resolve()) == recorded)
    return next(chain(same, filter(Path.exists, beside)), None)


def are_tables_behind(result: Path) -> bool:
    return (result / INDEX).stat().st_mtime > (result.parent / STUDY).stat().st_mtime


def renew_tables(study: Path) -> None:
    """From its results as they now are. No scan is read."""
    with locked(study, wait=False):
        try:
            write_summary(study, [_outcome(study, row) for row in _rows(study)])
        except (KeyError, ValueError) as error:
            raise InputError(
                f"The study in {study} is damaged, or from an earlier pulpseg. Run `pulpseg batch` on it again."
            ) from error


def _outcome(study: Path, row: dict[str, Any]) -> Outcome:
    scan = StudyScan(Path(row["source"]), study / row["scan"], fingerprint="", foreign=False)
    if row["status"] == "done":
        return Outcome(scan)
    return Outcome(scan, Failure(EXIT_CODES[row["status"]], row["reason"], row["reason"]))


def _rows(study: Path) -> list[dict[str, Any]]:
    """Empty if its index is damaged, so that its results still open one by one."""
    try:
        rows = json.loads((study / STUDY).read_bytes())["scans"]
        return [row | {key: Path(row[key]).name for key in ("scan", "source")} for row in rows]
    except (ValueError, KeyError, TypeError):
        return []
