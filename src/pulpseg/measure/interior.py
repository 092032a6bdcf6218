"""Measure the inside of a tooth: chamber, roots, canals and access."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.core.errors import InputError
from pulpseg.core.grid import unit
from pulpseg.core.measures import Canal, Chamber, Cusp, Hint, OrificeDistance, Reason, Root
from pulpseg.core.notation import is_anterior, is_molar
from pulpseg.core.sizes import usual_size
from pulpseg.core.threads import each
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.measure import access, systems, trust
from pulpseg.measure.canals import measure_canal
from pulpseg.measure.chamber import NO_FLOOR_MM, Cavity, find_cavity
from pulpseg.measure.courses import find_courses, shared
from pulpseg.measure.curve import centreline
from pulpseg.measure.cusps import find_tips, reference_for
from pulpseg.measure.lumens import Lumens
from pulpseg.measure.names import Namer, arch_directions
from pulpseg.measure.roots import find_limbs, is_off_centre
from pulpseg.measure.sections import Sections

BUR_MM = 1.0
INTERIOR = ("chamber", "access", "ahmed", "c_shaped", "roots", "canals")
ROOT_ORDER = ("MB", "M", "ML", "MP", "B", "DB", "D", "DL", "DP", "P", "L")
MOLAR_MM2 = 62.0  # the widest section from which a tooth with no number is taken for a molar
ONE_ORIFICE_MM = 0.3
WORN = 0.96  # measured crowns are lower than the carving norms
SIDEWAYS_CUT_MM, LEAST_CUT_TOOTH_MM = 6.0, 12.0


def check_bur(bur_mm: float) -> None:
    if not 0.2 <= bur_mm <= 3:
        raise InputError(f"--bur takes a diameter from 0.2 to 3 mm, but got {bur_mm}.")


def measure_interiors(
    teeth: Sequence[Tooth], centres: Mapping[int, np.ndarray], voxel_mm: float, bur_mm: float = BUR_MM
) -> tuple[Tooth, ...]:
    """`centres` are those of the teeth that stand numbered in a patient, and `voxel_mm` is the scan's."""
    return tuple(each(lambda tooth: measure_interior(tooth, centres, voxel_mm, bur_mm), teeth))


def measure_interior(tooth: Tooth, centres: Mapping[int, np.ndarray], voxel_mm: float, bur_mm: float = BUR_MM) -> Tooth:
    sections = Sections(tooth.refined)
    tooth = _with_surfaces(tooth, sections)
    directions = _directions(tooth, centres)
    if directions is not None:
        tooth = replace(tooth, mesial_lps=directions[0], buccal_lps=directions[1])
    cut_heights = tooth.findings.cut_mm @ tooth.axis
    if Flag.IN_PIECES in tooth.flags:
        return _unmeasured(tooth, Reason.IN_PIECES)
    # Part of such a tooth is missing, and with it perhaps whole roots.
    if len(cut_heights) and (np.ptp(cut_heights) > SIDEWAYS_CUT_MM or sections.top < LEAST_CUT_TOOTH_MM):
        return _unmeasured(tooth, Reason.CUT_BY_FIELD)
    molar = is_molar(tooth.number) if tooth.number else sections.areas.max() > MOLAR_MM2
    crown_mm = WORN * usual_size(tooth.number or (16 if molar else 14)).crown
    limbs = find_limbs(sections, max(sections.top - crown_mm, sections.top / 2) - NO_FLOOR_MM)
    if not limbs:
        return _unmeasured(tooth, Reason.NO_ROOT_SEEN)
    cavity = find_cavity(sections, crown_mm, molar or len(limbs) > 1)
    lumens = Lumens(sections, cavity.level)
    c_shaped = len(limbs) < 3 and lumens.is_c_shaped()
    found = systems.share_out(find_courses(lumens, limbs), limbs, sections, tooth.number, c_shaped)
    for system in found if Flag.ROOT_FILLED in tooth.flags else ():
        systems.drop_shadows(system)
    compass = None if directions is None else unit(directions @ sections.grid.affine[:3, :3] * [0, 1, 1])
    namer = Namer(tooth.number, compass)
    tips = find_tips(sections, front=bool(tooth.number and is_anterior(tooth.number)))
    cusps = namer.cusps(tips, sections.centres[sections.areas.argmax()])

    roots, canals = [], []
    found.sort(key=lambda system: system.limb.apex(sections)[0])
    named = zip(namer.roots(np.array([system.place(sections) for system in found])), found, strict=True)
    for name, system in sorted(named, key=lambda pair: ROOT_ORDER.index(pair[0]) if pair[0] in ROOT_ORDER else 0):
        own = _canals(name, system, dict(zip(cusps, tips, strict=True)), sections, namer, c_shaped, bur_mm)
        roots.append(
            _root(name, system, sections, c_shaped and len(system.courses) == max(len(s.courses) for s in found))
        )
        canals += own
    distances = [
        OrificeDistance((a.name, b.name), round(float(np.linalg.norm(a.orifice_lps_mm - b.orifice_lps_mm)), 1))
        for a, b in combinations(canals, 2)
    ]
    tooth = replace(
        tooth,
        cusps=tuple(map(Cusp, cusps, sections.lps(tips))),
        roots=tuple(roots),
        canals=tuple(canals),
        orifice_distances=tuple(distance for distance in distances if distance.distance_mm > ONE_ORIFICE_MM),
        c_shaped=c_shaped,
    )
    tooth = _with_chamber(tooth, cavity, sections, bur_mm)
    tooth = trust.withhold(tooth, sections.lps(np.r_[cavity.level * sections.step, tips[0, 1:]]), voxel_mm)
    return _with_code(trust.point_out(tooth))


