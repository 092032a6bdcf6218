"""Beam hardening by root fillings, through forward projection.

A ray loses less in each further millimetre of filling. Reconstructing that shortfall gives the cupping, the dark
halo and the bands between fillings that can pass for a canal, or hide one.
"""

from __future__ import annotations

from functools import cache

import numpy as np
from scipy import sparse

from pulpseg.core.grid import Grid, transform
from pulpseg.core.volume import Volume
from pulpseg.simulate.fields import FAR_MM, inside
from pulpseg.simulate.phantom import Placed

SIDE, VOXEL_MM, ANGLES = 72, 0.22, 60
BINS = 128
HALF_MM = 3.0  # of filling, after which half of the loss is spared


def hardening(body: Placed) -> Volume | None:
    """The error round a root-filled tooth, for a filling of density 1."""
    if body.tooth.pulp is None or (filling := body.tooth.pulp.filling) is None:
        return None
    points = transform(body.pose, filling.grid.to_mm(np.argwhere(filling.voxels[::3, ::3, ::3] < 0) * 3))
    if not len(points):
        return None
    low, high = points.min(axis=0), points.max(axis=0)
    grid = Grid.centred((low + high) / 2, (int((high - low)[2] / VOXEL_MM) + 6, SIDE, SIDE), VOXEL_MM)
    solid = inside(filling.resample(body.local(grid), FAR_MM), VOXEL_MM).reshape(-1, SIDE * SIDE)
    projector, ramp, fade = _geometry()
    paths = (projector @ solid.T).reshape(ANGLES, BINS, -1) * np.float32(VOXEL_MM)
    shortfall = ramp @ (-paths * paths / (paths + HALF_MM))
    error = (projector.T @ shortfall.reshape(ANGLES * BINS, -1)).T * np.float32(np.pi / ANGLES / VOXEL_MM)
    return Volume(np.ascontiguousarray(error.reshape(grid.shape) * fade), grid)


@cache
def _geometry() -> tuple[sparse.csr_array, np.ndarray, np.ndarray]:
    """Parallel rays through a slice, the ramp filter as a matrix, and a window that hides the slice's edge."""
    y, x = np.indices((SIDE, SIDE)).reshape(2, -1) - (SIDE - 1) / 2
    turns = np.arange(ANGLES)[:, None] * np.pi / ANGLES
    bins = (x * np.cos(turns) + y * np.sin(turns) + BINS * (np.arange(ANGLES)[:, None] + 0.5)).ravel()
    pixels, below = np.tile(np.arange(SIDE * SIDE), 2 * ANGLES), bins.astype(int)
    weights = np.r_[1 - bins % 1, bins % 1].astype(np.float32)
    projector = sparse.csr_array((weights, (np.r_[below, below + 1], pixels)), (ANGLES * BINS, SIDE * SIDE))
    apart = np.subtract.outer(np.arange(BINS), np.arange(BINS))
    ramp = -2 / np.pi**2 / (4 * apart**2 - 1)  # Shepp and Logan's
    fade = np.clip((1 - np.hypot(x, y) / (SIDE / 2)) * 3, 0, 1).reshape(SIDE, SIDE)
    return projector, ramp.astype(np.float32), fade.astype(np.float32)
