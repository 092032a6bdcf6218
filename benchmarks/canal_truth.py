"""A simulated tooth's true measures, from its own curves and fields. It shares no code with `pulpseg.measure`."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from pulpseg.core.grid import transform

STEP_MM = 0.05
FLARE, TAPER = 30, 15  # the steps at each end that are no part of a canal's curve


@dataclass
class TrueCanal:
    line: np.ndarray  # in the scan, a point to each step
    name: str = ""
    root: str = ""
    dentine: float = np.inf

    @property
    def length(self):
        return np.linalg.norm(np.diff(self.line, axis=0), axis=1).sum()

    def working_length(self, cusp):
        return np.linalg.norm(self.line[0] - cusp) + self.length - 0.5

    @property
    def radius(self):
        body = self.line[FLARE:-TAPER]
        a, b, c = body[:-100], body[50:-50], body[100:]
        cosine = ((a - b) * (c - b)).sum(1) / np.linalg.norm(a - b, axis=1) / np.linalg.norm(c - b, axis=1)
        return min((np.linalg.norm(c - a, axis=1) / 2 / np.sqrt(1 - cosine**2 + 1e-12)).min(initial=np.inf), 1000)

    @property
    def schneider(self):
        """By trying every tangent point with a plain least-squares fit, and keeping the best."""
        body = self.line[FLARE:-TAPER]
        steps = np.diff(body, axis=0) / STEP_MM
        along, fits = (np.arange(len(steps)) + 0.5) * STEP_MM, []
        for start in range(0, max(len(steps) - 60, 1), 2):
            design = np.column_stack([np.ones(len(along)), np.maximum(along - start * STEP_MM, 0)])
            (axis, _), misfit, *_ = np.linalg.lstsq(design, steps)
            chord = body[-1] - body[start]
            fits.append((misfit.sum(), axis @ chord / np.linalg.norm(axis) / np.linalg.norm(chord)))
        return np.degrees(np.arccos(min(min(fits)[1], 1)))


def distances_along(points):
    return np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]


def finely(points):
    along = distances_along(points)
    return np.column_stack([np.interp(np.arange(0, along[-1], STEP_MM), along, values) for values in points.T])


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
        along, line = distances_along(points), finely(points)
        away, nearest = KDTree(line).query(wall)
        radii = np.interp(nearest * STEP_MM, along[: len(canal.radii_mm)], canal.radii_mm.max(axis=1))
        # The coronal and middle thirds.
        own = (away < 1.1 * radii + 0.15) & (nearest > min(FLARE, len(line) / 6)) & (nearest < len(line) * 2 / 3)
        canals.append(TrueCanal(line, canal.name, canal.root, thickness[own].min(initial=np.inf)))
    return canals
