"""Withhold what the scan cannot support. What each measure needs is declared beside it, in `core.measures`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.canals.maps import SECOND_OUTLINE
from pulpseg.anatomy.ends import disputed, doubtful_ends, open_ends
from pulpseg.core.canal_graph import Course
from pulpseg.core.measures import CURVE, FORM, LENGTH, Canal, Filling, Hint, Need, Reason, Root, needing
from pulpseg.core.tooth import Flag, Tooth

T = TypeVar("T", Tooth, Root, Canal)
R = TypeVar("R", Root, Canal)
Missing = dict[Need, Reason]

FINE_MM = 0.3  # the voxels up to which a canal's form is given
COARSEST_MM = 0.4  # and its length
NEAR_METAL_MM = 3.0
LEAST_METAL_MM3 = 3.0
MEDIAN_LENGTH_MM = (16.5, 27.0)
NEAR_APEX_MM = 2.5  # doubt this near an apex is about that root
AMONG_LONGEST_MM = 2.0  # and doubt about a tooth's length is about each root that ends this near its furthest apex
LEAST_SEEN = 0.5  # the share of a canal below which it is mostly inferred
HINTS_NEED = {Hint.THIN_WALL: FORM, Hint.OPEN_APEX: LENGTH, Hint.UNUSUAL_CURVE: CURVE}


def notices_for(teeth: Sequence[Tooth], voxel_mm: float) -> list[str]:
    grown = [tooth for tooth in teeth if not {Flag.MIXED_DENTITION, Flag.PRIMARY} & {*tooth.flags}]
    lengths = [tooth.length_mm for tooth in grown if tooth.length_mm and tooth.number]
    median = float(np.median(lengths)) if len(lengths) >= 5 else np.mean(MEDIAN_LENGTH_MM)
    notices = {
        f"Half of these teeth are {'under' if median < 20 else 'over'} {median:.0f} mm long. Check the voxel size.": (
            not MEDIAN_LENGTH_MM[0] <= median <= MEDIAN_LENGTH_MM[1]
        ),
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
    """Each measure goes if something that it needs is missing. `floor_mm` is a point at the level of the orifices."""
    of_tooth = _missing_in_crown(tooth, floor_mm)
    limits = {Need.FINE_VOXELS: FINE_MM, Need.FAIR_VOXELS: COARSEST_MM}
    coarse = {need: Reason.VOXELS_TOO_COARSE for need, most_mm in limits.items() if voxel_mm > most_mm + 1e-3}
    roots, canals = [], []
    for root, of_root in zip(tooth.roots, _missing_in_roots(tooth, floor_mm), strict=True):
        roots.append(_without_unfounded(root, of_root | coarse))
        for canal in tooth.canals:
            if canal.root == root.name:
                canals.append(_canal_without(canal, of_root | of_tooth | coarse, _course_of(canal, tooth)))
    tooth = replace(tooth, roots=tuple(roots), canals=tuple(canals))
    if tooth.chamber and _is_beside_metal(tooth, tooth.chamber.roof_lps_mm[None], tooth.findings.metal_mm):
        tooth = without(tooth, ("chamber", "access"), Reason.METAL)
    if Need.CROWN in of_tooth:
        tooth = without(replace(tooth, cusps=()), ("chamber", "access"), of_tooth[Need.CROWN])
    if Need.CUSP in of_tooth:  # a chamber's depths are from the cusp
        tooth = without(tooth, ["chamber"], of_tooth[Need.CUSP])
    return without(tooth, ["access"], Reason.VOXELS_TOO_COARSE) if Need.FAIR_VOXELS in coarse else tooth


def _missing_in_crown(tooth: Tooth, floor_mm: np.ndarray) -> Missing:
    if ((tooth.findings.cut_mm - floor_mm) @ tooth.axis > 0).any():
        return dict.fromkeys((Need.CROWN, Need.CUSP), Reason.CUT_BY_FIELD)
    return {Need.CUSP: Reason.LENGTH_DOUBTFUL} if open_ends(tooth.refined.tooth)[1] else {}


def _missing_in_roots(tooth: Tooth, floor_mm: np.ndarray) -> Iterator[Missing]:
    cut, metal = tooth.findings.cut_mm, tooth.findings.metal_mm
    apices = np.array([root.apex_lps_mm for root in tooth.roots])
    courses = [
        np.vstack([apex, *(canal.centreline.points_lps_mm for canal in tooth.canals if canal.root == root.name)])
        for root, apex in zip(tooth.roots, apices, strict=True)
    ]
    low_cut = cut[(cut - floor_mm) @ tooth.axis <= 0]
    cut_roots = np.argmin([KDTree(course).query(low_cut)[0] for course in courses], axis=0)
    # The rim of a crown lies near every orifice, and hides no root.
    low_metal = metal[(metal - floor_mm) @ tooth.axis < -1]
    doubts = doubtful_ends(tooth.refined.tooth)
    if second := tooth.refined.canal_maps.get(SECOND_OUTLINE):
        doubts = np.vstack([doubts, disputed(tooth.refined.tooth, second)])
    for index, (apex, course) in enumerate(zip(apices, courses, strict=True)):
        missing: Missing = {}
        among_longest = apex @ tooth.axis < (apices @ tooth.axis).min() + AMONG_LONGEST_MM
        in_doubt = (np.linalg.norm(doubts - apex, axis=1) < NEAR_APEX_MM).any()
        if index in cut_roots:
            missing[Need.APEX] = Reason.CUT_BY_FIELD
        if _is_beside_metal(tooth, course, low_metal):
            missing[Need.NO_METAL] = Reason.METAL
        if in_doubt or (Flag.LENGTH_DOUBTFUL in tooth.flags and among_longest):
            missing.setdefault(Need.APEX, Reason.LENGTH_DOUBTFUL)
        yield missing


def _is_beside_metal(tooth: Tooth, points_mm: np.ndarray, metal_mm: np.ndarray) -> bool:
    near = KDTree(points_mm).query(metal_mm)[0] < NEAR_METAL_MM
    return bool(near.sum() * tooth.refined.tooth.grid.voxel_mm3 >= LEAST_METAL_MM3)


def _course_of(canal: Canal, tooth: Tooth) -> Course:
    return next(course for course in tooth.refined.courses or () if course.points_mm is canal.centreline.points_lps_mm)


def _without_unfounded(record: R, missing: Missing) -> R:
    """The first of `missing` that a measure needs gives its reason."""
    for need, reason in missing.items():
        record = without(record, needing(type(record), need), reason)
    return record


def _canal_without(canal: Canal, missing: Missing, course: Course) -> Canal:
    """What a person has placed answers the doubt about it."""
    if course.seen.mean() < LEAST_SEEN and not course.vouched and not course.foramen_placed:
        missing = missing | {Need.LUMEN: Reason.CANAL_FADES}
    if course.foramen_doubtful and not course.foramen_placed:
        missing = missing | {Need.FORAMEN: Reason.FORAMEN_NOT_SEEN}
    placed = {Need.APEX: course.foramen_placed, Need.CUSP: course.cusp_mm is not None}
    missing = {need: why for need, why in missing.items() if not (placed.get(need) and why is Reason.LENGTH_DOUBTFUL)}
    # With no sure foramen, a filling may reach it or not.
    no_end = missing.get(Need.APEX) or missing.get(Need.FORAMEN)
    if no_end and canal.filling is not Filling.UNFILLED:
        canal = without(canal, ["filling"], no_end)
    if reason := next((why for need, why in missing.items() if need in FORM), None):
        blank = np.full(len(course.seen), np.nan)
        line = replace(canal.centreline, long_diameter_mm=blank, short_diameter_mm=blank, dentine_mm=blank)
        canal = replace(canal, centreline=line, not_measured=canal.not_measured | {"diameters": reason})
    flags = tuple(flag for flag in canal.flags if not missing.keys() & HINTS_NEED.get(flag, ()))
    return _without_unfounded(replace(canal, flags=flags), missing)
