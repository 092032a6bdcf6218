"""A one-page letter about a tooth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pulpseg.anatomy.levels import Levels
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import shape_of
from pulpseg.findings.phrases import canal_called, counted, listed, root_called
from pulpseg.report.page.document import FINEST_MM, page_of, render_sheet, voxel_for
from pulpseg.report.page.surroundings import structures_of
from pulpseg.report.page.tooth import data_of


def letter_of(
    document: Mapping[str, Any],
    tooth: Tooth,
    scan: tuple[Volume, Levels] | None,
    anatomy: Anatomy | None,
    in_patient: bool,
    notation: str,
    patient: str | None = None,
) -> str:
    """`document` is the content of teeth.json. Without `patient`, a line is left to write the name on."""
    record = next(record for record in document["teeth"] if record["label"] == tooth.label)
    page = page_of(record, data_of(tooth, shape_of(tooth), scan, voxel_for(scan, FINEST_MM), in_patient))
    return render_sheet(
        "letter.html",
        document,
        notation,
        tooth=page,
        description=description_of(record),
        structures=structures_of(anatomy),
        patient=patient,
        has_scan=bool(scan),
    )


def description_of(tooth: Mapping[str, Any]) -> str:
    """Only what was measured. The findings say what is in doubt, and the tables why a value is withheld."""
    sentences = []
    if tooth["length_mm"] is not None:
        sentences.append(f"The tooth is {tooth['length_mm']:.1f} mm long.")
    roots, canals = tooth["roots"], tooth["canals"]
    if roots:
        names = f" ({listed(canal['name'] for canal in canals)})" if len(canals) > 1 else ""
        sentences.append(f"The scan shows {counted(len(roots), 'root')} and {counted(len(canals), 'canal')}{names}.")
    for root in roots:
        if root["vertucci"] and root["vertucci"] != "I":
            sentences.append(
                f"In {root_called(root['name'])} they are of Vertucci type {root['vertucci']} ({root['sequence']})."
            )
    if tooth["access"]:
        sentences.append(f"The chamber is reached after {tooth['access']['depth_mm']:.1f} mm.")
    if endangered := [canal for canal in canals if canal["danger_zone"]]:
        canal = min(endangered, key=lambda canal: canal["danger_zone"]["thickness_mm"])
        zone = canal["danger_zone"]
        sentences.append(
            f"Of the walls measured towards another root, the thinnest is {zone['thickness_mm']:.1f} mm, "
            f"{zone['from_orifice_mm']:.1f} mm down {canal_called(canal['name'])}."
        )
    if tooth["lesions"] == [] and not tooth["possible_lesions"]:
        sentences.append(f"No radiolucency is seen at its {'apices' if len(roots) > 1 else 'apex'}.")
    return " ".join(sentences)
