"""A tooth as a stack of sections. Places are in millimetres of its own grid: height, row and column."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.core.grid import unit
from pulpseg.core.masks import box_round
from pulpseg.core.mesh import Mesh
from pulpseg.core.notation import is_molar
from pulpseg.core.pieces import IN_SLICE, pieces_in
from pulpseg.core.resampling import sample
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Refined

UP = np.array([1.0, 0, 0])
MARCH_MM = 0.04
MOLAR_MM2 = 62.0  # the widest section from which a tooth with no number is taken for a molar
WORN = 0.96  # measured crowns are lower than the carving norms


class Sections:
    def __init__(self, refined: Refined) -> None:
        solid = refined.tooth.voxels > 0.5
        box = box_round(solid, 2)
        assert box is not None
        self.grid = refined.tooth.grid.crop(box)
        self.step = float(self.grid.spacing_mm[0])
        self.tooth, self.pulp = refined.tooth.voxels[box], refined.pulp.voxels[box]
        # Each piece of each section, numbered upwards.
        pieces = pieces_in(solid[box], IN_SLICE)
        self.parts = pieces.painted()
        self.areas = np.maximum(pieces.sizes, 1) * self.step**2
        self.centres = pieces.centres() * self.step
        self.height_mm = float(self.centres[-1, 0] + self.step / 2)
        self.refined = refined

    @cached_property
    def grey(self) -> np.ndarray | None:
        return None if self.refined.grey is None else self.refined.grey.resample(self.grid)

    @cached_property
    def mesh(self) -> Mesh:
        mesh = kept_surface(self.refined.tooth)
        assert mesh is not None
        return mesh

    @cached_property
    def surface(self) -> np.ndarray:
        return self.local(self.mesh.vertices)

    @cached_property
    def top(self) -> float:
        return float(self.surface[:, 0].max())

    def is_molar(self, number: int | None) -> bool:
        return is_molar(number) if number else bool(self.areas.max() > MOLAR_MM2)

    def neck_mm(self, number: int | None) -> float:
        """The height of the usual neck. A broken crown is lower than usual, so the root keeps at least half."""
        crown_mm = WORN * usual_size(number or (16 if self.is_molar(None) else 14)).crown
        return max(self.height_mm - crown_mm, self.height_mm / 2)

    def lps(self, places: np.ndarray) -> np.ndarray:
        return self.grid.to_mm(places / self.step)

    def local(self, points_mm: np.ndarray) -> np.ndarray:
        return self.grid.to_index(points_mm) * self.step

    def lps_direction(self, direction: np.ndarray) -> np.ndarray:
        return unit(self.grid.affine[:3, :3] @ direction)

    def at(self, values: np.ndarray, places: np.ndarray) -> np.ndarray:
        return sample(values, np.eye(4), places / self.step, 0.0)

    def reach(self, values: np.ndarray, starts: np.ndarray, directions: np.ndarray, most_mm: float) -> np.ndarray:
        """How far each ray runs before `values` fall to one half; NaN if they do not. The rays broadcast."""
        stride = max(MARCH_MM, self.step / 2)
        along = np.arange(0, most_mm + stride, stride)
        seen = self.at(values, starts[..., None, :] + along[:, None] * directions[..., None, :]) - 0.5
        first = (seen <= 0).argmax(axis=-1)[..., None]
        before, after = (np.take_along_axis(seen, index, -1)[..., 0] for index in (np.maximum(first - 1, 0), first))
        distance = np.maximum(along[first[..., 0]] + stride * after / np.maximum(before - after, 1e-6), 0)
        return np.where(after <= 0, distance, np.nan)
