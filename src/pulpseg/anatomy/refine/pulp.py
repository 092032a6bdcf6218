"""The pulp, from a network's two views of it: at true width, and widened so that thin canals hold together."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Box, Grid
from pulpseg.core.masks import highest
from pulpseg.core.pieces import pieces_in
from pulpseg.core.polyline import evenly, runs
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume

CANAL_SURE = 0.6
CANAL_FAINT = 0.3
SMALLEST_PIECE_MM3 = 0.5  # of the widened pulp
CROWN_TIP_MM = 6.0  # a chamber's floor lies about 8 mm below the cusps
OPEN_SHARE = 0.6
THIN_MM = 0.4  # a pulp narrower than twice this may be no more than the network's guess
LUMEN = 0.8  # the probability given to a seen course, which makes it about one voxel wide


def without_strays(pulp: np.ndarray, canal: np.ndarray, tooth: Volume) -> tuple[Volume, Volume]:
    """The pulp and the widened pulp, within the tooth."""
    grid, within = tooth.grid, tooth.voxels > 0.5
    canal = np.maximum(canal, pulp) * within
    pieces = pieces_in(canal > CANAL_FAINT)
    kept = np.zeros(grid.shape, bool)
    tip = np.flatnonzero(within.any(axis=(1, 2)))[-1] - CROWN_TIP_MM / grid.spacing_mm[0]
    for label, box in pieces.boxes().items():
        piece = pieces.painted(box) == label
        # A stray piece in the crown's tip is a fissure, decay or a filling. One that lies open to the outside along
        # most of its length is a groove, or the gap between roots.
        stray = pieces.sizes[label] < pieces.sizes.max() and (box[0].start >= tip or _is_open(piece, box, within))
        if not stray and (canal[box][piece] > CANAL_SURE).sum() * grid.voxel_mm3 >= SMALLEST_PIECE_MM3:
            kept[box] |= piece
    pulp = np.minimum(pulp, tooth.voxels) * (kept | (pulp < CANAL_FAINT))
    return Volume(pulp, grid), Volume(canal * kept, grid)


def with_seen_canals(refined: Refined) -> Refined:
    """A canal thinner than a voxel never fills half of one, so its seen stretches are drawn into the pulp.

    The network knows where canals usually run, and may carry one on into solid dentine. Such guesses are taken out.
    """
    grid, pulp = refined.pulp.grid, refined.pulp.voxels.copy()
    courses = refined.courses or ()
    guessed = [course.points_mm[run] for course in courses for run in runs(~course.seen)]
    shown = [course.points_mm[run] for course in courses if course.counts for run in runs(course.seen)]
    if guessed:
        side = 2 * round(THIN_MM / grid.spacing_mm[0]) + 1
        box = grid.box_of(np.vstack(guessed), 2 * side)
        assert box is not None
        wide = highest(ndimage.uniform_filter(pulp[box], side) > 0.5, side)
        near, spared = (_marked(lines, grid.crop(box)) for lines in (guessed, shown))
        pulp[box] *= wide | highest(spared, 3) | ~highest(near, side)
    drawn = _marked(shown, grid) & (refined.tooth.voxels > 0.5)
    pulp[drawn] = np.maximum(pulp[drawn], LUMEN)
    return replace(refined, pulp=Volume(pulp, grid), lumens_mm=tuple(shown))


def _marked(lines: list[np.ndarray], grid: Grid) -> np.ndarray:
    """The voxels that the lines pass through."""
    marks = np.zeros(grid.shape, bool)
    for line in lines:
        points = evenly(line, grid.spacing_mm[0] / 10)
        marks[*np.rint(grid.to_index(points[grid.contains(points)])).astype(int).T] = True
    return marks


def _is_open(piece: np.ndarray, box: Box, within: np.ndarray) -> bool:
    outside = ~np.pad(within, [(0, 0), (1, 1), (1, 1)])[box[0], *(slice(s.start, s.stop + 2) for s in box[1:])]
    beside = highest(outside, (1, 3, 3))[:, 1:-1, 1:-1]
    return bool((piece & beside).any(axis=(1, 2)).mean() > OPEN_SHARE)
