"""A one-page letter about a tooth."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pulpseg.anatomy.levels import Levels
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import shape_of
from pulpseg.report.page.document import FINEST_MM, page_of, render_sheet, voxel_for
from pulpseg.report.page.tooth import data_of

COUNTS = ("no", "one", "two", "three", "four", "five", "six")
CURVED_DEG = 10.0  # Schneider's least angle for a moderate curve


def letter_of(
    document: Mapping[str, Any],
    tooth: Tooth,
    scan: tuple[Volume, Levels] | None,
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
        findings=findings_of(record),
        patient=patient,
        has_scan=bool(scan),
    )


def findings_of(tooth: Mapping[str, Any]) -> list[str]:
    """Only what was measured. The notes say what is in doubt, and the table why a value is withheld."""
    sentences = []
    if tooth["length_mm"] is not None:
        sentences.append(f"The tooth is {tooth['length_mm']:.1f} mm long.")
    canals = tooth["canals"]
    if tooth["roots"]:
        names = f" ({_listed([canal['name'] for canal in canals])})" if len(canals) > 1 else ""
        sentences.append(f"The scan shows {_counted(tooth['roots'], 'root')} and {_counted(canals, 'canal')}{names}.")
    for root in tooth["roots"]:
        if root["vertucci"] and root["vertucci"] != "I":
            whose = "The root" if root["name"] == "single" else f"Root {root['name']}"
            sentences.append(f"{whose} is of Vertucci type {root['vertucci']} ({root['sequence']}).")
    if tooth["access"]:
        sentences.append(f"The chamber is reached after {tooth['access']['depth_mm']:.1f} mm.")
    if curved := [canal for canal in canals if (canal["schneider_deg"] or 0) >= CURVED_DEG]:
        sentences.append(_curve(max(curved, key=lambda canal: canal["schneider_deg"])))
    if endangered := [canal for canal in canals if canal["danger_zone"]]:
        canal = min(endangered, key=lambda canal: canal["danger_zone"]["thickness_mm"])
        zone = canal["danger_zone"]
        sentences.append(
            f"Of the walls measured towards another root, the thinnest is {zone['thickness_mm']:.1f} mm, "
            f"{zone['from_orifice_mm']:.1f} mm down canal {canal['name']}."
        )
    return sentences


def _curve(canal: Mapping[str, Any]) -> str:
    way = f" towards {canal['bend_towards']}" if canal["bend_towards"] else ""
    place = canal["bend_from_orifice_mm"]
    where = "" if place is None else f", {place:.1f} mm from its orifice"
    return f"The greatest curve measured is {canal['schneider_deg']:.0f}°, in canal {canal['name']}{way}{where}."


def _counted(things: Sequence[Any], noun: str) -> str:
    count = len(things)
    return f"{COUNTS[count] if count < len(COUNTS) else count} {noun}{'s' * (count > 1)}"


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}"
