"""One tooth of a label map, on a fine grid of its own."""

from __future__ import annotations

import numpy as np

from pulpseg.core.arch import crown_offset_mm, usual_crownward
from pulpseg.core.blur import blurred, box_means
from pulpseg.core.grid import Grid, long_frame, principal_frame, unit
from pulpseg.core.masks import rim
from pulpseg.core.tooth import Refined, points_in
from pulpseg.core.volume import Volume

VOXEL_RANGE_MM = (0.14, 0.2)
MARGIN_MM = (1.0, 1.0, 2.0)
SQUAT = 1.35  # a tooth less than this much longer than wide shows no axis by its shape
EDGE_MM, ABRUPT, LEAST_CUT_MM2 = 0.8, 0.65, 1.0
CANALS_MM = 5.5  # from the chamber: further than its horns
MOST_POINTS = 20_000


def frame_of(solid: Volume, pulp: Volume, number: int | None, cut: bool) -> np.ndarray:
    """A frame whose last column runs to the crown, which is a whole tooth's heavier end."""
    points = points_in(solid)
    points = points[:: 1 + len(points) // MOST_POINTS]
    principal = principal_frame(points)
    _, width, length = (points @ principal).std(axis=0)
    squat = length < SQUAT * width
    if squat and not cut and (crownward := _up_the_canals(pulp)) is not None:
        return long_frame(points, crownward)
    if number and (cut or squat):
        return long_frame(points, usual_crownward(number))
    frame = long_frame(points, principal[:, 2])
    return frame if crown_offset_mm(points, frame[:, 2]) > 0 else frame * [-1, 1, -1]


def _up_the_canals(pulp: Volume) -> np.ndarray | None:
    """From the pulp's far ends to its bulk. None if it is no more than a chamber."""
    points = points_in(pulp)
    if not len(points):
        return None
    offsets = np.median(points, axis=0) - points
    away = np.linalg.norm(offsets, axis=1)
    return unit(offsets[away > 0.7 * away.max()].mean(axis=0)) if away.max() > CANALS_MM else None


def refined_from(solid: Volume, pulp: Volume, frame: np.ndarray) -> Refined:
    outline = Volume(rim(solid.voxels), solid.grid)
    voxel_mm = float(np.clip(solid.grid.spacing_mm.min(), *VOXEL_RANGE_MM))
    return refined_on(Grid.around(points_in(outline), voxel_mm, MARGIN_MM, frame), solid, pulp)


def refined_on(grid: Grid, solid: Volume, pulp: Volume) -> Refined:
    finer = np.maximum(grid.spacing_mm[0] / solid.grid.spacing_mm, 1)

    def softened(mask: Volume, voxels: np.ndarray) -> Volume:
        wide = mask.padded(4)
        return Volume(blurred(wide.voxels, voxels, truncate=3), wide.grid)

    tooth = softened(solid, 0.8 * np.sqrt(finer)).resample(grid)
    cavity = np.zeros(grid.shape, np.float32)
    if pulp.voxels.any() and (box := grid.box_of(points_in(pulp), margin=3)):
        part = grid.crop(box)
        cavity[box] = softened(pulp, 0.4 * (finer - 1)).resample(part)
        # A canal one voxel wide fills half of no voxel of a turned grid.
        lone = points_in(Volume(pulp.voxels & (box_means(pulp.voxels, 3) < 0.3), pulp.grid))
        index = tuple(np.rint(grid.to_index(lone[grid.contains(lone)])).astype(int).T)
        cavity[index] = np.maximum(cavity[index], 0.55)
    return Refined(Volume(np.maximum(tooth, cavity), grid), Volume(cavity, grid), (), None)


def cut_points(solid: Volume, whole: Grid, round_field: bool) -> np.ndarray:
    """Where a tooth ends abruptly at a face of its map, or at the cylinder within those faces.

    A map that was cropped to its teeth touches them too, but only grazes them.
    """
    points = points_in(solid)
    index, sizes, spacing = whole.to_index(points), np.array(whole.shape) - 1, whole.spacing_mm
    depths = [
        (side * spacing[axis], spacing[axis])
        for axis in range(3)
        for side in (index[:, axis], sizes[axis] - index[:, axis])
    ]
    if round_field:
        depths.append(
            (np.min(sizes[1:] * spacing[1:]) / 2 - np.hypot(*((index - sizes / 2) * spacing).T[1:]), spacing[1])
        )
    cut = np.zeros(len(points), bool)
    for depth, step in depths:
        at_edge = depth < 0.99 * step
        inward = (np.abs(depth - step * (round(EDGE_MM / step) + 0.49)) < step / 2).sum()
        if at_edge.sum() * whole.voxel_mm3 / step >= LEAST_CUT_MM2 and at_edge.sum() > ABRUPT * inward:
            cut |= at_edge
    return points[cut]
