"""Signed-distance fields (negative inside, in millimetres) and smooth noise."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.blur import blurred
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

FAR_MM = 9.0
SLAB_VOXELS = 4_000_000


def empty(grid: Grid) -> Volume:
    return Volume(np.full(grid.shape, FAR_MM, np.float32), grid)


def axes(grid: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The x, y and z of an upright grid's voxels, shaped to broadcast."""
    start, step = grid.affine[2::-1, 3], grid.spacing_mm
    z, y, x = ((start[a] + step[a] * np.arange(grid.shape[a])).astype(np.float32) for a in range(3))
    return x[None, None], y[None, :, None], z[:, None, None]


def union(a: np.ndarray, b: np.ndarray, blend_mm: float = 0.0) -> np.ndarray:
    if not blend_mm:
        return np.minimum(a, b)
    return np.minimum(a, b) - np.maximum(blend_mm - np.abs(a - b), 0) ** 2 / (4 * blend_mm)


def intersection(a: np.ndarray, b: np.ndarray, blend_mm: float = 0.0) -> np.ndarray:
    return -union(-a, -b, blend_mm)


def inside(distance: np.ndarray, edge_mm: float) -> np.ndarray:
    """The share of each voxel that lies inside."""
    return np.clip(0.5 - distance * float(1 / edge_mm), 0, 1)


def smoothstep(t: np.ndarray, start: float, stop: float) -> np.ndarray:
    s = np.clip((t - start) / (stop - start), 0, 1)
    return s * s * (3 - 2 * s)


def add_ellipsoid(field: Volume, centre: ArrayLike, half_mm: ArrayLike, frame: np.ndarray | None = None) -> None:
    """Join an ellipsoid, with its axes along `frame`'s columns, to a field on an upright grid."""
    centre, half = np.asarray(centre), np.broadcast_to(half_mm, 3)
    frame = np.eye(3) if frame is None else frame
    reach = np.linalg.norm(frame * half, axis=1) + 3
    box = field.grid.box_of([centre - reach, centre + reach], 0)
    if box is None:
        return
    x, y, z = (a - float(c) for a, c in zip(axes(field.grid.crop(box)), centre, strict=True))
    terms = [(x * a + y * b + z * c) ** 2 + 1e-9 for a, b, c in (frame / half).T.tolist()]
    k = np.sqrt(sum(terms))
    distance = k * (k - 1) / np.sqrt(sum(t / float(h * h) for t, h in zip(terms, half, strict=True)))
    np.minimum(field.voxels[box], distance, out=field.voxels[box])


def add_field(field: Volume, part: Volume, blend_mm: float = 0.0) -> None:
    """Join a small field, on any grid, to a larger one."""
    if box := field.grid.box_of(part.grid.corners_mm, 0):
        field.voxels[box] = union(field.voxels[box], part.resample(field.grid.crop(box), FAR_MM), blend_mm)


def blurred_within(values: np.ndarray, sigmas: ArrayLike) -> np.ndarray:
    """A Gaussian blur, in voxels, that takes nothing from beyond the array."""
    result = blurred(values, sigmas, "constant", truncate=5)
    for axis, sigma in enumerate(np.broadcast_to(sigmas, 3)):
        share_within = blurred(np.ones(values.shape[axis]), sigma, "constant", truncate=5)
        result /= share_within.reshape(-1, *[1] * (2 - axis))
    return result


def _gaussian(sigmas: np.ndarray) -> np.ndarray:
    """Its tails are cut off, as they would give denormal numbers, which are slow."""
    return np.exp(-np.minimum(sigmas**2, 25) / 2, dtype=np.float32) * (np.abs(sigmas) < 5)


def slabs_of(grid: Grid) -> list[slice]:
    """Runs of slices. Drawing holds some thirty arrays at once, so a large grid is drawn in parts."""
    depth = max(SLAB_VOXELS // (grid.shape[1] * grid.shape[2]), 1)
    return [slice(start, start + depth) for start in range(0, grid.shape[0], depth)]


def noise(rng: np.random.Generator, grid: Grid, scale_mm: float, slab: slice = slice(None)) -> np.ndarray:
    """Gaussian noise of unit variance, smoothed over `scale_mm`. A slab is just that part of the whole."""
    sigmas = scale_mm / grid.spacing_mm
    if sigmas.min() < 1.5:
        values = blurred_within(rng.standard_normal(grid.shape, np.float32), sigmas)
        return values[slab] / values.std()
    # Wide noise is far cheaper as a few knots, spread along one axis at a time.
    knots = [np.arange(-2, n / s + 3, 1.3) for n, s in zip(grid.shape, sigmas, strict=True)]
    values = rng.standard_normal([len(k) for k in knots], np.float32)
    for n, sigma, places, part in zip(grid.shape, sigmas, knots, (slab, slice(None), slice(None)), strict=True):
        weights = _gaussian(np.arange(n)[part, None] / sigma - places)
        weights /= np.linalg.norm(weights, axis=1, keepdims=True)
        values = np.tensordot(values, weights, axes=(0, 1))
    return values
