"""A canal's diameters, and the dentine round it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.sections import Sections
from pulpseg.core.nearest import nearest_of
from pulpseg.core.polyline import spokes
from pulpseg.measure.curve import Line

RAYS = 16
WIDEST_MM = 2.4  # from the centreline
THICKEST_MM = 4.0
APICAL_MM = 2.0  # left out, as the wall falls to nothing at the foramen


@dataclass(frozen=True, eq=False)
class Walls:
    """A row for each point of the centreline; NaN where no lumen is seen."""

    long_mm: np.ndarray
    short_mm: np.ndarray
    dentine_mm: np.ndarray
    inner: np.ndarray  # the thinnest dentine's ends
    outer: np.ndarray


def measure_walls(line: Line, sections: Sections, towards: np.ndarray | None = None, cosine: float = 0.0) -> Walls:
    """With `towards`, only the surface that lies within `cosine` of that direction counts."""
    rays, rows = spokes(line.places, RAYS), np.arange(len(line.places))
    # A lumen that is seen at all is taken to be nearly a voxel wide.
    radii = np.maximum(sections.reach(sections.pulp, line.places[:, None], rays, WIDEST_MM), 0.4 * sections.step)
    rim = line.places[:, None] + np.nan_to_num(radii, nan=WIDEST_MM)[..., None] * rays
    widths = np.ptp(np.einsum("psa,pda->psd", rim, rays[:, : RAYS // 2]), axis=1)
    if towards is None:
        distances, nearest = nearest_of(sections.surface, rim)
        outer = sections.surface[nearest]
    else:
        reach = sections.reach(sections.tooth, rim, rays, THICKEST_MM)
        distances = np.where(rays @ towards > cosine, np.nan_to_num(reach, nan=THICKEST_MM), THICKEST_MM)
        outer = rim + distances[..., None] * rays
    thinnest = np.where(np.isnan(radii), np.inf, distances).argmin(axis=1)
    unseen = np.where(line.seen, 0, np.nan)
    dentine = np.where(line.along[-1] - line.along >= APICAL_MM, distances[rows, thinnest] + unseen, np.nan)
    return Walls(
        widths.max(axis=1) + unseen, widths.min(axis=1) + unseen, dentine, rim[rows, thinnest], outer[rows, thinnest]
    )
