"""From the refiner's two views of the pulp, at true width and widened, to one."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.graph import MCP_Geometric

from pulpseg.core.volume import Volume

CANAL_SURE, CANAL_FAINT = 0.6, 0.3
SMALLEST_PIECE_MM3 = 0.5  # of the widened pulp
SHORTEST_BRANCH_MM = 1.5
CROWN_TIP_MM = 6.0  # a chamber's floor lies about 8 mm below the cusps
LUMEN = 0.8  # the probability given to a traced path, which makes it about one voxel wide


def decode_pulp(pulp: np.ndarray, canal: np.ndarray, tooth: Volume) -> tuple[Volume, tuple[np.ndarray, ...]]:
    """The pulp's probability, and paths along its canals.

    A canal thinner than a voxel never fills half of one, so the true-width output breaks it into beads. Where the
    widened output sees it, its ridge is drawn in. Gaps that neither sees stay gaps.
    """
    grid, within = tooth.grid, tooth.voxels > 0.5
    canal = np.maximum(canal, pulp) * within
    pieces, _ = ndimage.label(canal > CANAL_FAINT)
    sizes = np.bincount(pieces.ravel())[1:]
    kept = np.zeros(grid.shape, bool)
    ridge = ndimage.gaussian_filter(canal, 0.7) + pulp
    lumens = []
    tip = np.flatnonzero(within.any(axis=(1, 2)))[-1] - CROWN_TIP_MM / grid.spacing_mm[0]
    for label, box in enumerate(ndimage.find_objects(pieces), 1):
        piece = pieces[box] == label
        # A stray piece in the crown's tip is a fissure, decay or a filling.
        stray = box[0].start >= tip and piece.sum() < sizes.max()
        if not stray and (canal[box][piece] > CANAL_SURE).sum() * grid.voxel_mm3 >= SMALLEST_PIECE_MM3:
            kept[box] |= piece
            corner = [part.start for part in box]
            lumens += [path + corner for path in _trace(ridge[box], piece, canal[box] > 0.5, float(grid.spacing_mm[0]))]
    pulp = np.minimum(pulp, tooth.voxels) * (kept | (pulp < CANAL_FAINT))
    for path in lumens:
        pulp[tuple(path.T)] = np.maximum(pulp[tuple(path.T)], LUMEN)
    return Volume(pulp, grid), tuple(grid.to_mm(path) for path in lumens)


def _trace(ridge: np.ndarray, piece: np.ndarray, seen: np.ndarray, voxel_mm: float) -> list[np.ndarray]:
    """Cheapest paths from a piece's thickest place to each of its far ends."""
    start = np.unravel_index((piece * ndimage.gaussian_filter(piece * ridge, 2)).argmax(), piece.shape)
    search = MCP_Geometric(np.where(piece, 1 / (0.05 + ridge) ** 2, -1), fully_connected=False)
    search.find_costs([start])
    reached = np.zeros(piece.shape, bool)
    reached[start] = True
    paths: list[np.ndarray] = []
    while True:
        away, _ = MCP_Geometric(np.where(piece, 1.0, -1)).find_costs(np.argwhere(reached))
        away = np.where(piece & seen, away, 0)
        if away.max() * voxel_mm < SHORTEST_BRANCH_MM:
            return paths
        path = np.array(search.traceback(np.unravel_index(away.argmax(), piece.shape)))
        reached[tuple(path.T)] = True
        paths.append(path[:-1])  # the last step lies in the widening
