"""Canal maps for a pulp that the refiner has not seen: one that a person drew, or that another method found.

A lumen is a peak of the blurred pulp in a section. So two canals with an isthmus are two, and an oval one is one.
"""

from __future__ import annotations

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.canals.maps import AXIS, DRAWN_FORAMEN, FAINTEST, FORAMEN, ORIFICE, Maps
from pulpseg.anatomy.sections import UP, Sections
from pulpseg.core.blur import blurred
from pulpseg.core.masks import box_round, highest, indices_of
from pulpseg.core.volume import Volume
from pulpseg.nn import channels

BLUR_MM = (0.25, 0.2, 0.2)
LEAST_DENSITY = 0.008
SADDLE = 0.84  # two peaks are one unless the pulp between them falls below this share of the lower
CREST = 0.75  # a lumen's centre is that of what lies above this share of its peak
NEXT_MM = 0.9  # a lumen with no other this near below it is a canal's end
OPEN_MM = 2.0  # and that end leads straight on to a foramen, if the root's surface lies this near below it
FLOOR_MM = 0.7  # a floor is no plane, so a lumen this near under it is an orifice too
MARGIN_VOXELS = 10  # round a map's marks, which their blur and the pooling of orifices stay within
SECTION_APART = np.array([1000, 1, 1])  # stretches the height, so that a search stays within one section


def from_pulp(sections: Sections, pulp: np.ndarray, level: int) -> Maps:
    """`level` is the first section of the canals."""
    solid = pulp[: level + 1] > 0.5
    density = pulp[: level + 1] * highest(solid, 3)
    blur = np.divide(BLUR_MM, sections.step)
    if box := box_round(solid, round(3 * blur.max()) + 2):
        density[box] = blurred(density[box], blur, "edge", truncate=3)
    lumens = _lumens(density, solid, sections)
    width = channels.axis_width_mm(sections.step) / sections.step

    offsets = lumens[:, None] - lumens
    continued = ((offsets[..., 0] > 0) & (np.linalg.norm(offsets, axis=2) < NEXT_MM)).any(axis=1)
    ends = lumens[~continued]
    foramina = ends[np.isfinite(sections.reach(sections.tooth, ends, -UP, OPEN_MM))]
    orifices = lumens[lumens[:, 0] > level * sections.step - FLOOR_MM]
    orifices[:, 0] = level * sections.step
    spot_peak = (2 * np.pi) ** 1.5
    exits = _blurred_marks(foramina, sections, (1, 1, 1), spot_peak)
    return {
        AXIS: _blurred_marks(lumens, sections, (0.5, width, width), 2 * np.pi * width**2),
        ORIFICE: _blurred_marks(orifices, sections, (1, 1, 1), spot_peak * sections.step / FLOOR_MM),
        FORAMEN: exits,
        DRAWN_FORAMEN: exits,
    }


def _lumens(density: np.ndarray, solid: np.ndarray, sections: Sections) -> np.ndarray:
    """The centre of each lumen of each section."""
    step = sections.step
    where = indices_of(density > LEAST_DENSITY)
    values = density[*where.T]
    tops = np.flatnonzero(values >= highest(density, (1, 3, 3))[*where.T])
    if not len(tops):
        return np.empty((0, 3))
    tops = tops[np.argsort(-values[tops], kind="stable")]
    peaks, heights = where[tops] * step, values[tops]
    stronger, weaker = KDTree(peaks * SECTION_APART).query_pairs(6.0, output_type="ndarray").T
    dips = sections.at(density, np.linspace(peaks[stronger], peaks[weaker], 12, axis=-2)).min(axis=-1)
    lesser = weaker[dips > SADDLE * heights[weaker]]
    peaks, heights = np.delete(peaks, lesser, 0), np.delete(heights, lesser)
    away, owners = KDTree(peaks * SECTION_APART).query(where * step * SECTION_APART)
    weights = np.maximum(values - CREST * heights[owners], 0) * (away < 3)
    totals, *moments = (np.bincount(owners, weights * by, len(peaks)) for by in (1, *where.T))
    drawn = np.bincount(owners, solid[*where.T] * (away < 2), len(peaks)) > 0
    return (np.column_stack(moments) / totals[:, None])[drawn] * step


def _blurred_marks(places: np.ndarray, sections: Sections, sigmas: tuple[float, ...], gain: float) -> Volume:
    """In a box of its own. A blurred mark sums to one, so `gain` brings its peak to about one."""
    box = sections.grid.box_of(sections.lps(places), MARGIN_VOXELS) if len(places) else None
    grid = sections.grid.crop(box or (slice(2),) * 3)
    marks = np.zeros(grid.shape, np.float32)
    index = np.clip(grid.to_index(sections.lps(places)), 0, np.subtract(marks.shape, 1.001))
    corner = np.floor(index).astype(int)
    for offset in np.ndindex(2, 2, 2):
        np.add.at(marks, tuple((corner + offset).T), np.prod(1 - np.abs(corner + offset - index), axis=1))
    values = np.minimum(blurred(marks, sigmas) * np.float32(gain), 1)
    return Volume(values * (values > FAINTEST), grid)
