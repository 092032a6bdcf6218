"""Signed-distance fields (negative inside, in millimetres) and smooth noise."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

FAR_MM = 9.0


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


@dataclass(frozen=True, eq=False)
class Tube:
    """A stack of oval sections along a path that runs down z. Crowns, roots, chambers and canals are all tubes."""

    path: np.ndarray  # (n, 3), from the crown's end to the apex's
    half_mm: np.ndarray  # (n, 2): the oval's half-widths; along x and y when not turned
    turn: float | np.ndarray = 0.0  # radians about z
    squareness: float = 0.0  # 0 is an ellipse, 1 a rounded rectangle
    groove_mm: float = 0.0  # depth of a furrow down each broad side
    cap_mm: float = 0.3  # rounding of the ends

    def at(self, z: np.ndarray, values: ArrayLike) -> np.ndarray:
        """A value given for each point of the path, at other heights."""
        heights = self.path[::-1, 2]
        return np.interp(z, heights, np.broadcast_to(values, len(heights))[::-1]).astype(np.float32)

    def distance(self, grid: Grid) -> np.ndarray:
        x, y, z = axes(grid)
        heights = self.path[:, 2]
        dx, dy = x - self.at(z, self.path[:, 0]), y - self.at(z, self.path[:, 1])
        sx, sy = (self.at(z, np.gradient(self.path[:, a], heights)) for a in (0, 1))
        a, b = (np.maximum(self.at(z, self.half_mm[:, i]), 0.02) for i in (0, 1))
        turn = self.at(z, self.turn)
        # A level cut through a leaning tube is stretched along the lean; undo that.
        lean = np.sqrt(1 + sx * sx + sy * sy)
        terms = []
        for ux, uy, half in ((np.cos(turn), np.sin(turn), a), (-np.sin(turn), np.cos(turn), b)):
            along = (ux * sx + uy * sy) / (lean * (lean + 1))
            terms.append((dx * ((ux - along * sx) / half) + dy * ((uy - along * sy) / half)) ** 2 + 1e-6)
        u, v = terms
        total = u + v
        share = u / total
        k = np.sqrt(np.sqrt(total * total - 2 * self.squareness * u * v)) if self.squareness else np.sqrt(total)
        da, db = (self.at(z, np.gradient(self.half_mm[:, i], heights)) for i in (0, 1))
        distance = (k - 1) / np.sqrt(share * ((1 + da * da) / a**2) + (1 - share) * ((1 + db * db) / b**2))
        if self.groove_mm:
            distance += self.groove_mm * (a / a.max()) * np.exp(-5 * v)
        # Where the width falls to nothing the tube is shut.
        distance += np.where(self.at(z, self.half_mm.min(axis=1)) <= 0, np.float32(0.3), np.float32(0))
        ends = np.maximum(z - float(heights[0]), float(heights[-1]) - z)
        return intersection(distance, ends, self.cap_mm)

    def bounds(self, margin_mm: float) -> np.ndarray:
        reach = self.half_mm.max(axis=1, keepdims=True) * [1, 1, 0] + margin_mm
        return np.array([(self.path - reach).min(axis=0), (self.path + reach).max(axis=0)])

    def add_to(self, field: Volume, margin_mm: float, blend_mm: float = 0.0) -> None:
        """Join this tube to a field, which is then right up to `margin_mm` outside it."""
        box = field.grid.box_of(self.bounds(margin_mm), 0)
        if box is not None:
            field.voxels[box] = union(field.voxels[box], self.distance(field.grid.crop(box)), blend_mm)


def noise(rng: np.random.Generator, grid: Grid, scale_mm: float) -> np.ndarray:
    """Gaussian noise of unit variance, smoothed over `scale_mm`."""
    sigmas = scale_mm / grid.spacing_mm
    if sigmas.min() < 1.5:
        values = ndimage.gaussian_filter(rng.standard_normal(grid.shape, np.float32), sigmas, truncate=2.5)
        return values / values.std()
    # Wide noise is far cheaper as a few knots, spread along one axis at a time.
    knots = [np.arange(-2, n / s + 3, 1.3) for n, s in zip(grid.shape, sigmas, strict=True)]
    values = rng.standard_normal([len(k) for k in knots], np.float32)
    for n, sigma, places in zip(grid.shape, sigmas, knots, strict=True):
        # The bound keeps the weights clear of denormal numbers, which are slow.
        weights = np.exp(-np.minimum((np.arange(n)[:, None] / sigma - places) ** 2 / 2, 20))
        weights /= np.linalg.norm(weights, axis=1, keepdims=True)
        values = np.tensordot(values, weights.astype(np.float32), axes=(0, 1))
    return values
