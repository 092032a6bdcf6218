"""A canal's diameters, and the dentine round it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.grid import unit
from pulpseg.measure.curve import Line
from pulpseg.measure.sections import Sections

RAYS = 16
WIDEST_MM = 2.4  # from the centreline
APICAL_MM = 2.0  # left out, as the wall falls to nothing at the foramen


@dataclass(frozen=True, eq=False)
class Walls:
    """A row for each point of the centreline; NaN where no lumen is seen."""

    long_mm: np.ndarray
    short_mm: np.ndarray
    dentine_mm: np.ndarray
    inner: np.ndarray  # the thinnest dentine's ends
    outer: np.ndarray


def spokes(line: Line, count: int) -> np.ndarray:
    """Directions square to the centreline, as (point, spoke, axis)."""
    first = unit(np.cross(line.tangents, [0, 0.6, 0.8]))
    turns = 2 * np.pi * np.arange(count)[:, None] / count
    return np.cos(turns) * first[:, None] + np.sin(turns) * np.cross(line.tangents, first)[:, None]


def measure_walls(line: Line, sections: Sections) -> Walls:
    rays, rows = spokes(line, RAYS), np.arange(len(line.places))
    # A lumen that is seen at all is taken to be nearly a voxel wide.
    radii = np.maximum(sections.reach(sections.pulp, line.places[:, None], rays, WIDEST_MM), 0.4 * sections.step)
    rim = line.places[:, None] + np.nan_to_num(radii, nan=WIDEST_MM)[..., None] * rays
    widths = np.ptp(np.einsum("psa,pda->psd", rim, rays[:, : RAYS // 2]), axis=1)
    distances, nearest = sections.nearest.query(rim, eps=0.01)
    thinnest = np.where(np.isnan(radii), np.inf, distances).argmin(axis=1)
    unseen = np.where(line.seen, 0, np.nan)
    dentine = np.where(line.along[-1] - line.along >= APICAL_MM, distances[rows, thinnest] + unseen, np.nan)
    outer = sections.surface[nearest[rows, thinnest]]
    return Walls(widths.max(axis=1) + unseen, widths.min(axis=1) + unseen, dentine, rim[rows, thinnest], outer)
