"""From each apex to the nerve canal, the sinus and the jaw's surface. Too long a distance is the error to fear."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.anatomy.surroundings.jaws import shows_thin_walls
from pulpseg.anatomy.surroundings.nerves import opens_at_surface
from pulpseg.core.anatomy import NERVE_CANALS, SINUSES, Anatomy, Nerve, Part
from pulpseg.core.grid import Grid, unit
from pulpseg.core.masks import indices_of
from pulpseg.core.measures import Reason, Root
from pulpseg.core.nearest import nearest_of
from pulpseg.core.notation import is_molar, is_upper
from pulpseg.core.polyline import runs
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.measure.lesions import with_lesions

TO_NERVE = ("to_nerve_mm", "nerve_lps_mm")
TO_SINUS = ("to_sinus_mm", "sinus_lps_mm", "into_sinus_mm")
BONE = ("buccal_bone_mm", "lingual_bone_mm")
FURTHEST_MM = 15.0
EDGE_MM = 1.0  # a network is unsure this near the field's edge
LONGEST_GAP_MM = 4.0  # an inferred stretch of nerve canal that is longer may stray from the true one
NEARLY_MM = 0.7  # what is not much further from the apex than the nearest point might be nearer in truth
POSSIBLE = 0.25  # the probability out to which a sinus may reach
WIDEST_DOUBT_MM = 1.0
DOME_MM = 3.5  # the radius of a ball that is too large for the dome that a root lifts in the sinus floor
RAY_MM = np.arange(0, FURTHEST_MM + 0.05, 0.05)
BESIDE_MM = 0.5  # rays this far above and below the apex must agree
STEEPEST_MM = 1.5  # to within this
Measured = dict[str, Any] | Reason


def with_surroundings(tooth: Tooth, anatomy: Anatomy | None, voxel_mm: float) -> Tooth:
    """`voxel_mm` is the scan's."""
    roots = tuple(_with_distances(root, tooth, anatomy, voxel_mm) for root in tooth.roots)
    return with_lesions(replace(tooth, roots=roots), anatomy, voxel_mm)


def _with_distances(root: Root, tooth: Tooth, anatomy: Anatomy | None, voxel_mm: float) -> Root:
    for names, measure in ((TO_NERVE, _to_nerve), (TO_SINUS, _to_sinus), (BONE[:1], _buccal), (BONE[1:], _lingual)):
        found: Measured
        if tooth.number and names == (TO_NERVE if is_upper(tooth.number) else TO_SINUS):
            found = Reason.OTHER_JAW
        elif anatomy is None:
            found = Reason.NOT_LOOKED_AT
        elif names in (TO_NERVE, TO_SINUS) and not shows_thin_walls(voxel_mm):
            found = Reason.VOXELS_TOO_COARSE
        elif root.apex_lps_mm is None:
            found = root.not_measured["apex_lps_mm"]
        else:
            found = measure(root.apex_lps_mm, tooth, anatomy)
        reasons = {name: reason for name, reason in root.not_measured.items() if name not in names}
        if isinstance(found, Reason):
            root = replace(root, **dict.fromkeys(names), not_measured=reasons | dict.fromkeys(names, found))  # type: ignore[arg-type]
        else:
            root = replace(root, **found, not_measured=reasons)
    return root


def _nearest(apex: np.ndarray, anatomy: Anatomy, parts: tuple[Part, ...]) -> tuple[Part, float, np.ndarray] | Reason:
    """The nearer of the parts, how far its wall is, and where. Something nearer must not be hidden from view."""
    found = []
    for part in parts:
        shape = anatomy.shapes.get(part)
        if shape and shape.grid.box_of([apex - FURTHEST_MM, apex + FURTHEST_MM]) and (mesh := kept_surface(shape)):
            away = np.linalg.norm(mesh.vertices - apex, axis=1)
            sign = -1 if shape.at([apex])[0] > 0.5 else 1
            found.append((part, sign * float(away.min()), np.array(mesh.vertices[away.argmin()])))
    best = min(found, key=lambda one: one[1], default=None)
    if best is None or best[1] > FURTHEST_MM:
        return Reason.NOT_SEEN_NEARBY if anatomy.sees(apex, FURTHEST_MM) else Reason.CUT_BY_FIELD
    return best if anatomy.sees(apex, abs(best[1]) + EDGE_MM) else Reason.CUT_BY_FIELD


