"""Where voxels lie in the patient."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

Box = tuple[slice, ...]
SLACK_VOXELS = 0.05  # headers hold positions as text or in single precision


@dataclass(frozen=True, eq=False)
class Grid:
    """An array's shape, and the affine from its (slice, row, column) index to LPS millimetres."""

    shape: tuple[int, ...]
    affine: np.ndarray

    def __post_init__(self) -> None:
        shape = tuple(int(n) for n in self.shape)
        affine = np.array(self.affine, dtype=np.float64)
        if len(shape) != 3 or min(shape) < 1:
            raise ValueError(f"expected three positive sizes, got {shape}")
        if affine.shape != (4, 4) or not np.isfinite(affine).all() or abs(np.linalg.det(affine)) < 1e-12:
            raise ValueError(f"expected a finite, invertible 4x4 affine, got {affine.tolist()}")
        affine.flags.writeable = False
        object.__setattr__(self, "shape", shape)
        object.__setattr__(self, "affine", affine)

    @classmethod
    def centred(cls, centre_mm: ArrayLike, shape: ArrayLike, voxel_mm: float, frame: np.ndarray | None = None) -> Grid:
        """Cubic voxels whose columns, rows and slices grow along `frame`'s columns (L, P and S by default)."""
        steps = (np.eye(3) if frame is None else frame)[:, ::-1] * voxel_mm
        sizes = np.broadcast_to(shape, 3)
        return cls(tuple(sizes), affine_from(steps, np.asarray(centre_mm) - steps @ (sizes - 1) / 2))

    @classmethod
    def around(
        cls,
        points_mm: np.ndarray,
        voxel_mm: float,
        margin_mm: ArrayLike = 0.0,
        frame: np.ndarray | None = None,
        multiple: int = 1,
    ) -> Grid:
        """The smallest box in `frame` that holds the points and a margin, each side a multiple of `multiple`."""
        frame = np.eye(3) if frame is None else frame
        local = frame.T @ np.transpose(points_mm)
        low, high = local.min(axis=1) - margin_mm, local.max(axis=1) + margin_mm
        shape = np.ceil(((high - low) / voxel_mm + 1 - 1e-6) / multiple).astype(int) * multiple
        return cls.centred(frame @ (low + high) / 2, shape[::-1], voxel_mm, frame)

    @cached_property
    def spacing_mm(self) -> np.ndarray:
        """The step between slices, rows and columns."""
        spacing = np.linalg.norm(self.affine[:3, :3], axis=0)
        spacing.flags.writeable = False
        return spacing

    @cached_property
    def voxel_mm3(self) -> float:
        return float(abs(np.linalg.det(self.affine)))

    @cached_property
    def corners_mm(self) -> np.ndarray:
        return self.to_mm(list(product(*((0, n - 1) for n in self.shape))))

    def to_mm(self, index: ArrayLike) -> np.ndarray:
        return transform(self.affine, index)

    def to_index(self, points_mm: ArrayLike) -> np.ndarray:
        return transform(self.inverse, points_mm)

    @cached_property
    def inverse(self) -> np.ndarray:
        return np.linalg.inv(self.affine)

    def contains(self, points_mm: ArrayLike) -> np.ndarray:
        index = self.to_index(points_mm)
        return np.all((index >= -0.5) & (index < np.array(self.shape) - 0.5), axis=-1)

    def covers(self, other: Grid) -> np.ndarray:
        """Which of the other's voxels lie within this grid."""
        covered = np.ones(other.shape, bool)
        k, j, i = np.indices(other.shape, sparse=True)
        corners = self.to_index(other.corners_mm).T
        for row, size, reach in zip(self.inverse @ other.affine, self.shape, corners, strict=False):
            rows, columns = row[0] * k + row[1] * j + row[3], row[2] * i
            if reach.min() < -0.5:
                covered &= columns >= -0.5 - rows
            if reach.max() >= size - 0.5:
                covered &= columns < size - 0.5 - rows
        return covered

    def coincides(self, other: Grid) -> bool:
        """Whether both have the same voxels, though one may be cropped or have its axes in another order."""
        matrix = np.linalg.solve(other.affine, self.affine)
        turn = np.abs(np.rint(matrix[:3, :3]))
        drift = np.abs(matrix - np.rint(matrix))[:3] @ [*self.shape, 1]
        return bool(drift.max() <= SLACK_VOXELS and np.array_equal(turn @ turn.T, np.eye(3)))

    def coordinate(self, direction: np.ndarray, origin_mm: ArrayLike = (0, 0, 0)) -> np.ndarray:
        """Each voxel's distance from `origin_mm` along `direction`."""
        steps, start = direction @ self.affine[:3, :3], direction @ (self.affine[:3, 3] - origin_mm)
        k, j, i = (np.arange(n, dtype=np.float32) * float(step) for n, step in zip(self.shape, steps, strict=True))
        return (k[:, None, None] + j[:, None] + float(start)) + i

    def box_of(self, points_mm: ArrayLike, margin: int = 1) -> Box | None:
        """The part of this grid that holds the points, or None if they all lie to one side of it."""
        index = self.to_index(points_mm).T
        low = np.maximum(np.floor(index.min(axis=1)).astype(int) - margin, 0)
        high = np.minimum(np.ceil(index.max(axis=1)).astype(int) + margin + 1, self.shape)
        return tuple(slice(a, b) for a, b in zip(low, high, strict=True)) if (low < high).all() else None

    def crop(self, box: Box) -> Grid:
        ranges = [range(n)[part] for n, part in zip(self.shape, box, strict=True)]
        steps = self.affine[:3, :3] * [r.step for r in ranges]
        return Grid(tuple(len(r) for r in ranges), affine_from(steps, self.to_mm([r.start for r in ranges])))

    def binned(self, factors: ArrayLike) -> Grid:
        """The grid of whole blocks of `factors` voxels."""
        sizes = np.broadcast_to(factors, 3)
        return Grid(tuple(self.shape // sizes), affine_from(self.affine[:3, :3] * sizes, self.to_mm((sizes - 1) / 2)))

    def moved(self, matrix: np.ndarray) -> Grid:
        return Grid(self.shape, matrix @ self.affine)


def joined_box(first: Box, second: Box) -> Box:
    return tuple(slice(min(a.start, b.start), max(a.stop, b.stop)) for a, b in zip(first, second, strict=True))


def common_parts(first: Box, second: Box) -> tuple[Box, Box] | None:
    """Where two boxes overlap, counted from the corner of each. None if they do not."""
    spans = [(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(first, second, strict=True)]
    if any(start >= stop for start, stop in spans):
        return None

    def within(box: Box) -> Box:
        return tuple(
            slice(start - side.start, stop - side.start) for (start, stop), side in zip(spans, box, strict=True)
        )

    return within(first), within(second)


def affine_from(linear: ArrayLike, shift: ArrayLike) -> np.ndarray:
    affine = np.eye(4)
    affine[:3, :3], affine[:3, 3] = linear, shift
    return affine


def transform(affine: np.ndarray, points: ArrayLike) -> np.ndarray:
    """Each coordinate of the result is unbroken in memory, along which NumPy is far quicker."""
    points = np.asarray(points)
    moved = affine[:3, :3] @ points.reshape(-1, 3).T
    moved += affine[:3, 3:]
    return moved.T.reshape(points.shape)


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-12)


def principal_frame(points_mm: np.ndarray) -> np.ndarray:
    """A right-handed frame whose columns run from the points' shortest to their longest extent."""
    return _frame_of(np.cov(points_mm.T))


def _frame_of(covariance: np.ndarray) -> np.ndarray:
    frame = np.linalg.eigh(covariance)[1]
    frame[:, 0] *= np.linalg.det(frame)
    return frame


def long_frame(points_mm: np.ndarray, crownward: np.ndarray) -> np.ndarray:
    """A right-handed frame whose last column is a tooth's axis, found from a rough direction to its crown.

    The axis joins the middle of the apical three fifths to that of the rest. A principal axis would run corner to
    corner in a squat molar, and the apical third alone would lean it towards the longest root.
    """
    axis, offsets = crownward, np.ascontiguousarray(points_mm.T) - points_mm.mean(axis=0)[:, None]
    for _ in range(3):
        heights = axis @ offsets
        crown = heights > heights.min() + 0.6 * np.ptp(heights)
        if crown.any():
            # The two middles lie in line with the middle of the whole.
            axis = unit(offsets @ crown.astype(float))
    flatten = np.eye(3) - np.outer(axis, axis)
    widest = _frame_of(flatten @ (offsets @ offsets.T) @ flatten)[:, 2]
    return np.column_stack([np.cross(widest, axis), widest, axis])


def axis_ends(points_mm: np.ndarray, frame: np.ndarray) -> np.ndarray:
    """The apex's end, then the crown's, of the points' box in `frame`, whose last column is the tooth's axis."""
    local = points_mm @ frame
    low, high = local.min(axis=0), local.max(axis=0)
    middle = (low + high)[:2] / 2
    return np.array([[*middle, low[2]], [*middle, high[2]]]) @ frame.T


def frame_along(axis: np.ndarray, second: np.ndarray) -> np.ndarray:
    """A right-handed frame whose last column is along `axis`, and whose middle one is as near `second` as can be."""
    first = unit(np.cross(second, axis))
    return np.column_stack([first, np.cross(unit(axis), first), unit(axis)])
