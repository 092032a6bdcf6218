"""Measure the inside of a tooth: chamber, roots, canals and access."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from pulpseg.anatomy.canals import traced
from pulpseg.anatomy.chamber import NO_FLOOR_MM, Cavity, find_cavity
from pulpseg.anatomy.meshing import kept_surface
from pulpseg.anatomy.roots import find_roots, is_off_centre
from pulpseg.anatomy.sections import Sections
from pulpseg.core.canal_graph import Course
from pulpseg.core.errors import InputError
from pulpseg.core.grid import unit
from pulpseg.core.measures import Canal, Chamber, Cusp, Hint, OrificeDistance, PossibleCanal, Reason, Root
from pulpseg.core.notation import is_molar, is_upper
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.measure import forms, systems, trust, unusual
from pulpseg.measure.access import Planner
from pulpseg.measure.canals import Setting, measure_canal, possible_canal
from pulpseg.measure.curve import Line
from pulpseg.measure.cusps import Crown
from pulpseg.measure.names import Namer, arch_directions
from pulpseg.measure.restoration import with_crown
from pulpseg.measure.systems import System

BUR_MM = 1.0
INTERIOR = ("chamber", "access", "ahmed", "c_shaped", "roots", "canals")
ROOT_ORDER = ("MB", "M", "ML", "MP", "B", "DB", "D", "DL", "DP", "P", "L")
RADICES = {"DL": "entomolaris", "MB": "paramolaris"}  # a lower molar's third root
ONE_ORIFICE_MM = 0.3
SIDEWAYS_CUT_MM = 6.0
LEAST_CUT_TOOTH_MM = 12.0


def check_bur(bur_mm: float) -> None:
    if not 0.2 <= bur_mm <= 3:
        raise InputError(f"--bur takes a diameter from 0.2 to 3 mm, but got {bur_mm}.")


def measure_interior(tooth: Tooth, centres: Mapping[int, np.ndarray], voxel_mm: float, bur_mm: float = BUR_MM) -> Tooth:
    """Its canals are traced first, if they have not been.

    `centres` are those of the teeth that stand numbered in a patient, and `voxel_mm` is the scan's.
    """
    tooth = _with_directions(_with_courses(tooth), centres)
    sections = Sections(tooth.refined)
    tooth = with_crown(_with_surfaces(tooth, sections), sections)
    namer = _namer(tooth, sections)
    if isinstance(found := _layout(tooth, sections, namer), Reason):
        return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys(INTERIOR, found))
    setting = _setting(tooth, sections, namer, bur_mm)
    tooth = _with_roots(replace(tooth, c_shaped=found.c_shaped), found.systems, setting)
    tooth = _with_chamber(tooth, found.cavity, setting)
    floor_mm = sections.lps(np.r_[found.cavity.level * sections.step, setting.crown.centre[1:]])
    return _with_code(unusual.point_out(trust.withhold(tooth, floor_mm, voxel_mm)), found.systems)


def named_courses(tooth: Tooth, centres: Mapping[int, np.ndarray]) -> list[tuple[str, Course]] | None:
    """The canals that count, with nothing measured of them. None if its roots cannot be made out."""
    tooth = _with_directions(_with_courses(tooth), centres)
    sections = Sections(tooth.refined)
    namer = _namer(tooth, sections)
    if isinstance(found := _layout(tooth, sections, namer), Reason):
        return None
    names = (_canal_names(root, system.lines, namer, found.c_shaped) for root, system in found.systems.items())
    return [(name, line.course) for lines in names for name, line in lines.items()]


class _Layout(NamedTuple):
    cavity: Cavity
    c_shaped: bool
    systems: dict[str, System]  # by the names of their roots


def _layout(tooth: Tooth, sections: Sections, namer: Namer) -> _Layout | Reason:
    neck_mm = sections.neck_mm(tooth.number)
    shapes = find_roots(sections, neck_mm - NO_FLOOR_MM)
    if reason := _hindrance(tooth, sections) or (None if shapes else Reason.NO_ROOT_SEEN):
        return reason
    cavity = find_cavity(sections, neck_mm, sections.is_molar(tooth.number) or len(shapes) > 1)
    c_shaped = len(shapes) < 3 and forms.is_c_shaped(sections, cavity.level)
    lines = [Line(sections.local(course.points_mm), course) for course in tooth.refined.courses or ()]
    shared_out = systems.share_out(lines, shapes, sections, tooth.number, c_shaped)
    return _Layout(cavity, c_shaped, _named(shared_out, sections, namer))


def _with_courses(tooth: Tooth) -> Tooth:
    if tooth.refined.courses is None and Flag.IN_PIECES not in tooth.flags:
        return replace(tooth, refined=traced(tooth.refined, tooth.number))
    return tooth


def _hindrance(tooth: Tooth, sections: Sections) -> Reason | None:
    """Why nothing inside the tooth can be measured."""
    if (reason := tooth.not_measured.get("volume_mm3")) in (Reason.IN_PIECES, Reason.MAY_BE_TWO):
        return reason
    # Part of such a tooth is missing, and with it perhaps whole roots.
    cut_heights = tooth.findings.cut_mm @ tooth.axis
    if len(cut_heights) and (np.ptp(cut_heights) > SIDEWAYS_CUT_MM or sections.top < LEAST_CUT_TOOTH_MM):
        return Reason.CUT_BY_FIELD
    return Reason.IN_PIECES if Flag.IN_PIECES in tooth.flags else None


def _with_directions(tooth: Tooth, centres: Mapping[int, np.ndarray]) -> Tooth:
    """A tooth that is measured again may bring its own."""
    if tooth.buccal_lps is not None or not tooth.number or tooth.number not in centres:
        return tooth
    directions = arch_directions(tooth.number, tooth.axis, centres)
    return tooth if directions is None else replace(tooth, mesial_lps=directions[0], buccal_lps=directions[1])


def _with_surfaces(tooth: Tooth, sections: Sections) -> Tooth:
    """An area is trusted as far as its volume is."""
    meshes = {"surface_mm2": sections.mesh, "pulp_surface_mm2": kept_surface(tooth.refined.pulp)}
    areas = {name: mesh.area_mm2 if mesh else 0.0 for name, mesh in meshes.items()}
    tooth = replace(tooth, **{name: round(float(area), 1) for name, area in areas.items()})  # type: ignore[arg-type]
    for name in areas:
        if reason := tooth.not_measured.get(name.replace("surface_mm2", "volume_mm3")):
            tooth = trust.without(tooth, [name], reason)
    return tooth


def _namer(tooth: Tooth, sections: Sections) -> Namer:
    if tooth.mesial_lps is None or tooth.buccal_lps is None:
        return Namer(tooth.number, None)
    directions = np.array([tooth.mesial_lps, tooth.buccal_lps]) @ sections.grid.affine[:3, :3]
    return Namer(tooth.number, unit(directions * [0, 1, 1]))


def _setting(tooth: Tooth, sections: Sections, namer: Namer, bur_mm: float) -> Setting:
    crown, axis = Crown(sections, namer), unit(tooth.axis @ sections.grid.affine[:3, :3])
    planner = Planner(sections, crown, axis, None if namer.compass is None else namer.compass[1], bur_mm)
    return Setting(sections, namer, crown, planner)


def _named(found: list[System], sections: Sections, namer: Namer) -> dict[str, System]:
    found = sorted(found, key=lambda system: system.shape.apex(sections)[0])
    names = namer.roots(np.array([system.place(sections) for system in found]))
    named = sorted(
        zip(names, found, strict=True), key=lambda pair: ROOT_ORDER.index(pair[0]) if pair[0] in ROOT_ORDER else 0
    )
    return {name: unusual.with_prior(system, name, namer.number, sections) for name, system in named}


def _with_roots(tooth: Tooth, named: Mapping[str, System], setting: Setting) -> Tooth:
    sections = setting.sections
    roots: list[Root] = []
    canals: list[Canal] = []
    possible: list[PossibleCanal] = []
    most = max(len(system.lines) for system in named.values())
    for root, system in named.items():
        lines = _canal_names(root, system.lines, setting.namer, bool(tooth.c_shaped))
        others = np.reshape(
            [other.place(sections) for other in named.values() if other.shape is not system.shape], (-1, 3)
        )
        for name, line in lines.items():
            joins = {other: systems.shared(line, lines[other]) for other in lines if other != name}
            canals.append(measure_canal(name, root, line, joins, others, setting))
        every = _canal_names(root, [*system.lines, *system.possible], setting.namer, bool(tooth.c_shaped))
        possible += [
            possible_canal(f"{name}?", root, line, system.lines)
            for name, line in every.items()
            if line in system.possible
        ]
        lower_molar = tooth.number and is_molar(tooth.number) and not is_upper(tooth.number)
        roots.append(
            replace(
                systems.classify(root, system, sections, bool(tooth.c_shaped) and len(lines) == most),
                isthmuses=forms.isthmuses(lines, sections),
                radix=RADICES.get(root, "") if lower_molar and len(named) == 3 and not system.fused else "",
                flags=_root_flags(system, sections),
            )
        )
    distances = [
        OrificeDistance((a.name, b.name), round(float(np.linalg.norm(a.orifice_lps_mm - b.orifice_lps_mm)), 1))
        for a, b in combinations(canals, 2)
    ]
    return replace(
        tooth,
        cusps=tuple(Cusp(name, sections.lps(tip)) for name, tip in setting.crown.cusps.items()),
        roots=tuple(roots),
        canals=tuple(canals),
        possible_canals=tuple(possible),
        orifice_distances=tuple(distance for distance in distances if distance.distance_mm > ONE_ORIFICE_MM),
    )


def _canal_names(root: str, lines: Sequence[Line], namer: Namer, c_shaped: bool) -> dict[str, Line]:
    """In the order of their names. A name that a person gave stands, and no other canal of the root takes it."""
    if not lines:
        return {}
    usual = namer.canals(root, np.array([line.middle + line.places.mean(axis=0) for line in lines]) / 2, c_shaped)
    given = {line.course.name for line in lines}
    names = [line.course.name or name + "'" * (name in given) for name, line in zip(usual, lines, strict=True)]
    return dict(sorted(zip(names, lines, strict=True), key=lambda pair: pair[0]))


def _root_flags(system: System, sections: Sections) -> tuple[Hint, ...]:
    alone = system.lines[0] if len(system.lines) == 1 and not system.fused else None
    hints = {
        Hint.TRACE_OF_ANOTHER_CANAL: bool(system.lines) and any(line.seen.any() for line in system.possible),
        Hint.OFF_CENTRE_CANAL: alone is not None and is_off_centre(sections, system.shape, alone.places[alone.seen]),
    }
    return tuple(hint for hint, raised in hints.items() if raised)


def _with_chamber(tooth: Tooth, cavity: Cavity, setting: Setting) -> Tooth:
    sections = setting.sections
    if cavity.roof is None or cavity.floor is None:
        reason = Reason.NO_PULP_SEEN if Flag.NO_PULP_SEEN in tooth.flags else Reason.CHAMBER_NOT_SEEN
        return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys(("chamber", "access"), reason))
    # A filling hides the roof, or has taken its place.
    if Flag.ROOT_FILLED in tooth.flags:
        return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys(("chamber", "access"), Reason.TREATED))
    roof, floor = (round(sections.top - float(place[0]), 1) for place in (cavity.roof, cavity.floor))
    volume = round(int((sections.pulp[cavity.level + 1 :] > 0.5).sum()) * sections.step**3, 1)
    ends = sections.lps(np.array([cavity.roof, cavity.floor]))
    has_stone = sections.grey is not None and len(forms.pulp_stones(sections, cavity.level))
    flags = (Hint.PULP_STONE,) if has_stone else ()
    chamber = Chamber(cavity.has_floor, ends[0], ends[1], roof, floor, round(floor - roof, 1), volume, flags)
    access = setting.planner.to_chamber(cavity.roof)
    reasons = {} if access else {"access": Reason.NO_SAFE_PATH}
    return replace(tooth, chamber=chamber, access=access, not_measured=tooth.not_measured | reasons)


def _with_code(tooth: Tooth, named: Mapping[str, System]) -> Tooth:
    """The Ahmed code needs every root's name and sequence."""
    reasons = [root.not_measured["sequence"] for root in tooth.roots if root.sequence is None]
    if reasons and not tooth.c_shaped and len(reasons) == len(tooth.roots):
        tooth = trust.without(tooth, ["c_shaped"], reasons[0])
    if not tooth.number or tooth.roots[0].name.startswith("R"):
        reasons.append(Reason.NOT_NAMED)
    if reasons or not tooth.number:
        return replace(tooth, not_measured=tooth.not_measured | {"ahmed": reasons[0]})
    fused = [[name for name in named if named[name].shape is system.shape] for system in named.values()]
    return replace(tooth, ahmed=systems.ahmed_code(tooth.number, tooth.roots, fused))