def _directions(tooth: Tooth, centres: Mapping[int, np.ndarray]) -> np.ndarray | None:
    """Mesial and buccal, as rows. A tooth that is measured again may bring its own."""
    if tooth.mesial_lps is not None and tooth.buccal_lps is not None:
        return np.array([tooth.mesial_lps, tooth.buccal_lps])
    return arch_directions(tooth.number, tooth.axis, centres) if tooth.number and tooth.number in centres else None


def _unmeasured(tooth: Tooth, reason: Reason) -> Tooth:
    return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys(INTERIOR, reason))


def _with_surfaces(tooth: Tooth, sections: Sections) -> Tooth:
    """An area is trusted as far as its volume is."""
    pulp = kept_surface(tooth.refined.pulp)
    areas = {"surface_mm2": sections.area_mm2, "pulp_surface_mm2": pulp.area if pulp else 0.0}
    tooth = replace(tooth, **{name: round(float(area), 1) for name, area in areas.items()})  # type: ignore[arg-type]
    for name in areas:
        if reason := tooth.not_measured.get(name.replace("surface_mm2", "volume_mm3")):
            tooth = trust.without(tooth, [name], reason)
    return tooth


def _canals(
    root: str,
    system: systems.System,
    cusps: Mapping[str, np.ndarray],
    sections: Sections,
    namer: Namer,
    c_shaped: bool,
    bur_mm: float,
) -> list[Canal]:
    if not system.courses:
        return []
    courses = sorted(system.courses, key=lambda course: -np.nansum(course.radii))
    names = namer.canals(root, np.array([systems.middle_of(course) for course in courses]), c_shaped)
    canals = []
    for name, course in sorted(zip(names, courses, strict=True), key=lambda pair: pair[0]):
        line = centreline(course, sections)
        rows = np.clip(np.rint(line.places[:, 0] / sections.step).astype(int), *course.ends)
        others = {
            n: shared(course, other)[rows] for n, other in zip(names, courses, strict=True) if other is not course
        }
        reference = [*cusps.items()][reference_for(line.places[0], np.array([*cusps.values()]))]
        canals.append(measure_canal((name, root), line, others, reference, sections, namer, bur_mm))
    return canals


def _root(name: str, system: systems.System, sections: Sections, c_shaped: bool) -> Root:
    root = systems.classify(name, system, sections, c_shaped)
    if system.has_trace:
        return replace(root, flags=(Hint.TRACE_OF_ANOTHER_CANAL,))
    if len(system.courses) == 1 and not system.fused:
        (course,) = system.courses
        if is_off_centre(sections, system.limb, course.places[course.seen]):
            return replace(root, flags=(Hint.OFF_CENTRE_CANAL,))
    return root


def _with_chamber(tooth: Tooth, cavity: Cavity, sections: Sections, bur_mm: float) -> Tooth:
    if cavity.roof is None or cavity.floor is None:
        reason = Reason.NO_PULP_SEEN if Flag.NO_PULP_SEEN in tooth.flags else Reason.CHAMBER_NOT_SEEN
        return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys(("chamber", "access"), reason))
    roof, floor = (round(sections.top - float(place[0]), 1) for place in (cavity.roof, cavity.floor))
    volume = round(int((sections.pulp[cavity.level + 1 :] > 0.5).sum()) * sections.step**3, 1)
    ends = sections.lps(np.array([cavity.roof, cavity.floor]))
    chamber = Chamber(cavity.has_floor, ends[0], ends[1], roof, floor, round(floor - roof, 1), volume)
    return replace(tooth, chamber=chamber, access=access.to_chamber(cavity, sections, bur_mm))


def _with_code(tooth: Tooth) -> Tooth:
    """The Ahmed code needs every root's name and sequence."""
    reasons = [root.not_measured["sequence"] for root in tooth.roots if root.sequence is None]
    if reasons and not tooth.c_shaped and len(reasons) == len(tooth.roots):
        tooth = trust.without(tooth, ["c_shaped"], reasons[0])
    if not tooth.number or tooth.roots[0].name.startswith("R"):
        reasons.append(Reason.NOT_NAMED)
    if reasons or not tooth.number:
        return replace(tooth, not_measured=tooth.not_measured | {"ahmed": reasons[0]})
    return replace(tooth, ahmed=systems.ahmed_code(tooth.number, tooth.roots))
