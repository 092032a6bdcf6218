"""A canal's smooth centreline, and how it bends."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pulpseg.core.grid import unit
from pulpseg.measure.courses import BEAD_MM
from pulpseg.measure.lumens import Strand
from pulpseg.measure.sections import Sections

SPACING_MM = 0.25
SMOOTHING_MM = 0.62
WIDE_MM = 0.45
TRIM_MM = 0.3  # the root's surface cuts the last sections of a canal aslant, which pulls their middles aside
HALF_CHORD_MM = 2.5
SHORTEST_BEND_MM = 3.0
S_BEND_DEG = 15.0


@dataclass(frozen=True, eq=False)
class Line:
    """Evenly spaced, from orifice to foramen."""

    places: np.ndarray
    seen: np.ndarray

    @cached_property
    def along(self) -> np.ndarray:
        return lengths_along(self.places)

    @cached_property
    def tangents(self) -> np.ndarray:
        return unit(np.gradient(self.places, axis=0))


def lengths_along(points: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.sqrt(((points[1:] - points[:-1]) ** 2).sum(axis=1)).cumsum()])


def points_at(points: np.ndarray, distances: np.ndarray) -> np.ndarray:
    along = lengths_along(points)
    return np.stack([np.interp(distances, along, values) for values in points.T], axis=-1)


def centreline(course: Strand, sections: Sections) -> Line:
    low, _ = course.ends
    rows = slice(low + min(round(TRIM_MM / sections.step), (len(course.seen) - low) // 4), None)
    places, seen = course.places[rows][::-1], course.seen[rows][::-1]
    even = _evenly(places)
    bends = np.diff(np.eye(len(even)), 3, axis=0)  # third differences leave an arc as it is, even at its ends
    # The wider a lumen, the less sure its middle.
    radii = np.interp(
        np.linspace(0, 1, len(even)), lengths_along(places) / lengths_along(places)[-1], course.radii[rows][::-1]
    )
    weights = np.diag(1 / (1 + (radii / WIDE_MM) ** 4))
    smooth = np.linalg.solve(weights + (SMOOTHING_MM / SPACING_MM) ** 6 * bends.T @ bends, weights @ even)
    heading = unit(smooth[-1] - smooth[max(len(smooth) - 3, 0)])
    beyond = float(np.nan_to_num(sections.reach(sections.tooth, smooth[-1], heading, 2.0)))
    line = _evenly(np.vstack([smooth, smooth[-1] + beyond * heading]))
    along, before = lengths_along(line), lengths_along(smooth)[-1]
    shown = np.interp(along, lengths_along(places) * before / lengths_along(places)[-1], seen) > 0.5
    return Line(line, shown & ((along <= before + TRIM_MM) | (beyond <= BEAD_MM + TRIM_MM)))


def _evenly(points: np.ndarray) -> np.ndarray:
    length = lengths_along(points)[-1]
    return points_at(points, np.linspace(0, length, max(round(length / SPACING_MM), 3) + 1))


def schneider_deg(points: np.ndarray) -> float:
    """The angle between the canal's coronal axis and the line from where it leaves that axis to the foramen.

    Both come from fitting a straight stretch and then an arc to the canal's directions. Fits that are nearly as good
    as the best count too, so that the angle does not leap between them.
    """
    along = lengths_along(points)
    middles, (bearings, frame) = (along[1:] + along[:-1]) / 2, _bearings(unit(np.diff(points, axis=0)))
    starts = along[along <= along[-1] - SHORTEST_BEND_MM]
    ramps = np.maximum(middles - starts[:, None], 0)
    centred, offsets = ramps - ramps.mean(axis=1, keepdims=True), bearings - bearings.mean(axis=0)
    rates = centred @ offsets / (centred**2).sum(axis=1, keepdims=True)
    misfits = ((offsets - centred[..., None] * rates[:, None]) ** 2).mean(axis=(1, 2))
    first = bearings.mean(axis=0) - ramps.mean(axis=1, keepdims=True) * rates
    turn = np.linalg.norm(first, axis=1, keepdims=True)
    axes = np.hstack([np.sinc(turn / np.pi) * first, np.cos(turn)]) @ frame.T
    angles = np.arccos(np.clip((axes * unit(points[-1] - points[: len(starts)])).sum(axis=1), -1, 1))
    weights = np.exp((misfits.min() - misfits) / (0.1 * misfits.min() + 1e-6))
    return float(np.degrees(np.average(angles, weights=weights)))


def tightest_radius_mm(points: np.ndarray) -> float:
    """Of the circles through three points of the canal, each 2.5 mm on from the last."""
    middles = np.arange(HALF_CHORD_MM, lengths_along(points)[-1] - HALF_CHORD_MM + 1e-9, 0.05)
    a, b, c = (points_at(points, middles + shift) for shift in (-HALF_CHORD_MM, 0, HALF_CHORD_MM))
    sides = np.prod([np.linalg.norm(side, axis=1) for side in (b - a, c - b, c - a)], axis=0)
    return float(1 / max((2 * np.linalg.norm(np.cross(b - a, c - b), axis=1) / sides).max(), 1e-3))


def is_s_curve(points: np.ndarray) -> bool:
    """Whether the canal bends one way and then back."""
    starts = np.arange(0, lengths_along(points)[-1] - 2, 0.5)
    bearings, _ = _bearings(unit(points_at(points, starts + 2) - points_at(points, starts)))
    turns = np.radians(np.arange(0, 360, 15))
    leans = bearings @ [np.cos(turns), np.sin(turns)]
    out, back = (leans - np.minimum.accumulate(leans[::way])[::way] for way in (1, -1))
    return bool(np.minimum(out, back).max() >= np.radians(S_BEND_DEG))


def _bearings(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each direction's turn from their mean as two angles, in which an arc is a straight line; and their frame."""
    mean = unit(directions.mean(axis=0))
    frame = np.column_stack([*np.linalg.svd(mean[None])[2][1:], mean])
    local = directions @ frame
    return local[:, :2] / np.sinc(np.arccos(np.clip(local[:, 2:], -0.999, 1)) / np.pi), frame
