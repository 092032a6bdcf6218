"""From the refiner's two views of the pulp, at true width and widened, to one."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from pulpseg.anatomy.flags import FILLING
from pulpseg.core.grid import Box
from pulpseg.core.volume import Volume

CANAL_SURE, CANAL_FAINT = 0.6, 0.3
SMALLEST_PIECE_MM3 = 0.5  # of the widened pulp
SHORTEST_BRANCH_MM = 1.5
CROWN_TIP_MM = 6.0  # a chamber's floor lies about 8 mm below the cusps
THIN_MM, RING_MM, CLEAR_MM, STRETCH_MM = 0.4, 0.65, 1.05, 2.0
BRIGHTER = 0.002  # of dentine
OPEN_SHARE = 0.6
LUMEN = 0.8  # the probability given to a traced path, which makes it about one voxel wide


def decode_pulp(
    pulp: np.ndarray, canal: np.ndarray, tooth: Volume, grey: np.ndarray
) -> tuple[Volume, tuple[np.ndarray, ...]]:
    """The pulp's probability, and paths along its canals.

    A canal thinner than a voxel never fills half of one, so the true-width output breaks it into beads. Where the
    widened output sees it, its ridge is drawn in. Gaps that neither sees stay gaps.
    """
    grid, within = tooth.grid, tooth.voxels > 0.5
    canal = np.maximum(canal, pulp) * within
    pieces, _ = ndimage.label(canal > CANAL_FAINT)
    sizes = np.bincount(pieces.ravel())[1:]
    kept = np.zeros(grid.shape, bool)
    lumens = []
    tip = np.flatnonzero(within.any(axis=(1, 2)))[-1] - CROWN_TIP_MM / grid.spacing_mm[0]
    for label, box in enumerate(ndimage.find_objects(pieces), 1):
        piece = pieces[box] == label
        # A stray piece in the crown's tip is a fissure, decay or a filling. One that lies open to the outside along
        # most of its length is a groove, or the gap between roots.
        stray = piece.sum() < sizes.max() and (box[0].start >= tip or _is_open(piece, box, within))
        if not stray and (canal[box][piece] > CANAL_SURE).sum() * grid.voxel_mm3 >= SMALLEST_PIECE_MM3:
            kept[box] |= piece
            corner = [part.start for part in box]
            ridge = ndimage.gaussian_filter(canal[box], 0.7, mode="constant") + pulp[box]
            lumens += [path + corner for path in _trace(ridge, piece, canal[box] > 0.5, float(grid.spacing_mm[0]))]
    pulp = np.minimum(pulp, tooth.voxels) * (kept | (pulp < CANAL_FAINT))
    shown, refuted = [], np.zeros(grid.shape, bool)
    for path in lumens:
        wrong = _refuted(path, grey, within, pulp, float(grid.spacing_mm[0]))
        refuted[*path[wrong].T] = True
        shown += [path[run] for (run,) in ndimage.find_objects(ndimage.label(~wrong)[0])]
    for box in ndimage.find_objects(np.pad(refuted, 1).view(np.uint8)):
        near = tuple(slice(max(side.start - 2, 0), side.stop) for side in box)
        pulp[near] *= ~ndimage.maximum_filter(refuted[near], 3)
    for path in shown:
        pulp[*path.T] = np.maximum(pulp[*path.T], LUMEN)
    return Volume(pulp, grid), tuple(grid.to_mm(path) for path in shown)


def _is_open(piece: np.ndarray, box: Box, within: np.ndarray) -> bool:
    outside = ~np.pad(within, [(0, 0), (1, 1), (1, 1)])[box[0], *(slice(s.start, s.stop + 2) for s in box[1:])]
    beside = ndimage.maximum_filter(outside, (1, 3, 3))[:, 1:-1, 1:-1]
    return bool((piece & beside).any(axis=(1, 2)).mean() > OPEN_SHARE)


def _refuted(path: np.ndarray, grey: np.ndarray, within: np.ndarray, pulp: np.ndarray, voxel_mm: float) -> np.ndarray:
    """Where a thin canal runs through thick tissue that is no darker in it than round it.

    The network knows where canals usually run, and may carry one on into solid dentine or bone. Near a root's
    surface, blur dims the ring too, and nothing can be told.
    """
    turns = np.arange(8) * np.pi / 4
    spokes = np.column_stack([0 * turns, np.sin(turns), np.cos(turns)]) / voxel_mm

    def ring(values: np.ndarray, mm: float) -> np.ndarray:
        return ndimage.map_coordinates(values, (path[:, None] + mm * spokes).T, np.float32, order=1)

    core = ring(grey, 0.12).mean(axis=0)
    telling = (ring(within, CLEAR_MM).min(axis=0) > 0.5) & (ring(pulp, THIN_MM).max(axis=0) < 0.5) & (core < FILLING)
    # A lumen is a valley across at least one direction.
    darker = (ring(grey, RING_MM).reshape(2, 4, -1).mean(axis=0).max(axis=0) - core) * telling
    return telling & (ndimage.uniform_filter1d(darker, round(STRETCH_MM / voxel_mm)) < -BRIGHTER)


def _trace(ridge: np.ndarray, piece: np.ndarray, seen: np.ndarray, voxel_mm: float) -> list[np.ndarray]:
    """Cheapest paths from a piece's thickest place to each of its far ends."""
    places = np.argwhere(piece)
    nodes = np.full(np.add(piece.shape, 2), -1)
    nodes[*(places + 1).T] = range(len(places))
    # To the neighbours by face or edge, half of them from each end.
    steps = np.array([step for step in [*np.ndindex(3, 3, 3)][14:] if 1 in step])
    beside = nodes[*np.moveaxis(places[:, None] + steps, 2, 0)]
    first, way = np.nonzero(beside >= 0)
    second, lengths = beside[first, way], np.linalg.norm(steps - 1, axis=1)[way]
    costs, shape = 1 / (0.05 + ridge[piece]) ** 2, (len(places),) * 2
    by_face = lengths == 1  # a path must hold together in a label map
    cheap = sparse.csr_array(((costs[first] + costs[second])[by_face], (first[by_face], second[by_face])), shape)
    plain = sparse.csr_array((np.tile(lengths, 2), (np.r_[first, second], np.r_[second, first])), shape)
    reached = [int(ndimage.uniform_filter(piece * ridge, 7)[piece].argmax())]
    _, before = csgraph.dijkstra(cheap, directed=False, indices=reached[0], return_predecessors=True)
    paths: list[np.ndarray] = []
    while True:
        away = csgraph.dijkstra(plain, indices=reached, min_only=True) * seen[piece]
        if away.max() * voxel_mm < SHORTEST_BRANCH_MM:
            return paths
        path = [int(away.argmax())]
        while before[path[-1]] >= 0:
            path.append(before[path[-1]])
        reached += path
        paths.append(places[path[:0:-1]])  # the last step lies in the widening