def _to_nerve(apex: np.ndarray, tooth: Tooth, anatomy: Anatomy) -> Measured:
    if isinstance(found := _nearest(apex, anatomy, NERVE_CANALS), Reason):
        return found
    part, distance, place = found
    nerve = next(nerve for nerve in anatomy.nerves if nerve.part is part)
    away = np.linalg.norm(nerve.points_lps_mm - apex, axis=1)
    # The canal rises to the mental foramen beside the premolars, so they need that end of it.
    at_foramen = opens_at_surface(nerve.points_lps_mm[-1], anatomy.shapes[Part.MANDIBLE])
    if not at_foramen and not (tooth.number and is_molar(tooth.number)):
        return Reason.NOT_SEEN_NEARBY
    if _unsure_stretches(nerve, at_foramen)[away < away.min() + NEARLY_MM].any():
        return Reason.NOT_SEEN_NEARBY
    return dict(zip(TO_NERVE, (round(distance, 1), place), strict=True))


def _unsure_stretches(nerve: Nerve, at_foramen: bool) -> np.ndarray:
    """Long gaps, and each end from which the canal may run on unseen: any but the mental foramen."""
    points, unsure = nerve.points_lps_mm, np.zeros(len(nerve.inferred), bool)
    for gap in runs(nerve.inferred):
        unsure[gap] = np.linalg.norm(points[gap.start] - points[gap.stop - 1]) > LONGEST_GAP_MM
    unsure[0], unsure[-1] = True, not at_foramen
    return unsure


def _to_sinus(apex: np.ndarray, tooth: Tooth, anatomy: Anatomy) -> Measured:
    if isinstance(found := _nearest(apex, anatomy, SINUSES), Reason):
        return found
    part, distance, place = found
    sinus = anatomy.shapes[part]
    if distance > WIDEST_DOUBT_MM and (box := sinus.grid.box_of([apex - distance, apex + distance])):
        near = sinus.crop(box)
        possible = near.grid.to_mm(indices_of(near.voxels > POSSIBLE))
        if (np.linalg.norm(possible - apex, axis=1) < distance - WIDEST_DOUBT_MM).any():
            return Reason.NOT_SEEN_NEARBY
    into = _into_sinus(apex, sinus) if distance < DOME_MM else 0.0
    return dict(zip(TO_SINUS, (round(distance, 1), place, round(max(into, -distance, 0.0), 1)), strict=True))


def _into_sinus(apex: np.ndarray, sinus: Volume) -> float:
    """How far the apex lies beyond the reach of a ball that rolls under the sinus."""
    mesh = kept_surface(sinus)
    assert mesh is not None
    wall = mesh.vertices[np.linalg.norm(mesh.vertices - apex, axis=1) < FURTHEST_MM]
    grid = Grid.centred(apex, 17, 1.2)
    centres = grid.to_mm(indices_of(sinus.resample(grid) < 0.5))
    radii = np.minimum(nearest_of(wall, centres)[0], DOME_MM + 1.5)
    short_by = np.linalg.norm(centres - apex, axis=1) - radii
    return float(short_by[radii >= DOME_MM].min(initial=FURTHEST_MM))


def _buccal(apex: np.ndarray, tooth: Tooth, anatomy: Anatomy) -> Measured:
    return _bone(BONE[0], 1, apex, tooth, anatomy)


def _lingual(apex: np.ndarray, tooth: Tooth, anatomy: Anatomy) -> Measured:
    return _bone(BONE[1], -1, apex, tooth, anatomy)


def _bone(name: str, sign: int, apex: np.ndarray, tooth: Tooth, anatomy: Anatomy) -> Measured:
    """The depth under the jaw's outer surface, so a sinus on the way counts."""
    if tooth.buccal_lps is None:
        return Reason.NOT_NAMED
    way = sign * unit(tooth.buccal_lps - (tooth.buccal_lps @ tooth.axis) * tooth.axis)
    if anatomy.in_jaw(apex + 3 * tooth.axis + np.outer([-1, 0, 1], way)).max() < 0.5:
        return Reason.NOT_SEEN_NEARBY
    rays = [apex + beside * tooth.axis + np.outer(RAY_MM, way) for beside in (0, -BESIDE_MM, BESIDE_MM)]
    depths = [_depth(anatomy.in_jaw(ray) > 0.5) for ray in rays]
    if not anatomy.sees(apex + min(depths[0], FURTHEST_MM) * way, EDGE_MM):
        return Reason.CUT_BY_FIELD
    if max(depths) > FURTHEST_MM or np.ptp(depths) > STEEPEST_MM:
        return Reason.NOT_SEEN_NEARBY
    return {name: round(depths[0], 1)}


def _depth(inside: np.ndarray) -> float:
    """Where a ray first leaves the jaw. An apex may stand a little out of it on the other side."""
    stretches = runs(inside)
    if not stretches or RAY_MM[stretches[0].start] > STEEPEST_MM:
        return 0.0
    return float(RAY_MM[stretches[0].stop]) if stretches[0].stop < len(inside) else np.inf
