"""A tooth's canals: smooth courses from orifices to foramina, each with a confidence."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pulpseg.anatomy.canals.drawn import from_pulp
from pulpseg.anatomy.canals.maps import AXIS, LUMEN
from pulpseg.anatomy.canals.suggested import suggested
from pulpseg.anatomy.canals.tracing import trace
from pulpseg.anatomy.chamber import NO_FLOOR_MM, find_cavity
from pulpseg.anatomy.roots import RootShape, find_roots
from pulpseg.anatomy.sections import Sections
from pulpseg.core.masks import indices_of
from pulpseg.core.tooth import Refined


class Prepared(NamedTuple):
    refined: Refined  # with its maps
    sections: Sections
    roots: list[RootShape]
    floor_mm: np.ndarray  # the middle of the chamber's floor

    @property
    def apices_mm(self) -> np.ndarray:
        return self.sections.lps(np.array([root.apex(self.sections) for root in self.roots]))


def traced(refined: Refined, number: int | None = None) -> Refined:
    """With its courses. If no network has drawn its maps, they are made from its pulp."""
    tooth = prepared(refined, number)
    if tooth is None:
        return replace(refined, courses=())
    courses = trace(tooth.refined, tooth.floor_mm, tooth.apices_mm)
    return replace(tooth.refined, courses=(*courses, *suggested(tooth.sections, tooth.roots, courses)))


def prepared(refined: Refined, number: int | None) -> Prepared | None:
    """None if the tooth has no root."""
    sections = Sections(refined)
    neck_mm = sections.neck_mm(number)
    roots = find_roots(sections, neck_mm - NO_FLOOR_MM)
    if not roots:
        return None
    level = find_cavity(sections, neck_mm, sections.is_molar(number) or len(roots) > 1).level
    maps = refined.canal_maps
    if AXIS not in maps:
        pulp = maps[LUMEN].resample(sections.grid) if LUMEN in maps else sections.pulp
        refined = replace(refined, canal_maps={**maps, **from_pulp(sections, pulp, level)})
    # A tooth in pieces may have nothing at that level.
    held = np.flatnonzero(sections.parts.any(axis=(1, 2)))
    nearest = held[np.abs(held - level).argmin()]
    floor = np.r_[level, indices_of(sections.parts[nearest]).mean(axis=0)] * sections.step
    return Prepared(refined, sections, roots, sections.lps(floor))
