"""Whether the scan shows where a tooth ends: each apex and the crown's top, on its own evidence."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.core.masks import box_round, highest, indices_of, rim
from pulpseg.core.nearest import nearest_of
from pulpseg.core.pieces import mask_of, pieces_in
from pulpseg.core.tooth import points_in, tooth_pieces
from pulpseg.core.volume import Volume, once_for_each

POSSIBLE = 0.2  # the probability out to which a tooth may reach
CERTAIN = 0.75  # and that within which it surely does
WIDEST_DOUBT_MM = 2.0  # between the two, past which an end is not known
DISPUTED_MM = 1.3  # by which two methods may differ
LEAST_DOUBT_MM3 = 0.1
STEP_MM = 0.2


class _Ends(NamedTuple):
    doubts_mm: np.ndarray  # the places that may be tooth, and are not beside what surely is
    away_mm: np.ndarray  # how far from it each lies
    voxel_mm3: float
    apex_mm: float  # by which the tooth may reach further than it surely does
    top_mm: float


def doubtful_ends(outline: Volume, widest_mm: float = WIDEST_DOUBT_MM) -> np.ndarray:
    """The places, far from what is surely tooth, that may be tooth as well. `outline` holds probabilities."""
    ends = _ends_of(outline)
    points = ends.doubts_mm[ends.away_mm > widest_mm]
    return points if len(points) * ends.voxel_mm3 >= LEAST_DOUBT_MM3 else points[:0]


def open_ends(outline: Volume) -> tuple[bool, bool]:
    """Whether the furthest apex is in doubt, and whether the crown's top is. Slices run from one to the other."""
    ends = _ends_of(outline)
    return bool(ends.apex_mm > WIDEST_DOUBT_MM + 1e-3), bool(ends.top_mm > WIDEST_DOUBT_MM + 1e-3)


def disputed(outline: Volume, second: Volume) -> np.ndarray:
    """The places in either outline that lie far outside the other."""
    places = []
    for own, other in ((outline, second), (second, outline)):
        points, surface = points_in(own), other.grid.to_mm(indices_of(rim(other.voxels > 0.5)))
        outside = points[other.at(points) <= 0.5]
        places.append(outside[nearest_of(surface, outside)[0] > DISPUTED_MM])
    return np.vstack(places)


@once_for_each
def _ends_of(outline: Volume) -> _Ends:
    possible, certain, grid = _bounds(outline)
    doubts = possible & ~highest(certain, 5)
    points = grid.to_mm(indices_of(doubts))
    if not certain.any():
        return _Ends(points, np.empty(0), grid.voxel_mm3, np.inf, np.inf)
    away_mm = np.empty(0)
    if len(points):
        away_mm = nearest_of(grid.to_mm(indices_of(rim(certain))), points)[0]
    may_reach, reaches = (np.flatnonzero(mask.any(axis=(1, 2)))[[0, -1]] for mask in (possible, certain))
    apex_mm, top_mm = np.abs(may_reach - reaches) * grid.spacing_mm[0]
    return _Ends(points, away_mm, grid.voxel_mm3, apex_mm, top_mm)


def _bounds(outline: Volume) -> tuple[np.ndarray, np.ndarray, Grid]:
    """What may be part of the tooth, and what surely is."""
    step = max(int(STEP_MM / outline.grid.spacing_mm[0] + 1e-3), 1)
    coarse = outline.crop((slice(None, None, step),) * 3)
    coarse = coarse.crop(box_round(coarse.voxels > POSSIBLE) or (slice(1),) * 3)
    certain, possible = tooth_pieces(coarse.voxels > CERTAIN, coarse.grid.voxel_mm3), coarse.voxels > POSSIBLE
    pieces = pieces_in(possible)
    if len(pieces.sizes) > 2 or not certain.any():
        possible = mask_of(pieces, np.bincount(pieces.painted()[certain], minlength=len(pieces.sizes)) > 0)
    return possible, certain, coarse.grid
