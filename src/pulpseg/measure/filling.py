"""A canal's root filling: how far it reaches, its gaps, what was pressed out of it, and a post."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.flags import FILLING
from pulpseg.anatomy.sections import Sections
from pulpseg.core.grid import Grid
from pulpseg.core.measures import Filling, Reason, Stretch
from pulpseg.core.polyline import SPACING_MM, runs, spokes
from pulpseg.core.tooth import Refined
from pulpseg.measure.curve import Line

MEASURES = ("filling", "filling_to_foramen_mm", "filling_gaps", "extruded_mm", "post_mm")
SHORTEST_MM = 1.5  # of a filling
FILLED_WITHIN_MM = 2.0  # of the foramen
LEAST_GAP_MM = 1.0  # a shorter one is lost in the bloom
LEAST_EXTRUDED_MM = 1.0  # and the bloom alone reaches nearly this far past a foramen
EXTRUSION_REACH_MM = 4.0
SHORTEST_POST_MM = 2.5  # below the orifice
RADII_MM = np.arange(0.2, 1.5, 0.175)  # of the rings round a centreline
CORE, WALL, RING = 0, 2, 4  # among them

# Grey values, with dentine at 1.
PLAIN_FILLING = 1.8  # so bright that it may fill the ring too
LEAST_RIDGE = 0.12  # by which a dimmer filling stands above the ring
THIN_FILLING = 0.95  # blur dims the last millimetres of a filling to about this
FAINT_RIDGE = 0.04  # above the wall. An empty canal lies below it
DARKENED = 0.3  # dentine in the dark band beside metal
BLACK = -0.1  # darker than any empty canal, and so that band too
SEALER = 1.5  # brighter than any bone
POST_STEP = 3.0  # how many times more a post shines than the filling below it
LEAST_POST_MM2 = 1.5  # of brightness above dentine, over a section


@dataclass(frozen=True)
class Profile:
    """The scan along a canal, a value a point."""

    along: np.ndarray
    core: np.ndarray
    ridge: np.ndarray  # by how much the core is brighter than the canal's wall
    dentine: np.ndarray  # the brightest of the ring round it
    shine_mm2: np.ndarray  # all the section's brightness above dentine
    filled: np.ndarray  # of bool: plainly so


def measure_filling(line: Line, own: np.ndarray, sections: Sections) -> tuple[dict[str, Any], dict[str, Reason]]:
    """What was measured, and why the rest was not. `own` marks what no other canal shares."""
    if sections.grey is None:
        return {}, dict.fromkeys(MEASURES, Reason.NO_SCAN)
    profile = _profile(line, sections)
    judged = own if own.sum() * SPACING_MM >= 2 * SHORTEST_MM else np.ones_like(own)
    # The chamber's own filling reaches into every orifice.
    if (profile.filled & judged & line.seen & (line.along > 1)).sum() * SPACING_MM < SHORTEST_MM:
        return {"filling": Filling.UNFILLED}, dict.fromkeys(MEASURES[1:], Reason.NOT_FILLED)

    end = _last_filled(profile)
    gaps = _gaps(profile, end)
    extruded_mm = _extruded_mm(line.course.points_mm[-1], sections.refined) if _steps(1.0) >= len(own) - end else 0.0
    short_mm = -extruded_mm if extruded_mm else max(float(line.along[-1] - line.along[end]) - SPACING_MM / 2, 0.0)
    values = {"filling_gaps": gaps, "post_mm": _post_mm(profile, end, gaps)}
    if short_mm > FILLED_WITHIN_MM and _may_go_on(profile, end):
        unsure = ("filling_to_foramen_mm", "extruded_mm", *["filling"] * (not gaps))
        return values | {"filling": Filling.PARTLY_FILLED}, dict.fromkeys(unsure, Reason.FILLING_FADES)
    filling = Filling.FILLED if short_mm <= FILLED_WITHIN_MM and not gaps else Filling.PARTLY_FILLED
    return values | {"filling": filling, "filling_to_foramen_mm": round(short_mm, 1), "extruded_mm": extruded_mm}, {}


def _steps(mm: float) -> int:
    return round(mm / SPACING_MM)


def _profile(line: Line, sections: Sections) -> Profile:
    assert sections.grey is not None
    rings = sections.at(sections.grey, line.places[:, None] + RADII_MM[:, None, None, None] * spokes(line.places, 8))
    core, ring = rings[CORE].max(axis=1), rings[RING].max(axis=1)
    ridge = rings[CORE].mean(axis=1) - np.sort(rings[WALL], axis=1)[:, 4:].mean(axis=1)
    # Bright dentine is no brighter in the canal than round it, and a neighbour's glare is brighter to one side.
    filled = (core > FILLING) & (ring < core + np.where(core > PLAIN_FILLING, 0.1, -LEAST_RIDGE))
    shine_mm2 = np.trapezoid(2 * np.pi * RADII_MM * np.maximum(np.median(rings, axis=2) - 1, 0).T, RADII_MM)
    return Profile(line.along, core, ndimage.uniform_filter1d(ridge, 3), ring, shine_mm2, filled)


def _last_filled(profile: Profile) -> int:
    """Blur carries a filling on past its end, which lies half way down from its brightness to the empty canal's."""
    core = profile.core
    end = int(np.flatnonzero(profile.filled)[-1])
    for run in runs((core > THIN_FILLING) & (profile.ridge > FAINT_RIDGE)):
        if run.start <= end + 1 or run.stop - run.start >= _steps(SHORTEST_MM):
            end = max(end, run.stop - 1)
    if end == len(core) - 1:
        return end
    first, stop = max(end - _steps(1.0), 0), end + 1 + _steps(1.0)
    level = (core[first : end + 1].max() + min(core[end + 1 : stop].min(), 1)) / 2
    return first + int(np.flatnonzero(core[first:stop] >= level)[-1])


