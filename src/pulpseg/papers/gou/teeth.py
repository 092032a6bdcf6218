"""One tooth by level sets: its outline, started and confined by the locator, then its pulp within that."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.outline import is_tooth, own_levels
from pulpseg.core.blur import blurred
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.masks import distance_to, highest
from pulpseg.core.pieces import CORNERS, filled, largest_piece, mask_of, pieces_in
from pulpseg.core.tooth import Located, Refined, taken_by
from pulpseg.core.volume import Volume
from pulpseg.papers.gou.band import LOOSE_PULL, SETTINGS, evolve_near
from pulpseg.papers.gou.levelset import Settings, evolve

VOXEL_MM = 0.2
MARGIN_MM = 1.6
WALL_MM = 0.45
DARKEST_PULP, DARK, DIMMEST_DENTINE, ENAMEL = 0.45, 0.72, 0.88, 1.2  # of dentine
LEAST_PULP_MM3 = 0.3
CROWN_MM = 10.0
DEEPEST_MM = 3.5  # a crown that is thicker counts as this
CUSPS_MM = 3.0  # what is dark this near the crown's tip is a fissure or decay


def outline_tooth(
    scan: Volume, levels: Levels, located: Located, others: Sequence[Located], settings: Settings = SETTINGS
) -> Refined | None:
    frame = long_frame(located.points_mm, located.crownward)
    grid = Grid.around(located.points_mm, VOXEL_MM, MARGIN_MM, frame)
    levels = own_levels(scan, levels, located.mask, frame[:, 2])
    grey, seen = levels.sample(scan, grid), scan.grid.covers(grid)
    start = blurred(located.mask.padded(1).resample(grid), 1) > 0.5
    allowed = seen & (start | (taken_by((other.mask for other in others), grid) < 0.3))
    settled = evolve_near(grey, start & seen, VOXEL_MM, settings, LOOSE_PULL, allowed)
    tooth = filled(largest_piece(settled))
    pulp = _pulp(grey, tooth, settings)
    outline, cavity = (Volume(_softened(mask), grid) for mask in (tooth, pulp))
    if not is_tooth(grey, outline, cavity.voxels, seen):
        return None
    return Refined(outline, cavity, (), Volume(levels.scaled(scan.resample(grid, levels.soft)), grid))


def _pulp(grey: np.ndarray, tooth: np.ndarray, settings: Settings) -> np.ndarray:
    depth = distance_to(~tooth, round(DEEPEST_MM / VOXEL_MM) + 1) * VOXEL_MM
    free = depth > WALL_MM
    grey = grey / _dentine(grey, free)[:, None, None]
    # Dentine is darkest just under the enamel, and a crown's pulp lies deeper than that.
    under_tip_mm = (np.flatnonzero(tooth.any(axis=(1, 2))).max(initial=0) - np.arange(len(tooth))) * VOXEL_MM
    thickness_mm = np.minimum(depth.max(axis=(1, 2)), DEEPEST_MM)
    least_mm = np.interp(under_tip_mm, (CROWN_MM - 2, CROWN_MM + 2), (0.6, 0)) * thickness_mm
    free &= (depth > least_mm[:, None, None]) & (under_tip_mm > CUSPS_MM)[:, None, None]
    start = free & (depth > 2 * WALL_MM) & (blurred(grey, 0.7) < DARK)
    # A wide chamber is far darker than a blurred canal, and would draw the inside's mean below it.
    darkness = np.interp(grey, (DARKEST_PULP, DIMMEST_DENTINE), (1, 0))
    found = evolve(255 * darkness, start, settings, free).phi > 0
    pieces = pieces_in(found, CORNERS)
    return mask_of(pieces, pieces.sizes * VOXEL_MM**3 >= LEAST_PULP_MM3)


def _dentine(grey: np.ndarray, deep: np.ndarray) -> np.ndarray:
    """Dentine's level in each slice. In a real crown it can be a quarter darker than in the root."""
    usable = deep & ~highest(grey > ENAMEL, 7)
    counts = usable.sum(axis=(1, 2))
    levels = np.array([np.percentile(g[u], 65) if u.any() else 0 for g, u in zip(grey, usable, strict=True)])
    weights = np.minimum(counts, 200.0)
    total, weight = (ndimage.gaussian_filter1d(values, 1 / VOXEL_MM) for values in (levels * weights, weights))
    return np.clip((total + 1) / (weight + 1), 0.4, ENAMEL)


def _softened(mask: np.ndarray) -> np.ndarray:
    """A smoother edge that leaves every voxel on its side of one half."""
    return np.float32(0.45) * mask + 0.55 * blurred(mask, 0.7)
