"""The bone that holds one jaw's teeth: a cross-section that changes as it is swept along the arch."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core.grid import Grid, transform, unit
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, add_field, axes, empty, intersection
from pulpseg.learn.simulate.phantom import Placed

STEP_MM = 0.5  # between stations along the arch
BEHIND_MM = 8.0  # how far the ridge runs on behind the last tooth
CIRCLES = 22  # in a cross-section
REACH_MM = 26.0  # to either side of the arch
PLACES = (1, 3, 5, 7)  # the teeth at which a jaw's proportions are drawn; those between are blended


@dataclass(frozen=True, eq=False)
class Ridge:
    """Stations from the right back to the left back. A cross-section is a chain of circles, from the crest on."""

    upper: bool
    stations: np.ndarray  # (station, 2): x and y, along the teeth's necks
    outward: np.ndarray  # (station, 2)
    circles: np.ndarray  # (station, circle, 3): how far out, how high, and the radius
    positions: np.ndarray  # (station,): the place in the row, as 4.5 between the premolars

    def point(self, station: int, out_mm: float, height_mm: float) -> np.ndarray:
        return np.array([*(self.stations[station] + out_mm * self.outward[station]), height_mm])

    def columns(self, grid: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each column of an upright grid: its station, how far out it lies, and how far behind the last."""
        x, y, _ = axes(grid)
        places = np.stack(np.broadcast_arrays(x[0], y[0]), axis=-1)
        away, nearest = KDTree(self.stations).query(places)
        out = ((places - self.stations[nearest]) * self.outward[nearest]).sum(axis=-1)
        return nearest, out.astype(np.float32), np.sqrt(np.maximum(away**2 - out**2, 0), dtype=np.float32)


def draw_ridge(rng: np.random.Generator, sockets: list[Placed], bodies: list[Placed]) -> Ridge:
    upper = sockets[0].tooth.shape.kind.upper
    sockets = sorted(sockets, key=lambda socket: np.arctan2(socket.pose[0, 3], 75 - socket.pose[1, 3]))
    necks = np.array([socket.pose[:2, 3] for socket in sockets])
    arcs = np.r_[0, np.linalg.norm(np.diff(necks, axis=0), axis=1).cumsum()]
    along = np.arange(-BEHIND_MM, arcs[-1] + BEHIND_MM, STEP_MM)
    ends = [necks[i] + 2 * BEHIND_MM * unit(necks[i] - necks[j]) for i, j in ((0, 2), (-1, -3))]
    longer = np.r_[-2 * BEHIND_MM, arcs, arcs[-1] + 2 * BEHIND_MM]
    stations = _along(along, longer, np.vstack([ends[0], necks, ends[1]]))
    outward = unit(np.gradient(stations, axis=0))[:, ::-1] * [1, -1]

    build = _Build.draw(rng, upper)
    knots = []
    for socket, arc in zip(sockets, arcs, strict=True):
        station = int(np.searchsorted(along, arc))
        lost = all(np.linalg.norm(body.pose[:3, 3] - socket.pose[:3, 3]) > 2 or not body.tooth.pulp for body in bodies)
        knots.append(build.section(socket, stations[station], outward[station], lost * rng.uniform(0, 3.5)))
    circles = _along(along, arcs, np.reshape(knots, (len(knots), -1))).reshape(len(along), -1, 3)
    circles = ndimage.zoom(circles, (1, CIRCLES / circles.shape[1], 1), order=1)
    circles[:, 1:] = ndimage.gaussian_filter1d(circles, 1.2, axis=1, mode="nearest")[:, 1:]
    positions = np.interp(along, arcs, [(socket.number or 0) % 10 for socket in sockets])
    return Ridge(upper, stations, outward, circles.astype(np.float32), positions)


def ridge_field(rng: np.random.Generator, ridge: Ridge, bodies: list[Placed], grid: Grid) -> Volume:
    nearest, out, behind = ridge.columns(grid)
    near = (np.abs(out) < REACH_MM) & (behind < REACH_MM / 2)
    z = axes(grid)[2].reshape(-1, 1)
    distance = np.full((len(z), near.sum()), FAR_MM, np.float32)
    for centre_out, height, radius in ridge.circles[nearest[near]].transpose(1, 2, 0):
        rows = slice(*np.searchsorted(z.ravel(), [(height - radius).min() - 5, (height + radius).max() + 5]))
        level = (out[near] - centre_out) ** 2 + behind[near] ** 2
        np.minimum(distance[rows], np.sqrt(level + (z[rows] - height) ** 2) - radius, out=distance[rows])
    field = empty(grid)
    field.voxels[:, near] = distance
    # A thin plate follows most roots that stand out of the ridge.
    plate_mm = rng.uniform(-0.3, 0.8)
    for body in bodies:
        if body.tooth.shape.kind.upper == ridge.upper and body.erupted:
            outer = body.tooth.shape.outer
            add_field(field, body.placed(Volume(outer.voxels - plate_mm, outer.grid)), 1.0)
    past_crest = (z[..., None] - ridge.circles[nearest, 0, 1]) * (-1 if ridge.upper else 1)
    return Volume(intersection(field.voxels, past_crest, 1.5), grid)


