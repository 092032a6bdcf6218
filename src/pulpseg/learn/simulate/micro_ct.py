"""A real tooth with its real pulp cavity, from a micro-CT's labels: 1 decay, 2 enamel and 3 dentine."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.graph import MCP_Geometric

from pulpseg.core.grid import Grid
from pulpseg.core.pieces import filled, largest_piece
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, axes
from pulpseg.learn.simulate.pulp import VOXEL_MM, Canal, Pulp, Root
from pulpseg.learn.simulate.shape import Shape
from pulpseg.learn.simulate.tooth import SimTooth, Stage

ENAMEL = 2
PLUG_MM = 0.7  # the radius of the widest opening that is closed, to tell the cavity from the outside
LEAST_LUMEN = 0.15  # the share of a voxel that a canal is followed through
FLOOR_MM = -2.0  # about where the chamber's floor lies, from the neck
APART_MM = 1.6  # a branch is a canal of its own if it gets this far from the others


@dataclass(frozen=True, eq=False)
class MicroCT:
    """The share of each voxel that each part fills."""

    solid: Volume
    cavity: Volume
    enamel: Volume

    @classmethod
    def of(cls, labels: Volume) -> MicroCT:
        hard, enamel = (
            Volume(mask, labels.grid).binned(1.05 * VOXEL_MM).padded(10)
            for mask in (labels.voxels > 0, labels.voxels == ENAMEL)
        )
        spacing = hard.grid.spacing_mm
        grown = filled(ndimage.distance_transform_edt(hard.voxels < 0.5, spacing) < PLUG_MM)
        depth = ndimage.distance_transform_edt(grown, spacing) - PLUG_MM
        # Plugging also fills grooves and the fork between roots, but those do not join the chamber.
        lumen = largest_piece((depth > 0.2) & (hard.voxels < 1 - LEAST_LUMEN))
        cavity = (1 - hard.voxels) * ndimage.binary_dilation(lumen, iterations=2) * (depth > 0)
        return cls(Volume(hard.voxels + cavity, hard.grid), Volume(cavity, hard.grid), enamel)

    @property
    def enamel_centre_mm(self) -> np.ndarray:
        return self.enamel.grid.to_mm(ndimage.center_of_mass(self.enamel.voxels))

    def as_tooth(self, shape: Shape, pose: np.ndarray) -> SimTooth:
        """`pose` maps the shape's frame to the scan's."""
        outer = shape.outer
        inside = self.cavity.grid.to_mm(np.argwhere(self.cavity.voxels > LEAST_LUMEN))
        grid = Grid.around((inside - pose[:3, 3]) @ pose[:3, :3], VOXEL_MM, 0.5)
        share = self.cavity.resample(grid.moved(pose))
        cavity = Volume(_distance(share, VOXEL_MM), grid)
        # Enamel is drawn down to a given depth, so each voxel gets one just past its own or just short of it.
        enamel, solid = (part.resample(outer.grid.moved(pose)) for part in (self.enamel, self.solid))
        in_enamel = enamel / np.maximum(solid, 0.01)
        depth = (np.maximum(-outer.voxels, 0) + 0.4) * ndimage.grey_dilation(np.minimum(in_enamel, 1), 2)
        canals = _canals(Volume(share, grid), cavity, shape)
        roots = tuple(Root(name, None, False) for name in shape.roots)
        pulp = Pulp(cavity, None, None, roots, canals)
        return SimTooth(shape, Stage.MATURE, Volume(depth.astype(np.float32), outer.grid), pulp)


def _distance(share: np.ndarray, voxel_mm: float) -> np.ndarray:
    """Signed. Voxels that are partly filled keep their share, so that a thin canal is not lost."""
    away = ndimage.distance_transform_edt(share < 0.02) - ndimage.distance_transform_edt(share > 0.98)
    steps = np.where(away == 0, 0.5 - share, away - 0.2 * np.sign(away))
    return np.minimum(steps * voxel_mm, FAR_MM).astype(np.float32)


def _canals(share: Volume, cavity: Volume, shape: Shape) -> tuple[Canal, ...]:
    """The cheapest paths from the chamber to the cavity's far ends."""
    grid = share.grid
    costs = np.where(share.voxels > LEAST_LUMEN / 2, 1 / (0.12 - np.minimum(cavity.voxels, 0.05)) ** 2, np.inf)
    search = MCP_Geometric(costs)
    reached = np.isfinite(search.find_costs([np.unravel_index(cavity.voxels.argmin(), grid.shape)])[0])
    ends = np.argwhere(reached & (axes(grid)[2] < FLOOR_MM - 2))
    points = grid.to_mm(ends)
    lines: dict[str, list[np.ndarray]] = {name: [] for name in shape.roots}
    while len(ends):
        line = grid.to_mm(search.traceback(ends[points[:, 2].argmin()]))
        line = ndimage.gaussian_filter1d(line[line[:, 2] < FLOOR_MM], 2, axis=0, mode="nearest")
        far = np.linalg.norm(points[:, None] - line[::3], axis=2).min(axis=1) > APART_MM
        ends, points = ends[far], points[far]
        nearest = min(shape.roots, key=lambda name: np.linalg.norm(shape.roots[name].path - line[-1], axis=1).min())
        lines[nearest].append(line)
    canals = []
    for root, own in lines.items():
        others = [line for name in lines if name != root for line in lines[name]]
        for i, whole in enumerate(own):
            line = _below_floor(whole, others)
            radii = np.maximum(-cavity.at(line), 0.05)[:, None] * [1, 1]
            canals.append(
                Canal(f"{root}{i + 1}" if len(own) > 1 else root, root, line, radii, np.zeros(len(line), bool))
            )
    return tuple(canals)


def _below_floor(line: np.ndarray, others: list[np.ndarray]) -> np.ndarray:
    """A path is still in the chamber while it runs beside those to other roots."""
    if not others:
        return line
    beside = KDTree(np.concatenate(others)).query(line[: len(line) // 2])[0] < APART_MM
    return line[np.flatnonzero(beside).max(initial=0) :]
