"""Refuse a scan that is not the labels' own. Two patients of one scanner have the same grid."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, unit
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume

ROUND_TEETH_MM = 15.0  # within which soft tissue's grey is measured
MOST_TEETH = 7
SAMPLE = 1500  # points on each side of an outline
RIM_MM = 1.0  # the depth of each side
SHIFT_MM = 2.0  # more than a hand or a network misses an edge by
SHIFTS = SHIFT_MM * unit(np.array([step for step in product((-1.0, 0, 1), repeat=3) if any(step)]))
AS_SHARP = 0.9  # of the best shifted outline's contrast; a cut tooth slides along its axis at no cost
SHARPER = 1.25  # than the median shifted outline's


class OtherScanError(InputError):
    """The scan is not the one that the labels were drawn on."""


def levels_round(scan: Volume, teeth: Sequence[Located]) -> Levels:
    """For teeth that were not found in this scan, but given."""
    points = np.concatenate([tooth.points_mm[::20] for tooth in teeth])
    box = scan.grid.box_of(points, round(ROUND_TEETH_MM / scan.grid.spacing_mm.min()))
    assert box is not None
    levels = Levels(estimate_levels(scan.crop(box)).soft, float(np.median(scan.at(points))))
    if levels.dentine <= levels.soft:
        raise InputError("The labelled teeth are no brighter than soft tissue. Is this the labels' own scan?")
    return levels


def check_digest(digest: str, recorded: str | None) -> None:
    if recorded not in (None, digest):
        raise OtherScanError(
            "This is not the labels' own scan: its voxels differ from those that the earlier result was made from. "
            "It may be another patient's. Give the scan that was segmented."
        )


def check_place(case: Grid, scan: Grid) -> None:
    """A digest leaves the origin out, so the same voxels may lie elsewhere."""
    if not (case.coincides(scan) and scan.contains(case.corners_mm).all()):
        raise OtherScanError("This scan does not lie where the result's teeth do. Give the one that was segmented.")


def check_outlines(scan: Volume, teeth: Sequence[Located]) -> None:
    """For labels that no digest ties to a scan: most of their outlines must lie on its edges."""
    sample = teeth[:: 1 + (len(teeth) - 1) // MOST_TEETH]
    if 2 * sum(_lies_on_edges(scan, tooth.mask) for tooth in sample) <= len(sample):
        raise OtherScanError(
            "This is not the labels' own scan: it shows no teeth where they are outlined. "
            "It may be another patient's. Give the scan that they were drawn on."
        )


def _lies_on_edges(scan: Volume, tooth: Volume) -> bool:
    """Another patient may have a tooth in about the same place, so the outline must fit better there than nearby."""
    own, *shifted = _contrasts(scan, tooth)
    return bool(own > max(0.0, AS_SHARP * max(shifted), SHARPER * float(np.median(shifted))))


def _contrasts(scan: Volume, tooth: Volume) -> np.ndarray:
    """How much brighter the scan is just inside the outline than just outside: as it lies, then for each shift."""
    steps = max(round(RIM_MM / float(tooth.grid.spacing_mm.mean())), 1)
    mask = tooth.padded(steps)
    inner = mask.voxels & ~ndimage.binary_erosion(mask.voxels, iterations=steps)
    outer = ~mask.voxels & ndimage.binary_dilation(mask.voxels, iterations=steps)
    moves = np.vstack([np.zeros(3), SHIFTS])
    greys = []
    for rim in (inner, outer):
        points = mask.grid.to_mm(np.random.default_rng(0).choice(np.argwhere(rim), SAMPLE))
        index = scan.grid.to_index(points + moves[:, None]).reshape(-1, 3).T
        # Past the scan's faces its outermost voxels go on, so that the faces are no edges.
        grey = ndimage.map_coordinates(scan.voxels, index, output=np.float32, order=1, mode="nearest")
        greys.append(grey.reshape(len(moves), SAMPLE))
    inside, outside = np.clip(greys, *np.percentile(greys, (5, 90)))  # air and metal would outweigh the rest
    return np.asarray(inside.mean(axis=1) - outside.mean(axis=1))