def _along(along: np.ndarray, arcs: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Values given at each tooth, smoothly at every station."""
    values = np.column_stack([np.interp(along, arcs, column) for column in rows.T])
    return ndimage.gaussian_filter1d(values, 2.5 / STEP_MM, axis=0, mode="nearest")


@dataclass(frozen=True, eq=False)
class _Build:
    """One jaw's proportions, in millimetres, at each of PLACES."""

    upper: bool
    recession: float  # from the neck to the crest
    plates: np.ndarray  # beside the middle of the root
    apical: np.ndarray  # the radius at the apex
    shifts: np.ndarray  # of that circle towards the cheek, as a share of what the apex leaves free
    basal: np.ndarray  # the radius of the mandible's border, or of the maxilla above the roots
    leans: np.ndarray  # how far towards the cheek that lies from the apex's circle
    height: float  # of the mandible
    fossa: float  # how far the mandible is hollowed on the tongue's side, under the back teeth

    @classmethod
    def draw(cls, rng: np.random.Generator, upper: bool) -> _Build:
        recession = rng.uniform(0.7, 1.8) + rng.exponential(0.6)
        bulk = np.clip(rng.random() + rng.normal(0, 0.18, (3, 4)), -0.1, 1.2)
        if upper:
            plates = [-0.2, -0.2, 0.2, 0.5] + bulk[0] * [1.2, 1.2, 1.4, 1.6]
            apical = [3.0, 3.5, 4.5, 6.0] + bulk[1] * [3.5, 3.5, 3.0, 2.5]
            shifts = rng.uniform([-1, -1, -0.8, -0.2], [-0.3, -0.5, 0, 0.2])
            basal = [6.0, 7, 9, 10] + bulk[2] * 2
            leans = rng.uniform([-3, -4, -4, -1], [0, -1, -1, 3])
        else:
            plates = [-0.4, -0.3, 0.2, 0.9] + bulk[0] * [1.2, 1.3, 1.6, 1.8]
            apical = [1.7, 2.8, 3.8, 4.6] + bulk[1] * [3.6, 3.2, 2.8, 2.8]
            shifts = rng.uniform([-0.6, -0.6, -0.5, 0.1], [0.3, 0.1, 0.1, 0.7])
            basal = [5.0, 4.6, 4.2, 3.6] + bulk[2] * [2.8, 2.2, 2.0, 2.0]
            leans = rng.uniform([-2, -1.5, -1, 0], [4, 2, 3.5, 8])
        return cls(upper, recession, plates, apical, shifts, basal, leans, rng.uniform(27, 37), rng.uniform(0, 1.8))

    def section(self, socket: Placed, station: np.ndarray, outward: np.ndarray, wasted_mm: float) -> np.ndarray:
        """Five circles, from the crest on. `wasted_mm` is the bone that went with a lost tooth."""
        size, position = socket.tooth.shape.size, (socket.number or 0) % 10
        plate, apical, shift, basal, lean = (
            np.interp(position, PLACES, row) for row in (self.plates, self.apical, self.shifts, self.basal, self.leans)
        )
        root, crest = max(size.root, 12), self.recession + wasted_mm
        points = transform(socket.pose, [(0, 0, -depth) for depth in (crest, (crest + root) / 2, root)])
        outs, heights = (points[:, :2] - station) @ outward, points[:, 2]
        outs[2] += shift * max(apical - 1.8, 0)
        neck = size.bl_neck / 2 - 0.3 * wasted_mm
        middle = max(0.88 * neck + plate, (neck + apical) / 2 - 0.6)
        outs[1] += 0.6 * shift * max(middle - 0.9 * neck, 0)
        near = np.column_stack([outs, heights, [0.97 * neck + 0.3 * plate, middle, apical]])
        if self.upper:
            flare = np.interp(position, PLACES, [-2, 0, 3, 6])
            far = [[outs[2] + lean, heights[2] + 9, basal], [outs[2] + lean + flare, heights[2] + 32, basal + 1]]
        else:
            border = min(socket.pose[2, 3] - self.height + 1.1 * max(position - 2, 0) + basal, heights[2] - 3)
            fossa = self.fossa * np.interp(position, PLACES, [0.3, 0.5, 1, 0.8])
            radius = 0.45 * apical + 0.55 * basal + 0.3 - 0.7 * fossa
            waist = [outs[2] + 0.45 * lean + fossa, (heights[2] + border) / 2, radius]
            far = [waist, [outs[2] + lean, border, basal]]
        return np.vstack([near, far])
