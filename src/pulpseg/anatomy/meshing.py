"""Closed surfaces from probabilities."""

from __future__ import annotations

import numpy as np
import trimesh
from skimage.measure import marching_cubes

from pulpseg.core.masks import box_round
from pulpseg.core.volume import Volume, once_for_each


def kept_surface(probability: Volume) -> trimesh.Trimesh | None:
    """Measuring and writing both need it."""
    mesh = _kept(probability)
    # A mesh holds on to all that is worked out from it, which is many times its size.
    return None if mesh is None else trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)


@once_for_each
def _kept(probability: Volume) -> trimesh.Trimesh | None:
    return surface(probability)


def tight(probability: Volume) -> Volume | None:
    """Just what lies round the level of one half, closed by zeros; None if there is none."""
    box = box_round(probability.voxels > 0.5, 1)
    return probability.crop(box).padded(1) if box else None


def surface(probability: Volume) -> trimesh.Trimesh | None:
    """The level of one half in LPS millimetres, facing outwards; None if there is none.

    The field is meshed as it is: smoothing a mask would erase thin canals.
    """
    field = tight(probability)
    if field is None:
        return None
    # A vertex on a voxel's centre would be shared by faces that STL readers then weld wrongly.
    values = field.voxels.astype(np.float32, copy=False)
    near = (values > 0.49) & (values < 0.51)
    values[near] = np.where(values[near] > 0.5, 0.51, 0.49)
    vertices, faces, _, _ = marching_cubes(values, 0.5, method="lewiner")
    # A mirroring affine turns the faces inside out.
    outwards = faces[:, ::-1] if np.linalg.det(field.grid.affine) > 0 else faces
    return trimesh.Trimesh(field.grid.to_mm(vertices), outwards, process=False)


def stl_bytes(mesh: trimesh.Trimesh, note: str = "") -> bytes:
    """Binary STL, with the header by which 3D Slicer knows the coordinates."""
    copy = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    return f"pulpseg SPACE=LPS {note}".encode().ljust(80) + bytes(trimesh.exchange.stl.export_stl(copy))[80:]
