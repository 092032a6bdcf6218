"""Where the pulp chamber lies, and where it gives way to the canals."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.sections import UP, Sections
from pulpseg.core.masks import indices_of

# Below the neck: where a chamber with no floor is taken to end, and how deep a floor may lie.
NO_FLOOR_MM = 1.5
DEEPEST_FLOOR_MM = {False: 3.1, True: 6.0}  # by whether the tooth has several roots
NARROWED = 0.3  # of the widest section
LEAST_AREA_MM2 = 0.15
CENTRAL_MM, TIP_MM = 0.8, 2.0


@dataclass(frozen=True, eq=False)
class Cavity:
    level: int  # the first section of the canals
    has_floor: bool
    roof: np.ndarray | None  # None if the crown shows no pulp
    floor: np.ndarray | None


def find_cavity(sections: Sections, neck_mm: float, multi_rooted: bool) -> Cavity:
    step, pulp = sections.step, sections.pulp > 0.5
    areas = pulp.sum(axis=(1, 2)) * step**2
    usual, deepest = (max(round((neck_mm - mm) / step), 1) for mm in (NO_FLOOR_MM, DEEPEST_FLOOR_MM[multi_rooted]))
    widest = usual + int(areas[usual:].argmax())
    if areas[widest] < LEAST_AREA_MM2:
        return Cavity(usual, False, None, None)

    def middle(k: int) -> np.ndarray:
        return np.r_[k, indices_of(pulp[k]).mean(axis=0)] * step

    level, has_floor = min(usual, widest - 1), False
    if multi_rooted or deepest < widest:
        for k in range(widest - 1, deepest - 1, -1):
            narrowed = areas[k] < NARROWED * areas[widest]
            # The middle of a chamber is dentine too where a pulp stone lies in it.
            parted = areas[k] < 0.85 * areas[widest] and not narrowed and sections.at(sections.pulp, middle(k)) < 0.5
            if parted or (narrowed and (multi_rooted or k <= usual + 1 / step)):
                level, has_floor = k, True
                break
    lowest = level + 1 + int((areas[level + 1 :] > 0).argmax())
    centre = middle(widest)
    above = indices_of(pulp[widest:]) * step + [widest * step, 0, 0]
    if multi_rooted:
        # The roof hangs low between the horns.
        away = np.linalg.norm((above - centre)[:, 1:], axis=1)
        above = above[away < away.min() + CENTRAL_MM]
        _, columns = np.unique(above[::-1, 1:], axis=0, return_index=True)
        roof = np.r_[np.median(above[::-1][columns, 0]), centre[1:]] + step / 2 * UP
    else:
        roof = np.r_[above[-1, 0], above[above[:, 0] > above[-1, 0] - TIP_MM, 1:].mean(axis=0)] + step / 2 * UP
    return Cavity(level, has_floor, roof, middle(lowest) - step / 2 * UP)
