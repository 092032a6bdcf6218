"""The lumens in each section of the roots, strung into strands.

A lumen is a peak of the blurred pulp. So two canals with an isthmus between them are two, and an oval one is one.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.measure.sections import PLANAR, Sections

BLUR_MM = (0.25, 0.2, 0.2)
FAINTEST = 0.008
SADDLE = 0.84  # two peaks are one unless the pulp between them falls below this share of the lower
CREST = 0.75  # a lumen's centre is that of what lies above this share of its peak
NEXT_MM, NEXT_IN_LUMEN_MM = 0.55, 1.6
RIBBON = 0.15
C_CHORD_MM, C_LENGTH_MM = 3.0, 1.5
C_HOLLOW_MM = 0.3  # from a ribbon's centroid to the ribbon


@dataclass(eq=False)
class Strand:
    """A row for every section below the chamber; NaN where the strand is not."""

    places: np.ndarray
    radii: np.ndarray
    seen: np.ndarray

    @property
    def ends(self) -> tuple[int, int]:
        """Its lowest section and its highest."""
        present = np.flatnonzero(~np.isnan(self.radii))
        return int(present[0]), int(present[-1])

    def take(self, other: Strand, rows: slice | np.ndarray) -> None:
        self.places[rows], self.radii[rows], self.seen[rows] = other.places[rows], other.radii[rows], other.seen[rows]


class Lumens:
    def __init__(self, sections: Sections, level: int) -> None:
        self.sections, self.count = sections, level + 1
        self.solid = sections.pulp[: self.count] > 0.5
        pulp = sections.pulp[: self.count] * ndimage.maximum_filter(self.solid, 3)
        self.density = ndimage.gaussian_filter(pulp, np.divide(BLUR_MM, sections.step), mode="nearest", truncate=3)

    def dip(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """The least density on the line between places."""
        return self.sections.at(self.density, np.linspace(first, second, 12, axis=-2)).min(axis=-1)

    def strands(self) -> list[Strand]:
        places, radii = self._lumens()
        levels = np.rint(places[:, 0] / self.sections.step).astype(int)
        strength = self.sections.at(self.density, places)
        strands: list[Strand] = []
        above: dict[int, Strand] = {}
        for k in range(self.count - 1, -1, -1):
            own, earlier, now = [*map(int, np.flatnonzero(levels == k))], [*above], {}
            gaps = np.linalg.norm(places[own, None] - places[earlier], axis=2)
            for i, node in enumerate(own):
                j = int(gaps[i].argmin()) if earlier else -1
                goes_on = j >= 0 and gaps[:, j].argmin() == i and gaps[i, j] < NEXT_IN_LUMEN_MM
                if goes_on and gaps[i, j] > NEXT_MM:
                    goes_on = self.dip(places[node], places[earlier[j]]) > 0.7 * strength[[node, earlier[j]]].min()
                if not goes_on:
                    empty = np.full(self.count, np.nan)
                    strands.append(Strand(np.full((self.count, 3), np.nan), empty, np.zeros(self.count, bool)))
                strand = now[node] = above[earlier[j]] if goes_on else strands[-1]
                strand.places[k], strand.radii[k], strand.seen[k] = places[node], radii[node], True
            above = now
        return strands

    def _lumens(self) -> tuple[np.ndarray, np.ndarray]:
        """Each one's centre, and the radius of a circle of its area."""
        step, density = self.sections.step, self.density
        where = np.argwhere(density > FAINTEST)
        values = density[tuple(where.T)]
        highest = (values >= ndimage.maximum_filter(density, (1, 3, 3))[tuple(where.T)]).nonzero()[0]
        if not len(highest):
            return np.empty((0, 3)), np.empty(0)
        highest = highest[np.argsort(-values[highest], kind="stable")]
        peaks, heights, apart = where[highest] * step, values[highest], np.array([1000, 1, 1])
        stronger, weaker = KDTree(peaks * apart).query_pairs(6.0, output_type="ndarray").T
        lesser = weaker[self.dip(peaks[stronger], peaks[weaker]) > SADDLE * heights[weaker]]
        peaks, heights = np.delete(peaks, lesser, 0), np.delete(heights, lesser)
        away, owners = KDTree(peaks * apart).query(where * step * apart)
        weights = np.maximum(values - CREST * heights[owners], 0) * (away < 3)
        totals, *moments = (np.bincount(owners, weights * by, len(peaks)) for by in (1, *where.T))
        areas = np.bincount(owners, self.solid[tuple(where.T)] * (away < 2), len(peaks)) * step**2
        return (np.column_stack(moments) / totals[:, None])[areas > 0] * step, np.sqrt(areas[areas > 0] / np.pi)

    def is_c_shaped(self) -> bool:
        """Whether one ribbon of pulp bows round dentine, for some way below the chamber."""
        step = self.sections.step
        pieces, _ = ndimage.label(self.density[: max(self.count - round(1 / step), 0)] > RIBBON, PLANAR)
        levels = set()
        for label, box in enumerate(ndimage.find_objects(pieces) if pieces.size else (), 1):
            if np.hypot(*(part.stop - part.start for part in box[1:])) * step > C_CHORD_MM:
                pixels = np.argwhere(pieces[box][0] == label) * step
                if np.linalg.norm(pixels - pixels.mean(axis=0), axis=1).min() > C_HOLLOW_MM:
                    levels.add(box[0].start)
        return len(levels) * step >= C_LENGTH_MM
