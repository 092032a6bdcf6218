"""Curves as rows of points."""

from __future__ import annotations

import numpy as np

from pulpseg.core.compiled import compiled, given
from pulpseg.core.grid import unit

SPACING_MM = 0.25  # between the points of a centreline


def lengths_along(points: np.ndarray) -> np.ndarray:
    steps = np.linalg.norm(np.diff(points, axis=0), axis=1)
    return np.concatenate([[0], steps.cumsum()])


def points_at(points: np.ndarray, distances: np.ndarray) -> np.ndarray:
    along = lengths_along(points)
    return np.stack([np.interp(distances, along, values) for values in points.T], axis=-1)


def evenly(points: np.ndarray, spacing_mm: float = SPACING_MM) -> np.ndarray:
    length = lengths_along(points)[-1]
    return points_at(points, np.linspace(0, length, max(round(length / spacing_mm), 3) + 1))


def tangents(points: np.ndarray) -> np.ndarray:
    return unit(np.gradient(points, axis=0))


def spokes(points: np.ndarray, count: int) -> np.ndarray:
    """Directions square to the curve, as (point, spoke, axis). They do not twist from one point to the next."""
    ahead = tangents(points)
    least_along = np.linalg.svd(ahead, full_matrices=False)[2][-1]
    first = unit(np.cross(ahead, least_along))
    turns = 2 * np.pi * np.arange(count)[:, None] / count
    return np.cos(turns) * first[:, None] + np.sin(turns) * np.cross(ahead, first)[:, None]


def nearest_on(curve: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The place on the curve that is nearest to each of the points."""
    return _nearest_on(np.asarray(curve, float), np.asarray(points, float))


@compiled(*[given("float64", 2, "A")] * 2)
def _nearest_on(curve: np.ndarray, points: np.ndarray) -> np.ndarray:
    places = np.zeros((len(points), 3))
    for n in range(len(points)):
        least = np.inf
        for start in range(len(curve) - 1):
            length, along, missed = 0.0, 0.0, 0.0
            for axis in range(3):
                step = curve[start + 1, axis] - curve[start, axis]
                length += step * step
                along += step * (points[n, axis] - curve[start, axis])
            share = min(max(along / max(length, 1e-12), 0.0), 1.0)
            for axis in range(3):
                missed += (
                    curve[start, axis] + share * (curve[start + 1, axis] - curve[start, axis]) - points[n, axis]
                ) ** 2
            if missed < least:
                least = missed
                for axis in range(3):
                    places[n, axis] = curve[start, axis] + share * (curve[start + 1, axis] - curve[start, axis])
    return places


def distances_to(curve: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.linalg.norm(nearest_on(curve, points) - points, axis=1)


def runs(marks: np.ndarray) -> list[slice]:
    """The unbroken stretches of marked points."""
    edges = np.flatnonzero(np.diff(np.r_[False, marks, False]))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2).tolist()]
