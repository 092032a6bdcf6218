"""Canal maps for a pulp that the refiner has not seen: one that a person drew, or that another method found.

A lumen is a peak of the blurred pulp in a section. So two canals with an isthmus are two, and an oval one is one.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.anatomy.canals.maps import AXIS, FAINTEST, FORAMEN, ORIFICE, Maps
from pulpseg.anatomy.sections import UP, Sections
from pulpseg.core.volume import Volume
from pulpseg.nn import channels

BLUR_MM = (0.25, 0.2, 0.2)
LEAST_DENSITY = 0.008
SADDLE = 0.84  # two peaks are one unless the pulp between them falls below this share of the lower
CREST = 0.75  # a lumen's centre is that of what lies above this share of its peak
NEXT_MM = 0.9  # a lumen with no other this near below it is a canal's end
OPEN_MM = 2.0  # and that end leads straight on to a foramen, if the root's surface lies this near below it
SECTION_APART = np.array([1000, 1, 1])  # stretches the height, so that a search stays within one section


def from_pulp(sections: Sections, pulp: np.ndarray, level: int) -> Maps:
    """`level` is the first section of the canals."""
    solid = pulp[: level + 1] > 0.5
    density = pulp[: level + 1] * ndimage.maximum_filter(solid, 3)
    density = ndimage.gaussian_filter(density, np.divide(BLUR_MM, sections.step), mode="nearest", truncate=3)
    lumens = _lumens(density, solid, sections)
    width = channels.axis_width_mm(sections.step) / sections.step
    axis = ndimage.gaussian_filter(_marked(lumens, sections), (0.5, width, width)) * 2 * np.pi * width**2

    offsets = lumens[:, None] - lumens
    continued = ((offsets[..., 0] > 0) & (np.linalg.norm(offsets, axis=2) < NEXT_MM)).any(axis=1)
    ends = lumens[~continued]
    foramina = ends[np.isfinite(sections.reach(sections.tooth, ends, -UP, OPEN_MM))]
    orifices = lumens[lumens[:, 0] > (level - 0.5) * sections.step]
    maps = {AXIS: np.minimum(axis, 1), ORIFICE: _spots(orifices, sections), FORAMEN: _spots(foramina, sections)}
    kept = {name: (values * (values > FAINTEST)).astype(np.float32) for name, values in maps.items()}
    return {name: Volume(values, sections.grid) for name, values in kept.items()}


def _lumens(density: np.ndarray, solid: np.ndarray, sections: Sections) -> np.ndarray:
    """The centre of each lumen of each section."""
    step = sections.step
    where = np.argwhere(density > LEAST_DENSITY)
    values = density[*where.T]
    highest = np.flatnonzero(values >= ndimage.maximum_filter(density, (1, 3, 3))[*where.T])
    if not len(highest):
        return np.empty((0, 3))
    highest = highest[np.argsort(-values[highest], kind="stable")]
    peaks, heights = where[highest] * step, values[highest]
    stronger, weaker = KDTree(peaks * SECTION_APART).query_pairs(6.0, output_type="ndarray").T
    dips = sections.at(density, np.linspace(peaks[stronger], peaks[weaker], 12, axis=-2)).min(axis=-1)
    lesser = weaker[dips > SADDLE * heights[weaker]]
    peaks, heights = np.delete(peaks, lesser, 0), np.delete(heights, lesser)
    away, owners = KDTree(peaks * SECTION_APART).query(where * step * SECTION_APART)
    weights = np.maximum(values - CREST * heights[owners], 0) * (away < 3)
    totals, *moments = (np.bincount(owners, weights * by, len(peaks)) for by in (1, *where.T))
    drawn = np.bincount(owners, solid[*where.T] * (away < 2), len(peaks)) > 0
    return (np.column_stack(moments) / totals[:, None])[drawn] * step


def _marked(places: np.ndarray, sections: Sections) -> np.ndarray:
    """One for each place, shared among the voxels round it."""
    marks = np.zeros(sections.grid.shape)
    index = np.clip(places / sections.step, 0, np.subtract(marks.shape, 1.001))
    corner = np.floor(index).astype(int)
    for offset in np.ndindex(2, 2, 2):
        np.add.at(marks, tuple((corner + offset).T), np.prod(1 - np.abs(corner + offset - index), axis=1))
    return marks


def _spots(places: np.ndarray, sections: Sections) -> np.ndarray:
    """A blurred mark sums to one, so this scales its peak to about one."""
    return np.minimum(ndimage.gaussian_filter(_marked(places, sections), 1) * (2 * np.pi) ** 1.5, 1)