def _may_go_on(profile: Profile, end: int) -> bool:
    """Whether the canal past the filling's end is not plainly empty."""
    return bool(np.median(profile.ridge[end + _steps(0.75) : end + _steps(2.5)]) > FAINT_RIDGE)


def _gaps(profile: Profile, end: int) -> tuple[Stretch, ...]:
    """With filling on both sides. Above it, an empty canal looks like a fibre post, or the dark band under a crown."""
    core, near, gaps = profile.core[: end + 1], _steps(1.5), []
    for dip in runs(core < THIN_FILLING):
        if dip.stop == len(core) or not profile.filled[: dip.start].any():
            continue
        start, stop = max(dip.start - near, 0), dip.stop + near
        floor = core[dip].min()
        above, below = core[start : dip.start], core[dip.stop : stop]
        first = start + int(np.flatnonzero(above >= (above.max() + floor) / 2)[-1]) + 1
        last = dip.stop + int(np.flatnonzero(below >= (below.max() + floor) / 2)[0])
        is_empty = floor > BLACK and profile.ridge[dip].min() < 0 and profile.dentine[dip].min() > DARKENED
        if is_empty and last - first >= _steps(LEAST_GAP_MM):
            gaps.append(Stretch(*(profile.along[[first, last]] - SPACING_MM / 2).round(1).tolist()))
    return tuple(gaps)


def _post_mm(profile: Profile, end: int, gaps: tuple[Stretch, ...]) -> float:
    """A post ends in a step down to the thinner and dimmer filling. 0 if there is no such step."""
    shine, half = profile.shine_mm2, _steps(0.75)
    bottom_mm = min([profile.along[end], *(gap.from_mm for gap in gaps)]) - SHORTEST_MM
    tips = np.flatnonzero((profile.along >= SHORTEST_POST_MM) & (profile.along <= bottom_mm))
    tips = tips[(shine[tips - half] >= LEAST_POST_MM2) & (shine[tips - half] >= POST_STEP * shine[tips + half])]
    if not len(tips):
        return 0.0
    return round(float(profile.along[tips[np.argmax(shine[tips - half] - shine[tips + half])]]), 1)


def _extruded_mm(foramen_mm: np.ndarray, refined: Refined) -> float:
    """How far from the foramen the material reaches that lies outside the root, and hangs together with it."""
    assert refined.grey is not None
    grid = Grid.around(foramen_mm[None], SPACING_MM, EXTRUSION_REACH_MM)
    away = np.linalg.norm([grid.coordinate(axis, foramen_mm) for axis in np.eye(3)], axis=0)
    pieces, _ = ndimage.label((refined.grey.resample(grid) > SEALER) & (refined.tooth.resample(grid) < 0.5))
    reach_mm = float(away[(pieces > 0) & np.isin(pieces, pieces[away < LEAST_EXTRUDED_MM])].max(initial=0))
    return round(reach_mm, 1) if reach_mm >= LEAST_EXTRUDED_MM else 0.0
