"""A label map kept as runs. On a scan's whole grid, its voxels would take up to a gigabyte."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pulpseg.core.grid import Box, Grid
from pulpseg.core.notation import whole_teeth
from pulpseg.core.runs import SLICE, START, STOP, Runs
from pulpseg.core.volume import LabelMap, Volume

WHOLE = (slice(None),) * 3


def whole_teeth_of(labels: Runs) -> Runs:
    """With each pulp given its tooth's label."""
    return labels.relabelled(whole_teeth(labels.values))


@dataclass(frozen=True, eq=False)
class SparseLabels:
    runs: Runs
    grid: Grid

    @classmethod
    def of(cls, labels: Volume) -> SparseLabels:
        return cls(Runs.of(labels.voxels), labels.grid)

    @classmethod
    def joined(cls, parts: Sequence[SparseLabels]) -> SparseLabels:
        """They lie on one grid, and share no voxel."""
        places = np.concatenate([part.runs.places for part in parts])
        values = np.concatenate([part.runs.values for part in parts])
        order = np.argsort(places[:, SLICE], kind="stable")
        return cls(Runs(parts[0].grid.shape, places[order], values[order]), parts[0].grid)

    @property
    def dtype(self) -> np.dtype:
        return self.runs.values.dtype

    def relabelled(self, values: np.ndarray) -> SparseLabels:
        """With a new value for each run."""
        return SparseLabels(self.runs.relabelled(values), self.grid)

    def dense(self, box: Box = WHOLE) -> LabelMap:
        return LabelMap(self.runs.painted(box), self.grid.crop(box))

    def planes(self) -> Iterator[np.ndarray]:
        return (self.runs.painted(np.s_[k : k + 1, :, :])[0] for k in range(self.grid.shape[0]))

    def drawn_box(self, margin: int = 0) -> Box:
        """Round all that is labelled; the first voxel if nothing is."""
        places = self.runs.places if len(self.runs.places) else np.array([[0, 0, 0, 1]])
        starts = places[:, :STOP].min(axis=0)
        stops = np.array([*places[:, :START].max(axis=0) + 1, places[:, STOP].max()])
        return tuple(map(slice, np.maximum(starts - margin, 0).tolist(), (stops + margin).tolist()))

    def on(self, grid: Grid) -> SparseLabels:
        """On a grid whose voxels coincide with its own."""
        matrix, box = np.rint(np.linalg.solve(grid.affine, self.grid.affine)), self.drawn_box()
        if np.array_equal(matrix[:3, :3], np.eye(3)) and grid.contains(self.grid.crop(box).corners_mm).all():
            shift = matrix[[0, 1, 2, 2], 3].astype(np.int32)
            return SparseLabels(Runs(grid.shape, self.runs.places + shift, self.runs.values), grid)
        return SparseLabels.of(self.dense(box).on(grid))
