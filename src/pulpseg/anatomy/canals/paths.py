"""The cheapest ways down a tooth, from an orifice to a foramen."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph
from scipy.spatial import KDTree

from pulpseg.anatomy.canals.maps import AXIS, Ends, Maps, directions_at
from pulpseg.core.grid import Grid, unit
from pulpseg.core.masks import box_round, dilated, highest, indices_of
from pulpseg.core.volume import Volume

STEP_MM = 0.3  # a path need only come near its ridge, which the fit then centres it on
# Down or level, but never up: else a faint canal would be reached backwards, from where it joins another.
STEPS = np.array([(-1, j, i) for j in (-1, 0, 1) for i in (-1, 0, 1)] + [(0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0)])
# What a place offers a path, beside the axis map's own value of up to 1.
PULP = 0.06
ROOTS_MIDDLE = 0.02
ANY_DENTINE = 0.003
ASKEW = 2.0  # the further cost of a step square to the canal's direction
# An end that is e times less likely costs as much as this length of a clear canal.
ORIFICE_MM = 5.0
FORAMEN_MM = 2.5


class Paths:
    def __init__(self, tooth: Volume, pulp: Volume, maps: Maps, orifices: Ends, foramina: Ends) -> None:
        tooth = _roots_of(tooth, orifices[0])
        solid = tooth.voxels > 0.5
        places = indices_of(dilated(solid))
        self.points = tooth.grid.to_mm(places)
        self._tree = KDTree(self.points, balanced_tree=False, compact_nodes=False)
        offered = maps[AXIS].at(self.points) + PULP * pulp.at(self.points)
        offered += ROOTS_MIDDLE * _centrality(solid, tooth.grid.spacing_mm[0])[*places.T] + ANY_DENTINE
        cost_per_mm, directions = 1 / offered, directions_at(maps, self.points)
        self._up = self._search(*_edges(places, tooth.grid, STEPS, cost_per_mm, directions), orifices, ORIFICE_MM)
        self._down = self._search(*_edges(places, tooth.grid, -STEPS, cost_per_mm, directions), foramina, FORAMEN_MM)

    def through(self, point_mm: np.ndarray) -> np.ndarray | None:
        """None if it lies above every orifice or below every foramen."""
        node = int(self._tree.query(point_mm)[1])
        up, down = (self._followed(node, before) for before in (self._up, self._down))
        return self.points[up[::-1] + down[1:]] if up and down else None

    def _search(self, beside: np.ndarray, costs: np.ndarray, ends: Ends, end_mm: float) -> np.ndarray:
        """Each node's next on its way to the best end. One more node, the last, leads to every end."""
        count = len(self.points)
        likelihood = np.zeros(count)
        np.maximum.at(likelihood, self._tree.query(ends[0])[1], ends[1])
        nodes = np.flatnonzero(likelihood)
        costs = np.concatenate([costs.ravel(), 1 - end_mm * np.log(likelihood[nodes])])
        targets = np.concatenate([beside.ravel(), nodes], dtype=np.int32)
        starts = np.append(len(STEPS) * np.arange(count + 1), len(targets)).astype(np.int32)
        graph = sparse.csr_array((costs, targets, starts), (count + 1, count + 1))
        return csgraph.dijkstra(graph, indices=count, return_predecessors=True)[1]

    def _followed(self, node: int, before: np.ndarray) -> list[int]:
        nodes = []
        while before[node] >= 0:
            nodes.append(node)
            node = before[node]
        return nodes


def _roots_of(tooth: Volume, orifices_mm: np.ndarray) -> Volume:
    """The tooth up to its highest orifice, in the voxels of the search."""
    top = int(np.ceil(tooth.grid.to_index(orifices_mm)[:, 0].max()))
    roots = tooth.crop((slice(max(top, 1) + 1), slice(None), slice(None)))
    corners = roots.grid.crop(box_round(roots.voxels > 0.5) or (slice(None),) * 3).corners_mm
    grid = Grid.around(corners, STEP_MM, STEP_MM, unit(roots.grid.affine[:3, 2::-1].T).T)
    return Volume(tooth.resample(grid), grid)


def _centrality(solid: np.ndarray, voxel_mm: float) -> np.ndarray:
    """Near 1 in the middle of each root's sections, and 0 at their rim."""
    blur = np.array([0, 0.8, 0.8]) / voxel_mm
    bulk = ndimage.gaussian_filter(solid.astype(np.float32), blur, mode="constant", truncate=3)
    reach = 2 * round(1.2 / voxel_mm) + 1
    return (bulk / (highest(bulk, (1, reach, reach)) + 1e-6)) ** 8 * solid


def _edges(
    places: np.ndarray, grid: Grid, steps: np.ndarray, cost_per_mm: np.ndarray, directions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each node and step, the node that it leads to and its cost. A step out of the tooth leads back to itself."""
    nodes, own = np.full(np.add(grid.shape, 2), -1, np.int32), np.arange(len(places), dtype=np.int32)
    nodes[*(places + 1).T] = own
    strides = np.array(nodes.strides) // nodes.itemsize
    beside = nodes.ravel()[((places + 1) @ strides)[:, None] + steps @ strides]
    beside = np.where(beside < 0, own[:, None], beside)
    steps_mm = (steps @ grid.affine[:3, :3].T).astype(np.float32)
    lengths = np.linalg.norm(steps_mm, axis=1)
    across = (directions**2).sum(axis=1, keepdims=True) - (directions @ steps_mm.T / lengths) ** 2
    return beside, lengths * (cost_per_mm[:, None] + cost_per_mm[beside]) / 2 * (1 + ASKEW * across)
