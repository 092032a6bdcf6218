"""Whether the scan shows where a tooth ends: each apex and the crown's top, on its own evidence."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core.grid import Grid
from pulpseg.core.tooth import tooth_pieces
from pulpseg.core.volume import Volume

POSSIBLE = 0.2  # the probability out to which a tooth may reach
CERTAIN = 0.75  # and that within which it surely does
WIDEST_DOUBT_MM = 2.0  # between the two, past which an end is not known
LEAST_DOUBT_MM3 = 0.1
STEP_MM = 0.2


def doubtful_ends(outline: Volume, widest_mm: float = WIDEST_DOUBT_MM) -> np.ndarray:
    """The places, far from what is surely tooth, that may be tooth as well. `outline` holds probabilities."""
    possible, certain, grid = _bounds(outline)
    points = grid.to_mm(np.argwhere(possible & ~ndimage.maximum_filter(certain, 5)))
    if len(points) and certain.any():
        surface = grid.to_mm(np.argwhere(certain & ~ndimage.minimum_filter(certain, 3)))
        points = points[KDTree(surface).query(points)[0] > widest_mm]
    return points if len(points) * grid.voxel_mm3 >= LEAST_DOUBT_MM3 else points[:0]


def open_ends(outline: Volume) -> tuple[bool, bool]:
    """Whether the furthest apex is in doubt, and whether the crown's top is. Slices run from one to the other."""
    possible, certain, grid = _bounds(outline)
    if not certain.any():
        return True, True
    may_reach, reaches = (np.flatnonzero(mask.any(axis=(1, 2)))[[0, -1]] for mask in (possible, certain))
    apex_mm, top_mm = np.abs(may_reach - reaches) * grid.spacing_mm[0]
    return bool(apex_mm > WIDEST_DOUBT_MM + 1e-3), bool(top_mm > WIDEST_DOUBT_MM + 1e-3)


def _bounds(outline: Volume) -> tuple[np.ndarray, np.ndarray, Grid]:
    """What may be part of the tooth, and what surely is."""
    step = max(int(STEP_MM / outline.grid.spacing_mm[0] + 1e-3), 1)
    coarse = outline.crop((slice(None, None, step),) * 3)
    certain = tooth_pieces(coarse.voxels > CERTAIN, coarse.grid.voxel_mm3)
    pieces, _ = ndimage.label(coarse.voxels > POSSIBLE)
    return np.isin(pieces, np.unique(pieces[certain])), certain, coarse.grid
