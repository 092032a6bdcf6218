"""Closed surfaces from probabilities."""

from __future__ import annotations

import numpy as np

from pulpseg.core.marching_cubes import marching_cubes
from pulpseg.core.masks import box_round
from pulpseg.core.mesh import Mesh
from pulpseg.core.volume import Volume, once_for_each


def tight(probability: Volume) -> Volume | None:
    """Just what lies round the level of one half, closed by zeros; None if there is none."""
    box = box_round(probability.voxels > 0.5, 1)
    return probability.crop(box).padded(1) if box else None


def surface(probability: Volume) -> Mesh | None:
    """The level of one half; None if there is none.

    The field is meshed as it is: smoothing a mask would erase thin canals.
    """
    field = tight(probability)
    if field is None:
        return None
    vertices, faces = marching_cubes(field.voxels)
    # A mirroring affine turns the faces inside out.
    outwards = faces[:, ::-1] if np.linalg.det(field.grid.affine) > 0 else faces
    return Mesh(field.grid.to_mm(vertices), outwards.copy())


kept_surface = once_for_each(surface)  # measuring and writing both need it
