"""What the refiner learns of the canals' graph: their axes and directions, and where they start, meet and end."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree

from pulpseg.core.grid import Grid, transform, unit
from pulpseg.core.masks import highest
from pulpseg.core.polyline import evenly
from pulpseg.learn.simulate.fields import FAR_MM, inside
from pulpseg.learn.simulate.graph import Node, canal_graph, lumen_axes
from pulpseg.learn.simulate.phantom import Placed
from pulpseg.learn.simulate.pulp import Pulp
from pulpseg.nn import channels

DIRECTED_MM = 0.6  # a direction is learnt this near an axis
STEP_MM = 0.05
LANDMARKS = {"orifice": channels.ORIFICE, "junction": channels.JUNCTION, "foramen": channels.FORAMEN}


def canal_targets(bodies: list[Placed], grid: Grid, voxel_mm: float) -> tuple[np.ndarray, np.ndarray]:
    """The masks of the axes and of the filling, and the fields at half the resolution."""
    half = grid.binned(2)
    masks = np.zeros((2, *grid.shape), np.float32)
    fields = np.zeros((channels.CANAL_FIELDS, *half.shape), np.float32)
    lines: list[np.ndarray] = []
    marks: dict[str, list[np.ndarray]] = {kind: [] for kind in LANDMARKS}
    for body in bodies:
        if (pulp := body.tooth.pulp) is None:
            continue
        axes, nodes = _graph(pulp)
        lines += [transform(body.pose, line) for line in axes]
        for node in nodes:
            marks[node.kind].append(transform(body.pose, node.point))
        if pulp.filling is not None:
            filling = inside(pulp.filling.resample(body.local(grid), FAR_MM), voxel_mm)
            np.maximum(masks[1], filling, out=masks[1])
    if not lines:
        return masks, fields

    points = np.concatenate(lines)
    width_mm = channels.axis_width_mm(voxel_mm)
    where, away_mm, _ = _nearest(points, grid, 3 * width_mm)
    masks[0][where] = np.exp(-0.5 * (away_mm / width_mm) ** 2)
    tangents = np.concatenate([unit(np.gradient(grid.to_index(line), axis=0)) for line in lines])
    where, _, nearest = _nearest(points, half, DIRECTED_MM)
    np.moveaxis(fields[channels.DIRECTION], 0, -1)[where] = tangents[nearest]
    for kind, channel in LANDMARKS.items():
        if marks[kind]:
            where, away_mm, _ = _nearest(np.array(marks[kind]), half, 3 * channels.LANDMARK_MM)
            fields[channel][where] = np.exp(-0.5 * (away_mm / channels.LANDMARK_MM) ** 2)
    return masks, fields


@lru_cache(maxsize=32)  # a mouth's teeth are in many patches
def _graph(pulp: Pulp) -> tuple[list[np.ndarray], list[Node]]:
    return [evenly(line, STEP_MM) for line in lumen_axes(pulp.canals)], canal_graph(pulp.canals)[0]


def _nearest(points: np.ndarray, grid: Grid, reach_mm: float) -> tuple[tuple[np.ndarray, ...], np.ndarray, np.ndarray]:
    """The voxels within reach of the points, how far each is from the nearest, and which point that is."""
    reach = int(np.ceil(reach_mm / grid.spacing_mm.min()))
    places = np.rint(grid.to_index(points)).astype(int)
    near = ((places >= -reach) & (places < np.add(grid.shape, reach))).all(axis=1)
    marked = np.zeros(grid.shape, bool)
    marked[*np.clip(places[near], 0, np.subtract(grid.shape, 1)).T] = True
    voxels = np.argwhere(highest(marked, 2 * reach + 1))
    away_mm, nearest = KDTree(points).query(grid.to_mm(voxels), distance_upper_bound=reach_mm)
    within = np.isfinite(away_mm)
    return tuple(voxels[within].T), away_mm[within], nearest[within]
