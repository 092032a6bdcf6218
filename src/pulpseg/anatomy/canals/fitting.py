"""Fit smooth curves to the axis map. They share out its ridges, and each follows the middle of its share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.canals.maps import AXIS, DRAWN_FORAMEN, ORIFICE, Ends, Maps, directions_at, orifices_in, peaks
from pulpseg.core.compiled import compiled, given
from pulpseg.core.grid import unit
from pulpseg.core.masks import indices_of
from pulpseg.core.nearest import nearest_of
from pulpseg.core.polyline import SPACING_MM, evenly, lengths_along, nearest_on, runs, tangents
from pulpseg.core.volume import Volume
from pulpseg.nn import channels

ROUNDS = 3
POOLED = 2  # voxels across
SHARING_MM = 0.3  # the standard deviation of a curve's claim on what lies beside it
REACH_MM = 0.85  # at which a lone curve's claim has fallen to a half
CLAIM_MM = 1.7  # and beyond which it has none
LEAST_CLAIM = 0.005
SMOOTHING_MM = 0.6  # wobbles shorter than a few times this are lost
DIRECTED_MM = 0.6  # and below this scale the network's directions count for more than its places
UNSUPPORTED = 0.05  # how firmly a point with no ridge keeps its place
ANCHOR = 8.0  # how firmly a sure landmark holds a curve's end, against 1 for a point on a ridge
ANCHOR_MM = 0.5  # and from about how far
ONE_END_MM = 0.6  # ends nearer than this are one orifice or one foramen
ONE_LUMEN_MM = (0.25, 0.5)  # curves nearer than the first run as one, and those further than the second apart
FURTHEST_EXIT_MM = 2.5
UNSURE_MM = 1.2  # to each side of a root's surface
FINE_MM = 0.02


@dataclass(frozen=True, eq=False)
class Ridges:
    maps: Maps
    points: np.ndarray  # the axis map's voxels
    lengths_mm: np.ndarray  # of a sure canal, that each stands for
    anchors: dict[int, Ends]  # by the index of the point that they hold

    @classmethod
    def of(cls, maps: Maps) -> Ridges:
        axis = maps[AXIS]
        places = indices_of(axis.voxels > 0)
        section_mm2 = 2 * np.pi * channels.axis_width_mm(float(axis.grid.spacing_mm[0])) ** 2
        lengths_mm = axis.voxels[*places.T] * (axis.grid.voxel_mm3 / section_mm2)
        # Voxels that lie side by side are taken as one, at their centre of mass.
        blocks = places // [1, POOLED, POOLED]
        _, block = np.unique(np.ravel_multi_index(blocks.T, axis.grid.shape), return_inverse=True)
        totals, *moments = (np.bincount(block, lengths_mm * by) for by in (1, *places.T))
        anchors = {0: orifices_in(maps[ORIFICE])}
        if DRAWN_FORAMEN in maps:
            anchors[-1] = peaks(maps[DRAWN_FORAMEN])
        return cls(maps, axis.grid.to_mm(np.column_stack(moments) / totals[:, None]), totals, anchors)

    def near(self, curves: Sequence[np.ndarray]) -> Ridges:
        """Without the other roots' ridges, which would only cost time."""
        near = nearest_of(np.vstack([curve[::2] for curve in curves]), self.points)[0] < CLAIM_MM
        return replace(self, points=self.points[near], lengths_mm=self.lengths_mm[near])

    def fit(self, curves: Sequence[np.ndarray]) -> list[np.ndarray]:
        for _ in range(ROUNDS):
            curves = [self._moved(curve, *share) for curve, share in zip(curves, self._shares(curves), strict=True)]
        return list(curves)

    def support(self, curves: Sequence[np.ndarray]) -> list[np.ndarray]:
        """At each point of each curve, its share of the ridges: 1 for a sure canal that runs alone."""
        return [support for support, _ in self._shares(curves)]

    def _shares(self, curves: Sequence[np.ndarray]) -> list[tuple[np.ndarray, np.ndarray]]:
        """For each curve, its support and the way from each point to the middle of its share."""
        found = [nearest_of(curve, self.points) for curve in curves]
        claims = np.exp(-0.5 * (np.array([away for away, _ in found]) / SHARING_MM) ** 2)
        claims /= claims.sum(axis=0) + np.exp(-0.5 * (REACH_MM / SHARING_MM) ** 2)
        shares = []
        for curve, claim, (_, nearest) in zip(curves, claims, found, strict=True):
            lengths_mm = claim * self.lengths_mm * (claim > LEAST_CLAIM)
            sums = _moments(curve, tangents(curve), self.points, nearest, lengths_mm, SPACING_MM)
            sums = ndimage.gaussian_filter1d(sums / SPACING_MM, 1, axis=1, mode="nearest")
            shares.append((sums[0], sums[1:].T / (sums[0, :, None] + UNSUPPORTED)))
        return shares

    def _moved(self, curve: np.ndarray, support: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """The least-squares balance of the ridge's middle, the landmarks, the network's directions and smoothness."""
        weights = np.minimum(support, 1) + UNSUPPORTED
        targets = curve + offsets
        for end, (places, heights) in self.anchors.items():
            pulls = ANCHOR * heights * np.exp(-0.5 * ((places - curve[end]) ** 2).sum(axis=1) / ANCHOR_MM**2)
            targets[end] = np.average([targets[end], *places], axis=0, weights=[weights[end], *pulls])
            weights[end] += pulls.sum()
        steps = np.diff(curve, axis=0)
        directions = directions_at(self.maps, curve[:-1] + steps / 2)
        directions *= np.sign((directions * steps).sum(axis=1, keepdims=True))
        trust = (DIRECTED_MM / SPACING_MM) ** 2 * np.minimum(weights[1:], 1) * (directions**2).sum(axis=1)
        wanted = unit(directions) * np.linalg.norm(steps, axis=1, keepdims=True)
        first, stiffness = _differences(len(curve))
        matrix = np.diag(weights) + (first.T * trust) @ first + stiffness
        return evenly(np.linalg.solve(matrix, weights[:, None] * targets + (first.T * trust) @ wanted))


@compiled(*[given("float64", 2, "A")] * 3, given("int32", 1), given("float64", 1), "float64")
def _moments(
    curve: np.ndarray,
    ahead: np.ndarray,
    points: np.ndarray,
    nearest: np.ndarray,
    lengths_mm: np.ndarray,
    spacing_mm: float,
) -> np.ndarray:
    """For each point of a curve, the length of ridge beside it, then that times each coordinate of the way there."""
    sums = np.zeros((4, len(curve)))
    for n in range(len(points)):
        own, along = nearest[n], 0.0
        for axis in range(3):
            along += (points[n, axis] - curve[own, axis]) * ahead[own, axis]
        # What lies past an end is not the end's own.
        if abs(along) < spacing_mm:
            sums[0, own] += lengths_mm[n]
            for axis in range(3):
                sums[1 + axis, own] += lengths_mm[n] * (points[n, axis] - curve[own, axis] - along * ahead[own, axis])
    return sums


@cache
def _differences(count: int) -> tuple[np.ndarray, np.ndarray]:
    """First differences, and the penalty on third ones, which leaves an arc as it is even at its ends."""
    third = np.diff(np.eye(count), 3, axis=0)
    return np.diff(np.eye(count), axis=0), (SMOOTHING_MM / SPACING_MM) ** 6 * third.T @ third


def smoothed(path: np.ndarray) -> np.ndarray:
    """A path from voxel to voxel, without its steps."""
    curve = evenly(path)
    return evenly(np.linalg.solve(np.eye(len(curve)) + _differences(len(curve))[1], curve))


def to_surface(curve: np.ndarray, tooth: Volume) -> np.ndarray:
    """Cut where it last leaves the root, or carried straight on to there."""
    heading = unit(curve[-1] - curve[-3])
    fine = evenly(np.vstack([curve, curve[-1] + FURTHEST_EXIT_MM * heading]), FINE_MM)
    chances = tooth.at(fine)
    within = chances > 0.5
    own = np.flatnonzero(within & (lengths_along(fine) <= lengths_along(curve)[-1]))
    if len(own) < 2 or within[own[-1] :].all():
        return curve
    crossing = own[-1] + within[own[-1] :].argmin()
    # Where the surface is unsure, its mean place is much steadier than where its chance falls to a half.
    start, stop = max(crossing - round(UNSURE_MM / FINE_MM), 0), crossing + round(UNSURE_MM / FINE_MM)
    end = start + np.interp(chances[start:stop], (0.2, 0.8), (0, 1)).sum()
    return evenly(fine[: round(end) + 1])


def between(curve: np.ndarray, support: np.ndarray, other: np.ndarray, other_support: np.ndarray) -> np.ndarray:
    """The middle of a ribbon, from the curves along its two edges."""
    beside = other_support[np.linalg.norm(curve[:, None] - other, axis=2).argmin(axis=1)]
    beside, support = ndimage.gaussian_filter1d([beside, support], SMOOTHING_MM / SPACING_MM, axis=1)
    share = beside / (beside + support + UNSUPPORTED)
    return smoothed(curve + share[:, None] * (nearest_on(other, curve) - curve))


def joined(curve: np.ndarray, others: Sequence[np.ndarray]) -> np.ndarray:
    """Moved onto the others where it shares their lumen, so that canals which meet do not cross."""
    for other in others:
        offsets = nearest_on(other, curve) - curve
        away = np.linalg.norm(offsets, axis=1)
        pull = np.interp(away, ONE_LUMEN_MM, (1, 0))
        for run in runs(away < ONE_END_MM):
            if run.start == 0:
                pull[: away[run].argmin() + 3] = 1
            if run.stop == len(curve):
                pull[max(run.start + away[run].argmin() - 2, 0) :] = 1
        curve = curve + ndimage.gaussian_filter1d(pull, 1.5, mode="nearest")[:, None] * offsets
    return evenly(curve)
