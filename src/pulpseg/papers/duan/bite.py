"""The plane in which the crowns lie. A projection of a whole head would bury the arch under the skull.

A plane is the affine to the patient from its own left, back and up. Grey values have dentine at 1.
"""

from __future__ import annotations

from itertools import product

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from pulpseg.core.blur import blurred
from pulpseg.core.grid import Grid, affine_from, transform
from pulpseg.core.volume import Volume

ENAMEL = 1.6  # metal counts for no more
CROWNS_MM3 = 3000.0
THICK_MM = 1.3  # blur by which a crown outshines a plate of cortex
SLAB_MM = 4.5
PITCHES, ROLLS = np.arange(-40, 41, 2.0), np.arange(-24, 25, 1.5)
PITCH_SD, ROLL_SD = 70.0, 45.0  # degrees; these decide only where few teeth leave the tilt open


def rough_bite(grey: Volume) -> np.ndarray:
    """Through whatever is most dense and thick."""
    grid = Grid.around(grey.grid.corners_mm, 1.0)
    thick = blurred(np.clip(grey.resample(grid), 0, ENAMEL), THICK_MM).ravel()
    bright = np.flatnonzero(thick >= thick.max() / 4)  # ranking all the ties in air would be slow
    densest = bright[np.argsort(thick[bright])[-int(CROWNS_MM3) :]]
    points = grid.to_mm(np.column_stack(np.unravel_index(densest, grid.shape)))
    return _fullest_slab(points, thick[densest] - thick[densest].min() + 1e-3)


def level_bite(grey: Volume, bite: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Through the brightest part of each tooth of an arch. Bright front teeth or a metal crown tip the rough one."""
    flat = places + np.arange(-4, 4.1, 1)[:, None, None] * 1j * np.gradient(places)
    heights = np.arange(-20, 20.1, 1)[:, None]
    points = transform(bite, np.stack(np.broadcast_arrays(flat.real, flat.imag, heights), axis=-1))
    sheet = np.minimum(grey.at(points.reshape(-1, 3)), ENAMEL).reshape(points.shape[:-1]).max(axis=0)
    sheet = ndimage.gaussian_filter(sheet, (0.7, 1.5))
    weights = np.maximum(sheet - np.maximum(np.percentile(sheet, 65, axis=0), 0.8), 0)
    weights /= weights.sum(axis=0) + 1  # each stretch that has a crown counts about alike
    return _fullest_slab(points[4][weights > 0], weights[weights > 0]) if weights.any() else bite


def _fullest_slab(points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    centre = np.average(points, axis=0, weights=weights)
    tilts = np.array([*product(PITCHES, ROLLS)])
    priors = np.exp(-((tilts / [PITCH_SD, ROLL_SD]) ** 2).sum(axis=1) / 2)
    frames = Rotation.from_euler("xy", tilts, degrees=True).as_matrix()
    heights = frames[:, :, 2].astype(np.float32) @ (points - centre).T.astype(np.float32)
    lows = heights.min(axis=1, keepdims=True)
    bins = np.rint(2 * (heights - lows)).astype(np.intp)
    count = int(bins.max()) + 1
    tallies = np.array([np.bincount(own, weights, count) for own in bins])
    tallies = blurred(tallies, (0, 2 * SLAB_MM), "constant")
    best = int((tallies.max(axis=1) * priors).argmax())
    return affine_from(frames[best], centre + (lows[best, 0] + tallies[best].argmax() / 2) * frames[best, :, 2])
