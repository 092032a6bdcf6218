"""A mask or a label map as its runs: the stretches of a row that hold one value other than zero."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pulpseg.core.compiled import FIRST, compiled, given
from pulpseg.core.grid import Box

SLICE, ROW, START, STOP = range(4)
PLACES = given("int32", 2)


@dataclass(frozen=True, eq=False)
class Runs:
    """They are in the array's order, and far fewer than its voxels."""

    shape: tuple[int, ...]
    places: np.ndarray  # a row of SLICE, ROW, START and STOP for each run
    values: np.ndarray

    @classmethod
    def of(cls, voxels: np.ndarray) -> Runs:
        """A picture counts as one slice."""
        stack = np.ascontiguousarray(voxels).reshape(*[1] * (3 - voxels.ndim), *voxels.shape)
        places = _find_runs(stack)
        return cls(voxels.shape, places, stack[*places[:, :STOP].T])

    @cached_property
    def sizes(self) -> np.ndarray:
        """How many voxels hold each value, with none counted for zero."""
        return np.bincount(self.values, self.places[:, STOP] - self.places[:, START], 1).astype(int)

    def boxes(self) -> dict[int, Box]:
        """Round each value, from the lowest."""
        corners = _corners(self.places, self.values.astype(np.int32), len(self.sizes))[:, :, -len(self.shape) :]
        return {value: tuple(map(slice, *corners[value].tolist())) for value in np.flatnonzero(self.sizes).tolist()}

    def centres(self) -> np.ndarray:
        """The mean index of each value's voxels."""
        slices, rows, starts, stops = self.places.T
        middles = (slices, rows, (starts + stops - 1) / 2)
        sums = [np.bincount(self.values, (stops - starts) * middle, 1) for middle in middles]
        return np.column_stack(sums[-len(self.shape) :]) / np.maximum(self.sizes, 1)[:, None]

    def relabelled(self, values: np.ndarray) -> Runs:
        """With a new value for each run. Those that become zero are dropped."""
        kept = values != 0
        return replace(self, places=self.places[kept], values=values[kept])

    def painted(self, box: Box | None = None) -> np.ndarray:
        """The array again, or a part of it."""
        spans = [range(size)[side] for size, side in zip(self.shape, box or np.s_[:, :, :], strict=False)]
        stack = [range(1)] * (3 - len(spans)) + spans
        voxels = np.zeros([len(span) for span in stack], self.values.dtype)
        first, last = np.searchsorted(self._slices, np.array([stack[0].start, stack[0].stop], np.int32))
        corner = tuple(span.start for span in stack)
        _paint(
            self.values[first:last],
            self.places[first:last],
            corner,
            voxels.view(np.uint8) if voxels.dtype == bool else voxels,
        )
        return voxels.reshape([len(span) for span in spans])

    @cached_property
    def _slices(self) -> np.ndarray:
        return self.places[:, SLICE].copy()

    def indices(self) -> np.ndarray:
        """A row for each voxel. Its columns are unbroken in memory, along which NumPy is far quicker."""
        return _indices(self.places)[-len(self.shape) :].T


@compiled(given(FIRST, 3))
def _find_runs(voxels: np.ndarray) -> np.ndarray:
    slices, rows, columns = voxels.shape
    # Counting takes many voxels at a step, and spares the search of what follows a row's last run.
    counts, total = np.empty((slices, rows), np.int32), 0
    for k in range(slices):
        for j in range(rows):
            count = np.int32(columns > 0 and voxels[k, j, 0] != 0)
            for i in range(columns - 1):
                here, ahead = voxels[k, j, i], voxels[k, j, i + 1]
                count = np.int32(count + np.int32((ahead != here) & (ahead != 0)))
            counts[k, j] = count
            total += int(count)
    places, found = np.empty((total, 4), np.int32), 0
    for k in range(slices):
        for j in range(rows):
            stop = 0
            for _ in range(counts[k, j]):
                start = stop
                while voxels[k, j, np.uintp(start)] == 0:
                    start += 1
                stop = start + 1
                while stop < columns and voxels[k, j, np.uintp(stop)] == voxels[k, j, np.uintp(start)]:
                    stop += 1
                places[found, SLICE], places[found, ROW], places[found, START], places[found, STOP] = k, j, start, stop
                found += 1
    return places


@compiled(PLACES, given("int32", 1), "intp")
def _corners(places: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """For each value, its box's starts and its stops."""
    corners = np.zeros((count, 2, 3), np.int32)
    for n in range(len(places)):
        for axis in range(3):
            start, low, high = places[n, axis], corners[values[n], 0, axis], corners[values[n], 1, axis]
            corners[values[n], 0, axis] = min(low, start) if high else start
            corners[values[n], 1, axis] = max(high, places[n, STOP] if axis == START else start + 1)
    return corners


@compiled(given(FIRST, 1), PLACES, "UniTuple(intp, 3)", f"{FIRST}[:, :, ::1]")
def _paint(values: np.ndarray, places: np.ndarray, corner: tuple[int, ...], voxels: np.ndarray) -> None:
    for n in range(len(places)):
        k, j, value = places[n, SLICE] - corner[0], places[n, ROW] - corner[1], values[n]
        if 0 <= j < voxels.shape[1]:
            for i in range(max(places[n, START] - corner[2], 0), min(places[n, STOP] - corner[2], voxels.shape[2])):
                voxels[k, j, np.uintp(i)] = value


@compiled(PLACES)
def _indices(places: np.ndarray) -> np.ndarray:
    total = 0
    for n in range(len(places)):
        total += places[n, STOP] - places[n, START]
    indices, count = np.empty((3, total), np.intp), 0
    for n in range(len(places)):
        k, j = places[n, SLICE], places[n, ROW]
        for i in range(places[n, START], places[n, STOP]):
            indices[0, count], indices[1, count], indices[2, count] = k, j, i
            count += 1
    return indices
