"""All that is measured of one canal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pulpseg.anatomy.sections import Sections
from pulpseg.core.grid import unit
from pulpseg.core.measures import THIRDS, Canal, Centreline, Hint, PossibleCanal, Reason, Wall
from pulpseg.core.polyline import SPACING_MM, distances_to
from pulpseg.measure import access, curve, forms
from pulpseg.measure.curve import Line
from pulpseg.measure.cusps import Crown
from pulpseg.measure.filling import measure_filling
from pulpseg.measure.names import Namer
from pulpseg.measure.walls import APICAL_MM, Walls, measure_walls

SHORT_OF_FORAMEN_MM = 0.5
FADES_MM = 2.0
OPEN_APEX_MM = 1.2
THIN_WALL_MM = 0.5
SHARPEST_DEG = 60.0
TIGHTEST_MM = 2.5
STRAIGHT_DEG = 10.0  # a bend slighter than this has no place or side worth naming
LEAST_SEEN = 0.5  # the share of a third that must be seen for its wall
WAIST_MM = 0.1  # by which a wall must thicken again below a place, for that place to lie above the taper
FACING = 0.5  # the cosine within which a wall faces another root
BEND = ("bend_from_orifice_mm", "bend_towards")
VIEWS = ("schneider_proximal_deg", "schneider_buccal_deg")  # seen along the compass's two directions

Values = tuple[dict[str, Any], dict[str, Reason]]  # what was measured, and why the rest was not


@dataclass(frozen=True)
class Setting:
    """What a tooth's canals are measured in."""

    sections: Sections
    namer: Namer
    crown: Crown
    planner: access.Planner


def measure_canal(
    name: str, root: str, line: Line, others: Mapping[str, np.ndarray], other_roots: np.ndarray, setting: Setting
) -> Canal:
    """`others` marks the points that it shares with each canal of its root. `other_roots` are where those stand."""
    sections, course = setting.sections, line.course
    length, walls = float(line.along[-1]), measure_walls(line, sections)
    inferred = length * float(np.mean(~line.seen[1:]))
    values: dict[str, Any] = {}
    reasons: dict[str, Reason] = {}
    own = ~np.any([np.zeros_like(line.seen), *others.values()], axis=0)
    for given, lacking in (
        _bends(line, setting.namer),
        _dentine(line, walls, other_roots, setting),
        measure_filling(line, own, sections),
    ):
        values |= given | dict.fromkeys(lacking)
        reasons |= lacking
    if course.cusp_mm is None:
        cusp, tip = setting.crown.reference(name, line.places[0])
    else:
        tip = sections.local(course.cusp_mm)
        cusp = setting.crown.nearest(tip)
    if (path := setting.planner.to_canal(line)) is None:
        reasons["access"] = Reason.NO_SAFE_PATH
    if course.confidence is None:
        reasons["confidence"] = Reason.DRAWN

    seen_at = line.along[line.seen] if line.seen.any() else np.zeros(1)
    hints = {
        Hint.FADES_BEFORE_APEX: length - seen_at[-1] > FADES_MM,
        Hint.ORIFICE_NOT_SEEN: seen_at[0] > access.CALCIFIED_MM,
        Hint.OPEN_APEX: bool((walls.short_mm[length - line.along < 1.5] > OPEN_APEX_MM).any()),
        Hint.THIN_WALL: any(
            wall and wall.thickness_mm < THIN_WALL_MM for wall in values.values() if isinstance(wall, Wall)
        ),
        Hint.UNUSUAL_CURVE: (values["schneider_deg"] or 0) > SHARPEST_DEG
        or (values["curve_radius_mm"] or np.inf) < TIGHTEST_MM,
    }
    points = course.points_mm
    return Canal(
        name=name,
        root=root,
        joins=tuple(other for other, both in others.items() if both.any()),
        confidence=course.confidence,
        length_mm=round(length, 2),
        seen_length_mm=round(round(length, 2) - round(inferred, 2), 2),
        inferred_length_mm=round(inferred, 2),
        working_length_mm=round(float(np.linalg.norm(line.places[0] - tip)) + length - SHORT_OF_FORAMEN_MM, 2),
        reference_cusp=cusp,
        reference_lps_mm=sections.lps(tip),
        **values,
        calcified=forms.calcified(line),
        orifice_lps_mm=points[0],
        foramen_lps_mm=points[-1],
        access=path,
        centreline=Centreline(points, ~line.seen, walls.long_mm, walls.short_mm, walls.dentine_mm),
        flags=tuple(hint for hint, raised in hints.items() if raised),
        not_measured=reasons,
    )


