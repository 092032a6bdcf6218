"""Straight paths for a bur, from the crown's surface to the chamber or to a canal."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.sections import Sections
from pulpseg.core.grid import frame_along, unit
from pulpseg.core.measures import Hint, Path
from pulpseg.core.polyline import points_at
from pulpseg.measure.curve import Line
from pulpseg.measure.cusps import Crown

ENTRY_MM = 3.0  # the surface round the entry is no wall
STEEPEST_DEG = 25  # from the tooth's axis
LEAN_STEP_DEG = 4
OCCLUSAL_MM = 5.0  # below the highest cusp, down to which a fissure or a cavity may lie
INSIDE_CUSPS_MM = 0.5  # how far past the cusps' tips an entry still lies on the occlusal surface
EDGE_MM = 0.4  # how far towards the lip from the incisal tip an entry still lies on the edge
LINGUAL_MM = 7.0  # below the edge, down to which the lingual surface is reached
ENOUGH_WALL_MM = 1.0
THIN_WALL_MM = 0.5
CALCIFIED_MM = 1.0
IN_LINE_MM = 3.0  # the stretch of a canal that a path should continue
TRIED = 12  # directions at a time


@dataclass(frozen=True)
class Planner:
    """A path enters a back tooth's occlusal surface, or a front tooth's edge or lingual surface."""

    sections: Sections
    crown: Crown
    axis: np.ndarray  # the tooth's, in its own places
    buccal: np.ndarray | None
    bur_mm: float

    def to_chamber(self, roof: np.ndarray) -> Path | None:
        return self._best("chamber", roof, self.axis)

    def to_canal(self, line: Line) -> Path | None:
        first = int(line.seen.argmax())
        start = first if line.along[first] > CALCIFIED_MM else 0
        target = line.places[start]
        own = unit(target - points_at(line.places, line.along[start] + np.array(IN_LINE_MM)))
        return self._best("first_lumen" if start else "orifice", target, own)

    def _best(self, kind: str, target: np.ndarray, wanted: np.ndarray) -> Path | None:
        """The direction nearest to `wanted` that leaves enough wall, or else that which leaves most, if any."""
        outwards = self._directions(wanted)
        depths = self._depths(target, outwards)
        allowed = self._may_enter(target + depths[:, None] * outwards) & (depths > 0)
        outwards, depths = outwards[allowed], depths[allowed]
        walls = np.empty(0)
        while len(walls) < len(depths) and not (walls >= ENOUGH_WALL_MM).any():
            some = slice(len(walls), len(walls) + TRIED)
            walls = np.r_[walls, self._walls(target, outwards[some], depths[some])]
        if not (walls > 0).any():
            return None
        best = int(np.minimum(walls, ENOUGH_WALL_MM).round(1).argmax())
        outward, depth, wall = outwards[best], float(depths[best]), float(walls[best])
        entry, end = self.sections.lps(np.array([target + depth * outward, target]))
        flags = (Hint.THIN_WALL,) if wall < THIN_WALL_MM else ()
        direction = self.sections.lps_direction(-outward)
        return Path(kind, entry, end, direction, round(depth, 2), self.bur_mm, round(wall, 2), flags)

    def _directions(self, wanted: np.ndarray) -> np.ndarray:
        """Those that are not too steep, the nearest to `wanted` first."""
        leans = np.tan(np.radians(np.arange(-STEEPEST_DEG + 1, STEEPEST_DEG, LEAN_STEP_DEG)))
        across = np.stack(np.meshgrid(leans, leans, [1.0]), axis=-1).reshape(-1, 3)
        directions = np.vstack([wanted, unit(across @ frame_along(self.axis, np.array([0, 1.0, 0])).T)])
        directions = directions[directions @ self.axis >= np.cos(np.radians(STEEPEST_DEG))]
        return directions[np.argsort(-directions @ wanted, kind="stable")]

    def _depths(self, target: np.ndarray, outwards: np.ndarray) -> np.ndarray:
        """From outside inwards: a path may leave a root and meet the crown's bulge again."""
        sections = self.sections
        far = (sections.top - target[0]) / np.cos(np.radians(STEEPEST_DEG + 5)) + 1
        along = np.arange(max(far, 1), -sections.step, -sections.step)
        values = sections.at(sections.tooth, target + along[:, None] * outwards[:, None]) - 0.5
        first = (values > 0).argmax(axis=1)
        inside, outside = (values[np.arange(len(first)), index] for index in (first, np.maximum(first - 1, 0)))
        return (along[first] + sections.step * inside / np.maximum(inside - outside, 1e-6)) * (inside > 0)

    def _may_enter(self, entries: np.ndarray) -> np.ndarray:
        crown, below_top = self.crown, self.sections.top - entries[:, 0]
        tips = np.array([*crown.cusps.values()])
        if crown.is_front and self.buccal is not None:
            return (below_top < LINGUAL_MM) & ((entries - tips[0]) @ self.buccal < EDGE_MM)
        # The outer face of a cusp lies further from the crown's middle than its tip, and lower.
        outwards = unit((entries - crown.centre) * [0, 1, 1])
        reach = ((tips - crown.centre) @ outwards.T).max(axis=0)
        beyond = ((entries - crown.centre) * outwards).sum(axis=1) - np.maximum(reach, 1.5)
        return (below_top < OCCLUSAL_MM) & (beyond < INSIDE_CUSPS_MM)

    def _walls(self, target: np.ndarray, outwards: np.ndarray, depths: np.ndarray) -> np.ndarray:
        surface = self.sections.surface[::2]
        offsets = surface[surface[:, 0] > target[0] - 5] - target
        squares, heights = (offsets**2).sum(axis=1), outwards @ offsets.T
        beside = np.where(
            heights <= np.maximum(depths - ENTRY_MM, 0)[:, None], squares - np.maximum(heights, 0) ** 2, np.inf
        )
        return np.sqrt(np.clip(beside.min(axis=1), 0, squares.max())) - self.bur_mm / 2
