"""scores.json, scores.csv and anatomy.csv."""

from __future__ import annotations

import json
from pathlib import Path

from pulpseg.io.folder import publishing
from pulpseg.io.table import write_csv
from pulpseg.learn.evaluate import anatomy
from pulpseg.learn.evaluate.study import COLUMNS, PARTS, Evaluation, canal_summary, detection, means

FORMAT_VERSION = 1
FILES = ("scores.json", "scores.csv", "anatomy.csv")


def save(evaluation: Evaluation, folder: Path, overwrite: bool) -> None:
    rows = evaluation.rows
    document = {
        "format_version": FORMAT_VERSION,
        "notices": evaluation.notices,
        "detection": detection(rows),
        **{part: means(rows, part) for part in PARTS},
        "canals": canal_summary(rows),
        "teeth": rows,
        "anatomy": anatomy.anatomy_summary(evaluation.anatomy),
        "structures": evaluation.anatomy,
    }
    with publishing(folder, FILES[0], overwrite) as scratch:
        (scratch / FILES[0]).write_text(json.dumps(document, indent=2, allow_nan=False) + "\n", encoding="utf-8")
        write_csv(scratch / FILES[1], COLUMNS, rows)
        write_csv(scratch / FILES[2], anatomy.COLUMNS, evaluation.anatomy)
