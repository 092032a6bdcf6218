"""Interpolate an array on another grid, or at points."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.compiled import FIRST, compiled, given, step

SQUARE = 1e-7  # voxels of drift for each step, below which two grids share their axes
VOXELS = given(FIRST, 3, "A")
MATRIX = given("float64", 2)
RESULT = "float32[:, :, ::1]"


def resample(
    voxels: np.ndarray, matrix: np.ndarray, shape: tuple[int, ...], outside: float, nearest: bool
) -> np.ndarray:
    """As float32. The 4x4 `matrix` takes an index of the result to one of `voxels`.

    The outermost voxels hold for half a voxel further, and beyond that lies `outside`.
    """
    values, matrix = np.empty(shape, np.float32), np.ascontiguousarray(matrix, float)
    if nearest or np.abs(matrix[:3, :3] - np.diag(matrix.diagonal()[:3])).max() >= SQUARE:
        _turned(np.ascontiguousarray(voxels, np.float32).ravel(), voxels.shape, matrix, outside, nearest, values)
    else:
        _square(voxels, matrix, outside, values)
    return values


def sample(voxels: np.ndarray, matrix: np.ndarray, points: ArrayLike, outside: float) -> np.ndarray:
    """As float32, at points that `matrix` takes to indices. Past the outermost voxels' centres lies `outside`."""
    rows = np.asarray(points, float).reshape(-1, 3)
    values = np.empty(len(rows), np.float32)
    _at_points(voxels, np.ascontiguousarray(matrix, float), rows, outside, values)
    return values.reshape(np.shape(points)[:-1])


@step
def _covers(size: int, place: float) -> bool:
    return (place >= -0.5) & (place < size - 0.5)


@step
def _between(size: int, place: float) -> tuple[np.uintp, np.uintp, np.float32]:
    """The voxels to each side of a place, and the second's share. Unsigned indices spare a test at each reading."""
    lower = int(place)
    return np.uintp(lower), np.uintp(min(lower + 1, size - 1)), np.float32(max(place - lower, 0.0))


@step
def _mix(first: np.float32, second: np.float32, share: np.float32) -> np.float32:
    return np.float32(first) + (np.float32(second) - np.float32(first)) * share


@compiled(given("float32", 1), "UniTuple(intp, 3)", MATRIX, "float32", "boolean", RESULT)
def _turned(
    flat: np.ndarray, shape: tuple[int, ...], matrix: np.ndarray, outside: float, nearest: bool, values: np.ndarray
) -> None:
    """A row's places are worked out before any is read, as the processor can then take many at a step."""
    count, strides = values.shape[2], (shape[1] * shape[2], shape[2], 1)
    corners, inside, shares = np.empty(count, np.int32), np.empty(count, np.int32), np.empty((3, count), np.float32)
    # From a corner to the next along each axis; nowhere, if the array is one voxel thick.
    deep = np.uintp(strides[0] if shape[0] > 1 else 0)
    down = np.uintp(strides[1] if shape[1] > 1 else 0)
    along = np.uintp(strides[2] if shape[2] > 1 else 0)
    for k in range(values.shape[0]):
        for j in range(values.shape[1]):
            for i in range(count):
                corners[i], inside[i] = 0, 1
            for axis in range(3):
                size, stride, slope = shape[axis], np.int32(strides[axis]), matrix[axis, 2]
                start = matrix[axis, 0] * k + matrix[axis, 1] * j + matrix[axis, 3]
                rounding, last = (0.5, size - 1.0) if nearest else (0.0, max(size - 2.0, 0.0))
                for i in range(count):
                    place = start + slope * np.int32(i)
                    inside[i] &= _covers(size, place)
                    place = min(max(place, 0.0), size - 1.0)
                    lower = np.int32(min(place + rounding, last))
                    shares[axis, i] = place - lower
                    corners[i] += lower * stride
            if nearest:
                for i in range(count):
                    value = flat[np.uintp(corners[i])]
                    values[k, j, i] = value if inside[i] else outside
                continue
            for i in range(count):
                corner, y, x = np.uintp(corners[i]), shares[1, i], shares[2, i]
                front = _in_plane(flat, corner, down, along, y, x)
                back = _in_plane(flat, corner + deep, down, along, y, x)
                value = _mix(front, back, shares[0, i])
                values[k, j, i] = value if inside[i] else outside


