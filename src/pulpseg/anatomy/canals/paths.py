"""The cheapest ways down a tooth, from an orifice to a foramen."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph
from scipy.spatial import KDTree

from pulpseg.anatomy.canals.maps import AXIS, Maps, directions_at
from pulpseg.core.volume import Volume

STEP_MM = 0.2  # a finer tooth is searched in blocks of up to this size
# Down or level, but never up: else a faint canal would be reached backwards, from where it joins another.
STEPS = np.array([(-1, j, i) for j in (-1, 0, 1) for i in (-1, 0, 1)] + [(0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0)])
# What a place offers a path, beside the axis map's own value of up to 1.
PULP = 0.06
ROOTS_MIDDLE = 0.02
ANY_DENTINE = 0.003
ASKEW = 2.0  # the further cost of a step square to the canal's direction
END_MM = 5.0  # an end that is e times less likely costs as much as this length of a clear canal

Ends = tuple[np.ndarray, np.ndarray]  # places, and how likely each is


class Paths:
    def __init__(self, tooth: Volume, pulp: Volume, maps: Maps, orifices: Ends, foramina: Ends) -> None:
        tooth = tooth.binned(STEP_MM)
        top = int(np.ceil(tooth.grid.to_index(orifices[0])[:, 0].max()))
        tooth = tooth.crop((slice(max(top, 1) + 1), slice(None), slice(None)))
        solid = tooth.voxels > 0.5
        places = np.argwhere(ndimage.binary_dilation(solid))
        self.points = tooth.grid.to_mm(places)
        self._tree = KDTree(self.points, balanced_tree=False, compact_nodes=False)
        offered = maps[AXIS].at(self.points) + PULP * pulp.at(self.points)
        offered += ROOTS_MIDDLE * _centrality(solid, tooth.grid.spacing_mm[0])[*places.T] + ANY_DENTINE
        first, second, costs = _edges(places, tooth, 1 / offered, directions_at(maps, self.points))
        self._up = self._search(first, second, costs, orifices)
        self._down = self._search(second, first, costs, foramina)

    def through(self, point_mm: np.ndarray) -> np.ndarray | None:
        """None if it lies above every orifice or below every foramen."""
        node = int(self._tree.query(point_mm)[1])
        up, down = (self._followed(node, before) for before in (self._up, self._down))
        return self.points[up[::-1] + down[1:]] if up and down else None

    def _search(self, first: np.ndarray, second: np.ndarray, costs: np.ndarray, ends: Ends) -> np.ndarray:
        """Each node's next on its way to the best end. One more node, the last, leads to every end."""
        count = len(self.points)
        likelihood = np.zeros(count)
        np.maximum.at(likelihood, self._tree.query(ends[0])[1], ends[1])
        nodes = np.flatnonzero(likelihood)
        costs = np.r_[costs, 1 - END_MM * np.log(likelihood[nodes])]
        edges = (np.r_[first, np.full(len(nodes), count)], np.r_[second, nodes])
        graph = sparse.csr_array((costs, edges), (count + 1, count + 1))
        return csgraph.dijkstra(graph, indices=count, return_predecessors=True)[1]

    def _followed(self, node: int, before: np.ndarray) -> list[int]:
        nodes = []
        while before[node] >= 0:
            nodes.append(node)
            node = before[node]
        return nodes


def _centrality(solid: np.ndarray, voxel_mm: float) -> np.ndarray:
    """Near 1 in the middle of each root's sections, and 0 at their rim."""
    bulk = ndimage.gaussian_filter(solid.astype(np.float32), (0, 0.8 / voxel_mm, 0.8 / voxel_mm), truncate=3)
    reach = 2 * round(1.2 / voxel_mm) + 1
    return (bulk / (ndimage.maximum_filter(bulk, (1, reach, reach)) + 1e-6)) ** 8 * solid


def _edges(
    places: np.ndarray, tooth: Volume, cost_per_mm: np.ndarray, directions: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    nodes = np.full(np.add(tooth.grid.shape, 2), -1, np.int32)
    nodes[*(places + 1).T] = range(len(places))
    strides = np.array(nodes.strides) // nodes.itemsize
    beside = nodes.ravel()[((places + 1) @ strides)[:, None] + STEPS @ strides]
    steps_mm = STEPS @ tooth.grid.affine[:3, :3].T
    lengths = np.linalg.norm(steps_mm, axis=1)
    across = (directions**2).sum(axis=1, keepdims=True) - (directions @ steps_mm.T / lengths) ** 2
    costs = lengths * (cost_per_mm[:, None] + cost_per_mm[beside]) / 2 * (1 + ASKEW * across)
    joined = beside >= 0
    return np.nonzero(joined)[0], beside[joined], costs[joined]