def possible_canal(name: str, root: str, line: Line, counted: Sequence[Line]) -> PossibleCanal:
    own = np.all([line.seen, *(distances_to(other.places, line.places) > 0.5 for other in counted)], axis=0)
    evidence = "faint_lumen" if own.sum() * SPACING_MM >= 1 else "root_form"
    points, blank = line.course.points_mm, np.full(len(line.seen), np.nan)
    centreline = Centreline(points, ~line.seen, blank, blank, blank)
    return PossibleCanal(name, root, line.course.confidence or 0.0, evidence, points[0], centreline)


def _bends(line: Line, namer: Namer) -> Values:
    body = curve.body_of(line.places)
    if body is None:
        return {}, dict.fromkeys(("schneider_deg", "curve_radius_mm", "s_curve", *VIEWS, *BEND), Reason.TOO_SHORT)
    bend = curve.schneider(body)
    values: dict[str, Any] = {
        "schneider_deg": round(bend.degrees, 1),
        "curve_radius_mm": round(curve.tightest_radius_mm(body), 1),
        "s_curve": curve.turn_back_deg(body) >= curve.S_BEND_DEG,
        "bend_from_orifice_mm": round(bend.start_mm + float(np.linalg.norm(body[0] - line.places[0])), 1),
        "bend_towards": namer.side(bend.towards),
    }
    reasons = {}
    if namer.compass is None or namer.number is None:
        reasons = dict.fromkeys((*VIEWS, "bend_towards"), Reason.NOT_NAMED)
    else:
        for name, direction in zip(VIEWS, namer.compass, strict=True):
            values[name] = round(curve.schneider(curve.seen_along(body, direction)).degrees, 1)
    if bend.degrees < STRAIGHT_DEG:
        reasons |= dict.fromkeys(BEND, Reason.STRAIGHT)
    return values, reasons


def _dentine(line: Line, walls: Walls, other_roots: np.ndarray, setting: Setting) -> Values:
    along, length = line.along, line.along[-1]
    counts = (length - along >= APICAL_MM) & (along >= min(curve.FLARE_MM, length / 6))
    thirds = [np.flatnonzero(counts & (np.minimum(3 * along // length, 2) == i)) for i in range(len(THIRDS))]
    seen = [len(rows) > 0 and line.seen[rows].mean() >= LEAST_SEEN for rows in thirds]
    values: dict[str, Any] = {}
    reasons: dict[str, Reason] = {}
    for third, rows, is_seen in zip(THIRDS, thirds, seen, strict=True):
        if is_seen:
            values[f"{third}_dentine"] = _thinnest(rows, line, walls, setting)
        else:
            reasons[f"{third}_dentine"] = Reason.CANAL_FADES if len(rows) else Reason.TOO_SHORT
    # The thinnest wall may lie in a third that was not seen.
    if Reason.CANAL_FADES in reasons.values() or not any(seen[:2]):
        reasons["min_dentine_mm"] = Reason.CANAL_FADES if Reason.CANAL_FADES in reasons.values() else Reason.TOO_SHORT
    else:
        apical = walls.dentine_mm[thirds[2]]
        waists = thirds[2][np.fmax.accumulate(apical[::-1])[::-1] > apical + WAIST_MM]
        values["min_dentine_mm"] = round(float(np.nanmin(walls.dentine_mm[np.r_[*thirds[:2], waists]])), 2)
    if not len(other_roots):
        reasons["danger_zone"] = Reason.ONE_ROOT
    elif not all(seen[:2]):
        reasons["danger_zone"] = reasons.get("coronal_dentine") or reasons["middle_dentine"]
    else:
        furcation = unit((other_roots.mean(axis=0) - line.middle) * [0, 1, 1])
        facing = measure_walls(line, setting.sections, furcation, FACING)
        values["danger_zone"] = _thinnest(np.r_[*thirds[:2]], line, facing, setting)
    return values, reasons


def _thinnest(rows: np.ndarray, line: Line, walls: Walls, setting: Setting) -> Wall:
    row = rows[np.nanargmin(walls.dentine_mm[rows])]
    inner, outer = setting.sections.lps(np.array([walls.inner[row], walls.outer[row]]))
    side = setting.namer.side(walls.outer[row] - line.places[row])
    return Wall(round(float(walls.dentine_mm[row]), 2), round(float(line.along[row]), 1), side, inner, outer)
