"""Whether a canal is filled, and how far."""

from __future__ import annotations

import numpy as np

from pulpseg.anatomy.flags import FILLING
from pulpseg.anatomy.sections import Sections
from pulpseg.core.measures import Filling
from pulpseg.core.polyline import SPACING_MM, spokes
from pulpseg.measure.curve import Line

SHORTEST_MM = 1.5
FILLED_WITHIN_MM = 2.0  # of the foramen
BEYOND_MM = 2.0
CORE_MM, RING_MM = 0.2, 0.9
PLAIN_FILLING, LEAST_RIDGE = 1.8, 0.12  # of dentine


def find_filling(line: Line, own: np.ndarray, sections: Sections) -> tuple[Filling, float | None]:
    """Also gives the distance from the filling's end to the foramen. `own` marks what no other canal shares."""
    assert sections.grey is not None
    rays = spokes(line.places, 8)
    core, ring = (sections.at(sections.grey, line.places[:, None] + mm * rays).max(axis=1) for mm in (CORE_MM, RING_MM))
    # Bright dentine is no brighter in the canal than round it, and a neighbour's glare is brighter to one side.
    filled = (core > FILLING) & (ring < core + np.where(core > PLAIN_FILLING, 0.1, -LEAST_RIDGE))
    judged = own if own.sum() * SPACING_MM >= 2 * SHORTEST_MM else np.ones_like(own)
    # The chamber's own filling reaches into every orifice.
    if (filled & judged & line.seen & (line.along > 1)).sum() * SPACING_MM < SHORTEST_MM:
        return Filling.UNFILLED, None
    beyond = np.arange(SPACING_MM, BEYOND_MM, SPACING_MM)
    past = sections.at(sections.grey, line.places[-1] + beyond[:, None] * line.tangents[-1])
    last = int(np.flatnonzero(filled)[-1])
    # Blur carries a bright filling on past its end, which lies where half its brightness is gone.
    level = max((core[filled][-round(SHORTEST_MM / SPACING_MM) :].max() + 1) / 2, FILLING)
    grey = np.r_[core[: last + 1], past] if last == len(core) - 1 else core[: last + 1]
    bright = np.flatnonzero(grey >= level)
    end = bright[bright <= last][-1]
    while end + 1 in bright:
        end += 1
    gap = float(line.along[-1] - np.r_[line.along, line.along[-1] + beyond][end]) - SPACING_MM / 2
    return Filling.FILLED if gap <= FILLED_WITHIN_MM else Filling.PARTLY_FILLED, gap
