"""The box round one tooth, in the sizes of Duan et al., and what its slices are told of their place in it."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from pulpseg.core.grid import Grid, affine_from

PAPER_VOXEL_MM = 0.16
# Along the arch, across it, and along the tooth. A single-rooted tooth's box is as long as the tooth.
ST_BOX_MM = np.array([64, 94, 0]) * PAPER_VOXEL_MM
MT_BOX_MM = np.array([128, 128, 176]) * PAPER_VOXEL_MM
END_MARGIN_MM = 2.0
GROWTH_MM = 2.5
LEAST_CUT_MM2 = 0.3
AWAY_MM = 6.0


@dataclass(frozen=True, eq=False)
class ToothBox:
    grid: Grid  # slices run from apex to crown
    ends_mm: np.ndarray  # of the tooth's axis, apex first

    @classmethod
    def along(cls, ends_mm: np.ndarray, frame: np.ndarray, multi_rooted: bool, voxel_mm: float) -> ToothBox:
        length = np.linalg.norm(ends_mm[1] - ends_mm[0]) + 2 * END_MARGIN_MM
        size_mm = np.maximum(MT_BOX_MM if multi_rooted else ST_BOX_MM, [0, 0, length])
        return cls(Grid.centred(ends_mm.mean(axis=0), np.rint(size_mm[::-1] / voxel_mm), voxel_mm, frame), ends_mm)

    @property
    def guides(self) -> tuple[np.ndarray, np.ndarray]:
        """Each slice's height, from -1 at the apex to 1 at the crown's tip, and each column's distance from the axis.

        A slice alone cannot tell this tooth from its neighbour. Both broadcast to the box's shape.
        """
        apex, tip = self.grid.to_index(self.ends_mm)
        k, j, i = (
            n - middle for n, middle in zip(np.indices(self.grid.shape, sparse=True), (apex + tip) / 2, strict=True)
        )
        height = np.clip(2 * k / (tip[0] - apex[0]), -1.6, 1.6)
        return height.astype(np.float32), (np.hypot(j, i) * self.grid.spacing_mm[1] / AWAY_MM).astype(np.float32)

    def grown(self, tooth: np.ndarray) -> ToothBox | None:
        """Wider at each face that cuts the tooth; None if none does."""
        faces = np.array([[tooth.take(end, axis).sum() for end in (0, -1)] for axis in range(3)])
        voxel_mm = self.grid.spacing_mm[0]
        more = (faces * voxel_mm**2 >= LEAST_CUT_MM2) * round(GROWTH_MM / voxel_mm)
        if not more.any():
            return None
        affine = self.grid.affine @ affine_from(np.eye(3), -more[:, 0])
        return replace(self, grid=Grid(tuple(self.grid.shape + more.sum(axis=1)), affine))
