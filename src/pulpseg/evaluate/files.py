"""scores.json and scores.csv."""

from __future__ import annotations

import csv
import json
from pathlib import Path

from pulpseg.evaluate.study import COLUMNS, PARTS, Evaluation, detection, means
from pulpseg.io.folder import publishing

FORMAT_VERSION = 1
FILES = ("scores.json", "scores.csv")


def save(evaluation: Evaluation, folder: Path, overwrite: bool) -> None:
    rows = evaluation.rows
    document = {
        "format_version": FORMAT_VERSION,
        "notices": evaluation.notices,
        "detection": detection(rows),
        **{part: means(rows, part) for part in PARTS},
        "teeth": rows,
    }
    with publishing(folder, FILES[0], overwrite) as scratch:
        (scratch / FILES[0]).write_text(json.dumps(document, indent=2, allow_nan=False) + "\n", encoding="utf-8")
        # With the mark by which Excel knows UTF-8, as a case's name may be in any script.
        with (scratch / FILES[1]).open("w", newline="", encoding="utf-8-sig", errors="backslashreplace") as file:
            writer = csv.DictWriter(file, COLUMNS)
            writer.writeheader()
            writer.writerows(row | {"case": _as_text(row["case"])} for row in rows)


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
