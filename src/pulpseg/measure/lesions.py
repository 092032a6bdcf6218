"""A tooth's radiolucencies, from what was seen at its apices, and whether it can be called clear of them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.distance import pdist

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.anatomy.surroundings.apices import tip_of
from pulpseg.anatomy.surroundings.jaws import shows_thin_walls
from pulpseg.core.anatomy import JAWS, NERVE_CANALS, SINUSES, Anatomy, ApexView
from pulpseg.core.grid import unit
from pulpseg.core.measures import Breach, Hint, Lesion, Reason, Root
from pulpseg.core.tooth import Tooth, points_in
from pulpseg.core.volume import Volume
from pulpseg.measure.trust import LEAST_METAL_MM3, NEAR_METAL_MM

SURE = 0.7  # the confidence from which a radiolucency is given
POSSIBLE = 0.35  # and that from which its apex is not called clear
LEAST_MM = 1.5  # across; anything smaller may be a wide ligament
PAI_MM = (0.5, 1.0, 2.0, 4.0, 8.0)  # the index is the number of these that the diameter exceeds (Estrela 2008)
SAME_APEX_MM = 2.0  # an edit may move an apex this far, and it has still been looked at
IN_VIEW_MM = 3.0  # round an apex
PAPILLA_MM = 7.0  # a radiolucency up to this size at an open apex may be the growing root's papilla
IN_NERVE = 0.75  # of a radiolucency; a true one that opens into the canal can be half taken for it
WALL_MM = 0.4  # bone that is thinner does not show
LEAST_BREACH_MM2 = 3.0


def with_lesions(tooth: Tooth, anatomy: Anatomy | None, voxel_mm: float) -> Tooth:
    if anatomy is None or not tooth.roots:
        return _giving(tooth, [], [], tooth.not_measured.get("roots", Reason.NOT_LOOKED_AT))
    views = {root: _view_of(tip_of(tooth, root), anatomy) for root in tooth.roots}
    hindrances = [_hindrance(tooth, root, view, anatomy, voxel_mm) for root, view in views.items()]
    sure, possible = [], []
    for roots, view in _distinct({root: view for root, view in views.items() if view and view.confidence >= POSSIBLE}):
        lesion = _measured(roots, view, tooth, anatomy)
        if lesion.diameter_mm < LEAST_MM or holds(lesion, tooth.review.lesions_rejected):
            continue
        if holds(lesion, tooth.review.lesions_accepted):
            sure.append(replace(lesion, accepted=True))
        elif lesion.confidence >= SURE and not _may_be_a_mimic(lesion, tooth, view, anatomy):
            sure.append(lesion)
        else:
            possible.append(lesion)
    return _giving(tooth, sure, possible, next(filter(None, hindrances), Reason.POSSIBLE_LESION if possible else None))


def _giving(tooth: Tooth, sure: Sequence[Lesion], possible: Sequence[Lesion], doubt: Reason | None) -> Tooth:
    """A doubt keeps a tooth from being called clear. It hides no lesion that was found."""
    reasons = {name: reason for name, reason in tooth.not_measured.items() if name != "lesions"}
    if doubt and not sure:
        return replace(tooth, lesions=None, possible_lesions=tuple(possible), not_measured=reasons | {"lesions": doubt})
    return replace(tooth, lesions=tuple(sure), possible_lesions=tuple(possible), not_measured=reasons)


def _view_of(tip: np.ndarray | None, anatomy: Anatomy) -> ApexView | None:
    away = {view: float(np.linalg.norm(view.apex_lps_mm - tip)) for view in anatomy.apices if tip is not None}
    return min((view for view in away if away[view] < SAME_APEX_MM), key=away.__getitem__, default=None)


def _hindrance(tooth: Tooth, root: Root, view: ApexView | None, anatomy: Anatomy, voxel_mm: float) -> Reason | None:
    if view is None:
        return Reason.CUT_BY_FIELD if tip_of(tooth, root) is None else Reason.NOT_LOOKED_AT
    if not anatomy.sees(view.apex_lps_mm, IN_VIEW_MM):
        return Reason.CUT_BY_FIELD
    if _is_beside_metal(tooth, view):
        return Reason.METAL
    return None if shows_thin_walls(voxel_mm) else Reason.VOXELS_TOO_COARSE


def _is_beside_metal(tooth: Tooth, view: ApexView) -> bool:
    near = np.linalg.norm(tooth.findings.metal_mm - view.apex_lps_mm, axis=1) < NEAR_METAL_MM
    return bool(near.sum() * tooth.refined.tooth.grid.voxel_mm3 >= LEAST_METAL_MM3)


def _may_be_a_mimic(lesion: Lesion, tooth: Tooth, view: ApexView, anatomy: Anatomy) -> bool:
    """Such as the nerve canal, the mucosa of the sinus or the nose, a growing root's papilla, or metal's shadow."""
    points = points_in(lesion.outline)
    if anatomy.share_of(JAWS, points).mean() < 0.5 or anatomy.share_of(NERVE_CANALS, points).mean() > IN_NERVE:
        return True
    is_open = any(Hint.OPEN_APEX in canal.flags for canal in tooth.canals if canal.root in lesion.roots)
    return (is_open and lesion.diameter_mm < PAPILLA_MM) or _is_beside_metal(tooth, view)


def _distinct(views: dict[Root, ApexView]) -> list[tuple[list[str], ApexView]]:
    """Roots may share a lesion, which each has seen. The largest outline stands for it."""
    found: list[tuple[list[str], ApexView]] = []
    points = {root: points_in(view.outline) for root, view in views.items() if view.outline}
    for root in sorted(points, key=lambda root: -len(points[root])):
        same = (roots for roots, view in found if view.outline and view.outline.at(points[root]).mean() > 0.5)
        if roots := next(same, None):
            roots.append(root.name)
        else:
            found.append(([root.name], views[root]))
    return found


def holds(lesion: Lesion, places: Sequence[Sequence[float]]) -> bool:
    return any(np.linalg.norm(lesion.centre_lps_mm - place) <= lesion.diameter_mm / 2 for place in places)


def largest_diameter_mm(points_mm: np.ndarray) -> float:
    return float(pdist(points_mm[ConvexHull(points_mm, qhull_options="QJ").vertices]).max())


def _measured(roots: Sequence[str], view: ApexView, tooth: Tooth, anatomy: Anatomy) -> Lesion:
    assert view.outline is not None
    mesh, points = kept_surface(view.outline), points_in(view.outline)
    assert mesh is not None
    diameter = round(largest_diameter_mm(mesh.vertices), 1)
    in_view = anatomy.seen is None or bool(anatomy.seen.at(mesh.vertices).min() > 0.9)
    return Lesion(
        roots=tuple(root.name for root in tooth.roots if root.name in roots),
        centre_lps_mm=points.mean(axis=0),
        diameter_mm=diameter,
        volume_mm3=round(mesh.volume_mm3, 1),
        pai=bisect_left(PAI_MM, diameter),
        breach=_breaches(view.outline, tooth, anatomy) if in_view else None,
        confidence=round(view.confidence, 2),
        accepted=False,
        outline=view.outline,
        cut_by_field=not in_view,
    )


def _breaches(outline: Volume, tooth: Tooth, anatomy: Anatomy) -> tuple[Breach, ...] | None:
    """Where no bone lies just past its surface."""
    mesh = kept_surface(outline)
    assert mesh is not None
    if tooth.buccal_lps is None or anatomy.share_of(JAWS, points_in(outline)).mean() < 0.5:
        return None
    normals, areas_mm2 = unit(mesh.area_vectors), np.linalg.norm(mesh.area_vectors, axis=1)
    past = mesh.face_centres + WALL_MM * normals
    outside, facing = anatomy.in_jaw(past) < 0.5, normals @ tooth.buccal_lps
    bare = {
        Breach.BUCCAL_CORTEX: outside & (facing > 0.5),
        Breach.LINGUAL_CORTEX: outside & (facing < -0.5),
        Breach.SINUS_FLOOR: anatomy.share_of(SINUSES, past) > 0.5,
    }
    return tuple(breach for breach, faces in bare.items() if areas_mm2[faces].sum() >= LEAST_BREACH_MM2)
