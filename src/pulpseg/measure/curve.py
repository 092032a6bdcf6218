"""How a canal bends."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pulpseg.core.canal_graph import Course
from pulpseg.core.grid import unit
from pulpseg.core.polyline import SPACING_MM, evenly, lengths_along, points_at, tangents

FLARE_MM = 1.5  # where a canal opens into the chamber, its middle swings inwards
TAPER_MM = 0.75  # and the root's surface cuts its last sections aslant
SHORTEST_MM = 5.0  # between the two, for a curve to be judged
HALF_CHORD_MM = 2.5
SHORTEST_BEND_MM = 3.0
LIKE_FITS = 0.1  # fits whose misfit is within about this share of the best count too
LEAST_MISFIT = 1e-6
S_BEND_DEG = 15.0
S_CHORD_MM = 2.0


@dataclass(frozen=True, eq=False)
class Line:
    """A course, in its tooth's own places."""

    places: np.ndarray
    course: Course

    @property
    def seen(self) -> np.ndarray:
        return self.course.seen

    @cached_property
    def along(self) -> np.ndarray:
        return lengths_along(self.places)

    @cached_property
    def tangents(self) -> np.ndarray:
        return tangents(self.places)

    @cached_property
    def middle(self) -> np.ndarray:
        """Of its upper half. Canals and fused roots draw together below that."""
        return self.places[: len(self.places) // 2].mean(axis=0)


class Bend(NamedTuple):
    degrees: float
    start_mm: float  # along the points
    towards: np.ndarray  # a unit vector, square to the coronal axis


def body_of(points: np.ndarray) -> np.ndarray | None:
    """The canal between its flare and its taper. A short canal gives up less of itself."""
    length = lengths_along(points)[-1]
    if length <= SHORTEST_MM + SPACING_MM:
        return None
    share = min((length - SHORTEST_MM - SPACING_MM) / (FLARE_MM + TAPER_MM), 1)
    return evenly(points_at(points, np.linspace(share * FLARE_MM, length - share * TAPER_MM, len(points))))


def seen_along(points: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """As a radiograph taken in that direction shows them."""
    return evenly(points - np.outer(points @ direction, direction))


def schneider(points: np.ndarray) -> Bend:
    """The angle between the canal's coronal axis and the line from where it leaves that axis to its end.

    Both come from fitting a straight stretch and then an arc to the canal's directions. Fits that are nearly as good
    as the best count too, so that the angle does not leap between them.
    """
    along = lengths_along(points)
    middles = (along[1:] + along[:-1]) / 2
    bearings, frame = _bearings(unit(np.diff(points, axis=0)))
    starts = along[along <= max(along[-1] - SHORTEST_BEND_MM, 0)]
    ramps = np.maximum(middles - starts[:, None], 0)
    centred, offsets = ramps - ramps.mean(axis=1, keepdims=True), bearings - bearings.mean(axis=0)
    rates = centred @ offsets / (centred**2).sum(axis=1, keepdims=True)
    misfits = ((offsets - centred[..., None] * rates[:, None]) ** 2).mean(axis=(1, 2))
    first = bearings.mean(axis=0) - ramps.mean(axis=1, keepdims=True) * rates
    turn = np.linalg.norm(first, axis=1, keepdims=True)
    axes = np.hstack([np.sinc(turn / np.pi) * first, np.cos(turn)]) @ frame.T
    chords = unit(points[-1] - points[: len(starts)])
    cosines = np.clip((axes * chords).sum(axis=1), -1, 1)
    weights = np.exp((misfits.min() - misfits) / (LIKE_FITS * misfits.min() + LEAST_MISFIT))
    degrees, start_mm = np.average([np.degrees(np.arccos(cosines)), starts], axis=1, weights=weights)
    return Bend(float(degrees), float(start_mm), unit(weights @ (chords - cosines[:, None] * axes)))


def tightest_radius_mm(points: np.ndarray) -> float:
    """Of the circles through three points of the canal, each 2.5 mm on from the last."""
    middles = np.arange(HALF_CHORD_MM, lengths_along(points)[-1] - HALF_CHORD_MM + 1e-9, 0.05)
    a, b, c = (points_at(points, middles + shift) for shift in (-HALF_CHORD_MM, 0, HALF_CHORD_MM))
    sides = np.prod([np.linalg.norm(side, axis=1) for side in (b - a, c - b, c - a)], axis=0)
    return float(1 / max((2 * np.linalg.norm(np.cross(b - a, c - b), axis=1) / sides).max(), 1e-3))


def turn_back_deg(points: np.ndarray) -> float:
    """How far the canal bends one way and then back, in the view that shows it best."""
    starts = np.arange(0, lengths_along(points)[-1] - S_CHORD_MM, SPACING_MM)
    bearings, _ = _bearings(unit(points_at(points, starts + S_CHORD_MM) - points_at(points, starts)))
    turns = np.radians(np.arange(0, 360, 15))
    leans = bearings @ [np.cos(turns), np.sin(turns)]
    out, back = (leans - np.minimum.accumulate(leans[::way])[::way] for way in (1, -1))
    return float(np.degrees(np.minimum(out, back).max()))


def _bearings(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each direction's turn from their mean as two angles, in which an arc is a straight line; and their frame."""
    mean = unit(directions.mean(axis=0))
    frame = np.column_stack([*np.linalg.svd(mean[None])[2][1:], mean])
    local = directions @ frame
    return local[:, :2] / np.sinc(np.arccos(np.clip(local[:, 2:], -0.999, 1)) / np.pi), frame
