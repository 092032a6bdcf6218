"""Curves as rows of points."""

from __future__ import annotations

import numpy as np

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
    steps = np.diff(curve, axis=0)
    offsets = points[:, None] - curve[:-1]
    shares = np.clip((offsets * steps).sum(axis=2) / np.maximum((steps**2).sum(axis=1), 1e-12), 0, 1)
    misses = offsets - shares[..., None] * steps
    best = (misses**2).sum(axis=2).argmin(axis=1)
    return points - misses[np.arange(len(points)), best]


def distances_to(curve: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.linalg.norm(nearest_on(curve, points) - points, axis=1)


def runs(marks: np.ndarray) -> list[slice]:
    """The unbroken stretches of marked points."""
    edges = np.flatnonzero(np.diff(np.r_[False, marks, False]))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2).tolist()]
