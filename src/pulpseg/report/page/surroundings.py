"""Nerve canals, sinuses and radiolucencies, as the page's script draws them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.meshing import surface
from pulpseg.core.anatomy import SINUSES, Anatomy, Nerve, Part
from pulpseg.core.structures import PART_COLOURS
from pulpseg.core.tooth import Tooth, points_in
from pulpseg.core.volume import Volume
from pulpseg.report.page.packing import pack_field, pack_mesh

SHOWN_WITHIN_MM = 10.0  # of an apex. To reach a nerve further off, the tooth would be drawn too small
SINUS_MESH_MM = 1.0


def structures_of(anatomy: Anatomy | None) -> list[dict[str, Any]]:
    if anatomy is None:
        return []
    found = [part for nerve in anatomy.nerves for part in _nerve(nerve, anatomy.shapes[nerve.part])]
    for part in SINUSES:
        if shape := anatomy.shapes.get(part):
            found += _structure("sinus", part, shape, coarse=shape.binned(SINUS_MESH_MM))
    return found


def lesions_of(tooth: Tooth) -> list[dict[str, Any]]:
    kinds = (("radiolucency", tooth.lesions or (), True), ("radiolucency?", tooth.possible_lesions, False))
    return [
        structure
        for name, lesions, sure in kinds
        for lesion in lesions
        for structure in _structure(name, Part.LESION, lesion.outline, sure)
    ]


def reach_of(tooth: Tooth) -> np.ndarray:
    """The points round its apices that its pictures must hold."""
    points = [points_in(lesion.outline) for lesion in (*(tooth.lesions or ()), *tooth.possible_lesions)]
    for root in tooth.roots:
        for mm, wall in ((root.to_nerve_mm, root.nerve_lps_mm), (root.to_sinus_mm, root.sinus_lps_mm)):
            if mm is not None and wall is not None and mm < SHOWN_WITHIN_MM:
                points.append(wall[None])
    return np.vstack([np.empty((0, 3)), *points])


def _nerve(nerve: Nerve, shape: Volume) -> Iterator[dict[str, Any]]:
    """Its seen and its inferred stretches, apart."""
    index = np.argwhere(shape.voxels > 0)
    inferred = np.zeros(shape.grid.shape, bool)
    inferred[*index.T] = nerve.inferred[KDTree(nerve.points_lps_mm).query(shape.grid.to_mm(index))[1]]
    yield from _structure("nerve", nerve.part, Volume(shape.voxels * ~inferred, shape.grid))
    yield from _structure("nerve, inferred", nerve.part, Volume(shape.voxels * inferred, shape.grid), sure=False)


def _structure(
    name: str, part: Part, shape: Volume, sure: bool = True, coarse: Volume | None = None
) -> Iterator[dict[str, Any]]:
    """Nothing, if the shape is empty."""
    if mesh := surface(coarse or shape):
        colour = "#" + bytes(round(255 * share) for share in PART_COLOURS[part]).hex()
        yield {"name": name, "colour": colour, "sure": sure, "field": pack_field(shape), "mesh": pack_mesh(mesh)}