@step
def _in_plane(
    flat: np.ndarray, at: np.uintp, down: np.uintp, along: np.uintp, y: np.float32, x: np.float32
) -> np.float32:
    upper, lower = _mix(flat[at], flat[at + along], x), _mix(flat[at + down], flat[at + down + along], x)
    return _mix(upper, lower, y)


@compiled(VOXELS, MATRIX, "float32", RESULT)
def _square(voxels: np.ndarray, matrix: np.ndarray, outside: float, values: np.ndarray) -> None:
    """Between grids that share their axes, each row is drawn from one mix of four rows."""
    slices, rows, columns = voxels.shape
    count = values.shape[2]
    lefts, rights, shares = np.empty(count, np.uintp), np.empty(count, np.uintp), np.empty(count, np.float32)
    for i in range(count):
        x = matrix[2, 2] * i + matrix[2, 3]
        lefts[i], rights[i], shares[i] = columns, columns, 0
        if _covers(columns, x):
            lefts[i], rights[i], shares[i] = _between(columns, x)
    line = np.empty(columns + 1, np.float32)
    line[columns] = outside
    for k in range(values.shape[0]):
        for j in range(values.shape[1]):
            z, y = matrix[0, 0] * k + matrix[0, 3], matrix[1, 1] * j + matrix[1, 3]
            if not (_covers(slices, z) and _covers(rows, y)):
                for i in range(count):
                    values[k, j, i] = outside
                continue
            k0, k1, deep = _between(slices, z)
            j0, j1, down = _between(rows, y)
            for i in range(columns):
                near = _mix(voxels[k0, j0, i], voxels[k0, j1, i], down)
                far = _mix(voxels[k1, j0, i], voxels[k1, j1, i], down)
                line[i] = _mix(near, far, deep)
            for i in range(count):
                values[k, j, i] = _mix(line[lefts[i]], line[rights[i]], shares[i])


@compiled(VOXELS, MATRIX, given("float64", 2, "A"), "float32", "float32[::1]")
def _at_points(voxels: np.ndarray, matrix: np.ndarray, points: np.ndarray, outside: float, values: np.ndarray) -> None:
    slices, rows, columns = voxels.shape
    for n in range(len(points)):
        a, b, c = points[n, 0], points[n, 1], points[n, 2]
        z = matrix[0, 0] * a + matrix[0, 1] * b + matrix[0, 2] * c + matrix[0, 3]
        y = matrix[1, 0] * a + matrix[1, 1] * b + matrix[1, 2] * c + matrix[1, 3]
        x = matrix[2, 0] * a + matrix[2, 1] * b + matrix[2, 2] * c + matrix[2, 3]
        values[n] = outside
        if 0 <= z <= slices - 1 and 0 <= y <= rows - 1 and 0 <= x <= columns - 1:
            k0, k1, deep = _between(slices, z)
            j0, j1, down = _between(rows, y)
            i0, i1, along = _between(columns, x)
            front = _mix(_in_row(voxels, k0, j0, i0, i1, along), _in_row(voxels, k0, j1, i0, i1, along), down)
            back = _mix(_in_row(voxels, k1, j0, i0, i1, along), _in_row(voxels, k1, j1, i0, i1, along), down)
            values[n] = _mix(front, back, deep)


@step
def _in_row(voxels: np.ndarray, k: np.uintp, j: np.uintp, i0: np.uintp, i1: np.uintp, share: np.float32) -> np.float32:
    return _mix(voxels[k, j, i0], voxels[k, j, i1], share)


@compiled(VOXELS, "UniTuple(intp, 3)", RESULT)
def block_means(voxels: np.ndarray, block: tuple[int, ...], means: np.ndarray) -> None:
    deep, tall, wide = block
    line = np.empty(means.shape[2] * wide, np.float32)
    for k in range(means.shape[0]):
        for j in range(means.shape[1]):
            for x in range(len(line)):
                line[x] = 0
            for z in range(k * deep, (k + 1) * deep):
                for y in range(j * tall, (j + 1) * tall):
                    for x in range(len(line)):
                        line[x] += np.float32(voxels[np.uintp(z), np.uintp(y), x])
            for i in range(means.shape[2]):
                total = np.float32(0)
                for x in range(i * wide, (i + 1) * wide):
                    total += line[np.uintp(x)]
                means[k, j, i] = total / np.float32(deep * tall * wide)
