"""A result with a nerve and radiolucencies put in by hand, so that what shows them is tested apart from any network."""

from dataclasses import replace

import numpy as np

from pulpseg.core.anatomy import Anatomy, ApexView, Nerve, Part
from pulpseg.core.grid import Grid
from pulpseg.core.measures import Breach, Lesion
from pulpseg.core.polyline import distances_to
from pulpseg.core.volume import Volume

NERVE_RADIUS_MM = 1.2
TO_NERVE_MM = 7.0  # from the apex of 35, and so beyond the usual margin of its pictures


def round_line(points, radius_mm):
    grid = Grid.around(points, 0.4, radius_mm + 1)
    away = distances_to(points, grid.to_mm(np.indices(grid.shape).reshape(3, -1).T)).reshape(grid.shape)
    return Volume(np.float32(np.clip(0.5 + (radius_mm - away) / 0.4, 0, 1)), grid)


def lesion_at(tooth, diameter_mm, confidence=0.9):
    centre = tooth.roots[0].apex_lps_mm - 0.4 * diameter_mm * tooth.axis
    outline = round_line(np.array([centre, centre + 0.01]), diameter_mm / 2)
    volume = np.pi * diameter_mm**3 / 6
    roots, breach = (tooth.roots[0].name,), (Breach.BUCCAL_CORTEX,)
    return Lesion(roots, centre, diameter_mm, volume, 4, breach, confidence, False, outline)


def with_surroundings(result):
    """35 has a radiolucency and a nerve below it, 34 a possible one, and the rest are clear."""
    teeth = {tooth.label: replace(tooth, lesions=(), possible_lesions=()) for tooth in result.teeth}
    tooth = teeth[35]
    wall = tooth.roots[0].apex_lps_mm - TO_NERVE_MM * tooth.axis
    root = replace(tooth.roots[0], to_nerve_mm=TO_NERVE_MM, nerve_lps_mm=wall)
    teeth[35] = replace(tooth, roots=(root,), lesions=(lesion_at(tooth, 4.4),))
    teeth[34] = replace(teeth[34], lesions=None, possible_lesions=(lesion_at(teeth[34], 2.5, 0.6),))
    along = np.linspace(-12, 12, 9)
    points = wall - NERVE_RADIUS_MM * tooth.axis + along[:, None] * tooth.mesial_lps
    nerve = Nerve(Part.LEFT_NERVE_CANAL, points, np.full(len(along), NERVE_RADIUS_MM), along > 4)
    # An edit finds a tooth's lesions again in these.
    planted = {teeth[35]: teeth[35].lesions[0], teeth[34]: teeth[34].possible_lesions[0]}
    views = tuple(ApexView(own.roots[0].apex_lps_mm, one.confidence, one.outline) for own, one in planted.items())
    anatomy = Anatomy({nerve.part: round_line(points, NERVE_RADIUS_MM)}, (nerve,), apices=views)
    return replace(result, teeth=tuple(teeth.values()), anatomy=anatomy)
