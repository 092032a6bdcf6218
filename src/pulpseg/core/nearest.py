"""The nearest of some thousand points, by trying each. At that size a tree is slower."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.compiled import compiled, given

AT_ONCE = 256  # places, which stay in the processor's cache


def nearest_of(points: np.ndarray, places: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """For each place, how far the nearest point is, and which. Both are rows of three coordinates."""
    shape, rows = np.shape(places)[:-1], np.reshape(places, (-1, 3))
    # Single precision is enough near the origin.
    origin = rows[:1].T if len(rows) else 0
    points, rows = (np.ascontiguousarray(own.T - origin, np.float32) for own in (points, rows))
    squared, index = _nearest(points, rows)
    return np.sqrt(squared, dtype=float).reshape(shape), index.reshape(shape)


@compiled(given("float32", 2), given("float32", 2))
def _nearest(points: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    count = places.shape[1]
    squared, index = np.empty(count, np.float32), np.empty(count, np.int32)
    for i in range(count):
        squared[i], index[i] = np.inf, 0
    for start in range(0, count, AT_ONCE):
        part = slice(start, start + AT_ONCE)
        xs, ys, zs, least, nearest = places[0, part], places[1, part], places[2, part], squared[part], index[part]
        for n in range(points.shape[1]):
            x, y, z = points[0, n], points[1, n], points[2, n]
            for i in range(len(xs)):
                away = (xs[i] - x) ** 2 + (ys[i] - y) ** 2 + (zs[i] - z) ** 2
                nearest[i] = np.int32(n) if away < least[i] else nearest[i]
                least[i] = min(away, least[i])
    return squared, index
