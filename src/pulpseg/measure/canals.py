"""All that is measured of one canal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from pulpseg.core.measures import THIRDS, Canal, Centreline, Filling, Hint, Reason, Wall
from pulpseg.measure import access, curve
from pulpseg.measure.curve import Line
from pulpseg.measure.filling import find_filling
from pulpseg.measure.names import Namer
from pulpseg.measure.sections import Sections
from pulpseg.measure.walls import APICAL_MM, Walls, measure_walls

SHORT_OF_FORAMEN_MM = 0.5
FADES_MM = 2.0
OPEN_APEX_MM = 1.2
THIN_WALL_MM = 0.5
SHARPEST_DEG, TIGHTEST_MM = 60.0, 2.5
LEAST_SEEN = 0.5  # the share of a canal, or of a third of it, that must be seen for its curve or its wall


def measure_canal(
    names: tuple[str, str],
    line: Line,
    others: Mapping[str, np.ndarray],
    reference: tuple[str, np.ndarray],
    sections: Sections,
    namer: Namer,
    bur_mm: float,
) -> Canal:
    """`names` are its own and its root's. `others` marks the points that it shares with each canal of that root."""
    length, walls = float(line.along[-1]), measure_walls(line, sections)
    inferred = length * float(np.mean(~line.seen[1:]))
    reasons: dict[str, Reason] = {}
    bends: dict[str, Any] = dict.fromkeys(("schneider_deg", "curve_radius_mm", "s_curve"))
    if length <= 2 * curve.HALF_CHORD_MM or inferred > LEAST_SEEN * length:
        reasons |= dict.fromkeys(bends, Reason.CANAL_FADES if length > 2 * curve.HALF_CHORD_MM else Reason.TOO_SHORT)
    else:
        bends["schneider_deg"] = round(curve.schneider_deg(line.places), 1)
        bends["curve_radius_mm"] = round(curve.tightest_radius_mm(line.places), 1)
        bends["s_curve"] = curve.is_s_curve(line.places)

    thirds: dict[str, Any] = {
        f"{third}_dentine": _thinnest(i, line, walls, sections, namer) for i, third in enumerate(THIRDS)
    }
    lack = Reason.CANAL_FADES if length > 3 * APICAL_MM + 1 else Reason.TOO_SHORT
    reasons |= {name: lack for name, wall in thirds.items() if wall is None}
    least = min((wall.thickness_mm for wall in thirds.values() if wall), default=None)
    # The thinnest wall may lie in a third that was not seen.
    whole = all(wall or not len(_rows_of(i, line)) for i, wall in enumerate(thirds.values()))
    if least is None or not whole:
        reasons["min_dentine_mm"] = lack if whole else Reason.CANAL_FADES

    filling, gap = None, None
    if sections.grey is None:
        reasons |= dict.fromkeys(("filling", "filling_to_foramen_mm"), Reason.NO_SCAN)
    else:
        filling, gap = find_filling(line, ~np.any([np.zeros_like(line.seen), *others.values()], axis=0), sections)
        if filling is Filling.UNFILLED:
            reasons["filling_to_foramen_mm"] = Reason.NOT_FILLED

    seen_at = line.along[line.seen] if line.seen.any() else np.zeros(1)
    hints = {
        Hint.FADES_BEFORE_APEX: length - seen_at[-1] > FADES_MM,
        Hint.ORIFICE_NOT_SEEN: seen_at[0] > access.CALCIFIED_MM,
        Hint.OPEN_APEX: bool((walls.short_mm[length - line.along < 1.5] > OPEN_APEX_MM).any()),
        Hint.THIN_WALL: least is not None and least < THIN_WALL_MM,
        Hint.UNUSUAL_CURVE: (bends["schneider_deg"] or 0) > SHARPEST_DEG
        or (bends["curve_radius_mm"] or 9) < TIGHTEST_MM,
    }
    points = sections.lps(line.places)
    return Canal(
        name=names[0],
        root=names[1],
        joins=tuple(name for name, both in others.items() if both.any()),
        length_mm=round(length, 2),
        seen_length_mm=round(round(length, 2) - round(inferred, 2), 2),
        inferred_length_mm=round(inferred, 2),
        working_length_mm=round(float(np.linalg.norm(line.places[0] - reference[1])) + length - SHORT_OF_FORAMEN_MM, 2),
        reference_cusp=reference[0],
        **bends,
        min_dentine_mm=least if whole else None,
        **thirds,
        filling=filling,
        filling_to_foramen_mm=None if gap is None else round(gap, 1),
        orifice_lps_mm=points[0],
        foramen_lps_mm=points[-1],
        access=access.to_canal(line, sections, bur_mm),
        centreline=Centreline(points, ~line.seen, walls.long_mm, walls.short_mm, walls.dentine_mm),
        flags=tuple(hint for hint, raised in hints.items() if raised),
        not_measured=reasons,
    )


def _rows_of(third: int, line: Line) -> np.ndarray:
    """The points of a third at which the wall counts."""
    along = line.along
    return np.flatnonzero((np.minimum(3 * along // along[-1], 2) == third) & (along[-1] - along >= APICAL_MM))


def _thinnest(third: int, line: Line, walls: Walls, sections: Sections, namer: Namer) -> Wall | None:
    rows = _rows_of(third, line)
    if not len(rows) or line.seen[rows].mean() < LEAST_SEEN:
        return None
    row = rows[np.nanargmin(walls.dentine_mm[rows])]
    inner, outer = walls.inner[row], walls.outer[row]
    thickness = round(float(walls.dentine_mm[row]), 2)
    side = namer.side(outer - line.places[row])
    return Wall(thickness, round(float(line.along[row]), 1), side, sections.lps(inner), sections.lps(outer))
