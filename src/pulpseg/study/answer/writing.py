"""Write a study's tables, plots and methods."""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pulpseg.io.table import write_csv
from pulpseg.study.answer import LENGTHS, METHODS, PLOTS, PREVALENCES
from pulpseg.study.answer.methods import methods_text
from pulpseg.study.answer.observations import Record
from pulpseg.study.answer.tables import LENGTH_COLUMNS, PREVALENCE_COLUMNS, Patient, tables_of


def write_answer(
    folder: Path, scans: Sequence[Record], teeth: Sequence[Sequence[Record]], provenances: Sequence[Record]
) -> dict[str, Any]:
    """From each scan's row, teeth and provenance. Gives what the study's page shows."""
    from pulpseg.study.answer import plots  # Matplotlib is slow to import

    counted = _distinct(scans, provenances)
    patients = [Patient(teeth[index], scans[index]["voxel_mm"]) for index in counted]
    tables = tables_of(patients)
    methods = methods_text(scans, [provenances[index] for index in counted], patients)
    drawn = (
        plots.counts_plot(tables.prevalences),
        plots.variants_plot(tables.prevalences),
        plots.lengths_plot(tables.lengths),
    )
    pictures = dict(zip(PLOTS, (svg.encode() for svg in drawn), strict=True))
    write_csv(folder / PREVALENCES, PREVALENCE_COLUMNS, tables.prevalences)
    write_csv(folder / LENGTHS, LENGTH_COLUMNS, tables.lengths)
    (folder / METHODS).write_text(methods + "\n", encoding="utf-8", errors="backslashreplace")
    for name, picture in pictures.items():
        (folder / name).write_bytes(picture)
    kinds = defaultdict(list)
    for row in (*tables.prevalences, *tables.lengths):
        kinds[row["tooth"]].append(row)
    return {
        "kinds": kinds,
        "plots": {
            name: f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}" for name, svg in pictures.items()
        },
        "methods": methods,
        "files": {"prevalences": PREVALENCES, "lengths": LENGTHS},
    }


def _distinct(scans: Sequence[Record], provenances: Sequence[Record]) -> list[int]:
    """The places of the scans that are done. Of two copies of one scan, a corrected one counts, or else the first."""
    done = [index for index, scan in enumerate(scans) if scan["status"] == "done"]
    chosen: dict[str, int] = {}
    for index in sorted(done, key=lambda index: not scans[index]["corrected"]):
        chosen.setdefault(provenances[index]["scan_sha256"], index)
    return sorted(chosen.values())
