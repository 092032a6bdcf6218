"""Canals that a root's form suggests, though the scan shows nothing of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from pulpseg.anatomy.canals import fitting
from pulpseg.anatomy.roots import RootShape, is_off_centre, root_of
from pulpseg.anatomy.sections import Sections
from pulpseg.core.canal_graph import POSSIBLE, Course


def suggested(sections: Sections, roots: list[RootShape], courses: Sequence[Course]) -> Iterator[Course]:
    """Canals lie evenly about a root's middle, so a lone one that keeps to one side may have a twin on the other."""
    places = {course: sections.local(course.points_mm) for course in courses}
    for root in roots:
        own = [course for course in courses if root_of(sections, roots, places[course][-1]) is root]
        if len(own) == 1 and is_off_centre(sections, root, places[own[0]][own[0].seen]):
            twin = fitting.smoothed(sections.lps(_mirrored(places[own[0]], sections.centres[root.parts])))
            yield Course(twin, np.zeros(len(twin), bool), POSSIBLE)


def _mirrored(places: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Across the centre of each of the root's sections. Above those, the twin runs on beside the canal."""
    heights = centres[:, 0]
    canal = np.column_stack([np.interp(heights, places[::-1, 0], values) for values in places[::-1].T])
    shifts = 2 * (centres - canal) * [0, 1, 1]
    return places + np.column_stack([np.interp(places[:, 0], heights, values) for values in shifts.T])
