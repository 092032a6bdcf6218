"""A tooth's canals: smooth courses from orifices to foramina, each with a confidence."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from pulpseg.anatomy.canals.drawn import from_pulp
from pulpseg.anatomy.canals.maps import AXIS, LUMEN
from pulpseg.anatomy.canals.tracing import trace
from pulpseg.anatomy.chamber import NO_FLOOR_MM, find_cavity
from pulpseg.anatomy.roots import find_roots
from pulpseg.anatomy.sections import Sections
from pulpseg.core.tooth import Refined


def traced(refined: Refined, number: int | None = None) -> Refined:
    """With its courses. If no network has drawn its maps, they are made from its pulp."""
    refined, ends = prepared(refined, number)
    return replace(refined, courses=trace(refined, *ends) if ends else ())


def prepared(refined: Refined, number: int | None) -> tuple[Refined, tuple[np.ndarray, np.ndarray] | None]:
    """With its maps; and the middle of its chamber's floor and its apices, if it has a root."""
    sections = Sections(refined)
    neck_mm = sections.neck_mm(number)
    roots = find_roots(sections, neck_mm - NO_FLOOR_MM)
    if not roots:
        return refined, None
    level = find_cavity(sections, neck_mm, sections.is_molar(number) or len(roots) > 1).level
    maps = refined.canal_maps
    if AXIS not in maps:
        pulp = maps[LUMEN].resample(sections.grid) if LUMEN in maps else sections.pulp
        refined = replace(refined, canal_maps={**maps, **from_pulp(sections, pulp, level)})
    floor = np.r_[level, np.argwhere(sections.parts[level]).mean(axis=0)] * sections.step
    return refined, (sections.lps(floor), sections.lps(np.array([root.apex(sections) for root in roots])))
