"""Filters of masks, as shifted slices. SciPy's give the same, but pass every line through doubles: 20 times slower."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.compiled import FIRST, compiled, given
from pulpseg.core.grid import Box
from pulpseg.core.runs import Runs


def highest(values: np.ndarray, size: ArrayLike) -> np.ndarray:
    """The maximum in a box of odd `size` round each voxel."""
    return _over_box(np.maximum, values, size)


def lowest(values: np.ndarray, size: ArrayLike) -> np.ndarray:
    return _over_box(np.minimum, values, size)


def _over_box(extreme: np.ufunc, values: np.ndarray, size: ArrayLike) -> np.ndarray:
    values = values.copy()
    for axis, side in enumerate(np.broadcast_to(size, values.ndim).tolist()):
        reach = 0
        while step := min(reach + 1, side // 2 - reach):
            _take_neighbours(extreme, values, values.copy(), axis, step)
            reach += step
    return values


def dilated(mask: np.ndarray) -> np.ndarray:
    """With the voxels that share a face with it."""
    return _over_faces(np.logical_or, mask)


def eroded(mask: np.ndarray) -> np.ndarray:
    """Without the voxels that have a face to the outside, or to the array's edge."""
    inner = _over_faces(np.logical_and, mask)
    for axis in range(mask.ndim):
        inner.swapaxes(0, axis)[[0, -1]] = False
    return inner


def rim(mask: np.ndarray) -> np.ndarray:
    return mask & ~eroded(mask)


def _over_faces(join: np.ufunc, mask: np.ndarray) -> np.ndarray:
    joined = mask.astype(bool)
    for axis in range(mask.ndim):
        _take_neighbours(join, joined, mask, axis, 1)
    return joined


def _take_neighbours(join: np.ufunc, target: np.ndarray, source: np.ndarray, axis: int, step: int) -> None:
    earlier, later = ((slice(None),) * axis + (part,) for part in (slice(None, -step), slice(step, None)))
    join(target[earlier], source[later], out=target[earlier])
    join(target[later], source[earlier], out=target[later])


def distance_to(mask: np.ndarray, reach: int) -> np.ndarray:
    """In voxels. It is exact up to `reach`, and stays at that beyond."""
    squared = np.empty(mask.shape, np.min_scalar_type(2 * reach**2))
    _along_rows(squared.reshape(-1, mask.shape[-1]), mask.reshape(-1, mask.shape[-1]), reach)
    for axis in range(mask.ndim - 1):
        before = squared.copy()
        for step in range(1, reach):
            _take_neighbours(np.minimum, squared, before + step**2, axis, step)
    return np.sqrt(squared, dtype=np.float32)


@compiled(f"{FIRST}[:, ::1]", given("boolean", 2, "A"), "intp")
def _along_rows(squared: np.ndarray, mask: np.ndarray, reach: int) -> None:
    """Rows are too short for NumPy to shift quickly."""
    for row in range(len(mask)):
        away = reach
        for i in range(mask.shape[1]):
            away = 0 if mask[row, i] else min(away + 1, reach)
            squared[row, i] = away
        for i in range(mask.shape[1] - 1, -1, -1):
            away = min(away + 1, int(squared[row, np.uintp(i)]))
            squared[row, np.uintp(i)] = away * away


def box_round(values: np.ndarray, margin: int = 0) -> Box | None:
    """Round all that is not zero, and within the array. None if nothing is."""
    held_by: Callable[..., np.ndarray] = np.max if values.dtype.kind in "bu" else np.any  # the first is quicker
    box = []
    for size in values.shape:
        (held,) = np.nonzero(held_by(values, axis=tuple(range(1, values.ndim))))
        if not len(held):
            return None
        box.append(slice(max(int(held[0]) - margin, 0), min(int(held[-1]) + 1 + margin, size)))
        values = held_by(values[held[0] : held[-1] + 1], axis=0)
    return tuple(box)


def gradient_at(values: np.ndarray, indices: np.ndarray) -> np.ndarray:
    """A row for each axis, by central differences. Past its edge the array keeps its last value."""
    flat, steps = values.ravel(), np.eye(values.ndim, dtype=int)[..., None]
    ahead, behind = (
        np.array([flat[np.ravel_multi_index(indices.T + step, values.shape, "clip")] for step in side])
        for side in (steps, -steps)
    )
    return (ahead - behind) / 2


def indices_of(mask: np.ndarray) -> np.ndarray:
    """As `np.argwhere`."""
    return Runs.of(mask).indices()
