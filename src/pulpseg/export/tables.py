"""teeth.json, and the same as tables of teeth, roots, canals and lesions."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.core.anatomy import Anatomy
from pulpseg.core.measures import THIRDS
from pulpseg.core.notation import displayed
from pulpseg.core.structures import PARTS
from pulpseg.core.tooth import Tooth
from pulpseg.findings import findings_of
from pulpseg.findings.difficulty import difficulty_of
from pulpseg.io.table import write_csv

FORMAT_VERSION = 1
DISCLAIMER = "Research software, not a medical device. Not clinically validated."
SIZES = ("volume_mm3", "pulp_volume_mm3", "pulp_ratio", "surface_mm2", "pulp_surface_mm2", "length_mm")
INTERIOR = (
    "mesial_lps",
    "buccal_lps",
    "cusps",
    "chamber",
    "access",
    "orifice_distances",
    "roots",
    "canals",
    "possible_canals",
    "lesions",
    "possible_lesions",
)
_WHOSE = ("label", "number", "display")
_DOUBTS = ("flags", "not_measured")
_WALL = ("thickness_mm", "from_orifice_mm", "side")
# A dot reaches into a part of the record.
COLUMNS = {
    "teeth": (
        *_WHOSE,
        "name",
        *SIZES,
        "number_confidence",
        *(f"chamber.{name}" for name in ("volume_mm3", "cusp_to_roof_mm", "cusp_to_floor_mm", "height_mm", "flags")),
        "access.depth_mm",
        "root_count",
        "canals_seen",
        "c_shaped",
        "ahmed",
        *_DOUBTS,
        "possible_canals",
        *(f"review.{name}" for name in ("changes", "note", "checked_by", "checked_at")),
        "crowned",
        "findings",
        "difficulty",
        "difficulty_reasons",
        "lesion_count",
        "possible_lesion_count",
    ),
    "roots": (
        *(*_WHOSE, "root", "fused", "canals_seen", "sequence", "vertucci", *_DOUBTS, "review.changes"),
        *("to_nerve_mm", "to_sinus_mm", "into_sinus_mm", "buccal_bone_mm", "lingual_bone_mm"),
    ),
    "canals": (
        *_WHOSE,
        "root",
        "canal",
        "joins",
        "length_mm",
        "seen_length_mm",
        "inferred_length_mm",
        "working_length_mm",
        "reference_cusp",
        "schneider_deg",
        "curve_radius_mm",
        "s_curve",
        "min_dentine_mm",
        *(f"{third}_dentine.{name}" for third in THIRDS for name in _WALL),
        "filling",
        "filling_to_foramen_mm",
        *(f"access.{name}" for name in ("target", "depth_mm", "bur_mm", "least_wall_mm", "flags")),
        *_DOUBTS,
        "confidence",
        "schneider_buccal_deg",
        "schneider_proximal_deg",
        "bend_from_orifice_mm",
        "bend_towards",
        *(f"danger_zone.{name}" for name in _WALL),
        "review.changes",
        "filling_gaps",
        "extruded_mm",
        "post_mm",
    ),
    "lesions": (
        *_WHOSE,
        "roots",
        "diameter_mm",
        "volume_mm3",
        "pai",
        "breach",
        "confidence",
        "accepted",
        "cut_by_field",
    ),
}


def record_of(tooth: Tooth, notation: str) -> dict[str, Any]:
    names = ("name", *SIZES, "number_confidence", "c_shaped", "ahmed", "crowned", "flags")
    difficulty = difficulty_of(tooth)
    unassessed = {"difficulty": difficulty.not_measured} if difficulty.not_measured else {}
    return {
        "id": tooth.id,
        "label": tooth.label,
        "number": tooth.number,
        "display": displayed(tooth.label, notation),
        **{name: _plain(getattr(tooth, name)) for name in names},
        "not_measured": tooth.not_measured | unassessed,
        "findings": _plain(findings_of(tooth)),
        "difficulty": difficulty.level,
        "difficulty_items": _plain(difficulty.items),
        "centre_lps_mm": _plain(tooth.centre_mm),
        "axis_lps": _plain(tooth.axis),
        **{name: _plain(getattr(tooth, name)) for name in INTERIOR},
        "review": _plain(tooth.review),
    }


def nerve_records(anatomy: Anatomy | None) -> list[dict[str, Any]] | None:
    if anatomy is None:
        return None
    names = ("points_lps_mm", "radii_mm", "inferred")
    return [{"side": PARTS[one.part].side, **{k: _plain(getattr(one, k)) for k in names}} for one in anatomy.nerves]


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value) if field.repr}
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.where(np.isnan(value), None, value.astype(float).round(3)).tolist()  # type: ignore[call-overload]
    if isinstance(value, np.ndarray):
        return value.tolist()
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def write_tables(folder: Path, cases: Sequence[tuple[Mapping[str, Any], Sequence[Mapping[str, Any]]]]) -> None:
    """Each case is the columns that all its rows share, and its teeth."""
    for table, columns in COLUMNS.items():
        rows = (
            {**{column.replace(".", "_"): _cell(row, column) for column in columns}, **shared}
            for shared, teeth in cases
            for row in _rows(table, teeth)
        )
        headings = [*(column.replace(".", "_") for column in columns), *(cases[0][0] if cases else ())]
        write_csv(folder / f"{table}.csv", headings, rows)


def _rows(table: str, teeth: Sequence[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for tooth in teeth:
        if table == "teeth":
            counts = {"root_count": len(tooth["roots"]), "canals_seen": len(tooth["canals"])}
            possible = [f"{canal['name']}:{canal['confidence']}" for canal in tooth["possible_canals"]]
            lesions = {
                "lesion_count": None if tooth["lesions"] is None else len(tooth["lesions"]),
                "possible_lesion_count": len(tooth["possible_lesions"]),
            }
            counted = counts if tooth["roots"] else dict.fromkeys(counts)
            yield {**tooth, **counted, **lesions, **_in_words(tooth), "possible_canals": possible}
        elif table == "lesions":
            yield from ({name: tooth[name] for name in _WHOSE} | lesion for lesion in tooth["lesions"] or ())
        else:
            whose = {name: tooth[name] for name in (*_WHOSE, "review")}
            yield from ({**whose, table.removesuffix("s"): part["name"], **part} for part in tooth[table])


def _in_words(tooth: Mapping[str, Any]) -> dict[str, str]:
    """In ASCII, as any other letter would put a byte order mark before the table's first heading."""
    items = [item for item in tooth["difficulty_items"] if item["level"]]
    texts = {
        "findings": " ".join(finding["text"] for finding in tooth["findings"]),
        "difficulty_reasons": "; ".join(f"{item['name']} ({item['level']}): {item['reason']}" for item in items),
    }
    return {column: text.replace("°", " degrees") for column, text in texts.items()}


def _cell(row: Mapping[str, Any], column: str) -> Any:
    value: Any = row
    for key in column.split("."):
        value = None if value is None else value[key]
    if isinstance(value, dict):
        return " ".join(f"{measure}:{reason}" for measure, reason in value.items())
    if column == "sequence" and value:
        return value.replace("-", ">")  # a spreadsheet would read 2-1 as a date
    if column == "filling_gaps" and value is not None:
        return "; ".join(f"{gap['from_mm']} to {gap['to_mm']}" for gap in value) or "none"
    if column == "review.changes":
        return "; ".join(value)
    return " ".join(value) if isinstance(value, list) else value
