"""Lead a nerve canal out through the mental foramen. The network stops under it, or goes on into the incisive canal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.nerves import STEP_MM, opens_at_surface
from pulpseg.core.anatomy import Nerve, Part
from pulpseg.core.grid import unit
from pulpseg.core.notation import is_upper, position_of
from pulpseg.core.polyline import tangents
from pulpseg.core.volume import Volume

NEAR_POSITIONS = (3, 4, 5, 6)  # the foramen lies nearest to one of these teeth
RAY_MM = np.arange(STEP_MM, 10.1, STEP_MM)
RISES = np.radians(np.arange(0, 76, 7.5))
TURNS = np.radians(np.arange(-60, 46, 7.5))  # from straight out, towards the chin
THICK_MM = 0.4  # a ray is judged with four others this far beside it, so that it slips through no mere pore
OPEN = 0.5  # of the cortex's brightness, which the brightest place on the way out stays under
NEARLY = 0.08  # likewise; of ways that are about as open, the foremost is taken, which keeps an anterior loop


def nearest_lower_teeth(points_mm: np.ndarray, centres: Mapping[int, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Seen from above: how far each point lies from a lower tooth's centre, and that tooth's position in its row."""
    lower = [number for number in centres if not is_upper(number)]
    away, nearest = KDTree([centres[number][:2] for number in lower]).query(points_mm[:, :2])
    return away, np.array([*map(position_of, lower)])[nearest]


def through_foramen(
    nerve: Nerve, mandible: Volume, seen: Volume, scan: Volume, levels: Levels, centres: Mapping[int, np.ndarray]
) -> Nerve:
    """Along the darkest straight way from its axis to the cheek. It stays as it is if the cortex has no gap.

    `seen` is the field of view, whose edge is no way out.
    """
    points = nerve.points_lps_mm
    starts = np.flatnonzero(np.isin(nearest_lower_teeth(points, centres)[1], NEAR_POSITIONS))[::-2]
    if opens_at_surface(points[-1], mandible) or not len(starts):
        return nerve
    rays = points[starts, None, None] + _directions(nerve)[starts, :, None] * RAY_MM[:, None]
    within = np.logical_and.accumulate(mandible.at(rays.reshape(-1, 3), 1).reshape(rays.shape[:-1]) > 0.5, axis=2)
    beside = rays + np.array([[0, 0, 0], [0, 0, 1], [0, 0, -1], [0, 1, 0], [0, -1, 0]])[:, None, None, None] * THICK_MM
    grey = levels.scaled(scan.at(beside.reshape(-1, 3), levels.dentine)).reshape(beside.shape[:-1]).mean(axis=0)
    exits = np.take_along_axis(rays, np.minimum(within.sum(axis=2) + 3, len(RAY_MM) - 1)[..., None, None], 2)
    leaves = within[..., 0] & ~within[..., -1] & (seen.at(exits.reshape(-1, 3)) > 0.5).reshape(within.shape[:2])
    if not leaves.any():
        return nerve
    # One step more, as the outline of the bone may dip into its cortex.
    brightest = np.where(np.roll(within, 1, axis=2) | within, grey, -np.inf).max(axis=2)
    barrier = np.where(leaves, brightest / np.median(brightest[leaves]), np.inf)
    if barrier.min() > OPEN:
        return nerve
    start = int(np.argmax(barrier.min(axis=1) < barrier.min() + NEARLY))
    ray = barrier[start].argmin()
    return _turned_out(nerve, starts[start], rays[start, ray][within[start, ray]])


def _directions(nerve: Nerve) -> np.ndarray:
    """For each point, a fan of directions towards the cheek."""
    up = np.array([0.0, 0, 1])
    forward = unit(tangents(nerve.points_lps_mm) * [1, 1, 0])
    outward = np.cross(up, forward) * (1 if nerve.part is Part.LEFT_NERVE_CANAL else -1)
    fan = [
        np.cos(rise) * (np.cos(turn) * outward + np.sin(turn) * forward) + np.sin(rise) * up
        for rise, turn in product(RISES, TURNS)
    ]
    return np.stack(fan, axis=1)


def _turned_out(nerve: Nerve, last: int, way_out: np.ndarray) -> Nerve:
    kept, more = slice(last + 1), len(way_out)
    return replace(
        nerve,
        points_lps_mm=np.vstack([nerve.points_lps_mm[kept], way_out]),
        radii_mm=np.r_[nerve.radii_mm[kept], np.full(more, nerve.radii_mm[last])],
        inferred=np.r_[nerve.inferred[kept], np.zeros(more, bool)],
    )
