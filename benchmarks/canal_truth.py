"""A simulated tooth's true measures, from its own curves and fields. It shares no code with `pulpseg.measure`."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from pulpseg.core.grid import transform


@dataclass
class TrueCanal:
    name: str
    root: str
    line: np.ndarray  # in the scan, every 0.05 mm
    shut: bool  # calcified on the way
    dentine: float
    filled_to: float | None  # from the filling's end to the foramen

    @property
    def length(self):
        return np.linalg.norm(np.diff(self.line, axis=0), axis=1).sum()

    def working_length(self, cusp):
        return np.linalg.norm(self.line[0] - cusp) + self.length - 0.5

    @property
    def radius(self):
        a, b, c = self.line[:-100], self.line[50:-50], self.line[100:]
        cosine = ((a - b) * (c - b)).sum(1) / np.linalg.norm(a - b, axis=1) / np.linalg.norm(c - b, axis=1)
        return min((np.linalg.norm(c - a, axis=1) / 2 / np.sqrt(1 - cosine**2 + 1e-12)).min(), 1000)

    @property
    def schneider(self):
        """By trying every tangent point with a plain least-squares fit, and keeping the best."""
        steps = np.diff(self.line, axis=0) / 0.05
        along, fits = (np.arange(len(steps)) + 0.5) * 0.05, []
        for start in range(0, len(steps) - 60, 2):
            design = np.column_stack([np.ones(len(along)), np.maximum(along - start * 0.05, 0)])
            (axis, _), misfit, *_ = np.linalg.lstsq(design, steps)
            chord = self.line[-1] - self.line[start]
            fits.append((misfit.sum(), axis @ chord / np.linalg.norm(axis) / np.linalg.norm(chord)))
        return np.degrees(np.arccos(min(min(fits)[1], 1)))


def zero_level(field, pose):
    return transform(pose, field.grid.to_mm(marching_cubes(field.voxels, 0)[0]))


def true_canals(tooth, pose):
    outer, wall = KDTree(zero_level(tooth.shape.outer, pose)), zero_level(tooth.pulp.cavity, pose)
    thickness, canals = outer.query(wall)[0], []
    for canal in tooth.pulp.canals:
        # The recorded curve stops at its last point within the tooth.
        points, last = canal.centreline, canal.centreline[-1] - canal.centreline[-2]
        onward = points[-1] + np.linspace(0, 1, 20)[:, None] * last
        points = transform(pose, np.vstack([points, onward[tooth.shape.outer.at(onward, 1) < 0][1:]]))
        along = np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]
        line = np.column_stack([np.interp(np.arange(0, along[-1], 0.05), along, values) for values in points.T])
        away, nearest = KDTree(line).query(wall)
        reach = np.interp(nearest * 0.05, along[: len(canal.radii_mm)], canal.radii_mm.max(axis=1)) * 1.1 + 0.15
        own = (away < reach) & (nearest > 0) & (nearest < len(line) - 40)
        filled_to = along[-1] - along[np.flatnonzero(canal.filled)[-1]] if canal.filled.any() else None
        shut = bool((canal.radii_mm <= 0).any())
        canals.append(TrueCanal(canal.name, canal.root, line, shut, thickness[own].min(initial=np.inf), filled_to))
    return canals
