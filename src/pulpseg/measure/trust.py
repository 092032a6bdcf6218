"""Withhold what the scan cannot support, root by root, and point out what is unusual."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.ends import doubtful_ends, open_ends
from pulpseg.core.measures import THIRDS, Canal, Chamber, Filling, Hint, Reason, Root
from pulpseg.core.notation import is_anterior, is_molar, is_primary, is_upper
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Flag, Tooth

T = TypeVar("T", Tooth, Root, Canal)
F = TypeVar("F", Chamber, Root, Canal)

FINE_MM, COARSEST_MM = 0.3, 0.4  # the voxels up to which a canal's form, and its length, are given
NEAR_METAL_MM, LEAST_METAL_MM3 = 3.0, 3.0
MEDIAN_LENGTH_MM = (16.5, 27.0)
NEAR_APEX_MM = 2.5  # doubt this near an apex is about that root
FAR_FORAMEN_MM = 3.0
WORKING_LENGTH_MM = (14.0, 30.0)  # for a tooth with no number
SHORTER_MM, LONGER_MM = 6.5, 4.0  # than the usual tooth of its type
MOLAR_ROOF_MM, MOLAR_FLOOR_MM = (3.5, 9.2), (5.3, 10.8)  # three standard deviations about the mean
LENGTHS = ("length_mm", "seen_length_mm", "inferred_length_mm", "working_length_mm", "filling_to_foramen_mm")
FORM = ("curve_radius_mm", "s_curve", "min_dentine_mm", *(f"{third}_dentine" for third in THIRDS))
SYSTEM = ("sequence", "vertucci")


def notices_for(teeth: Sequence[Tooth], voxel_mm: float, method: str) -> list[str]:
    grown = [tooth for tooth in teeth if not {Flag.MIXED_DENTITION, Flag.PRIMARY} & {*tooth.flags}]
    lengths = [tooth.length_mm for tooth in grown if tooth.length_mm and tooth.number]
    median = float(np.median(lengths)) if len(lengths) >= 5 else np.mean(MEDIAN_LENGTH_MM)
    notices = {
        f"Half of these teeth are {'under' if median < 20 else 'over'} {median:.0f} mm long. Check the voxel size.": (
            not MEDIAN_LENGTH_MM[0] <= median <= MEDIAN_LENGTH_MM[1]
        ),
        "The panorama method's lengths can be millimetres out where teeth bite together or overlap, "
        "and its numbers wrong in a small field.": method == "panorama",
        f"Voxels of {voxel_mm:.2g} mm are too coarse for most canals. A canal not seen may still be there.": (
            voxel_mm > FINE_MM + 1e-3
        ),
        "This looks like a child's mixed dentition. Check every number.": any(
            Flag.MIXED_DENTITION in tooth.flags for tooth in teeth
        ),
    }
    return [notice for notice, due in notices.items() if due]


def absent_notices(teeth: Sequence[Tooth], asked: Iterable[int] | None) -> list[str]:
    absent = sorted({*(asked or ())} - {tooth.number or 0 for tooth in teeth})
    return [f"Asked for but not found: {', '.join(map(str, absent))}."] if absent else []


def without(record: T, names: Iterable[str], reason: Reason) -> T:
    names = [name for name in names if getattr(record, name) is not None]
    return replace(record, **dict.fromkeys(names), not_measured=record.not_measured | dict.fromkeys(names, reason))  # type: ignore[arg-type]


def withhold(tooth: Tooth, floor_mm: np.ndarray, voxel_mm: float) -> Tooth:
    """`floor_mm` is a point at the level of the orifices."""
    cut, metal = tooth.findings.cut_mm, tooth.findings.metal_mm
    in_crown = (cut - floor_mm) @ tooth.axis > 0
    least_metal = LEAST_METAL_MM3 / tooth.refined.tooth.grid.voxel_mm3
    deepest = min(root.apex_lps_mm @ tooth.axis for root in tooth.roots if root.apex_lps_mm is not None)
    lines = {root: [c.centreline.points_lps_mm for c in tooth.canals if c.root == root.name] for root in tooth.roots}
    courses = [KDTree(np.vstack([np.asarray(root.apex_lps_mm), *own])) for root, own in lines.items()]
    cut_roots = np.argmin([course.query(cut[~in_crown])[0] for course in courses], axis=0)
    # The rim of a crown lies near every orifice, and hides no root.
    low_metal = metal[(metal - floor_mm) @ tooth.axis < -1]
    doubts = doubtful_ends(tooth.refined.tooth)
    _, top_in_doubt = open_ends(tooth.refined.tooth)
    roots, canals = [], []
    for index, (root, course) in enumerate(zip(tooth.roots, courses, strict=True)):
        assert root.apex_lps_mm is not None
        own = [canal for canal in tooth.canals if canal.root == root.name]
        apex_in_doubt = (np.linalg.norm(doubts - root.apex_lps_mm, axis=1) < NEAR_APEX_MM).any()
        lost = None
        if index in cut_roots:
            lost = Reason.CUT_BY_FIELD
        elif (course.query(low_metal)[0] < NEAR_METAL_MM).sum() >= least_metal:
            lost = Reason.METAL
        elif apex_in_doubt or (Flag.LENGTH_DOUBTFUL in tooth.flags and root.apex_lps_mm @ tooth.axis < deepest + 2):
            lost = Reason.LENGTH_DOUBTFUL
        elif voxel_mm > COARSEST_MM + 1e-3:
            lost = Reason.VOXELS_TOO_COARSE
        blurred = lost or (Reason.VOXELS_TOO_COARSE if voxel_mm > FINE_MM + 1e-3 else None)
        root = without(root, SYSTEM, blurred) if blurred else root
        roots.append(
            without(root, ["apex_lps_mm"], lost) if lost in (Reason.CUT_BY_FIELD, Reason.LENGTH_DOUBTFUL) else root
        )
        for canal in own:
            canal = _without_form(canal, blurred) if blurred else canal
            canal = _without_length(canal, lost) if lost else canal
            if in_crown.any():
                canal = without(canal, ("working_length_mm", "reference_cusp", "access"), Reason.CUT_BY_FIELD)
            if top_in_doubt:
                canal = without(canal, ("working_length_mm", "reference_cusp"), Reason.LENGTH_DOUBTFUL)
            canals.append(canal)
    tooth = replace(tooth, roots=tuple(roots), canals=tuple(canals))
    if tooth.chamber and (KDTree([tooth.chamber.roof_lps_mm]).query(metal)[0] < NEAR_METAL_MM).sum() >= least_metal:
        tooth = without(tooth, ("chamber", "access"), Reason.METAL)
    if in_crown.any():
        tooth = without(replace(tooth, cusps=()), ("chamber", "access"), Reason.CUT_BY_FIELD)
    return without(tooth, ["access"], Reason.VOXELS_TOO_COARSE) if voxel_mm > COARSEST_MM + 1e-3 else tooth


def _without_form(canal: Canal, reason: Reason) -> Canal:
    blank = np.full(len(canal.centreline.inferred), np.nan)
    line = replace(canal.centreline, long_diameter_mm=blank, short_diameter_mm=blank, dentine_mm=blank)
    flags = tuple(flag for flag in canal.flags if flag is not Hint.THIN_WALL)
    reasons = canal.not_measured | {"diameters": reason}
    return without(replace(canal, centreline=line, flags=flags, not_measured=reasons), FORM, reason)


def _without_length(canal: Canal, reason: Reason) -> Canal:
    names = [*LENGTHS, "schneider_deg", "foramen_lps_mm", "reference_cusp"]
    names += ["access"] * (reason in (Reason.METAL, Reason.VOXELS_TOO_COARSE))
    # With no sure foramen, a filling may reach it or not.
    unsure = reason is Reason.METAL or (
        reason is not Reason.VOXELS_TOO_COARSE and canal.filling is not Filling.UNFILLED
    )
    flags = tuple(flag for flag in canal.flags if flag in (Hint.ORIFICE_NOT_SEEN, Hint.FADES_BEFORE_APEX))
    return without(replace(canal, flags=flags), names + ["filling"] * unsure, reason)


def point_out(tooth: Tooth) -> Tooth:
    treated = Flag.ROOT_FILLED in tooth.flags or any(c.filling not in (None, Filling.UNFILLED) for c in tooth.canals)
    low, high = _usual_working_lengths(tooth)

    def flagged(record: F, hints: dict[Hint, bool]) -> F:
        return replace(record, flags=(*record.flags, *(hint for hint, raised in hints.items() if raised)))

    canals = [
        flagged(
            canal,
            {
                Hint.UNFILLED_IN_TREATED_TOOTH: treated and canal.filling is Filling.UNFILLED,
                Hint.FORAMEN_FAR_FROM_APEX: _from_apex(canal, tooth) > FAR_FORAMEN_MM,
                Hint.UNUSUAL_LENGTH: not low <= (canal.working_length_mm or low) <= high,
            },
        )
        for canal in tooth.canals
    ]
    roots = [
        flagged(
            root,
            {
                Hint.UNFILLED_IN_TREATED_TOOTH: treated and not root.canals_seen,
                Hint.UNUSUAL_CANAL_COUNT: root.canals_seen > _most_canals(root, tooth.number),
            },
        )
        for root in tooth.roots
    ]
    chamber = tooth.chamber
    if chamber and tooth.number and is_molar(tooth.number) and not is_primary(tooth.number):
        depths = ((chamber.cusp_to_roof_mm, MOLAR_ROOF_MM), (chamber.cusp_to_floor_mm, MOLAR_FLOOR_MM))
        chamber = flagged(chamber, {Hint.UNUSUAL_DEPTH: any(not a <= depth <= b for depth, (a, b) in depths)})
    flags = (*tooth.flags, Flag.ROOT_FILLED) if treated and Flag.ROOT_FILLED not in tooth.flags else tooth.flags
    return replace(tooth, canals=tuple(canals), roots=tuple(roots), chamber=chamber, flags=flags)


def _usual_working_lengths(tooth: Tooth) -> tuple[float, float]:
    low, high = WORKING_LENGTH_MM
    if tooth.number:
        usual = usual_size(tooth.number).length
        low, high = usual - SHORTER_MM, usual + LONGER_MM
    if Flag.PRIMARY in tooth.flags:
        low = 0.0  # its roots resorb to nothing
    return low, high


def _from_apex(canal: Canal, tooth: Tooth) -> float:
    apex = next(root.apex_lps_mm for root in tooth.roots if root.name == canal.root)
    return 0.0 if apex is None or canal.foramen_lps_mm is None else float((canal.foramen_lps_mm - apex) @ tooth.axis)


def _most_canals(root: Root, number: int | None) -> int:
    if number is None or (is_molar(number) and root.name in ("single", "M")):
        return 3
    return 1 if (is_upper(number) and is_anterior(number)) or root.name in ("P", "DB", "DL") else 2
