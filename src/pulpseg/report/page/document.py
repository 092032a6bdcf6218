"""Put the page together. Jinja escapes every text, and the page's own policy forbids any request."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pulpseg.anatomy.levels import Levels
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape
from pulpseg.report.page import words
from pulpseg.report.page.chart import chart_of
from pulpseg.report.page.mouth import panorama_of
from pulpseg.report.page.tooth import data_of, scan_sides

HERE = Path(__file__).parent
TEMPLATES = Environment(
    loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
FEW_TEETH = 4
COARSEST_MM = 0.25


def write_report(
    path: Path,
    document: Mapping[str, Any],
    teeth: Sequence[Tooth],
    shapes: Sequence[Shape],
    scan: tuple[Volume, Levels] | None,
    notation: str,
) -> None:
    """`document` is the content of teeth.json."""
    in_patient = not any(Flag.EXTRACTED in tooth.flags for tooth in teeth)
    in_patient &= scan is not None or any(tooth.mesial_lps is not None for tooth in teeth)
    # A little finer than the scan, as the page interpolates once more; but a whole mouth must fit in a mail.
    finest = 0.08 if len(teeth) <= FEW_TEETH else 0.18
    voxel_mm = float(np.clip(0.8 * scan[0].grid.spacing_mm.min(), finest, COARSEST_MM)) if scan else COARSEST_MM
    with ThreadPoolExecutor(2) as threads:
        panorama = threads.submit(lambda: panorama_of(*scan, shapes) if scan and in_patient else None)
        drawings = threads.map(lambda tooth, shape: data_of(tooth, shape, scan, voxel_mm, in_patient), teeth, shapes)
        pages = [_page(record, data) for record, data in zip(document["teeth"], drawings, strict=True)]
    script = (HERE / "viewer.js").read_text(encoding="utf-8")
    text = TEMPLATES.get_template("report.html").render(
        **{**document, "teeth": pages},
        notation=notation,
        chart=chart_of(pages, document["provenance"].get("teeth_asked_for"), notation),
        panorama=panorama.result(),
        has_scan=scan is not None,
        sides=scan_sides(in_patient),
        reasons=words.REASONS,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    path.write_text(text, encoding="utf-8")


def _page(record: Mapping[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    notes = words.notes_of(record)
    shared = {"flagged": any(serious for _, serious in notes)}
    drawn = {name: record[name] for name in ("display", "canals", "access")}
    drawn["chamber"] = record["chamber"] and record["chamber"]["floor_lps_mm"]
    return {**record, **shared, "notes": notes, "data": data | drawn | shared}
