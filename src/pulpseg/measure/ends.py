"""Whether the scan shows where a tooth ends: each apex and the crown's top, on its own evidence."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core.grid import unit
from pulpseg.core.tooth import Refined, tooth_pieces
from pulpseg.core.volume import Volume

POSSIBLE = 0.25  # the probability out to which a tooth may reach
CERTAIN = 0.75  # and that within which it surely does
WIDEST_DOUBT_MM = 2.0  # between the two, past which an end is not known
LEAST_DOUBT_MM3 = 0.1
STEP_MM = 0.2
AT_END_MM = 0.7  # doubt this near the tooth's furthest point decides its length


def doubtful_ends(outline: Volume, widest_mm: float = WIDEST_DOUBT_MM) -> np.ndarray:
    """The places, far from what is surely tooth, that may be tooth as well. `outline` holds probabilities."""
    step = max(int(STEP_MM / outline.grid.spacing_mm[0] + 1e-3), 1)
    coarse = outline.crop((slice(None, None, step),) * 3)
    certain = tooth_pieces(coarse.voxels > CERTAIN, coarse.grid.voxel_mm3)
    pieces, _ = ndimage.label(coarse.voxels > POSSIBLE)
    if not certain.any():
        return coarse.grid.to_mm(np.argwhere(pieces))
    soft = np.isin(pieces, np.unique(pieces[certain])) & ~ndimage.maximum_filter(certain, 5)
    points = coarse.grid.to_mm(np.argwhere(soft))
    if len(points):
        surface = coarse.grid.to_mm(np.argwhere(certain & ~ndimage.minimum_filter(certain, 3)))
        points = points[KDTree(surface).query(points)[0] > widest_mm]
    return points if len(points) * coarse.grid.voxel_mm3 >= LEAST_DOUBT_MM3 else points[:0]


def is_length_doubtful(refined: Refined) -> bool:
    """Whether doubt lies at either end of the tooth's axis. Its grid's slices run from apex to crown."""
    axis = unit(refined.tooth.grid.affine[:3, 0])
    doubts, heights = doubtful_ends(refined.tooth) @ axis, refined.points_mm @ axis
    return bool(((doubts < heights.min() + AT_END_MM) | (doubts > heights.max() - AT_END_MM)).any())
