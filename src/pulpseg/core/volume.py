"""Voxels on a grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Self, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from pulpseg.core.grid import Box, Grid, affine_from
from pulpseg.core.masks import box_round, distance_to
from pulpseg.core.resampling import block_means, resample, sample
from pulpseg.core.threads import each

T = TypeVar("T")

SURVEY_MM = 1.0
SHARED_VOXELS = 30_000_000  # from which binning is worth several cores


@dataclass(frozen=True, eq=False)
class Volume:
    """Grey values, probabilities or distances."""

    voxels: np.ndarray
    grid: Grid

    def __post_init__(self) -> None:
        if self.voxels.shape != self.grid.shape:
            raise ValueError(f"expected voxels of shape {self.grid.shape}, got {self.voxels.shape}")

    @property
    def dtype(self) -> np.dtype:
        return self.voxels.dtype

    def planes(self) -> Iterator[np.ndarray]:
        return iter(self.voxels)

    def crop(self, box: Box) -> Self:
        return type(self)(self.voxels[box], self.grid.crop(box))

    def padded(self, voxels: int) -> Self:
        """With a border of zeros."""
        grid = Grid(tuple(n + 2 * voxels for n in self.grid.shape), self.grid.affine @ affine_from(np.eye(3), -voxels))
        return type(self)(np.pad(self.voxels, voxels), grid)

    def resample(self, grid: Grid, outside: float = 0.0, nearest: bool = False) -> np.ndarray:
        """The values on another grid, as float32. Only the part that it covers is copied."""
        box = self.grid.box_of(grid.corners_mm)
        if box is None:
            return np.full(grid.shape, outside, np.float32)
        source = self.crop(box)
        # Index to index, so that sheared and mirrored grids need no care.
        matrix = np.linalg.solve(source.grid.affine, grid.affine)
        return resample(source.voxels, matrix, grid.shape, outside, nearest)

    def at(self, points_mm: ArrayLike, outside: float = 0.0) -> np.ndarray:
        """The values at points, by linear interpolation."""
        return sample(self.voxels, self.grid.inverse, points_mm, outside)

    def binned(self, voxel_mm: float) -> Volume:
        """Averaged in whole blocks of at most `voxel_mm`, so that resampling to that size does not alias."""
        factors = np.clip((voxel_mm / self.grid.spacing_mm + 1e-3).astype(int), 1, self.grid.shape)
        if (factors == 1).all():
            return self
        grid = self.grid.binned(factors)
        means = np.empty(grid.shape, np.float32)
        block = tuple(factors.tolist())
        if self.voxels.size < SHARED_VOXELS:
            block_means(self.voxels, block, means)
        else:
            each(lambda k: block_means(self.voxels[k * block[0] :], block, means[k : k + 1]), range(len(means)))
        return Volume(means, grid)

    @cached_property
    def highest(self) -> float:
        return float(self.voxels.max())

    @cached_property
    def coarse(self) -> Volume:
        """The copy on which a whole scan is surveyed."""
        return self.binned(SURVEY_MM)


@dataclass(frozen=True, eq=False)
class LabelMap(Volume):
    """Whole numbers that name things; see `notation` for the values in a result."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.voxels.dtype.kind != "u":
            raise ValueError(f"expected unsigned integer labels, got {self.voxels.dtype}")

    def resample(self, grid: Grid, outside: float = 0.0, nearest: bool = True) -> np.ndarray:
        return super().resample(grid, outside, nearest).astype(self.voxels.dtype)

    def drawn_box(self, margin: int = 0) -> Box:
        """Round all that is labelled; the first voxel if nothing is."""
        return tuple(slice(max(side.start - margin, 0), side.stop + margin) for side in self._drawn)

    @cached_property
    def _drawn(self) -> Box:
        return box_round(self.voxels) or (slice(0, 1),) * 3

    def on(self, grid: Grid) -> LabelMap:
        """On a grid whose voxels coincide with its own. Only the labelled part is copied as floats."""
        voxels, drawn = np.zeros(grid.shape, self.voxels.dtype), self.crop(self.drawn_box())
        if box := grid.box_of(drawn.grid.corners_mm):
            voxels[box] = drawn.resample(grid.crop(box))
        return LabelMap(voxels, grid)


def once_for_each(work: Callable[[Volume], T]) -> Callable[[Volume], T]:
    """Keeps each result for as long as its volume lives, so the result must not hold the volume."""
    results: WeakKeyDictionary[Volume, T] = WeakKeyDictionary()

    @wraps(work)
    def kept(volume: Volume) -> T:
        if volume not in results:
            results[volume] = work(volume)
        return results[volume]

    return kept


def signed_distance(mask: np.ndarray, reach: int | None = None) -> np.ndarray:
    """In voxels, and above 0 inside. The edge runs between the voxels' centres. Within a `reach` it is far quicker."""
    if not mask.any() or mask.all():
        return np.where(mask, np.float32(1), np.float32(-1)) * max(mask.shape)
    inside, outside = (
        (distance_to(~side, reach) if reach else ndimage.distance_transform_edt(side)) - 0.5 for side in (mask, ~mask)
    )
    return np.where(mask, inside, -outside).astype(np.float32)
