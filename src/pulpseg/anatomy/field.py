"""The scanner's field of view, which a scan's array pads with one blank value."""

from __future__ import annotations

import numpy as np
from scipy.spatial import ConvexHull, QhullError

from pulpseg.core.grid import Box
from pulpseg.core.masks import box_round, indices_of, lowest, rim
from pulpseg.core.pieces import largest_piece
from pulpseg.core.volume import SURVEY_MM, Volume

FULL_FIELD = 2 / 3  # of its box: a cylinder fills 79%, and a tooth in blank air about half
WELL_INSIDE_VOXELS = 2.0  # a voxel that touches the field's edge lies less deep than this


def blank_of(voxels: np.ndarray) -> float:
    return float(np.median(voxels[np.ix_(*[[0, -1]] * 3)]))


def without_padding(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The field's box in a coarse scan, and which of its voxels hold no padding."""
    shown = ~np.isclose(grey, blank_of(grey))
    if (box := box_round(shown)) and shown[box].mean() > FULL_FIELD:
        return grey[box], lowest(shown, 3)[box]
    return grey, np.ones(grey.shape, bool)


def past_the_field(scan: Volume, box: Box, slack: float) -> np.ndarray:
    """A field is convex, so along each axis a voxel outside it has nothing but blank to one side.

    Air in the mouth may have the blank's grey value, but it has tissue on both sides.
    """
    blank = blank_of(scan.voxels)
    outside = ~_shown(scan.voxels[box], blank, slack)
    for axis in (2, 1, 0):
        if not (part := box_round(outside)):
            break
        # Only the lines through what is still in question are read.
        left = outside[part]
        within = [slice(whole.start + own.start, whole.start + own.stop) for whole, own in zip(box, part, strict=True)]
        shown = _shown(scan.voxels[*within[:axis], :, *within[axis + 1 :]], blank, slack)
        first = shown.argmax(axis, keepdims=True)
        last = shown.shape[axis] - 1 - np.flip(shown, axis).argmax(axis, keepdims=True)
        places = np.ogrid[*within][axis]
        left &= (places < first) | (places > last) | ~shown.any(axis, keepdims=True)
    return outside


def well_inside(scan: Volume, index: np.ndarray, slack: float) -> np.ndarray:
    """Which voxels lie within the convex hull of what the scan shows, as the air before bared teeth does."""
    step = max(round(SURVEY_MM / scan.grid.spacing_mm.max()), 1)
    sample = scan.voxels[::step, ::step, ::step]
    # Letters burnt into the padding are no part of the field.
    shown = largest_piece(_shown(sample, blank_of(scan.voxels), slack))
    try:
        faces = ConvexHull(step * indices_of(rim(shown))).equations
    except (QhullError, ValueError):  # flat or empty
        return np.zeros(len(index), bool)
    inside = np.ones(len(index), bool)
    for *normal, offset in np.unique(faces, axis=0):
        inside &= index @ normal + offset < -WELL_INSIDE_VOXELS
    return inside


def _shown(voxels: np.ndarray, blank: float, slack: float) -> np.ndarray:
    return (voxels < blank - slack) | (voxels > blank + slack)
