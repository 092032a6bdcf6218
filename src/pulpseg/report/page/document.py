"""Put the page together. Jinja escapes every text, and the page's own policy forbids any request."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pulpseg.anatomy.levels import Levels
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.threads import beside, each
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape
from pulpseg.findings.difficulty import FOR_THE_CLINICIAN
from pulpseg.findings.finding import Weight
from pulpseg.findings.phrases import listed, root_called, roughly
from pulpseg.report.page import words
from pulpseg.report.page.chart import chart_of
from pulpseg.report.page.mouth import panorama_of
from pulpseg.report.page.summary import summary_of
from pulpseg.report.page.surroundings import structures_of
from pulpseg.report.page.tooth import data_of, scan_sides

HERE = Path(__file__).parent
TEMPLATES = Environment(
    loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
TEMPLATES.globals.update(reasons=words.REASONS, for_the_clinician=listed(FOR_THE_CLINICIAN), root_called=root_called)
TEMPLATES.filters.update(percent=words.percent, roughly=roughly)
FEW_TEETH = 4
FINEST_MM = 0.08  # the least voxel of a page's slices
FINEST_IN_MOUTH_MM = 0.18  # the same for a whole mouth, which must fit in a mail
COARSEST_MM = 0.25
DRAWN = (
    *("label", "display", "weight", "flagged", "access", "chamber"),
    *("roots", "canals", "possible_canals", "lesions", "possible_lesions"),
)


def write_report(
    path: Path,
    document: Mapping[str, Any],
    teeth: Sequence[Tooth],
    shapes: Sequence[Shape],
    scan: tuple[Volume, Levels] | None,
    notation: str,
    anatomy: Anatomy | None,
) -> None:
    """`document` is the content of teeth.json."""
    in_patient = is_in_patient(teeth, scan is not None)
    voxel_mm = voxel_for(scan, FINEST_MM if len(teeth) <= FEW_TEETH else FINEST_IN_MOUTH_MM)
    with beside(lambda: panorama_of(*scan, shapes) if scan and in_patient else None) as projected:
        drawings = each(lambda i: data_of(teeth[i], shapes[i], scan, voxel_mm, in_patient), range(len(teeth)))
        pages = [page_of(record, data) for record, data in zip(document["teeth"], drawings, strict=True)]
    if panorama := projected():
        pages = [page | {"shadow": panorama.shadow_of(shape)} for page, shape in zip(pages, shapes, strict=True)]
    text = render_sheet(
        "report.html",
        document,
        notation,
        teeth=pages,
        chart=chart_of(pages, document["provenance"].get("teeth_asked_for"), notation),
        summary=summary_of(pages),
        structures=structures_of(anatomy),
        panorama=panorama,
        has_scan=scan is not None,
        sides=scan_sides(in_patient),
    )
    path.write_text(text, encoding="utf-8")


def is_in_patient(teeth: Sequence[Tooth], has_scan: bool) -> bool:
    """Whether the scan's axes are a patient's, and not those of a holder."""
    if any(Flag.EXTRACTED in tooth.flags for tooth in teeth):
        return False
    return has_scan or any(tooth.mesial_lps is not None for tooth in teeth)


def voxel_for(scan: tuple[Volume, Levels] | None, finest_mm: float) -> float:
    """A little finer than the scan, as the page interpolates once more."""
    return float(np.clip(0.8 * scan[0].grid.spacing_mm.min(), finest_mm, COARSEST_MM)) if scan else COARSEST_MM


def noted(record: Mapping[str, Any]) -> dict[str, Any]:
    """A tooth's record, with what its mark in the chart rests on."""
    weights = [finding["weight"] for finding in record["findings"]]
    return {
        **record,
        "weight": weights[0] if weights else Weight.ROUTINE,
        "flagged": Weight.DOUBT in weights,
        "checked": bool(record["review"]["checked_by"]),
    }


def page_of(record: Mapping[str, Any], drawing: Mapping[str, Any]) -> dict[str, Any]:
    page = noted(record)
    return page | {"data": {**drawing, **{name: page[name] for name in DRAWN}}}


def render_sheet(template: str, document: Mapping[str, Any], notation: str, **parts: Any) -> str:
    provenance, today = document["provenance"], date.today().isoformat()
    voxel_mm = max((provenance.get("scan") or provenance["labels"])["spacing_mm"])
    numbers = "FDI" if notation == "fdi" else notation.title()
    script = (HERE / "viewer.js").read_text(encoding="utf-8")
    return TEMPLATES.get_template(template).render(
        {**document, **parts},
        today=today,
        made=f"{numbers} notation · {voxel_mm:.2g} mm voxels · pulpseg {provenance['pulpseg']} · written on {today}",
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
