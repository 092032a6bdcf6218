"""Forms of the pulp that change a treatment: a C-shape, an isthmus, a pulp stone and a calcified stretch."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.canals.maps import LUMEN
from pulpseg.anatomy.sections import Sections
from pulpseg.core.blur import blurred
from pulpseg.core.masks import box_round, highest, indices_of, lowest
from pulpseg.core.measures import Isthmus, Stretch
from pulpseg.core.pieces import IN_SLICE, pieces_in
from pulpseg.core.polyline import SPACING_MM, nearest_on, runs
from pulpseg.measure.curve import FLARE_MM, Line

PLANAR = np.pad(np.ones((1, 3, 3), bool), [(1, 1), (0, 0), (0, 0)])
RIBBON_BLUR_MM = (0.25, 0.2, 0.2)
RIBBON = 0.15
C_CHORD_MM = 3.0
C_LENGTH_MM = 1.5
C_HOLLOW_MM = 0.3  # from a ribbon's centroid to the ribbon
ISTHMUS_WIDE_MM = 1.2  # canals nearer than this are joined by the scan's blur alone
ISTHMUS_LONG_MM = 1.5
STONE = 0.2  # of dentine, by which a stone is brighter than the pulp all round it
STONE_DEEP_MM = 0.3
LEAST_STONE_MM3 = 0.15
CALCIFIED_MM = 1.5


def is_c_shaped(sections: Sections, level: int) -> bool:
    """Whether one ribbon of pulp bows round dentine, for some way below the chamber."""
    step = sections.step
    pulp = sections.pulp[: max(level + 1 - round(1 / step), 1)]
    if not (around := box_round(pulp > 0.5, round(3 * max(RIBBON_BLUR_MM) / step) + 2)):
        return False
    pulp = pulp[around] * highest(pulp[around] > 0.5, 3)
    density = blurred(pulp, np.divide(RIBBON_BLUR_MM, step), "edge", truncate=3)
    pieces = pieces_in(density > RIBBON, IN_SLICE)
    levels = set()
    for label, box in pieces.boxes().items():
        if np.hypot(*(part.stop - part.start for part in box[1:])) * step > C_CHORD_MM:
            pixels = indices_of(pieces.painted(box)[0] == label) * step
            if np.linalg.norm(pixels - pixels.mean(axis=0), axis=1).min() > C_HOLLOW_MM:
                levels.add(box[0].start)
    return len(levels) * step >= C_LENGTH_MM


def isthmuses(lines: Mapping[str, Line], sections: Sections) -> tuple[Isthmus, ...]:
    """Where pulp runs all the way across between two canals of a root."""
    refined, found = sections.refined, []
    lumen, least = (refined.canal_maps[LUMEN], 0.6) if LUMEN in refined.canal_maps else (refined.pulp, 0.3)
    for (name, line), (other_name, other) in combinations(lines.items(), 2):
        across = nearest_on(other.places, line.places)
        between = sections.lps(np.linspace(line.places, across, 11, axis=1)[:, 1:-1].reshape(-1, 3))
        bridged = lumen.at(between).reshape(len(across), -1).min(axis=1) > least
        wide = np.linalg.norm(across - line.places, axis=1) > ISTHMUS_WIDE_MM
        for stretch in _stretches(line, bridged & wide & (line.along > FLARE_MM), ISTHMUS_LONG_MM):
            found.append(Isthmus((name, other_name), stretch.from_mm, stretch.to_mm))
    return tuple(found)


def calcified(line: Line) -> tuple[Stretch, ...]:
    """Unseen stretches that start above the apical third. Within it, a canal is often too thin for any scan."""
    unseen = _stretches(line, ~line.seen, CALCIFIED_MM)
    return tuple(stretch for stretch in unseen if stretch.from_mm + CALCIFIED_MM < line.along[-1] * 2 / 3)


def pulp_stones(sections: Sections, level: int) -> np.ndarray:
    """The places of bright islands in the chamber, with dark pulp on every side."""
    assert sections.grey is not None
    step, pulp = sections.step, sections.pulp > 0.5
    pulp[: level + 1] = False
    if not (box := box_round(pulp)):
        return np.empty((0, 3))
    grey, side = blurred(sections.grey[box], 0.15 / step), 2 * round(1.0 / step) + 1
    islands = grey - highest(lowest(grey, side), side) > STONE
    if islands.sum() * step**3 < LEAST_STONE_MM3:
        return np.empty((0, 3))
    chamber = ndimage.binary_fill_holes(pulp[box], PLANAR)
    pieces, count = ndimage.label(islands)
    deep = ndimage.distance_transform_edt(np.pad(chamber, 1), step)[1:-1, 1:-1, 1:-1] > STONE_DEEP_MM
    labels = np.arange(1, count + 1)
    sizes, within = (ndimage.sum_labels(mask, pieces, labels) for mask in (islands, deep))
    stones = labels[(sizes * step**3 >= LEAST_STONE_MM3) & (within > 0.8 * sizes)]
    centres = np.reshape(ndimage.center_of_mass(islands, pieces, stones), (-1, 3))
    return (centres + [side.start for side in box]) * step


def _stretches(line: Line, marks: np.ndarray, shortest_mm: float) -> list[Stretch]:
    lasting = [run for run in runs(marks) if (run.stop - run.start) * SPACING_MM >= shortest_mm]
    return [Stretch(*line.along[[run.start, run.stop - 1]].round(1).tolist()) for run in lasting]
