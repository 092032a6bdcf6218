"""The cheapest ways down a tooth, from an orifice to a foramen."""

from __future__ import annotations

import numpy as np

from pulpseg.anatomy.canals.maps import AXIS, Ends, Maps, directions_at
from pulpseg.core.blur import blurred
from pulpseg.core.compiled import compiled, given, step
from pulpseg.core.grid import Grid, unit
from pulpseg.core.masks import box_round, dilated, highest, indices_of
from pulpseg.core.nearest import nearest_of
from pulpseg.core.volume import Volume

STEP_MM = 0.3  # a path need only come near its ridge, which the fit then centres it on
# Down or level, but never up: else a faint canal would be reached backwards, from where it joins another.
STEPS = np.array([(-1, j, i) for j in (-1, 0, 1) for i in (-1, 0, 1)] + [(0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0)])
ONWARDS = 9  # of the steps; the rest are level
NOWHERE, END = -1, -2  # in place of a node
NUDGE = (-0.011, 0.007, 0.003)  # voxels; an end often lies midway between nodes, where rounding would choose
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
        offered = maps[AXIS].at(self.points) + PULP * pulp.at(self.points)
        offered += ROOTS_MIDDLE * _centrality(solid, tooth.grid.spacing_mm[0])[*places.T] + ANY_DENTINE
        self._grid, self._places = tooth.grid, places
        self._cost_per_mm, self._directions = 1 / offered.astype(float), directions_at(maps, self.points).astype(float)
        self._up = self._search(STEPS, orifices, ORIFICE_MM)
        self._down = self._search(-STEPS, foramina, FORAMEN_MM)

    def through(self, point_mm: np.ndarray) -> np.ndarray | None:
        """None if it lies above every orifice or below every foramen."""
        node = int(np.linalg.norm(self.points - point_mm, axis=1).argmin())
        up, down = (self._followed(node, before) for before in (self._up, self._down))
        return self.points[up[::-1] + down[1:]] if up and down else None

    def _search(self, steps: np.ndarray, ends: Ends, end_mm: float) -> np.ndarray:
        """Each node's next on its way to the best end. The steps lead away from the ends."""
        totals = np.full(len(self.points), np.inf)
        at_ends = nearest_of(self.points, ends[0] + self._grid.affine[:3, :3] @ NUDGE)[1]
        np.minimum.at(totals, at_ends, 1 - end_mm * np.log(ends[1]))
        nodes = np.full(np.add(self._grid.shape, 2), NOWHERE, np.int32)
        nodes[*(self._places + 1).T] = np.arange(len(self.points))
        strides = np.array(nodes.strides) // nodes.itemsize
        # The nodes of each section, in the order in which the steps reach them.
        sections = np.searchsorted(self._places[:, 0], np.arange(len(nodes) - 1)[:, None] + [0, 1])[:: steps[0, 0]]
        graph = (nodes.ravel(), (self._places + 1) @ strides, steps @ strides, sections)
        return _cheapest(totals, *graph, steps @ self._grid.affine[:3, :3].T, self._cost_per_mm, self._directions)

    def _followed(self, node: int, before: np.ndarray) -> list[int]:
        nodes = []
        while node != END and before[node] != NOWHERE:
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
    bulk = blurred(solid, blur, "constant", truncate=3)
    reach = 2 * round(1.2 / voxel_mm) + 1
    return (bulk / (highest(bulk, (1, reach, reach)) + 1e-6)) ** 8 * solid


@step
def _length_mm(steps_mm: np.ndarray, way: int, directions: np.ndarray, node: int) -> float:
    """A step counts as longer the more it runs across the canal's direction."""
    dx, dy, dz = steps_mm[way, 0], steps_mm[way, 1], steps_mm[way, 2]
    x, y, z = directions[node, 0], directions[node, 1], directions[node, 2]
    length = np.sqrt(dx * dx + dy * dy + dz * dz)
    along = (x * dx + y * dy + z * dz) / length
    return length * (1 + ASKEW * (x * x + y * y + z * z - along * along))


@compiled(
    "float64[::1]",
    *(given("int32", 1), given("intp", 1), given("intp", 1), given("intp", 2, "A")),
    *(given("float64", 2), given("float64", 1), given("float64", 2, "A")),
)
def _cheapest(
    totals: np.ndarray,
    nodes: np.ndarray,
    places: np.ndarray,
    steps: np.ndarray,
    sections: np.ndarray,
    steps_mm: np.ndarray,
    cost_per_mm: np.ndarray,
    directions: np.ndarray,
) -> np.ndarray:
    """No step goes back, so each section is settled before the next is reached. `totals` hold the ends' own costs."""
    before, due = np.empty(len(totals), np.int32), np.empty(len(totals), np.bool_)
    for node in range(len(totals)):
        due[node] = totals[node] < np.inf
        before[node] = END if due[node] else NOWHERE
    for section in range(len(sections)):
        first, last, backwards, unsettled = sections[section, 0], sections[section, 1], False, True
        while True:
            # Level steps are tried forwards and backwards until none gains, and then the steps onwards once.
            level, unsettled, backwards = unsettled, False, not backwards
            for count in range(last - first):
                node = last - 1 - count if backwards else first + count
                if not (due[node] if level else totals[node] < np.inf):
                    continue
                due[node] = False
                for way in range(ONWARDS, len(steps)) if level else range(ONWARDS):
                    other = nodes[places[node] + steps[way]]
                    if other == NOWHERE or totals[other] <= totals[node]:
                        continue
                    cost = _length_mm(steps_mm, way, directions, node) * (cost_per_mm[node] + cost_per_mm[other]) / 2
                    if totals[node] + cost < totals[other]:
                        totals[other], before[other], due[other] = totals[node] + cost, node, True
                        unsettled = level
            if not level:
                break
    return before
